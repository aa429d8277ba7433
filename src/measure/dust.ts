/** Beside a quantity of some size, what is this much smaller is rounding. */
export const DUST = 1e-9;

/** A sum whose terms cancel comes out as ±1e-16 of them, which is to read 0. */
export function withoutDust(value: number, beside: number): number {
  return Math.abs(value) <= DUST * beside ? 0 : value;
}
