import { type IndexList, Table } from '../../geometry/table.ts';
import { clamp } from '../../geometry/vec.ts';
import type { State } from '../state.ts';
import {
  BIAS,
  BODY,
  DRIFT,
  type Impulses,
  NORMAL_IMPULSE,
  RIM,
  ROW,
  TANGENT_IMPULSE,
  VX,
  VY,
} from './impulses.ts';
import type { WarmStart } from './warm-start.ts';

/** Indexed by an island's first ball. Taking t times the impulses adds t·gain + t²·cost. */
class Gains extends Table {
  gain = new Float64Array(0);
  cost = new Float64Array(0);
}

/**
 * Makes sure that a tick's impulses add no energy beyond the work of moving walls. Solved exactly
 * they cannot, but a few passes over contacts that friction has locked can overshoot. An island in
 * which they did gets only as much of them as leaves it the least energy.
 */
export class EnergyGuard {
  private readonly state: State;
  private readonly impulses: Impulses;
  private readonly warmStart: WarmStart;
  private readonly gains = new Gains();

  constructor(state: State, impulses: Impulses, warmStart: WarmStart) {
    this.state = state;
    this.impulses = impulses;
    this.warmStart = warmStart;
  }

  /** After the passes, while the balls still have their old velocities. */
  apply(held: IndexList): void {
    this.gains.reserve(this.state.balls.count);
    this.sum(held);
    const { roots } = this.warmStart;
    const { gain, cost } = this.gains;
    for (let slot = 0; slot < roots.count; slot++) {
      const island = roots.items[slot];
      if (gain[island] + cost[island] > 0) {
        this.scaleBack(held);
        return;
      }
    }
  }

  private sum({ items, count }: IndexList): void {
    const { vx, vy, spin, radius, mass, ballast } = this.state.balls;
    const { gravityX, gravityY, clock } = this.state;
    const { bodies, rows, ends, pairCount, rowCount } = this.impulses;
    const { root } = this.warmStart.sums;
    const { gain, cost } = this.gains;
    const tick = clock.tickLength;
    const { roots } = this.warmStart;
    for (let slot = 0; slot < roots.count; slot++) {
      gain[roots.items[slot]] = 0;
      cost[roots.items[slot]] = 0;
    }
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const inertia = mass[ball] + ballast[ball];
      const fall = (tick * mass[ball]) / inertia;
      const freeX = vx[ball] + gravityX * fall;
      const freeY = vy[ball] + gravityY * fall;
      const rim = spin[ball] * radius[ball];
      const dx = bodies[(BODY * ball) | VX] - freeX;
      const dy = bodies[(BODY * ball) | VY] - freeY;
      const dRim = bodies[(BODY * ball) | RIM] - rim;
      gain[root[ball]] += inertia * (freeX * dx + freeY * dy + 0.5 * rim * dRim);
      cost[root[ball]] += 0.5 * inertia * (dx * dx + dy * dy + 0.5 * dRim * dRim);
    }
    for (let row = pairCount; row < rowCount; row++) {
      const at = ROW * row;
      gain[root[ends[2 * row] / BODY]] +=
        rows[at | NORMAL_IMPULSE] * rows[at | BIAS] + rows[at | TANGENT_IMPULSE] * rows[at | DRIFT];
    }
  }

  private share(island: number): number {
    const { gain, cost } = this.gains;
    if (gain[island] + cost[island] <= 0) return 1;
    return cost[island] > 0 ? clamp(-gain[island] / (2 * cost[island]), 0, 1) : 0;
  }

  private scaleBack({ items, count }: IndexList): void {
    const { vx, vy, spin, radius, mass, ballast } = this.state.balls;
    const { gravityX, gravityY, clock } = this.state;
    const { bodies, rows, ends, rowCount } = this.impulses;
    const { root } = this.warmStart.sums;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const undone = 1 - this.share(root[ball]);
      const fall = (clock.tickLength * mass[ball]) / (mass[ball] + ballast[ball]);
      const at = BODY * ball;
      bodies[at | VX] += undone * (vx[ball] + gravityX * fall - bodies[at | VX]);
      bodies[at | VY] += undone * (vy[ball] + gravityY * fall - bodies[at | VY]);
      bodies[at | RIM] += undone * (spin[ball] * radius[ball] - bodies[at | RIM]);
    }
    for (let row = 0; row < rowCount; row++) {
      const share = this.share(root[ends[2 * row] / BODY]);
      rows[(ROW * row) | NORMAL_IMPULSE] *= share;
      rows[(ROW * row) | TANGENT_IMPULSE] *= share;
    }
  }
}
