import { HIT } from '../../geometry/sweep.ts';
import { IndexList } from '../../geometry/table.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import {
  type Balls,
  BODY,
  CORE,
  IN_SOLVER,
  NONE,
  SINK,
  SLIDING,
  TRAITS,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import { type Links, Span } from '../bodies/links.ts';
import { Manifold } from '../collision/manifold.ts';
import { TimeOfImpact } from '../collision/time-of-impact.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import { Persistence } from '../contacts/persistence.ts';
import { type Agenda, DETAIL, EVENT, PLAN, WALL_IMPACT } from '../schedule/agenda.ts';
import type { Membership } from '../solver/membership.ts';
import { SAME_INSTANT, TOUCHING } from '../tolerances.ts';
import { APPROACH, GRIP, MEETING, type Meetings, NX, NY, REBOUND } from './meetings.ts';

/** Two walls whose normals' dot product is above this are met at one and the same point. */
const SAME_NORMAL = 1 - 1e-12;

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'links' | 'clock' | 'environment'> {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly membership: Membership;
}

/** Finds all the impacts of the present instant that a ball is in, and those that they share balls with. */
export class Gathering {
  /** The balls that have been reached since `begin`. All have been moved to the present. */
  readonly reached = new IndexList();

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly environment: Environment;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly selector: WallSelector;
  private readonly membership: Membership;
  private readonly meetings: Meetings;
  private readonly manifold: Manifold;
  private readonly toi: TimeOfImpact;
  private readonly persistence: Persistence;
  private readonly span = new Span();
  private readonly partners = new IndexList();
  /** One more than each ball's place in `reached`, or 0. */
  private places = new Int32Array(0);
  private readonly links: Links;

  constructor(parts: Parts, meetings: Meetings) {
    this.links = parts.links;
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.environment = parts.environment;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.selector = parts.selector;
    this.membership = parts.membership;
    this.meetings = meetings;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.toi = new TimeOfImpact(parts);
    this.persistence = new Persistence(parts, parts.islands);
  }

  begin(): void {
    const { reached } = this;
    for (let slot = 0; slot < reached.count; slot++) this.places[reached.items[slot]] = 0;
    reached.count = 0;
    if (this.places.length < this.balls.count) this.places = new Int32Array(this.balls.capacity);
  }

  /** Adds the meetings that are joined to a ball which is due, unless it has been reached already. */
  gatherFrom(seed: number): void {
    const { reached } = this;
    if (this.places[seed] > 0) return;
    let slot = reached.count;
    this.reach(seed);
    for (; slot < reached.count; slot++) {
      if (this.environment.ballCollisions) this.gatherBalls(reached.items[slot]);
      this.gatherWalls(reached.items[slot]);
      if (this.balls.isLinked[reached.items[slot]]) this.gatherLinks(reached.items[slot]);
    }
  }

  private reach(ball: number): void {
    this.reached.push(ball);
    this.places[ball] = this.reached.count;
    this.membership.fetch(ball);
  }

  /** Whether the scheduler has this very impact down for the present. Rounding cannot undo that. */
  private isBooked(ball: number, event: number, piece: number): boolean {
    const { agenda } = this;
    const at = PLAN * ball;
    if (agenda.plans[at + EVENT] !== event || agenda.queue.timeOf(ball) > this.clock.now)
      return false;
    return event === WALL_IMPACT ? agenda.plans[at + DETAIL] === piece : agenda.isImpact(ball);
  }

  private gatherBalls(ball: number): void {
    const { manifold, partners, places, balls, toi } = this;
    const { grid } = this.agenda;
    grid.collectAround(ball);
    partners.count = 0;
    toi.horizon = SAME_INSTANT;
    toi.depth = 0;
    for (let slot = 0; slot < grid.found.count; slot++) {
      const other = grid.found.items[slot];
      if (places[other] > 0 && places[other] < places[ball]) continue;
      const isBooked = this.isBooked(ball, other, NONE) || this.isBooked(other, ball, NONE);
      if (isBooked || (toi.ofPair(ball, other) === HIT && this.isMeeting(ball, other))) {
        partners.push(other);
      }
    }
    partners.sortUnique();
    for (let slot = 0; slot < partners.count; slot++) {
      const other = partners.items[slot];
      if (places[other] === 0) this.reach(other);
      const [first, second] = ball < other ? [ball, other] : [other, ball];
      manifold.measurePair(first, second);
      this.meetings.add(balls, manifold, first, second, NONE);
    }
  }

