import { expect, test } from 'vitest';
import { deleteSelection, duplicateSelection } from '../../src/editor/actions.ts';
import { previewBallValue } from '../../src/editor/ball-values.ts';
import { spanOf, withAngle, withLength, withSpan } from '../../src/editor/link-values.ts';
import {
  ballMaterial,
  setBallMaterial,
  setMassFromDensity,
  setWallMaterial,
} from '../../src/editor/materials.ts';
import { checkScene } from '../../src/scene/check.ts';
import { sceneFromDoc } from '../../src/scene/doc.ts';
import type { SceneInput } from '../../src/scene/input.ts';
import { rounded, testEditor } from './harness.ts';

const ball = (x: number, y: number) => ({ position: [x, y] as const, radius: 0.2 });
const TWO = { balls: [ball(0, -1), ball(3, -1)] };
const CHAIN: Partial<SceneInput> = {
  balls: [ball(0, -1), ball(0, -2)],
  links: [
    { type: 'rod', from: 0, to: [0, 0] },
    { type: 'rod', from: 0, to: 1 },
  ],
};

function linking(scene: Partial<SceneInput>, tool: 'link' | 'select' | 'erase' | 'ball' = 'link') {
  const t = testEditor(scene, tool);
  const saved = () => rounded(checkScene(sceneFromDoc(t.editor.doc)));
  return { ...t, saved, places: () => saved().balls.map(({ position }) => position) };
}

test.each(['mouse', 'touch'] as const)('a drag by %s joins balls and points', (device) => {
  const { drag, saved, undoSteps } = linking(TWO);
  drag([0.1, -1], [2.9, -1.1], { device });
  drag([3, 3], [3, -1], { device });
  drag([-4, 0], [-7, -4], { device });
  expect(saved().links).toEqual([
    { type: 'rod', from: 0, to: 1, length: 3 },
    { type: 'rod', from: 1, to: [3, 3], length: 4 },
    { type: 'rod', from: 2, to: [-4, 0], length: 5 },
  ]);
  expect(saved().balls[2]).toMatchObject({ position: [-7, -4], velocity: [0, 0] });
  expect(undoSteps()).toBe(3);
});

test('a drag that comes back to its ball makes nothing', () => {
  const { stroke, editor, undoSteps } = linking(TWO);
  stroke([
    [0, -1],
    [1, 1],
    [0.1, -1],
  ]);
  expect([editor.doc.links ?? [], undoSteps()]).toEqual([[], 0]);
});

test('Enter joins the selected balls, hangs one, or hangs a new one', () => {
  const { editor, input, saved } = linking(TWO);
  editor.setToolDefaults({ link: 'spring' });
  for (const ids of [[0, 1], [1], []]) {
    editor.select(ids);
    input.stamp();
  }
  expect(saved().links).toMatchObject([
    { type: 'spring', from: 0, to: 1 },
    { from: 1, to: [3, expect.any(Number)] },
    { from: 2 },
  ]);
});

test('a flying ball is joined where it is seen', () => {
  const { advance, drag, saved } = linking({ balls: [{ ...ball(0, 0), velocity: [1, 0] }] });
  advance(2);
  drag([2, 0], [2, 1.5]);
  expect(saved()).toMatchObject({ balls: [{ position: [2, 0] }], links: [{ length: 1.5 }] });
});

test('a dragged bob swings on its rod, and the rest of the chain trails', () => {
  const { drag, places } = linking(CHAIN, 'select');
  drag([0, -1], [3, 0]);
  const [[x, y], [endX, endY]] = places();
  expect([Math.hypot(x, y), Math.hypot(endX - x, endY - y)]).toEqual([
    expect.closeTo(1, 8),
    expect.closeTo(1, 8),
  ]);
  expect(x).toBeGreaterThan(0.9);
});

test('a copy of linked balls has links of its own', () => {
  const { editor, saved, places } = linking(CHAIN, 'select');
  editor.select([0, 1]);
  duplicateSelection(editor);
  const [x, y] = places()[2];
  expect(saved().links?.slice(2)).toEqual([
    { type: 'rod', from: 2, to: [x, expect.closeTo(y + 1, 8)], length: 1 },
    { type: 'rod', from: 2, to: 3, length: 1 },
  ]);
});

test('erasing a ball takes its links, erasing a link leaves its balls, and Undo mends both', () => {
  const { editor, click, saved } = linking(CHAIN, 'erase');
  const before = saved();
  click([0, -0.5]);
  expect([saved().balls.length, saved().links?.length]).toEqual([2, 1]);
  editor.select([1]);
  deleteSelection(editor);
  expect([saved().balls.length, saved().links]).toEqual([1, undefined]);
  editor.undo();
  editor.undo();
  expect(saved()).toEqual(before);
});

