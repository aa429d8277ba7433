import type { BallReadout } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { withoutDust } from './dust.ts';

/** In kg m/s. Rounding is judged beside the balls' own momenta, and a radius a second at rest. */
export function momentumOf({ count, mass, radius, vx, vy }: BallReadout): Vec2 {
  let x = 0;
  let y = 0;
  let size = 0;
  for (let i = 0; i < count; i++) {
    x += mass[i] * vx[i];
    y += mass[i] * vy[i];
    size += mass[i] * (Math.abs(vx[i]) + Math.abs(vy[i]) + radius[i]);
  }
  return [withoutDust(x, size), withoutDust(y, size)];
}
