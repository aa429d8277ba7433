import { expect, test } from 'vitest';
import { path } from '../../scripts/examples/kit.ts';
import { checkWall } from '../../src/scene/check.ts';
import { sheetOf, tableOf } from '../../src/ui/lab/measure/plots.ts';
import type { Measuring } from '../../src/worker/gauges.ts';
import { SHUTTLE, shuttleImpact } from '../replay/support.ts';
import { Rig } from './rig.ts';

function measured(measure: Measuring, doc = SHUTTLE) {
  const rig = new Rig(doc);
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
    balls: [0],
    walls: [1],
    region: { min: [0, 0], max: [5, 4] },
    freePath: 'any impact',
    histogram: { bins: 10, topSpeed: 10 },
  });
  const { columns, tracks, histogram } = await seriesAt(18);
  expect(columns.time).toHaveLength(18 * 30 + 1);
  for (const total of columns.total) expect(total).toBeCloseTo(24.5, 10);
  expect(tracks[0].x[15]).toBeCloseTo(8.5, 10);
  expect(columns.momentumX[30]).toBeCloseTo(-7, 10);
  // 14 impacts of 14 N s each, in 18 s, on 28 m of wall.
  expect(mean(columns.collisionRate.slice(1))).toBeCloseTo(14 / 18, 10);
  expect(mean(columns.pressure.slice(1))).toBeCloseTo((14 * 14) / 18 / 28, 10);
  expect(columns.freePath.at(-1)).toBeCloseTo(9, 9);
  expect(mean(columns.inRegion)).toBeCloseTo(0.5, 1);
  expect(histogram!.counts[7]).toBe(1);
});

test('the series follows a rewind, and an edit replaces its future', async () => {
  const { rig, seriesAt } = measured({ balls: [0] });
  const eachSecond = (column: Float64Array) => [...column].filter((_, row) => row % 30 === 0);
  await seriesAt(4);
  expect(eachSecond((await seriesAt(2)).columns.time)).toEqual([0, 1, 2]);
  expect(eachSecond((await seriesAt(3)).columns.time)).toEqual([0, 1, 2, 3]);
  await seriesAt(1.5);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 2 }] }, SHUTTLE);
  expect(eachSecond((await seriesAt(4)).tracks[0].speed)).toEqual([7, 7, 14, 14, 14]);
});

test('a series holds two minutes, and a far rewind reads as it did at first', async () => {
  const { seriesAt } = measured({ balls: [0], walls: 'all' });
  const first = await seriesAt(10.51);
  const { time } = (await seriesAt(700)).columns;
  expect([time[0], time.length, time.at(-1)]).toEqual([580, 3601, 700]);
  expect(await seriesAt(10.51)).toEqual(first);
});

test('a plot opened late, or opened again, holds what one opened at the start does', async () => {
  const measure = { balls: [0], walls: [1] };
  const early = await measured(measure).seriesAt(54);
  const { rig, seriesAt } = measured({});
  await seriesAt(30.01);
  rig.client.watch({ measure });
  await seriesAt(35);
  rig.client.watch({ measure: null });
  await seriesAt(50);
  rig.client.watch({ measure });
  expect(await seriesAt(54)).toEqual(early);
});

test('a new wall, or an erased one, leaves the record of the pressure on all walls', async () => {
  const { rig, seriesAt } = measured({ walls: 'all' });
  const before = (await seriesAt(54)).columns.pressure;
  const wall = { ...checkWall({ points: path(0, 9, 28, 9) }), id: 2 };
  rig.client.apply({ putWalls: [wall] }, SHUTTLE);
  const { pressure } = (await seriesAt(72)).columns;
  expect(pressure.slice(0, before.length)).toEqual(before);
  // The same 14 impacts in 18 s, on twice the length.
  expect(mean(pressure.slice(before.length))).toBeCloseTo((14 * 14) / 18 / 56, 10);
  rig.client.apply({ remove: [1] }, SHUTTLE);
  expect((await seriesAt(72.04)).columns.pressure.slice(-2)).toEqual(Float64Array.of(0, 0));
});

test('the mean free path goes on through a rewind, and says since when', async () => {
  const { rig, seriesAt } = measured({ freePath: 'any impact' });
  const lastOf = async (time: number) => {
    const { freePath, pathsSince } = (await seriesAt(time)).columns;
    return [freePath.at(-1), pathsSince.at(-1)];
  };
  await seriesAt(6);
  expect(await lastOf(5.51)).toEqual([expect.closeTo(9, 9), 0]);
  expect(await lastOf(6.1)).toEqual([expect.closeTo(9, 9), 0]);
  rig.client.apply({ changeBalls: [{ id: 0, radius: 1 }] }, SHUTTLE);
  expect(await lastOf(12)).toEqual([expect.closeTo(8, 9), 6.1]);
});

test.each([0.1, 0.11])('after an edit at %d s, the last row is what is on screen', async (time) => {
  const { rig, seriesAt } = measured({});
  await seriesAt(time);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 2 }] }, SHUTTLE);
  expect(sheetOf('temperature', await seriesAt(time)).rows.slice(-2)).toEqual([
    [expect.any(Number), 24.5],
    [time, 98],
  ]);
});

test('a mean over 2 s is blank in the file until there have been 2 s', async () => {
  const { rows } = sheetOf('pressure', await measured({ walls: 'all' }).seriesAt(2));
  expect(rows.slice(-2).map((row) => row[2])).toEqual([null, expect.closeTo(28 / 2 / 28, 9)]);
});

test('slow motion records the bounce that it shows', async () => {
  const balls = [{ ...SHUTTLE.balls[0], restitution: 0.5 }];
  const { rig, seriesAt } = measured({ balls: [0], walls: 'all' }, { ...SHUTTLE, balls });
  const impact = shuttleImpact(0);
  await seriesAt(impact - 0.002_01);
  rig.client.setRate(0.001);
  rig.client.play();
  rig.pass(4);
  rig.client.pause();
  const series = (await rig.answer(rig.client.series()))!;
  const { time, kinetic, pressure } = series.columns;
  const after = time.findIndex((each) => each > impact);
  expect(time[after] - time[after - 1]).toBeLessThan(1e-4);
  expect([kinetic[after - 1], kinetic[after]]).toEqual([24.5, 24.5 / 4]);
  expect(pressure[after] * (time[after] - time[after - 1])).toBeCloseTo(10.5 / 28, 9);
  expect(pressure.filter((each) => each > 0)).toHaveLength(1);
  expect(Math.max(...tableOf('position', series).lines[0])).toBeCloseTo(9.5, 12);
  expect(sheetOf('speed', series).rows.filter(([at]) => Math.abs(at! - impact) < 1e-12)).toEqual([
    [expect.any(Number), 7],
    [expect.any(Number), 3.5],
  ]);
  const rows = time.length;
  await seriesAt(3);
  expect((await seriesAt(time[rows - 1])).columns.time).toHaveLength(rows);
});
