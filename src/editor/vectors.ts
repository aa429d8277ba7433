import { add, scale, subtract, type Vec2 } from '../geometry/vec.ts';

export { add, scale, subtract };

export const ORIGIN: Vec2 = [0, 0];
export const DEGREE = Math.PI / 180;

export function midpoint(a: Vec2, b: Vec2): Vec2 {
  return scale(add(a, b), 0.5);
}

export function length(v: Vec2): number {
  return Math.sqrt(v[0] * v[0] + v[1] * v[1]);
}

export function angleOf(v: Vec2): number {
  return Math.atan2(v[1], v[0]);
}

/** The cosine of a quarter turn comes out as 6e-17, which would tilt an upright wall. */
function withoutDust(value: number): number {
  return Math.abs(value) < 1e-15 ? 0 : value;
}

export function polar(size: number, angle: number): Vec2 {
  return [size * withoutDust(Math.cos(angle)), size * withoutDust(Math.sin(angle))];
}

export function rotate(v: Vec2, angle: number): Vec2 {
  const [cos, sin] = polar(1, angle);
  return [v[0] * cos - v[1] * sin, v[0] * sin + v[1] * cos];
}

export function samePoint(a: Vec2, b: Vec2): boolean {
  return a[0] === b[0] && a[1] === b[1];
}
