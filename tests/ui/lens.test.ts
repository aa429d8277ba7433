import { expect, test } from 'vitest';
import { path } from '../../scripts/examples/kit.ts';
import type { NearestWall } from '../../src/engine/readout.ts';
import { crossesWall } from '../../src/replay/crossing.ts';
import { checkWall } from '../../src/scene/check.ts';
import { bendNear } from '../../src/ui/lab/explain/lens.ts';

/** A half circle below (1, 0), and then one above (3, 0). */
const WAVE = checkWall({ points: path(0, 0, 2, 0, 4, 0), bulges: [1, -1] });
const CURVED = { segment: null } as NearestWall;

test.each([
  [[1.2, -0.5], 1, false],
  [[3, 2], 3, false],
  [[-0.2, 1], 1, true],
  [[4.1, -0.3], 3, true],
] as const)('from %j the lens finds the arc about x = %d', (point, x, isPassed) => {
  expect(bendNear(CURVED, WAVE, point)).toMatchObject({ center: [x, 0], radius: 1, isPassed });
});

test('the race’s referee goes by a bulged wall’s arcs, and not by their chords', () => {
  const crosses = (x: number, from: number, to: number) => crossesWall([x, from], [x, to], WAVE);
  expect([crosses(1, 0.5, -0.5), crosses(1, -0.5, -1.5)]).toEqual([false, true]);
  expect([crosses(3, -1.5, 0.5), crosses(3, 0.5, 1.5)]).toEqual([false, true]);
});
