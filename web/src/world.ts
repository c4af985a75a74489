import { Bodies } from './bodies.js';
import { batch, fetchBoxes, ID_SIZE, idEntry, isTypedArray, readList, runQuery } from './native/batches.js';
import {
  check,
  checkObject,
  checkTarget,
  enter,
  flag,
  mask,
  refuse,
  refuseType,
  reserve,
  wholeNumber,
} from './native/call.js';
import {
  joinHalves,
  putCollider,
  putColliders,
  putTransformOf,
  readCollider,
  readUint64,
  writeUserData,
} from './native/colliders.js';
import { Handle, WorldHandle } from './native/handle.js';
import { highOf, idOf, lowOf, MAX_COLLIDERS, MAX_SLOTS, readId } from './native/ids.js';
import { BwBoxCollider, BwPair, BwWorldStats } from './native/layout.js';
import { c, f32, i32, readText, resultHigh, u32, u8 } from './native/module.js';
import { runMove } from './native/moves.js';
import {
  hitEntry,
  neighborEntry,
  putFilter,
  putFrustum,
  putRay,
  putSphere,
  putSweep,
  runCast,
  runCasts,
  terrainBoxEntry,
} from './native/queries.js';
import {
  elementsOf,
  MAT4_SIZE,
  putAABB,
  putMat4,
  putOptionalMask,
  putVec3,
  readAABB,
  readVec3,
  VEC3_SIZE,
} from './native/values.js';
import { PairList } from './pair-list.js';
import { Box, Collider, type Hit, List, MoveResult, type Neighbor, type TerrainBox, Vector } from './results.js';
import type {
  AABB,
  BatchOptions,
  ColliderId,
  ColliderOptions,
  Filter,
  Floats,
  Frustum,
  HitArrays,
  Ids,
  Mat4,
  MoveOptions,
  Sphere,
  TerrainOptions,
  Vec3,
  WorldOptions,
  WorldStats,
} from './types.js';
import { createTerrain, VoxelTerrain } from './voxel-terrain.js';

const NO_OPTIONS = Object.freeze({});
const UP = Object.freeze({ x: 0, y: 1, z: 0 });
const ZERO = Object.freeze({ x: 0, y: 0, z: 0 });
/** Where a snapshot has its count of slots. docs/networking.md has the format. */
const SLOT_COUNT_OFFSET = 28;

const undisposed = new FinalizationRegistry<WorldHandle>((handle) => handle.destroy());

/**
 * A set of box colliders: which of them touch, and what a ray, a moving box or a region meets.
 *
 * - Queries see each change at once. Only `pairs`, `began` and `ended` wait for `update`.
 * - A call with bad input throws an error that names the cause, and changes nothing. So does a batch with one bad entry.
 * - A call that is given a `target` writes its answer there, and makes no garbage.
 * - A batch takes arrays of just the right length, or with a `count`, the start of longer ones.
 */
export class World {
  /** @internal */
  readonly handle = new WorldHandle();
  /** All pairs at the last update. Two colliders are a pair if they touch, their layers meet, and one is not static. */
  readonly pairs: PairList = new PairList(this, 'pairs');
  /** Pairs that were none at the update before. */
  readonly began: PairList = new PairList(this, 'began');
  /** Pairs of the update before that are none now, whether by a move, a removal or a change of layers. */
  readonly ended: PairList = new PairList(this, 'ended');
  readonly bodies: Bodies = new Bodies(this);
  /** Enough for the last snapshot, so that the next is seldom made twice. */
  #snapshotRoom = 0;

  /** `init()` must have finished. */
  constructor(options: WorldOptions = NO_OPTIONS) {
    enter('new World');
    this.handle.create(options);
    undisposed.register(this, this.handle);
  }

  /** Frees the world's memory now, not whenever the garbage collector finds it. Every call but this one then throws. */
  dispose(): void {
    this.handle.destroy();
  }

  // Adding and removing

  add(collider: ColliderOptions): ColliderId {
    const { low, high } = this.handle.enter('World.add');
    this.#checkRoom(1);
    return idOf(check(c.bwWorldAdd(low, high, putCollider(collider), putTransformOf(collider))), resultHigh);
  }

