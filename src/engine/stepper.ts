/** One way of taking the world through a step. Every call but `close` can be cut short. */
export interface Stepper {
  /** Begins at the clock's present time. */
  open(): void;
  /**
   * Plays what happens up to `until` seconds into the step, and sets the clock there. False if the
   * budget ran out first, or a machine needs the step cut. Where it is stopped makes no difference to the run.
   */
  playUntil(until: number): boolean;
  /** Brings every ball to the present, and leaves nothing that a snapshot does not hold. */
  close(): void;
}
