/* What a law needs to know of where a ball stands among the walls, without playing the scene. */

import type { NearestWall } from '../../engine/readout.ts';
import { Simulation } from '../../engine/simulation.ts';
import {
  type MovingCircle,
  type SweepHit,
  sweepCircleSegment,
} from '../../geometry/circle-sweep.ts';
import { distanceToSegment } from '../../geometry/segment.ts';
import { distance, type Vec2 } from '../../geometry/vec.ts';
import type { Doc, DocWall } from '../../scene/doc.ts';
import { segmentsOf } from '../../scene/segments.ts';
import type { PolylineWall } from '../../scene/types.ts';

/** In metres, seconds or radians: a difference that is only rounding. */
export const HAIR = 1e-9;
/** In seconds. Nobody waits longer than this for a verdict. */
export const LONGEST_WAIT = 3600;
export const DEGREES = 180 / Math.PI;

/** Whether a wall is solid, still and straight, so that `firstHit` can tell where a ball meets it. */
export function isPlain(wall: DocWall): wall is DocWall & PolylineWall {
  const isSolid = !wall.sensor && !wall.passOwnColor;
  return isSolid && 'points' in wall && !wall.motion && !wall.bulges?.some((bulge) => bulge !== 0);
}

export function straightSegments(wall: DocWall): [Vec2, Vec2][] {
  return isPlain(wall) ? segmentsOf(wall).map(({ start, end }) => [start, end]) : [];
}

/**
 * The first wall that a ball in free flight meets. Null if there is none, if it starts inside one,
 * if it meets two sides of a corner at once, or if the walls are not all plain.
 */
export function firstHit(
  walls: readonly DocWall[],
  ball: MovingCircle,
): (SweepHit & { readonly wall: DocWall }) | null {
  if (!walls.every(isPlain)) return null;
  const hits = [];
  for (const wall of walls) {
    const circle = { ...ball, radius: ball.radius + wall.thickness / 2 };
    for (const [a, b] of straightSegments(wall)) {
      if (distanceToSegment(ball.position, a, b) < circle.radius - HAIR) return null;
      const hit = sweepCircleSegment(circle, a, b, LONGEST_WAIT);
      if (hit) hits.push({ ...hit, wall });
    }
  }
  const [first, second] = hits.sort((a, b) => a.time - b.time);
  const isCorner =
    second && second.time - first.time < HAIR && distance(first.normal, second.normal) > HAIR;
  return isCorner ? null : (first ?? null);
}

/** The wall nearest to each of the scene's balls, in their order. */
export function nearestWalls(doc: Doc): (NearestWall | null)[] {
  const walls = new Simulation({ ...doc, balls: [], emitters: [] });
  return doc.balls.map(({ position }) => walls.nearestWall(position));
}