test('a typed length or angle moves the ball, with what hangs from it', () => {
  const { editor, places } = linking(CHAIN, 'select');
  const first = () => editor.doc.links![0];
  editor.commit(withLength(editor.doc, first(), 2));
  editor.commit(withAngle(editor.doc, first(), Math.PI / 2));
  expect(places()).toEqual([
    [2, 0],
    [2, -1],
  ]);
});

test('a spring keeps its rest length when it is stretched', () => {
  const { editor, saved } = linking({ ...TWO, links: [{ type: 'spring', from: 0, to: [0, 0] }] });
  editor.commit(withSpan(editor.doc, editor.doc.links![0], 1.25));
  expect([saved().balls[0].position, saved().links?.[0].length]).toEqual([[0, -1.25], 1]);
});

test('a ball cannot be made too light for its spring', () => {
  const links = [{ type: 'spring', from: 0, to: [0, 0], stiffness: 1e9 }] as const;
  const { editor, messages } = linking({ ...TWO, links });
  previewBallValue(editor, 'mass', 0.01);
  expect(editor.doc.balls[0].mass).toBe(1);
  expect(messages()).toEqual([expect.stringContaining('The spring stiffness: too stiff')]);
});

test('a steel ball weighs what a steel sphere does, at any size, and so does the next', () => {
  const { editor, click } = linking({ balls: [{ position: [0, 0], radius: 0.1 }] }, 'ball');
  const masses = () => editor.doc.balls.map(({ mass }) => Number(mass.toFixed(2)));
  setBallMaterial(editor, 'steel');
  expect([ballMaterial(editor), masses()]).toEqual(['steel', [1]]);
  setMassFromDensity(editor, true);
  expect(masses()).toEqual([32.88]);
  previewBallValue(editor, 'radius', 0.2);
  editor.commit();
  click([2, 0]);
  expect([ballMaterial(editor), masses()]).toEqual(['steel', [263.06, 263.06]]);
});

test('plain balls and walls are saved without the fields that they do not use', () => {
  const { editor, input, click, drag, saved } = linking({}, 'ball');
  for (const name of ['clay', 'ideal'] as const) {
    setBallMaterial(editor, name);
    setWallMaterial(editor, name);
  }
  click([0, 0]);
  input.useTool('wall');
  drag([1, 1], [2, 1]);
  expect(saved().walls).toHaveLength(1);
  expect(JSON.stringify(saved())).not.toMatch(/inertia|drag|rolling/);
});

type Linking = ReturnType<typeof linking>;
const typed =
  (place: number, change: typeof withAngle, value: number) =>
  ({ editor }: Linking) =>
    editor.commit(change(editor.doc, editor.doc.links![place], value), { exactVelocities: true });

test.each<[string, (t: Linking) => unknown]>([
  ['a new angle of the upper rod', typed(0, withAngle, -1)],
  ['a new angle of the lower rod', typed(1, withAngle, 1)],
  ['a shorter upper rod', typed(0, withLength, 0.6)],
  ['a longer lower rod', typed(1, withLength, 1.5)],
  ['a drag of the upper bob', ({ drag, running }) => drag(running().balls[0].position, [0, 2])],
  ['a drag of the lower bob', ({ drag, running }) => drag(running().balls[1].position, [-4, 0])],
  [
    'an erased bob',
    ({ editor }) => {
      editor.select([1]);
      deleteSelection(editor);
    },
  ],
  [
    'an erased rod',
    ({ editor }) => {
      editor.select([2]);
      deleteSelection(editor);
    },
  ],
])('%s in mid-swing, and its Undo, give the run no jolt', (_, edit) => {
  const balls = [ball(1, 0), ball(2, 0)];
  const t = linking({ ...CHAIN, balls, gravity: [0, -10], ballCollisions: false }, 'select');
  for (const act of [edit, () => t.editor.undo()]) {
    t.advance(0.7);
    act(t);
    const now = t.running();
    for (const link of t.editor.doc.links!) expect(spanOf(link, now)).toBeCloseTo(link.length, 3);
    t.advance(0.02);
    for (const { velocity } of t.running().balls) expect(Math.hypot(...velocity)).toBeLessThan(12);
  }
  expect(t.run.simulation.takeNotices()).toEqual([]);
});
