import { STEPS_PER_SECOND } from '../engine/tolerances.ts';

/** A time that is a whole step but for rounding counts as that step. In steps. */
const ROUNDING = 1e-6;

export function timeOfStep(steps: number): number {
  return steps / STEPS_PER_SECOND;
}

export function nearestStep(time: number): number {
  return timeOfStep(Math.round(time * STEPS_PER_SECOND));
}

export function stepAfter(time: number): number {
  return timeOfStep(Math.floor(time * STEPS_PER_SECOND + ROUNDING) + 1);
}

export function stepBefore(time: number): number {
  return timeOfStep(Math.ceil(time * STEPS_PER_SECOND - ROUNDING) - 1);
}
