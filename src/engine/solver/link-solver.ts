import { clamp } from '../../geometry/vec.ts';
import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, INVERSE_MASS, NONE, VX } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import { type LinkBody, Span } from '../bodies/links.ts';
import { BoxedQuadratic } from '../contacts/boxed-quadratic.ts';
import type { Island, IslandState } from '../contacts/island.ts';
import { Snapping } from '../schedule/snapping.ts';
import {
  LINK_COMPLIANCE,
  LINK_PRECISION,
  LINK_SLOP,
  MEND_STRIDE,
  MEND_TIME,
  MENDING_SUBSTEPS,
  ROUGH_PHASE,
  STEP,
} from '../tolerances.ts';
import type { Iteration } from './iteration.ts';

/**
 * The rows of rods, strings and springs' dampers, solved together, since one at a time would let a
 * chain stretch. This is RATTLE: before a substep the tensions are those that bring each link to its
 * length at the end, and after it those that leave the ends no speed along it. It loses no energy.
 */
export class LinkSolver {
  private readonly balls: Balls;
  private readonly environment: Environment;
  private readonly snapping: Snapping;
  private readonly span = new Span();
  private readonly problem = new BoxedQuadratic();
  private readonly rows: LinkBody[] = [];
  /** Of each row: the speed that it gives way by, for a unit of impulse. */
  private give = new Float64Array(0);
  /** What trial impulses do to each ball's velocity. It is 0 between uses. */
  private changes = new Float64Array(0);

  constructor({ balls, environment }: Pick<Bodies, 'balls' | 'environment'>) {
    this.balls = balls;
    this.environment = environment;
    this.snapping = new Snapping(balls);
  }

  /** Returns the work that it took. */
  iterate(island: Island, iteration: Iteration): number {
    const { problem, rows, balls } = this;
    const { links } = island;
    const kickTime = 0.5 * iteration.pace;
    problem.reserve(links.length);
    if (this.give.length < links.length) this.give = new Float64Array(problem.capacity);
    if (this.changes.length < 2 * balls.count) this.changes = new Float64Array(2 * balls.capacity);
    rows.length = 0;
    for (let place = 0; place < links.length; place++) {
      const link = links[place];
      const row = rows.length;
      island.state.isLossy ||= link.damping > 0;
      if (link.isSpring) this.addDamper(link, iteration);
      else this.addConstraint(link, island, iteration);
      const isJoined = link.joint !== NONE && row > 0 && rows[row - 1] === links[place - 1];
      problem.coupling[row] = isJoined ? this.coupling(rows[row - 1], link) : 0;
    }
    problem.resize(rows.length);
    const iterations = problem.solve(this.multiply, LINK_PRECISION);
    rows.forEach((link, row) => {
      const impulse = problem.solution[row];
      const isSlack = link.isString && impulse === -link.force * kickTime;
      island.state.isLossy ||= link.isString && link.force === 0 && !isSlack;
      link.force = isSlack ? 0 : link.force + impulse / kickTime;
      this.spread(link, impulse, balls.body, BODY, VX);
    });
    return 4 * links.length + ((iterations * rows.length) >> 1);
  }

  /** A force of −c times the speed at which the ends part is a row that gives way by 1 / c. */
  private addDamper(link: LinkBody, iteration: Iteration): void {
    const { damping } = link;
    if (damping === 0) return;
    const kickTime = 0.5 * iteration.pace;
    // A weak one opens a substep with the force that closed the last, which is the trapezoidal rule.
    if (!iteration.isRelax && damping * kickTime * this.mobility(link) < ROUGH_PHASE) return;
    this.measure(link, iteration);
    this.addRow(link, 0, 1 / (damping * kickTime), kickTime, Infinity);
  }

  private addConstraint(link: LinkBody, { state }: Island, iteration: Iteration): void {
    const { span } = this;
    const { isRelax, length, pace } = iteration;
    const kickTime = 0.5 * pace;
    this.measure(link, iteration);
    const error = span.distance - link.length;
    const isSlack = link.isString && error < -LINK_SLOP * link.length;
    const isAstray = link.isAstray(span.distance);
    state.isLossy ||= isAstray;
    let wanted = 0;
    if (!isRelax) {
      // A link of the wrong length is mended gently, so that it flings nothing away.
      const stride = MEND_STRIDE * state.smallestCore;
      const mended = isAstray ? clamp((error * length) / MEND_TIME, -stride, stride) : error;
      const reach = span.distance - mended;
      const aside = span.across * length;
      wanted = (Math.sqrt(Math.max(0, reach * reach - aside * aside)) - span.distance) / length;
    }
    if (link.isString && link.force === 0) {
      if (isRelax && isSlack) return;
      if (this.snapping.rebounds(link, span.parting, span.across, state)) {
        if (!isRelax && span.parting > wanted) iteration.suspects.push(link.ball);
        return;
      }
    }
    const most = isAstray ? state.heaviest * this.mostKick(link, state, kickTime) : Infinity;
    this.addRow(link, wanted, LINK_COMPLIANCE * this.mobility(link), kickTime, most);
  }

