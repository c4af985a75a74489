import { CircleGeometry, Color, DoubleSide, InstancedMesh, MeshLambertMaterial, Object3D, Vector3 } from 'three';
import type { Box } from '../game/level';
import { between, random } from '../game/random';
import { toBox3 } from './block-geometry';

const LEAVES_PER_SQUARE_METRE = 60;
const DARK = new Color('#3a7346');
const LIGHT = new Color('#97bd5c');

/** Leaves scattered over the faces of hedges, lighter towards the top, in one draw call. */
export function createFoliage(hedges: readonly Box[]): InstancedMesh {
  const faces = hedges.map(toBox3).flatMap((box) => {
    const size = box.getSize(new Vector3());
    return [0, 1, 3, 4, 5].map((face) => {
      const area = (size.x * size.y * size.z) / size.getComponent(face >> 1);
      return { box, size, axis: face >> 1, side: face % 2, count: Math.round(area * LEAVES_PER_SQUARE_METRE) };
    });
  });
  const total = faces.reduce((sum, face) => sum + face.count, 0);
  const shape = new CircleGeometry(0.125, 4).scale(0.72, 1, 1);
  const leaves = new InstancedMesh(shape, new MeshLambertMaterial({ side: DoubleSide }), total);
  leaves.receiveShadow = true;

  const leaf = new Object3D();
  const share = new Vector3();
  const facing = new Vector3();
  const color = new Color();
  let i = 0;
  for (const { box, size, axis, side, count } of faces) {
    for (const end = i + count; i < end; i++) {
      share.set(random(i, 0), random(i, 1), random(i, 2)).setComponent(axis, side);
      facing.set(0, 0, 0).setComponent(axis, 2 * side - 1);
      leaf.position
        .copy(share)
        .multiply(size)
        .add(box.min)
        .addScaledVector(facing, between(0.01, 0.04, i, 3));
      facing.add({ x: between(-0.4, 0.4, i, 4), y: between(-0.1, 0.6, i, 5), z: between(-0.4, 0.4, i, 6) });
      leaf.lookAt(facing.add(leaf.position));
      leaf.rotateZ(Math.PI * random(i, 7)).updateMatrix();
      leaves.setMatrixAt(i, leaf.matrix);
      leaves.setColorAt(i, color.lerpColors(DARK, LIGHT, 0.45 * share.y + 0.5 * random(i, 8) ** 2));
    }
  }
  return leaves;
}
