import { Box3, BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import type { Box } from '../game/level';

const BEVEL = 0.04;
/** The widest gap between vertices. Shade is kept at the vertices, so this trades its detail for start-up time. */
const SPACING = 0.5;

export function toBox3(box: Box): Box3 {
  return new Box3(new Vector3().fromArray(box), new Vector3().fromArray(box, 3));
}

/** The ends, the bevels, and the lines of one grid for the whole level, so that neighbours' vertices line up. */
function cuts(low: number, high: number): number[] {
  const inner = [];
  for (let at = Math.ceil((low + 2 * BEVEL) / SPACING) * SPACING; at < high - 2 * BEVEL; at += SPACING) inner.push(at);
  return [low, low + BEVEL, ...inner, high - BEVEL, high];
}

/** One mesh of boxes with rounded edges, whose texture coordinates are in metres. */
export function blockGeometry(boxes: readonly Box[]): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  const point = new Vector3();
  const core = new Vector3();

  function addFace(box: Box3, axis: number, isHigh: boolean): void {
    const inside = box.clone().expandByScalar(-BEVEL);
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    const across = cuts(box.min.getComponent(u), box.max.getComponent(u));
    const along = cuts(box.min.getComponent(v), box.max.getComponent(v));
    for (const [row, b] of along.entries()) {
      for (const [column, a] of across.entries()) {
        const here = positions.length / 3;
        const below = here - across.length;
        if (row > 0 && column > 0) {
          if (isHigh) indices.push(below - 1, below, here, below - 1, here, here - 1);
          else indices.push(below - 1, here, below, below - 1, here - 1, here);
        }
        point
          .copy(isHigh ? box.max : box.min)
          .setComponent(u, a)
          .setComponent(v, b);
        uvs.push(axis === 0 ? point.z : point.x, axis === 1 ? point.z : point.y);
        const normal = point.sub(inside.clampPoint(point, core)).normalize();
        normals.push(...normal);
        positions.push(...core.addScaledVector(normal, BEVEL));
      }
    }
  }

  for (const box of boxes) {
    for (let face = 0; face < 6; face++) addFace(toBox3(box), face >> 1, face % 2 === 1);
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}