  /** Enough to mend a link and to hold it together, but no more: it may never reach its length. */
  private mostKick({ length }: LinkBody, { smallestCore }: IslandState, kickTime: number): number {
    const { parting, across } = this.span;
    const rate = MENDING_SUBSTEPS / STEP;
    const acceleration = MEND_STRIDE * smallestCore * rate * rate + (across * across) / length;
    return 2 * (acceleration * kickTime + Math.abs(parting));
  }

  /** Before a substep, what counts is the mean velocity over it, to which gravity adds half. */
  private measure(link: LinkBody, { isRelax, length }: Iteration): void {
    const { span } = this;
    const { gravityX, gravityY } = this.environment;
    span.measure(this.balls, link);
    if (isRelax || link.other !== NONE) return;
    span.parting += 0.5 * length * (gravityX * span.nx + gravityY * span.ny);
    span.across += 0.5 * length * (gravityY * span.nx - gravityX * span.ny);
  }

  /** The unknown is the impulse to add. The whole of it is to be at most `most` in size. */
  private addRow(
    link: LinkBody,
    wanted: number,
    give: number,
    kickTime: number,
    most: number,
  ): void {
    const { problem } = this;
    const row = this.rows.push(link) - 1;
    const impulse = link.force * kickTime;
    this.give[row] = give;
    problem.target[row] = wanted - this.span.parting - give * impulse;
    problem.diagonal[row] = this.mobility(link) + give;
    problem.low[row] = Math.min(0, -most - impulse);
    problem.high[row] = Math.max(0, (link.isString ? 0 : most) - impulse);
  }

  /** The speed at which a unit impulse in one link makes the next part. */
  private coupling(before: LinkBody, link: LinkBody): number {
    const { joint, nx, ny } = link;
    const side = (before.ball === joint) === (link.ball === joint) ? 1 : -1;
    return side * (before.nx * nx + before.ny * ny) * this.balls.body[BODY * joint + INVERSE_MASS];
  }

  private mobility({ ball, other }: LinkBody): number {
    const { body } = this.balls;
    return (
      body[BODY * ball + INVERSE_MASS] + (other === NONE ? 0 : body[BODY * other + INVERSE_MASS])
    );
  }

  /** Adds what an impulse does to velocities that lie `stride` apart from `offset` on. */
  private spread(
    link: LinkBody,
    impulse: number,
    into: Float64Array,
    stride: number,
    offset: number,
  ): void {
    const { body } = this.balls;
    const { ball, other, nx, ny } = link;
    const gain = impulse * body[BODY * ball + INVERSE_MASS];
    into[stride * ball + offset] += gain * nx;
    into[stride * ball + offset + 1] += gain * ny;
    if (other === NONE) return;
    const loss = impulse * body[BODY * other + INVERSE_MASS];
    into[stride * other + offset] -= loss * nx;
    into[stride * other + offset + 1] -= loss * ny;
  }

  /** The speeds at which these impulses make the rows part. */
  private readonly multiply = (impulses: Float64Array, speeds: Float64Array): void => {
    const { rows, changes, give } = this;
    for (let row = 0; row < rows.length; row++)
      this.spread(rows[row], impulses[row], changes, 2, 0);
    for (let row = 0; row < rows.length; row++) {
      const { ball, other, nx, ny } = rows[row];
      const vx = changes[2 * ball] - (other === NONE ? 0 : changes[2 * other]);
      const vy = changes[2 * ball + 1] - (other === NONE ? 0 : changes[2 * other + 1]);
      speeds[row] = vx * nx + vy * ny + give[row] * impulses[row];
    }
    for (const { ball, other } of rows) {
      changes[2 * ball] = changes[2 * ball + 1] = 0;
      if (other !== NONE) changes[2 * other] = changes[2 * other + 1] = 0;
    }
  };
}
