import { IndexList } from '../../geometry/table.ts';
import type { Budget } from '../base/budget.ts';
import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, GONE, IN_SOLVER, NONE, SLIDING, VX, VY } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import { Manifold } from '../collision/manifold.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import { BOUNCES, Persistence, RESTS } from '../contacts/persistence.ts';
import { type Agenda, DETAIL, EVENT, PLAN } from '../schedule/agenda.ts';
import type { Paths } from '../schedule/paths.ts';
import type { Scheduler } from '../schedule/scheduler.ts';
import type { Membership } from '../solver/membership.ts';
import { SMOOTH_JOINT } from '../tolerances.ts';
import { bounce } from './bounce.ts';
import { Gathering } from './gathering.ts';
import type { ImpactLog } from './impact-log.ts';
import { JointBounce } from './joint-bounce.ts';
import {
  APPROACH,
  BALL,
  GRIP,
  IMPULSE,
  MEETING,
  MEETING_ENDS,
  Meetings,
  NX,
  NY,
  OTHER,
  PIECE,
  REBOUND,
  VERDICT,
} from './meetings.ts';
import type { Touches } from './touches.ts';

/** Normals whose dot product is above this belong to one smooth wall. */
const PARALLEL = 1 - 1e-9;
/** With a verdict: the ball has only just met something else. */
const HAS_HARDLY_MOVED = 4;

/** What a wall does to a ball that has met it. A ball that merely comes to lie on it is no hit. */
export interface HitRules {
  apply(ball: number, wall: WallBody, piece: number, isHit: boolean): void;
  applyPair(ball: number, other: number): void;
}

interface Parts extends Bodies {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly paths: Paths;
  readonly scheduler: Scheduler;
  readonly membership: Membership;
  readonly log: ImpactLog;
  readonly rules: HitRules;
  readonly touches: Touches;
}

/**
 * What happens at an impact, once the scheduler has said when. One call plays one round: all
 * contacts that approach at the present. Any that it sets approaching are the scheduler's next
 * events, at the same instant, which is how a cradle passes its blow along.
 */
export class Impacts {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly budget: Budget;
  private readonly agenda: Agenda;
  private readonly paths: Paths;
  private readonly scheduler: Scheduler;
  private readonly membership: Membership;
  private readonly log: ImpactLog;
  private readonly rules: HitRules;
  private readonly touches: Touches;
  private readonly environment: Environment;
  private readonly manifold: Manifold;
  private readonly support: Manifold;
  private readonly persistence: Persistence;
  private readonly meetings = new Meetings();
  private readonly seeds = new IndexList();
  private readonly gathering: Gathering;
  private readonly jointBounce: JointBounce;
  private readonly meter: EnergyMeter;

  constructor(parts: Parts) {
    this.meter = parts.meter;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.budget = parts.budget;
    this.agenda = parts.agenda;
    this.paths = parts.paths;
    this.scheduler = parts.scheduler;
    this.membership = parts.membership;
    this.log = parts.log;
    this.rules = parts.rules;
    this.touches = parts.touches;
    this.environment = parts.environment;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.support = new Manifold(parts.balls, parts.walls);
    this.persistence = new Persistence(parts, parts.islands);
    this.gathering = new Gathering(parts, this.meetings);
    this.jointBounce = new JointBounce(parts.balls, this.meetings);
  }

  /** Lets the kernel play what it can up to this time, unless something has to hear of each impact. */
  playPlain(until: number): void {
    const { log } = this;
    if (this.agenda.queue.earliest > until || log.listener !== null || log.isPosting) return;
    if (this.meter.isOn || this.touches.isOn || this.environment.pairRules !== null) return;
    log.count += this.scheduler.kernelFlight.play(until);
  }

  /** Plays the ball's impact, which is known to be the only one at this instant. `kernel/flight.as` repeats its plainest case. */
  playAlone(due: number): void {
    const { meetings, manifold, membership, balls } = this;
    const event = this.agenda.plans[PLAN * due + EVENT];
    // Of two balls, the earlier in the scene is always named first.
    const ball = event >= 0 ? Math.min(due, event) : due;
    const other = event >= 0 ? Math.max(due, event) : NONE;
    const piece = event >= 0 ? NONE : this.agenda.plans[PLAN * due + DETAIL];
    if (balls.isLinked[ball] || (other !== NONE && balls.isLinked[other])) {
      this.playLinked(due);
      return;
    }
    membership.fetch(ball);
    if (other !== NONE) membership.fetch(other);
    this.measure(ball, other, piece);
    meetings.count = 0;
    meetings.add(balls, manifold, ball, other, piece);
    this.judge(0);
    if (this.meter.isOn) this.bounceMetered(ball, other);
    else bounce(balls, meetings, 0);
    this.record(0, 1);
    this.conclude(0);
    if (other !== NONE) this.scheduler.plan(other);
    this.scheduler.plan(ball);
  }

