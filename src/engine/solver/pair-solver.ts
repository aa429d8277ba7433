import { clamp } from '../../geometry/vec.ts';
import {
  type Balls,
  BODY,
  CORE,
  INVERSE_MASS,
  RADIUS,
  SPIN,
  SPIN_GAIN,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Manifold } from '../collision/manifold.ts';
import type { Island } from '../contacts/island.ts';
import type { Persistence } from '../contacts/persistence.ts';
import {
  BALL,
  BEND,
  ENDS,
  GAP,
  GRIP,
  NORMAL_FORCE,
  NORMAL_MASS,
  NX,
  NY,
  OTHER,
  ROW,
  type Rows,
  SIZE,
  TANGENT_FORCE,
  TANGENT_MASS,
} from '../contacts/rows.ts';
import { SHALLOW, SINK_LIMIT, SOFTNESS, TOUCHING } from '../tolerances.ts';
import type { Iteration } from './iteration.ts';

/** One Gauss–Seidel iteration over the contacts between an island's balls. `kernel/pairs.as` repeats it for crowds. */
export class PairSolver {
  private readonly balls: Balls;
  private readonly manifold: Manifold;
  private readonly persistence: Persistence;

  constructor(balls: Balls, manifold: Manifold, persistence: Persistence) {
    this.balls = balls;
    this.manifold = manifold;
    this.persistence = persistence;
  }

  /** Their gaps tell at a step's end which rows to drop, and where the island comes apart. */
  measureIdle({ ends, data, count }: Rows): void {
    const { body } = this.balls;
    for (let row = 0; row < count; row++) {
      const at = ROW * row;
      if (data[at + NORMAL_FORCE] !== 0 || data[at + GAP] <= 0) continue;
      const a = BODY * ends[ENDS * row + BALL];
      const b = BODY * ends[ENDS * row + OTHER];
      const dx = body[a + X] - body[b + X];
      const dy = body[a + Y] - body[b + Y];
      const distance = Math.sqrt(dx * dx + dy * dy);
      data[at + GAP] = distance - (body[a + CORE] + body[b + CORE]);
      if (data[at + GAP] > 0) continue;
      data[at + NX] = dx / (distance + 1e-100);
      data[at + NY] = dy / (distance + 1e-100);
    }
  }

  noteSinking({ ends, data }: Rows, iteration: Iteration, row: number, parting: number): void {
    const { body } = this.balls;
    const ball = ends[ENDS * row + BALL];
    const other = ends[ENDS * row + OTHER];
    const smaller = body[BODY * ball + CORE] <= body[BODY * other + CORE] ? ball : other;
    iteration.noteSinking(
      smaller,
      data[ROW * row + GAP],
      data[ROW * row + SIZE],
      -parting,
      SINK_LIMIT,
    );
  }

