/** A number from 0 up to 1 that depends only on its two integers, so there is no generator to rewind. */
export function random(seed: number, channel: number): number {
  let bits = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(channel + 1, 0x85ebca77);
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

export function between(low: number, high: number, seed: number, channel: number): number {
  return low + (high - low) * random(seed, channel);
}
