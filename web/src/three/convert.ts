import { Box3, type Camera, Matrix4, WebGPUCoordinateSystem } from 'three';
import type { AABB, Frustum } from '../types.js';

/** Copies a box into a `Box3`. A `Box3` is itself an `AABB`, so any call can also take one, or fill one as its target. */
export function toBox3(box: AABB, target = new Box3()): Box3 {
  target.min.copy(box.min);
  target.max.copy(box.max);
  return target;
}

/** Copies a `Box3` into plain objects, as for JSON or a worker. */
export function fromBox3({ min, max }: Box3): AABB {
  return { min: { x: min.x, y: min.y, z: min.z }, max: { x: max.x, y: max.y, z: max.z } };
}

/** What a camera sees from where it is now, for `World.queryFrustum`. `target` is the result of an earlier call. */
export function frustumOf(camera: Camera, target: Frustum = { viewProjection: new Matrix4() }): Frustum {
  camera.updateWorldMatrix(true, false);
  const matrix = target.viewProjection instanceof Matrix4 ? target.viewProjection : new Matrix4();
  target.viewProjection = matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const isZeroToOne = camera.coordinateSystem === WebGPUCoordinateSystem || camera.reversedDepth;
  target.clipDepth = isZeroToOne ? 'zeroToOne' : 'minusOneToOne';
  return target;
}
