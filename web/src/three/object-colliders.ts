import { type Box3, type InstancedMesh, Matrix4, type Mesh, type Object3D } from 'three';
import type { ColliderId, ColliderKind } from '../types.js';
import { World } from '../world.js';

/** A mesh, or one instance of an `InstancedMesh`, and its collider. */
interface Part {
  /** 0 once it has been removed. */
  id: ColliderId;
  mesh: Mesh;
  instance: number | null;
  /** The transform that the world was last given, or restored to. */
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

function checkObject3D(object: Object3D, method: string): void {
  if (!object?.isObject3D) throw new TypeError(`ObjectColliders.${method}: object must be an Object3D`);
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
  /** Parts that were removed since `#moving` was last pruned. To prune at each removal would take quadratic time. */
  #removedCount = 0;
  /** How often the world had been restored at the last `update`. */
  #restores = 0;
  #ids = new Float64Array(0);
  #transforms = new Float32Array(0);
  readonly #changed: Part[] = [];

  constructor(world: World) {
    if (!(world instanceof World)) throw new TypeError('new ObjectColliders: world must be a World');
    this.#world = world;
  }

  /**
   * Adds a collider for each mesh in or under `object`, and for each instance of an `InstancedMesh`, and returns their
   * ids. The local box is the geometry's `boundingBox`. A mesh without vertices gets none.
   */
  add(object: Object3D, kind: ColliderKind = {}): ColliderId[] {
    checkObject3D(object, 'add');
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
    checkObject3D(object, 'remove');
    const ids = this.getIds(object);
    this.#world.removeBatch(ids.filter((id) => this.#world.has(id)));
    for (const id of ids) this.#partOfId.delete(id);
    object.traverse((child) => {
      this.#partsOfMesh.get(child)?.forEach((part) => (part.id = 0));
      this.#partsOfMesh.delete(child);
    });
    this.#removedCount += ids.length;
    if (2 * this.#removedCount > this.#movingCount) this.#prune();
  }

  /**
   * Moves the colliders of the meshes that have moved, in one batch. It leaves out those that were added as static, and
   * those that the world no longer has. Call it before `World.update`.
   */
  update(): void {
    if (this.#removedCount !== 0) this.#prune();
    if (this.#ids.length < this.#movingCount) {
      this.#ids = new Float64Array(2 * this.#movingCount);
      this.#transforms = new Float32Array(16 * this.#ids.length);
    }
    const wasRestored = this.#restores !== this.#world.handle.restores;
    const transforms = this.#transforms;
    let count = 0;
    for (let group = 0; group < this.#moving.length; ++group) {
      const { object, parts } = this.#moving[group];
      object.updateWorldMatrix(true, true);
      for (let i = 0; i < parts.length; ++i) {
        const part = parts[i];
        if (wasRestored) this.#world.getTransform(part.id, part.transform);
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
    this.#restores = this.#world.handle.restores;
    this.#world.setTransforms(this.#ids, transforms, count);
    for (let i = 0; i < count; ++i) for (let k = 0; k < 16; ++k) this.#changed[i].transform[k] = transforms[16 * i + k];
  }

  /** The ids of the colliders of the meshes in or under `object`. */
  getIds(object: Object3D): ColliderId[] {
    checkObject3D(object, 'getIds');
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

  #prune(): void {
    for (const group of this.#moving) group.parts = group.parts.filter(({ id }) => id !== 0);
    this.#moving = this.#moving.filter(({ parts }) => parts.length !== 0);
    this.#movingCount = this.#moving.reduce((sum, { parts }) => sum + parts.length, 0);
    this.#removedCount = 0;
  }
}
