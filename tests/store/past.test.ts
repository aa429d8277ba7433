import { expect, test } from 'vitest';
import { putObjects } from '../../src/editor/objects.ts';
import { checkWall } from '../../src/scene/check.ts';
import { sceneFromDoc } from '../../src/scene/doc.ts';
import { Editor } from '../../src/store/editor.ts';
import { DEFAULT_PREFERENCES } from '../../src/store/preferences.ts';
import { createAppStore } from '../../src/store/state.ts';
import { SHUTTLE } from '../replay/support.ts';
import { Rig } from '../worker/rig.ts';

/** A run of 3 s, in which a wall was drawn at 2 s, rewound to 1 s. */
async function rewound() {
  const rig = new Rig(SHUTTLE);
  const store = createAppStore(DEFAULT_PREFERENCES);
  const editor = new Editor(store, rig.client, () => [1, 1]);
  rig.client.onFrame(() => editor.followRun());
  editor.open(sceneFromDoc(SHUTTLE));
  const seek = (time: number) => rig.answer(rig.client.seek(time));
  const withWall = (y: number) => {
    const wall = checkWall({
      points: [
        [0, y],
        [1, y],
      ],
    });
    return putObjects(editor.doc, { walls: [{ ...wall, id: 10 + y }] });
  };
  const drawn = (doc = editor.doc) => doc.walls.slice(1).map(({ id }) => id - 10);
  const running = async () => drawn(await rig.answer(rig.client.presentDoc()));
  await seek(2);
  editor.commit(withWall(5));
  await seek(3);
  await seek(1);
  return { rig, store, editor, seek, withWall, drawn, running };
}

test('the past shows the scene as it was, and keeps the later edits', async () => {
  const { store, seek, drawn } = await rewound();
  expect([drawn(), drawn(store.getState().history.committed)]).toEqual([[], [5]]);
  await seek(2.5);
  expect([drawn(), store.getState().rewound]).toEqual([[5], false]);
});

test('picking a ball, a click and a cancelled press leave the future alone', async () => {
  const { rig, store, editor, seek, running } = await rewound();
  const { history } = store.getState();
  for (const end of [() => editor.commit(), () => editor.rollback()]) {
    editor.select([0]);
    editor.grip([0]);
    end();
  }
  await seek(2.5);
  expect(store.getState().history).toBe(history);
  expect([await running(), rig.frame.timeline.end]).toEqual([[5], 3]);
});

test('an edit in the past replaces the later ones, which Undo can still reach', async () => {
  const { rig, editor, seek, withWall, drawn, running } = await rewound();
  editor.commit(withWall(6));
  rig.settle();
  expect(rig.frame.timeline.end).toBe(1);
  await seek(3);
  expect([drawn(), await running()]).toEqual([[6], [6]]);
  editor.undo();
  expect([drawn(), await running()]).toEqual([[], []]);
  editor.undo();
  expect([drawn(), await running()]).toEqual([[5], [5]]);
});

test('an edit that is undone in the past does not come back with play', async () => {
  const { editor, seek, drawn, running } = await rewound();
  editor.undo();
  await seek(3);
  expect([drawn(), await running()]).toEqual([[], []]);
});

test('Reset in the past starts the scene with all of its edits', async () => {
  const { editor, drawn, running } = await rewound();
  editor.restart();
  expect([drawn(), await running()]).toEqual([[5], [5]]);
});
