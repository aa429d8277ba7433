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
