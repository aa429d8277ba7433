import { expect, test } from 'vitest';
import {
  clearScene,
  deleteSelection,
  duplicateSelection,
  selectAll,
  transformSelection,
} from '../../src/editor/actions.ts';
import { previewBallValue } from '../../src/editor/ball-values.ts';
import { TOOLS, type ToolName } from '../../src/editor/tools/index.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { sceneFromDoc } from '../../src/scene/doc.ts';
import { formatScene } from '../../src/scene/format.ts';
import { FIRST_MADE_ID } from '../../src/scene/machines.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { path, rounded, testEditor } from '../editor/harness.ts';
import { ROUNDS } from '../support/rounds.ts';

const ball = { position: [0, 0], velocity: [1, 0], radius: 0.1 } as const;

test('undo and redo walk the steps, and a new edit drops the future', () => {
  const e = testEditor();
  for (const y of [0, 1, 2]) e.drag([0, y], [1, y]);
  e.editor.undo();
  e.editor.undo();
  e.editor.redo();
  expect(e.editor.doc.walls).toHaveLength(2);
  e.drag([5, 5], [6, 6]);
  e.editor.redo();
  expect(e.points(2)).toEqual(path(5, 5, 6, 6));
  expect(e.editor.doc.walls).toHaveLength(3);
});

test('at time 0 the run is loaded afresh, and after that it is edited', () => {
  const e = testEditor({ balls: [ball] });
  e.drag([0, 1], [1, 1]);
  expect([e.run.edits, e.running().walls.length]).toEqual([[], 1]);
  e.advance(1);
  e.drag([0, 2], [1, 2]);
  expect(e.run.edits).toEqual([{ putWalls: [e.editor.doc.walls[1]] }]);
  expect(e.run.simulation.time).toBe(1);
});

test('an edit past a limit is refused with the reason, and changes nothing', () => {
  const e = testEditor({ walls: [{ points: path(0, 0, 1, 0) }] });
  const before = e.editor.doc;
  selectAll(e.editor);
  transformSelection(e.editor, { shift: [2e6, 0] });
  expect(e.editor.doc).toBe(before);
  expect(e.messages()).toEqual([expect.stringMatching(/limit.*wall point.*1e6 m, not 2e6/)]);
});

test('Start from here makes the present the start, and can be undone', async () => {
  const e = testEditor({ balls: [ball], notes: [{ position: [0, 0], text: 'kept' }] });
  e.advance(2);
  await e.editor.startFromHere();
  expect(rounded(e.editor.doc)).toMatchObject({
    balls: [{ position: [2, 0] }],
    notes: [{ text: 'kept' }],
  });
  expect(e.run.simulation.time).toBe(0);
  e.editor.undo();
  expect(e.running().balls[0].position).toEqual([0, 0]);
});

test.each(Array.from({ length: 3 * ROUNDS }, (_, n) => n + 1))(
  'random use with seed %i keeps the file readable, the run in step and undo whole',
  (seed) => {
    const random = seededRandom(seed);
    const any = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)];
    const point = (): Vec2 => [8 * random() - 4, 8 * random() - 4];
    const e = testEditor({ balls: [ball], ballCollisions: false });
    e.editor.setToolDefaults({ fill: { ...e.editor.toolDefaults.fill, count: 5 } });
    const start = e.editor.doc;
    const keys = () => ({ shift: random() < 0.2, alt: random() < 0.2, mod: random() < 0.2 });
    const moves = [
      () => e.input.useTool(any(Object.keys(TOOLS) as ToolName[])),
      () => e.drag(point(), point(), keys()),
      () => e.drag(point(), point(), keys()),
      () => e.click(point(), keys()),
      () => {
        e.down(point());
        e.move(point());
        e.input.cancel();
      },
      () => {
        previewBallValue(e.editor, any(['speed', 'radius'] as const), 0.01 + random() / 5);
        e.editor.commit();
      },
      () => any([selectAll, selectAll, duplicateSelection, deleteSelection, clearScene])(e.editor),
      () => {
        e.input.finish();
        e.editor[any(['undo', 'redo'] as const)]();
      },
      () => e.advance(0.05),
    ];

    for (let i = 0; i < 200; i++) {
      any(moves)();
      const scene = sceneFromDoc(e.editor.doc);
      expect(parseScene(formatScene(scene))).toEqual(scene);
      const ids = (list: readonly { id: number }[]) => new Set(list.map(({ id }) => id));
      expect(ids(e.running().walls)).toEqual(ids(e.editor.doc.walls));
      // Only the engine, with a notice, may take a ball out of the run.
      const drawn = [...ids(e.running().balls)].filter((id) => id < FIRST_MADE_ID);
      for (const id of drawn) expect(ids(e.editor.doc.balls)).toContain(id);
    }
    while (e.undoSteps() > 0) e.editor.undo();
    expect(e.editor.doc).toBe(start);
  },
);