  /** Adds a collider for each local box of six numbers, and returns their ids. */
  addBatch(boxes: Floats, options: BatchOptions = NO_OPTIONS, target?: Float64Array, count?: number): Float64Array {
    const { low, high } = this.handle.enter('World.addBatch');
    this.#checkRoom(batch.ofFloats(boxes, 6, count, 'boxes').count);
    target ??= new Float64Array(batch.count);
    batch.checkIdTarget(target, 'target');
    const colliders = putColliders(boxes, options);
    const transforms = options.transforms === undefined ? 0 : batch.putFloats(options.transforms, 16, 'transforms');
    const ids = reserve(batch.count * ID_SIZE);
    check(c.bwWorldAddBatch(low, high, colliders, transforms, batch.count, ids));
    for (let i = 0; i < batch.count; ++i) target[i] = readId(ids + i * ID_SIZE);
    return target;
  }

  /** The collider's pairs end at the next update. */
  remove(id: ColliderId): void {
    const { low, high } = this.handle.enter('World.remove');
    check(c.bwWorldRemove(low, high, lowOf(id), highOf(id)));
  }

  /** An id may be listed only once. */
  removeBatch(ids: Ids, count?: number): void {
    const { low, high } = this.handle.enter('World.removeBatch');
    check(c.bwWorldRemoveBatch(low, high, batch.ofIds(ids, count).putIds(ids), batch.count));
  }

  // Changing. Where a batch lists an id twice, the later entry wins.

  setTransform(id: ColliderId, transform: Mat4): void {
    const { low, high } = this.handle.enter('World.setTransform');
    check(c.bwWorldSetTransform(low, high, lowOf(id), highOf(id), putMat4(transform, 'transform')));
  }

  /** Sixteen numbers for each id. */
  setTransforms(ids: Ids, transforms: Floats, count?: number): void {
    const { low, high } = this.handle.enter('World.setTransforms');
    batch.ofIds(ids, count);
    check(
      c.bwWorldSetTransforms(low, high, batch.putIds(ids), batch.putFloats(transforms, 16, 'transforms'), batch.count),
    );
  }

  /** Replaces the transform's translation, and keeps its rotation and scale. */
  setPosition(id: ColliderId, position: Vec3): void {
    const { low, high } = this.handle.enter('World.setPosition');
    check(c.bwWorldSetPosition(low, high, lowOf(id), highOf(id), putVec3(position, 'position')));
  }

  /** Three numbers for each id. */
  setPositions(ids: Ids, positions: Floats, count?: number): void {
    const { low, high } = this.handle.enter('World.setPositions');
    batch.ofIds(ids, count);
    check(c.bwWorldSetPositions(low, high, batch.putIds(ids), batch.putFloats(positions, 3, 'positions'), batch.count));
  }

  /** As if the collider had been added with this box and no transform. */
  setWorldAABB(id: ColliderId, box: AABB): void {
    const { low, high } = this.handle.enter('World.setWorldAABB');
    check(c.bwWorldSetWorldAABB(low, high, lowOf(id), highOf(id), putAABB(box, 'box')));
  }

  /** Six numbers for each id. This is the fastest way to move many. */
  setWorldAABBs(ids: Ids, boxes: Floats, count?: number): void {
    const { low, high } = this.handle.enter('World.setWorldAABBs');
    batch.ofIds(ids, count);
    check(c.bwWorldSetWorldAABBs(low, high, batch.putIds(ids), batch.putFloats(boxes, 6, 'boxes'), batch.count));
  }

  /** Replaces the local box, and keeps the transform. */
  setLocalAABB(id: ColliderId, box: AABB): void {
    const { low, high } = this.handle.enter('World.setLocalAABB');
    check(c.bwWorldSetLocalAABB(low, high, lowOf(id), highOf(id), putAABB(box, 'box')));
  }

  /** Without `collidesWith`, the collider meets the layers that it is on. */
  setLayers(id: ColliderId, layerMask: number, collidesWith?: number): void {
    const { low, high } = this.handle.enter('World.setLayers');
    const meets = putOptionalMask(collidesWith, 'collidesWith');
    check(c.bwWorldSetLayers(low, high, lowOf(id), highOf(id), mask(layerMask, 'layerMask'), meets));
  }

  setStatic(id: ColliderId, isStatic: boolean): void {
    const { low, high } = this.handle.enter('World.setStatic');
    check(c.bwWorldSetStatic(low, high, lowOf(id), highOf(id), flag(isStatic, 'isStatic')));
  }

