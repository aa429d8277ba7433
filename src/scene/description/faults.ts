/* Runs a value's schema, and words the first fault. */

import * as v from 'valibot';
import { inside, quote, SceneError } from '../error.ts';
import { didYouMean } from '../suggest.ts';
import { type Fields, fieldsOf, isObject, type Value } from './fields.ts';

export function figure(value: number): string {
  const size = Math.abs(value);
  const isRound = Number(value.toExponential(0)) === value;
  const isExtreme = size >= 1e4 || (size > 0 && size < 1e-2);
  return (isRound && isExtreme ? value.toExponential(0) : String(value)).replace('+', '');
}

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (typeof value === 'number') return figure(value);
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined || typeof value === 'boolean') return String(value);
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export type Wording = (issue: { readonly input: unknown }) => string;

export function mustBe(wanted: string): Wording {
  return ({ input }) => `must be ${wanted}, not ${shown(input)}`;
}

/** In characters. A message is one line. */
const LONGEST_LIST = 170;

/** Of too many fields, only those that every saved file has are named. */
function listed(known: readonly string[], fields: Fields): string {
  const all = known.join(', ');
  if (all.length <= LONGEST_LIST) return all;
  const main = known.filter((key) => !['optional', 'assumed'].includes(fields[key]?.presence));
  return `${main.join(', ')} and ${known.length - main.length} optional ones`;
}

function unknownField(value: Value, input: unknown): SceneError | undefined {
  const fields = isObject(input) && fieldsOf(value, input);
  if (!fields) return undefined;
  const known = [...(value.variants ? [value.variants.tag] : []), ...Object.keys(fields)];
  for (const key in input) {
    if (known.includes(key) || input[key] === undefined) continue;
    const hint = didYouMean(key, known) || `; the fields here are ${listed(known, fields)}`;
    return new SceneError(`unknown field${hint}`, /^\w{1,40}$/.test(key) ? key : `[${quote(key)}]`);
  }
  return undefined;
}

/**
 * Follows the issue's path down the description. An unknown field on the way comes first: of a
 * ball with a "raduis", it is no help to hear that its radius is missing.
 */
function faultOf(
  value: Value | undefined,
  input: unknown,
  issue: v.GenericIssue,
  depth = 0,
): SceneError {
  const unknown = value && unknownField(value, input);
  if (unknown) return unknown;
  const step = issue.path?.[depth];
  if (!step) return new SceneError(issue.message);
  if (step.type === 'object' && step.value === undefined) {
    return new SceneError('is missing', step.key);
  }
  const isIndex = typeof step.key === 'number';
  const part = value && isObject(input) ? fieldsOf(value, input)?.[String(step.key)] : value?.item;
  const fault = faultOf(part, step.value, issue, depth + 1);
  return inside(isIndex ? `[${step.key}]` : String(step.key), fault);
}

/** A copy with its defaults filled in. Throws a `SceneError` that names the first fault's place. */
export function check<Output>(value: Value<Output, unknown>, input: unknown): Output {
  const result = v.safeParse(value.schema, input, { abortEarly: true });
  if (result.success) return result.output as Output;
  throw faultOf(value, input, result.issues[0]);
}

export function accepts(value: Value, input: unknown): boolean {
  return v.is(value.schema, input);
}
