import { timeToClose } from '../../geometry/roots.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Budget } from '../base/budget.ts';
import type { Environment } from '../base/environment.ts';
import {
  AX,
  AY,
  type Balls,
  BODY,
  CORE,
  FLYING,
  GONE,
  IN_SOLVER,
  SLIDING,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Drains } from '../collision/drains.ts';
import type { Sensors } from '../collision/sensors.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import { type Agenda, ANCHOR, LEAVES_THE_WORLD, PLAN, QUIET, VERSION, ZOOM } from './agenda.ts';
import { DragFlight } from './drag-flight.ts';
import { KernelFlight, type Planner } from './kernel-flight.ts';
import { EXPIRED, Lookout, SUSPECTED } from './lookout.ts';
import { horizonAmongMovingWalls } from './moving-wall-horizon.ts';
import { NextEvent } from './next-event.ts';
import type { Paths } from './paths.ts';

/** In seconds: 30,000 years. */
const LONGEST_HORIZON = 1e12;
const FURTHEST = LIMITS.coordinate;

/** In radii, before zooming. */
const LONGEST_STRIDE = 11;
const LEAST_ZOOM = -5;
const MOST_ZOOM = 34;
/** 2 to the power of each zoom. */
const ZOOM_FACTORS = new Float64Array(MOST_ZOOM - LEAST_ZOOM + 1).fill(1 / (1 << -LEAST_ZOOM));
for (let at = 1; at < ZOOM_FACTORS.length; at++) ZOOM_FACTORS[at] = 2 * ZOOM_FACTORS[at - 1];
/** With more neighbours than this, a box that is at most the usual size, or a larger one, is halved. */
const CROWD = 14;
const SPARSE_CROWD = 3;
/** A box of the usual size or more is doubled after it has run out this often with nothing near. */
const QUIET_RUNS = 8;
const PIECES_PER_NEIGHBOUR = 8;

export interface SchedulerParts extends Bodies {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly drains: Drains;
  readonly sensors: Sensors;
  readonly paths: Paths;
}

/**
 * Finds a ball's next event. Its path is enclosed in a swept box up to a horizon, and is timed
 * against the balls whose boxes overlap that one, and the walls that the selector hands over. The
 * ball is not visited again until the earliest of those times, in whichever step that falls.
 */
export class Scheduler implements Planner {
  readonly kernelFlight: KernelFlight;
  readonly lookout: Lookout;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly budget: Budget;
  private readonly environment: Environment;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly selector: WallSelector;
  private readonly drains: Drains;
  private readonly sensors: Sensors;
  private readonly paths: Paths;
  private readonly next: NextEvent;
  private readonly dragFlight: DragFlight;
  private readonly meter: EnergyMeter;

  constructor(parts: SchedulerParts) {
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.budget = parts.budget;
    this.environment = parts.environment;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.selector = parts.selector;
    this.drains = parts.drains;
    this.sensors = parts.sensors;
    this.paths = parts.paths;
    this.next = new NextEvent(parts, parts.agenda, parts.islands, parts.drains);
    this.meter = parts.meter;
    this.dragFlight = new DragFlight(parts.balls, parts.environment);
    this.kernelFlight = new KernelFlight(parts, this.next, this);
    this.lookout = new Lookout(parts, this.next, this.kernelFlight);
  }

  /** For a ball at the present whose path has changed. */
  plan(ball: number): void {
    this.agenda.plans[PLAN * ball + VERSION]++;
    this.extend(ball, false);
  }

  /**
   * For a ball at the present that keeps its path, so that the impacts which others expect with it
   * stand. `hasExpired` if its last box ran out.
   */
  extend(ball: number, hasExpired: boolean): void {
    const mode = this.balls.mode[ball];
    if (mode === GONE || (mode === FLYING && this.kernelFlight.plan(ball, hasExpired))) return;
    if (mode === IN_SOLVER) this.lookout.plan(ball, hasExpired ? EXPIRED : SUSPECTED);
    else this.planFromStart(ball, hasExpired);
  }

  /** `kernel/plan.as` does the same for most flying balls, and must be changed with it. */
  planFromStart(ball: number, hasExpired: boolean): void {
    const { next } = this;
    const { plans, grid } = this.agenda;
    const mode = this.balls.mode[ball];
    if (mode === SLIDING) plans[PLAN * ball + VERSION]++;
    plans[PLAN * ball + ANCHOR]++;
    next.begin();
    next.time = LONGEST_HORIZON;
    if (mode === SLIDING) next.time = Math.min(LONGEST_HORIZON, this.paths.planSlide(ball));
    if (this.environment.hasDrag && mode === FLYING) this.encloseSlowed(ball);
    else this.enclose(ball);
    grid.found.count = 0;
    if (this.environment.ballCollisions) this.kernelFlight.collectAround(ball);
    this.finishPlan(ball, hasExpired, grid.found.count);
  }

  finishPlan(ball: number, hasExpired: boolean, neighbours: number): void {
    const { next } = this;
    this.searchBalls(ball);
    const pieces = this.searchWalls(ball);
    if (this.drains.list.length > 0) next.offerDrains(ball);
    if (this.walls.sensors.length > 0) next.offerSensors(ball, this.sensors);
    next.commit(ball);
    this.budget.left -= 10 + neighbours + 3 * pieces;
    this.adaptZoom(ball, neighbours + ((pieces / PIECES_PER_NEIGHBOUR) | 0), hasExpired);
  }

