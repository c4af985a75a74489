import type { World } from 'boxwood-3d';
import { type BufferGeometry, Float32BufferAttribute, Quaternion, Vector3 } from 'three';
import { TIMBER, WALLS } from '../game/rules';

const REACH = 2.25;
const RAYS = 14;
const UP = new Vector3(0, 1, 0);
/** What is left of red, green and blue in the deepest corner. Light that has bounced off warm stone is warm. */
const DEEPEST = [0.36, 0.29, 0.27];

/** A spiral over the upper half of a sphere, thicker towards the top as the light that a surface takes in is. */
const FAN = Array.from({ length: RAYS }, (_, i) =>
  new Vector3().setFromSphericalCoords(REACH, Math.asin(Math.sqrt((i + 0.5) / RAYS)), i * 2.39996),
);

/** Darkens the corners of a mesh, as vertex colours, by asking the world how much of the sky each vertex can see. */
export function shadeCorners(geometry: BufferGeometry, world: World): BufferGeometry {
  const { position, normal } = geometry.attributes;
  const rays = new Float32Array(6 * RAYS * position.count);
  const [from, out, by, turn] = [new Vector3(), new Vector3(), new Vector3(), new Quaternion()];
  for (let vertex = 0, at = 0; vertex < position.count; vertex++) {
    turn.setFromUnitVectors(UP, out.fromBufferAttribute(normal, vertex));
    from.fromBufferAttribute(position, vertex).addScaledVector(out, 0.04);
    for (let ray = 0; ray < RAYS; ray++, at += 6) {
      from.toArray(rays, at);
      by.copy(FAN[ray])
        .applyQuaternion(turn)
        .toArray(rays, at + 3);
    }
  }

  const hits = { colliders: new Float64Array(rays.length / 6), fractions: new Float32Array(rays.length / 6) };
  world.raycastBatch(rays, hits, { layerMask: WALLS | TIMBER });

  const colors = new Float32Array(3 * position.count).fill(1);
  hits.colliders.forEach((collider, ray) => {
    if (collider === 0) return;
    const shade = (1 - hits.fractions[ray] ** 2) / RAYS;
    for (let channel = 0; channel < 3; channel++)
      colors[3 * Math.floor(ray / RAYS) + channel] -= shade * (1 - DEEPEST[channel]);
  });
  return geometry.setAttribute('color', new Float32BufferAttribute(colors, 3));
}
