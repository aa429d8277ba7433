import { inside, SceneError } from '../error.ts';
import { fieldsOf, type Holder, isObject, type Value } from './fields.ts';

/** For the parts of a description that it concerns, gives a new value, or undefined for none. */
export type Rewriter = (part: Value) => ((value: unknown) => unknown) | undefined;

function partsOf({ item, fields, variants }: Value): Value[] {
  if (item) return [item];
  return [fields ?? {}, ...Object.values(variants?.options ?? {})].flatMap(Object.values);
}

function concerns(rewriter: Rewriter, described: Value): boolean {
  return (
    Boolean(rewriter(described)) || partsOf(described).some((part) => concerns(rewriter, part))
  );
}

function rewriteAt(key: string | number, part: Value, value: unknown, rewriter: Rewriter): unknown {
  try {
    return rewrite(part, value, rewriter);
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    throw inside(typeof key === 'number' ? `[${key}]` : key, error);
  }
}

function rewriteRecord(described: Value, record: Holder, rewriter: Rewriter): Holder | undefined {
  const fields = fieldsOf(described, record) ?? {};
  let copy: Record<string, unknown> | undefined;
  for (const key in record) {
    if (!fields[key] || record[key] === undefined) continue;
    const value = rewriteAt(key, fields[key], record[key], rewriter);
    if (value === record[key]) continue;
    copy ??= { ...record };
    if (value !== undefined) copy[key] = value;
    else if (fields[key].presence === 'required') return undefined;
    else delete copy[key];
  }
  return copy ?? record;
}

/**
 * Changes the parts of a checked value that `rewriter` concerns. A record that loses a required
 * field is lost too, and a list closes up. Whatever does not change keeps its identity.
 */
export function rewrite<T>(described: Value, value: T, rewriter: Rewriter): T | undefined {
  const change = rewriter(described);
  if (change) return change(value) as T | undefined;
  if (isObject(value)) return rewriteRecord(described, value, rewriter) as T | undefined;
  const { item } = described;
  if (!item || !Array.isArray(value) || !concerns(rewriter, item)) return value;
  const items = value.map((each, index) => rewriteAt(index, item, each, rewriter));
  if (items.every((each, index) => each === value[index])) return value;
  return items.filter((each) => each !== undefined) as T;
}

/** Gives each reference a new number, or undefined if its object is gone. */
export function references(
  renumber: (list: string, number: number) => number | undefined,
): Rewriter {
  return ({ refersTo }) =>
    refersTo === undefined
      ? undefined
      : (value) => (typeof value === 'number' ? renumber(refersTo, value) : value);
}
