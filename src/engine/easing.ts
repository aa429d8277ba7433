import { unitHash } from '../geometry/random.ts';
import { IndexList, Table } from '../geometry/table.ts';
import { cos, sin } from '../geometry/trig.ts';
import { norm, TAU } from '../geometry/vec.ts';
import { ASLEEP, FLYING, GLIDING } from './balls.ts';
import { Slide } from './slide.ts';
import type { State } from './state.ts';
import { BALL_OVERLAP, BURIED_UNDER, EASE_RATE, STEP, WALL_OVERLAP } from './tolerances.ts';
import { Touch } from './touch.ts';

const env = (n: string, d: number): number => Number((globalThis as any).process?.env[n] ?? d);
const PASSES = env('EPASSES', 6);
/** How much of its last displacement a ball starts from, which lets a deep heap open up fast. */
const MOMENTUM = env('MOM', 0.9);
/** Neighbours this near, in radii, are kept from being pushed into. */
const MARGIN = 0.1;
/** A look at this many neighbours shows whether a ball is buried. */
const GLANCE = 48;
const WALL = -1;

/** "Along this normal, `ball` must move away from `other` by at least `need`." */
class Demands extends Table {
  ball = new Int32Array(0);
  other = new Int32Array(0);
  nx = new Float64Array(0);
  ny = new Float64Array(0);
  need = new Float64Array(0);
  /** The ball's part of the move. The other makes the rest. */
  share = new Float64Array(0);
}

class Moves extends Table {
  x = new Float64Array(0);
  y = new Float64Array(0);
  /** 1 for a ball that may be moved, and 2 once its own demands have been gathered. */
  involved = new Uint8Array(0);
}

/**
 * Eases overlapping balls apart and out of walls, a little at the start of each step. It moves
 * them without giving them speed, so nothing is ever shot out of an overlap.
 */
export class Easing {
  private readonly state: State;
  private readonly touch: Touch;
  private readonly slide: Slide;
  private readonly demands = new Demands();
  private readonly moves = new Moves();
  private readonly tangled = new IndexList();
  private readonly involved = new IndexList();
  private gathered = 0;

  constructor(state: State) {
    this.state = state;
    this.touch = new Touch(state);
    this.slide = new Slide(state);
  }

