import { describe, expect, test, vi } from 'vitest';
import { clearScene, deleteSelection, selectAll } from '../../src/editor/actions.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { formatScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import type { Storages } from '../../src/store/autosave.ts';
import { record, startHistory } from '../../src/store/history.ts';
import { keepHistory, keptHistory } from '../../src/store/kept-history.ts';
import {
  DEFAULT_PREFERENCES,
  loadPreferences,
  savePreferences,
} from '../../src/store/preferences.ts';
import { CAMERA, testEditor } from '../editor/harness.ts';
import { Profile, textStore } from './profile.ts';

function profile(textApart?: Storages['textApart']) {
  const state = new Profile();
  const { records } = state;
  if (textApart) state.textApart = textApart;

  async function tab(session = textStore()) {
    const e = testEditor();
    const { autosave, leave } = await state.visit(e, session);
    let drawn = 0;
    return {
      ...e,
      autosave,
      draw() {
        const y = e.editor.doc.walls.length + drawn++ / 3;
        e.editor.setCamera(CAMERA);
        e.drag([0, y], [1, y]);
      },
      open(name: string) {
        e.editor.open(checkScene({ name }));
        autosave.begin();
        return autosave.save();
      },
      reload: () => tab(leave()),
    };
  }
  const wallCounts = () => [...records.values()].map(({ text }) => parseScene(text).walls.length);
  return { tab, state, wallCounts };
}

describe('autosave', () => {
  test('an edit comes back after a reload, and goes on in the same record', async () => {
    const { tab, wallCounts } = profile();
    const first = await tab();
    first.draw();
    await expect.poll(wallCounts).toEqual([1]);
    const again = await first.reload();
    again.draw();
    await expect.poll(wallCounts).toEqual([2]);
  });

  test('two tabs on one scene each keep their own work', async () => {
    const { tab, wallCounts } = profile();
    const a = await tab();
    a.draw();
    await expect.poll(wallCounts).toEqual([1]);
    const b = await tab();
    b.draw();
    b.draw();
    a.draw();
    await expect.poll(wallCounts).toEqual([2, 3]);
    expect((await a.reload()).editor.doc.walls).toHaveLength(2);
    expect((await b.reload()).editor.doc.walls).toHaveLength(3);
  });

  test('opening many scenes drops only scenes that were never edited', async () => {
    const { tab, wallCounts } = profile();
    const a = await tab();
    a.draw();
    for (let i = 0; i < 30; i++) await a.open(`file ${i}`);
    expect(wallCounts()).toEqual([1, ...Array(10).fill(0)]);
  });

  test('a full store is reported, keeps the drawing within reach, and recovers', async () => {
    const { tab, state, wallCounts } = profile();
    const a = await tab();
    state.failure = new DOMException('', 'QuotaExceededError');
    a.draw();
    const id = a.autosave.currentId!;
    await expect.poll(() => a.store.getState().saveProblem).toMatch(/storage is full/);
    await a.open('another');
    expect(parseScene((await a.autosave.read(id))!).walls).toHaveLength(1);
    expect(a.autosave.atRisk).toBe(true);

    state.failure = null;
    a.draw();
    await expect.poll(wallCounts).toEqual([1, 1]);
    expect([a.store.getState().saveProblem, a.autosave.atRisk]).toEqual([null, false]);
  });

  const CROWD = checkScene({
    balls: Array.from({ length: 6000 }, (_, n) => ({ position: [n, 50] as const, radius: 0.1 })),
  });

  test('a bulky scene is written out apart, and is at risk until that is done', async () => {
    let finish: ((text: string) => void) | undefined;
    const { tab, wallCounts } = profile(
      () =>
        new Promise((resolve) => {
          finish = resolve;
        }),
    );
    const a = await tab();
    a.editor.open(CROWD);
    a.autosave.begin();
    a.draw();
    await expect.poll(() => finish).toBeDefined();
    expect([wallCounts(), a.autosave.atRisk]).toEqual([[], true]);
    finish?.(formatScene(sceneFromDoc(a.editor.doc)));
    await expect.poll(() => a.autosave.atRisk).toBe(false);
    expect(wallCounts()).toEqual([1]);
  });

  test('a bulky scene is still saved when no worker can be had', async () => {
    const { tab, wallCounts } = profile(() => Promise.reject(new Error('offline')));
    const a = await tab();
    a.editor.open(CROWD);
    a.autosave.begin();
    a.draw();
    await expect.poll(wallCounts).toEqual([1]);
  });

  test('an edit that storage never got survives a reload', async () => {
    const { tab, state } = profile();
    const a = await tab();
    state.failure = new Error('closed');
    a.draw();
    expect((await a.reload()).editor.doc.walls).toHaveLength(1);
  });
});

