import {
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LineSegments,
  ShaderMaterial,
} from 'three';
import { BoxBatch } from '../box-batch.js';
import type { AABB } from '../types.js';
import type { World } from '../world.js';

const vertexShader = `
  #include <common>
  #include <logdepthbuf_pars_vertex>
  attribute vec3 center;
  attribute vec3 extents;
  attribute vec4 boxColor;
  varying vec4 lineColor;

  void main() {
    lineColor = boxColor;
    vec4 inView = modelViewMatrix * vec4(center + position * extents, 1.0);
    // A little nearer the eye, along the line of sight, so that the faces of a mesh of the same size do not hide it.
    if (isPerspectiveMatrix(projectionMatrix)) inView.xyz *= 0.998;
    else inView.z += 0.004 / abs(projectionMatrix[1][1]);
    gl_Position = projectionMatrix * inView;
    #include <logdepthbuf_vertex>
  }`;

const fragmentShader = `
  #include <logdepthbuf_pars_fragment>
  varying vec4 lineColor;

  // Older releases of Three.js have no function for this.
  vec3 linearOf(vec3 sRGB) {
    return mix(sRGB / 12.92, pow((sRGB + 0.055) / 1.055, vec3(2.4)), step(0.04045, sRGB));
  }

  void main() {
    #include <logdepthbuf_fragment>
    gl_FragColor = linearToOutputTexel(vec4(linearOf(lineColor.rgb), lineColor.a));
  }`;

function createGeometry(instances: Float32Array): InstancedBufferGeometry {
  const buffer = new InstancedInterleavedBuffer(instances, 12).setUsage(DynamicDrawUsage);
  const geometry = new InstancedBufferGeometry();
  geometry.setIndex([...BoxBatch.lineIndices]);
  geometry.setAttribute('position', new Float32BufferAttribute([...BoxBatch.corners], 3));
  geometry.setAttribute('center', new InterleavedBufferAttribute(buffer, 3, 0));
  geometry.setAttribute('extents', new InterleavedBufferAttribute(buffer, 3, 4));
  geometry.setAttribute('boxColor', new InterleavedBufferAttribute(buffer, 4, 8));
  geometry.instanceCount = 0;
  return geometry;
}

/**
 * Draws boxes as lines in one instanced call of a `WebGLRenderer`. Add it to the scene, and `update` it each frame. The
 * colours are sRGB, and are not tone mapped. To see through walls, turn `material.depthTest` off.
 */
export class Overlay extends LineSegments<InstancedBufferGeometry, ShaderMaterial> {
  /** What it draws. Its `palette` has the colours. */
  readonly batch = new BoxBatch();
  readonly #changed = { start: 0, count: 0 };

  constructor() {
    super(undefined, new ShaderMaterial({ vertexShader, fragmentShader, transparent: true, depthWrite: false }));
    this.geometry = createGeometry(this.batch.instances);
    this.frustumCulled = false;
  }

  /** Shows every collider of the world, and the boxes of its terrain that touch `terrainRegion`. */
  update(world: World, terrainRegion?: AABB): void {
    this.batch.beginFrame();
    this.batch.submitWorld(world);
    if (terrainRegion !== undefined) this.batch.submitTerrain(world, terrainRegion);
    this.upload();
  }

  /** Shows what `batch` holds now. Call it after submitting boxes of your own. */
  upload(): void {
    const { instances, count } = this.batch;
    if (this.#buffer.array !== instances) {
      // A buffer on the GPU cannot grow, and only disposing of its geometry frees it.
      this.geometry.dispose();
      this.geometry = createGeometry(instances);
    }
    this.geometry.instanceCount = count;
    if (count === 0) return;
    const buffer = this.#buffer;
    this.#changed.count = count * buffer.stride;
    buffer.updateRanges[0] = this.#changed;
    buffer.needsUpdate = true;
  }

  /** The lines are not things to be picked. */
  override raycast(): void {}

  override dispose(): void {
    super.dispose?.();
    this.geometry.dispose();
    this.material.dispose();
  }

  get #buffer() {
    return (this.geometry.getAttribute('center') as InterleavedBufferAttribute).data;
  }
}
