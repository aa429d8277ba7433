import { polar } from '../../../editor/vectors.ts';
import type { NearestWall } from '../../../engine/readout.ts';
import { angleBetween } from '../../../geometry/fit/curves.ts';
import { projection } from '../../../geometry/segment.ts';
import type { ThemeColor } from '../../../geometry/shapes.ts';
import { add, clamp, distance, norm, scale, subtract, type Vec2 } from '../../../geometry/vec.ts';
import type { Wall } from '../../../scene/types.ts';
import { arcSpan, pointOnArc, type SegmentArc, segmentArc } from '../../../scene/wall-shape.ts';

/** Shared by the drawing and the formulas. */
export const LENS_COLORS = {
  wall: 'blue',
  projection: 'orange',
  closest: 'green',
  normal: 'pink',
  distance: 'accent',
} as const satisfies Record<string, ThemeColor>;

export interface Projection {
  readonly a: Vec2;
  readonly b: Vec2;
  /** 0 at `a` and 1 at `b`. */
  readonly along: number;
  readonly clamped: number;
  /** On the endless line. */
  readonly foot: Vec2;
}

/** The steps on the way to the engine's closest point. Null on an arc, which has no line. */
export function projectionOnto({ segment }: NearestWall, point: Vec2): Projection | null {
  if (!segment) return null;
  const [a, b] = segment;
  const edge = subtract(b, a);
  const along = projection(...subtract(point, a), ...edge);
  return { a, b, along, clamped: clamp(along, 0, 1), foot: add(a, scale(edge, along)) };
}

/** The curved piece of a wall that holds the closest point. */
export interface Bend extends SegmentArc {
  /** Whether the ray from its centre through the ball misses it, so that an end is closest. */
  readonly isPassed: boolean;
}

export function arcsOf(wall: Wall): SegmentArc[] {
  if ('arc' in wall) return [{ ...wall.arc, from: wall.arc.from ?? 0, span: arcSpan(wall.arc) }];
  return wall.points.flatMap((_, index) => segmentArc(wall, index) ?? []);
}

/** `wall` is where it now lies. Null if a straight segment is nearest. */
export function bendNear({ segment }: NearestWall, wall: Wall, point: Vec2): Bend | null {
  let [nearest, least]: [Bend | null, number] = [null, Infinity];
  for (const arc of segment ? [] : arcsOf(wall)) {
    const ray = subtract(point, arc.center);
    const middle = polar(1, arc.from + arc.span / 2);
    const isPassed = angleBetween(ray, middle) > Math.abs(arc.span) / 2;
    const ends = [arc.from, arc.from + arc.span].map((angle) => pointOnArc(arc, angle));
    const away = isPassed
      ? Math.min(...ends.map((end) => distance(end, point)))
      : Math.abs(norm(...ray) - arc.radius);
    if (away < least) [nearest, least] = [{ ...arc, isPassed }, away];
  }
  return nearest;
}
