/* Changes to the shape of a polyline wall, which keep its bulges in step with its points. */

import { fitArcs } from '../geometry/fit/arcs.ts';
import { arcCurve, type Curve, type Station } from '../geometry/fit/curves.ts';
import { smoothChain } from '../geometry/fit/polyline.ts';
import { add, distance, scale, subtract, unit, type Vec2 } from '../geometry/vec.ts';
import { kinkBetween, lengthOf, type Segment, segmentsOf } from '../scene/segments.ts';
import type { Polyline, PolylineWall, Wall } from '../scene/types.ts';
import { segmentCount } from '../scene/wall-shape.ts';
import { sizeOf, wallBox } from './box.ts';
import { withOptional } from './objects.ts';
import { withFixedPivot } from './transform.ts';
import { samePoint } from './vectors.ts';

/** In radians. Bulges that were typed with four digits leave a smaller kink than this. */
const LEAST_CORNER = 1e-3;
/** How closely new arcs follow a curve, as a share of its size. */
const FIT = 1e-3;
/** A pull reaches this many times its own size along the wall, which keeps the bump gentle. */
const PULL_SPREAD = 2;

export function withPolyline<W extends PolylineWall>(wall: W, line: Polyline): W {
  const bulges = line.bulges?.some((bulge) => bulge !== 0) ? line.bulges : undefined;
  return withOptional({ ...wall, points: line.points, closed: line.closed }, 'bulges', bulges);
}

/** The segment that closes it is straight. */
export function withClosed<W extends PolylineWall>(wall: W, closed: boolean): W {
  const line = { points: wall.points, closed };
  const bulges = wall.bulges && [...wall.bulges, 0].slice(0, segmentCount(line));
  return withPolyline(withFixedPivot(wall), { ...line, bulges });
}

export function withBulge<W extends PolylineWall>(wall: W, index: number, bulge: number): W {
  const bulges = segmentsOf(wall).map((segment, i) => (i === index ? bulge : segment.bulge));
  return withPolyline(withFixedPivot(wall), { ...wall, bulges });
}

/** With arcs through its points, and its corners as they are. Null if there is nothing to smooth. */
export function smoothed<W extends Wall>(wall: W): W | null {
  if ('arc' in wall) return null;
  const line = smoothChain(wall, FIT * Math.max(...sizeOf(wallBox(wall))));
  if (!line.bulges || cornerCount(line) >= cornerCount(wall)) return null;
  return withPolyline(withFixedPivot(wall as W & PolylineWall), line);
}

/** Where two straight segments meet there is a corner, however flat: moving it is to bend them. */
function isSmooth(before: Segment | undefined, after: Segment | undefined): boolean {
  if (!before || !after || (before.bulge === 0 && after.bulge === 0)) return false;
  return Math.abs(kinkBetween(before, after)) < LEAST_CORNER;
}

/** For each point, whether the wall runs through it without a corner. */
export function smoothJoints(line: Polyline): boolean[] {
  const segments = segmentsOf(line);
  const isLoop = segments.length === line.points.length;
  return line.points.map((_, i) =>
    isSmooth(isLoop ? segments.at(i - 1) : segments[i - 1], segments[i]),
  );
}

/** Of the points between two segments, those where the wall does not run on smoothly. */
export function cornerCount(line: Polyline): number {
  const ends = segmentCount(line) === line.points.length ? 0 : 2;
  return smoothJoints(line).filter((isJoint) => !isJoint).length - ends;
}

/** How much of a pull is felt at a distance along the wall, and how fast that changes. */
type Falloff = (away: number) => readonly [share: number, slope: number];

/** Level at each end where the wall goes on smoothly, so that its tangent there stays. */
function falloff(reach: number, isLevelNear: boolean, isLevelFar: boolean): Falloff {
  return (away) => {
    const u = Math.min(1, away / reach);
    if (!isLevelFar) return [1 - u * u, (-2 * u) / reach];
    if (!isLevelNear) return [(1 - u) * (1 - u), (-2 * (1 - u)) / reach];
    return [1 - u * u * (3 - 2 * u), (-6 * u * (1 - u)) / reach];
  };
}

/** The station that lies a share of the way along a segment, by length. */
function stationAt({ start, end, bulge }: Segment, share: number): Station {
  // `arcCurve` parts the chords to the two ends as t to 1 − t.
  const halfTurn = 2 * Math.atan(bulge);
  const [behind, ahead] = [Math.sin(share * halfTurn), Math.sin((1 - share) * halfTurn)];
  return arcCurve(start, end, bulge).at(bulge === 0 ? share : behind / (behind + ahead));
}

/**
 * Moves a point of a curved wall. The wall follows for at least `reach` to either side, but not
 * past a corner, and is fitted with arcs anew there. Smooth joints stay smooth.
 */
export function withPointPulled<W extends PolylineWall>(
  wall: W,
  index: number,
  to: Vec2,
  reach = 0,
): W {
  const { points, closed } = wall;
  if (!wall.bulges) return { ...withFixedPivot(wall), points: points.with(index, to) };
  if (samePoint(points[index], to)) return wall;
  const [segments, smooth] = [segmentsOf(wall), smoothJoints(wall)];
  const shift = subtract(to, points[index]);
  const wanted = Math.max(reach, PULL_SPREAD * distance(points[index], to));
  const curves = segments.map(({ start, end, bulge }) => arcCurve(start, end, bulge));

  /** The numbers of the segments from the point to the next corner, with the wall or against it. */
  const runOf = (way: 1 | -1): number[] => {
    const run: number[] = [];
    for (let at = index; run.length === 0 || (smooth[at] && at !== index); ) {
      const next = (at + way + points.length) % points.length;
      const segment = way > 0 ? at : next;
      if (!segments[segment]) break;
      run.push(segment);
      at = next;
    }
    return run;
  };

  for (const way of [1, -1] as const) {
    let run = runOf(way);
    // Two pulls that would meet round a loop stop at the same joint.
    if (run.length === points.length) run = run.slice(0, (run.length + (way > 0 ? 1 : 0)) >> 1);
    const isAlone = run.length === 1 && !smooth[(index + way + points.length) % points.length];
    if (isAlone && !smooth[index]) {
      const { start, end, bulge } = segments[run[0]];
      curves[run[0]] = way > 0 ? arcCurve(to, end, bulge) : arcCurve(start, to, bulge);
      continue;
    }
    const lengths = run.map((segment) => lengthOf(segments[segment]));
    const whole = lengths.reduce((sum, length) => sum + length, 0);
    const felt = isAlone ? whole : Math.min(whole, Math.max(wanted, lengths[0]));
    const pull = falloff(felt, smooth[index], !isAlone);
    for (let i = 0, passed = 0; i < run.length && passed < felt; passed += lengths[i++]) {
      const [segment, length, from] = [segments[run[i]], lengths[i], passed];
      curves[run[i]] = {
        at(t): Station {
          const { point, tangent } = stationAt(segment, t);
          const [share, slope] = pull(from + length * (way > 0 ? t : 1 - t));
          return {
            point: share === 1 ? to : add(point, scale(shift, share)),
            tangent: unit(add(tangent, scale(shift, way * slope))),
          };
        },
      } satisfies Curve;
    }
  }

  const line = fitArcs(curves, closed && points.length > 2, {
    tolerance:
      FIT *
      Math.max(wanted, ...[index - 1, index].map((i) => lengthOf(segments.at(i) ?? segments[0]))),
    slack: () => LEAST_CORNER,
    isPinned: (point) => samePoint(point, to),
  });
  return withPolyline(withFixedPivot(wall), line);
}