describe('Undo after a reload', () => {
  test('walks the same steps, and a new object takes no id that they use', async () => {
    const first = await profile().tab();
    first.draw();
    first.draw();
    first.editor.undo();
    const { past, committed, future } = first.store.getState().history;
    const again = await first.reload();
    expect(again.store.getState().history).toEqual({ past, committed, future });
    expect(future[0].walls.map(({ id }) => id)).not.toContain(again.editor.newId());
  });

  test('keeps the newest steps of a long history, within the room that a tab has', () => {
    const session = textStore();
    let history = startHistory(docFromScene(checkScene({})));
    for (let step = 1; step <= 40; step++) {
      const ball = (_: unknown, n: number) => ({ position: [n, step] as const, radius: 0.1 });
      history = record(
        history,
        docFromScene(checkScene({ balls: Array.from({ length: 500 }, ball) })),
      );
    }
    keepHistory(session, history);
    expect(session().getItem('carom.history')!.length).toBeLessThan(1.1e6);
    const { past } = keptHistory(session, history.committed)!;
    expect(past.length).toBeGreaterThan(5);
    expect(past).toEqual(history.past.slice(-past.length));
  });

  test('is dropped if the steps lead to another drawing, or cannot be read', () => {
    const session = textStore();
    const doc = docFromScene(checkScene({}));
    keepHistory(session, record(startHistory(doc), { ...doc, name: 'Mine' }));
    expect(keptHistory(session, { ...doc, name: 'Mine' })).not.toBeNull();
    expect(keptHistory(session, { ...doc, name: 'Theirs' })).toBeNull();
    session().setItem('carom.history', '{"version":1}');
    expect(keptHistory(session, doc)).toBeNull();
  });
});

describe('the bin', () => {
  async function drawn() {
    const all = profile();
    const a = await all.tab();
    a.draw();
    a.draw();
    await a.autosave.flush();
    const binned = async ({ autosave } = a) => {
      await autosave.flush();
      return (await autosave.list()).filter((one) => one.deletedAt).map(({ walls }) => walls);
    };
    return { ...all, a, binned };
  }

  test.each([
    ['Clear', [clearScene]],
    ['Select all and Delete', [selectAll, deleteSelection]],
  ])('holds what %s took, though a reload came at once', async (_, actions) => {
    const { a, binned } = await drawn();
    for (const action of actions) action(a.editor);
    const again = await a.reload();
    expect([again.editor.doc.walls, await binned(again)]).toEqual([[], [2]]);
  });

  test('holds nothing of a Clear that was undone', async () => {
    const { a, wallCounts } = await drawn();
    clearScene(a.editor);
    await expect.poll(wallCounts).toEqual([0, 2]);
    a.editor.undo();
    await expect.poll(wallCounts).toEqual([2]);
  });

  test('gives a deleted scene back, and lets it go after 30 days', async ({ onTestFinished }) => {
    const { a, binned, wallCounts } = await drawn();
    const id = a.autosave.currentId!;
    await a.open('another');
    await a.autosave.setDeleted(id, true);
    expect(await binned()).toEqual([2]);
    await a.autosave.setDeleted(id, false);
    expect([await binned(), wallCounts()]).toEqual([[], [2, 0]]);

    await a.autosave.setDeleted(id, true);
    onTestFinished(() => void vi.useRealTimers());
    const now = Date.now();
    for (const [days, left] of [
      [29, [2]],
      [31, []],
    ] as const) {
      vi.setSystemTime(now + days * 86_400_000);
      await a.open('later');
      expect(await binned()).toEqual(left);
    }
  });
});

test('a scene that release 0.1.0 rescued in the note of a tab comes back', async () => {
  const session = textStore();
  const text = JSON.stringify({ format: 'carom', version: 1, name: 'Rescued' });
  session().setItem('carom.tab', JSON.stringify({ version: 1, id: 'old', camera: CAMERA, text }));
  expect((await profile().tab(session)).editor.doc.name).toBe('Rescued');
});

describe('preferences', () => {
  test('come back as they were saved', () => {
    const storage = textStore();
    const chosen = { ...DEFAULT_PREFERENCES, theme: 'dark', grid: false } as const;
    savePreferences(storage, chosen);
    expect(loadPreferences(storage)).toEqual(chosen);
  });

  test.each(['{', 'null', '{"version":2,"grid":false}', '{"version":1,"grid":"no"}'])(
    'fall back on the defaults for %s',
    (text) => {
      const storage = textStore();
      storage().setItem('carom.preferences', text);
      expect(loadPreferences(storage)).toEqual(DEFAULT_PREFERENCES);
    },
  );
});
