import type { BallReadout } from '../engine/readout.ts';
import { norm, type Vec2 } from '../geometry/vec.ts';
import { DUST, withoutDust } from './dust.ts';

/** In joules. */
export interface Energy {
  /** Of the centres' motion, without spin. */
  readonly kinetic: number;
  readonly spin: number;
  /** Zero at the origin. */
  readonly potential: number;
  readonly total: number;
}

/** What is only rounding comes out as 0: beside the other terms, or beside a ball's own size. */
export function energyOf(balls: BallReadout, gravity: Vec2): Energy {
  const { count, x, y, vx, vy, mass, radius } = balls;
  const [gx, gy] = gravity;
  let kinetic = 0;
  let spin = 0;
  let potential = 0;
  let moment = 0;
  let inertia = 0;
  for (let i = 0; i < count; i++) {
    const rimSpeed = balls.spin[i] * radius[i];
    kinetic += (mass[i] * (vx[i] * vx[i] + vy[i] * vy[i])) / 2;
    // I ω² / 2 with a disc's I = m r² / 2.
    spin += (mass[i] * rimSpeed * rimSpeed) / 4;
    potential -= mass[i] * (gx * x[i] + gy * y[i]);
    moment += mass[i] * radius[i];
    inertia += mass[i] * radius[i] * radius[i];
  }
  // Lifting every ball by its radius, or moving it by a billionth of that each second.
  const [lift, creep] = [moment * norm(gx, gy), DUST * inertia];
  const size = kinetic + spin + Math.abs(potential) + lift + creep;
  return {
    kinetic: withoutDust(kinetic, DUST * size + creep),
    spin: withoutDust(spin, DUST * size + creep),
    potential: withoutDust(potential, lift),
    total: withoutDust(kinetic + spin + potential, size),
  };
}
