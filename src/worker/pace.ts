export const SLOWEST_RATE = 1 / 1000;
export const FASTEST_RATE = 16;

/** The run makes up for a delay of this many real seconds. What it is late beyond that is let go. */
const LONGEST_DELAY = 0.25;
/** The pace is judged over this many real seconds. */
const WINDOW = 0.5;
const SLOW_BELOW = 0.9;

/**
 * Turns real time into the time that the run should have reached. The step never changes: an
 * overloaded run skips none of its own time, and only takes longer over it.
 */
export class Pace {
  rate = 1;
  target = 0;
  /** Whether the run has yet to get to the target. */
  isOwed = false;
  /** The share of the rate that was achieved in the last window. */
  achieved = 1;
  private slowWindows = 0;
  private passed = 0;
  private lost = 0;

  /** One bad window is a hiccup. */
  get isSlow(): boolean {
    return this.slowWindows >= 2;
  }

  /** `seconds` of real time have passed, and the run stands at `time`. */
  tick(seconds: number, time: number): void {
    const wanted = Math.max(this.target, time) + seconds * this.rate;
    this.target = Math.min(wanted, time + LONGEST_DELAY * this.rate);
    this.isOwed = true;
    this.passed += seconds;
    this.lost += (wanted - this.target) / this.rate;
    if (this.passed < WINDOW) return;
    this.achieved = Math.max(0, 1 - this.lost / this.passed);
    this.slowWindows = this.achieved < SLOW_BELOW ? this.slowWindows + 1 : 0;
    this.passed = 0;
    this.lost = 0;
  }

  /** Whether a run at `time` is no further from the target than play could have left it. */
  isInReachOf(time: number): boolean {
    return Math.abs(this.target - time) <= 1.01 * LONGEST_DELAY * this.rate;
  }

  /** Owes nothing, and forgets how it has been doing. */
  restAt(time: number): void {
    this.target = time;
    this.isOwed = false;
    this.achieved = 1;
    this.slowWindows = 0;
    this.passed = 0;
    this.lost = 0;
  }
}
