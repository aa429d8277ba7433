/*
 * The terms in which a scene is described. Its types, its checking, its JSON Schema, terse saving,
 * the edits of a run and the inspector's plain fields are all read off the one description.
 */

import type { GenericSchema } from 'valibot';
import type { Vec2 } from '../../geometry/vec.ts';

/** A sort of value, as it is once checked and as people may write it. */
export interface Value<Output = unknown, Input = Output> {
  /** @internal Left out of the published types, which then need no other package. */
  readonly schema: GenericSchema;
  /** For the compiler alone. */
  readonly types?: { readonly output: Output; readonly input: Input };
  /** Of the values that a plain control can set. */
  readonly form?: 'number' | 'vector' | 'flag' | 'choice' | 'text';
  readonly unit?: string;
  /** Of a number, or of each part of a vector. */
  readonly limits?: Vec2;
  readonly whole?: boolean;
  readonly choices?: readonly (string | number)[];
  /** A number here names one of this list of objects: by place in a scene, by id in a document. */
  readonly refersTo?: string;
  /** Of a record. */
  readonly fields?: Fields;
  /** Of a record whose `tag` field says which other fields it has. */
  readonly variants?: { readonly tag: string; readonly options: Readonly<Record<string, Fields>> };
  /** Of a list. */
  readonly item?: Value;
}

export interface Notes {
  /** What an editor of scene files shows for it. The site is built without these. */
  readonly about?: string;
  /** Its name in the inspector, which shows each field that has one. */
  readonly label?: string;
  /** Makes its control a slider, whose thumb covers `range`. Without a step it is logarithmic. */
  readonly slider?: { readonly range: Vec2; readonly step?: number };
}

type Presence = 'required' | 'defaulted' | 'assumed' | 'optional';

export interface Field<Output = unknown, Input = Output, Is extends Presence = Presence>
  extends Value<Output, Input>,
    Notes {
  readonly presence: Is;
  readonly default?: Output;
}

export type Fields = Readonly<Record<string, Field>>;

export type OutputOf<V extends Value> = NonNullable<V['types']>['output'];
export type InputOf<V extends Value> = NonNullable<V['types']>['input'];

type Only<F extends Fields, Key extends keyof F, Is> = F[Key]['presence'] extends Is ? Key : never;

/** A record with these fields, once it is checked. */
export type Checked<F extends Fields> = {
  readonly [Key in keyof F as Only<F, Key, 'required' | 'defaulted'>]: OutputOf<F[Key]>;
} & { readonly [Key in keyof F as Only<F, Key, 'assumed' | 'optional'>]?: OutputOf<F[Key]> };

/** The same as people write it. */
export type Written<F extends Fields> = {
  readonly [Key in keyof F as Only<F, Key, 'required'>]: InputOf<F[Key]>;
} & {
  readonly [Key in keyof F as Only<F, Key, Exclude<Presence, 'required'>>]?: InputOf<F[Key]>;
};

type Noted<N> = N extends { readonly slider: object } ? Required<Pick<Notes, 'slider'>> : unknown;

export function required<Output, Input, N extends Notes>(
  value: Value<Output, Input>,
  notes?: N,
): Field<Output, Input, 'required'> & Noted<N> {
  return { ...value, ...notes, presence: 'required' } as never;
}

/** Checking fills it in, so that it is always there, and saved. */
export function defaulted<Output, Input, N extends Notes>(
  value: Value<Output, Input>,
  fallback: NoInfer<Output>,
  notes?: N,
): Field<Output, Input, 'defaulted'> & Noted<N> {
  return { ...value, ...notes, presence: 'defaulted', default: fallback } as never;
}

/** It has a default but stays absent, so scenes that do not use it are saved without it. */
export function assumed<Output, Input, N extends Notes>(
  value: Value<Output, Input>,
  fallback: NoInfer<Output>,
  notes?: N,
): Field<Output, Input, 'assumed'> & { readonly default: Output } & Noted<N> {
  return { ...value, ...notes, presence: 'assumed', default: fallback } as never;
}

/** Its absence means something that no value does. */
export function optional<Output, Input>(
  value: Value<Output, Input>,
  notes?: Notes,
): Field<Output, Input, 'optional'> {
  return { ...value, ...notes, presence: 'optional' };
}

/** The value to keep in a field. An assumed default is not written down. */
export function stored({ presence, default: fallback }: Field, value: unknown): unknown {
  return presence === 'assumed' && value === fallback ? undefined : value;
}

export type Holder = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Holder {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The fields of this record, but for a variant's tag. Undefined if it is no record. */
export function fieldsOf({ fields, variants }: Value, record: Holder): Fields | undefined {
  if (!variants) return fields;
  const tag = String(record[variants.tag]);
  return Object.hasOwn(variants.options, tag) ? variants.options[tag] : undefined;
}
