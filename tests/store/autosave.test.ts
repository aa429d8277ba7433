import { describe, expect, test } from 'vitest';
import { checkScene } from '../../src/scene/check.ts';
import { sceneFromDoc } from '../../src/scene/doc.ts';
import { formatScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { Autosave, type Storages } from '../../src/store/autosave.ts';
import {
  DEFAULT_PREFERENCES,
  loadPreferences,
  savePreferences,
} from '../../src/store/preferences.ts';
import type { SceneStorage, Summary } from '../../src/store/storage.ts';
import { testEditor } from '../editor/harness.ts';

function textStore() {
  const items = new Map<string, string>();
  return () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
}

/** One browser profile, whose tabs share a storage and its locks. */
function profile(textApart: Storages['textApart'] = async () => null) {
  const records = new Map<string, { summary: Summary; text: string }>();
  const locks = new Set<string>();
  const state = { failure: null as Error | null };
  const scenes: SceneStorage = {
    list: async () => [...records.values()].map(({ summary }) => summary),
    read: async (id) => records.get(id)?.text,
    remove: async (id) => void records.delete(id),
    async write(summary, text) {
      if (state.failure) throw state.failure;
      records.set(summary.id, { summary, text });
    },
  };
  async function claim(id: string) {
    if (locks.has(id)) return null;
    locks.add(id);
    return () => void locks.delete(id);
  }

  async function tab(session = textStore()) {
    const e = testEditor();
    const autosave = new Autosave(e.store, { scenes, claim, session, textApart });
    const saved = await autosave.last();
    if (saved) e.editor.open(parseScene(saved.text));
    autosave.begin(saved ?? undefined);
    let drawn = 0;
    return {
      ...e,
      autosave,
      draw() {
        const y = e.editor.doc.walls.length + drawn++ / 3;
        e.editor.setCamera({ center: [0, 0], scale: 100, width: 2000, height: 2000 });
        e.drag([0, y], [1, y]);
      },
      open(name: string) {
        e.editor.open(checkScene({ name }));
        autosave.begin();
        return autosave.save();
      },
      reload() {
        autosave.remember(true);
        locks.delete(autosave.currentId!);
        return tab(session);
      },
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
