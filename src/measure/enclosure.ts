import { distance, TAU } from '../geometry/vec.ts';
import type { Wall } from '../scene/types.ts';
import { arcSpan } from '../scene/wall-shape.ts';
import { wallLength } from './pressure.ts';

export interface Enclosure {
  readonly area: number;
  readonly perimeter: number;
}

/**
 * The region that the centres of balls of this radius can reach inside a closed wall, or null if
 * the wall is open. Exact for a circle, and for a convex polygon that loses no side by it.
 */
export function reachInside(wall: Wall, ballRadius: number): Enclosure | null {
  const inset = ballRadius + wall.thickness / 2;
  if ('arc' in wall) {
    const radius = wall.arc.radius - inset;
    if (arcSpan(wall.arc) < TAU) return null;
    return { area: Math.PI * radius * radius, perimeter: TAU * radius };
  }
  const corners = wall.points.filter(
    (point, i, all) => distance(point, all[(i + 1) % all.length]) > 0,
  );
  if (!wall.closed || corners.length < 3) return null;
  // At a corner that turns by θ, moving both sides in by d shortens each by d tan(θ / 2).
  let twiceArea = 0;
  let tangents = 0;
  corners.forEach((a, i) => {
    const [b, c] = [corners[(i + 1) % corners.length], corners[(i + 2) % corners.length]];
    const [ux, uy, vx, vy] = [b[0] - a[0], b[1] - a[1], c[0] - b[0], c[1] - b[1]];
    twiceArea += a[0] * b[1] - a[1] * b[0];
    tangents += Math.tan(Math.atan2(ux * vy - uy * vx, ux * vx + uy * vy) / 2);
  });
  const length = wallLength(wall);
  const cut = inset * tangents * Math.sign(twiceArea);
  return { area: Math.abs(twiceArea) / 2 - (length - cut) * inset, perimeter: length - 2 * cut };
}
