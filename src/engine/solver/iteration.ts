import { IndexList } from '../../geometry/table.ts';
import { FLOAT_ZERO } from '../../geometry/vec.ts';
import { NEVER } from '../base/clock.ts';
import { NONE } from '../bodies/balls.ts';
import { sinkRoom } from '../contacts/persistence.ts';

/** What one iteration over an island's rows is to do, and what it has seen. */
export class Iteration {
  /** At a substep's end, where it measures the rows anew and leaves out the position feedback. */
  isRelax = false;
  /** Of the substep, and of a whole one: they differ only when little of the step is left. */
  length = FLOAT_ZERO;
  pace = FLOAT_ZERO;
  /** The speed at which a contact tries to part, for each metre of its overlap. */
  bias = FLOAT_ZERO;
  /** The share by which it overshoots each correction of a pair's normal force (successive over-relaxation). */
  overshoot = FLOAT_ZERO;
  /** A moving wall presses on the island. */
  isDriven = false;

  /** Bodies that may have an event within the substep. */
  readonly suspects = new IndexList();
  /** The longest next substep in which no contact sinks too far. */
  longest = NEVER;
  /** The deepest overlap, as a share of the contact's size, and the smaller ball in it. */
  deepest = FLOAT_ZERO;
  deepestBall = NONE;

  noteSinking(ball: number, gap: number, size: number, approach: number, limit: number): void {
    // Less than all of the room, so that the guard behind the solver is seldom needed.
    if (approach > 0)
      this.longest = Math.min(
        this.longest,
        (0.9 * sinkRoom(gap, size, limit, this.isDriven)) / approach,
      );
    if (-gap <= this.deepest * size) return;
    this.deepest = -gap / size;
    this.deepestBall = ball;
  }
}
