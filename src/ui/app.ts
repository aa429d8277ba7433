/* The page's few long-lived objects, wired together. */

import { shallow } from 'zustand/vanilla/shallow';
import { Input } from '../editor/input.ts';
import { keepsSelection, type ToolName } from '../editor/tools/index.ts';
import { noteSize } from '../render/text.ts';
import { Autosave } from '../store/autosave.ts';
import { Editor } from '../store/editor.ts';
import { loadPreferences, savePreferences } from '../store/preferences.ts';
import { createAppStore, prefer, type State, tell } from '../store/state.ts';
import { browserStorage, claimByLock } from '../store/storage.ts';
import { SimulationClient } from '../worker/client.ts';
import { enterDraft } from './controls/draft.ts';
import { useStore } from './use-store.ts';

export const store = createAppStore(loadPreferences(() => localStorage));
export const sim = new SimulationClient();
export const editor = new Editor(store, sim, noteSize);
export const input = new Input(editor);
export const autosave = new Autosave(store, {
  scenes: browserStorage(),
  claim: claimByLock,
  session: () => sessionStorage,
  textApart: async (doc) => (await import('../worker/reading/client.ts')).writeApart(doc, 'text'),
});

export function useApp<T>(select: (state: State) => T): T {
  return useStore(store, select);
}

/** Copies into the store what the run and the tool keep for themselves, for the controls to show. */
export function refresh(): void {
  const now = {
    playing: sim.playing,
    toolUnfinished: input.unfinished,
    reshaping: input.reshaping,
  };
  const { playing, toolUnfinished, reshaping } = store.getState();
  if (!shallow(now, { playing, toolUnfinished, reshaping })) store.setState(now);
}

/** Ends whatever the pointer or a text box had begun, before something else uses the document. */
export function interrupt(): void {
  input.cancel();
  input.finish();
  enterDraft();
  refresh();
}

export function chooseTool(tool: ToolName): void {
  interrupt();
  input.useTool(tool);
  if (!keepsSelection(tool)) editor.select([]);
  store.setState({ tool });
}

sim.onFrame(() => {
  editor.followRun();
  refresh();
});
sim.onNotice(({ message }) => {
  tell(store, message);
  refresh();
});

store.subscribe(({ preferences, doc, opened }, before) => {
  if (preferences !== before.preferences) savePreferences(() => localStorage, preferences);
  if (doc.name !== before.doc.name) document.title = doc.name ? `${doc.name} · Carom` : 'Carom';
  const drew = opened === before.opened && doc.walls.length > before.doc.walls.length;
  if (drew && !preferences.hasDrawn) prefer(store, { hasDrawn: true });
});
