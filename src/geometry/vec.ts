/** A point or a vector, as [x, y] with y up. */
export type Vec2 = readonly [number, number];

export const TAU = 2 * Math.PI;

/** The length of (x, y). `Math.hypot` would round differently in each JavaScript engine. */
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Vec2, b: Vec2): number {
  return norm(b[0] - a[0], b[1] - a[1]);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(value, high));
}

export function add(a: Vec2, b: Vec2): Vec2 {
  return [a[0] + b[0], a[1] + b[1]];
}

export function subtract(a: Vec2, b: Vec2): Vec2 {
  return [a[0] - b[0], a[1] - b[1]];
}

export function scale(v: Vec2, factor: number): Vec2 {
  return [v[0] * factor, v[1] * factor];
}

export function dot(a: Vec2, b: Vec2): number {
  return a[0] * b[0] + a[1] * b[1];
}

/** Positive if `b` points to the left of `a`. */
export function cross(a: Vec2, b: Vec2): number {
  return a[0] * b[1] - a[1] * b[0];
}

/** Of length 1, unless `v` has no length. */
export function unit(v: Vec2): Vec2 {
  const length = norm(v[0], v[1]) || 1;
  return [v[0] / length, v[1] / length];
}

/** The point that lies `share` of the way from `a` to `b`. */
export function lerp(a: Vec2, b: Vec2, share: number): Vec2 {
  return [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
}

/**
 * The 0 that a hot field starts at if it is to hold fractions. V8 stores a plain 0 as an integer, and
 * the first fraction would then cost it the optimised code of all that uses the object.
 */
export const FLOAT_ZERO = -0;