  /** Each stretch is a new path. It is fitted again if the box ends it early, as its middle has moved. */
  private encloseSlowed(ball: number): void {
    const { next, dragFlight, meter } = this;
    this.agenda.plans[PLAN * ball + VERSION]++;
    const motion = meter.motionOf(ball);
    const whole = dragFlight.plan(ball, next.time);
    meter.heat += motion - meter.motionOf(ball);
    next.time = whole;
    this.enclose(ball);
    if (next.time === whole) return;
    dragFlight.plan(ball, next.time);
    this.enclose(ball);
  }

  /** Sets the horizon and the swept box. */
  private enclose(ball: number): void {
    const { next, agenda } = this;
    const { grid } = agenda;
    const { body } = this.balls;
    const at = BODY * ball;
    const x = body[at + X];
    const y = body[at + Y];
    const vx = body[at + VX];
    const vy = body[at + VY];
    const ax = body[at + AX];
    const ay = body[at + AY];
    const radius = 1.001 * body[at + CORE];
    // The ball may go this far along either axis, which for most balls just fills a cell.
    const usual = Math.max(
      0.5 * radius,
      Math.min(LONGEST_STRIDE * radius, 0.999 * grid.cellSize - 2 * radius),
    );
    const stride = usual * ZOOM_FACTORS[agenda.plans[PLAN * ball + ZOOM] - LEAST_ZOOM];
    const speed = Math.max(Math.abs(vx), Math.abs(vy));
    const pull = Math.max(Math.abs(ax), Math.abs(ay));
    const finalSpeed = pull === 0 ? speed : Math.sqrt(speed * speed + 2 * pull * stride);
    let time = Math.min(next.time, (2 * stride) / (speed + finalSpeed));
    if (this.walls.moving.length > 0) {
      const { selector } = this;
      selector.x = x;
      selector.y = y;
      selector.reach = radius + (speed + pull > 0 ? stride : 0);
      time = Math.min(time, horizonAmongMovingWalls(selector, this.walls, radius));
    }
    next.time = time;

    // A parabola lies within the triangle of its ends and the point where their tangents meet.
    const midX = 0.5 * vx * time;
    const midY = 0.5 * vy * time;
    const endX = (vx + 0.5 * ax * time) * time;
    const endY = (vy + 0.5 * ay * time) * time;
    const minX = x + (below(midX + below(endX - midX)) - radius);
    const minY = y + (below(midY + below(endY - midY)) - radius);
    const maxX = x + (above(midX + above(endX - midX)) + radius);
    const maxY = y + (above(midY + above(endY - midY)) + radius);
    const { boxes } = grid;
    boxes[4 * ball] = minX;
    boxes[4 * ball + 1] = minY;
    boxes[4 * ball + 2] = maxX;
    boxes[4 * ball + 3] = maxY;
    grid.move(ball);
    if (minX < -FURTHEST || minY < -FURTHEST || maxX > FURTHEST || maxY > FURTHEST) {
      this.offerLeaving(ball);
    }
  }

  private offerLeaving(ball: number): void {
    const { body } = this.balls;
    const { next } = this;
    for (let at = BODY * ball; at < BODY * ball + 2; at++) {
      for (const side of [-1, 1]) {
        const gap = FURTHEST - side * body[at + X];
        next.toi.time =
          gap < 0 ? 0 : timeToClose(gap, -side * body[at + VX], -side * body[at + AX]);
        next.offer(LEAVES_THE_WORLD, 0);
      }
    }
  }

  private searchBalls(ball: number): void {
    const { next } = this;
    const { items, count } = this.agenda.grid.found;
    for (let slot = 0; slot < count; slot++) next.offerBall(ball, items[slot]);
    if (!this.islands.areAllAsleep) {
      for (let slot = 0; slot < count; slot++) this.lookout.watch(items[slot], ball);
    }
  }

  /** Up to the event that has been found, since the ball is planned again then in any case. */
  private searchWalls(ball: number): number {
    const { selector, next } = this;
    const { body } = this.balls;
    const at = BODY * ball;
    const vx = body[at + VX];
    const vy = body[at + VY];
    const { time } = next;
    const pull = Math.abs(body[at + AX]) + Math.abs(body[at + AY]);
    const speed = Math.sqrt(vx * vx + vy * vy);
    selector.x = body[at + X] + 0.5 * vx * time;
    selector.y = body[at + Y] + 0.5 * vy * time;
    selector.reach = 1.001 * body[at + CORE] + 0.5 * time * (speed + pull * time);
    selector.duration = time;
    selector.trimX = 0.5 * time * (speed - Math.abs(vx));
    selector.trimY = 0.5 * time * (speed - Math.abs(vy));
    selector.select(ball);
    const { count } = selector.found;
    if (count > 0) next.offerWalls(ball, selector.found);
    return count;
  }

  /** Horizons grow in the open and shrink in a crowd, so that a search meets only a few things. */
  private adaptZoom(ball: number, crowd: number, hasExpired: boolean): void {
    const { plans } = this.agenda;
    const at = PLAN * ball;
    const zoom = plans[at + ZOOM];
    const quiet = crowd === 0 ? plans[at + QUIET] + +hasExpired : 0;
    plans[at + QUIET] = quiet;
    if (crowd > (zoom > 0 ? SPARSE_CROWD : CROWD)) {
      plans[at + ZOOM] = Math.max(LEAST_ZOOM, zoom - 1);
    } else if (zoom < 0 ? hasExpired : quiet >= QUIET_RUNS) {
      plans[at + ZOOM] = Math.min(MOST_ZOOM, zoom + 1);
      plans[at + QUIET] = 0;
    }
  }
}

// The smaller and the larger of a number and 0, without a branch that could not be predicted.
function below(value: number): number {
  return 0.5 * (value - Math.abs(value));
}

function above(value: number): number {
  return 0.5 * (value + Math.abs(value));
}
