/* The smooth curve that a polyline stands for. */

import { distanceToSegment } from '../segment.ts';
import { add, distance, dot, scale, subtract, unit, type Vec2 } from '../vec.ts';
import { type ArcChain, fitArcs } from './arcs.ts';
import { angleBetween, arcCurve, type Curve, cubicCurve } from './curves.ts';

const DEGREE = Math.PI / 180;
/** A turn this sharp is a corner, so a hexagon keeps its own and an octagon is a circle. */
const SHARP = 59 * DEGREE;
/** One this sharp is a corner if it stands out, or lies between two straight stretches. */
const NOTICEABLE = 20 * DEGREE;
/** A turn or a length stands out if it is this many times those beside it. */
const OUTSTANDING = 3;

/** Ramer–Douglas–Peucker: no dropped point is farther than `tolerance` from the result. */
function simplify(points: readonly Vec2[], tolerance: number): Vec2[] {
  const kept = [points[0]];
  const ends = [points.length - 1];
  let start = 0;
  while (ends.length > 0) {
    const end = ends[ends.length - 1];
    let [farthest, reach] = [-1, tolerance];
    for (let i = start + 1; i < end; i++) {
      const away = distanceToSegment(points[i], points[start], points[end]);
      if (away > reach) [farthest, reach] = [i, away];
    }
    if (farthest >= 0) {
      ends.push(farthest);
    } else {
      kept.push(points[end]);
      start = end;
      ends.pop();
    }
  }
  return kept;
}

/** The item `index` of a loop, or of a list that has none beyond its ends. */
function itemAt<T>(items: readonly T[], index: number, isLoop: boolean): T | undefined {
  return items[isLoop ? (index + items.length) % items.length : index];
}

/** Cuts a path, whose last point is its first if it is closed, at the given rising indexes. */
export function cutAt(path: readonly Vec2[], corners: number[], closed: boolean): Vec2[][] {
  const last = path.length - 1;
  const isRing = closed && corners.length > 0;
  const cuts = isRing ? [...corners, corners[0] + last] : [0, ...corners, last];
  const twice = isRing ? [...path, ...path.slice(1)] : path;
  return cuts.slice(1).map((to, index) => twice.slice(cuts[index], to + 1));
}

function chordsOf(path: readonly Vec2[]): Vec2[] {
  return path.slice(1).map((point, index) => subtract(point, path[index]));
}

function cornersOf(path: readonly Vec2[], closed: boolean): number[] {
  const chords = chordsOf(path);
  const turnAt = (index: number): number | undefined => {
    const [before, after] = [index - 1, index].map((at) => itemAt(chords, at, closed));
    return before && after && angleBetween(before, after);
  };
  return [...chords.keys()].filter((index) => {
    const turn = turnAt(index) ?? 0;
    if (turn < NOTICEABLE || turn >= SHARP) return turn >= SHARP;
    const beside = [turnAt(index - 1), turnAt(index + 1)].flatMap((each) => each ?? []);
    return beside.length > 0 && turn > OUTSTANDING * Math.max(...beside);
  });
}

/** `v` mirrored in a unit vector: from the tangent at one end of an arc, that at the other. */
function mirrored(v: Vec2, axis: Vec2): Vec2 {
  return subtract(scale(axis, 2 * dot(v, axis)), v);
}

