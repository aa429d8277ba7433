import { parseScene } from '../../src/scene/parse.ts';
import { Autosave, type Storages } from '../../src/store/autosave.ts';
import type { Editor } from '../../src/store/editor.ts';
import type { Store } from '../../src/store/state.ts';
import type { SceneStorage, Summary } from '../../src/store/storage.ts';

export function textStore() {
  const items = new Map<string, string>();
  return () => ({
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  });
}

/** One browser profile, whose tabs share a storage and its locks. */
export class Profile {
  readonly records = new Map<string, { summary: Summary; text: string }>();
  /** While there is one, every write fails with it. */
  failure: Error | null = null;
  textApart: Storages['textApart'] = async () => null;
  private readonly locks = new Set<string>();

  /** Starts a page as a visit does. Once it has left, nothing that it had begun gets any further. */
  async visit({ store, editor }: { store: Store; editor: Editor }, session = textStore()) {
    const { records, locks } = this;
    const own = new Set<string>();
    let hasLeft = false;
    const whileOpen = async <T>(request: () => T) => {
      await null;
      return hasLeft ? new Promise<never>(() => {}) : request();
    };
    const scenes: SceneStorage = {
      list: () => whileOpen(() => [...records.values()].map(({ summary }) => summary)),
      read: (id) => whileOpen(() => records.get(id)?.text),
      remove: (id) => whileOpen(() => void records.delete(id)),
      write: (summary, text) =>
        whileOpen(() => {
          if (this.failure) throw this.failure;
          records.set(summary.id, { summary, text: text ?? records.get(summary.id)!.text });
        }),
    };
    async function claim(id: string) {
      if (locks.has(id) || hasLeft) return null;
      locks.add(id);
      own.add(id);
      return () => void (own.delete(id) && locks.delete(id));
    }
    const autosave = new Autosave(store, {
      scenes,
      claim,
      session: () => (hasLeft ? textStore() : session)(),
      textApart: this.textApart,
    });
    const saved = await autosave.last();
    if (saved) editor.open(parseScene(saved.text), saved.stepsTo);
    autosave.begin(saved ?? undefined);
    return {
      autosave,
      leave() {
        editor.settle();
        autosave.remember(true);
        hasLeft = true;
        for (const id of own) locks.delete(id);
        own.clear();
        return session;
      },
    };
  }
}
