/* The exact values that the inspector shows and sets. Angles are in degrees. */

import { clamp, TAU, type Vec2 } from '../geometry/vec.ts';
import type { Field } from '../scene/description/fields.ts';
import type { Control } from './controls.ts';

export interface Quantity<T> {
  readonly label: string;
  /** Tells it from the others in its row. */
  readonly prefix?: string;
  readonly unit?: string;
  readonly limits?: Vec2;
  readonly whole?: boolean;
  get(object: T): number;
  set(object: T, value: number): T;
}

export interface QuantityRow<T> {
  readonly label: string;
  readonly quantities: readonly Quantity<T>[];
}

type Measure = Pick<Field, 'label' | 'unit' | 'limits' | 'whole'>;

const toDegrees = (angle: number): number => (angle / TAU) * 360;

export function numberRow<T>(
  { label = '', unit, limits, whole }: Measure,
  get: (object: T) => number,
  set: (object: T, value: number) => T,
): QuantityRow<T> {
  if (unit !== 'rad') return { label, quantities: [{ label, unit, limits, whole, get, set }] };
  const [low, high] = (limits ?? [-TAU, TAU]).map((limit) => toDegrees(clamp(limit, -TAU, TAU)));
  return numberRow<T>(
    { label, unit: '°', limits: [low, high] },
    (object) => toDegrees(get(object)),
    (object, degrees) => set(object, (degrees / 360) * TAU),
  );
}

export function vectorRow<T>(
  { label = '', unit, limits }: Measure,
  get: (object: T) => Vec2,
  set: (object: T, vector: Vec2) => T,
): QuantityRow<T> {
  const quantities = ['x', 'y'].map(
    (prefix, axis): Quantity<T> => ({
      label: `${label} ${prefix}`,
      prefix,
      unit,
      limits,
      get: (object) => get(object)[axis],
      set: (object, value) => set(object, axis ? [get(object)[0], value] : [value, get(object)[1]]),
    }),
  );
  return { label, quantities };
}

/** For a control of a number or a vector. */
export function rowOf<T>({ field, get, set }: Control<T>): QuantityRow<T> {
  return field.form === 'vector'
    ? vectorRow(field, get as (object: T) => Vec2, set)
    : numberRow(field, get as (object: T) => number, set);
}

/** The value that they share, or null if they differ. */
export function commonValue<T, Value>(
  objects: readonly T[],
  get: (object: T) => Value,
): Value | null {
  const first = get(objects[0]);
  return objects.every((object) => get(object) === first) ? first : null;
}
