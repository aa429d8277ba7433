import { expect, test } from 'vitest';
import { ball, gas, scene } from '../../bench/scenes.ts';
import { type Doc, docFromScene } from '../../src/scene/doc.ts';
import { plainRun, SHUTTLE, stateOf } from '../replay/support.ts';
import { Rig } from './rig.ts';

const GAS = docFromScene(gas(50, [0, -9.81]));

test.each([30, 60, 144])('at %i Hz each frame is the true state, one refresh on', (hertz) => {
  const rig = new Rig(GAS);
  const times: number[] = [];
  rig.client.onFrame(({ time }) => times.push(time));
  rig.client.play();
  rig.pass(2, hertz);
  expect(times).toHaveLength(2 * hertz);
  for (const [n, time] of times.entries()) expect(time).toBeCloseTo(n / hertz, 9);
  expect(stateOf(rig.frame.balls)).toEqual(plainRun(GAS, rig.frame.time));
  expect(rig.frame).toMatchObject({ slow: false, pace: 1 });
});

test.each([
  [1 / 1000, 1 / 1000],
  [16, 16],
  [500, 16],
])('asked for a rate of %f it plays the same run at %f', (asked, rate) => {
  const rig = new Rig(GAS);
  rig.client.setRate(asked);
  rig.client.play();
  rig.pass(61 / 60);
  expect(rig.frame.time).toBeCloseTo(rate, 9);
  expect(stateOf(rig.frame.balls)).toEqual(plainRun(GAS, rig.frame.time));
});

test('a hidden tab waits, and makes nothing up when it is shown again', () => {
  const rig = new Rig(SHUTTLE);
  rig.client.play();
  rig.pass(1);
  const { time } = rig.frame;
  rig.setHidden(true);
  rig.pass(30);
  rig.setHidden(false);
  rig.pass(2 / 60);
  expect(rig.frame.time).toBeCloseTo(time + 1 / 60, 9);
});

test('a paused page gets no frames and asks for no refresh', () => {
  const rig = new Rig(SHUTTLE);
  rig.client.play();
  rig.pass(0.5);
  rig.client.pause();
  rig.settle();
  const { frames } = rig;
  rig.pass(2);
  expect(rig.frames).toBe(frames);
  expect(rig.wantsRefresh).toBe(false);
});

test('an overloaded scene runs slower, says so, shows frames and recovers on an edit', () => {
  const doc = docFromScene(gas(100));
  const rig = new Rig(doc);
  const speedUp = (speedFactor: number) =>
    rig.client.apply({ changeBalls: doc.balls.map(({ id }) => ({ id, speedFactor })) }, doc);
  rig.pieceCost = 4;
  speedUp(1e5);
  rig.client.play();
  rig.pass(2);
  expect(rig.frame.slow).toBe(true);
  expect(rig.frame.pace).toBeLessThan(0.1);
  expect(rig.frame.time).toBeGreaterThan(0);
  expect(rig.frames).toBeGreaterThan(20);
  expect(rig.frame.impacts.length).toBeLessThanOrEqual(32);
  rig.pieceCost = 0.01;
  speedUp(1e-5);
  rig.pass(1.5);
  expect(rig.frame.slow).toBe(false);
  expect(rig.frame.time).toBeGreaterThan(1.4);
});

test('a frame goes back to the worker when the next one arrives', () => {
  const rig = new Rig(GAS);
  const first = rig.frame;
  rig.client.step();
  rig.settle();
  expect(first.balls.x.buffer.byteLength).toBe(0);
  expect(rig.frame.balls.x).toHaveLength(50);
});

test('a worker that does not answer a load is replaced, and loses no command', async () => {
  const rig = new Rig(GAS);
  rig.client.setRate(2);
  rig.settle();
  rig.worker.isStuck = true;
  const unanswered = rig.client.findCollision('next');
  rig.client.load(SHUTTLE);
  rig.client.apply({ changeBalls: [{ id: 0, radius: 0.25 }] }, SHUTTLE);
  rig.pass(4);
  expect(rig.workers).toHaveLength(2);
  expect(await unanswered).toEqual({ outcome: 'cancelled' });
  expect([...rig.frame.balls.radius]).toEqual([0.25]);
  rig.client.play();
  rig.pass(61 / 60);
  expect(rig.frame.time).toBeCloseTo(2, 9);
});

test('only a plot waits for the instruments, and no command is lost meanwhile', async () => {
  const rig = new Rig(SHUTTLE);
  rig.hasInstruments = false;
  await rig.answer(rig.client.seek(1));
  expect(rig.frame.time).toBe(1);
  rig.client.watch({ measure: {} });
  const sought = rig.client.seek(2);
  rig.pass(5);
  expect([rig.frame.time, rig.workers.length]).toEqual([1, 1]);
  rig.hasInstruments = true;
  rig.worker.isBusy = true;
  await rig.answer(sought);
  expect((await rig.answer(rig.client.series()))!.columns.time.at(-1)).toBe(2);
});

test('a worker that answers its loads is kept, and shows only the last', () => {
  const rig = new Rig(GAS);
  rig.client.load(GAS);
  rig.client.load(SHUTTLE);
  rig.pass(5);
  expect(rig.workers).toHaveLength(1);
  expect(rig.frames).toBe(2);
  expect(rig.frame.balls.count).toBe(1);
});

test('a failure pauses with a notice, and the next load recovers', async () => {
  const rig = new Rig(SHUTTLE);
  rig.client.play();
  rig.client.apply({ putWalls: [{ id: 5 } as Doc['walls'][0]] }, SHUTTLE);
  rig.pass(0.1);
  expect(rig.client.playing).toBe(false);
  expect(rig.notices[0].message).toMatch(/^The simulation stopped/);
  await expect(rig.client.presentDoc()).rejects.toThrow(/not running/);
  rig.client.load(GAS);
  rig.settle();
  expect(rig.frame.balls.count).toBe(50);
});

test('a ball that leaves the limits is announced once', () => {
  const rig = new Rig(docFromScene(scene([], [ball([999_999, 0], 1, { velocity: [10, 0] })])));
  rig.client.play();
  rig.pass(1);
  expect(rig.notices).toHaveLength(1);
  expect(rig.frame.balls.count).toBe(0);
});

test('the present document has the balls where they are', async () => {
  const rig = new Rig(SHUTTLE);
  rig.client.seek(0.5);
  const doc = await rig.answer(rig.client.presentDoc());
  expect(doc.balls[0].position[0]).toBeCloseTo(8.5, 12);
});
