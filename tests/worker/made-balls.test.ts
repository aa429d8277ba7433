import { expect, test } from 'vitest';
import { path } from '../../scripts/examples/kit.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { Rig } from './rig.ts';

/** From 0.1 s on, ten balls at 30 m/s towards a thin wall, which none of them meets at a step. */
const SHOTS = docFromScene(
  checkScene({
    walls: [{ points: path(1.25, -1, 1.25, 1) }],
    ballCollisions: false,
    emitters: [
      { position: [0, 0], direction: 0, speed: 30, rate: 20, cap: 10, radius: 0.05, delay: 0.1 },
    ],
  }),
);

test('the race counts the balls that an emitter makes', async () => {
  const rig = new Rig(SHOTS);
  const lanes = (await rig.answer(rig.client.race(SHOTS, 1)))!;
  expect(lanes.map(({ through, entrants }) => [through.length, entrants.length])).toEqual([
    [10, 10],
    [0, 10],
    [0, 10],
  ]);
});

test('the lens, its path and the plots follow the oldest of them', async () => {
  const rig = new Rig(SHOTS);
  rig.client.watch({ ball: 'oldest', bounces: 1, measure: { balls: ['oldest'] } });
  rig.settle();
  expect(rig.frame.lens).toBeNull();
  await rig.answer(rig.client.seek(0.11));
  expect(rig.frame.lens!.nearestWall!.distance).toBeCloseTo(0.95, 9);
  expect(rig.frame.lens!.path!.bounces[0].time).toBeCloseTo(0.14, 9);
  await rig.answer(rig.client.seek(0.3));
  const { tracks, bounces } = (await rig.answer(rig.client.series()))!;
  expect([tracks[0].speed[0], tracks[0].speed.at(-1)]).toEqual([Number.NaN, 30]);
  expect(bounces[0].x).toBeCloseTo(1.2, 9);
});
