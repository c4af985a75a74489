import type { ColliderId, World } from 'boxwood-3d';
import type { Box3 } from 'three';

/** A move longer than this in one step is a teleport, and is not smoothed. */
const LONGEST_MOVE = 3;

/** Some colliders' boxes at the last two steps, to draw them in between. */
export class Tween {
  ids: readonly ColliderId[] = [];
  private before: Float32Array;
  private after: Float32Array;

  constructor(capacity: number) {
    this.before = new Float32Array(6 * capacity);
    this.after = new Float32Array(6 * capacity);
  }

  /** Reads the boxes after a step. */
  advance(world: World, ids: readonly ColliderId[]): void {
    const [oldIds, old] = [this.ids, this.after];
    this.ids = ids;
    this.after = this.before;
    this.before = old;
    world.getWorldAABBs(ids, this.after, ids.length);
    if (ids === oldIds) return;

    // Survivors keep their order, and newcomers follow them.
    let from = 0;
    ids.forEach((id, to) => {
      while (from < oldIds.length && oldIds[from] !== id) from++;
      if (from < oldIds.length) old.copyWithin(6 * to, 6 * from, 6 * from + 6);
      else old.set(this.after.subarray(6 * to, 6 * to + 6), 6 * to);
    });
  }

  /** Reads the boxes after a jump in time, with nothing to come from. */
  reset(world: World, ids: readonly ColliderId[]): void {
    this.ids = ids;
    world.getWorldAABBs(ids, this.after, ids.length);
    this.before.set(this.after);
  }

  /** The box at `index`, `share` of the way through the last step. */
  get(index: number, share: number, target: Box3): Box3 {
    const at = 6 * index;
    if (Math.abs(this.after[at + 1] - this.before[at + 1]) > LONGEST_MOVE) share = 1;
    target.min.set(this.mix(at, share), this.mix(at + 1, share), this.mix(at + 2, share));
    target.max.set(this.mix(at + 3, share), this.mix(at + 4, share), this.mix(at + 5, share));
    return target;
  }

  private mix(at: number, share: number): number {
    return this.before[at] + (this.after[at] - this.before[at]) * share;
  }
}
