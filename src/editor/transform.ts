import type { Vec2 } from '../geometry/vec.ts';
import type { Wall } from '../scene/types.ts';
import { wallCenter } from '../scene/wall-shape.ts';
import { add, angleOf, ORIGIN, polar, rotate, subtract } from './vectors.ts';

/** Stretch, then turn, both about `about`; then shift. A negative stretch flips. */
export interface Transform {
  readonly about?: Vec2;
  readonly stretch?: Vec2;
  readonly angle?: number;
  readonly shift?: Vec2;
}

export function transformPoint(point: Vec2, transform: Transform): Vec2 {
  const { about = ORIGIN, stretch, angle, shift = ORIGIN } = transform;
  if (!stretch && !angle) return add(point, shift);
  const [x, y] = subtract(point, about);
  const stretched: Vec2 = stretch ? [x * stretch[0], y * stretch[1]] : [x, y];
  return add(add(about, rotate(stretched, angle ?? 0)), shift);
}

/** Round things take the stretch along x. */
export function growth({ stretch }: Transform): number {
  return Math.abs(stretch?.[0] ?? 1);
}

export function isMirror({ stretch }: Transform): boolean {
  return stretch !== undefined && stretch[0] * stretch[1] < 0;
}

export function isUneven({ stretch }: Transform): boolean {
  return stretch !== undefined && Math.abs(stretch[0]) !== Math.abs(stretch[1]);
}

/** Flips and turns a vector, which keeps its length, and its identity if there is neither. */
export function transformDirection(vector: Vec2, { stretch = [1, 1], angle }: Transform): Vec2 {
  const along = (axis: 0 | 1): number => (stretch[axis] < 0 ? 0 - vector[axis] : vector[axis]);
  const flipped: Vec2 = stretch[0] < 0 || stretch[1] < 0 ? [along(0), along(1)] : vector;
  return angle ? rotate(flipped, angle) : flipped;
}

export function transformAngle(angle: number, transform: Transform): number {
  const direction = polar(1, angle);
  const transformed = transformDirection(direction, transform);
  return transformed === direction ? angle : angleOf(transformed);
}

export function pivotOf(wall: Wall): Vec2 {
  return wall.motion?.pivot ?? wallCenter(wall);
}

/** A turning wall's default pivot follows its outline, so reshaping it would make it jump. */
export function withFixedPivot<W extends Wall>(wall: W): W {
  const { motion } = wall;
  return motion?.spin ? { ...wall, motion: { ...motion, pivot: pivotOf(wall) } } : wall;
}
