import { type IndexList, Table } from '../../geometry/table.ts';
import { clamp } from '../../geometry/vec.ts';
import type { State } from '../state.ts';
import {
  BODY,
  type Impulses,
  LIGHTNESS,
  NORMAL_IMPULSE,
  PUSH_X,
  PUSH_Y,
  RIM,
  ROW,
  TANGENT_IMPULSE,
  TWIST,
  VX,
  VY,
  WORK,
} from './impulses.ts';
import type { Islands } from './islands.ts';

/** A load on the walls of more than this many times a pile's weight is a blow, and will pass. */
const STEADY_WEIGHTS = 8;

/** Indexed by an island's first ball, except for `root`, which names that ball for every ball. */
class IslandSums extends Table {
  root = new Int32Array(0);
  work = new Float64Array(0);
  stiffness = new Float64Array(0);
  pairLoad = new Float64Array(0);
  weight = new Float64Array(0);
  wallLoad = new Float64Array(0);
  scale = new Float64Array(0);
}

/**
 * Starts a tick from gravity and from the last tick's impulses, scaled island by island.
 *
 * Applying those impulses s times over leaves the kinetic energy E + s·work + s²·stiffness / 2, so
 * s = −work / stiffness is best. For a pile at rest it is 1. After a blow it is near 0, so the blow
 * is not dealt twice. For a pile that bobs up and down it cancels the bobbing at once, which passes
 * from contact to contact would take seconds to do.
 */
export class WarmStart {
  readonly sums = new IslandSums();
  /** The depth of the deepest island, in balls. */
  depth = 1;

  private readonly state: State;
  private readonly impulses: Impulses;
  private readonly islands: Islands;

  constructor(state: State, impulses: Impulses, islands: Islands) {
    this.state = state;
    this.impulses = impulses;
    this.islands = islands;
  }

  apply(held: IndexList): void {
    this.sums.reserve(this.state.balls.count);
    this.impulses.sumImpulses();
    this.findIslands(held);
    this.sumIslands(held);
    this.push(held);
  }

  private findIslands({ items, count }: IndexList): void {
    const { root, work, stiffness, pairLoad, wallLoad, weight, scale } = this.sums;
    for (let slot = 0, last = -1; slot < count; slot++) {
      const island = this.islands.rootOf(items[slot]);
      root[items[slot]] = island;
      if (island === last) continue;
      last = island;
      work[island] = 0;
      stiffness[island] = 0;
      pairLoad[island] = 0;
      wallLoad[island] = 0;
      weight[island] = 0;
      scale[island] = -1;
    }
  }

  private sumIslands({ items, count }: IndexList): void {
    const { bodies, rows, ends, pairCount, rowCount } = this.impulses;
    const { root, work, stiffness, pairLoad, wallLoad, weight } = this.sums;
    const { gravityX, gravityY, gravity, clock } = this.state;
    const { mass } = this.state.balls;
    const tick = clock.tickLength;
    for (let slot = 0; slot < count; slot++) {
      const island = root[items[slot]];
      const at = BODY * items[slot];
      const px = bodies[at | PUSH_X];
      const py = bodies[at | PUSH_Y];
      const twist = bodies[at | TWIST];
      weight[island] += mass[items[slot]] * gravity * tick;
      const fall = tick * mass[items[slot]] * bodies[at | LIGHTNESS];
      work[island] += bodies[at | WORK] + fall * (gravityX * px + gravityY * py);
      stiffness[island] += (px * px + py * py + 2 * twist * twist) * bodies[at | LIGHTNESS];
    }
    for (let row = 0; row < pairCount; row++) {
      pairLoad[root[ends[2 * row] >> 3]] += rows[(ROW * row) | NORMAL_IMPULSE];
    }
    for (let row = pairCount; row < rowCount; row++) {
      wallLoad[root[ends[2 * row] >> 3]] += rows[(ROW * row) | NORMAL_IMPULSE];
    }
  }

  /**
   * In a deep pile the scale is held near 1, because a knock on top says little about the load
   * further down. The contacts between balls carry the weight once for each layer, and the walls
   * only once, so the ratio of their loads is the depth.
   */
  private chooseScale(island: number): void {
    const { work, stiffness, pairLoad, wallLoad, scale } = this.sums;
    const depth = wallLoad[island] > 0 ? 1 + pairLoad[island] / wallLoad[island] : 1;
    this.depth = Math.max(this.depth, Math.min(depth, this.impulses.pairCount));
    // Impulses that cancel, as in a ball clamped between walls, move nothing and must not grow.
    const load = pairLoad[island] + wallLoad[island];
    const lightness = 1 / this.state.balls.mass[island];
    const isClamped = stiffness[island] <= 1e-14 * load * load * lightness;
    const best = isClamped ? (work[island] > 0 ? 0 : 1) : -work[island] / stiffness[island];
    const steady = Math.min(
      1,
      (STEADY_WEIGHTS * this.sums.weight[island]) / (wallLoad[island] || 1),
    );
    scale[island] = clamp(best, steady * (1 - 1 / depth), 1 + Math.min(1, 2 / depth));
  }

  private push({ items, count }: IndexList): void {
    const { bodies, rows, ends, rowCount } = this.impulses;
    const { root, scale } = this.sums;
    const { gravityX, gravityY, clock } = this.state;
    const tick = clock.tickLength;
    const { mass } = this.state.balls;
    this.depth = 1;
    for (let slot = 0; slot < count; slot++) {
      if (scale[root[items[slot]]] < 0) this.chooseScale(root[items[slot]]);
    }
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      const gain = scale[root[items[slot]]] * bodies[at | LIGHTNESS];
      // Ballast has inertia but no weight.
      const fall = tick * mass[items[slot]] * bodies[at | LIGHTNESS];
      bodies[at | VX] += gravityX * fall + gain * bodies[at | PUSH_X];
      bodies[at | VY] += gravityY * fall + gain * bodies[at | PUSH_Y];
      bodies[at | RIM] -= 2 * gain * bodies[at | TWIST];
    }
    for (let row = 0; row < rowCount; row++) {
      const factor = scale[root[ends[2 * row] >> 3]];
      rows[(ROW * row) | NORMAL_IMPULSE] *= factor;
      rows[(ROW * row) | TANGENT_IMPULSE] *= factor;
    }
  }
}
