import { BoxGrid } from '../../geometry/box-grid.ts';
import { type SavedTable, savedValues, Table } from '../../geometry/table.ts';
import { clamp } from '../../geometry/vec.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import { EventQueue } from '../base/event-queue.ts';
import { type Balls, BODY, GONE, RADIUS } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';

// What a ball's event is, when it is not an impact with the ball of that number.
export const WALL_IMPACT = -1;
/** Its swept box runs out, or its path has changed. It must be planned again. */
export const EXPIRES = -2;
/** The sweep against a wall could get no further than this. */
export const LINGERS = -3;
export const DRAINED = -4;
export const LEAVES_THE_WORLD = -5;
/** A solver body has sunk as far as one substep may take it: into a ball, or into a wall. */
export const SINKS = -6;
export const SINKS_INTO_WALL = -7;
/** One of its strings snaps taut, and rebounds. */
export const SNAPS = -8;

// A ball's numbers in `plans`.
export const PLAN = 8;
/** Rises whenever its path changes, which voids the impacts that others expect with it. */
export const VERSION = 0;
export const EVENT = 1;
/** The version of the other ball, or the piece of wall. */
export const DETAIL = 2;
/** Another impact of this ball comes at the same instant. */
export const IS_TIED = 3;
/** Rises whenever its swept box changes, which voids the watches on it. */
export const ANCHOR = 4;
/** Its horizon has been doubled this often, and has run out this often in a row with nothing near. */
export const ZOOM = 5;
export const QUIET = 6;
/** Its swept box, and a solver body's rows, may no longer hold. */
export const IS_VOID = 7;

/**
 * A usual swept box, and so a cell, is as wide as the room that this many balls have: a smaller one
 * runs out more often, and a larger one meets more neighbours. It is no round number, to avoid ties.
 */
const BALLS_PER_CELL = 1.37;
/** In radii. The narrowest still holds a ball of a pile with its margin. */
const NARROWEST_CELL = 3.43;
const WIDEST_CELL = 12.3;
const SAMPLED_BALLS = 63;
/** Neighbours are counted within this many radii. */
const SAMPLED_REACH = 6;

export interface SavedAgenda {
  readonly plans: SavedTable;
  readonly times: Float64Array;
  readonly boxes: Float64Array;
  readonly cellSize: number;
}

/** Each ball's one next event, and the swept box that it keeps within until then. */
export class Agenda extends Table {
  plans = new Int32Array(PLAN);
  readonly queue = new EventQueue();
  readonly grid = new BoxGrid(0.1 * WIDEST_CELL);
  private readonly balls: Balls;
  private readonly clock: Clock;

  constructor({ balls, clock }: Pick<Bodies, 'balls' | 'clock'>) {
    super();
    this.balls = balls;
    this.clock = clock;
  }

  /** Makes room for the balls that have been appended. */
  catchUp(): void {
    const { count } = this.balls;
    this.addRows(count - this.count);
    this.queue.reserve(count);
    this.grid.reserve(count);
  }

  /** Has a ball planned afresh before anything else happens. */
  invalidate(ball: number): void {
    this.plans[PLAN * ball + VERSION]++;
    this.plans[PLAN * ball + EVENT] = EXPIRES;
    this.plans[PLAN * ball + IS_VOID] = 1;
    this.queue.set(ball, this.clock.now);
  }

  /** Drops a solver body's event, as its substep is about to end. */
  postpone(ball: number): void {
    this.queue.set(ball, NEVER);
  }

  /** After the balls have been closed up. All are planned afresh. */
  renumber(numbers: Int32Array): void {
    const { grid } = this;
    this.compact(numbers);
    this.queue.load([]);
    grid.clear();
    numbers.forEach((number, ball) => {
      if (number < 0) return;
      grid.boxes.copyWithin(4 * number, 4 * ball, 4 * ball + 4);
      grid.move(number);
      this.invalidate(number);
    });
  }

  forget(ball: number): void {
    this.plans[PLAN * ball + VERSION]++;
    this.plans[PLAN * ball + ANCHOR]++;
    this.queue.set(ball, NEVER);
    this.grid.remove(ball);
  }

  /** Whether the ball's event is an impact that is still going to happen. */
  isImpact(ball: number): boolean {
    const { plans } = this;
    const event = plans[PLAN * ball + EVENT];
    if (event < 0) return event === WALL_IMPACT;
    return plans[PLAN * ball + DETAIL] === plans[PLAN * event + VERSION];
  }

  /** Fits the cells to a sample of the balls, if they are far from what those need. */
  fitCells(): void {
    const { body, mode, count } = this.balls;
    const sample: number[] = [];
    const spacing = Math.max(1, count / SAMPLED_BALLS);
    for (let place = 0; place < count; place += spacing) {
      if (mode[Math.floor(place)] !== GONE) sample.push(Math.floor(place));
    }
    if (sample.length === 0) return;
    const radii = sample.map((ball) => body[BODY * ball + RADIUS]).sort((a, b) => a - b);
    const radius = radii[radii.length >> 1];
    const reach = SAMPLED_REACH * radius;
    const neighbours = sample.reduce((sum, ball) => sum + this.countNear(ball, reach), 0);
    const room = (4 * reach * reach * sample.length) / neighbours;
    const wanted = clamp(
      Math.sqrt(BALLS_PER_CELL * room),
      NARROWEST_CELL * radius,
      WIDEST_CELL * radius,
    );
    const ratio = wanted / this.grid.cellSize;
    if (ratio > 1.25 || ratio < 0.8) this.grid.setCellSize(wanted);
  }

  /** The other balls whose centres lie in the square that reaches this far from the ball's. */
  private countNear(ball: number, reach: number): number {
    const { balls, grid, clock } = this;
    const [x, y] = balls.positionAt(ball, clock.now);
    grid.collectInSquare(x, y, reach, ball);
    let count = 0;
    for (let slot = 0; slot < grid.found.count; slot++) {
      const [otherX, otherY] = balls.positionAt(grid.found.items[slot], clock.now);
      count += +(Math.abs(otherX - x) < reach && Math.abs(otherY - y) < reach);
    }
    return count;
  }

  saveAll(): SavedAgenda {
    return {
      plans: this.save(),
      times: this.queue.save(this.count),
      boxes: this.grid.boxes.slice(0, 4 * this.count),
      cellSize: this.grid.cellSize,
    };
  }

  loadAll(saved: SavedAgenda): void {
    const { grid, balls } = this;
    this.load(saved.plans);
    this.queue.load(savedValues(saved.times));
    grid.setCellSize(saved.cellSize);
    grid.reserve(this.count);
    grid.boxes.set(savedValues(saved.boxes));
    for (let ball = 0; ball < this.count; ball++) if (balls.mode[ball] !== GONE) grid.move(ball);
  }
}
