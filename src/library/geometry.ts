/* The geometry that the library offers, with its arguments checked. */
import type { MovingCircle, SweepHit } from '../geometry/circle-sweep.ts';
import * as circleSweep from '../geometry/circle-sweep.ts';
import * as segment from '../geometry/segment.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { checkCircle, checkPoint, checkTimeLimit } from './arguments.ts';

function checkPoints(point: Vec2, a: Vec2, b: Vec2): void {
  checkPoint(point, 'point');
  checkPoint(a, 'a');
  checkPoint(b, 'b');
}

/** The point of the segment from `a` to `b` that is nearest to `point`. */
export function closestPointOnSegment(point: Vec2, a: Vec2, b: Vec2): Vec2 {
  checkPoints(point, a, b);
  return segment.closestPointOnSegment(point, a, b);
}

/** The distance from `point` to the nearest point of the segment from `a` to `b`. */
export function distanceToSegment(point: Vec2, a: Vec2, b: Vec2): number {
  checkPoints(point, a, b);
  return segment.distanceToSegment(point, a, b);
}

/**
 * The distance to the endless line through `a` and `b`, positive to the left of a → b.
 * Two equal points have no sides, and give the plain distance.
 */
export function signedDistanceToLine(point: Vec2, a: Vec2, b: Vec2): number {
  checkPoints(point, a, b);
  return segment.signedDistanceToLine(point, a, b);
}

/**
 * When and where a moving circle first touches the segment from `a` to `b`, if it does within
 * `maxTime`. A circle that already overlaps hits at time 0 if it is approaching.
 */
export function sweepCircleSegment(
  circle: MovingCircle,
  a: Vec2,
  b: Vec2,
  maxTime: number,
): SweepHit | null {
  checkCircle(circle);
  checkPoint(a, 'a');
  checkPoint(b, 'b');
  checkTimeLimit(maxTime);
  return circleSweep.sweepCircleSegment(circle, a, b, maxTime);
}
