/*
 * Rounded numbers leave a circular arc slightly askew to its neighbours. A biarc would mend that
 * with two pieces, but mostly one arc does, if its end may slide along the line that follows.
 */

import { add, cross, distance, scale, subtract, unit, type Vec2 } from '../vec.ts';
import { stepFrom } from './biarcs.ts';
import { arcCurve, type Curve, lengthOf, type Station, turned } from './curves.ts';

/** Of the arc's length, and of the line's. */
const LONGEST_SLIDE = 0.1;
/** Of the tolerance. An arc that would move by less is tangent already, and keeps its numbers. */
const EXACT = 1e-11;
const CHECKED = [0.25, 0.5, 0.75, 1];

/** The turn from one unit vector to another, as a complex number. */
function turnBetween(from: Vec2, to: Vec2): Vec2 {
  return turned(to, [from[0], -from[1]]);
}

/** Where an arc that leaves `start` along its tangent touches the line. */
function touchingPoint(arc: Curve, start: Station, line: Station): Vec2 {
  const [from, to] = [arc.at(0), arc.at(1)];
  // A chord lies halfway between the tangents at its ends, so it turns by the mean of their turns.
  const mean = add(turnBetween(from.tangent, start.tangent), turnBetween(to.tangent, line.tangent));
  const chord = unit(turned(subtract(to.point, from.point), mean));
  const slide = cross(chord, subtract(start.point, line.point)) / cross(chord, line.tangent);
  return add(line.point, scale(line.tangent, slide));
}

/**
 * The curves, with each arc made tangent to the lines and arcs beside it wherever that moves it by
 * less than `tolerance`.
 */
export function withTrueFillets(
  given: readonly Curve[],
  closed: boolean,
  tolerance: number,
  isSmooth: (before: Curve, after: Curve) => boolean,
): Curve[] {
  const curves = [...given];
  const count = curves.length;
  // Each arc hands its tangent on to the next, so a loop is best begun at a line.
  const first = closed ? curves.findIndex(({ bulge }) => bulge === 0) + 1 : 0;
  for (let step = 0; step < count; step++) {
    const index = (first + step) % count;
    const arc = curves[index];
    if (!arc.bulge) continue;
    const [before, after] = [index - 1, index + 1].map(
      (at): Curve | undefined => curves[closed ? (at + count) % count : at],
    );
    const isLed = before?.bulge !== undefined && isSmooth(before, arc);
    const start = { ...arc.at(0), ...(isLed && { tangent: before.at(1).tangent }) };
    const line = after?.bulge === 0 && isSmooth(arc, after) ? after : undefined;
    const end = line ? touchingPoint(arc, start, line.at(0)) : arc.at(1).point;
    const fillet = arcCurve(start.point, end, stepFrom(start, end).bulge);
    const strays = CHECKED.map((t) => {
      const { point, tangent } = arcCurve(start.point, arc.at(1).point, arc.bulge ?? 0).at(t);
      return Math.abs(cross(tangent, subtract(fillet.at(t).point, point)));
    });
    const room = LONGEST_SLIDE * Math.min(lengthOf(arc), lengthOf(line ?? arc));
    const stray = Math.max(...strays);
    if (!(stray <= tolerance && distance(end, arc.at(1).point) <= room)) continue;
    if (stray < EXACT * tolerance) continue;
    curves[index] = fillet;
    if (line) curves[(index + 1) % count] = arcCurve(end, line.at(1).point, 0);
  }
  return curves;
}
