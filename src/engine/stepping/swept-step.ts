import type { Budget } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import type { Events } from '../base/events.ts';
import { type Balls, BODY, NONE, VX, VY } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Links } from '../bodies/links.ts';
import type { Walls } from '../bodies/walls.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Islands } from '../contacts/islands.ts';
import type { Impacts } from '../impacts/impacts.ts';
import type { Touches } from '../impacts/touches.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import {
  type Agenda,
  DETAIL,
  DRAINED,
  EVENT,
  EXPIRES,
  IS_TIED,
  LEAVES_THE_WORLD,
  LINGERS,
  PLAN,
  SINKS_INTO_WALL,
  SNAPS,
  WALL_IMPACT,
} from '../schedule/agenda.ts';
import type { Paths } from '../schedule/paths.ts';
import type { Scheduler } from '../schedule/scheduler.ts';
import type { Solver } from '../solver/solver.ts';
import { SAME_INSTANT, SLIDING_DEPTH } from '../tolerances.ts';
import type { Stepper } from './stepper.ts';

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'links' | 'meter' | 'clock' | 'budget'> {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly paths: Paths;
  readonly scheduler: Scheduler;
  readonly solver: Solver;
  readonly impacts: Impacts;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
  readonly events: Events;
  readonly touches: Touches;
}

/** The exact step: the balls' events and the islands' substeps, played in time order. */
export class SweptStep implements Stepper {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly paths: Paths;
  private readonly scheduler: Scheduler;
  private readonly solver: Solver;
  private readonly impacts: Impacts;
  private readonly depenetration: Depenetration;
  private readonly roster: Roster;
  private readonly interruptions: Events;
  private readonly touches: Touches;
  private readonly manifold: Manifold;
  private readonly links: Links;
  private readonly meter: EnergyMeter;

  constructor(parts: Parts) {
    this.meter = parts.meter;
    this.links = parts.links;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.paths = parts.paths;
    this.scheduler = parts.scheduler;
    this.solver = parts.solver;
    this.impacts = parts.impacts;
    this.depenetration = parts.depenetration;
    this.roster = parts.roster;
    this.interruptions = parts.events;
    this.touches = parts.touches;
    this.manifold = new Manifold(parts.balls, parts.walls);
  }

  playUntil(until: number): boolean {
    const { clock, budget, depenetration, interruptions } = this;
    const { loose } = this.links;
    this.scheduler.kernelFlight.admit();
    const events = this.agenda.queue;
    const substeps = this.islands.queue;
    while (budget.left > 0 && !interruptions.isDue) {
      if (loose.size > 0) this.solver.membership.gatherLoose();
      if (depenetration.hasWork && !depenetration.resume()) return false;
      const substepTime = substeps.nodes[1];
      this.impacts.playPlain(Math.min(until, substepTime));
      const eventTime = events.nodes[1];
      // An island's last substep is ended by `finishStep`.
      if (substepTime < eventTime && substepTime <= until && substepTime < clock.stepEnd) {
        clock.now = substepTime;
        this.playSubsteps();
      } else if (eventTime <= until) {
        clock.now = eventTime;
        this.playEvents();
      } else {
        clock.now = until;
        return true;
      }
    }
    return false;
  }

  finishStep(): void {
    const scanned = this.touches.isOn ? this.islands.awake : [];
    if (!this.islands.areAllAsleep) {
      for (const ball of this.solver.finishStep()) this.roster.remove(ball, 'crushed');
    }
    for (const island of scanned) this.touches.scan(island);
    this.depenetration.finishStep();
  }

  enclose(): void {}

  /** Islands' substeps that end together are begun together, as none of them moves the clock. */
  private playSubsteps(): void {
    const { queue, all } = this.islands;
    queue.collectDue(0);
    const { items, count } = queue.due;
    for (let slot = 0; slot < count; slot++) {
      const crushed = this.solver.substep(all[items[slot]]);
      if (this.touches.isOn) this.touches.scan(all[items[slot]]);
      if (crushed !== NONE) this.roster.remove(crushed, 'crushed');
    }
  }

