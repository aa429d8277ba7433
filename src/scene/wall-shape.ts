import { atan2 } from '../geometry/atan.ts';
import { cos, sin } from '../geometry/trig.ts';
import { distance, lerp, norm, TAU, type Vec2 } from '../geometry/vec.ts';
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
export function segmentCount({ points, closed }: Pick<PolylineWall, 'points' | 'closed'>): number {
  return closed && points.length > 2 ? points.length : Math.max(1, points.length - 1);
}

/** A bulged segment. It starts at the angle `from` and turns by `span`, clockwise if negative. */
export interface SegmentArc {
  readonly center: Vec2;
  readonly radius: number;
  readonly from: number;
  readonly span: number;
}

/**
 * A bulge b rises b / 2 of the chord, and has a radius of 1 / 4b chords, whose rounding blurs the
 * arc by 1e-16 of that. Below this bulge the chord is off by less than 5e-8 of its length, and
 * above it the circle by less than 1e-9.
 */
export const LEAST_BULGE = 1e-7;

/** The arc from `start` to `end`, or `null` if the segment is straight or has no length. */
export function bulgeArc(start: Vec2, end: Vec2, bulge: number): SegmentArc | null {
  if (Math.abs(bulge) < LEAST_BULGE) return null;
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const chord = norm(dx, dy);
  if (chord === 0) return null;
  // The centre lies ½ cot(span / 2) chords to the left of the chord's middle.
  const aside = ((1 - bulge) * (1 + bulge)) / (4 * bulge);
  const [toCenterX, toCenterY] = [dx / 2 - aside * dy, dy / 2 + aside * dx];
  return {
    center: [start[0] + toCenterX, start[1] + toCenterY],
    radius: (chord * (1 + bulge * bulge)) / (4 * Math.abs(bulge)),
    from: atan2(-toCenterY, -toCenterX),
    span: 4 * atan2(bulge, 1),
  };
}

/** The arc from point `index` to the next (the first, after the last), or `null` if it is straight. */
export function segmentArc(
  { points, bulges }: Pick<PolylineWall, 'points' | 'bulges'>,
  index: number,
): SegmentArc | null {
  if (!bulges?.[index]) return null;
  return bulgeArc(points[index], points[(index + 1) % points.length], bulges[index]);
}

/** The points between an arc's ends where it runs level or upright. */
function extremes({ center, radius, from, span }: SegmentArc): Vec2[] {
  const quarter = TAU / 4;
  const [first, last] = span < 0 ? [from + span, from] : [from, from + span];
  const found: Vec2[] = [];
  for (let n = Math.ceil(first / quarter); n * quarter < last; n++) {
    found.push(pointOnArc({ center, radius }, n * quarter));
  }
  return found;
}

/** Points of a wall's centre line that have the same bounding box as the whole line. */
export function outermostPoints(wall: Wall): readonly Vec2[] {
  if ('arc' in wall) {
    const { arc } = wall;
    const [from, span] = [arc.from ?? 0, arcSpan(arc)];
    return [
      pointOnArc(arc, from),
      pointOnArc(arc, from + span),
      ...extremes({ ...arc, from, span }),
    ];
  }
  if (!wall.bulges) return wall.points;
  return wall.points.flatMap((point, index) => {
    const arc = segmentArc(wall, index);
    return arc ? [point, ...extremes(arc)] : [point];
  });
}

/** An arc's centre, or the middle of a polyline's bounding box. */
export function wallCenter(wall: Wall): Vec2 {
  if ('arc' in wall) return wall.arc.center;
  let [minX, minY] = wall.points[0];
  let [maxX, maxY] = wall.points[0];
  for (const [x, y] of outermostPoints(wall)) {
    minX = Math.min(minX, x);
    minY = Math.min(minY, y);
    maxX = Math.max(maxX, x);
    maxY = Math.max(maxY, y);
  }
  return [(minX + maxX) / 2, (minY + maxY) / 2];
}

/** The point that a wall turns and is resized about. */
export function pivotOf(wall: Wall): Vec2 {
  return wall.motion?.pivot ?? wallCenter(wall);
}

/** Larger or smaller about its pivot, and as thick as before. */
export function resizedWall<W extends Wall>(wall: W, factor: number): W {
  const pivot = pivotOf(wall);
  const move = (point: Vec2): Vec2 => lerp(pivot, point, factor);
  if (!('arc' in wall)) return { ...wall, points: wall.points.map(move) };
  const { center, radius } = wall.arc;
  return { ...wall, arc: { ...wall.arc, center: move(center), radius: factor * radius } };
}

/** A wall's size: how far from its pivot the furthest of its outermost points lies. */
export function reachOf(wall: Wall): number {
  const pivot = pivotOf(wall);
  return outermostPoints(wall).reduce((most, point) => Math.max(most, distance(pivot, point)), 0);
}
