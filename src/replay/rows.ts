import type { BallReadout } from '../engine/readout.ts';
import type { Id } from '../scene/doc.ts';

/** Where a ball is in a readout, or −1 if it is no longer in the run. */
export function rowOf(balls: BallReadout, id: Id): number {
  return balls.id.subarray(0, balls.count).indexOf(id);
}
