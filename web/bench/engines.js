// An engine is made from a scene. In each frame `prepare` puts the scene's changes into the form that the engine likes
// best, and only `frame` is timed. `pairs` gives the pairs that the frames have reported, as keys.
import rapier from '@dimforge/rapier3d-compat';
import rapierSimd from '@dimforge/rapier3d-simd-compat';
import boxIntersect from 'box-intersect';
import { init, World } from 'boxwood-3d';

await Promise.all([init(), rapier.init(), rapierSimd.init()]);

export const KEY_BASE = 2 ** 22;
const keyOf = (a, b) => (a < b ? a * KEY_BASE + b : b * KEY_BASE + a);

/** What a frame reports, as numbers two at a time. Every engine pays for writing them down. */
class Log {
  #numbers = new Float64Array(1 << 16);
  #length = 0;

  push = (a, b) => {
    if (this.#length === this.#numbers.length) {
      const longer = new Float64Array(2 * this.#length);
      longer.set(this.#numbers);
      this.#numbers = longer;
    }
    this.#numbers[this.#length++] = a;
    this.#numbers[this.#length++] = b;
  };

  drain(visit) {
    for (let i = 0; i < this.#length; i += 2) visit(this.#numbers[i], this.#numbers[i + 1]);
    this.#length = 0;
  }
}

/** An engine that reports events, which name boxes by handles of its own. */
class EventEngine {
  began = new Log();
  ended = new Log();
  slotOf = new Map();
  #pairs = new Set();

  pairs() {
    this.ended.drain((a, b) => this.#pairs.delete(keyOf(this.slotOf.get(a), this.slotOf.get(b))));
    this.began.drain((a, b) => this.#pairs.add(keyOf(this.slotOf.get(a), this.slotOf.get(b))));
    return this.#pairs;
  }
}

class BoxwoodEngine extends EventEngine {
  #world = new World();

  constructor(scene) {
    super();
    this.scene = scene;
    this.ids = this.#world.addBatch(scene.boxes);
    scene.bodies.forEach(({ isStatic }, slot) => {
      this.#world.setStatic(this.ids[slot], isStatic);
      this.slotOf.set(this.ids[slot], slot);
    });
    const arrays = () => ({ ids: new Float64Array(this.ids.length), boxes: new Float32Array(scene.boxes.length) });
    this.buffers = [arrays(), arrays()];
  }

  #gather(slots, { ids, boxes }) {
    slots.forEach((slot, i) => {
      ids[i] = this.ids[slot];
      for (let k = 0; k < 6; ++k) boxes[6 * i + k] = this.scene.boxes[6 * slot + k];
    });
    return { ids: ids.subarray(0, slots.length), boxes: boxes.subarray(0, 6 * slots.length) };
  }

  prepare() {
    this.moved = this.#gather(this.scene.moved, this.buffers[0]);
    this.respawned = this.#gather(this.scene.respawned, this.buffers[1]);
  }

  frame() {
    const world = this.#world;
    const { moved, respawned } = this;
    if (respawned.ids.length !== 0) {
      world.removeBatch(respawned.ids);
      world.addBatch(respawned.boxes, undefined, respawned.ids);
    }
    world.setWorldAABBs(moved.ids, moved.boxes);
    world.update();
    world.began.forEach(this.began.push);
    world.ended.forEach(this.ended.push);
  }

  pairs() {
    this.scene.respawned.forEach((slot, i) => this.slotOf.set((this.ids[slot] = this.respawned.ids[i]), slot));
    return super.pairs();
  }

  dispose() {
    this.#world.dispose();
  }
}

/** It keeps nothing between frames, so it reports all pairs and no events. Statics are never tested against statics. */
class BoxIntersectEngine {
  #found = new Log();

  constructor(scene) {
    this.scene = scene;
    this.boxes = scene.bodies.map((_, slot) => Array.from(scene.boxes.subarray(6 * slot, 6 * slot + 6)));
    const slots = [...scene.bodies.keys()];
    this.moving = slots.filter((slot) => !scene.bodies[slot].isStatic);
    this.fixed = slots.filter((slot) => scene.bodies[slot].isStatic);
    this.movingBoxes = this.moving.map((slot) => this.boxes[slot]);
    this.fixedBoxes = this.fixed.map((slot) => this.boxes[slot]);
  }

  prepare() {
    const { moved, respawned, boxes } = this.scene;
    for (const slot of [...moved, ...respawned]) for (let k = 0; k < 6; ++k) this.boxes[slot][k] = boxes[6 * slot + k];
  }

  #amongMoving = (i, j) => this.#found.push(this.moving[i], this.moving[j]);
  #withFixed = (i, j) => this.#found.push(this.moving[i], this.fixed[j]);

  frame() {
    boxIntersect(this.movingBoxes, this.#amongMoving);
    boxIntersect(this.movingBoxes, this.fixedBoxes, this.#withFixed);
  }

  pairs() {
    const pairs = new Set();
    this.#found.drain((a, b) => pairs.add(keyOf(a, b)));
    return pairs;
  }

  dispose() {}
}

/**
 * Sensors without rigid bodies, so that it makes no contacts and solves nothing. A respawned box is only moved, which
 * costs it less than a removal and an addition would. Its pipeline is stepped directly, since `World.step` also walks
 * every collider in JavaScript.
 */
class RapierEngine extends EventEngine {
  /** It takes a centre and half sizes, and so rounds a box's faces otherwise. */
  tolerance = 1e-3;

  constructor(scene, { World, ColliderDesc, EventQueue, ActiveCollisionTypes, ActiveEvents }) {
    super();
    this.scene = scene;
    this.world = new World({ x: 0, y: 0, z: 0 });
    this.world.profilerEnabled = true;
    this.events = new EventQueue(true);
    this.colliders = scene.bodies.map(({ center, half, isStatic }, slot) => {
      const description = ColliderDesc.cuboid(...half)
        .setTranslation(...center)
        .setSensor(true)
        .setActiveCollisionTypes(ActiveCollisionTypes.FIXED_FIXED)
        .setActiveEvents(ActiveEvents.COLLISION_EVENTS)
        .setCollisionGroups(isStatic ? 0x0001_0002 : 0x0002_0003);
      const collider = this.world.createCollider(description);
      this.slotOf.set(collider.handle, slot);
      return collider;
    });
  }

  prepare() {
    this.moves = [...this.scene.moved, ...this.scene.respawned].map((slot) => {
      const [x, y, z] = this.scene.bodies[slot].center;
      return { collider: this.colliders[slot], x, y, z };
    });
  }

  #onEvent = (a, b, hasBegun) => (hasBegun ? this.began : this.ended).push(a, b);

  frame() {
    for (const move of this.moves) move.collider.setTranslation(move);
    const { gravity, integrationParameters, islands, broadPhase, narrowPhase, bodies, colliders } = this.world;
    const { physicsPipeline, softBodies, impulseJoints, multibodyJoints, ccdSolver } = this.world;
    // prettier-ignore
    physicsPipeline.step(gravity, integrationParameters, islands, broadPhase, narrowPhase, bodies, colliders, softBodies,
      impulseJoints, multibodyJoints, ccdSolver, this.events);
    this.events.drainCollisionEvents(this.#onEvent);
  }

  /** The milliseconds of the last frame that its own profiler puts down to the broad phase. */
  broadPhaseTime() {
    return this.world.timingBroadPhase();
  }

  dispose() {
    this.world.free();
    this.events.free();
  }
}

export const engines = {
  Boxwood: (scene) => new BoxwoodEngine(scene),
  'box-intersect': (scene) => new BoxIntersectEngine(scene),
  Rapier: (scene) => new RapierEngine(scene, rapier),
  'Rapier SIMD': (scene) => new RapierEngine(scene, rapierSimd),
};