  /** Plays the impact of a linked ball, or the snap of its string, with all that its links reach. */
  playLinked(due: number): void {
    this.seeds.count = 0;
    this.seeds.push(due);
    this.playTogether(this.seeds);
  }

  /** Plays all impacts that these balls, which are due, have at this instant. */
  playTogether(due: IndexList): void {
    const { meetings, gathering } = this;
    const groupEnds: number[] = [];
    meetings.count = 0;
    gathering.begin();
    for (let slot = 0; slot < due.count; slot++) {
      gathering.gatherFrom(due.items[slot]);
      if (meetings.count > (groupEnds.at(-1) ?? 0)) groupEnds.push(meetings.count);
    }
    const { reached } = gathering;
    let first = 0;
    const motion = this.meter.motionOfAll(reached);
    for (const end of groupEnds) {
      this.playGroup(first, end);
      first = end;
    }
    this.meter.heat += motion - this.meter.motionOfAll(reached);
    for (let meeting = 0; meeting < meetings.count; meeting++) {
      if (!meetings.isLink(meeting)) this.conclude(meeting);
    }
    this.budget.left -= 20 * reached.count;
    for (let slot = 0; slot < reached.count; slot++) this.scheduler.plan(reached.items[slot]);
  }

  private playGroup(first: number, end: number): void {
    const { meetings } = this;
    const { ends } = meetings;
    let contacts = 0;
    for (let meeting = first; meeting < end; meeting++) {
      if (meetings.isLink(meeting)) continue;
      contacts++;
      const at = MEETING_ENDS * meeting;
      this.measure(ends[at + BALL], ends[at + OTHER], ends[at + PIECE]);
      this.judge(meeting);
    }
    if (end - first === 1 && contacts === 1) bounce(this.balls, meetings, first);
    else this.budget.left -= this.jointBounce.play(first, end);
    for (let meeting = first; meeting < end; meeting++) {
      if (!meetings.isLink(meeting)) this.record(meeting, contacts);
    }
  }

  private bounceMetered(ball: number, other: number): void {
    const { meter } = this;
    const motion = meter.motionOfPair(ball, other);
    bounce(this.balls, this.meetings, 0);
    meter.heat += motion - meter.motionOfPair(ball, other);
  }

  private measure(ball: number, other: number, piece: number): void {
    if (other === NONE) this.manifold.measureWall(ball, piece);
    else this.manifold.measurePair(ball, other);
  }

  /** The manifold holds the meeting. */
  private judge(meeting: number): void {
    const { manifold, persistence } = this;
    const { ends, data } = this.meetings;
    const ball = ends[MEETING_ENDS * meeting + BALL];
    const other = ends[MEETING_ENDS * meeting + OTHER];
    const piece = ends[MEETING_ENDS * meeting + PIECE];
    let verdict: number;
    if (other !== NONE) verdict = persistence.judgePair(manifold, ball, other);
    else if (this.isSmoothJoint(ball, piece)) verdict = RESTS;
    else {
      verdict = persistence.judgeWall(manifold, ball, piece);
      if (verdict !== BOUNCES && persistence.hasHardlyMoved) verdict |= HAS_HARDLY_MOVED;
    }
    ends[MEETING_ENDS * meeting + VERDICT] = verdict;
    if (verdict !== BOUNCES) data[MEETING * meeting + REBOUND] = 0;
  }

  /** A ball that slides from a curve onto its continuation meets it only by the error of its path. */
  private isSmoothJoint(ball: number, piece: number): boolean {
    const { manifold, balls } = this;
    if (balls.mode[ball] !== SLIDING || this.walls.owner[piece].kinematic !== null) return false;
    const isCurved = balls.isOnCurve[ball] === 1 || manifold.curvature !== 0;
    if (!isCurved || manifold.approach >= SMOOTH_JOINT * Math.abs(manifold.across)) return false;
    // The far side of a cusp is met at as small an angle, but faces the other way.
    this.support.measureWall(ball, balls.home[ball]);
    return this.support.nx * manifold.nx + this.support.ny * manifold.ny > 0;
  }

