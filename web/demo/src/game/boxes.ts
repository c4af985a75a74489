// The loose boxes: those that are dropped, and those that the fountain throws.

import { type ColliderId, List, type Vec3, type World } from 'boxwood-3d';
import { ABYSS, SPOUT, standing, toAABB } from './level';
import { between, random } from './random';
import { LAYERS } from './rules';

/** Past this many, the oldest go. */
export const MAX_BOXES = 2000;
const DROPS_PER_STEP = 4;

export interface BoxesState {
  /** Oldest first. It is replaced and never changed, so that moments in history can share it. */
  ids: readonly ColliderId[];
  /** How many were ever tried. It seeds the next one's size and place. */
  serial: number;
  /** How many are still to be dropped. */
  waiting: number;
}

export class Boxes {
  private readonly found = new List<ColliderId>();
  private readonly place = { x: 0, y: 0, z: 0 };

  constructor(private readonly world: World) {}

  /** Drops the next few of those that wait. */
  rain(state: BoxesState): void {
    // Boxes that cannot topple pile up steeply, so once there are many they fall wider and from higher.
    const crowding = Math.max(0, state.ids.length - 400) / 400;
    for (let i = 0; i < DROPS_PER_STEP && state.waiting > 0; i++) {
      const seed = state.serial++;
      const radius = (5.5 + crowding) * Math.sqrt(random(seed, 0));
      const angle = between(0, 2 * Math.PI, seed, 1);
      const y = between(12, 15, seed, 2) + 2 * crowding;
      const at = { x: -1 + radius * Math.cos(angle), y, z: 1 + radius * Math.sin(angle) };
      const velocity = { x: 1.5 * Math.cos(angle), y: -3, z: 1.5 * Math.sin(angle) };
      if (this.add(state, at, between(0.42, 0.78, seed, 3), velocity)) state.waiting--;
    }
  }

  /** Throws one from the fountain. */
  spout(state: BoxesState): void {
    const seed = state.serial++;
    const angle = seed * 2.4;
    const speed = between(1.4, 2.8, seed, 0);
    const velocity = { x: speed * Math.cos(angle), y: between(12, 14, seed, 1), z: speed * Math.sin(angle) };
    this.add(state, SPOUT, between(0.42, 0.58, seed, 2), velocity);
  }

  removeFallen(state: BoxesState): void {
    this.remove(state, (id) => (this.world.getPosition(id, this.place)?.y ?? ABYSS) < ABYSS);
  }

  clear(state: BoxesState): void {
    state.waiting = 0;
    this.remove(state, () => true);
  }

  /** False if the place is taken. */
  private add(state: BoxesState, { x, y, z }: Vec3, size: number, velocity: Vec3): boolean {
    const filter = { layerMask: LAYERS.box.collidesWith };
    if (this.world.queryAABB(toAABB(standing(x, y, z, size)), filter, this.found).length > 0) return false;
    if (state.ids.length === MAX_BOXES) this.remove(state, (id) => id === state.ids[0]);
    const id = this.world.add({ localAABB: toAABB(standing(0, 0, 0, size)), position: { x, y, z }, ...LAYERS.box });
    this.world.bodies.set(id, { velocity, mass: 8 * size ** 3, bounce: 0.35, friction: 0.2 });
    state.ids = [...state.ids, id];
    return true;
  }

  private remove(state: BoxesState, isDoomed: (id: ColliderId) => boolean): void {
    const doomed = state.ids.filter(isDoomed);
    if (doomed.length === 0) return;
    this.world.removeBatch(doomed);
    state.ids = state.ids.filter((id) => this.world.has(id));
  }
}
