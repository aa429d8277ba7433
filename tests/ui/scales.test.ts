import { expect, test } from 'vitest';
import { linearScale, logScale, widened } from '../../src/ui/controls/scales.ts';

test.each([
  ['logarithmic', logScale([0.1, 1000]), [0.1, 10, 1000]],
  ['linear', linearScale([0, 1], 0.01), [0, 0.5, 1]],
])('every notch of a %s slider can be reached by an arrow key', (_, scale, landmarks) => {
  const [low, high] = scale.notches;
  for (let notch = low; notch <= high; notch++) {
    expect(scale.notchOf(scale.valueAt(notch))).toBeCloseTo(notch, 9);
  }
  expect([low, (low + high) / 2, high].map(scale.valueAt)).toEqual(landmarks);
});

test('a range widens by decades, but not for a rounding or for zero', () => {
  expect(widened([0.01, 1], 0.005)).toEqual([0.001, 1]);
  expect(widened([0.1, 1000], 1000.0000000000002)).toEqual([0.1, 1000]);
  expect(widened([0.01, 0.5], 0.2)).toEqual([0.01, 0.5]);
  expect(widened([0.01, 0.5], 3)).toEqual([0.01, 10]);
  expect(widened([0.1, 1000], 0)).toEqual([0.1, 1000]);
});
