import { expect, test } from 'vitest';
import { figure, pair } from '../../src/ui/lab/figures.ts';
import { type Graph, PLOT_KINDS, sheetOf, trailingMeans } from '../../src/ui/lab/measure/plots.ts';
import { SHUTTLE } from '../replay/support.ts';
import { Rig } from '../worker/rig.ts';

test('a trailing mean weighs each value by its interval, and is never over less than it says', () => {
  const times = [0, 1, 4, 6, 8, 20, 22, 24, 26].map((time) => time / 100);
  const means = trailingMeans(times, [Number.NaN, 8, 0, 6, 2, 5, 1, 3, 5], 0.04);
  const expected = [null, 8, 2, 3, 4, null, null, 2, 4];
  expect(means).toEqual(expected.map((mean) => (mean ? expect.closeTo(mean, 9) : Number.NaN)));
});

test('every plot has a sheet, with a unit and a value in each column', async () => {
  const rig = new Rig(SHUTTLE);
  const region = { min: [0, 0], max: [5, 4] } as const;
  const histogram = { bins: 25 };
  rig.client.watch({
    measure: { balls: [0], walls: [1], region, freePath: 'any impact', histogram },
  });
  await rig.answer(rig.client.seek(4));
  const series = (await rig.answer(rig.client.series()))!;
  for (const plot of Object.keys(PLOT_KINDS) as Graph[]) {
    const { header, rows } = sheetOf(plot, series);
    for (const name of header) expect(name).toMatch(/ \(.+\)$/);
    expect(rows.at(-1)!.filter(Number.isFinite)).toHaveLength(header.length);
  }
  // One impact of 14 N s between 2 s and 4 s, on 28 m of wall.
  expect(sheetOf('pressure', series).rows.at(-1)![2]).toBeCloseTo(14 / 2 / 28, 10);
});

test('rounding dust reads as zero only beside something large', () => {
  expect([pair([-1, 6e-17]), figure(6e-17), figure(Number.NaN)]).toEqual(['(−1, 0)', '6e−17', '–']);
});
