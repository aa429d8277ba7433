import { Table } from '../../geometry/table.ts';
import { type Balls, BODY, INERTIA, NONE, RADIUS, SPIN, TRAITS, VX, VY } from '../bodies/balls.ts';
import { BoxedQuadratic } from '../contacts/boxed-quadratic.ts';
import { IMPACT_PRECISION } from '../tolerances.ts';
import {
  APPROACH,
  BALL,
  GRIP,
  IMPULSE,
  MEETING,
  MEETING_ENDS,
  type Meetings,
  NX,
  NY,
  OTHER,
  OTHER_VX,
  OTHER_VY,
  REBOUND,
  ROD,
  SHEAR,
  VERDICT,
} from './meetings.ts';

/** What trial impulses would do to each ball: to its velocity, and to the speed of its rim. */
class Changes extends Table {
  change = new Float64Array(3);
}

/**
 * Impacts that share balls, solved as one: a generalised reflection (Smith, Kaufman, Vouga, Tamstorf
 * and Grinspun, 2012). The impulses are the least with which every contact parts at its rebound or
 * faster. Friction then takes out as much slip as those impulses allow.
 */
export class JointBounce {
  private readonly balls: Balls;
  private readonly meetings: Meetings;
  private readonly changes = new Changes();
  private readonly problem = new BoxedQuadratic();
  private first = 0;
  private count = 0;
  /** Friction is being solved for, so contacts act across their normals. */
  private isRubbing = false;

  constructor(balls: Balls, meetings: Meetings) {
    this.balls = balls;
    this.meetings = meetings;
  }

  /** Plays the meetings from `first` up to `end`, and returns the work that it took. */
  play(first: number, end: number): number {
    const { problem } = this;
    const { ends, data } = this.meetings;
    this.first = first;
    this.count = end - first;
    this.changes.reserve(this.balls.count);
    problem.resize(this.count);
    let isRough = false;
    this.isRubbing = false;
    for (let row = 0; row < this.count; row++) {
      const at = MEETING * (first + row);
      problem.target[row] = data[at + APPROACH] + data[at + REBOUND];
      problem.low[row] = ends[MEETING_ENDS * (first + row) + VERDICT] === ROD ? -Infinity : 0;
      problem.high[row] = Infinity;
      isRough ||= data[at + GRIP] > 0;
    }
    const work = this.solve();
    for (let row = 0; row < this.count; row++) {
      data[MEETING * (first + row) + IMPULSE] = problem.solution[row];
    }
    if (!isRough) return work;
    this.isRubbing = true;
    for (let row = 0; row < this.count; row++) {
      const at = MEETING * (first + row);
      if (this.meetings.isLink(first + row)) {
        // It goes on holding its balls while friction acts on them.
        problem.target[row] = Math.min(0, this.approachOf(first + row));
        problem.low[row] -= Math.max(0, data[at + IMPULSE]);
        continue;
      }
      problem.target[row] = -this.slipOf(first + row);
      problem.high[row] = data[at + GRIP] * data[at + IMPULSE];
      problem.low[row] = -problem.high[row];
    }
    const total = work + this.solve();
    for (let row = 0; row < this.count; row++) {
      data[MEETING * (first + row) + SHEAR] = problem.solution[row];
    }
    return total;
  }

  private isAcross(row: number): boolean {
    return this.isRubbing && !this.meetings.isLink(this.first + row);
  }

  private solve(): number {
    const { problem } = this;
    const { body } = this.balls;
    const { ends } = this.meetings;
    for (let row = 0; row < this.count; row++) {
      const at = MEETING_ENDS * (this.first + row);
      problem.diagonal[row] =
        this.mobility(ends[at + BALL], row) + this.mobility(ends[at + OTHER], row);
    }
    const iterations = problem.solve(this.multiply, IMPACT_PRECISION);
    this.spread(problem.solution);
    const { change } = this.changes;
    this.eachBall((ball) => {
      body[BODY * ball + VX] += change[3 * ball];
      body[BODY * ball + VY] += change[3 * ball + 1];
      body[BODY * ball + SPIN] += change[3 * ball + 2] / body[BODY * ball + RADIUS];
      change.fill(0, 3 * ball, 3 * ball + 3);
    });
    return 2 * iterations * this.count;
  }

