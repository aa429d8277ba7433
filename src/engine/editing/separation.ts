import { IndexList, Table } from '../../geometry/table.ts';
import { FLYING, GLIDING, HELD, PRESSED, TANGLED } from '../balls.ts';
import type { State } from '../state.ts';
import { BALL_OVERLAP, EASE_RATE, STEP, WALL_OVERLAP } from '../tolerances.ts';
import type { Touch } from '../touch.ts';
import { Slide } from './slide.ts';

/** In place of a ball: something that does not move. */
export const FIXED = -1;

const PASSES = 4;
/** How much of its last displacement a ball starts from. It lets a deep heap open up fast. */
const MOMENTUM = 0.6;
const BURIED_MOMENTUM = 0.95;
/** In a pile the upper ball gives way this much more, which carries a lift quickly to the top. */
const UPWARD_BIAS = 0.15;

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

/** Each ball's displacement, and one more row for whatever is fixed. */
class Moves extends Table {
  x = new Float64Array(0);
  y = new Float64Array(0);
  isInvolved = new Uint8Array(0);
  /** Only such a ball keeps its momentum. One that is alone in a wall comes out exactly. */
  isAmongBalls = new Uint8Array(0);
}

/** Works out displacements that lessen a set of overlaps without making new ones, and makes them. */
export class Separation {
  private readonly state: State;
  private readonly slide: Slide;
  private readonly demands = new Demands();
  private readonly moves = new Moves();
  private readonly involved = new IndexList();

  constructor(state: State) {
    this.state = state;
    this.slide = new Slide(state);
  }

  reset(): void {
    this.demands.count = 0;
    this.involved.count = 0;
    this.moves.reserve(this.state.balls.count + 1);
    this.moves.isInvolved.fill(0);
    this.moves.isAmongBalls.fill(0);
  }

  /** Adds the demand that `touch` makes of the ball and `other`, a ball or `FIXED`. */
  demand(touch: Touch, ball: number, other: number): void {
    const { demands, state } = this;
    const { mode, count } = state.balls;
    const row = demands.count++;
    if (row === demands.capacity) demands.reserve(row + 1);
    this.involve(ball);
    demands.ball[row] = ball;
    demands.other[row] = other === FIXED ? count : other;
    const { nx, ny, gap, curvature } = touch;
    demands.nx[row] = nx;
    demands.ny[row] = ny;
    // A ball too large for the ring that it lies in can do no better than the centre.
    demands.need[row] = curvature < 0 ? Math.min(-gap, -1 / curvature) : -gap;
    demands.share[row] = 1;
    const isFree =
      other === FIXED ? mode[ball] === FLYING : mode[ball] < HELD && mode[other] < HELD;
    if (other !== FIXED) this.shareOut(touch, row, isFree);
    if (demands.need[row] > 0) this.temper(touch, row, isFree);
  }

  /** The smaller ball gives way more. */
  private shareOut(touch: Touch, row: number, isFree: boolean): void {
    const { demands, state } = this;
    const { radius } = state.balls;
    const ball = demands.ball[row];
    const other = demands.other[row];
    this.involve(other);
    this.moves.isAmongBalls[ball] = 1;
    this.moves.isAmongBalls[other] = 1;
    const otherSize = radius[other] * radius[other];
    const share = otherSize / (radius[ball] * radius[ball] + otherSize);
    demands.share[row] = share;
    if (isFree) return;
    // Balls in a pile are left a little overlapped, so that they stay in contact.
    demands.need[row] -= (2 / 3) * BALL_OVERLAP * touch.radius;
    if (state.gravity === 0) return;
    const up = -(touch.nx * state.gravityX + touch.ny * state.gravityY) / state.gravity;
    demands.share[row] += 4 * share * (1 - share) * UPWARD_BIAS * up;
  }

  /** Asks for only a step's worth of the overlap. */
  private temper(touch: Touch, row: number, isFree: boolean): void {
    const { need } = this.demands;
    const depth = need[row];
    need[row] = Math.min(depth, Math.max(EASE_RATE * touch.radius, depth / 16));
    if (depth <= touch.tolerance) need[row] = 0;
    if (!isFree) return;
    // Free bodies that are parting by themselves, or are about to bounce, need less help.
    const parting = Math.max(-touch.approach, touch.restitution * touch.approach);
    need[row] = Math.max(0, need[row] - parting * STEP);
  }

  separate(): void {
    const { easeX, easeY, buried, count } = this.state.balls;
    const { moves, involved } = this;
    for (let slot = 0; slot < involved.count; slot++) {
      const ball = involved.items[slot];
      const momentum = buried[ball] ? BURIED_MOMENTUM : MOMENTUM;
      moves.x[ball] = momentum * easeX[ball];
      moves.y[ball] = momentum * easeY[ball];
    }
    moves.x[count] = 0;
    moves.y[count] = 0;
    easeX.fill(0);
    easeY.fill(0);
    const passes = this.demands.count < 1000 ? 4 * PASSES : PASSES;
    for (let pass = 0; pass < passes; pass++) this.relax();
    for (let slot = 0; slot < involved.count; slot++) this.move(involved.items[slot]);
    this.state.budget -= 2 * this.demands.count;
  }

  private involve(ball: number): void {
    if (this.moves.isInvolved[ball]) return;
    this.moves.isInvolved[ball] = 1;
    this.involved.push(ball);
  }

  private relax(): void {
    const { ball, other, nx, ny, need, share, count } = this.demands;
    const { x, y } = this.moves;
    for (let row = 0; row < count; row++) {
      const a = ball[row];
      const b = other[row];
      const lack = need[row] - (x[a] - x[b]) * nx[row] - (y[a] - y[b]) * ny[row];
      const short = 0.5 * (lack + Math.abs(lack));
      const mine = share[row] * short;
      x[a] += mine * nx[row];
      y[a] += mine * ny[row];
      x[b] -= (short - mine) * nx[row];
      y[b] -= (short - mine) * ny[row];
    }
  }

  private move(ball: number): void {
    const { balls } = this.state;
    const { moves, slide } = this;
    const length = (Math.abs(moves.x[ball]) + Math.abs(moves.y[ball])) / balls.radius[ball];
    if (length < 1e-9) return;
    const x = balls.x[ball];
    const y = balls.y[ball];
    slide.dx = moves.x[ball];
    slide.dy = moves.y[ball];
    slide.move(ball, 3);
    if (balls.mode[ball] === GLIDING) balls.release(ball);
    if (balls.tangled[ball] && moves.isAmongBalls[ball]) {
      balls.easeX[ball] = balls.x[ball] - x;
      balls.easeY[ball] = balls.y[ball] - y;
    }
    // It may have been pushed into something. A held ball's contacts will tell, and are kept for that.
    if (length > WALL_OVERLAP) balls.tangled[ball] |= balls.mode[ball] === HELD ? PRESSED : TANGLED;
  }
}
