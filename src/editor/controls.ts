/* The inspector's plain controls, which follow from the fields that have a label. */

import { type Field, type Fields, type Holder, stored } from '../scene/description/fields.ts';
import { withOptional } from './objects.ts';

/** One value of a `T`, and the field that describes it. */
export interface Control<T, Value = unknown> {
  readonly field: Field;
  get(holder: T): Value;
  set(holder: T, value: Value): T;
}

/** The names of the fields that have a slider. */
export type SliderKey<F extends Fields> = {
  [Key in keyof F]: F[Key] extends { readonly slider: object } ? Key : never;
}[keyof F];

export function sliderKeys<F extends Fields>(fields: F): SliderKey<F>[] {
  return Object.keys(fields).filter((key) => fields[key].slider) as SliderKey<F>[];
}

export function controlOf<T extends object, Value = number>(
  fields: Fields,
  key: string,
): Control<T, Value> {
  const field = fields[key];
  return {
    field,
    get: (holder) => ((holder as Holder)[key] ?? field.default) as Value,
    set: (holder, value) => withOptional(holder as Holder, key, stored(field, value)) as T,
  };
}

/** A control of the optional record under `key`, which is left out while it is empty. */
export function within<T extends object, Value>(
  key: string,
  inner: Control<object, Value>,
): Control<T, Value> {
  const recordIn = (holder: T): Holder => ((holder as Holder)[key] as Holder | undefined) ?? {};
  return {
    field: inner.field,
    get: (holder) => inner.get(recordIn(holder)),
    set(holder, value): T {
      const record = inner.set(recordIn(holder), value);
      const isEmpty = Object.keys(record).length === 0;
      return withOptional(holder as Holder, key, isEmpty ? undefined : record) as T;
    },
  };
}

/** In the order of the fields. A record that has a label gives the controls of its own fields. */
export function controlsOf<T extends object>(fields: Fields): Control<T>[] {
  return Object.entries(fields).flatMap(([key, field]) => {
    if (!field.label) return [];
    if (!field.fields) return [controlOf<T, unknown>(fields, key)];
    return controlsOf(field.fields).map((inner) => within<T, unknown>(key, inner));
  });
}

/** Those of the values that an object with these fields has, as it stores them. */
export function valuesFor<F extends Fields, Values extends object>(
  fields: F,
  values: Values,
): Pick<Values, keyof F & keyof Values> {
  const own = Object.entries(values).filter(
    ([key, value]) => key in fields && stored(fields[key], value) !== undefined,
  );
  return Object.fromEntries(own) as never;
}
