import { IndexList, Table } from '../../geometry/table.ts';
import { clamp } from '../../geometry/vec.ts';
import type { State } from '../state.ts';
import { STEADY_WEIGHTS } from '../tolerances.ts';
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

/** Indexed by an island's first ball, except for `root`, which names that ball for every ball. */
class IslandSums extends Table {
  root = new Int32Array(0);
  isListed = new Uint8Array(0);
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
  /** The first ball of each island. */
  readonly roots = new IndexList();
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
    const { roots } = this;
    this.sums.reserve(this.state.balls.count);
    this.impulses.sumImpulses();
    this.sumBodies(held);
    this.sumLoads(0, this.impulses.pairCount, this.sums.pairLoad);
    this.sumLoads(this.impulses.pairCount, this.impulses.rowCount, this.sums.wallLoad);
    this.depth = 1;
    for (let slot = 0; slot < roots.count; slot++) this.chooseScale(roots.items[slot]);
    this.push(held);
  }

  private sumBodies({ items, count }: IndexList): void {
    const { roots, islands } = this;
    const { bodies } = this.impulses;
    const { root, isListed, work, stiffness, pairLoad, wallLoad, weight } = this.sums;
    const { gravityX, gravityY, gravity, clock } = this.state;
    const { mass } = this.state.balls;
    const tick = clock.tickLength;
    roots.reserve(count);
    const listed = roots.items;
    let rootCount = 0;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const island = islands.rootOf(ball);
      root[ball] = island;
      if (!isListed[island]) {
        isListed[island] = 1;
        listed[rootCount++] = island;
        work[island] = 0;
        stiffness[island] = 0;
        pairLoad[island] = 0;
        wallLoad[island] = 0;
        weight[island] = 0;
      }
      const at = BODY * ball;
      const px = bodies[at | PUSH_X];
      const py = bodies[at | PUSH_Y];
      const twist = bodies[at | TWIST];
      const lightness = bodies[at | LIGHTNESS];
      const massTime = mass[ball] * tick;
      weight[island] += massTime * gravity;
      work[island] += bodies[at | WORK] + massTime * lightness * (gravityX * px + gravityY * py);
      stiffness[island] += (px * px + py * py + 2 * twist * twist) * lightness;
    }
    roots.count = rootCount;
    for (let slot = 0; slot < rootCount; slot++) isListed[listed[slot]] = 0;
  }

  private sumLoads(start: number, end: number, loads: Float64Array): void {
    const { rows, ends } = this.impulses;
    const { root } = this.sums;
    for (let row = start; row < end; row++) {
      loads[root[ends[row << 1] >> 3]] += rows[(ROW * row) | NORMAL_IMPULSE];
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
