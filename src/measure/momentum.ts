import type { BallReadout } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';

/** In kg m/s. */
export function momentumOf({ count, mass, vx, vy }: BallReadout): Vec2 {
  let x = 0;
  let y = 0;
  for (let i = 0; i < count; i++) {
    x += mass[i] * vx[i];
    y += mass[i] * vy[i];
  }
  return [x, y];
}
