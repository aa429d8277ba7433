/* Which part of a wall an impact was on, since that is where its normal comes from. */

import { polar } from '../../../editor/vectors.ts';
import type { Impact } from '../../../engine/readout.ts';
import { angleBetween } from '../../../geometry/fit/curves.ts';
import { distance, subtract, TAU, type Vec2 } from '../../../geometry/vec.ts';
import type { Wall } from '../../../scene/types.ts';
import { pointOnArc, type SegmentArc } from '../../../scene/wall-shape.ts';
import { arcsOf } from './lens.ts';
import { towards } from './marks.ts';

/** Of the distance from the ball's centre to the wall's centre line. Nearer than this is on it. */
const ROUNDING = 1e-6;

export type StruckPart =
  | { readonly kind: 'face' }
  | { readonly kind: 'point' }
  | { readonly kind: 'arc'; readonly arc: SegmentArc };

function pointsOf(wall: Wall): readonly Vec2[] {
  if ('points' in wall) return wall.points;
  return arcsOf(wall)
    .filter(({ span }) => span < TAU)
    .flatMap((arc) => [arc.from, arc.from + arc.span].map((angle) => pointOnArc(arc, angle)));
}

/** `wall` is where it lay at the impact. */
export function struckPart({ ball, point, normal }: Impact, wall: Wall): StruckPart {
  const foot = towards(point, normal, -wall.thickness / 2);
  const near = ROUNDING * distance(ball.position, foot);
  const arc = arcsOf(wall).find(({ center, radius, from, span }) => {
    const [toFoot, toBall] = [subtract(foot, center), subtract(ball.position, center)];
    return (
      Math.abs(distance(foot, center) - radius) <= near &&
      angleBetween(toFoot, toBall) <= ROUNDING &&
      angleBetween(toFoot, polar(1, from + span / 2)) <= Math.abs(span) / 2 + ROUNDING
    );
  });
  if (arc) return { kind: 'arc', arc };
  const isPoint = pointsOf(wall).some((corner) => distance(corner, foot) <= near);
  return { kind: isPoint ? 'point' : 'face' };
}