  begin(): void {
    const { balls } = this.state;
    const { tangled, involved, moves } = this;
    tangled.count = 0;
    involved.count = 0;
    this.gathered = 0;
    this.demands.count = 0;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.tangled[ball]) tangled.push(ball);
    }
    if (tangled.count === 0) return;
    moves.reserve(balls.count);
    moves.involved.fill(0);
    if (this.state.settings.ballCollisions) this.fillGrid();
  }

  /** Carries on from `begin`. False if the budget ran out first. */
  resume(): boolean {
    const { tangled, state } = this;
    if (tangled.count === 0) return true;
    for (; this.gathered < tangled.count; this.gathered++) {
      if (state.budget <= 0) return false;
      this.gather(tangled.items[this.gathered]);
    }
    this.startMoves();
    for (let pass = 0; pass < PASSES; pass++) this.relax();
    this.applyMoves();
    return true;
  }

  private fillGrid(): void {
    const { balls, grid } = this.state;
    grid.cellSize = 4 * balls.radius[this.tangled.items[this.tangled.count >> 1]];
    grid.reset(balls.count);
    for (let ball = 0; ball < balls.count; ball++) {
      grid.setSquare(ball, balls.x[ball], balls.y[ball], (1 + MARGIN / 2) * balls.radius[ball]);
      grid.insert(ball);
    }
  }

  private gather(ball: number): void {
    const { balls } = this.state;
    balls.tangled[ball] = 0;
    balls.buried[ball] = 0;
    this.involve(ball);
    this.moves.involved[ball] = 2;
    if (this.state.settings.ballCollisions) this.gatherNeighbours(ball);
    this.gatherWalls(ball);
  }

  private gatherNeighbours(ball: number): void {
    const { state, touch, moves } = this;
    const { balls, grid } = state;
    grid.collect(ball, GLANCE);
    if (grid.found.count >= BURIED_UNDER && this.isBuried(ball)) balls.buried[ball] = 1;
    else if (grid.found.count === GLANCE) grid.collect(ball, 0x3fffffff);
    const { items, count } = grid.found;
    state.budget -= 4 + count;
    for (let slot = 0; slot < count; slot++) {
      const other = items[slot];
      if (moves.involved[other] === 2 && !balls.buried[other] && !balls.buried[ball]) continue;
      touch.measurePair(ball, other);
      if (touch.gap > MARGIN * touch.radius) continue;
      if (touch.curvature === 0) {
        // Balls at one point have no normal. Any will do, as long as each pair has its own.
        const angle = TAU * unitHash(Math.imul(ball, 0x9e3779b1) ^ other);
        touch.nx = cos(angle);
        touch.ny = sin(angle);
      }
      const isTooDeep = touch.gap < -BALL_OVERLAP * touch.radius;
      if (isTooDeep) balls.tangled[ball] = 1;
      const isFixed = balls.mode[other] === ASLEEP;
      if (!isFixed) this.involve(other);
      const isFree = balls.mode[ball] <= GLIDING && balls.mode[other] <= GLIDING;
      if (!isFree) touch.gap += (2 / 3) * BALL_OVERLAP * touch.radius;
      const row = this.demand(ball, isFixed ? WALL : other, isFree);
      const size = balls.radius[ball] * balls.radius[ball];
      const otherSize = balls.radius[other] * balls.radius[other];
      if (!isFixed) this.demands.share[row] = otherSize / (size + otherSize);
    }
  }

  private isBuried(ball: number): boolean {
    const { touch } = this;
    const { radius } = this.state.balls;
    const { items, count } = this.state.grid.found;
    let overlaps = 0;
    for (let slot = 0; slot < count; slot++) {
      if (2 * radius[items[slot]] < radius[ball]) continue;
      touch.measurePair(ball, items[slot]);
      if (touch.gap < -0.1 * touch.radius) overlaps++;
    }
    return overlaps >= BURIED_UNDER;
  }

  private gatherWalls(ball: number): void {
    const { touch, state } = this;
    const { balls, selector } = state;
    selector.x = balls.x[ball];
    selector.y = balls.y[ball];
    selector.reach = (1 + MARGIN) * balls.radius[ball];
    selector.duration = 0;
    selector.select(ball);
    selector.sortFound();
    const { items, count } = selector.found;
    state.budget -= 1 + 4 * count;
    let deepest = Infinity;
    for (let slot = 0, taken = 0; slot < count; slot++) {
      touch.measureWall(ball, items[slot]);
      if (!touch.facing || touch.gap > MARGIN * touch.radius) continue;
      // Of a great many pieces, only ever deeper ones are heeded, which bounds the memory.
      if (taken++ >= GLANCE && touch.gap >= deepest) continue;
      deepest = Math.min(deepest, touch.gap);
      if (touch.gap < -WALL_OVERLAP * touch.radius) balls.tangled[ball] = 1;
      this.demand(ball, WALL, balls.mode[ball] === FLYING);
    }
  }

  /** Adds the demand that `touch` makes. Free bodies that part by themselves need less help. */
  private demand(ball: number, other: number, isFree: boolean): number {
    const { demands, touch } = this;
    const row = demands.count++;
    if (row === demands.capacity) demands.reserve(row + 1);
    const depth = -touch.gap;
    let need = Math.min(depth, 0);
    if (depth > touch.tolerance) {
      const parting = touch.approach < 0 ? -touch.approach : touch.restitution * touch.approach;
      const wanted = Math.min(depth, Math.max(EASE_RATE * touch.radius, depth / 16));
      need = isFree ? Math.max(0, wanted - parting * STEP) : wanted;
    }
    demands.ball[row] = ball;
    demands.other[row] = other;
    demands.nx[row] = touch.nx;
    demands.ny[row] = touch.ny;
    demands.need[row] = need;
    demands.share[row] = 1;
    return row;
  }

  private involve(ball: number): void {
    if (this.moves.involved[ball]) return;
    this.moves.involved[ball] = 1;
    this.involved.push(ball);
  }

  private startMoves(): void {
    const { balls } = this.state;
    const { moves, involved } = this;
    for (let slot = 0; slot < involved.count; slot++) {
      const ball = involved.items[slot];
      moves.x[ball] = MOMENTUM * balls.easeX[ball];
      moves.y[ball] = MOMENTUM * balls.easeY[ball];
    }
  }

  private relax(): void {
    const { ball, other, nx, ny, need, share, count } = this.demands;
    const { x, y } = this.moves;
    for (let row = 0; row < count; row++) {
      const a = ball[row];
      const b = other[row];
      let short = need[row] - x[a] * nx[row] - y[a] * ny[row];
      if (b !== WALL) short += x[b] * nx[row] + y[b] * ny[row];
      if (short <= 0) continue;
      x[a] += share[row] * short * nx[row];
      y[a] += share[row] * short * ny[row];
      if (b === WALL) continue;
      x[b] -= (1 - share[row]) * short * nx[row];
      y[b] -= (1 - share[row]) * short * ny[row];
    }
    this.state.budget -= count >> 2;
  }

  private applyMoves(): void {
    const { balls } = this.state;
    const { moves, involved, slide } = this;
    balls.easeX.fill(0);
    balls.easeY.fill(0);
    for (let slot = 0; slot < involved.count; slot++) {
      const ball = involved.items[slot];
      const length = norm(moves.x[ball], moves.y[ball]);
      if (length < 1e-9 * balls.radius[ball]) continue;
      const x = balls.x[ball];
      const y = balls.y[ball];
      slide.dx = moves.x[ball];
      slide.dy = moves.y[ball];
      slide.move(ball, 3);
      if (balls.mode[ball] === GLIDING) balls.mode[ball] = FLYING;
      if (balls.tangled[ball]) {
        balls.easeX[ball] = balls.x[ball] - x;
        balls.easeY[ball] = balls.y[ball] - y;
      } else if (length > BALL_OVERLAP * balls.radius[ball]) {
        balls.tangled[ball] = 1;
      }
    }
  }
}
