import { ROUNDING } from './distance-query.ts';
import { Pieces } from './pieces.ts';
import { closestPointOnSegment } from './segment.ts';
import { HIT, Sweep } from './sweep.ts';
import { norm, type Vec2 } from './vec.ts';

/** A circle on a straight line, or on a parabola. */
export interface MovingCircle {
  readonly position: Vec2;
  readonly velocity: Vec2;
  /** 0 makes it a ray. */
  readonly radius: number;
  /** Makes the path a parabola. */
  readonly acceleration?: Vec2;
}

/** Where and when a moving circle first touches a segment. */
export interface SweepHit {
  readonly time: number;
  /** On the segment. */
  readonly point: Vec2;
  /** A unit vector that points at the circle. */
  readonly normal: Vec2;
}

const sweep = new Sweep();
const pieces = new Pieces();

/**
 * A circle that is smaller than the rounding of its path could be stopped on the far side of a
 * wall, and would seem to be leaving it. So it is swept as this large, among points this far out.
 */
export function leastRadius(
  { position, velocity, acceleration }: MovingCircle,
  extent: number,
): number {
  const pull = acceleration ? norm(...acceleration) : 0;
  const speed = norm(...velocity);
  const detour = pull > 0 ? Math.min((speed * speed) / pull, 1e3 * extent) : 0;
  return 16 * ROUNDING * (norm(...position) + extent + detour);
}

export function sweepCircleSegment(
  circle: MovingCircle,
  a: Vec2,
  b: Vec2,
  maxTime: number,
): SweepHit | null {
  pieces.count = 0;
  pieces.addSegment(a, b, 0);
  [sweep.x, sweep.y] = circle.position;
  [sweep.vx, sweep.vy] = circle.velocity;
  [sweep.ax, sweep.ay] = circle.acceleration ?? [0, 0];
  sweep.radius = Math.max(circle.radius, leastRadius(circle, norm(...a) + norm(...b)));
  sweep.horizon = Math.min(maxTime, Number.MAX_VALUE);
  sweep.slack = ROUNDING * (circle.radius + Math.abs(sweep.x) + Math.abs(sweep.y));
  if (!(maxTime >= 0) || sweep.run(pieces, 0, null) !== HIT) return null;
  const { x, y, nx, ny } = sweep.query;
  // Adding zero turns −0 into 0.
  return { time: sweep.time, point: closestPointOnSegment([x, y], a, b), normal: [nx + 0, ny + 0] };
}
