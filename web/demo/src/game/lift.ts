import { LIFT_RISE } from './level';
import { STEP } from './rules';

const WAIT = 1.75;
const TRAVEL = 2.75;

/** How far the lift is above its lowest place. It waits at each end, and eases in and out. */
export function liftHeight(tick: number): number {
  const legs = (tick * STEP) / (WAIT + TRAVEL);
  const share = Math.max(0, ((legs % 1) * (WAIT + TRAVEL) - WAIT) / TRAVEL);
  const eased = share * share * (3 - 2 * share);
  return LIFT_RISE * (Math.floor(legs) % 2 === 0 ? eased : 1 - eased);
}
