import { boxRound } from '../../geometry/boxes.ts';
import { DEFAULT_SUBSTEPS, LIMITS } from '../../scene/limits.ts';
import type { Budget } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import type { Events } from '../base/events.ts';
import type { Notices } from '../base/notices.ts';
import { type Balls, BODY, GONE, NONE, RADIUS, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Drains } from '../collision/drains.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Sensors } from '../collision/sensors.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import { bounce } from '../impacts/bounce.ts';
import type { ImpactLog } from '../impacts/impact-log.ts';
import type { HitRules } from '../impacts/impacts.ts';
import { IMPULSE, Meetings } from '../impacts/meetings.ts';
import type { Touches } from '../impacts/touches.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import type { Agenda } from '../schedule/agenda.ts';
import { STEP } from '../tolerances.ts';
import type { Stepper } from './stepper.ts';

/** Bounds the work when a crowd of balls lies at one point. */
const MAX_NEIGHBOURS = 64;

interface Parts extends Bodies {
  readonly notices: Notices;
  readonly agenda: Agenda;
  readonly selector: WallSelector;
  readonly drains: Drains;
  readonly log: ImpactLog;
  readonly rules: HitRules;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
  readonly events: Events;
  readonly touches: Touches;
  readonly sensors: Sensors;
}

/**
 * The usual way, there to be compared with the sweep: move, test for overlap, and undo it.
 * `discrete` tests once a step and `substeps` several times. Whatever a ball clears between two
 * tests it passes through.
 */
export class OverlapStep implements Stepper {
  private readonly parts: Parts;
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly environment: Environment;
  private readonly manifold: Manifold;
  private readonly meetings = new Meetings();
  /** The next ball whose pairs are to be tested, while a test is under way. */
  private cursor = NONE;

  constructor(parts: Parts) {
    this.parts = parts;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.environment = parts.environment;
    this.manifold = new Manifold(parts.balls, parts.walls);
  }

  /** One test of all balls is a single event, which machines must not come into. */
  get isTesting(): boolean {
    return this.cursor !== NONE;
  }

  playUntil(until: number): boolean {
    const { clock, budget } = this;
    while (budget.left > 0 && (this.isTesting || !this.parts.events.isDue)) {
      this.parts.depenetration.dismiss();
      if (this.cursor === NONE) {
        const time = this.nextTest();
        clock.now = Math.min(time, until);
        if (time > until) return true;
        this.enclose();
        this.watchSensors();
        this.cursor = 0;
      }
      if (!this.testPairs()) continue;
      this.testWalls();
      this.watchSensors();
    }
    return false;
  }

  finishStep(): void {
    if (this.parts.links.byId.size > 0 || this.environment.hasDrag)
      this.parts.notices.tellOnce('Links, air and table friction act only with the swept method.');
  }

  enclose(): void {
    const { body, mode, count } = this.balls;
    const { grid } = this.parts.agenda;
    const { now } = this.clock;
    for (let ball = 0; ball < count; ball++) {
      if (mode[ball] === GONE) continue;
      const [x, y] = this.balls.positionAt(ball, now);
      grid.moveToSquare(ball, x, y, body[BODY * ball + RADIUS]);
    }
  }

  private get tests(): number {
    const { method, substeps = DEFAULT_SUBSTEPS } = this.environment.settings;
    return method === 'discrete' ? 1 : substeps;
  }

  /** The first that is later than the present. */
  private nextTest(): number {
    const { tests } = this;
    const { now, stepStart, stepEnd } = this.clock;
    for (
      let test = Math.max(1, Math.floor(((now - stepStart) / STEP) * tests));
      test < tests;
      test++
    ) {
      const time = stepStart + (STEP * test) / tests;
      if (time > now) return time;
    }
    return stepEnd > now ? stepEnd : Infinity;
  }

  /** False if the budget ran out first. */
  private testPairs(): boolean {
    const { balls, budget } = this;
    const { grid } = this.parts.agenda;
    for (let ball = 0; this.cursor === 0 && ball < balls.count; ball++)
      balls.drift(ball, this.clock.now);
    for (; this.environment.ballCollisions && this.cursor < balls.count; this.cursor++) {
      if (budget.left <= 0) return false;
      if (balls.mode[this.cursor] === GONE) continue;
      grid.collectAround(this.cursor);
      grid.found.sortUnique();
      const { items, count } = grid.found;
      budget.left -= 5 + count;
      for (let slot = 0; slot < Math.min(count, MAX_NEIGHBOURS); slot++) {
        this.testPair(this.cursor, items[slot]);
      }
    }
    this.cursor = NONE;
    return true;
  }

