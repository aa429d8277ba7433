import { cross, distance, TAU } from '../geometry/vec.ts';
import { kinkBetween, segmentsOf } from '../scene/segments.ts';
import type { Wall } from '../scene/types.ts';
import { arcSpan, bulgeArc } from '../scene/wall-shape.ts';
import { wallLength } from './pressure.ts';

export interface Enclosure {
  readonly area: number;
  readonly perimeter: number;
}

/**
 * The region that the centres of balls of this radius can reach inside a closed wall, or null if
 * the wall is open. Exact where no side is lost by it and no corner points inward or ends an arc.
 */
export function reachInside(wall: Wall, ballRadius: number): Enclosure | null {
  const inset = ballRadius + wall.thickness / 2;
  if ('arc' in wall) {
    const radius = wall.arc.radius - inset;
    if (arcSpan(wall.arc) < TAU) return null;
    return { area: Math.PI * radius * radius, perimeter: TAU * radius };
  }
  const sides = segmentsOf(wall).filter(({ start, end }) => distance(start, end) > 0);
  const isLoop = wall.closed && wall.points.length > 2;
  if (!isLoop || sides.length < (wall.bulges?.some(Boolean) ? 2 : 3)) return null;
  // Moving the sides in by d shortens an arc that turns by θ by d θ, and at a corner that turns
  // by θ it shortens each of the two sides by d tan(θ / 2).
  let twiceArea = 0;
  let tangents = 0;
  sides.forEach((side, i) => {
    const arc = bulgeArc(side.start, side.end, side.bulge);
    twiceArea +=
      cross(side.start, side.end) + (arc ? arc.radius * arc.radius * beyondSine(arc.span) : 0);
    tangents +=
      (arc?.span ?? 0) / 2 + Math.tan(kinkBetween(side, sides[(i + 1) % sides.length]) / 2);
  });
  const length = wallLength(wall);
  const cut = inset * tangents * Math.sign(twiceArea);
  return { area: Math.abs(twiceArea) / 2 - (length - cut) * inset, perimeter: length - 2 * cut };
}

/** θ − sin θ, which cancels for a flat arc. Times r² / 2 it is the area between arc and chord. */
function beyondSine(angle: number): number {
  return Math.abs(angle) < 1e-3 ? (angle * angle * angle) / 6 : angle - Math.sin(angle);
}
