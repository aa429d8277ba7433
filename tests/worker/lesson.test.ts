import { expect, test } from 'vitest';
import type { Doc } from '../../src/scene/doc.ts';
import { SHUTTLE, shuttleImpact } from '../replay/support.ts';
import { Rig } from './rig.ts';

const LESSON: Doc = {
  ...SHUTTLE,
  lesson: {
    predictions: [
      {
        label: 'Hits in 10 s',
        measure: { kind: 'hits', ball: 0, until: 10 },
        relation: 'about',
        value: 8,
        tolerance: 0,
        after: 10,
      },
    ],
  },
};

function trial() {
  const rig = new Rig(LESSON);
  const at = async (time: number) => {
    await rig.answer(rig.client.seek(time));
    const [{ value, verdict }] = rig.frame.outcomes;
    return [value, verdict];
  };
  return { rig, at };
}

test('a rewind shows what had been measured by then, and nothing is counted twice', async () => {
  const { at } = trial();
  expect(await at(6)).toEqual([5, 'waiting']);
  expect(await at(2.5)).toEqual([2, 'waiting']);
  expect(await at(11)).toEqual([8, 'agrees']);
});

test('the keyframes that a search lays ahead make the measurement skip nothing', async () => {
  const { rig, at } = trial();
  for (let n = 0; n < 4; n++) await rig.answer(rig.client.findCollision('next'));
  expect(rig.frame.outcomes[0].value).toBe(4);
  expect(await at(11)).toEqual([8, 'agrees']);
});

test('an edit starts the measurement again, and a new name does not', async () => {
  const { rig, at } = trial();
  await at(3);
  rig.client.apply({}, { ...LESSON, name: 'Renamed' });
  expect(await at(9)).toEqual([7, 'waiting']);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 2 }] }, LESSON);
  expect(await at(20)).toEqual([16, 'differs']);
  expect(await at(6)).toEqual([5, 'waiting']);
});

test('a stop comes with the path that led to it, for half a second or from a bounce', async () => {
  const rig = new Rig(SHUTTLE);
  const approach = async () => {
    const result = await rig.answer(rig.client.findCollision('next'));
    const path = result.outcome === 'found' ? result.approaches!.get(0)! : [];
    return [path[0][0], path.at(-1)![0]].map((x) => Number(x.toFixed(6)));
  };
  expect(await approach()).toEqual([6, 9.5]);
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 10 }] }, SHUTTLE);
  await approach();
  expect(await approach()).toEqual([0.5, 9.5]);
  expect(rig.frame.time).toBeCloseTo(shuttleImpact(0) + 18 / 70, 9);
});
