import { type IndexList, Table } from '../../geometry/table.ts';
import type { State } from '../state.ts';
import { BALLAST_RATIO, BALLAST_SINK } from '../tolerances.ts';
import { BODY, type Impulses, NORMAL_IMPULSE, ROW } from './impulses.ts';
import type { WarmStart } from './warm-start.ts';

/** The share of the way to its wanted ballast that a ball goes in one tick. */
const RESPONSE = 0.3;
/** In radii. */
const FREE_LIFT = 0.001;

class Loads extends Table {
  carried = new Float64Array(0);
  /** For an island's first ball: the mass of its heaviest. */
  heaviest = new Float64Array(0);
}

/**
 * Lets light balls carry heavy ones.
 *
 * A pass of the solver gives a contact about the stiffness m / tick² of its lighter ball, which a
 * ball a thousand times heavier would squash flat. So a ball that is pressed between a heavy one
 * and a wall is given extra inertia, though no extra weight, in step with its load. Balance is
 * unchanged; such a ball only starts to move more slowly than it should. Balls of like mass, and
 * those that no wall supports, get none, and keep their momentum exactly.
 */
export class Ballast {
  private readonly state: State;
  private readonly impulses: Impulses;
  private readonly warmStart: WarmStart;
  private readonly loads = new Loads();

  constructor(state: State, impulses: Impulses, warmStart: WarmStart) {
    this.state = state;
    this.impulses = impulses;
    this.warmStart = warmStart;
  }

  /** After a tick's impulses are found. */
  update({ items, count }: IndexList): void {
    this.loads.reserve(this.state.balls.count + 1);
    const { carried, heaviest } = this.loads;
    const { mass, radius, ballast, vx, vy } = this.state.balls;
    const { root, wallLoad } = this.warmStart.sums;
    const { rows, ends, rowCount } = this.impulses;
    for (let slot = 0; slot < count; slot++) {
      carried[items[slot]] = 0;
      heaviest[root[items[slot]]] = 0;
    }
    for (let slot = 0; slot < count; slot++) {
      const island = root[items[slot]];
      heaviest[island] = Math.max(heaviest[island], mass[items[slot]]);
    }
    for (let row = 0; row < rowCount; row++) {
      const half = 0.5 * rows[ROW * row + NORMAL_IMPULSE];
      carried[ends[2 * row] / BODY] += half;
      carried[ends[2 * row + 1] / BODY] += half;
    }
    const tick = this.state.clock.tickLength;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const impulse = Math.min(carried[ball], wallLoad[root[ball]]);
      const needed = (impulse * tick) / (BALLAST_SINK * radius[ball]);
      const inertia = Math.min(needed, heaviest[root[ball]] / BALLAST_RATIO);
      // Inertia that is added to a moving ball brings energy with it, which must stay far below the
      // work that the load does over the ball's radius.
      const affordable = (FREE_LIFT * radius[ball] * impulse) / tick;
      const speedSquared = vx[ball] * vx[ball] + vy[ball] * vy[ball];
      const change = RESPONSE * (Math.max(0, inertia - mass[ball]) - ballast[ball]);
      ballast[ball] +=
        change * speedSquared > 2 * affordable ? (2 * affordable) / speedSquared : change;
    }
  }
}
