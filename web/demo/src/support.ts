/** A WebAssembly module whose one function, of no arguments, returns `i8x16.splat(0)`. */
// prettier-ignore
const SIMD_MODULE = new Uint8Array([
  0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  1, 5, 1, 0x60, 0, 1, 0x7b,
  3, 2, 1, 0,
  10, 8, 1, 6, 0, 0x41, 0, 0xfd, 0x0f, 0x0b,
]);

export function requireSimd(): void {
  if (typeof WebAssembly === 'object' && WebAssembly.validate(SIMD_MODULE)) return;
  throw new Error('It needs WebAssembly with SIMD, which this browser lacks or has turned off. Try a newer browser.');
}

export function requireWebGl2(canvas: HTMLCanvasElement): WebGL2RenderingContext {
  const context = canvas.getContext('webgl2', { antialias: true, alpha: true });
  if (context) return context;
  throw new Error(
    'It needs WebGL 2, which this browser lacks or has turned off. Try turning on graphics acceleration.',
  );
}
