import { countOf, withOptional } from '../editor/objects.ts';
import type { Camera } from '../geometry/view.ts';
import { type Doc, sceneFromDoc } from '../scene/doc.ts';
import { formatTerseScene } from '../scene/format.ts';
import { isBulky } from '../worker/reading/protocol.ts';
import type { History } from './history.ts';
import { keepHistory, keptHistory } from './kept-history.ts';
import type { TextStore } from './preferences.ts';
import type { Store } from './state.ts';
import type { Claim, SceneStorage, Summary } from './storage.ts';
import { readTabNote, type Unsaved, writeTabNote } from './tab-note.ts';

export const DAYS_IN_BIN = 30;
const DAY_MS = 86_400_000;
/** A write that has had no answer for this long is reported. */
const PATIENCE_MS = 15_000;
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
  /** The steps of Undo that this tab had for it. */
  readonly stepsTo?: (doc: Doc) => History | null;
}

interface Slot {
  id: string;
  edited: boolean;
  claimed: ReturnType<Claim>;
  deletedAt?: number;
}

function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join('');
}

function notSaving(cause: string): string {
  return `${cause}, so your work is not being saved. Use Save to keep it as a file.`;
}

function problemWith(error: unknown): string {
  const full = error instanceof Error && error.name === 'QuotaExceededError';
  return notSaving(full ? 'This browser’s storage is full' : 'This browser is blocking storage');
}

/** Whether a step took away most of the walls, of the balls or of everything, other than by Undo. */
function isClearing(before: History, { committed, mergeKey }: History): boolean {
  if (mergeKey || committed === before.past.at(-1)) return false;
  const counts = [
    countOf,
    (doc: Doc): number => doc.walls.length,
    (doc: Doc): number => doc.balls.length,
  ];
  return counts.some((count) => count(committed) < count(before.committed) / 2);
}

/**
 * Keeps each committed document in storage. A tab writes only to a scene that it has claimed;
 * if another tab has it, the first edit goes to a copy. Undo does not outlast the tab, so a
 * drawing that is cleared goes into the bin, as one that is deleted does.
 */
export class Autosave {
  private readonly store: Store;
  private readonly storages: Storages;
  private slot: Slot | null = null;
  /** The newest document of each scene that storage does not have yet, or would not take. */
  private readonly pending = new Map<Slot, Doc>();
  /** The ids under which cleared documents lie in the bin. */
  private readonly cleared = new WeakMap<Doc, string>();
  /** Other scenes that the tab's last page could not store. */
  private readonly inherited = new Set<Unsaved>();
  private writing: Promise<void> = Promise.resolve();

  constructor(store: Store, storages: Storages) {
    this.store = store;
    this.storages = storages;
    store.subscribe(({ history, opened }, before) => {
      const changed = history.committed !== before.history.committed && opened === before.opened;
      if (!changed || !this.slot) return;
      this.slot.edited = true;
      if (isClearing(before.history, history)) this.putInBin(before.history.committed);
      this.takeFromBin(history.committed);
      this.save();
    });
  }

  get currentId(): string | undefined {
    return this.slot?.id;
  }

  /** Call when a scene has been opened: from storage, or else to be given a new place there. */
  begin(origin?: Origin): void {
    const old = this.slot;
    const id = origin?.id ?? newId();
    if (old?.id === id) return;
    if (!old) this.inherit(id);
    const unsaved = [...this.pending.keys()].find((slot) => slot.id === id);
    this.slot = unsaved ?? { id, edited: !!origin?.edited, claimed: this.storages.claim(id) };
    if (!origin) this.slot.claimed = this.slot.claimed.then((free) => free ?? (() => {}));
    if (origin?.stale) this.save();
    this.remember();
    this.enqueue(async () => {
      if (old && old !== this.slot && !this.pending.has(old)) (await old.claimed)?.();
    });
  }

  /** Writes the open scene. True once storage has it. */
  save(): Promise<boolean> {
    const { slot } = this;
    if (slot) {
      // It goes last, after the copy of what it replaces.
      this.pending.delete(slot);
      this.pending.set(slot, this.store.getState().history.committed);
    }
    return this.flush();
  }

