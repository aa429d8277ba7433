import { expect, test } from 'vitest';
import type { Measuring } from '../../src/worker/gauges.ts';
import { MOST_SAMPLES } from '../../src/worker/series.ts';
import { SHUTTLE } from '../replay/support.ts';
import { Rig } from './rig.ts';

function measured(measure: Measuring) {
  const rig = new Rig(SHUTTLE);
  rig.client.watch({ measure });
  const seriesAt = async (time: number) => {
    await rig.answer(rig.client.seek(time));
    return (await rig.answer(rig.client.series()))!;
  };
  return { rig, seriesAt };
}

const mean = (values: Float64Array) => values.reduce((sum, value) => sum + value) / values.length;

test('the shuttle measures as its closed form says', async () => {
  const { seriesAt } = measured({
    ball: 0,
    walls: [1],
    region: { min: [0, 0], max: [5, 4] },
    freePath: 'any impact',
    histogram: { bins: 10, topSpeed: 10 },
  });
  const { columns, histogram } = await seriesAt(18);
  expect(columns.time).toHaveLength(18 * 30 + 1);
  for (const total of columns.total) expect(total).toBeCloseTo(24.5, 10);
  expect(columns.ballX[15]).toBeCloseTo(8.5, 10);
  expect(columns.momentumX[30]).toBeCloseTo(-7, 10);
  // 14 impacts of 14 N s each, in 18 s, on 28 m of wall.
  expect(mean(columns.collisionRate.slice(1))).toBeCloseTo(14 / 18, 10);
  expect(mean(columns.pressure.slice(1))).toBeCloseTo((14 * 14) / 18 / 28, 10);
  expect(columns.freePath.at(-1)).toBeCloseTo(9, 9);
  expect(mean(columns.inRegion)).toBeCloseTo(0.5, 1);
  expect(histogram!.counts[7]).toBe(1);
});

test('the series follows a rewind, and an edit replaces its future', async () => {
  const { rig, seriesAt } = measured({ ball: 0, every: 60 });
  await seriesAt(4);
  expect([...(await seriesAt(2)).columns.time]).toEqual([0, 1, 2]);
  expect([...(await seriesAt(3)).columns.time]).toEqual([0, 1, 2, 3]);
  await seriesAt(1.5);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 2 }] }, SHUTTLE);
  expect([...(await seriesAt(4)).columns.ballSpeed]).toEqual([7, 7, 14, 14, 14]);
});

test('a long run keeps only the latest samples, and a far rewind measures again', async () => {
  const { seriesAt } = measured({});
  const { time } = (await seriesAt(600)).columns;
  expect(time).toHaveLength(MOST_SAMPLES);
  expect(time.at(-1)).toBe(600);
  expect((await seriesAt(10.5)).columns.time.at(-1)).toBe(10.5);
});

test('a plot opened late holds what one opened at the start does', async () => {
  const measure = { ball: 0, walls: [1] };
  const early = await measured(measure).seriesAt(8);
  const { rig, seriesAt } = measured({});
  await seriesAt(8);
  rig.client.watch({ measure });
  rig.settle();
  expect((await seriesAt(8)).columns).toEqual(early.columns);
});

test('the present reading follows an edit made between two samples', async () => {
  const { rig, seriesAt } = measured({ ball: 0 });
  await seriesAt(0.11);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 2 }] }, SHUTTLE);
  const { columns, now } = await seriesAt(0.11);
  expect([columns.ballSpeed.at(-1), now.ballSpeed]).toEqual([7, 14]);
});
