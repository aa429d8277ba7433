import { FLOAT_ZERO } from '../../geometry/vec.ts';
import { STEPS_PER_SECOND } from '../tolerances.ts';

/** Later than any event. Unlike Infinity, it survives a snapshot's way through JSON. */
export const NEVER = 1e300;

/**
 * Time as whole seconds, the epoch, and seconds into it. The physics works in the latter alone, so
 * that it is as precise after a day as after a second.
 */
export class Clock {
  epoch = 0;
  /** The steps of this epoch that are over. */
  step = 0;
  now = FLOAT_ZERO;
  /** When the present step ends, in seconds of the epoch. */
  stepEnd = FLOAT_ZERO;

  constructor() {
    this.set(0, 0);
  }

  /** Seconds since the run began. */
  get time(): number {
    return this.epoch + this.now;
  }

  /** Whole steps since the run began. */
  get steps(): number {
    return this.epoch * STEPS_PER_SECOND + this.step;
  }

  get stepStart(): number {
    return this.step / STEPS_PER_SECOND;
  }

  /** Goes to the start of a step. */
  set(epoch: number, step: number): void {
    this.epoch = epoch;
    this.step = step;
    this.now = this.stepStart;
    this.stepEnd = (step + 1) / STEPS_PER_SECOND;
  }
}