  /** Writes what is waiting, also what storage refused earlier. True once it has the open scene. */
  async flush(): Promise<boolean> {
    const { slot } = this;
    for (const waiting of this.pending.keys()) this.enqueue(() => this.write(waiting));
    for (const scene of this.inherited) this.enqueue(() => this.writeInherited(scene));
    await this.writing;
    return slot !== null && !this.pending.has(slot);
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

  /** Puts a scene in the bin, or takes it out. */
  setDeleted(id: string, isDeleted: boolean): Promise<void> {
    const deletedAt = isDeleted ? Date.now() : undefined;
    for (const slot of this.pending.keys()) if (slot.id === id) slot.deletedAt = deletedAt;
    return this.enqueue(async () => {
      const { scenes } = this.storages;
      const summary = (await scenes.list()).find((one) => one.id === id);
      if (summary) await scenes.write(withOptional(summary, 'deletedAt', deletedAt));
    });
  }

  /** Deletes a scene for good. */
  erase(id: string): Promise<void> {
    for (const slot of this.pending.keys()) if (slot.id === id) this.pending.delete(slot);
    return this.enqueue(() => this.storages.scenes.remove(id));
  }

  /** What this tab had open before a reload, or else the newest scene. */
  async last(): Promise<Saved | null> {
    const tab = readTabNote(this.storages.session);
    const rescued = tab?.unsaved?.find(({ summary }) => summary.id === tab.id);
    const stepsTo = (doc: Doc): History | null => keptHistory(this.storages.session, doc);
    const unsaved = rescued?.text ?? tab?.text;
    if (tab && unsaved) {
      const edited = rescued?.summary.edited ?? true;
      return { id: tab.id, camera: tab.camera, stepsTo, text: unsaved, edited, stale: true };
    }
    const summaries = (await this.list()).filter(({ deletedAt }) => !deletedAt);
    const summary = summaries.find(({ id }) => id === tab?.id) ?? summaries.at(0);
    const text = summary && (await this.read(summary.id));
    if (!summary || !text) return null;
    const { id, edited } = summary;
    return { id, edited, text, ...(id === tab?.id && { camera: tab.camera, stepsTo }) };
  }

  /**
   * Notes the open scene for the next load of this tab. A page that goes away cannot wait for
   * storage, so what is unsaved goes into the note itself: a bulky scene only then, as
   * do the steps of Undo.
   */
  remember(isLeaving = false): void {
    if (!this.slot) return;
    const waiting = [...this.pending]
      .filter(([slot, doc]) =>
        slot === this.slot ? isLeaving || !isBulky(doc) : slot.edited && !isBulky(doc),
      )
      .map(([slot, doc]) => ({ summary: summarize(slot, doc), text: textOf(doc) }));
    const { camera, history } = this.store.getState();
    const unsaved = [...this.inherited, ...waiting];
    const { session } = this.storages;
    // The note has the first call on the tab's room.
    if (isLeaving) keepHistory(session, null);
    writeTabNote(session, { id: this.slot.id, camera, unsaved });
    if (isLeaving) keepHistory(session, history);
  }

  /** Whether closing the page now would lose an edit. */
  get atRisk(): boolean {
    const { saveProblem } = this.store.getState();
    // The tab's note rescues what is small enough for it, but only across a reload.
    const isExposed = (slot: Slot): boolean => slot !== this.slot && !slot.deletedAt;
    return [...this.pending].some(
      ([slot, doc]) => slot.edited && (saveProblem || isExposed(slot) || isBulky(doc)),
    );
  }

  private inherit(openId: string): void {
    for (const scene of readTabNote(this.storages.session)?.unsaved ?? []) {
      if (scene.summary.id !== openId) this.inherited.add(scene);
    }
    this.flush();
  }

  /** As a copy, if storage has another text by that id: a second tab may have written it. */
  private async writeInherited(scene: Unsaved): Promise<void> {
    if (!this.inherited.has(scene)) return;
    const [{ scenes }, { summary, text }] = [this.storages, scene];
    const stored = await scenes.read(summary.id);
    if (stored !== text) await scenes.write(stored ? { ...summary, id: newId() } : summary, text);
    this.inherited.delete(scene);
    this.remember();
  }

  private enqueue(work: () => Promise<void>): Promise<void> {
    // Whatever stops these from being done also stops the next write, which reports it.
    this.writing = this.writing.then(work).catch(() => {});
    return this.writing;
  }

  private putInBin(doc: Doc): void {
    const id = newId();
    this.cleared.set(doc, id);
    const claimed = Promise.resolve(() => {});
    this.pending.set({ id, edited: true, claimed, deletedAt: Date.now() }, doc);
  }

  /** A drawing that Undo has brought back needs its copy no more, once it is stored again itself. */
  private async takeFromBin(doc: Doc): Promise<void> {
    const id = this.cleared.get(doc);
    if (!id) return;
    this.cleared.delete(doc);
    if (!(await this.save())) return;
    if ((await this.list()).some((one) => one.id === id && one.deletedAt)) this.erase(id);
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
    const report = (saveProblem: string | null): void => this.store.setState({ saveProblem });
    const overdue = setTimeout(
      report,
      PATIENCE_MS,
      notSaving('This browser’s storage does not answer'),
    );
    try {
      await this.storages.scenes.write(summarize(slot, doc), text);
      if (this.pending.get(slot) === doc) this.pending.delete(slot);
      report(null);
      // The note may hold an older text than storage now has.
      this.remember();
    } catch (error) {
      report(problemWith(error));
    }
    clearTimeout(overdue);
    if (!slot.edited || slot.deletedAt) await this.prune();
    if (bulky) await new Promise((resume) => setTimeout(resume, BATCH_MS));
  }

  private async prune(): Promise<void> {
    const { scenes } = this.storages;
    const summaries = (await scenes.list()).sort((a, b) => b.savedAt - a.savedAt);
    const unedited = summaries.filter(({ edited }) => !edited).slice(MOST_UNEDITED);
    const expired = summaries.filter(
      ({ deletedAt }) => deletedAt && Date.now() - deletedAt > DAYS_IN_BIN * DAY_MS,
    );
    for (const { id } of [...unedited, ...expired]) await scenes.remove(id);
  }
}

function textOf(doc: Doc): string {
  return formatTerseScene(sceneFromDoc(doc));
}

function summarize({ id, edited, deletedAt }: Slot, { name = '', balls, walls }: Doc): Summary {
  const counts = { balls: balls.length, walls: walls.length };
  return { id, name, ...counts, savedAt: Date.now(), edited, ...(deletedAt && { deletedAt }) };
}
