import type { Camera } from '../geometry/view.ts';
import { type Doc, sceneFromDoc } from '../scene/doc.ts';
import { formatTerseScene } from '../scene/format.ts';
import { isBulky } from '../worker/reading/protocol.ts';
import type { TextStore } from './preferences.ts';
import type { Store } from './state.ts';
import type { Claim, SceneStorage, Summary } from './storage.ts';

const TAB_KEY = 'carom.tab';
const TAB_VERSION = 1;
/** Scenes that were opened and never edited are dropped beyond this many. Edited ones never are. */
const MOST_UNEDITED = 10;
/** Edits to a bulky scene are saved in batches, this far apart. */
const BATCH_MS = 1000;

export interface Storages {
  readonly scenes: SceneStorage;
  readonly claim: Claim;
  /** Lasts as long as the tab, and tells it which scene to come back to. */
  readonly session: TextStore;
  /** Writes out a bulky scene without holding up the page. */
  readonly textApart: (doc: Doc) => Promise<string | null>;
}

/** A scene's place in storage. */
export interface Origin {
  readonly id: string;
  readonly edited: boolean;
  /** Whether storage is behind the text that was restored. */
  readonly stale?: boolean;
}

export interface Saved extends Origin {
  readonly text: string;
  /** The view that this tab had of it. */
  readonly camera?: Camera;
}

interface TabNote {
  readonly id: string;
  readonly camera: Camera;
  readonly text?: string;
}

interface Slot {
  id: string;
  edited: boolean;
  claimed: ReturnType<Claim>;
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join('');
}

function problemWith(error: unknown): string {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  const cause = full ? 'This browser’s storage is full' : 'This browser is blocking storage';
  return `${cause}, so your work is not being saved. Use Save to keep it as a file.`;
}

/**
 * Keeps each committed document in storage. A tab writes only to a scene that it has claimed;
 * if another tab has it, the first edit goes to a copy.
 */
export class Autosave {
  private readonly store: Store;
  private readonly storages: Storages;
  private slot: Slot | null = null;
  /** The newest document of each scene that storage does not have yet, or would not take. */
  private readonly pending = new Map<Slot, Doc>();
  private writing: Promise<void> = Promise.resolve();

  constructor(store: Store, storages: Storages) {
    this.store = store;
    this.storages = storages;
    store.subscribe(({ history, opened }, before) => {
      const changed = history.committed !== before.history.committed && opened === before.opened;
      if (!changed || !this.slot) return;
      this.slot.edited = true;
      this.save();
    });
  }

  get currentId(): string | undefined {
    return this.slot?.id;
  }

  /** Call when a scene has been opened: from storage, or else to be given a new place on it. */
  begin(origin?: Origin): void {
    const old = this.slot;
    const id = origin?.id ?? newId();
    if (old?.id === id) return;
    const unsaved = [...this.pending.keys()].find((slot) => slot.id === id);
    this.slot = unsaved ?? { id, edited: !!origin?.edited, claimed: this.storages.claim(id) };
    if (!origin) this.slot.claimed = this.slot.claimed.then((free) => free ?? (() => {}));
    if (origin?.stale) this.save();
    this.remember();
    this.writing = this.writing.then(async () => {
      if (old && old !== this.slot && !this.pending.has(old)) (await old.claimed)?.();
    });
  }

  /** Writes the open scene. True once storage has it. */
  async save(): Promise<boolean> {
    const { slot } = this;
    if (!slot) return false;
    this.pending.set(slot, this.store.getState().history.committed);
    // Scenes that storage refused earlier get another try.
    for (const waiting of this.pending.keys()) {
      this.writing = this.writing.then(() => this.write(waiting));
    }
    await this.writing;
    return !this.pending.has(slot);
  }