  setTrigger(id: ColliderId, isTrigger: boolean): void {
    const { low, high } = this.handle.enter('World.setTrigger');
    check(c.bwWorldSetTrigger(low, high, lowOf(id), highOf(id), flag(isTrigger, 'isTrigger')));
  }

  setUserData(id: ColliderId, userData: number | bigint): void {
    const { low, high } = this.handle.enter('World.setUserData');
    const address = reserve(8);
    writeUserData(address, userData);
    check(c.bwWorldSetUserData(low, high, lowOf(id), highOf(id), i32[address >> 2], i32[(address >> 2) + 1]));
  }

  // Looking up. To ask about a stale id is no error: the answer is null.

  /** The number of colliders. */
  get size(): number {
    const { low, high } = this.handle.enter('World.size');
    return c.bwWorldGetSize(low, high);
  }

  has(id: ColliderId): boolean {
    const { low, high } = this.handle.enter('World.has');
    return c.bwWorldContains(low, high, lowOf(id), highOf(id)) !== 0;
  }

  /** The ids of all colliders. */
  getIds(target = new List<ColliderId>()): List<ColliderId> {
    const { low, high } = this.handle.enter('World.getIds');
    checkTarget(target, List, 'List');
    const size = c.bwWorldGetSize(low, high);
    const ids = reserve(size * ID_SIZE);
    return readList(ids, c.bwWorldGetColliderIds(low, high, ids, size), idEntry, target);
  }

  getCollider(id: ColliderId, target = new Collider()): Collider | null {
    const address = this.#findCollider('World.getCollider', id);
    checkTarget(target, Collider, 'Collider');
    return address === 0 ? null : readCollider(address, target);
  }

  getWorldAABB<T extends AABB = AABB>(id: ColliderId, target = new Box() as T): T | null {
    const address = this.#findCollider('World.getWorldAABB', id);
    return address === 0 ? null : readAABB(address + BwBoxCollider.worldAABB, target);
  }

  /** Writes six numbers for each id. A stale id gets an empty box, whose minimum is past its maximum. */
  getWorldAABBs(ids: Ids, target: Floats, count?: number): void {
    const world = this.handle.enter('World.getWorldAABBs');
    fetchBoxes(c.bwWorldGetWorldAABBs, world, ids, target, count);
  }

  getTransform<T extends Mat4 = Float32Array>(id: ColliderId, target = new Float32Array(16) as Mat4 as T): T | null {
    const address = this.#findTransform('World.getTransform', id);
    const elements = elementsOf(target, 'target') as number[];
    if (address === 0) return null;
    for (let i = 0; i < 16; ++i) elements[i] = f32[(address >> 2) + i];
    return target;
  }

  /** The transform's translation. */
  getPosition<T extends Vec3 = Vec3>(id: ColliderId, target = new Vector() as T): T | null {
    const address = this.#findTransform('World.getPosition', id);
    return address === 0 ? null : readVec3(address + 48, target);
  }

  /** Also answers for a removed collider, for as long as `pairs`, `began` or `ended` can name it. */
  getUserData(id: ColliderId): number | null {
    const address = this.#findUserData('World.getUserData', id);
    if (address === 0) return null;
    const userData = readUint64(address);
    if (!Number.isSafeInteger(userData)) refuse('the value is too large for a number: use getBigUserData', RangeError);
    return userData;
  }

  /** The same with all 64 bits. */
  getBigUserData(id: ColliderId): bigint | null {
    const address = this.#findUserData('World.getBigUserData', id);
    return address === 0 ? null : joinHalves(u32[address >> 2], u32[(address >> 2) + 1]);
  }

  // Pairs

  /**
   * Finds `pairs`, `began` and `ended`. Its cost follows the colliders that changed lately. If there would be more than
   * `maxPairs` it throws: then `pairs` stays as it was, and there are no events.
   */
  update(): void {
    const { low, high } = this.handle.enter('World.update');
    ++this.handle.epoch;
    check(c.bwWorldUpdate(low, high));
  }

  /** The colliders that this one was in a pair with at the last update. */
  getTouching(id: ColliderId, target = new List<ColliderId>()): List<ColliderId> {
    const { low, high } = this.handle.enter('World.getTouching');
    checkTarget(target, List, 'List');
    const count = reserve(4);
    const pairs = c.bwWorldGetPairsOf(low, high, lowOf(id), highOf(id), count);
    target.count = i32[count >> 2];
    for (let i = 0, pair = pairs; i < target.count; ++i, pair += BwPair.sizeof)
      target.items[i] = readId(pair + (readId(pair + BwPair.a) === id ? BwPair.b : BwPair.a));
    return target;
  }

