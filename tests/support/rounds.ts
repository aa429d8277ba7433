/** 1 in `npm test`, and more in `npm run test:long`. Multiply a test's cases or seconds by it. */
export const ROUNDS = Number(process.env.CAROM_ROUNDS ?? 1);

/** For `fc.assert`: the same cases on every run, unless CAROM_SEED asks for others. */
export function seeded(quickRuns: number) {
  return { seed: Number(process.env.CAROM_SEED ?? 20_260_101), numRuns: quickRuns * ROUNDS };
}