  /** Before and after each move, so that the straight way between the two is examined. */
  private watchSensors(): void {
    const { balls } = this;
    if (this.walls.sensors.length === 0) return;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) continue;
      const way = [balls.positionOf(ball), balls.positionAt(ball, this.clock.now)];
      const box = boxRound(way, balls.body[BODY * ball + RADIUS]);
      this.parts.sensors.watch(ball, Float64Array.from(box), STEP);
    }
  }

  private testPair(ball: number, other: number): void {
    const { manifold, balls } = this;
    manifold.measurePair(ball, other);
    if (manifold.gap >= -manifold.tolerance) return;
    const share = balls.massOf(other) / (balls.massOf(ball) + balls.massOf(other));
    this.lift(ball, -share * manifold.gap);
    this.lift(other, (1 - share) * manifold.gap);
    manifold.gap = 0;
    this.bounce(ball, other, NONE);
    if (this.environment.pairRules && manifold.approach > 0)
      this.parts.rules.applyPair(ball, other);
  }

  private testWalls(): void {
    const { balls } = this;
    const { drains, roster } = this.parts;
    this.budget.left -= 1 + 10 * balls.count;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] !== GONE) this.testNearestWall(ball);
      if (balls.mode[ball] === GONE) continue;
      const [x, y] = balls.positionOf(ball);
      drains.horizon = 0;
      const isNearDrain = drains.list.length > 0 && drains.select(Float64Array.of(x, y, x, y));
      if (isNearDrain && drains.timeEntry(balls, ball)) roster.remove(ball, 'drained');
      if (!(Math.max(Math.abs(x), Math.abs(y)) <= LIMITS.coordinate)) {
        roster.remove(ball, 'escaped');
      }
    }
  }

  private testNearestWall(ball: number): void {
    const { manifold, balls } = this;
    const { selector, rules } = this.parts;
    const radius = balls.body[BODY * ball + RADIUS];
    [selector.x, selector.y] = balls.positionOf(ball);
    selector.findNearest(radius, balls.color[ball]);
    const { piece } = selector.nearest;
    if (piece === NONE) return;
    manifold.measureWall(ball, piece);

    // The side that it came from is where it was a test ago, as the wall sees it.
    const clearance = manifold.query.distance;
    const hasCrossed =
      clearance + manifold.approach * (STEP / this.tests) < 0 && this.isAlongFace();
    const width = radius + manifold.query.halfThickness;
    this.lift(ball, hasCrossed ? -clearance - width : width - clearance);
    manifold.measureWall(ball, piece);
    const wall = this.walls.owner[piece];
    this.bounce(ball, NONE, piece);
    wall.impulse += this.meetings.data[IMPULSE];
    if (wall.wall.rules) rules.apply(ball, wall, piece, manifold.approach > 0);
  }

  /** Round a wall's end there are no sides. */
  private isAlongFace(): boolean {
    const { curvature, query } = this.manifold;
    return Math.abs(curvature * query.distance - 1) > 1e-9;
  }

  private lift(ball: number, length: number): void {
    this.balls.body[BODY * ball + X] += length * this.manifold.nx;
    this.balls.body[BODY * ball + Y] += length * this.manifold.ny;
  }

  private bounce(ball: number, other: number, piece: number): void {
    const { meetings, manifold, balls } = this;
    meetings.count = 0;
    meetings.add(balls, manifold, ball, other, piece);
    const { meter } = this.parts;
    const motion = meter.motionOfPair(ball, other);
    bounce(balls, meetings, 0);
    meter.heat += motion - meter.motionOfPair(ball, other);
    if (other === NONE) meter.bookWall(meetings.workOfWall(0));
    if (manifold.approach > 0) this.parts.log.record(meetings, 0, 1);
    const { touches } = this.parts;
    if (touches.isOn) touches.meet(ball, other, piece, false);
  }
}
