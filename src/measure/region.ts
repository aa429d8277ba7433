import type { BallReadout } from '../engine/readout.ts';
import type { Region } from '../scene/types.ts';

export type { Region };

export function isIn({ min, max }: Region, x: number, y: number): boolean {
  return x >= min[0] && x < max[0] && y >= min[1] && y < max[1];
}

/** The balls whose centres lie in the region. */
export function countIn({ count, x, y }: BallReadout, region: Region): number {
  let inside = 0;
  for (let i = 0; i < count; i++) {
    if (isIn(region, x[i], y[i])) inside++;
  }
  return inside;
}
