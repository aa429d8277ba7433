import { cos, sin } from '../geometry/trig.ts';
import { TAU, type Vec2 } from '../geometry/vec.ts';
import type { Arc, PolylineWall, Wall } from './types.ts';

/** The angle that an arc covers counter-clockwise from its start: 0 to a full turn. */
export function arcSpan(arc: Arc): number {
  const span = (arc.to ?? TAU) - (arc.from ?? 0);
  if (Math.abs(span) >= TAU) return TAU;
  return span < 0 ? span + TAU : span;
}

export function pointOnArc(arc: Arc, angle: number): Vec2 {
  return [arc.center[0] + arc.radius * cos(angle), arc.center[1] + arc.radius * sin(angle)];
}

/** A lone point counts as one segment of zero length, and two points do not close. */
export function segmentCount({ points, closed }: PolylineWall): number {
  return closed && points.length > 2 ? points.length : Math.max(1, points.length - 1);
}

/** An arc's centre, or the middle of a polyline's bounding box. */
export function wallCenter(wall: Wall): Vec2 {
  if ('arc' in wall) return wall.arc.center;
  let [minX, minY] = wall.points[0];
  let [maxX, maxY] = wall.points[0];
  for (const [x, y] of wall.points) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }
  return [(minX + maxX) / 2, (minY + maxY) / 2];
}
