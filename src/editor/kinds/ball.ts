import type { DocBall } from '../../scene/doc.ts';
import { isMirror, transformDirection } from '../transform.ts';
import { disc } from './disc.ts';
import type { Handling } from './handling.ts';

const round = disc<DocBall>(({ radius }) => radius);

export const ballHandling: Handling<DocBall> = {
  ...round,
  transform(ball, transform): DocBall {
    const moved = round.transform(ball, transform);
    const velocity = transformDirection(ball.velocity, transform);
    if (velocity === ball.velocity) return moved;
    return { ...moved, velocity, spin: isMirror(transform) ? 0 - ball.spin : ball.spin };
  },
};
