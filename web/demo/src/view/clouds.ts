import { Group, Mesh, MeshLambertMaterial } from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';

/** Each one's centre and size. None stands behind the headline in the opening view. */
const CLOUDS = [
  [19, -9, -13, 1],
  [-24, -13, 12, 1.1],
  [3, -5, -36, 1.5],
  [-27, -7, -28, 1.3],
  [38, -6, 12, 1.6],
  [8, -9, 40, 1.8],
];

/** The boxes of one cloud: a centre, then width, height and depth. */
const PUFFS = [
  [0, 0, 0, 6, 1, 3],
  [-0.6, 0.8, 0.1, 3, 1.2, 2.2],
  [1.6, 0.1, 1.4, 3, 0.7, 2],
];

export function createClouds(): Group {
  const material = new MeshLambertMaterial({ color: '#8c8c8c', emissive: '#ddd5c8' });
  const puffs = PUFFS.map(([x, y, z, ...size]) =>
    new RoundedBoxGeometry(size[0], size[1], size[2], 2, 0.2).translate(x, y, z),
  );
  const clouds = CLOUDS.map(([x, y, z, size], i) => {
    const cloud = new Group().add(...puffs.map((puff) => new Mesh(puff, material)));
    cloud.position.set(x, y, z);
    cloud.scale.setScalar(size);
    return cloud.rotateY((i * Math.PI) / 2);
  });
  return new Group().add(...clouds);
}