/** Cubic curves through a run of points without corners, and lines along its straight stretches. */
function curvesThrough(run: readonly Vec2[], isLoop: boolean): Curve[] {
  const lengths = run.slice(1).map((point, index) => distance(point, run[index]));
  const headings = chordsOf(run).map(unit);
  const count = lengths.length;
  const standsOut = lengths.map((length, index) =>
    [-1, 1].some((side) => {
      const [next, beyond] = [1, 2].map((far) => itemAt(lengths, index + far * side, isLoop));
      return next !== undefined && length > OUTSTANDING * Math.max(next, beyond ?? Infinity);
    }),
  );
  // Of two straight stretches that meet gently, the shorter bends to meet the longer.
  const isStraight = standsOut.map(
    (isLong, index) =>
      isLong &&
      [index - 1, index + 1].every(
        (other) =>
          !itemAt(standsOut, other, isLoop) ||
          lengths[(other + count) % count] < lengths[index] ||
          angleBetween(headings[(other + count) % count], headings[index]) > NOTICEABLE,
      ),
  );
  const tangents = run.map((_, index): Vec2 | undefined => {
    if (!isLoop && (index === 0 || index === count)) return undefined;
    const [before, after] = [(index + count - 1) % count, index % count];
    if (isStraight[before] || isStraight[after]) {
      return headings[isStraight[before] ? before : after];
    }
    // That of the circle through the point and its two neighbours.
    return unit(
      add(scale(headings[before], lengths[after]), scale(headings[after], lengths[before])),
    );
  });
  return headings.map((heading, index) => {
    const [start, end] = [run[index], run[index + 1]];
    if (isStraight[index] || count === 1) return arcCurve(start, end, 0);
    const leaving = tangents[index] ?? mirrored(tangents[index + 1] ?? heading, heading);
    const arriving = tangents[index + 1] ?? mirrored(leaving, heading);
    // Handles of this length make the cubic a circle's arc, where the tangents allow one.
    const handle = (tangent: Vec2): Vec2 =>
      scale(tangent, (2 * lengths[index]) / (3 * (1 + Math.max(0, dot(tangent, heading)))));
    return cubicCurve(start, add(start, handle(leaving)), subtract(end, handle(arriving)), end);
  });
}

/** The points, and the first once more if they close, without those that repeat the one before. */
export function pathOf(points: readonly Vec2[], closed: boolean): Vec2[] {
  const path = closed ? [...points, points[0]] : points;
  return path.filter((point, index) => index === 0 || distance(point, path[index - 1]) > 0);
}

/** Curves that pass within `tolerance` of a path's points, with its corners as corners. */
export function curvesAlong(path: readonly Vec2[], closed: boolean, tolerance: number): Curve[] {
  const corners = cornersOf(path, closed);
  return cutAt(path, corners, closed).flatMap((run) =>
    curvesThrough(simplify(run, tolerance), closed && corners.length === 0),
  );
}

/** Arcs that pass within `tolerance` of a polyline's points, and bow out between them. */
export function smoothPolyline(
  points: readonly Vec2[],
  closed: boolean,
  tolerance: number,
): ArcChain {
  const isLoop = closed && points.length > 2;
  const path = pathOf(points, isLoop);
  if (path.length < 3) return { points, closed };
  return fitArcs(curvesAlong(path, isLoop, tolerance / 4), isLoop, { tolerance: tolerance / 2 });
}

/**
 * As `smoothPolyline`, for a chain that has some arcs already. Its runs of straight segments become
 * curves, and the kinks beside its arcs go unless they are corners.
 */
export function smoothChain({ points, bulges, closed }: ArcChain, tolerance: number): ArcChain {
  if (!bulges?.some(Boolean)) return smoothPolyline(points, closed, tolerance);
  const isLoop = closed && points.length > 2;
  // A loop is begun at an arc, so that no run is cut in two.
  const first = isLoop ? bulges.findIndex(Boolean) : 0;
  const at = (step: number): Vec2 => points[(first + step) % points.length];
  const curves: Curve[] = [];
  let run = [at(0)];
  const finishRun = (): void => {
    const path = pathOf(run, false);
    if (path.length < 2) return;
    for (const curve of curvesAlong(path, false, tolerance / 4)) curves.push(curve);
  };
  for (let step = 0; step < bulges.length; step++) {
    const bulge = bulges[(first + step) % bulges.length];
    if (bulge !== 0) {
      finishRun();
      curves.push(arcCurve(at(step), at(step + 1), bulge));
      run = [];
    }
    run.push(at(step + 1));
  }
  finishRun();
  return fitArcs(curves, isLoop, { tolerance: tolerance / 2, slack: () => NOTICEABLE });
}