  getStats(): WorldStats {
    const { low, high } = this.handle.enter('World.getStats');
    const stats = reserve(BwWorldStats.sizeof);
    check(c.bwWorldGetStats(low, high, stats));
    return {
      colliders: readUint64(stats + BwWorldStats.colliders),
      pairs: readUint64(stats + BwWorldStats.pairs),
      began: readUint64(stats + BwWorldStats.began),
      ended: readUint64(stats + BwWorldStats.ended),
      awake: readUint64(stats + BwWorldStats.awake),
      searched: readUint64(stats + BwWorldStats.searched),
      candidates: readUint64(stats + BwWorldStats.candidates),
      instructionSet: readText(stats + BwWorldStats.instructionSet),
    };
  }

  // Casts

  /** The nearest hit on the segment from `from` to `from + by`. Grazing a face or an edge is a hit. */
  raycast(from: Vec3, by: Vec3, filter?: Filter, target?: Hit): Hit | null {
    const world = this.handle.enter('World.raycast');
    return runCast(c.bwWorldRaycast, world, putRay(from, by), filter, target);
  }

  /** Whether there is any hit. It stops at the first that it finds, which suits a line of sight. */
  raycastAny(from: Vec3, by: Vec3, filter?: Filter): boolean {
    const { low, high } = this.handle.enter('World.raycastAny');
    return check(c.bwWorldRaycastAny(low, high, putRay(from, by), putFilter(filter))) !== 0;
  }

  /** Every hit, nearest first. */
  raycastAll(from: Vec3, by: Vec3, filter?: Filter, target = new List<Hit>()): List<Hit> {
    const world = this.handle.enter('World.raycastAll');
    return runQuery(c.bwWorldRaycastAll, world, putRay(from, by), putFilter(filter), hitEntry, target);
  }

  /** Writes the nearest hit of each ray. A ray is six numbers: `from`, then `by`. */
  raycastBatch(rays: Floats, hits: HitArrays, filter?: Filter, count?: number): void {
    const world = this.handle.enter('World.raycastBatch');
    runCasts(
      c.bwWorldRaycastBatch,
      world,
      batch.ofFloats(rays, 6, count, 'rays').putFloats(rays, 6, 'rays'),
      hits,
      filter,
    );
  }

  /** The first collider that would block `box` as it moves by `by`. A face that it only slides along is no hit. */
  sweep(box: AABB, by: Vec3, filter?: Filter, target?: Hit): Hit | null {
    const world = this.handle.enter('World.sweep');
    return runCast(c.bwWorldSweep, world, putSweep(box, by), filter, target);
  }

  sweepAny(box: AABB, by: Vec3, filter?: Filter): boolean {
    const { low, high } = this.handle.enter('World.sweepAny');
    return check(c.bwWorldSweepAny(low, high, putSweep(box, by), putFilter(filter))) !== 0;
  }

  sweepAll(box: AABB, by: Vec3, filter?: Filter, target = new List<Hit>()): List<Hit> {
    const world = this.handle.enter('World.sweepAll');
    return runQuery(c.bwWorldSweepAll, world, putSweep(box, by), putFilter(filter), hitEntry, target);
  }

  /** A sweep is nine numbers: the box, then `by`. */
  sweepBatch(sweeps: Floats, hits: HitArrays, filter?: Filter, count?: number): void {
    const world = this.handle.enter('World.sweepBatch');
    batch.ofFloats(sweeps, 9, count, 'sweeps');
    runCasts(c.bwWorldSweepBatch, world, batch.putFloats(sweeps, 9, 'sweeps'), hits, filter);
  }

  // Regions. Touching counts.

  queryAABB(box: AABB, filter?: Filter, target = new List<ColliderId>()): List<ColliderId> {
    const world = this.handle.enter('World.queryAABB');
    return runQuery(c.bwWorldQueryAABB, world, putAABB(box, 'box'), putFilter(filter), idEntry, target);
  }

  querySphere(sphere: Sphere, filter?: Filter, target = new List<ColliderId>()): List<ColliderId> {
    const world = this.handle.enter('World.querySphere');
    return runQuery(c.bwWorldQuerySphere, world, putSphere(sphere), putFilter(filter), idEntry, target);
  }