  /** Rods and taut strings pass a blow on at once. Springs do not. */
  private gatherLinks(ball: number): void {
    const { span, places } = this;
    for (const link of this.links.of(ball)) {
      const other = link.opposite(ball);
      if (link.isSpring || (other !== NONE && places[other] > 0 && places[other] < places[ball]))
        continue;
      if (other !== NONE) this.membership.fetch(other);
      span.measure(this.balls, link);
      const slack = link.length - span.distance - SAME_INSTANT * Math.abs(span.parting);
      if (link.isString && link.force === 0 && slack > TOUCHING * link.length) continue;
      if (other !== NONE && places[other] === 0) this.reach(other);
      this.meetings.addLink(link, span);
    }
  }

  /** For two balls that are about to meet, as the time of impact has just found. */
  private isMeeting(ball: number, other: number): boolean {
    const { manifold, balls } = this;
    manifold.measurePairAhead(ball, other, this.clock.now);
    if (!this.isTouching() || this.links.shareRod(ball, other)) return false;
    const island = this.islands.of(ball);
    if (island === null || island !== this.islands.of(other)) return true;
    manifold.approach = this.toi.approach;
    return (
      balls.mode[ball] === IN_SOLVER &&
      this.persistence.isImpact(manifold, island.state, ball, other)
    );
  }

  /** The present is itself rounded, which a fast approach makes into a gap. */
  private isTouching(): boolean {
    const { gap, tolerance, approach } = this.manifold;
    return gap <= tolerance + 16 * Number.EPSILON * Math.abs(approach);
  }

  private gatherWalls(ball: number): void {
    const { manifold, selector, balls, meetings } = this;
    const { body } = balls;
    const at = BODY * ball;
    const speed = Math.abs(body[at + VX]) + Math.abs(body[at + VY]);
    selector.x = body[at + X];
    selector.y = body[at + Y];
    selector.reach = 1.001 * body[at + CORE] + speed * SAME_INSTANT;
    selector.duration = SAME_INSTANT;
    selector.select(ball);
    selector.sortFound();
    const first = meetings.count;
    for (let slot = 0; slot < selector.found.count; slot++) {
      const piece = selector.found.items[slot];
      if (!this.isBooked(ball, WALL_IMPACT, piece) && !this.isMeetingWall(ball, piece)) continue;
      manifold.measureWall(ball, piece);
      if (!this.mergeWithTwin(first)) meetings.add(balls, manifold, ball, NONE, piece);
    }
  }

  private isMeetingWall(ball: number, piece: number): boolean {
    const { manifold, balls, toi } = this;
    if (balls.mode[ball] === SLIDING && balls.home[ball] === piece) return false;
    manifold.measureWall(ball, piece);
    if (!manifold.facing || manifold.approach <= 0 || !this.isTouching()) return false;
    toi.horizon = SAME_INSTANT;
    toi.depth = balls.mode[ball] === IN_SOLVER ? 0 : balls.traits[TRAITS * ball + SINK];
    if (toi.ofWall(ball, piece) !== HIT) return false;
    const island = this.islands.of(ball);
    return island === null || this.persistence.isImpact(manifold, island.state, ball, NONE);
  }

  /** Where two pieces share a point, a ball that hits it has one impact, with the lossier of them. */
  private mergeWithTwin(first: number): boolean {
    const { manifold } = this;
    const { data, count } = this.meetings;
    for (let at = MEETING * first; at < MEETING * count; at += MEETING) {
      if (data[at + NX] * manifold.nx + data[at + NY] * manifold.ny < SAME_NORMAL) continue;
      const difference = Math.abs(data[at + APPROACH] - manifold.approach);
      if (difference > 1e-6 * Math.abs(manifold.approach) + 1e-6 * Math.abs(manifold.across))
        continue;
      data[at + REBOUND] = Math.min(data[at + REBOUND], manifold.restitution * data[at + APPROACH]);
      data[at + GRIP] = Math.max(data[at + GRIP], manifold.friction);
      return true;
    }
    return false;
  }
}
