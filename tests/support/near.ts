import { expect } from 'vitest';

/** For `toEqual`: the same data, with each number within half a unit of this decimal place. */
export function near(value: unknown, digits: number): unknown {
  if (typeof value === 'number') return expect.closeTo(value, digits);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => near(item, digits));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, near(item, digits)]));
}
