import type { BallReadout } from '../engine/readout.ts';
import type { Region } from '../scene/types.ts';

export type { Region };

/** The balls whose centres lie in the region. */
export function countIn({ count, x, y }: BallReadout, { min, max }: Region): number {
  let inside = 0;
  for (let i = 0; i < count; i++) {
    if (x[i] >= min[0] && x[i] < max[0] && y[i] >= min[1] && y[i] < max[1]) inside++;
  }
  return inside;
}
