import { type ColliderId, MoveResult, type World } from 'boxwood-3d';
import { ABYSS, START } from './level';
import { LAYERS, STEP } from './rules';

export interface Intent {
  /** The way to walk, at a length of at most 1. */
  x: number;
  z: number;
  jumpPressed: boolean;
  jumpHeld: boolean;
}

export interface PlayerState {
  velocityX: number;
  velocityY: number;
  velocityZ: number;
  grounded: boolean;
  /** Steps left in which it may still jump, after walking off an edge. */
  footing: number;
  /** Steps left in which a press of jump still counts, for one made just before landing. */
  jumpWish: number;
  /** For the avatar: where it faces, how far it has walked, and how hard it lately landed, from 0 to 1. */
  heading: number;
  walked: number;
  squash: number;
}

const SPEED = 6;
/** The share of the way to the wanted velocity that one step covers. */
const GRIP = { ground: 0.25, air: 0.09 };
const JUMP_SPEED = 9.6;
/** A held jump rises slowly and clears a crate. Letting go, or starting to fall, brings it down briskly. */
const GRAVITY = { rising: 26, falling: 42 };
const TERMINAL_SPEED = 30;
const GRACE_STEPS = 7;
const MOVE_OPTIONS = { stepHeight: 0.4, snapDistance: 0.4, pushMass: 200 };

export function newPlayerState(): PlayerState {
  const still = { velocityX: 0, velocityY: 0, velocityZ: 0, walked: 0, squash: 0 };
  return { ...still, grounded: true, footing: 0, jumpWish: 0, heading: 0.6 };
}

export class Player {
  readonly id: ColliderId;
  private readonly by = { x: 0, y: 0, z: 0 };
  private readonly feet = { x: 0, y: 0, z: 0 };
  private readonly result = new MoveResult();

  constructor(private readonly world: World) {
    const localAABB = { min: { x: -0.35, y: 0, z: -0.35 }, max: { x: 0.35, y: 1.375, z: 0.35 } };
    this.id = world.add({ localAABB, position: START, ...LAYERS.player });
  }

  step(state: PlayerState, intent: Intent): void {
    steer(state, intent);
    jumpAndFall(state, intent);

    const { by } = this;
    by.x = state.velocityX * STEP;
    by.y = state.velocityY * STEP;
    by.z = state.velocityZ * STEP;
    const { grounded, hitCeiling } = this.world.moveAndSlide(this.id, by, MOVE_OPTIONS, this.result);

    state.squash = grounded && !state.grounded ? Math.min(1, -state.velocityY / 14) : state.squash * 0.82;
    state.grounded = grounded;
    if (grounded || hitCeiling) state.velocityY = 0;

    this.world.getPosition(this.id, this.feet);
    if (this.feet.y < ABYSS) {
      this.world.setPosition(this.id, { ...START, y: 12 });
      Object.assign(state, newPlayerState(), { grounded: false });
    }
  }
}

function steer(state: PlayerState, { x, z }: Intent): void {
  const grip = state.grounded ? GRIP.ground : GRIP.air;
  state.velocityX += (x * SPEED - state.velocityX) * grip;
  state.velocityZ += (z * SPEED - state.velocityZ) * grip;
  state.walked += Math.hypot(state.velocityX, state.velocityZ) * STEP;
  if (x !== 0 || z !== 0) {
    const turn = Math.atan2(x, z) - state.heading;
    state.heading += Math.atan2(Math.sin(turn), Math.cos(turn)) * 0.25;
  } else if (Math.hypot(state.velocityX, state.velocityZ) < 0.05) {
    state.velocityX = state.velocityZ = 0;
  }
}

function jumpAndFall(state: PlayerState, { jumpPressed, jumpHeld }: Intent): void {
  state.footing = state.grounded ? GRACE_STEPS : Math.max(0, state.footing - 1);
  state.jumpWish = jumpPressed ? GRACE_STEPS : Math.max(0, state.jumpWish - 1);
  if (state.footing > 0 && state.jumpWish > 0) {
    state.velocityY = JUMP_SPEED;
    state.footing = state.jumpWish = 0;
  }
  const gravity = state.velocityY > 0 && jumpHeld ? GRAVITY.rising : GRAVITY.falling;
  state.velocityY = Math.max(state.velocityY - gravity * STEP, -TERMINAL_SPEED);
}
