/* The sorts of value that are made of others. */

import * as v from 'valibot';
import { grouped, SceneError } from '../error.ts';
import { mustBe } from './faults.ts';
import {
  type Checked,
  type Field,
  type Fields,
  type Holder,
  isObject,
  type Value,
  type Written,
} from './fields.ts';
import { notAmong, oneOf } from './values.ts';

/** A program may write `color: undefined` for no colour. */
function withoutUndefined(input: Holder): Holder {
  for (const key in input) {
    if (input[key] !== undefined) continue;
    return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== undefined));
  }
  return input;
}

/** Valibot alone would take a list for an object. */
function objectOf(schema: v.GenericSchema): v.GenericSchema {
  return v.pipe(
    v.custom<Holder>(isObject, mustBe('an object')),
    v.transform(withoutUndefined),
    schema as v.GenericSchema<Holder>,
  );
}

function entryOf({ schema, presence, default: fallback }: Field): v.GenericSchema {
  if (presence === 'required') return schema;
  return v.optional(schema, presence === 'defaulted' ? fallback : undefined);
}

function entriesOf(fields: Fields): v.ObjectEntries {
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, entryOf(field)]));
}

export function record<F extends Fields>(fields: F): Value<Checked<F>, Written<F>> {
  return { schema: objectOf(v.strictObject(entriesOf(fields))), fields };
}

type Options = Readonly<Record<string, Fields>>;

export type CheckedVariant<Tag extends string, O extends Options> = {
  [Name in keyof O]: { readonly [Key in Tag]: Name } & Checked<O[Name]>;
}[keyof O];

export type WrittenVariant<Tag extends string, O extends Options> = {
  [Name in keyof O]: { readonly [Key in Tag]: Name } & Written<O[Name]>;
}[keyof O];

/** A record whose `tag` field names one of the options, which gives its other fields. */
export function variant<Tag extends string, O extends Options>(
  tag: Tag,
  options: O,
): Value<CheckedVariant<Tag, O>, WrittenVariant<Tag, O>> {
  const records = Object.entries(options).map(([name, fields]) =>
    v.strictObject({ [tag]: v.literal(name), ...entriesOf(fields) }),
  );
  const schema = v.variant(
    tag as string,
    records as v.VariantOptions<string>,
    notAmong(Object.keys(options)),
  );
  return { schema: objectOf(schema), variants: { tag, options } };
}

/** The length is checked before any item is read, so that a huge list is refused at once. */
export function listOf<Output, Input>(
  item: Value<Output, Input>,
  most: number,
  things: string,
): Value<readonly Output[], readonly Input[]> {
  const schema = v.pipe(
    v.custom<unknown[]>(Array.isArray, mustBe('a list')),
    v.maxLength(most, `more than the limit of ${grouped(most)} ${things}`),
    v.array(item.schema),
    v.metadata({ maxItems: most }),
  );
  return { schema, item };
}

export function setOf<Choice extends string>(choices: readonly Choice[]): Value<readonly Choice[]> {
  return refined(listOf(oneOf(choices), choices.length, 'entries'), (list) => [...new Set(list)]);
}

/**
 * Adds a last stage, which may tidy the value or throw a `SceneError` whose place is within it.
 * `keywords` say as much of that as JSON Schema can.
 */
export function refined<Output, Input, Refined = Output>(
  value: Value<Output, Input>,
  refine: (checked: Output) => Refined,
  keywords: Holder = {},
): Value<Refined, Input> {
  const stage = v.rawTransform<Output, Refined>(({ dataset, addIssue, NEVER }) => {
    try {
      return refine(dataset.value);
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      const { problem, place } = error;
      const step = {
        type: 'unknown',
        origin: 'value',
        input: null,
        key: place,
        value: null,
      } as const;
      addIssue({ message: problem, path: place ? [step] : undefined });
      return NEVER;
    }
  });
  const schema = value.schema as v.GenericSchema<unknown, Output>;
  return { ...(value as Value<never, Input>), schema: v.pipe(schema, v.metadata(keywords), stage) };
}