  queryPoint(point: Vec3, filter?: Filter, target = new List<ColliderId>()): List<ColliderId> {
    const world = this.handle.enter('World.queryPoint');
    return runQuery(c.bwWorldQueryPoint, world, putVec3(point, 'point'), putFilter(filter), idEntry, target);
  }

  /** The colliders of which any part is in view. Unlike a test of six planes, it is not fooled outside a corner. */
  queryFrustum(frustum: Frustum, filter?: Filter, target = new List<ColliderId>()): List<ColliderId> {
    const world = this.handle.enter('World.queryFrustum');
    return runQuery(c.bwWorldQueryFrustum, world, putFrustum(frustum), putFilter(filter), idEntry, target);
  }

  /** The `count` colliders nearest to `point`, or all if there are fewer, nearest first. */
  nearest(point: Vec3, count: number, filter?: Filter, target = new List<Neighbor>()): List<Neighbor> {
    const { low, high } = this.handle.enter('World.nearest');
    checkTarget(target, List, 'List');
    const room = Math.min(wholeNumber(count, 0, Number.MAX_SAFE_INTEGER, 'count'), c.bwWorldGetSize(low, high));
    const neighbors = reserve(room * neighborEntry.size);
    const found = check(c.bwWorldNearest(low, high, putVec3(point, 'point'), putFilter(filter), neighbors, room));
    return readList(neighbors, found, neighborEntry, target);
  }

  // The character mover

  /**
   * Moves a collider by `by` through the solids that it would pair with, and slides it along them. First it is carried
   * by what it stood on, and pushed by what the game has moved into it, so move platforms before their riders.
   */
  moveAndSlide(id: ColliderId, by: Vec3, options?: MoveOptions, target = new MoveResult()): MoveResult {
    const world = this.handle.enter('World.moveAndSlide');
    return runMove(c.bwWorldMoveAndSlide, world, id, by, options, target);
  }

  /** What `moveAndSlide` would do. Since it moves nothing, bodies block it. */
  tryMove(id: ColliderId, by: Vec3, options?: MoveOptions, target = new MoveResult()): MoveResult {
    const world = this.handle.enter('World.tryMove');
    return runMove(c.bwWorldTryMove, world, id, by, options, target);
  }

  /** Makes a collider stop movers and bodies only at the face with this normal. Null makes it solid all round again. */
  setOneWay(id: ColliderId, normal: Vec3 | null = UP): void {
    const { low, high } = this.handle.enter('World.setOneWay');
    check(c.bwWorldSetOneWay(low, high, lowOf(id), highOf(id), putVec3(normal ?? ZERO, 'normal')));
  }

  /** The normal of a one-way collider's solid face. Null for any other. */
  getOneWay<T extends Vec3 = Vec3>(id: ColliderId, target = new Vector() as T): T | null {
    const { low, high } = this.handle.enter('World.getOneWay');
    const normal = reserve(VEC3_SIZE);
    return c.bwWorldGetOneWay(low, high, lowOf(id), highOf(id), normal) ? readVec3(normal, target) : null;
  }

  /** Moves a collider by the shortest way out of the solids that it overlaps. Returns how far, or null if there is none. */
  resolveCollision<T extends Vec3 = Vec3>(id: ColliderId, target = new Vector() as T): T | null {
    const { low, high } = this.handle.enter('World.resolveCollision');
    checkObject(target, 'target');
    const moved = reserve(VEC3_SIZE);
    return check(c.bwWorldResolveCollision(low, high, lowOf(id), highOf(id), moved)) ? readVec3(moved, target) : null;
  }

  // Terrain

  /** Adds a terrain of air. It is no collider, and is in no pair. */
  addTerrain(options: TerrainOptions = NO_OPTIONS): VoxelTerrain {
    return new VoxelTerrain(this, createTerrain(this.handle.enter('World.addTerrain'), options));
  }

  removeTerrain(id: ColliderId): void {
    const { low, high } = this.handle.enter('World.removeTerrain');
    check(c.bwWorldRemoveTerrain(low, high, lowOf(id), highOf(id)));
    this.handle.sweepTerrains();
  }

  getTerrain(id: ColliderId): VoxelTerrain | null {
    const found = this.handle.enter('World.getTerrain').findTerrain(id, new Handle());
    return found.isNull ? null : new VoxelTerrain(this, id);
  }

