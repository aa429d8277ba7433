import { Table } from '../../geometry/table.ts';

// What a ball's event is, when it is not an impact with the ball of that index.
/** The planned stretch of its path ends. */
export const PLAN_ENDS = -1;
export const WALL_IMPACT = -2;
/** The sweep against a wall could get no further than this. */
export const WALL_UNDECIDED = -3;
export const DRAINED = -4;

/** What each ball expects next. It lasts for one step. */
export class Plans extends Table {
  /** Rises whenever the ball's path changes, which voids the impacts that others expect with it. */
  version = new Int32Array(0);
  event = new Int32Array(0);
  partnerVersion = new Int32Array(0);
  /** What ends the path if no ball does: the kind of event, its time and its piece. */
  ending = new Int32Array(0);
  endTime = new Float64Array(0);
  piece = new Int32Array(0);
  /** How far a held ball may creep before it must be swept against the walls again, in metres. */
  leash = new Float64Array(0);

  reset(ballCount: number): void {
    this.reserve(ballCount);
    this.version.fill(0);
    this.event.fill(PLAN_ENDS);
    this.ending.fill(PLAN_ENDS);
    this.endTime.fill(Infinity);
    this.leash.fill(0);
  }
}
