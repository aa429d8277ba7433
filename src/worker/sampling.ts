import { timeOfStep } from '../replay/steps.ts';

/** From one regular sample of a series to the next. */
export const SAMPLE_STEPS = 2;
export const SAMPLE_SECONDS = timeOfStep(SAMPLE_STEPS);
