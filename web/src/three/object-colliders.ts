import { type Box3, type InstancedMesh, Matrix4, type Mesh, type Object3D } from 'three';
import type { ColliderId, ColliderKind } from '../types.js';
import type { World } from '../world.js';

/** A mesh, or one instance of an `InstancedMesh`, and its collider. */
interface Part {
  id: ColliderId;
  mesh: Mesh;
  instance: number | null;
  /** The transform that the world was last given. */
  transform: Float32Array;
}

const matrix = new Matrix4();

/** Reads the `matrixWorld` as it is. */
function transformOf({ mesh, instance }: Part): number[] {
  if (instance === null) return mesh.matrixWorld.elements;
  (mesh as InstancedMesh).getMatrixAt(instance, matrix);
  return matrix.premultiply(mesh.matrixWorld).elements;
}

function localBoxOf({ geometry }: Mesh): Box3 {
  if (geometry.boundingBox === null) geometry.computeBoundingBox();
  return geometry.boundingBox as Box3;
}

function partsUnder(object: Object3D): Part[] {
  const parts: Part[] = [];
  object.traverse((child) => {
    const mesh = child as InstancedMesh;
    if ('isBatchedMesh' in mesh)
      throw new TypeError('ObjectColliders.add: a BatchedMesh is not supported. Add its boxes with World.addBatch');
    if (!mesh.isMesh || localBoxOf(mesh).isEmpty()) return;
    const instances = mesh.isInstancedMesh ? Array.from({ length: mesh.count }, (_, i) => i) : [null];
    for (const instance of instances) parts.push({ id: 0, mesh, instance, transform: new Float32Array(16) });
  });
  return parts;
}

/** Colliders that are made from the meshes of a scene, and follow them. */
export class ObjectColliders {
  readonly #world: World;
  readonly #partsOfMesh = new Map<Object3D, Part[]>();
  readonly #partOfId = new Map<ColliderId, Part>();
  /** What `update` looks at, in arrays so that it needs no iterators. */
  #moving: { object: Object3D; parts: Part[] }[] = [];
  #movingCount = 0;
  #ids = new Float64Array(0);
  #transforms = new Float32Array(0);
  readonly #changed: Part[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  /**
   * Adds a collider for each mesh in or under `object`, and for each instance of an `InstancedMesh`, and returns their
   * ids. The local box is the geometry's `boundingBox`. A mesh without vertices gets none.
   */
  add(object: Object3D, kind: ColliderKind = {}): ColliderId[] {
    if (!object?.isObject3D) throw new TypeError('ObjectColliders.add: object must be an Object3D');
    const parts = partsUnder(object);
    const known = parts.find(({ mesh }) => this.#partsOfMesh.has(mesh));
    if (known) throw new Error(`ObjectColliders.add: the mesh ${JSON.stringify(known.mesh.name)} was added before`);

    object.updateWorldMatrix(true, true);
    const boxes = new Float32Array(6 * parts.length);
    const transforms = new Float32Array(16 * parts.length);
    parts.forEach((part, i) => {
      localBoxOf(part.mesh).min.toArray(boxes, 6 * i);
      localBoxOf(part.mesh).max.toArray(boxes, 6 * i + 3);
      part.transform.set(transformOf(part));
      transforms.set(part.transform, 16 * i);
    });
    const ids = this.#world.addBatch(boxes, { ...kind, transforms });

    parts.forEach((part, i) => {
      part.id = ids[i];
      this.#partOfId.set(part.id, part);
      if (!part.instance) this.#partsOfMesh.set(part.mesh, []);
      this.#partsOfMesh.get(part.mesh)?.push(part);
    });
    if (!kind.isStatic) {
      this.#moving.push({ object, parts });
      this.#movingCount += parts.length;
    }
    return Array.from(ids);
  }

  /** Removes the colliders of the meshes that are now in or under `object`. */
  remove(object: Object3D): void {
    const ids = this.getIds(object);
    this.#world.removeBatch(ids.filter((id) => this.#world.has(id)));
    for (const id of ids) this.#partOfId.delete(id);
    object.traverse((child) => this.#partsOfMesh.delete(child));
    for (const group of this.#moving) group.parts = group.parts.filter(({ mesh }) => this.#partsOfMesh.has(mesh));
    this.#moving = this.#moving.filter(({ parts }) => parts.length !== 0);
    this.#movingCount = this.#moving.reduce((sum, { parts }) => sum + parts.length, 0);
  }

  /**
   * Moves the colliders of the meshes that have moved, in one batch. It leaves out those that were added as static, and
   * those that the world no longer has. Call it before `World.update`.
   */
  update(): void {
    if (this.#ids.length < this.#movingCount) {
      this.#ids = new Float64Array(2 * this.#movingCount);
      this.#transforms = new Float32Array(16 * this.#ids.length);
    }
    const transforms = this.#transforms;
    let count = 0;
    for (let group = 0; group < this.#moving.length; ++group) {
      const { object, parts } = this.#moving[group];
      object.updateWorldMatrix(true, true);
      for (let i = 0; i < parts.length; ++i) {
        const part = parts[i];
        const elements = transformOf(part);
        let hasMoved = false;
        for (let k = 0; k < 16; ++k) {
          transforms[16 * count + k] = elements[k];
          hasMoved ||= transforms[16 * count + k] !== part.transform[k];
        }
        if (!hasMoved || !this.#world.has(part.id)) continue;
        this.#ids[count] = part.id;
        this.#changed[count++] = part;
      }
    }
    this.#world.setTransforms(this.#ids, transforms, count);
    for (let i = 0; i < count; ++i) for (let k = 0; k < 16; ++k) this.#changed[i].transform[k] = transforms[16 * i + k];
  }

  /** The ids of the colliders of the meshes in or under `object`. */
  getIds(object: Object3D): ColliderId[] {
    const ids: ColliderId[] = [];
    object.traverse((child) => this.#partsOfMesh.get(child)?.forEach(({ id }) => ids.push(id)));
    return ids;
  }

  /** The mesh that a collider was made from, or null. */
  getMesh(id: ColliderId): Mesh | null {
    return this.#partOfId.get(id)?.mesh ?? null;
  }

  /** Which instance of its `InstancedMesh` a collider was made from, or null. */
  getInstanceId(id: ColliderId): number | null {
    return this.#partOfId.get(id)?.instance ?? null;
  }
}
