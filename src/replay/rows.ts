import type { BallReadout } from '../engine/readout.ts';
import type { Id } from '../scene/doc.ts';

/** One ball, or whichever has been in the run longest, for a scene whose machines make the balls. */
export type Followed = Id | 'oldest';

/** Where a ball is in a readout, or −1 if it is not in the run. */
export function rowOf(balls: BallReadout, ball: Followed): number {
  if (ball === 'oldest') return balls.count > 0 ? 0 : -1;
  return balls.id.subarray(0, balls.count).indexOf(ball);
}
