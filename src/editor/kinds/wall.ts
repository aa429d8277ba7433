import { mapArcs } from '../../geometry/fit/arcs.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import type { DocWall } from '../../scene/doc.ts';
import type { Arc, Motion, PolylineWall, Wall } from '../../scene/types.ts';
import { arcSpan } from '../../scene/wall-shape.ts';
import { encloses, holds, sizeOf, wallBox } from '../box.ts';
import { withPolyline } from '../reshape.ts';
import {
  growth,
  isMirror,
  isUneven,
  type Transform,
  transformAngle,
  transformDirection,
  transformPoint,
  withFixedPivot,
} from '../transform.ts';
import { distanceToWall } from '../wall-distance.ts';
import type { Handling } from './handling.ts';

/** How closely new arcs follow squashed ones, as a share of the wall's new size. */
const REFIT = 2e-4;

function transformArc(arc: Arc, transform: Transform): Arc {
  const circle = {
    center: transformPoint(arc.center, transform),
    radius: arc.radius * growth(transform),
  };
  if (arc.from === undefined) return circle;
  const span = arcSpan(arc);
  // An arc runs counter-clockwise, so its mirror image starts from the other end.
  const from = transformAngle(isMirror(transform) ? arc.from + span : arc.from, transform);
  return from === arc.from ? { ...arc, ...circle } : { ...circle, from, to: from + span };
}

function transformPolyline(wall: PolylineWall, transform: Transform): PolylineWall {
  const place = (point: Vec2): Vec2 => transformPoint(point, transform);
  const { bulges } = wall;
  if (bulges && transform.stretch && isUneven(transform)) {
    // A squashed arc is part of an ellipse, which takes several arcs to follow.
    const [[width, height], [across, up]] = [sizeOf(wallBox(wall)), transform.stretch];
    const size = Math.max(Math.abs(width * across), Math.abs(height * up));
    if (size > 0) return withPolyline(wall, mapArcs(wall, place, REFIT * size));
  }
  const points = wall.points.map(place);
  if (!bulges || !isMirror(transform)) return { ...wall, points };
  return { ...wall, points, bulges: bulges.map((bulge) => 0 - bulge) };
}

/** A wall that is turned keeps the way that it travels, and one that is flipped does not. */
function transformMotion(motion: Motion, transform: Transform): Motion {
  const { pivot, oscillation } = motion;
  const flip = { stretch: transform.stretch };
  const amplitude = oscillation && transformDirection(oscillation.amplitude, flip);
  return {
    ...motion,
    velocity: transformDirection(motion.velocity, flip),
    spin: isMirror(transform) ? 0 - motion.spin : motion.spin,
    ...(pivot && { pivot: transformPoint(pivot, transform) }),
    ...(amplitude && { oscillation: { ...oscillation, amplitude } }),
  };
}

export function transformWall<W extends Wall>(original: W, transform: Transform): W {
  const wall: Wall = transform.angle ? withFixedPivot(original) : original;
  const moved =
    'arc' in wall
      ? { ...wall, arc: transformArc(wall.arc, transform) }
      : transformPolyline(wall, transform);
  return (wall.motion ? { ...moved, motion: transformMotion(wall.motion, transform) } : moved) as W;
}

export const wallHandling: Handling<DocWall> = {
  extend(bounds, wall): void {
    const { min, max } = wallBox(wall);
    bounds.add(min);
    bounds.add(max);
  },
  gap: (wall, point, reach) =>
    holds(wallBox(wall), point, reach + wall.thickness / 2)
      ? distanceToWall(point, wall)
      : Infinity,
  isInside: (wall, box) => encloses(box, wallBox(wall)),
  transform: transformWall,
  // A circle has no way to be an ellipse, and a turning wall would be sheared.
  canSquash: (wall) => 'points' in wall && !wall.motion?.spin,
};
