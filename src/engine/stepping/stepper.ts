/** One way of taking the world through a step. */
export interface Stepper {
  /**
   * Plays what happens up to `until`, in seconds of the epoch, and sets the clock there. False if
   * the budget ran out first, or a machine is waiting. Where it is stopped makes no difference to the run.
   */
  playUntil(until: number): boolean;
  /** The clock is at the step's end. */
  finishStep(): void;
  /** Makes the balls' boxes hold them at the present, for machines and edits to search. */
  enclose(): void;
}
