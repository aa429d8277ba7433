/* Turns outlines, already in metres, into walls that are smooth wherever the drawing is. */

import { fitArcs } from '../../geometry/fit/arcs.ts';
import {
  angleBetween,
  arcCurve,
  type Curve,
  cubicCurve,
  lengthOf,
  meetSmoothly,
  type Station,
} from '../../geometry/fit/curves.ts';
import { distanceToSegment } from '../../geometry/segment.ts';
import { add, distance, scale, subtract, unit, type Vec2 } from '../../geometry/vec.ts';
import type { Bounds } from '../../scene/bounds.ts';
import type { WallInput } from '../../scene/input.ts';
import { checkSegmentCount } from '../../scene/limits.ts';
import { asArc, asCircle, circularTurn } from './circles.ts';
import { joined } from './join.ts';
import { endsOf, isCurved, type Outline, type Piece, pointAt } from './outline.ts';

/** As shares of the drawing's width: how far a wall may stray from a curve, */
const TOLERANCE = 4e-5;
/** how far a curve may stray from the circle that replaces it, */
const CIRCLE_FIT = 6e-4;
/** how wide a gap in a smooth curve may come from rounded numbers, */
const ROUNDED_GAP = 1e-3;
/** how near the ends of two outlines must lie to be joined, */
const MEETING = 2e-4;
/** and how near two points are one. */
const SAME_POINT = 1e-9;

const DEGREE = Math.PI / 180;
/** A kink below this comes from rounded numbers. Beside a tiny piece, they make a larger one. */
const SLACK = 1.5 * DEGREE;
const MOST_SLACK = 8 * DEGREE;
const MOST_EXACT_TURN = 355 * DEGREE;

/** The same curve with its end moved, and its start and tangents as they were. */
function endingAt(curve: Curve, end: Vec2): Curve {
  const [from, to] = [curve.at(0).point, curve.at(1).point];
  if (curve.bulge !== undefined) return arcCurve(from, end, curve.bulge);
  const at = (t: number): Station => {
    const { point, tangent } = curve.at(t);
    return { point: t === 1 ? end : add(point, scale(subtract(end, to), t)), tangent };
  };
  return { ...curve, at };
}

/** So many gentle turns in a row look like a curve. */
const FACETS = 12;
const GENTLE = [0.05 * DEGREE, 15 * DEGREE];

/** Whether it has a curve that is drawn as short lines, as plotting programs do. */
export function isFaceted({ pieces }: Outline): boolean {
  let inRow = 0;
  return pieces.some((piece, index) => {
    const next = pieces[index + 1];
    if (!next) return false;
    const turn = angleBetween(subtract(piece.end, piece.start), subtract(next.end, next.start));
    inRow = !isCurved(piece) && turn > GENTLE[0] && turn < GENTLE[1] ? inRow + 1 : 0;
    return inRow >= FACETS;
  });
}

export class WallBuilder {
  private readonly width: number;
  private readonly tolerance: number;

  /** `bounds` are those of the whole drawing. */
  constructor(bounds: Bounds) {
    this.width = (bounds.width > SAME_POINT * bounds.height ? bounds.width : bounds.height) || 1;
    this.tolerance = TOLERANCE * this.width;
  }

  /** CAD programs write each line and arc of one smooth track as an outline of its own. */
  wallsOf(outlines: readonly Outline[]): WallInput[] {
    const carriesOn = (arriving: Piece, leaving: Piece): boolean =>
      [arriving, leaving].some(isCurved) &&
      this.isSmooth(this.curveOf(arriving), this.curveOf(leaving));
    const hasCurves = outlines.some(({ pieces }) => pieces.some(isCurved));
    const tracks = hasCurves ? joined(outlines, MEETING * this.width, carriesOn) : outlines;
    let segments = 0;
    return tracks.map((outline) => {
      const wall = this.wallOf(outline);
      segments += 'points' in wall ? wall.points.length - (wall.closed ? 0 : 1) : 1;
      checkSegmentCount(segments);
      return wall;
    });
  }

