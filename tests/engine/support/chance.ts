import { seededRandom } from '../../../src/geometry/random.ts';

export function chance(seed) {
  const random = seededRandom(seed);
  const between = (low, high) => low + (high - low) * random();
  return {
    between,
    logBetween: (low, high) => low * (high / low) ** random(),
    whole: (low, high) => Math.floor(between(low, high + 1)),
    pick: (options) => options[Math.floor(random() * options.length)],
    angle: () => between(0, 2 * Math.PI),
  };
}
