import { BoxGeometry, Color, InstancedMesh, Matrix4, MeshLambertMaterial } from 'three';
import type { Box } from '../game/level';
import { between, random } from '../game/random';

const FLOWERS_PER_SQUARE_METRE = 9;
const PETALS = ['#9a84d8', '#b9a5ec', '#fff6e6', '#f29a9a'].map((color) => new Color(color));
const STEM = new Color('#5c9248');

/** A little box on a stem for each flower, in one draw call. */
export function createFlowers(beds: readonly Box[]): InstancedMesh {
  const bedOfFlower = beds.flatMap((bed) =>
    Array<Box>(Math.round((bed[3] - bed[0]) * (bed[5] - bed[2]) * FLOWERS_PER_SQUARE_METRE)).fill(bed),
  );
  const upright = new BoxGeometry().translate(0, 0.5, 0);
  const flowers = new InstancedMesh(upright, new MeshLambertMaterial(), 2 * bedOfFlower.length);
  flowers.castShadow = flowers.receiveShadow = true;
  const matrix = new Matrix4();
  bedOfFlower.forEach(([x0, , z0, x1, y, z1], i) => {
    const [x, z] = [between(x0, x1, i, 0), between(z0, z1, i, 1)];
    const [height, size] = [between(0.2, 0.6, i, 2), between(0.11, 0.18, i, 3)];
    flowers.setMatrixAt(2 * i, matrix.makeScale(0.04, height, 0.04).setPosition(x, y, z));
    flowers.setColorAt(2 * i, STEM);
    flowers.setMatrixAt(2 * i + 1, matrix.makeScale(size, size, size).setPosition(x, y + height, z));
    flowers.setColorAt(2 * i + 1, PETALS[Math.floor(random(i, 4) * PETALS.length)]);
  });
  return flowers;
}
