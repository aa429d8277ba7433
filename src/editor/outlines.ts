/* Walls as plain paths of points, for asking what lies on which side of them. */

import { distance, TAU, type Vec2 } from '../geometry/vec.ts';
import type { Wall } from '../scene/types.ts';
import {
  arcSpan,
  pointOnArc,
  type SegmentArc,
  segmentArc,
  segmentCount,
} from '../scene/wall-shape.ts';
import { memoize } from './memo.ts';

/** A closed one ends on its first point. */
export type Outline = readonly Vec2[];

/** In a whole turn, which leaves a chord less than 1e-4 radii from its arc. */
const CHORDS = 256;
/** Ends that were snapped together and then moved are this near, in metres. */
const SAME_PLACE = 1e-7;

function along(arc: SegmentArc, chords: number): Vec2[] {
  return Array.from({ length: chords + 1 }, (_, n) =>
    pointOnArc(arc, arc.from + (arc.span * n) / chords),
  );
}

export const outlineOf = memoize((wall: Wall): Outline => {
  if ('arc' in wall) {
    const { arc } = wall;
    const span = arcSpan(arc);
    // Whatever its span, so that the points keep their numbers when the wall is turned or bent.
    const points = along({ ...arc, from: arc.from ?? 0, span }, CHORDS);
    return span === TAU ? points.with(-1, points[0]) : points;
  }
  const { points } = wall;
  const outline = [points[0]];
  for (let i = 0; i < segmentCount(wall); i++) {
    const arc = segmentArc(wall, i);
    if (arc)
      outline.push(...along(arc, Math.ceil((CHORDS * Math.abs(arc.span)) / TAU)).slice(1, -1));
    outline.push(points[(i + 1) % points.length]);
  }
  return outline;
});

export function isLoop(outline: Outline): boolean {
  return outline.length > 3 && distance(outline[0], outline[outline.length - 1]) < SAME_PLACE;
}

/** Walls that meet end to end, in order. */
export type Chain<W extends Wall> = readonly { readonly wall: W; readonly isReversed: boolean }[];

/** Sorts walls into chains, so that a box of four walls is the same as a box of one. */
export function chainsOf<W extends Wall>(walls: readonly W[]): Chain<W>[] {
  const endOf = (wall: W, end: 0 | -1): string =>
    (outlineOf(wall).at(end) as Vec2).map((value) => Math.round(value / SAME_PLACE)).join();
  const joins = (wall: W): boolean => !wall.motion && !isLoop(outlineOf(wall));
  const atEnd = new Map<string, W[]>();
  for (const wall of walls.filter(joins)) {
    for (const end of [endOf(wall, 0), endOf(wall, -1)]) {
      if (!atEnd.get(end)?.push(wall)) atEnd.set(end, [wall]);
    }
  }
  const left = new Set(walls);
  /** The walls that lead on from an end, each facing away from it. */
  const onFrom = (end: string, until: string): [Chain<W>, string] => {
    const found = [];
    while (end !== until) {
      const wall = atEnd.get(end)?.find((other) => left.delete(other));
      if (!wall) break;
      const isReversed = endOf(wall, 0) !== end;
      found.push({ wall, isReversed });
      end = endOf(wall, isReversed ? 0 : -1);
    }
    return [found, end];
  };
  return walls.flatMap((wall) => {
    if (!left.delete(wall)) return [];
    const own = { wall, isReversed: false };
    if (!joins(wall)) return [[own]];
    const [ahead, last] = onFrom(endOf(wall, -1), endOf(wall, 0));
    const [behind] = onFrom(endOf(wall, 0), last);
    const turned = behind.map((link) => ({ ...link, isReversed: !link.isReversed }));
    return [[...turned.reverse(), own, ...ahead]];
  });
}

/** The chain's outline, with each wall in the form that `as` gives it. */
export function chainOutline<W extends Wall>(
  chain: Chain<W>,
  as: (wall: W) => Wall = (wall) => wall,
): Outline {
  return chain.flatMap(({ wall, isReversed }) =>
    isReversed ? outlineOf(as(wall)).toReversed() : outlineOf(as(wall)),
  );
}

/** Twice the triangle's area, positive if it runs counter-clockwise. */
export function area(a: Vec2, b: Vec2, c: Vec2): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** How often the straight way between two points crosses an outline. */
export function crossings(from: Vec2, to: Vec2, outline: Outline): number {
  let count = 0;
  for (let i = 1; i < outline.length; i++) {
    const [a, b] = [outline[i - 1], outline[i]];
    if (area(from, to, a) > 0 === area(from, to, b) > 0) continue;
    if (area(a, b, from) > 0 !== area(a, b, to) > 0) count++;
  }
  return count;
}

export function meetings(a: Outline, b: Outline): number {
  return a.slice(1).reduce((sum, point, i) => sum + crossings(a[i], point, b), 0);
}
