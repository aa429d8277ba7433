import { MIN_TICKS, STEP } from './tolerances.ts';

/**
 * Time as whole steps and seconds into the step. The physics works in the latter alone, so that it
 * is as precise after a day as after a second.
 */
export class Clock {
  steps = 0;
  now = 0;

  /** The contact solver acts this many times in the step, evenly spaced from its start. */
  ticks = MIN_TICKS;
  /** How many of those times have passed, and when the next one is. */
  ticksDone = 0;
  nextTick = 0;

  get tickLength(): number {
    return STEP / this.ticks;
  }

  /** Seconds since the run began. */
  get time(): number {
    return this.steps * STEP + this.now;
  }

  passTick(): void {
    this.ticksDone++;
    this.nextTick = this.ticksDone < this.ticks ? this.ticksDone * this.tickLength : STEP;
  }

  startNextStep(): void {
    this.steps++;
    this.now = 0;
    this.ticksDone = 0;
    this.nextTick = 0;
  }
}
