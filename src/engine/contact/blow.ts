import type { State } from '../state.ts';
import { BLOW, STEP } from '../tolerances.ts';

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
