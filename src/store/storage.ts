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
  /** When it went into the bin, if it is there. */
  readonly deletedAt?: number;
}

/** Where scenes are kept between visits, as the text of their files. Any call may be rejected. */
export interface SceneStorage {
  list(): Promise<Summary[]>;
  read(id: string): Promise<string | undefined>;
  /** Without a text, the one that it has stays. */
  write(summary: Summary, text?: string): Promise<void>;
  remove(id: string): Promise<void>;
}

/** Summaries lie apart from texts, so that listing them does not load every scene. */
export function browserStorage(): SceneStorage {
  const connect = (): UseStore => createStore('carom', 'scenes');
  let connection = connect();
  /** Safari drops connections without a word, so whatever fails is tried again on a new one. */
  async function using<Result>(request: (store: UseStore) => Promise<Result>): Promise<Result> {
    try {
      return await request(connection);
    } catch {
      connection = connect();
      return request(connection);
    }
  }
  const summaryKey = (id: string): string => `${VERSION}/summary/${id}`;
  const textKey = (id: string): string => `${VERSION}/text/${id}`;
  return {
    list: () =>
      using(async (store) => {
        const wanted = (await keys<string>(store)).filter((key) => key.startsWith(summaryKey('')));
        const summaries = await getMany<Summary | undefined>(wanted, store);
        return summaries.filter((summary) => summary !== undefined);
      }),
    read: (id) => using((store) => get<string>(textKey(id), store)),
    write(summary, text): Promise<void> {
      const entries: [string, unknown][] = [[summaryKey(summary.id), summary]];
      if (text !== undefined) entries.push([textKey(summary.id), text]);
      return using((store) => setMany(entries, store));
    },
    remove: (id) => using((store) => delMany([summaryKey(id), textKey(id)], store)),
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
