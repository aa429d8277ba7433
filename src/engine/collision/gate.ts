import type { DistanceQuery } from '../../geometry/distance-query.ts';
import { timeToClose } from '../../geometry/roots.ts';
import { cos, sin } from '../../geometry/trig.ts';
import {
  add,
  cross,
  distance,
  dot,
  norm,
  scale,
  subtract,
  TAU,
  unit,
  type Vec2,
} from '../../geometry/vec.ts';
import type { Wall } from '../../scene/types.ts';
import {
  arcSpan,
  outermostPoints,
  type SegmentArc,
  segmentArc,
  segmentCount,
} from '../../scene/wall-shape.ts';

/** One segment or arc of a sensor, as part of an endless line or a whole circle that has two sides. */
export interface Gate {
  /** minX, minY, maxX, maxY. */
  readonly box: readonly number[];
  /** The size of the numbers that go into `offset`. */
  readonly magnitude: number;
  /** From the line or circle, positive to the left of the way that the sensor runs. */
  offset(point: Vec2): number;
  /** The unit vector along which `offset` rises. */
  leftAt(point: Vec2): Vec2;
  /** Whether a point of the line or circle is within `margin` of the gate itself. */
  covers(point: Vec2, margin: number): boolean;
  /** A point on `side` stays less than `gap` further towards the other for at least this long. */
  wait(query: DistanceQuery, side: number, gap: number, horizon: number): number;
}

function boxOf(wall: Wall): number[] {
  const points = outermostPoints(wall);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** The wait before a tangent line, whose normal points at the query. */
function waitForLine(query: DistanceQuery, [nx, ny]: Vec2, gap: number): number {
  const acceleration = nx * query.ax + ny * query.ay - query.wobble;
  return timeToClose(gap, nx * query.vx + ny * query.vy, acceleration);
}

function straightGate(a: Vec2, b: Vec2, box: number[]): Gate {
  const length = distance(a, b);
  const along = unit(subtract(b, a));
  const left: Vec2 = [-along[1], along[0]];
  return {
    box,
    magnitude: norm(...a) + length,
    offset: (point) => cross(along, subtract(point, a)),
    leftAt: () => left,
    covers: (point, margin) =>
      Math.abs(dot(along, subtract(point, a)) - length / 2) <= length / 2 + margin,
    wait: (query, side, gap) => waitForLine(query, scale(left, side), gap),
  };
}

function curvedGate({ center, radius, from, span }: SegmentArc, box: number[]): Gate {
  const turn = Math.sign(span);
  const towards = (angle: number): Vec2 => add(center, [radius * cos(angle), radius * sin(angle)]);
  const middle = towards(from + span / 2);
  const halfChord = distance(middle, towards(from));
  return {
    box,
    magnitude: norm(...center) + radius,
    offset: (point) => turn * (radius - distance(point, center)),
    leftAt: (point) => scale(unit(subtract(center, point)), turn),
    covers: (point, margin) =>
      Math.abs(span) >= TAU || distance(point, middle) <= halfChord + margin,
    wait(query: DistanceQuery, side: number, gap: number, horizon: number): number {
      const q = subtract([query.x, query.y], center);
      if (side !== turn) return waitForLine(query, unit(q), gap);
      // Inside, the room is (|q₀| + gap)² − |q|², and (|q|²)″ / 2 = v² + q·a is bounded by sizes.
      const out = norm(...q);
      const pull = norm(query.ax, query.ay) + query.wobble;
      const speed = norm(query.vx, query.vy) + pull * horizon;
      const bend = speed * speed + (out + gap) * pull;
      return timeToClose(gap * (out + gap / 2), -dot(q, [query.vx, query.vy]), -bend);
    },
  };
}

/** Parts without length have no sides, and are left out. */
export function gatesOf(wall: Wall): Gate[] {
  if ('arc' in wall) {
    const arc = { ...wall.arc, from: wall.arc.from ?? 0, span: arcSpan(wall.arc) };
    return arc.span > 0 ? [curvedGate(arc, boxOf(wall))] : [];
  }
  return Array.from({ length: segmentCount(wall) }).flatMap((_, index) => {
    const points = [index, index + 1].map((at) => wall.points[at % wall.points.length]);
    if (distance(points[0], points[1]) === 0) return [];
    const arc = segmentArc(wall, index);
    const box = boxOf({ ...wall, points, closed: false, bulges: [wall.bulges?.[index] ?? 0] });
    return arc ? curvedGate(arc, box) : straightGate(points[0], points[1], box);
  });
}