  /** All terrains, with those that a restore made. */
  getTerrains(): VoxelTerrain[] {
    const { low, high } = this.handle.enter('World.getTerrains');
    const length = c.bwWorldGetTerrainIds(low, high, 0, 0);
    const ids = reserve(length * ID_SIZE);
    c.bwWorldGetTerrainIds(low, high, ids, length);
    return Array.from({ length }, (_, i) => new VoxelTerrain(this, readId(ids + i * ID_SIZE)));
  }

  /** The boxes of terrain that `region` touches. */
  queryTerrain(region: AABB, filter?: Filter, target = new List<TerrainBox>()): List<TerrainBox> {
    const world = this.handle.enter('World.queryTerrain');
    return runQuery(
      c.bwWorldQueryTerrain,
      world,
      putAABB(region, 'region'),
      putFilter(filter),
      terrainBoxEntry,
      target,
    );
  }

  // Snapshots

  /**
   * All that decides the world's future, in the same bytes as C and C++ would save. If it fits in `buffer`, the result
   * is a view of the start of that, and otherwise a new array.
   */
  save(buffer?: Uint8Array): Uint8Array {
    const { low, high } = this.handle.enter('World.save');
    if (buffer !== undefined && !isTypedArray(buffer, 'Uint8Array')) refuseType('buffer', 'a Uint8Array', buffer);
    for (;;) {
      const address = reserve(this.#snapshotRoom);
      const size = check(c.bwWorldSave(low, high, address, this.#snapshotRoom));
      if (size > this.#snapshotRoom) {
        this.#snapshotRoom = size + (size >> 2);
      } else if (buffer === undefined || buffer.length < size) {
        return u8.slice(address, address + size);
      } else {
        buffer.set(u8.subarray(address, address + size));
        return buffer.subarray(0, size);
      }
    }
  }

  /**
   * Makes this the world that was saved. Ids that were given out since then will be given out again. A snapshot that is
   * damaged, cut short or of a newer version is refused.
   */
  restore(snapshot: Uint8Array): void {
    const { low, high } = this.handle.enter('World.restore');
    if (!isTypedArray(snapshot, 'Uint8Array')) refuseType('snapshot', 'a Uint8Array', snapshot);
    const address = reserve(snapshot.length);
    u8.set(snapshot, address);
    // A slot takes at least four bytes. A greater count than that allows is damage, which the core reports.
    const slots = snapshot.length > 4 * MAX_SLOTS ? u32[(address + SLOT_COUNT_OFFSET) >> 2] : 0;
    if (slots > MAX_SLOTS && slots < snapshot.length / 4)
      refuse(`the snapshot has ${slots} slots for colliders, and WebAssembly has room for ${MAX_SLOTS}`, RangeError);
    check(c.bwWorldRestore(low, high, address, snapshot.length));
    ++this.handle.epoch;
    ++this.handle.restores;
    this.handle.sweepTerrains();
  }

  /** The checksum of what `save` would give. Worlds that differ in it are out of step. */
  checksum(): bigint {
    const { low, high } = this.handle.enter('World.checksum');
    return joinHalves(c.bwWorldChecksum(low, high), resultHigh);
  }

  /** Makes `origin` the point (0, 0, 0), by subtracting it from every position. */
  shiftOrigin(origin: Vec3): void {
    const { low, high } = this.handle.enter('World.shiftOrigin');
    check(c.bwWorldShiftOrigin(low, high, putVec3(origin, 'origin')));
  }

  #checkRoom(more: number): void {
    if (c.bwWorldGetSize(this.handle.low, this.handle.high) + more > MAX_COLLIDERS)
      refuse(`a world holds at most ${MAX_COLLIDERS} colliders`, RangeError);
  }

  // These return the address of the answer, or 0 for a stale id.

  #findCollider(name: string, id: ColliderId): number {
    const { low, high } = this.handle.enter(name);
    const address = reserve(BwBoxCollider.sizeof);
    return c.bwWorldGetCollider(low, high, lowOf(id), highOf(id), address) && address;
  }

  #findTransform(name: string, id: ColliderId): number {
    const { low, high } = this.handle.enter(name);
    const address = reserve(MAT4_SIZE);
    return c.bwWorldGetTransform(low, high, lowOf(id), highOf(id), address) && address;
  }

  #findUserData(name: string, id: ColliderId): number {
    const { low, high } = this.handle.enter(name);
    const address = reserve(8);
    return c.bwWorldGetUserData(low, high, lowOf(id), highOf(id), address) && address;
  }
}