  /** The speed that a unit impulse gives a ball's surface. */
  private mobility(ball: number, row: number): number {
    if (ball === NONE) return 0;
    const { traits } = this.balls;
    const rim = this.isAcross(row) ? 1 / traits[TRAITS * ball + INERTIA] : 0;
    return (1 + rim) / this.balls.inertialMass(ball);
  }

  /** Of a link's row. */
  private approachOf(meeting: number): number {
    const { balls } = this;
    const { ends, data } = this.meetings;
    const other = ends[MEETING_ENDS * meeting + OTHER];
    const [vx, vy] = balls.velocityOf(ends[MEETING_ENDS * meeting + BALL]);
    const [otherVx, otherVy] = other === NONE ? [0, 0] : balls.velocityOf(other);
    return (
      (otherVx - vx) * data[MEETING * meeting + NX] + (otherVy - vy) * data[MEETING * meeting + NY]
    );
  }

  private slipOf(meeting: number): number {
    const { body } = this.balls;
    const { ends, data } = this.meetings;
    const at = MEETING * meeting;
    const other = ends[MEETING_ENDS * meeting + OTHER];
    const a = BODY * ends[MEETING_ENDS * meeting + BALL];
    const b = BODY * other;
    const vx = body[a + VX] - (other === NONE ? data[at + OTHER_VX] : body[b + VX]);
    const vy = body[a + VY] - (other === NONE ? data[at + OTHER_VY] : body[b + VY]);
    const otherRim = other === NONE ? 0 : body[b + SPIN] * body[b + RADIUS];
    return vy * data[at + NX] - vx * data[at + NY] - body[a + SPIN] * body[a + RADIUS] - otherRim;
  }

  /** The speeds that these impulses give all the contacts. */
  private readonly multiply = (impulses: Float64Array, speeds: Float64Array): void => {
    const { ends, data } = this.meetings;
    const { change } = this.changes;
    this.spread(impulses);
    for (let row = 0; row < this.count; row++) {
      const at = MEETING * (this.first + row);
      const a = 3 * ends[MEETING_ENDS * (this.first + row) + BALL];
      const b = 3 * ends[MEETING_ENDS * (this.first + row) + OTHER];
      const vx = change[a] - (b < 0 ? 0 : change[b]);
      const vy = change[a + 1] - (b < 0 ? 0 : change[b + 1]);
      speeds[row] = this.isAcross(row)
        ? vy * data[at + NX] - vx * data[at + NY] - change[a + 2] - (b < 0 ? 0 : change[b + 2])
        : vx * data[at + NX] + vy * data[at + NY];
    }
    for (let row = this.first; row < this.first + this.count; row++) {
      for (let end = BALL; end <= OTHER; end++) {
        const at = 3 * ends[MEETING_ENDS * row + end];
        if (at >= 0) change[at] = change[at + 1] = change[at + 2] = 0;
      }
    }
  };

  /** Adds what these impulses do to the balls' changes, which are 0 between uses. */
  private spread(impulses: Float64Array): void {
    const { traits } = this.balls;
    const { ends, data } = this.meetings;
    const { change } = this.changes;
    for (let row = 0; row < this.count; row++) {
      const isAcross = this.isAcross(row);
      const at = MEETING * (this.first + row);
      const x = isAcross ? -data[at + NY] : data[at + NX];
      const y = isAcross ? data[at + NX] : data[at + NY];
      for (let end = BALL; end <= OTHER; end++) {
        const ball = ends[MEETING_ENDS * (this.first + row) + end];
        if (ball === NONE) continue;
        const gain = impulses[row] / this.balls.inertialMass(ball);
        change[3 * ball] += (end === BALL ? gain : -gain) * x;
        change[3 * ball + 1] += (end === BALL ? gain : -gain) * y;
        if (isAcross) change[3 * ball + 2] -= gain / traits[TRAITS * ball + INERTIA];
      }
    }
  }

  private eachBall(visit: (ball: number) => void): void {
    const { ends } = this.meetings;
    for (let row = this.first; row < this.first + this.count; row++) {
      visit(ends[MEETING_ENDS * row + BALL]);
      if (ends[MEETING_ENDS * row + OTHER] !== NONE) visit(ends[MEETING_ENDS * row + OTHER]);
    }
  }
}
