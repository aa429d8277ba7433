import type { State } from '../state.ts';
import { BLOW, HARD_BLOW, JAMMED_IMPACTS, PILE_RATTLES, STEP } from '../tolerances.ts';
import type { Touch } from '../touch.ts';

/**
 * The approach above which a contact of a held ball is played as an impact, with its restitution,
 * and below which the solver absorbs it.
 *
 * Slower than half a step of gravity, a rebound would be over within the step. A dead contact has
 * no rebound to lose, and needs an impact only if it would sink by `BLOW` within a tick. The
 * share of the rebound that is lost, 1 − restitution, leads from the one to the other.
 */
export function blowSpeed(state: State, restitution: number, radius: number): number {
  const loss = 1 - restitution;
  const sinking = (radius * state.clock.ticks) / STEP;
  return 0.5 * state.gravity * STEP + sinking * (BLOW * loss * loss + 1e-6);
}

/**
 * Whether a ball that has rattled so often within a tick, and is met at this approach, is left to
 * the solver. A heavy ball comes to rest on a light one only after about as many impacts as the
 * ratio of their masses, and while it is fast it would sink deep before the next tick.
 */
export function hasRattledOut(state: State, rattles: number, touch: Touch): boolean {
  if (rattles <= PILE_RATTLES) return false;
  const isHard = touch.approach * state.clock.tickLength > HARD_BLOW * touch.radius;
  return !isHard || rattles > JAMMED_IMPACTS;
}
