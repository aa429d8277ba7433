/* The curves that arcs are fitted to. */

import { atan2 } from '../atan.ts';
import { cross, distance, dot, lerp, subtract, unit, type Vec2 } from '../vec.ts';

/** A point of a curve, and the curve's unit tangent there. */
export interface Station {
  readonly point: Vec2;
  readonly tangent: Vec2;
}

export interface Curve {
  /** For t from 0 to 1. */
  readonly at: (t: number) => Station;
  /** Given if the curve is exactly one arc, and 0 if it is straight. */
  readonly bulge?: number;
}

/** Roughly, and never too long. */
export function lengthOf({ at }: Curve): number {
  const [start, middle, end] = [at(0).point, at(0.5).point, at(1).point];
  return distance(start, middle) + distance(middle, end);
}

/** The size of the angle between two directions, from 0 to π. */
export function angleBetween(a: Vec2, b: Vec2): number {
  return atan2(Math.abs(cross(a, b)), dot(a, b));
}

/** `slack` gives the greatest kink that counts as smooth beside a curve of some length. */
export function meetSmoothly(
  before: Curve,
  after: Curve,
  slack: (length: number) => number,
): boolean {
  const length = Math.min(lengthOf(before), lengthOf(after));
  return length > 0 && angleBetween(before.at(1).tangent, after.at(0).tangent) <= slack(length);
}

/** The product of two complex numbers: `v` turned by the angle of `by`, and scaled by its length. */
export function turned(v: Vec2, by: Vec2): Vec2 {
  return [v[0] * by[0] - v[1] * by[1], v[0] * by[1] + v[1] * by[0]];
}

/** The cosine and sine of the angle from an arc's first tangent to its chord, 2 atan(bulge). */
export function halfTurn(bulge: number): Vec2 {
  const size = 1 + bulge * bulge;
  return [(1 - bulge * bulge) / size, (2 * bulge) / size];
}

/**
 * With w the half turn as a complex number, start + chord · t / (t + (1 − t) w) runs along the arc,
 * as a Möbius map takes a line to a circle. It needs no centre, so it also holds for a flat arc.
 */
export function arcCurve(start: Vec2, end: Vec2, bulge: number): Curve {
  const chord = subtract(end, start);
  const w = halfTurn(bulge);
  const at = (t: number): Station => {
    const [x, y] = [t + (1 - t) * w[0], (1 - t) * w[1]];
    const inverse: Vec2 = [x / (x * x + y * y), -y / (x * x + y * y)];
    const reach = turned(chord, inverse);
    return {
      point: t === 1 ? end : [start[0] + t * reach[0], start[1] + t * reach[1]],
      tangent: unit(turned(turned(reach, inverse), w)),
    };
  };
  return { at, bulge };
}

/** A cubic Bézier curve, by de Casteljau's construction. */
export function cubicCurve(start: Vec2, first: Vec2, second: Vec2, end: Vec2): Curve {
  // Where a handle has no length, the curve heads for the next point that lies elsewhere.
  const away = (from: Vec2, ...others: Vec2[]): Vec2 =>
    others.find((other) => distance(other, from) > 0) ?? from;
  const at = (t: number): Station => {
    if (t === 0) {
      return { point: start, tangent: unit(subtract(away(start, first, second, end), start)) };
    }
    if (t === 1) {
      return { point: end, tangent: unit(subtract(end, away(end, second, first, start))) };
    }
    const middle = lerp(first, second, t);
    const before = lerp(lerp(start, first, t), middle, t);
    const after = lerp(middle, lerp(second, end, t), t);
    return { point: lerp(before, after, t), tangent: unit(subtract(after, before)) };
  };
  return { at };
}

/** In tolerances: how far the curve may stray from the chord between two stations, */
const STRAY = 0.5;
/** how far apart they may lie, */
const LONGEST_GAP = 200;
/** and how near they come on either side of a cusp. */
const SHORTEST_GAP = 0.25;
/** The sine of the greatest angle between such a chord and the curve. */
const STEEPEST = 0.15;
const SHORTEST_STEP = 1e-9;

/** Stations from one end to the other, so close that nothing between them is a surprise. */
export function stationsOf({ at }: Curve, tolerance: number): Station[] {
  const stations = [at(0)];
  const refine = (from: number, to: number, end: Station): void => {
    const start = stations[stations.length - 1];
    const chord = subtract(end.point, start.point);
    const gap = distance(start.point, end.point);
    const lean = ({ tangent }: Station): number =>
      dot(tangent, chord) > 0 ? Math.abs(cross(tangent, chord)) : gap;
    const aside = Math.max(lean(start), lean(end));
    const isClose =
      gap < SHORTEST_GAP * tolerance ||
      (gap < LONGEST_GAP * tolerance && aside < STEEPEST * gap && aside < 4 * STRAY * tolerance);
    // The ends of a loop meet, and say nothing of what lies between them.
    if ((isClose && to - from <= 0.25) || to - from < SHORTEST_STEP) stations.push(end);
    else {
      const middle = (from + to) / 2;
      refine(from, middle, at(middle));
      refine(middle, to, end);
    }
  };
  refine(0, 1, at(1));
  return stations;
}
