import { expect, test } from 'vitest';
import {
  clearScene,
  duplicateSelection,
  selectAll,
  selectionAsScene,
  transformSelection,
} from '../../src/editor/actions.ts';
import { previewBallValue, sliderValue } from '../../src/editor/ball-values.ts';
import { WALL_CHOICES } from '../../src/editor/rule-choices.ts';
import { commonRules, previewRules } from '../../src/editor/rules.ts';
import { FIRST_MADE_ID } from '../../src/scene/machines.ts';
import { path, rounded, testEditor } from './harness.ts';

const SOURCE = { position: [0, 0], direction: 0, speed: 3, rate: 10, radius: 0.1 } as const;

function running(...args: Parameters<typeof testEditor>) {
  const app = testEditor(...args);
  app.run.playing = true;
  return app;
}

test('a drag aims a new emitter, whose balls join the run until it is undone', () => {
  const app = running({}, 'emitter');
  app.drag([1, 1], [1, 3]);
  expect(rounded(app.editor.doc.emitters)).toMatchObject([
    { position: [1, 1], speed: 6, direction: rounded(Math.PI / 2), rate: 2 },
  ]);
  app.advance(1.2);
  expect(app.running().balls).toHaveLength(3);
  app.editor.undo();
  app.advance(2);
  expect(app.running().balls).toHaveLength(3);
  expect(app.editor.doc.balls).toEqual([]);
});

test('a drain is drawn from its centre, sized by its rim, and swallows a running ball', () => {
  const app = running({ balls: [{ position: [-3, 1.5], velocity: [3, 0], radius: 0.1 }] }, 'drain');
  app.drag([0, 0], [0, 1]);
  app.input.useTool('select');
  app.click([0, 0]);
  app.drag([1, 0], [2, 0]);
  expect(rounded(app.editor.doc.drains)).toMatchObject([{ position: [0, 0], radius: 2 }]);
  app.advance(1);
  expect(app.running().balls).toEqual([]);
});

test('an emitter is aimed by its arrow, and keeps that direction at no speed', () => {
  const app = testEditor({ emitters: [SOURCE] }, 'select');
  app.click([0, 0]);
  const arrow = app.input.overlay().find((shape) => shape.kind === 'arrow');
  app.drag(arrow?.to ?? [9, 9], [0, -0.2]);
  expect(app.editor.doc.emitters).toMatchObject([{ speed: 0, direction: -Math.PI / 2 }]);
});

test('machines are taken by a marquee, turned, copied and erased like other objects', () => {
  const app = testEditor(
    { emitters: [SOURCE], drains: [{ position: [2, 0], radius: 0.5 }] },
    'select',
  );
  app.drag([-1, -1], [3, 1]);
  transformSelection(app.editor, { angle: Math.PI / 2, stretch: [2, 2] });
  expect(rounded(selectionAsScene(app.editor))).toMatchObject({
    emitters: [{ direction: rounded(Math.PI / 2), radius: 0.2 }],
    drains: [{ position: [0, 4], radius: 1 }],
  });
  duplicateSelection(app.editor);
  expect([app.editor.doc.emitters?.length, app.editor.doc.drains?.length]).toEqual([2, 2]);
  app.input.useTool('erase');
  app.drag([-2, 4], [2, 4]);
  expect([app.editor.doc.emitters?.length, app.editor.doc.drains?.length]).toEqual([2, 0]);
  clearScene(app.editor);
  expect(app.editor.doc.emitters).toEqual([]);
});

test('a copy of a ball brings no machine along', () => {
  const app = testEditor(
    { emitters: [SOURCE], balls: [{ position: [3, 3], radius: 0.2 }] },
    'select',
  );
  app.click([3, 3]);
  expect(selectionAsScene(app.editor)).not.toHaveProperty('emitters');
});

test('in a scene without balls the sliders act on the emitters', () => {
  const app = testEditor({ emitters: [SOURCE, { ...SOURCE, speed: 9 }] });
  expect(sliderValue(app.editor, 'speed')).toBe(6);
  previewBallValue(app.editor, 'speed', 12);
  expect(app.editor.doc.emitters?.map(({ speed }) => speed)).toEqual([6, 18]);
});

test('a new seed reaches the run, and outlives a change of gravity', () => {
  const app = running({ emitters: [SOURCE] });
  app.editor.commit({ ...app.editor.doc, seed: 7 });
  app.editor.commit({ ...app.editor.doc, gravity: [0, -1] });
  expect(app.run.simulation.settings.seed).toBe(7);
});

test('a rule acts at once, and the wall that it breaks cannot be pointed at', () => {
  const app = running(
    {
      walls: [{ points: path(1, -1, 1, 1) }],
      balls: [{ position: [0, 0], velocity: [2, 0], radius: 0.1 }],
    },
    'select',
  );
  app.click([1, 0.5]);
  previewRules(app.editor, () => [{ action: 'break', after: 1 }]);
  app.editor.commit();
  app.editor.select([]);
  app.advance(1);
  app.click([1, 0.5]);
  expect(app.editor.selection.size).toBe(0);
  expect(app.editor.doc.walls).toHaveLength(1);
});

test('every offered rule can be saved, and one too many is refused', () => {
  const app = testEditor({ walls: [{ points: [[0, 0]] }, { points: [[1, 0]] }] }, 'select');
  const all = Object.values(WALL_CHOICES);
  selectAll(app.editor);
  previewRules(app.editor, () => all);
  expect(commonRules(app.editor.doc.walls)).toEqual(all);
  previewRules(app.editor, () => [...all, ...all, ...all]);
  expect(app.messages().join()).toContain('16 rules');
  expect(commonRules(app.editor.doc.walls)).toEqual(all);
});

test('Start from here gives the balls that machines made ids of the document', async () => {
  const app = running({ emitters: [SOURCE] });
  app.advance(0.25);
  await app.editor.startFromHere();
  app.advance(0.25);
  expect(app.editor.doc.balls.map(({ id }) => id < FIRST_MADE_ID)).toEqual([true, true, true]);
  expect(new Set(app.running().balls.map(({ id }) => id)).size).toBe(app.running().balls.length);
});

test.each([
  { radius: 2e4 },
  { velocity: [1e6, 1e6] as const },
  { mass: Number.NaN },
  { friction: -1 },
])('a ball changed to %o is refused', (change) => {
  const { editor } = testEditor({ balls: [{ position: [0, 0], radius: 1 }] });
  expect(editor.commit({ ...editor.doc, balls: [{ ...editor.doc.balls[0], ...change }] })).toBe(
    false,
  );
});
