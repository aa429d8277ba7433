import type { BoxGrid } from '../../geometry/box-grid.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Budget } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import type { EventQueue } from '../base/event-queue.ts';
import { kernel, type Loops, type Tenant } from '../base/kernel.ts';
import { type Balls, NONE } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Drains } from '../collision/drains.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Agenda } from './agenda.ts';
import type { NextEvent } from './next-event.ts';

/** Fewer balls than this are not worth a place in the kernel. */
const FEWEST_BALLS = 32;
/** In the units of the budget. */
const PLAN_COST = 10;

// The numbers of `exchange`. What the kernel is to do:
const UNTIL = 0;
const PLANS_LEFT = 1;
/** The revision at which a safe distance settles all that is not a ball. */
const WALL_REVISION = 2;
// How far it has come:
const NOW = 3;
const IMPACTS = 4;
// A plan that it has left unfinished. With `NONE` for its neighbours, it has not even begun.
const HAS_EXPIRED = 5;
const NEIGHBOURS = 6;
const UNTIMED = 7;
const SOONEST = 8;
const SOONEST_EVENT = 9;
const SOONEST_DETAIL = 10;
const RUNNER_UP = 11;

const shared = { exchange: new Float64Array(RUNNER_UP + 1) };

/** The plain code, which takes a plan over. */
export interface Planner {
  planFromStart(ball: number, hasExpired: boolean): void;
  /** The grid's `found` holds those of its neighbours that are still to be timed. */
  finishPlan(ball: number, hasExpired: boolean, neighbours: number): void;
}

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'clock' | 'budget' | 'environment'> {
  readonly agenda: Agenda;
  readonly selector: WallSelector;
  readonly drains: Drains;
}

/** Has the kernel plan flying balls, and play their plain events. It changes nothing but the speed. */
export class KernelFlight {
  /** The columns that the kernel works on. It knows each by its name. */
  readonly tenants: readonly Tenant[];

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly environment: Environment;
  private readonly agenda: Agenda;
  private readonly drains: Drains;
  private readonly next: NextEvent;
  private readonly planner: Planner;
  /** The kernel's `binding` since it was told where this world's columns lie, or 0 if it lacks some. */
  private binding = 0;
  // No column is replaced without a change in one of these.
  private boundCount = 0;
  private boundHeads: BoxGrid['heads'] | null = null;
  private boundNodes: EventQueue['nodes'] | null = null;

  constructor(parts: Parts, next: NextEvent, planner: Planner) {
    const { balls, agenda, selector } = parts;
    const columns = (owner: object, ...names: string[]): Tenant[] =>
      names.map((name) => [owner, name]);
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.environment = parts.environment;
    this.agenda = parts.agenda;
    this.drains = parts.drains;
    this.next = next;
    this.planner = planner;
    this.tenants = [
      ...columns(balls, 'body', 'traits', 'mode'),
      ...columns(
        agenda.grid,
        'boxes',
        'links',
        'siblings',
        'heads',
        'levels',
        'cellSizes',
        'cellsPerMetre',
      ),
      [agenda.grid.found, 'items'],
      [agenda, 'plans'],
      [agenda.queue, 'nodes'],
      [selector.safeDistances, 'discs'],
      [shared, 'exchange'],
    ];
  }

  /** Moves the columns into the kernel. No caller may be holding one. */
  admit(): void {
    if (this.balls.count < FEWEST_BALLS || this.isBound) return;
    kernel.admit(this.tenants);
    this.bind();
  }

  /** `BoxGrid.collectAround`. */
  collectAround(ball: number): void {
    const { grid } = this.agenda;
    const count = this.loops?.collectAround(ball) ?? NONE;
    if (count === NONE) grid.collectAround(ball);
    else grid.found.count = count;
  }

  /** `Scheduler.extend` for a flying ball. False if the kernel cannot. */
  plan(ball: number, hasExpired: boolean): boolean {
    const loops = this.prepare();
    if (loops === null) return false;
    if (loops.plan(ball, +hasExpired) === 0) this.takeOver(ball);
    else this.budget.left -= PLAN_COST;
    return true;
  }

  /** Plays events up to this time while they are plain. Returns the number of impacts among them. */
  play(until: number): number {
    const loops = this.prepare();
    if (loops === null) return 0;
    const { exchange } = shared;
    const { clock, budget } = this;
    const allowed = budget.left / PLAN_COST;
    exchange[UNTIL] = until;
    exchange[PLANS_LEFT] = allowed;
    exchange[NOW] = clock.now;
    exchange[IMPACTS] = 0;
    for (;;) {
      const unfinished = loops.play();
      clock.now = exchange[NOW];
      if (unfinished === NONE) break;
      this.takeOver(unfinished);
    }
    budget.left -= (PLAN_COST * (allowed - exchange[PLANS_LEFT])) | 0;
    return exchange[IMPACTS] | 0;
  }

  private get isPlainWorld(): boolean {
    const { walls, environment } = this;
    const hasOddWalls = walls.moving.length > 0 || walls.sensors.length > 0;
    return environment.ballCollisions && !environment.hasDrag && !hasOddWalls;
  }

  private get isBound(): boolean {
    const { balls, agenda } = this;
    return (
      this.binding === kernel.binding &&
      this.boundCount === balls.count &&
      this.boundHeads === agenda.grid.heads &&
      this.boundNodes === agenda.queue.nodes
    );
  }

  private get loops(): Loops | null {
    return this.binding !== 0 && (this.isBound || this.bind()) ? kernel.loops : null;
  }

  private prepare(): Loops | null {
    const loops = this.isPlainWorld ? this.loops : null;
    if (loops === null) return null;
    const { walls, drains } = this;
    shared.exchange[WALL_REVISION] = drains.list.length > 0 ? NONE : walls.revision;
    return loops;
  }

  private bind(): boolean {
    const { balls, agenda } = this;
    const { heads, rowStride } = agenda.grid;
    const { nodes, leaves } = agenda.queue;
    const bucketMask = heads.length - 1;
    const furthest = LIMITS.coordinate;
    this.binding = kernel.bind(this.tenants, { bucketMask, rowStride, leaves, furthest });
    this.boundCount = balls.count;
    this.boundHeads = heads;
    this.boundNodes = nodes;
    return this.binding !== 0;
  }

  private takeOver(ball: number): void {
    const { exchange } = shared;
    const { next, planner } = this;
    const hasExpired = exchange[HAS_EXPIRED] === 1;
    if (exchange[NEIGHBOURS] === NONE) {
      planner.planFromStart(ball, hasExpired);
      return;
    }
    next.time = exchange[SOONEST];
    next.event = exchange[SOONEST_EVENT] | 0;
    next.detail = exchange[SOONEST_DETAIL] | 0;
    next.runnerUp = exchange[RUNNER_UP];
    this.agenda.grid.found.count = exchange[UNTIMED] | 0;
    planner.finishPlan(ball, hasExpired, exchange[NEIGHBOURS] | 0);
  }
}
