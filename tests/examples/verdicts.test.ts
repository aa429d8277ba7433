import { expect, test } from 'vitest';
import { path } from '../../scripts/examples/kit.ts';
import { play } from '../../scripts/examples/play.ts';
import { putObjects } from '../../src/editor/objects.ts';
import { checkWall } from '../../src/scene/check.ts';
import { docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import type { Scene } from '../../src/scene/types.ts';
import { stage } from '../store/stage.ts';
import { edited, faster, open, shared, withBalls } from './support.ts';

const WALL = { ...checkWall({ points: path(20, 20, 21, 20) }), id: 9000 };

function lesson(scene: Scene) {
  const page = stage(scene);
  const verdicts = async (time = page.rig.frame.time) => {
    await page.seek(time);
    return page.rig.frame.outcomes.map(({ verdict }) => verdict).join(' ');
  };
  return { ...page, verdicts };
}

/** As the first release saved it, before predictions had laws. */
function withoutLaws(scene: Scene): Scene {
  const predictions = scene.lesson!.predictions!.map(({ law: _law, ...prediction }) => prediction);
  return { ...scene, lesson: { ...scene.lesson, predictions } };
}

test('the piston’s verdict is of its first stroke, and stays', async () => {
  const { rig, verdicts } = lesson(open('piston'));
  expect(await verdicts(20)).toBe('agrees');
  const { outcomes } = rig.frame;
  expect(outcomes[0].span).toEqual([20, 20]);
  await verdicts(25);
  expect(rig.frame.outcomes).toEqual(outcomes);
  expect([await verdicts(19), await verdicts(22)]).toEqual(['waiting', 'agrees']);
});

test('a click, a colour or a name leaves the ticks, and the count under way', async () => {
  const { rig, editor, click, verdicts } = lesson(open('counting-pi'));
  for (const [time, color] of [
    [1, '#112233'],
    [3, '#223344'],
    [13, '#334455'],
  ] as const) {
    await verdicts(time);
    rig.client.play();
    click([rig.frame.balls.x[0], rig.frame.balls.y[0]]);
    rig.client.pause();
    expect(editor.selection.size).toBe(1);
    editor.commit({ ...withBalls(editor.doc, () => ({ color })), name: color });
  }
  expect(await verdicts(14)).toBe('agrees agrees agrees agrees');
});

test('an edit keeps what was found, and Undo brings the verdict back', async () => {
  const { rig, editor, verdicts } = lesson(open('wall-tip'));
  await verdicts(3);
  editor.commit(putObjects(editor.doc, { walls: [WALL] }));
  expect(await verdicts(4)).toBe('void');
  expect(rig.frame.outcomes[0]).toMatchObject({ value: null, earlier: { verdict: 'agrees' } });
  expect([await verdicts(2.5), await verdicts(4)]).toEqual(['agrees', 'void']);
  editor.undo();
  expect(await verdicts(5)).toBe('agrees');
  expect(sceneFromDoc(editor.doc)).toEqual(open('wall-tip'));
});

test('a law follows an edit in mid-run, and waits for a run from the start', async () => {
  const { rig, editor, verdicts } = lesson(open('counting-pi'));
  await verdicts(13);
  editor.commit(withBalls(editor.doc, (_, i) => i === 1 && { mass: 16 }));
  expect(await verdicts(30)).toBe('interrupted agrees agrees agrees');
  expect(rig.frame.outcomes[0]).toMatchObject({ prediction: { value: 12 }, needsRestart: true });
  editor.restart();
  expect(await verdicts(13)).toBe('agrees agrees agrees agrees');
});

test('a steady law is measured from the edit on, unless the run has been outside it', async () => {
  const { rig, editor, verdicts } = lesson(open('pool-break'));
  await verdicts(0.1);
  editor.commit(withBalls(editor.doc, faster(0.5)));
  expect(await verdicts(1.2)).toBe('agrees agrees');
  expect(rig.frame.outcomes[1].span).toEqual([0.1, 1.1]);
  editor.commit(withBalls(editor.doc, () => ({ restitution: 0 })));
  expect(await verdicts(3)).toBe('void void');
  editor.commit(withBalls(editor.doc, () => ({ restitution: 1, mass: 1 })));
  expect(await verdicts(5)).toBe('interrupted interrupted');
});

test('a lesson without laws is judged as written, and no longer once it is edited and shared', () => {
  const doc = docFromScene(withoutLaws(open('tunnelling')));
  const verdictsOf = (scene: Scene) => play(scene, 0.2).outcomes.map(({ verdict }) => verdict);
  expect(verdictsOf(shared(doc))).toEqual(['agrees', 'agrees', 'agrees']);
  const slow = shared(withBalls(doc, faster(0.2)));
  expect(verdictsOf(shared(docFromScene(slow)))).toEqual(['void', 'void', 'void']);
  expect(play(slow, 0.2).outcomes[0].value).toBe(0);
});

test('a value that is changed and changed back is no change', () => {
  expect(edited('gas', faster(1 + 1e-9)).lesson!.changed).toEqual(['velocity']);
  const wedge = withBalls(withBalls(docFromScene(open('wedge')), faster(3.7)), faster(1 / 3.7));
  expect(sceneFromDoc(wedge).lesson!.changed).toBeUndefined();
});

test('a wrong prediction differs, law or no law', () => {
  const scene = open('projectile');
  const predictions = scene.lesson!.predictions!.map((each) => ({ ...each, value: 9 }));
  const { outcomes } = play({ ...scene, lesson: { predictions } });
  expect(outcomes.map(({ verdict }) => verdict)).toEqual(['differs', 'differs', 'differs']);
});