  /** Newest first, with those that live only in this tab because storage refused them. */
  async list(): Promise<Summary[]> {
    const stored = await this.storages.scenes.list().catch(() => []);
    const unsaved = [...this.pending].map(([slot, doc]) => summarize(slot, doc));
    const summaries = new Map([...stored, ...unsaved].map((summary) => [summary.id, summary]));
    return [...summaries.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  async read(id: string): Promise<string | undefined> {
    for (const [slot, doc] of this.pending) if (slot.id === id) return textOf(doc);
    return this.storages.scenes.read(id).catch(() => undefined);
  }

  async remove(id: string): Promise<void> {
    for (const slot of this.pending.keys()) if (slot.id === id) this.pending.delete(slot);
    await this.storages.scenes.remove(id).catch(() => {});
  }

  /** What this tab had open before a reload, or else the newest scene. */
  async last(): Promise<Saved | null> {
    const tab = this.recall();
    if (tab?.text) return { ...tab, text: tab.text, edited: true, stale: true };
    const summaries = await this.list();
    const summary = summaries.find(({ id }) => id === tab?.id) ?? summaries.at(0);
    const text = summary && (await this.read(summary.id));
    if (!summary || !text) return null;
    const { id, edited } = summary;
    return { id, edited, text, camera: id === tab?.id ? tab.camera : undefined };
  }

  /**
   * Notes the open scene for the next load of this tab. A page that is going away cannot wait for
   * storage, so with `rescue` an unsaved document goes into the note itself.
   */
  remember(rescue = false): void {
    if (!this.slot) return;
    const doc = rescue ? this.pending.get(this.slot) : undefined;
    try {
      const { camera } = this.store.getState();
      const note = { version: TAB_VERSION, id: this.slot.id, camera, text: doc && textOf(doc) };
      this.storages.session().setItem(TAB_KEY, JSON.stringify(note));
    } catch {
      // The next load then takes the newest scene in storage.
    }
  }

  /** Whether closing the page now would lose an edit. */
  get atRisk(): boolean {
    const { saveProblem } = this.store.getState();
    // Only the open scene can be rescued, and only if it is small enough for the tab's note.
    return [...this.pending].some(
      ([slot, doc]) => slot.edited && (saveProblem || slot !== this.slot || isBulky(doc)),
    );
  }

  private recall(): TabNote | null {
    try {
      const note = JSON.parse(this.storages.session().getItem(TAB_KEY) ?? 'null');
      return note?.version === TAB_VERSION ? note : null;
    } catch {
      return null;
    }
  }

  private async write(slot: Slot): Promise<void> {
    if (!(await slot.claimed)) {
      slot.id = newId();
      slot.claimed = this.storages.claim(slot.id).then((free) => free ?? (() => {}));
      this.remember();
    }
    const doc = this.pending.get(slot);
    if (!doc) return;
    const bulky = isBulky(doc);
    // If no worker can be had, a hitch is better than a lost edit.
    const text = (bulky && (await this.storages.textApart(doc).catch(() => null))) || textOf(doc);
    // It may have been deleted meanwhile.
    if (!this.pending.has(slot)) return;
    try {
      await this.storages.scenes.write(summarize(slot, doc), text);
      if (this.pending.get(slot) === doc) this.pending.delete(slot);
      this.store.setState({ saveProblem: null });
      if (!slot.edited) await this.prune();
    } catch (error) {
      this.store.setState({ saveProblem: problemWith(error) });
    }
    if (bulky) await new Promise((resume) => setTimeout(resume, BATCH_MS));
  }

  private async prune(): Promise<void> {
    const unedited = (await this.list()).filter(({ edited }) => !edited);
    for (const { id } of unedited.slice(MOST_UNEDITED)) await this.remove(id);
  }
}

function textOf(doc: Doc): string {
  return formatTerseScene(sceneFromDoc(doc));
}

function summarize({ id, edited }: Slot, { name = '', balls, walls }: Doc): Summary {
  return { id, name, balls: balls.length, walls: walls.length, savedAt: Date.now(), edited };
}
