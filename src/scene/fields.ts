/* The kinds of value that a scene is made of. Each reader returns a fresh, checked copy. */

import { norm, type Vec2 } from '../geometry/vec.ts';
import { grouped, inside, quote, SceneError } from './error.ts';
import { LIMITS } from './limits.ts';
import { didYouMean } from './suggest.ts';
import type { Region } from './types.ts';

export type Fields = Readonly<Record<string, unknown>>;
export type Reader<T> = (value: unknown) => T;

/** A vector of the greatest length, once turned or bounced, may be longer by rounding. */
const ROUNDING = 1 + 1e-9;

function figure(value: number): string {
  const size = Math.abs(value);
  const isRound = Number(value.toExponential(0)) === value;
  const isExtreme = size >= 1e4 || (size > 0 && size < 1e-2);
  return (isRound && isExtreme ? value.toExponential(0) : String(value)).replace('+', '');
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (typeof value === 'number') return figure(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function mismatch(wanted: string, value: unknown): SceneError {
  return new SceneError(`must be ${wanted}, not ${describe(value)}`);
}

export function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function object(value: unknown, known: readonly string[]): Fields {
  if (!isObject(value)) throw mismatch('an object', value);
  for (const key in value) {
    if (known.includes(key)) continue;
    const hint = didYouMean(key, known) || `; the fields here are ${known.join(', ')}`;
    throw new SceneError(`unknown field${hint}`, /^\w{1,40}$/.test(key) ? key : `[${quote(key)}]`);
  }
  return value;
}

function at<T>(key: string, value: unknown, read: Reader<T>): T {
  try {
    return read(value);
  } catch (error) {
    throw inside(key, error);
  }
}

export function required<T>(fields: Fields, key: string, read: Reader<T>): T {
  const value = fields[key];
  if (value === undefined) throw new SceneError('is missing', key);
  return at(key, value, read);
}

export function optional<T>(fields: Fields, key: string, read: Reader<T>): T | undefined {
  const value = fields[key];
  return value === undefined ? undefined : at(key, value, read);
}

/** A field without a default, for spreading: it is left out of the result if it is absent. */
export function ifGiven<Key extends string, T>(
  fields: Fields,
  key: Key,
  read: Reader<T>,
): { [K in Key]?: T } | undefined {
  const value = optional(fields, key, read);
  return value === undefined ? undefined : ({ [key]: value } as { [K in Key]: T });
}

/** `checkLength` sees the length before any item is read, so that a huge list is refused at once. */
export function listOf<T>(read: Reader<T>, checkLength: (length: number) => void): Reader<T[]> {
  return (value: unknown): T[] => {
    if (!Array.isArray(value)) throw mismatch('a list', value);
    checkLength(value.length);
    const items: T[] = [];
    try {
      for (const item of value) items.push(read(item));
    } catch (error) {
      throw inside(`[${items.length}]`, error);
    }
    return items;
  };
}

export function between(low: number, high: number, unit = ''): Reader<number> {
  return (value: unknown): number => {
    if (typeof value !== 'number') throw mismatch('a number', value);
    if (value >= low && value <= high) return value;
    throw mismatch(`from ${figure(low)} to ${figure(high)} ${unit}`.trim(), value);
  };
}

export function whole(low: number, high: number): Reader<number> {
  return (value: unknown): number => {
    const number = between(low, high)(value);
    if (!Number.isInteger(number)) throw mismatch('a whole number', value);
    return number;
  };
}

/** A `checkLength` for `listOf`. */
export function atMost(limit: number, things: string): (length: number) => void {
  return (length: number): void => {
    if (length > limit) throw new SceneError(`more than the limit of ${grouped(limit)} ${things}`);
  };
}

function pairOf(read: Reader<number>): Reader<Vec2> {
  return (value: unknown): Vec2 => {
    if (!Array.isArray(value) || value.length !== 2) throw mismatch('two numbers, [x, y]', value);
    return [at('[0]', value[0], read), at('[1]', value[1], read)];
  };
}

export const point: Reader<Vec2> = pairOf(between(-LIMITS.coordinate, LIMITS.coordinate, 'm'));

export function region(value: unknown): Region {
  const fields = object(value, ['min', 'max']);
  const [min, max] = [required(fields, 'min', point), required(fields, 'max', point)];
  if (max[0] > min[0] && max[1] > min[1]) return { min, max };
  throw new SceneError('must lie above and to the right of "min"', 'max');
}

const finitePair = pairOf((value: unknown): number => {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw mismatch('a finite number', value);
});

export function checkMagnitude(what: string, size: number, limit: number, unit: string): void {
  if (size <= limit * ROUNDING) return;
  throw new SceneError(`${what} must be at most ${figure(limit)} ${unit}, not ${figure(size)}`);
}

export function vectorUpTo(limit: number, unit: string): Reader<Vec2> {
  return (value: unknown): Vec2 => {
    const vector = finitePair(value);
    checkMagnitude('its size', norm(vector[0], vector[1]), limit, unit);
    return vector;
  };
}

export function flag(value: unknown): boolean {
  if (typeof value !== 'boolean') throw mismatch('true or false', value);
  return value;
}

export function textUpTo(length: number): Reader<string> {
  return (value: unknown): string => {
    if (typeof value !== 'string') throw mismatch('text', value);
    if (value.length <= length) return value;
    throw new SceneError(`must be at most ${grouped(length)} characters long`);
  };
}

const MOST_LISTED = 6;

export function oneOf<T extends string>(choices: readonly T[]): Reader<T> {
  return (value: unknown): T => {
    const choice = choices.find((candidate) => candidate === value);
    if (choice !== undefined) return choice;
    const listed = choices.slice(0, MOST_LISTED).map(quote).join(' or ');
    if (choices.length <= MOST_LISTED) throw mismatch(listed, value);
    const { problem } = mismatch(`${listed} or another in the manual`, value);
    throw new SceneError(problem + (typeof value === 'string' ? didYouMean(value, choices) : ''));
  };
}

/** Which of several forms an object takes. It is read first, since it decides the other fields. */
export function tagOf<T extends string>(value: unknown, key: string, forms: Record<T, unknown>): T {
  if (!isObject(value)) throw mismatch('an object', value);
  return required(value, key, oneOf(Object.keys(forms) as T[]));
}

export function color(value: unknown): string {
  if (typeof value !== 'string' || !/^#([\da-f]{3}){1,2}$/i.test(value)) {
    throw mismatch('a colour such as "#3b82f6"', value);
  }
  return (value.length === 4 ? value.replace(/\w/g, '$&$&') : value).toLowerCase();
}
