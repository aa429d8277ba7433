import { clamp } from '../../geometry/vec.ts';
import { HELD } from '../balls.ts';
import type { State } from '../state.ts';
import {
  DEPTH_PER_TICKS,
  MAX_TICKS,
  MIN_TICKS,
  PASSES,
  QUIET_SPEED,
  QUIET_TICKS,
  SMALL_PROBLEM,
  STEP,
  TICK_SHARE,
} from '../tolerances.ts';

/** Small balls and strong gravity need short ticks. The smallest ball in a pile decides. */
export function chooseTicks(state: State): void {
  const { balls, clock, pairs, supports, pileDepth } = state;
  const { radius: radii, mode, count } = balls;
  const gravity = state.apparentGravity;
  let smallest = Infinity;
  let smallestHeld = Infinity;
  for (let ball = 0; ball < count && gravity > 0; ball++) {
    if (radii[ball] < smallest) smallest = radii[ball];
    if (mode[ball] >= HELD && radii[ball] < smallestHeld) smallestHeld = radii[ball];
  }
  const radius = smallestHeld < Infinity ? smallestHeld : smallest;
  const wanted = (STEP * Math.sqrt(gravity / radius)) / TICK_SHARE;
  const forDepth = smallestHeld < Infinity ? Math.max(1, pileDepth / DEPTH_PER_TICKS) : 1;
  let ticks = clamp(Math.round(wanted * forDepth), MIN_TICKS, MAX_TICKS);

  // A large pile that has landed needs short ticks only to carry its depth.
  const isLarge = PASSES * (pairs.count - pairs.dormant) > SMALL_PROBLEM;
  const isShallow = 2 * pileDepth < DEPTH_PER_TICKS;
  if (
    isLarge &&
    isShallow &&
    meanSquareSpeed(state) < QUIET_SPEED * QUIET_SPEED * gravity * radius
  ) {
    ticks = Math.round(QUIET_TICKS * ticks);
  }
  if (ticks === clock.ticks) return;
  pairs.scaleImpulses(clock.ticks / ticks);
  supports.scaleImpulses(clock.ticks / ticks);
  clock.ticks = ticks;
}

function meanSquareSpeed({ balls }: State): number {
  const { vx, vy, count } = balls;
  let sum = 0;
  for (let ball = 0; ball < count; ball++) sum += vx[ball] * vx[ball] + vy[ball] * vy[ball];
  return sum / count;
}
