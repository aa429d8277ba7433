import { createStore, delMany, get, getMany, keys, setMany, type UseStore } from 'idb-keyval';

const VERSION = 1;

/** What the list of recent scenes shows of one. */
export interface Summary {
  readonly id: string;
  readonly name: string;
  readonly balls: number;
  readonly walls: number;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** False for a scene that was only opened, and so has a copy somewhere else. */
  readonly edited: boolean;
}

/** Where scenes are kept between visits, as the text of their files. Any call may be rejected. */
export interface SceneStorage {
  list(): Promise<Summary[]>;
  read(id: string): Promise<string | undefined>;
  write(summary: Summary, text: string): Promise<void>;
  remove(id: string): Promise<void>;
}

/** Summaries lie apart from texts, so that listing them does not load every scene. */
export function browserStorage(): SceneStorage {
  let opened: UseStore | undefined;
  const store = (): UseStore => {
    opened ??= createStore('carom', 'scenes');
    return opened;
  };
  const summaryKey = (id: string): string => `${VERSION}/summary/${id}`;
  const textKey = (id: string): string => `${VERSION}/text/${id}`;
  return {
    async list(): Promise<Summary[]> {
      const all = await keys<string>(store());
      const wanted = all.filter((key) => key.startsWith(summaryKey('')));
      const summaries = await getMany<Summary | undefined>(wanted, store());
      return summaries.filter((summary) => summary !== undefined);
    },
    read: async (id) => get<string>(textKey(id), store()),
    write: async (summary, text) =>
      setMany(
        [
          [summaryKey(summary.id), summary],
          [textKey(summary.id), text],
        ],
        store(),
      ),
    remove: async (id) => delMany([summaryKey(id), textKey(id)], store()),
  };
}

/** Asks to be the only tab that writes a scene. The answer frees it again, or is null for no. */
export type Claim = (id: string) => Promise<(() => void) | null>;

/** Where there are no locks the answer is always no, and each visit writes a copy of its own. */
export function claimByLock(id: string): ReturnType<Claim> {
  return new Promise((answer) => {
    const hold = (lock: Lock | null): Promise<void> | void =>
      lock ? new Promise((free) => answer(free)) : answer(null);
    if (!navigator.locks) answer(null);
    else
      navigator.locks.request(`carom/${id}`, { ifAvailable: true }, hold).catch(() => hold(null));
  });
}
