/* Checks of what a program hands the library. Each error names the argument, and what it was. */
import type { MovingCircle } from '../geometry/circle-sweep.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { isObject } from '../scene/description/fields.ts';

export function shown(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.slice(0, 4).map(shown).join(', ')}]`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function checkPoint(value: Vec2, name: string): void {
  if (value?.length >= 2 && Number.isFinite(value[0]) && Number.isFinite(value[1])) return;
  throw new TypeError(`${name} must be two finite numbers, [x, y], not ${shown(value)}.`);
}

export function checkDuration(seconds: number, name: string): void {
  if (Number.isFinite(seconds) && seconds >= 0) return;
  throw new RangeError(
    `${name} must be a finite number of seconds, 0 or more, not ${shown(seconds)}.`,
  );
}

/** Unlike a duration it may be endless, or already over. */
export function checkTimeLimit(seconds: number): void {
  if (typeof seconds === 'number' && !Number.isNaN(seconds)) return;
  throw new RangeError(`maxTime must be a number of seconds, not ${shown(seconds)}.`);
}

export function checkFunction(value: unknown, name: string): void {
  if (typeof value !== 'function')
    throw new TypeError(`${name} must be a function, not ${shown(value)}.`);
}

export function checkObject(value: unknown, name: string, keys?: readonly string[]): void {
  if (!isObject(value)) throw new TypeError(`${name} must be an object, not ${shown(value)}.`);
  const unknown = keys && Object.keys(value).find((key) => !keys.includes(key));
  if (unknown)
    throw new TypeError(`${name} has no field ${shown(unknown)}, only ${keys.join(', ')}.`);
}

export function checkWithin(value: number, limit: number, name: string): void {
  if (typeof value === 'number' && Math.abs(value) <= limit) return;
  throw new RangeError(`${name} must be a number within ±${limit}, not ${shown(value)}.`);
}

export function checkCircle(circle: MovingCircle): void {
  if (typeof circle !== 'object' || circle === null) {
    throw new TypeError(`circle must be { position, velocity, radius }, not ${shown(circle)}.`);
  }
  checkPoint(circle.position, 'circle.position');
  checkPoint(circle.velocity, 'circle.velocity');
  if (circle.acceleration != null) checkPoint(circle.acceleration, 'circle.acceleration');
  if (Number.isFinite(circle.radius) && circle.radius >= 0) return;
  throw new RangeError(
    `circle.radius must be a finite number, 0 or more, not ${shown(circle.radius)}.`,
  );
}
