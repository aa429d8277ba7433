import { expect, test } from 'vitest';
import { previewBallValue } from '../../src/editor/ball-values.ts';
import { type Doc, sceneFromDoc } from '../../src/scene/doc.ts';
import { SHUTTLE, shuttleImpact } from '../replay/support.ts';
import { stage } from '../store/stage.ts';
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

test('a stop comes with the path that led to it, for half a second or from a bounce', async () => {
  const rig = new Rig(SHUTTLE);
  const approach = async () => {
    const result = await rig.answer(rig.client.findCollision('next'));
    const path = result.outcome === 'found' ? result.approaches!.get(0)! : [];
    return [path[0][0], path.at(-1)![0]].map((x) => Number(x.toFixed(6)));
  };
  expect(await approach()).toEqual([6, 9.5]);
  rig.client.apply({ changeBalls: [{ id: 0, velocity: [-70, 0] }] }, SHUTTLE);
  await approach();
  expect(await approach()).toEqual([0.5, 9.5]);
  expect(rig.frame.time).toBeCloseTo(shuttleImpact(0) + 18 / 70, 9);
});

test('a bounciness that is set at an impact is that impact’s, also after a step back', async () => {
  const { rig, editor, settle } = stage(sceneFromDoc(SHUTTLE));
  await rig.answer(rig.client.findCollision('next'));
  expect(rig.frame.stop!.impacts[0].impulse).toBeCloseTo(14, 9);
  for (const bounciness of [0.8, 0.5]) previewBallValue(editor, 'restitution', bounciness);
  editor.commit();
  await settle();
  expect(rig.frame.stop!.impacts[0].impulse).toBeCloseTo(10.5, 9);
  expect([rig.frame.collisions, rig.frame.balls.vx[0]]).toEqual([1, expect.closeTo(-3.5, 9)]);

  rig.client.stepBack();
  await settle();
  expect(rig.frame.stop).toBeNull();
  await rig.answer(rig.client.findCollision('next'));
  const [{ impulse, time }] = rig.frame.stop!.impacts;
  expect([impulse, time]).toEqual([expect.closeTo(10.5, 9), expect.closeTo(shuttleImpact(0), 9)]);

  const walls = editor.doc.walls.map((wall) => ({ ...wall, restitution: 0.25 }));
  editor.commit({ ...editor.doc, walls });
  await settle();
  expect(rig.frame.stop!.impacts[0].impulse).toBeCloseTo(8.75, 9);
  previewBallValue(editor, 'radius', 0.25);
  await settle();
  expect(rig.frame.stop).toBeNull();
});
