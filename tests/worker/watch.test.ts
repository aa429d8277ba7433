import { expect, test } from 'vitest';
import { ball, box, gas, scene } from '../../bench/scenes.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { plainRun, SHUTTLE, shuttleImpact, stateOf } from '../replay/support.ts';
import { Rig } from './rig.ts';

const trailXs = ({ frame }: Rig) => frame.trails!.points.filter((_, i) => i % 3 === 0);
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 9));

test('nothing is gathered until it is asked for', async () => {
  const rig = new Rig(SHUTTLE);
  expect(rig.frame).toMatchObject({ trails: null, lens: null });
  expect(await rig.answer(rig.client.series())).toBeNull();
});

test('watching everything does not change the run', () => {
  const doc = docFromScene(gas(40, [0, -9.81]));
  const rig = new Rig(doc);
  rig.client.watch({
    trailSeconds: 1,
    ball: 3,
    bounces: 5,
    forces: true,
    measure: { balls: [3] },
    flashing: { interval: 0.07, balls: [3], hasTable: true, hasStrobe: true },
  });
  rig.client.play();
  rig.pass(2.5, 144);
  expect(stateOf(rig.frame.balls)).toEqual(plainRun(doc, rig.frame.time));
});

test('a contact is marked where it happened, and the mark fades', () => {
  const rig = new Rig(SHUTTLE);
  rig.client.play();
  rig.pass(0.7);
  expect(rig.frame.marks).toMatchObject([{ point: near([10, 2]), radius: expect.closeTo(0.5) }]);
  rig.pass(0.5);
  expect(rig.frame.marks).toEqual([]);
});

test('a trail runs through the true bounce point, also after a rewind', async () => {
  const rig = new Rig(SHUTTLE);
  rig.client.watch({ trailSeconds: 1 });
  const corners = () => [...trailXs(rig)].filter((x, i, xs) => i === 0 || x !== xs[i - 1]);
  await rig.answer(rig.client.seek(1.5));
  expect(corners()).toEqual(near([8.5, 9.5, 3.5]));
  await rig.answer(rig.client.seek(20));
  await rig.answer(rig.client.seek(1.5));
  expect(corners()).toEqual(near([8.5, 9.5, 3.5]));
});

test('a trail touches both sides when a ball bounces many times in a step', () => {
  const fast = ball([5, 2], 0.5, { velocity: [5003, 0] });
  const rig = new Rig(docFromScene(scene([box(10, 4)], [fast])));
  rig.client.watch({ trailSeconds: 1 });
  rig.client.step();
  rig.settle();
  const bounces = Array.from({ length: 9 }, (_, n) => (n % 2 ? 0.5 : 9.5));
  expect([...trailXs(rig)].slice(1, 10)).toEqual(near(bounces));
});

test('the lens has the nearest wall and the bounces ahead, and follows play and edits', () => {
  const rig = new Rig(SHUTTLE);
  const bounceTimes = () => rig.frame.lens!.path!.bounces.map(({ time }) => time);
  rig.client.watch({ ball: 0, bounces: 3 });
  rig.settle();
  expect(rig.frame.lens!.nearestWall).toMatchObject({ id: 1, distance: 2 });
  expect(bounceTimes()).toEqual(near([0, 1, 2].map(shuttleImpact)));
  expect(rig.frame.lens!.path!.points.at(-1)).toEqual(near([9.5, 2]));

  rig.client.play();
  rig.pass(1);
  rig.client.pause();
  rig.settle();
  expect(bounceTimes()).toEqual(near([1, 2, 3].map(shuttleImpact)));

  rig.client.apply({ changeBalls: [{ id: 0, velocity: [0, 3] }] }, SHUTTLE);
  rig.settle();
  expect(bounceTimes()).toEqual(near([0.5, 1.5, 2.5].map((wait) => rig.frame.time + wait)));

  rig.client.apply({ remove: [0] }, SHUTTLE);
  rig.settle();
  expect(rig.frame.lens).toBeNull();
});

test('a race is run beside the scene on screen, and a newer one replaces it', async () => {
  const rig = new Rig(SHUTTLE);
  const races = [rig.client.race(SHUTTLE, 1e6), rig.client.race(SHUTTLE, 1)];
  const [old, lanes] = await rig.answer(Promise.all(races));
  expect(old).toBeNull();
  expect(lanes!.map(({ collisions }) => collisions)).toEqual([1, 1, 1]);
  expect(rig.frame.time).toBe(0);
});