  /** The first `count` rows of the list, or else of the island. */
  solve(island: Island, iteration: Iteration, list: Int32Array | null, count: number): void {
    const { body } = this.balls;
    const { ends, data } = island.pairs;
    const { isRelax, length, pace, bias, overshoot } = iteration;
    const kickTime = 0.5 * pace;
    const perKick = 1 / kickTime;
    const perLength = 1 / length;
    const bendTime = isRelax ? 0 : 0.5 * length;

    const firmness = isRelax ? 1 : 1 - SOFTNESS;
    for (let slot = 0; slot < count; slot++) {
      const row = list === null ? slot : list[slot];
      const at = ROW * row;
      const oldNormal = data[at + NORMAL_FORCE];
      let gap = data[at + GAP];
      // About half of the rows are neighbours that do not touch. They are measured only if they may.
      const isIdle = oldNormal === 0 && gap > 0;
      if (isIdle && isRelax) continue;
      const isNew = !isEngaged(data, at);
      const a = BODY * ends[ENDS * row + BALL];
      const b = BODY * ends[ENDS * row + OTHER];
      if (isIdle && staysApart(body, a, b, length)) continue;
      const vxA = body[a + VX];
      const vyA = body[a + VY];
      const vxB = body[b + VX];
      const vyB = body[b + VY];
      const dvx = vxA - vxB;
      const dvy = vyA - vyB;
      const oldNx = data[at + NX];
      const oldNy = data[at + NY];
      let nx = oldNx;
      let ny = oldNy;
      if (isRelax || isIdle) {
        const dx = body[a + X] - body[b + X];
        const dy = body[a + Y] - body[b + Y];
        const distance = Math.sqrt(dx * dx + dy * dy);
        const curvature = 1 / (distance + 1e-100);
        nx = dx * curvature;
        ny = dy * curvature;
        gap = distance - (body[a + CORE] + body[b + CORE]);
        const across = dvy * nx - dvx * ny;
        data[at + NX] = nx;
        data[at + NY] = ny;
        data[at + GAP] = gap;
        data[at + BEND] = across * across * curvature;
        if (isRelax && gap > 0 && oldNormal === 0) continue;
      }

      // The speed at which the two part, less the least that the contact allows.
      const parting = dvx * nx + dvy * ny;
      let excess = parting + bendTime * data[at + BEND];
      let normal = oldNormal;
      if (gap > 0) {
        // A speculative contact lets the gap close within the substep, and no more.
        excess += gap * perLength;
        if (oldNormal === 0 && (excess >= 0 || this.isImpact(island, row, iteration))) continue;
      } else {
        // Rounding may put an impact a moment after the substep's end.
        const hasJustMet = isNew && gap > -TOUCHING * data[at + SIZE];
        if (hasJustMet && this.isImpact(island, row, iteration)) continue;
        excess += bias * gap;
        normal *= firmness;
        if (isRelax && gap + parting * pace < -SHALLOW * data[at + SIZE]) {
          this.noteSinking(island.pairs, iteration, row, parting);
        }
      }
      normal -= data[at + NORMAL_MASS] * perKick * excess;
      if (overshoot > 0) normal += overshoot * (normal - oldNormal);
      normal = 0.5 * (normal + Math.abs(normal));

      // Coulomb's friction. The kernel's clamp differs in the sign of a zero, which adding 0 takes away.
      const spinA = body[a + SPIN];
      const spinB = body[b + SPIN];
      const slip = dvy * nx - dvx * ny - (spinA * body[a + RADIUS] + spinB * body[b + RADIUS]);
      const oldTangent = data[at + TANGENT_FORCE];
      const wanted = oldTangent - data[at + TANGENT_MASS] * perKick * slip;
      const limit = data[at + GRIP] * normal;
      const tangent = clamp(wanted, -limit, limit) + 0;
      data[at + NORMAL_FORCE] = normal;
      data[at + TANGENT_FORCE] = tangent;

      // The old force has been applied already, along the old normal.
      const px = kickTime * (normal * nx - tangent * ny - (oldNormal * oldNx - oldTangent * oldNy));
      const py = kickTime * (normal * ny + tangent * nx - (oldNormal * oldNy + oldTangent * oldNx));
      const twist = kickTime * (tangent - oldTangent);
      const inverseA = body[a + INVERSE_MASS];
      const inverseB = body[b + INVERSE_MASS];
      body[a + VX] = vxA + px * inverseA;
      body[a + VY] = vyA + py * inverseA;
      body[a + SPIN] = spinA - twist * body[a + SPIN_GAIN];
      body[b + VX] = vxB - px * inverseB;
      body[b + VY] = vyB - py * inverseB;
      body[b + SPIN] = spinB - twist * body[b + SPIN_GAIN];
    }
  }

  /** A gap that is about to close fast is left to close, as an exact impact. */
  private isImpact(island: Island, row: number, iteration: Iteration): boolean {
    const ball = island.pairs.ends[ENDS * row + BALL];
    const other = island.pairs.ends[ENDS * row + OTHER];
    this.manifold.measurePair(ball, other);
    if (!this.persistence.isImpact(this.manifold, island.state, ball, other)) return false;
    iteration.suspects.push(ball);
    return true;
  }
}

/** Whether the row at this place bears a load, or overlaps by more than rounding. */
export function isEngaged(data: Float64Array, at: number): boolean {
  return data[at + NORMAL_FORCE] > 0 || data[at + GAP] <= -TOUCHING * data[at + SIZE];
}

/** For so many seconds. The squared distance never falls below its tangent line. */
export function staysApart(body: Float64Array, a: number, b: number, seconds: number): boolean {
  const dx = body[a + X] - body[b + X];
  const dy = body[a + Y] - body[b + Y];
  const closing = dx * (body[a + VX] - body[b + VX]) + dy * (body[a + VY] - body[b + VY]);
  const reach = body[a + CORE] + body[b + CORE];
  return dx * dx + dy * dy + seconds * (closing - Math.abs(closing)) > reach * reach;
}
