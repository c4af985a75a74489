import { Collider, type ColliderId, List, type World } from 'boxwood-3d';

/** The obvious way to find pairs: test every collider against every other. */
export class PlainLoop {
  pairs = 0;
  /** The loop alone, without copying the colliders out of the world. */
  milliseconds = 0;

  private readonly ids = new List<ColliderId>();
  private readonly collider = new Collider();
  private boxes = new Float32Array(0);
  private kinds = new Int32Array(0);

  run(world: World): void {
    const count = this.copyColliders(world);
    const start = performance.now();
    this.pairs = countPairs(this.boxes, this.kinds, count);
    this.milliseconds = performance.now() - start;
  }

  private copyColliders(world: World): number {
    const count = world.getIds(this.ids).length;
    if (this.boxes.length < 6 * count) {
      this.boxes = new Float32Array(12 * count);
      this.kinds = new Int32Array(6 * count);
    }
    for (let i = 0; i < count; i++) {
      world.getCollider(this.ids.get(i), this.collider);
      const { worldAABB, layerMask, collidesWith, isStatic } = this.collider;
      const { min, max } = worldAABB;
      this.boxes.set([min.x, min.y, min.z, max.x, max.y, max.z], 6 * i);
      this.kinds.set([layerMask, collidesWith, Number(isStatic)], 3 * i);
    }
    return count;
  }
}

/** Each collider has six numbers in `boxes`, and in `kinds` its layers, the layers that it meets, and 1 if static. */
function countPairs(boxes: Float32Array, kinds: Int32Array, count: number): number {
  let pairs = 0;
  for (let a = 0; a < count; a++) {
    const [minX, minY, minZ, maxX, maxY, maxZ] = boxes.subarray(6 * a);
    const [layers, meets, isStatic] = kinds.subarray(3 * a);
    for (let b = a + 1; b < count; b++) {
      const at = 6 * b;
      // With `||` the first branch is a coin toss, and the loop takes twice as long.
      if (Number(boxes[at] > maxX) | Number(boxes[at + 3] < minX)) continue;
      if (boxes[at + 2] > maxZ || boxes[at + 5] < minZ) continue;
      if (boxes[at + 1] > maxY || boxes[at + 4] < minY) continue;
      if (kinds[3 * b] & meets && kinds[3 * b + 1] & layers && !(kinds[3 * b + 2] & isStatic)) pairs++;
    }
  }
  return pairs;
}
