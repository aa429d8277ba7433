/* A polyline's segments one by one, for work that does not mind making an object for each. */

import { atan2 } from '../geometry/atan.ts';
import { arcCurve } from '../geometry/fit/curves.ts';
import { cross, distance, dot, type Vec2 } from '../geometry/vec.ts';
import type { Polyline } from './types.ts';
import { bulgeArc, segmentCount } from './wall-shape.ts';

export interface Segment {
  readonly start: Vec2;
  readonly end: Vec2;
  readonly bulge: number;
}

export function segmentsOf(line: Polyline): Segment[] {
  const { points, bulges } = line;
  return Array.from({ length: segmentCount(line) }, (_, i) => ({
    start: points[i],
    end: points[(i + 1) % points.length],
    bulge: bulges?.[i] ?? 0,
  }));
}

export function lengthOf({ start, end, bulge }: Segment): number {
  const arc = bulgeArc(start, end, bulge);
  return arc ? arc.radius * Math.abs(arc.span) : distance(start, end);
}

/** The sudden turn where one segment gives way to the next, counter-clockwise. */
export function kinkBetween(before: Segment, after: Segment): number {
  const arriving = arcCurve(before.start, before.end, before.bulge).at(1).tangent;
  const leaving = arcCurve(after.start, after.end, after.bulge).at(0).tangent;
  return atan2(cross(arriving, leaving), dot(arriving, leaving));
}
