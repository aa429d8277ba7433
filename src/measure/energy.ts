import type { BallReadout } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';

/** In joules. */
export interface Energy {
  /** Of the centres' motion, without spin. */
  readonly kinetic: number;
  readonly spin: number;
  /** Zero at the origin. */
  readonly potential: number;
  readonly total: number;
}

export function energyOf(balls: BallReadout, gravity: Vec2): Energy {
  const { count, x, y, vx, vy, mass, radius } = balls;
  const [gx, gy] = gravity;
  let kinetic = 0;
  let spin = 0;
  let potential = 0;
  for (let i = 0; i < count; i++) {
    const rimSpeed = balls.spin[i] * radius[i];
    kinetic += (mass[i] * (vx[i] * vx[i] + vy[i] * vy[i])) / 2;
    // I ω² / 2 with a disc's I = m r² / 2.
    spin += (mass[i] * rimSpeed * rimSpeed) / 4;
    potential -= mass[i] * (gx * x[i] + gy * y[i]);
  }
  return { kinetic, spin, potential, total: kinetic + spin + potential };
}
