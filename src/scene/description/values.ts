/* The simple sorts of value. */

import * as v from 'valibot';
import { norm, type Vec2 } from '../../geometry/vec.ts';
import { grouped } from '../error.ts';
import { didYouMean } from '../suggest.ts';
import { figure, mustBe, type Wording } from './faults.ts';
import type { Value } from './fields.ts';

/** A vector of the greatest length, once turned or bounced, may be longer by rounding. */
const ROUNDING = 1 + 1e-9;
const MOST_LISTED = 6;

/**
 * Passes what `quick` accepts without running the schema's stages, which cost more than
 * the test itself in a large scene. Whatever `quick` leaves undefined is for the schema to judge.
 * @internal
 */
export function withShortcut(
  schema: v.GenericSchema,
  quick: (input: unknown) => unknown,
): v.GenericSchema {
  return {
    ...schema,
    '~run'(dataset, config): ReturnType<v.GenericSchema['~run']> {
      const value = quick(dataset.value);
      return value === undefined ? schema['~run'](dataset, config) : { typed: true, value };
    },
  };
}

function isWithin(input: unknown, low: number, high: number): input is number {
  return typeof input === 'number' && input >= low && input <= high;
}

export function between(low: number, high: number, unit?: string): Value<number> {
  const outside = mustBe(`from ${figure(low)} to ${figure(high)} ${unit ?? ''}`.trim());
  const schema = withShortcut(
    v.pipe(v.number(mustBe('a number')), v.minValue(low, outside), v.maxValue(high, outside)),
    (input) => (isWithin(input, low, high) ? input : undefined),
  );
  return { schema, form: 'number', limits: [low, high], unit };
}

export function upTo(size: number, unit?: string): Value<number> {
  return between(-size, size, unit);
}

export function whole(low: number, high: number, unit?: string): Value<number> {
  const number = between(low, high, unit);
  const integer = v.integer(mustBe('a whole number'));
  return {
    ...number,
    whole: true,
    schema: v.pipe(number.schema as v.GenericSchema<number>, integer),
  };
}

/** One of a list of the scene's objects. Whether there is such a one is for the scene to check. */
export function reference(list: string): Value<number> {
  const schema = v.pipe(v.number(mustBe('a number')), v.metadata({ type: 'integer', minimum: 0 }));
  return { schema, refersTo: list };
}

/** Either one of a list of the scene's objects, or a point. */
export function referenceOr(list: string, point: Value<Vec2>): Value<number | Vec2> {
  const schema = v.union(
    [reference(list).schema, point.schema],
    mustBe(`a place in "${list}", or a point [x, y] within ±${figure(point.limits?.[1] ?? 0)} m`),
  );
  return { schema, refersTo: list, unit: point.unit };
}

function pair(part: v.GenericSchema): v.GenericSchema<unknown, Vec2> {
  const isPair = (input: unknown): boolean => Array.isArray(input) && input.length === 2;
  return v.pipe(
    v.custom<unknown[]>(isPair, mustBe('two numbers, [x, y]')),
    v.array(part as v.GenericSchema<unknown, number>),
    v.metadata({ minItems: 2, maxItems: 2 }),
  ) as never;
}

function vector(schema: v.GenericSchema, limit: number, unit: string): Value<Vec2> {
  const safe = limit / 2;
  const quick = (input: unknown): Vec2 | undefined => {
    if (!Array.isArray(input) || input.length !== 2) return undefined;
    const [x, y] = [input[0], input[1]];
    return isWithin(x, -safe, safe) && isWithin(y, -safe, safe) ? [x, y] : undefined;
  };
  return { schema: withShortcut(schema, quick), form: 'vector', limits: [-limit, limit], unit };
}

/** Each coordinate has the limit. */
export function pointWithin(limit: number, unit: string): Value<Vec2> {
  return vector(pair(upTo(limit, unit).schema), limit, unit);
}

/** What is wrong with a size that is past its limit. */
export function excess(size: number, limit: number, unit: string): string | null {
  if (size <= limit * ROUNDING) return null;
  return `must be at most ${figure(limit)} ${unit}, not ${figure(size)}`;
}

/** Its length has the limit. */
export function vectorUpTo(limit: number, unit: string): Value<Vec2> {
  const infinite = mustBe('a finite number');
  const part = v.pipe(
    v.number(infinite),
    v.finite(infinite),
    v.metadata({ minimum: -limit * ROUNDING, maximum: limit * ROUNDING }),
  );
  const schema = v.pipe(
    pair(part),
    v.check(
      (parts) => !excess(norm(...parts), limit, unit),
      ({ input }) => `its size ${excess(norm(...input), limit, unit)}`,
    ),
  );
  return vector(schema, limit, unit);
}

export const flag: Value<boolean> = { schema: v.boolean(mustBe('true or false')), form: 'flag' };

export function textUpTo(length: number): Value<string> {
  const tooLong = `must be at most ${grouped(length)} characters long`;
  return { schema: v.pipe(v.string(mustBe('text')), v.maxLength(length, tooLong)), form: 'text' };
}

/** Text of a set form, such as a colour. */
export function matching(pattern: RegExp, wanted: string): Value<string> {
  return { schema: v.pipe(v.string(mustBe(wanted)), v.regex(pattern, mustBe(wanted))) };
}

export function notAmong(choices: readonly (string | number)[]): Wording {
  const listed = choices
    .slice(0, MOST_LISTED)
    .map((choice) => JSON.stringify(choice))
    .join(' or ');
  if (choices.length <= MOST_LISTED) return mustBe(listed);
  return ({ input }) =>
    mustBe(`${listed} or another in the manual`)({ input }) +
    (typeof input === 'string' ? didYouMean(input, choices.map(String)) : '');
}

export function oneOf<const Choice extends string | number>(
  choices: readonly Choice[],
  wording: Wording = notAmong(choices),
): Value<Choice> {
  return { schema: v.picklist(choices, wording), form: 'choice', choices };
}
