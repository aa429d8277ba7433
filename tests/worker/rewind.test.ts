import { describe, expect, test } from 'vitest';
import { ball, box, gas, scene } from '../../bench/scenes.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import { plainRun, SHUTTLE, shuttleImpact, stateOf } from '../replay/support.ts';
import { Rig } from './rig.ts';

const WITHOUT_WALL = { ...SHUTTLE, walls: [] };

/** The shuttle, whose box was erased at 1 s, paused at 2 s. */
async function withErasedBox() {
  const rig = new Rig(SHUTTLE);
  rig.client.seek(1);
  rig.client.apply({ remove: [1] }, WITHOUT_WALL);
  rig.settle();
  await rig.answer(rig.client.seek(2));
  return rig;
}

async function find(rig: Rig, direction: 'next' | 'previous', id?: number) {
  const result = await rig.answer(rig.client.findCollision(direction, id));
  if (result.outcome !== 'found') throw new Error(`The outcome was ${result.outcome}`);
  return result.impacts;
}

test('steps go to whole steps either way, none is lost, and none goes before the start', async () => {
  const rig = new Rig(SHUTTLE);
  await rig.answer(rig.client.seek(0.01));
  for (let n = 0; n < 5; n++) rig.client.step();
  rig.client.stepBack();
  rig.settle();
  expect(rig.frame.time).toBe(4 / 60);
  for (let n = 0; n < 9; n++) rig.client.stepBack();
  rig.settle();
  expect(rig.frame.time).toBe(0);
  expect(rig.frame.timeline).toEqual({ start: 0, end: expect.any(Number) });
});

test('of several seeks in a row only the last is carried out', async () => {
  const rig = new Rig(SHUTTLE);
  const seeks = [900, 3, 2].map((time) => rig.client.seek(time));
  expect(await rig.answer(Promise.all(seeks))).toEqual([false, false, true]);
  expect(rig.frame.timeline.end).toBe(2);
});

test('a rewind shows the document of its time, and play goes through the edit again', async () => {
  const rig = await withErasedBox();
  const state = stateOf(rig.frame.balls);
  expect(rig.client.pastDoc).toBeNull();
  await rig.answer(rig.client.seek(0.5));
  expect(rig.client.pastDoc).toBe(SHUTTLE);
  expect(rig.frame.timeline.end).toBe(2);
  rig.client.play();
  rig.pass(91 / 60);
  expect(rig.client.pastDoc).toBeNull();
  expect(stateOf(rig.frame.balls)).toEqual(state);
});

test('an edit lands on the document that was shown, though the run has moved past it', async () => {
  const rig = await withErasedBox();
  await rig.answer(rig.client.seek(0.5));
  rig.client.seek(1.5);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 1 }] }, SHUTTLE);
  rig.settle();
  expect(rig.frame.time).toBe(0.5);
  await rig.answer(rig.client.seek(3));
  expect(rig.frame.collisions).toBe(2);
});

describe('the search for a collision', () => {
  test('stops at each instant in turn with the impact played, and goes back the same way', async () => {
    const rig = new Rig(SHUTTLE);
    for (const n of [0, 1, 2, 3, 4]) {
      const [impact] = await find(rig, 'next');
      expect(impact.time).toBeCloseTo(shuttleImpact(n), 10);
      expect(impact.impulse).toBeCloseTo(14, 10);
      expect(rig.frame.time).toBeCloseTo(impact.time, 10);
      expect(rig.frame.collisions).toBe(n + 1);
      expect(rig.frame.balls.vx[0]).toBe(impact.ball.after[0]);
    }
    for (const n of [3, 2, 1, 0]) {
      expect((await find(rig, 'previous'))[0].time).toBeCloseTo(shuttleImpact(n), 10);
    }
    const result = await rig.answer(rig.client.findCollision('previous'));
    expect(result).toEqual({ outcome: 'none', searchedTo: 0 });
  });

  test('takes simultaneous impacts as one stop, also when they fall on a keyframe', async () => {
    const balls = [1, 3].map((y) => ball([5, y], 0.5, { velocity: [y === 1 ? 4.5 : -4.5, 0] }));
    const rig = new Rig(docFromScene(scene([box(10, 4)], balls)));
    for (const [direction, time] of [
      ['next', 1],
      ['next', 3],
      ['next', 5],
      ['previous', 3],
      ['previous', 1],
    ] as const) {
      expect(await find(rig, direction)).toHaveLength(2);
      expect(rig.frame.time).toBeCloseTo(time, 9);
      expect(rig.frame.collisions).toBe(time + 1);
    }
  });

  test('follows one ball through a gas without changing the run', async () => {
    const doc = docFromScene(gas(80));
    const rig = new Rig(doc);
    for (const direction of ['next', 'next', 'next', 'previous', 'next'] as const) {
      const [impact] = await find(rig, direction, 7);
      expect([impact.ball.id, impact.other?.id]).toContain(7);
    }
    await rig.answer(rig.client.seek(4));
    expect(stateOf(rig.frame.balls)).toEqual(plainRun(doc, 4));
  });

  const creeping = (seconds: number) =>
    docFromScene(scene([box(10, 4)], [ball([5, 2], 0.5, { velocity: [4.5 / seconds, 0] })]));

  test('finds one 999 s ahead', async () => {
    expect((await find(new Rig(creeping(999)), 'next'))[0].time).toBeCloseTo(999, 6);
  });

  test('says that there is none within 1,000 s, and stays put', async () => {
    const rig = new Rig(creeping(2000));
    const result = await rig.answer(rig.client.findCollision('next'));
    expect(result).toEqual({ outcome: 'none', searchedTo: 1000 });
    expect(rig.frame).toMatchObject({ time: 0, timeline: { end: 0 } });
  });

  test.each(['cancelSearch', 'play'] as const)('is cancelled on its way by %s', async (verb) => {
    const rig = new Rig(creeping(999));
    const search = rig.client.findCollision('next');
    rig.pass(0.2);
    rig.client[verb]();
    expect(await rig.answer(search)).toEqual({ outcome: 'cancelled' });
    expect(rig.frame.time).toBe(0);
  });
});