  private wallOf(outline: Outline): WallInput {
    const { width, tolerance } = this;
    if (!outline.pieces.some(isCurved)) return this.polylineOf(outline);
    const arc = asCircle(outline, CIRCLE_FIT * width) ?? asArc(outline, SAME_POINT * width);
    if (arc) return { arc };
    const { start, end } = endsOf(outline);
    const closed = this.isSame(start, end);
    const curves = outline.pieces.map((piece) => this.curveOf(piece));
    return fitArcs(this.withoutGaps(curves, closed), closed, {
      tolerance,
      slack: (length) => this.slack(length),
    });
  }

  private polylineOf({ pieces }: Outline): WallInput {
    const points = [pieces[0].start];
    for (const { end } of pieces)
      if (!this.isSame(end, points[points.length - 1])) points.push(end);
    const closed = points.length > 3 && this.isSame(points[0], points[points.length - 1]);
    return { points: closed ? points.slice(0, -1) : points, closed };
  }

  private curveOf(piece: Piece): Curve {
    const { start, end } = piece;
    if (piece.kind === 'line') return arcCurve(start, end, 0);
    if (piece.kind === 'cubic') {
      const chord = distance(start, end);
      const isOnChord = (handle: Vec2): boolean =>
        distanceToSegment(handle, start, end) <= Math.min(this.tolerance / 2, chord / 4000);
      if (isOnChord(piece.first) && isOnChord(piece.second)) return arcCurve(start, end, 0);
      // A handle too short to see points anywhere.
      const unseen = Math.min(this.tolerance, chord / 100);
      const first = distance(piece.first, start) < unseen ? start : piece.first;
      const second = distance(piece.second, end) < unseen ? end : piece.second;
      return cubicCurve(start, first, second, end);
    }
    const { u, v, from, sweep } = piece;
    const at = (t: number): Station => {
      const angle = from + t * sweep;
      const heading = add(scale(u, -Math.sin(angle)), scale(v, Math.cos(angle)));
      return { point: pointAt(piece, t), tangent: unit(scale(heading, sweep)) };
    };
    const turn = circularTurn(piece, SAME_POINT * this.width);
    // The ends of almost a whole turn say too little about its circle.
    if (turn === undefined || Math.abs(turn) > MOST_EXACT_TURN) return { at };
    return arcCurve(start, end, Math.tan(turn / 4));
  }

  /** Drops the crumbs by which rounded numbers close a curve, as they would make two corners. */
  private withoutGaps(all: readonly Curve[], closed: boolean): Curve[] {
    const curves = all.filter((curve) => lengthOf(curve) > SAME_POINT * this.width);
    if (curves.length === 0) return [arcCurve(all[0].at(0).point, all[0].at(0).point, 0)];
    const beside = (index: number): Curve | undefined =>
      curves[closed ? (index + curves.length) % curves.length : index];
    const isCrumb = (curve: Curve, index: number): boolean => {
      const length = lengthOf(curve);
      if (length > ROUNDED_GAP * this.width) return false;
      const [before, after] = [beside(index - 1), beside(index + 1)];
      if (!before || !after || Math.min(lengthOf(before), lengthOf(after)) < 10 * length) {
        return false;
      }
      const isInLine = this.isSmooth(before, curve) && this.isSmooth(curve, after);
      return !isInLine && this.isSmooth(before, after);
    };
    const kept = curves.filter((curve, index) => !isCrumb(curve, index));
    return kept.map((curve, index) => {
      const next = (kept[index + 1] ?? (closed ? kept[0] : undefined))?.at(0).point;
      return next && distance(next, curve.at(1).point) > 0 ? endingAt(curve, next) : curve;
    });
  }

  private isSmooth(before: Curve, after: Curve): boolean {
    return meetSmoothly(before, after, (length) => this.slack(length));
  }

  private slack(length: number): number {
    return Math.min(MOST_SLACK, SLACK + (20 * this.tolerance) / length);
  }

  private isSame(a: Vec2, b: Vec2): boolean {
    return distance(a, b) <= SAME_POINT * this.width;
  }
}
