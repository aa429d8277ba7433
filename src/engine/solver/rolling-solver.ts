import { clamp } from '../../geometry/vec.ts';
import { type Balls, BODY, RADIUS, SPIN, SPIN_GAIN } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Island } from '../contacts/island.ts';
import { BALL, ENDS, NORMAL_FORCE, OTHER, ROW } from '../contacts/rows.ts';

/** Rolling resistance: at each contact a torque of up to c N r against the spin of one side on the other. */
export class RollingSolver {
  private readonly balls: Balls;
  private readonly walls: Walls;

  constructor({ balls, walls }: Pick<Bodies, 'balls' | 'walls'>) {
    this.balls = balls;
    this.walls = walls;
  }

  iterate(island: Island, kickTime: number): void {
    this.iteratePairs(island, kickTime);
    this.iterateWalls(island, kickTime);
  }

  /** The smaller radius counts, as it does against a wall. */
  private iteratePairs({ pairs: { ends, data, torque, count } }: Island, kickTime: number): void {
    const { body, rollingResistance } = this.balls;
    for (let row = 0; row < count; row++) {
      const normal = data[ROW * row + NORMAL_FORCE];
      if (normal === 0 && torque[row] === 0) continue;
      const ball = ends[ENDS * row + BALL];
      const other = ends[ENDS * row + OTHER];
      const a = BODY * ball;
      const b = BODY * other;
      const gainA = (kickTime * body[a + SPIN_GAIN]) / body[a + RADIUS];
      const gainB = (kickTime * body[b + SPIN_GAIN]) / body[b + RADIUS];
      const resistance = Math.max(rollingResistance[ball], rollingResistance[other]);
      const limit = resistance * normal * Math.min(body[a + RADIUS], body[b + RADIUS]);
      const old = torque[row];
      torque[row] = clamp(old - (body[a + SPIN] - body[b + SPIN]) / (gainA + gainB), -limit, limit);
      body[a + SPIN] += gainA * (torque[row] - old);
      body[b + SPIN] -= gainB * (torque[row] - old);
    }
  }

  private iterateWalls({ walls: { ends, data, torque, count } }: Island, kickTime: number): void {
    const { body, rollingResistance } = this.balls;
    for (let row = 0; row < count; row++) {
      const normal = data[ROW * row + NORMAL_FORCE];
      if (normal === 0 && torque[row] === 0) continue;
      const ball = ends[ENDS * row + BALL];
      const wall = this.walls.owner[ends[ENDS * row + OTHER]];
      const a = BODY * ball;
      const gain = (kickTime * body[a + SPIN_GAIN]) / body[a + RADIUS];
      const resistance = Math.max(rollingResistance[ball], wall.rollingResistance);
      const limit = resistance * normal * body[a + RADIUS];
      const old = torque[row];
      torque[row] = clamp(
        old - (body[a + SPIN] - (wall.kinematic?.spin ?? 0)) / gain,
        -limit,
        limit,
      );
      body[a + SPIN] += gain * (torque[row] - old);
    }
  }
}
