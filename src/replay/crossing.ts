import type { WallPose } from '../engine/readout.ts';
import { cos, sin } from '../geometry/trig.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Wall } from '../scene/types.ts';
import {
  arcSpan,
  pointOnArc,
  type SegmentArc,
  segmentArc,
  segmentCount,
} from '../scene/wall-shape.ts';

/** Twice the triangle's area: positive if `point` is to the left of a → b. */
function side(a: Vec2, b: Vec2, point: Vec2): number {
  return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0]);
}

// A point on a line counts as left of it, so a move that ends on a wall and the next one that
// leaves it make one crossing together.
function crossesSegment(from: Vec2, to: Vec2, a: Vec2, b: Vec2): boolean {
  return (
    side(a, b, from) >= 0 !== side(a, b, to) >= 0 &&
    side(from, to, a) >= 0 !== side(from, to, b) >= 0
  );
}

function crossesArc(from: Vec2, to: Vec2, arc: SegmentArc): boolean {
  const [x, y] = [from[0] - arc.center[0], from[1] - arc.center[1]];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const [a, halfB] = [dx * dx + dy * dy, x * dx + y * dy];
  const discriminant = halfB * halfB - a * (x * x + y * y - arc.radius * arc.radius);
  if (discriminant <= 0) return false;
  // A point of the circle is on the arc if it is as near to the arc's middle as the ends are.
  const { span } = arc;
  const middle = pointOnArc({ center: [0, 0], radius: 1 }, arc.from + span / 2);
  return [-1, 1].some((sign) => {
    const share = (-halfB + sign * Math.sqrt(discriminant)) / a;
    const nearness = ((x + share * dx) * middle[0] + (y + share * dy) * middle[1]) / arc.radius;
    return share > 0 && share <= 1 && nearness >= cos(span / 2) - 1e-12;
  });
}

/** Whether a straight move passes through a wall's centre line, as it is drawn. */
export function crossesWall(from: Vec2, to: Vec2, wall: Wall): boolean {
  if ('arc' in wall) {
    return crossesArc(from, to, { ...wall.arc, from: wall.arc.from ?? 0, span: arcSpan(wall.arc) });
  }
  const { points } = wall;
  for (let i = 0; i < segmentCount(wall); i++) {
    const arc = segmentArc(wall, i);
    const isCrossed = arc
      ? crossesArc(from, to, arc)
      : crossesSegment(from, to, points[i], points[(i + 1) % points.length]);
    if (isCrossed) return true;
  }
  return false;
}

/** Where a point is for a moving wall, in the coordinates that the wall was drawn in. */
export function asSeenBy(pose: WallPose | undefined, point: Vec2): Vec2 {
  if (!pose) return point;
  const [x, y] = [point[0] - pose.shift[0], point[1] - pose.shift[1]];
  const [c, s] = [cos(pose.angle), sin(pose.angle)];
  return [c * x + s * y, c * y - s * x];
}