  private playEvents(): void {
    const { agenda } = this;
    const { queue, plans } = agenda;
    queue.collectDue(SAME_INSTANT);
    const { items, count } = queue.due;
    if (count > 1) {
      this.playCoinciding();
      return;
    }
    const ball = items[0];
    if (!agenda.isImpact(ball)) this.playOtherEvent(ball);
    else if (plans[PLAN * ball + IS_TIED] === 0) this.impacts.playAlone(ball);
    else this.impacts.playTogether(queue.due);
  }

  /** Balls that need planning come first, since their impacts may be among those of this instant. */
  private playCoinciding(): void {
    const { agenda, budget } = this;
    const { queue, plans } = agenda;
    const { items, count } = queue.due;
    const { now } = this.clock;
    let impact = NONE;
    let hasPlayed = false;
    budget.left -= count >> 2;
    for (let slot = 0; slot < count && (budget.left > -count || !hasPlayed); slot++) {
      const ball = items[slot];
      if (queue.timeOf(ball) !== now) continue;
      if (plans[PLAN * ball + EVENT] < WALL_IMPACT) {
        this.playOtherEvent(ball);
        hasPlayed = true;
      } else if (agenda.isImpact(ball)) impact = ball;
    }
    if (hasPlayed) return;
    if (impact === NONE) {
      for (let slot = 0; slot < count; slot++) {
        if (queue.timeOf(items[slot]) === now) this.playOtherEvent(items[slot]);
      }
      return;
    }
    const [first, second] = items;
    const isOnePair =
      count === 2 &&
      plans[PLAN * first + EVENT] === second &&
      plans[PLAN * second + EVENT] === first &&
      (plans[PLAN * first + IS_TIED] | plans[PLAN * second + IS_TIED]) === 0;
    if (isOnePair) this.impacts.playAlone(impact);
    else this.impacts.playTogether(queue.due);
  }

  /** Anything but an impact. That includes an impact with a ball which has since changed its path. */
  private playOtherEvent(ball: number): void {
    const { plans } = this.agenda;
    const event = plans[PLAN * ball + EVENT];
    this.paths.advance(ball);
    if (event >= EXPIRES) this.scheduler.extend(ball, event === EXPIRES);
    else if (event === DRAINED) this.roster.remove(ball, 'drained');
    else if (event === LEAVES_THE_WORLD) this.roster.remove(ball, 'escaped');
    else if (event === SNAPS) this.impacts.playLinked(ball);
    else if (event === LINGERS) this.linger(ball, plans[PLAN * ball + DETAIL]);
    else this.stopSinking(ball, event === SINKS_INTO_WALL ? plans[PLAN * ball + DETAIL] : NONE);
  }

  /** A ball that keeps touching a moving wall or a socket, without a hit, is the solver's to carry. */
  private linger(ball: number, piece: number): void {
    const { manifold } = this;
    manifold.measureWall(ball, piece);
    const isUnruly = this.walls.owner[piece].kinematic !== null || manifold.isInSocket;
    if (isUnruly && manifold.facing && manifold.gap <= SLIDING_DEPTH * manifold.size) {
      this.solver.membership.fetch(ball);
      this.solver.membership.hold(ball);
    }
    this.scheduler.plan(ball);
  }

  /** The solver takes over at once, with a shorter substep. A wall stops the ball outright. */
  private stopSinking(ball: number, piece: number): void {
    const { manifold, balls, meter } = this;
    this.solver.cut(this.islands.all[balls.home[ball]]);
    this.agenda.postpone(ball);
    if (piece === NONE) return;
    manifold.measureWall(ball, piece);
    const approach = Math.max(0, manifold.approach);
    const motion = meter.motionOf(ball);
    balls.body[BODY * ball + VX] += approach * manifold.nx;
    balls.body[BODY * ball + VY] += approach * manifold.ny;
    const impulse = approach * balls.massOf(ball);
    this.walls.owner[piece].impulse += impulse;
    meter.heat += motion - meter.motionOf(ball);
    meter.bookWall(impulse * (manifold.otherVx * manifold.nx + manifold.otherVy * manifold.ny));
  }
}