  private isHit(meeting: number): boolean {
    const { ends, data } = this.meetings;
    const isResting = (ends[MEETING_ENDS * meeting + VERDICT] & RESTS) !== 0;
    return !isResting && data[MEETING * meeting + APPROACH] > 0;
  }

  private record(meeting: number, together: number): void {
    const { meetings } = this;
    const piece = meetings.ends[MEETING_ENDS * meeting + PIECE];
    if (piece !== NONE) {
      this.walls.owner[piece].impulse += meetings.data[MEETING * meeting + IMPULSE];
      if (this.meter.isOn) this.meter.bookWall(meetings.workOfWall(meeting));
    }
    if (this.isHit(meeting)) this.log.record(meetings, meeting, together);
  }

  /** Gives the balls their new modes, and has the wall's rules act. */
  private conclude(meeting: number): void {
    const { balls } = this;
    const { mode } = balls;
    const { ends } = this.meetings;
    const ball = ends[MEETING_ENDS * meeting + BALL];
    const other = ends[MEETING_ENDS * meeting + OTHER];
    const verdict = ends[MEETING_ENDS * meeting + VERDICT];
    if (mode[ball] === GONE || (other !== NONE && mode[other] === GONE)) return;
    if (verdict === BOUNCES) {
      this.liftOff(ball, meeting);
      if (other !== NONE) this.liftOff(other, meeting);
    } else if (other !== NONE) this.membership.connect(ball, other);
    else this.restOnWall(meeting);
    const piece = ends[MEETING_ENDS * meeting + PIECE];
    if (this.touches.isOn) this.touches.meet(ball, other, piece, verdict === BOUNCES);
    if (other !== NONE) {
      if (this.environment.pairRules !== null && this.isHit(meeting))
        this.rules.applyPair(ball, other);
      return;
    }
    const wall = this.walls.owner[piece];
    if (wall.wall.rules) this.rules.apply(ball, wall, piece, this.isHit(meeting));
  }

  /** Soft contacts would damp what a bounce without loss has set going, so that one frees a solver body too. */
  private liftOff(ball: number, meeting: number): void {
    const { balls } = this;
    const mode = balls.mode[ball];
    if (mode === SLIDING) balls.release(ball);
    if (mode !== IN_SOLVER || balls.isLinked[ball]) return;
    if (balls.isSqueezed[ball] || this.persistence.hasCollapsed(ball)) return;
    const { data } = this.meetings;
    const at = MEETING * meeting;
    const isLossless = data[at + REBOUND] === data[at + APPROACH] && data[at + GRIP] === 0;
    if (isLossless && !this.membership.liesDeep(ball)) this.membership.release(ball);
  }

  private restOnWall(meeting: number): void {
    const { balls, manifold } = this;
    const { ends, data } = this.meetings;
    const ball = ends[MEETING_ENDS * meeting + BALL];
    const piece = ends[MEETING_ENDS * meeting + PIECE];
    // Only the solver can follow a ball that is caught between two walls.
    let isCornered = this.persistence.hasCollapsed(ball);
    if (balls.mode[ball] === SLIDING && ends[MEETING_ENDS * meeting + VERDICT] & HAS_HARDLY_MOVED) {
      manifold.measureWall(ball, balls.home[ball]);
      const turn =
        manifold.nx * data[MEETING * meeting + NX] + manifold.ny * data[MEETING * meeting + NY];
      isCornered ||= turn < PARALLEL;
    }
    manifold.measureWall(ball, piece);
    const isStill = this.walls.owner[piece].kinematic === null;
    // In a socket the wall would only turn the ball about, for ever.
    if (isStill && manifold.isInSocket) {
      const motion = this.meter.motionOf(ball);
      balls.body.fill(0, BODY * ball + VX, BODY * ball + VY + 1);
      this.meter.heat += motion - this.meter.motionOf(ball);
    }
    const canSlide = this.paths.canSlide(ball, piece) && !isCornered && !manifold.isInSocket;
    if (canSlide && balls.mode[ball] !== IN_SOLVER) this.paths.startSlide(ball, piece);
    else this.membership.hold(ball);
  }
}
