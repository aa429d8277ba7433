import { clamp, distance, norm, type Vec2 } from './vec.ts';

/**
 * Where the offset (px, py) from a segment's start projects onto the segment's line (ex, ey):
 * 0 at the start, 1 at the end. A segment of zero length is its start.
 */
export function projection(px: number, py: number, ex: number, ey: number): number {
  const lengthSquared = ex * ex + ey * ey;
  return lengthSquared > 0 ? (px * ex + py * ey) / lengthSquared : 0;
}

/** The point of the segment from `a` to `b` that is nearest to `point`. */
export function closestPointOnSegment(point: Vec2, a: Vec2, b: Vec2): Vec2 {
  const ex = b[0] - a[0];
  const ey = b[1] - a[1];
  const along = clamp(projection(point[0] - a[0], point[1] - a[1], ex, ey), 0, 1);
  return along === 1 ? [b[0], b[1]] : [a[0] + along * ex, a[1] + along * ey];
}

export function distanceToSegment(point: Vec2, a: Vec2, b: Vec2): number {
  return distance(point, closestPointOnSegment(point, a, b));
}

/**
 * The distance to the endless line through `a` and `b`, positive to the left of a → b.
 * Two equal points have no sides, and give the plain distance.
 */
export function signedDistanceToLine(point: Vec2, a: Vec2, b: Vec2): number {
  const ex = b[0] - a[0];
  const ey = b[1] - a[1];
  const length = norm(ex, ey);
  if (length === 0) return distance(point, a);
  // The unit normal is the direction turned a quarter turn to the left: (−ey, ex) / length.
  return ((point[1] - a[1]) * ex - (point[0] - a[0]) * ey) / length;
}
