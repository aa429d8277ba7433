import { distanceToSegment } from '../geometry/segment.ts';
import { distance, type Vec2 } from '../geometry/vec.ts';
import type { Arc, PolylineWall, Wall } from '../scene/types.ts';
import { segmentArc, segmentCount } from '../scene/wall-shape.ts';
import { alongArc, arcCovers } from './box.ts';
import { angleOf, subtract } from './vectors.ts';

function distanceToArc(point: Vec2, arc: Arc): number {
  return arcCovers(arc, angleOf(subtract(point, arc.center)))
    ? Math.abs(distance(point, arc.center) - arc.radius)
    : Math.min(distance(point, alongArc(arc, 0)), distance(point, alongArc(arc, 1)));
}

function distanceToPiece(point: Vec2, wall: PolylineWall, index: number): number {
  const { points } = wall;
  const arc = segmentArc(wall, index);
  if (!arc) return distanceToSegment(point, points[index], points[(index + 1) % points.length]);
  const { center, radius, span } = arc;
  const from = Math.min(arc.from, arc.from + span);
  return distanceToArc(point, { center, radius, from, to: from + Math.abs(span) });
}

/** To the wall's surface; negative within its thickness. */
export function distanceToWall(point: Vec2, wall: Wall): number {
  if ('arc' in wall) return distanceToArc(point, wall.arc) - wall.thickness / 2;
  let nearest = Infinity;
  for (let i = segmentCount(wall) - 1; i >= 0; i--) {
    nearest = Math.min(nearest, distanceToPiece(point, wall, i));
  }
  return nearest - wall.thickness / 2;
}
