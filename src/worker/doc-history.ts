import type { Doc } from '../scene/doc.ts';
import type { Revisions } from './protocol.ts';

/** The documents that were in force along the timeline, by revision. The worker has only edits. */
export class DocHistory {
  /** Counts up through all runs, so that a late frame of an old run is known by its number. */
  latest = 0;
  /** The revision that the last frame showed, or the newest if it has been edited since. */
  shown = 0;
  /** What the run had been told by its last frame, which may be behind the newest edit. */
  framed: Doc | undefined;
  private runStart = 0;
  private readonly docs = new Map<number, Doc>();

  get shownDoc(): Doc | undefined {
    return this.docs.get(this.shown);
  }

  get isEdited(): boolean {
    return this.latest !== this.runStart;
  }

  begin(doc: Doc): void {
    this.docs.clear();
    this.add(doc);
    this.runStart = this.latest;
  }

  /** Follows on from the shown document, in place of any that came after it. */
  add(doc: Doc): void {
    for (let later = this.shown + 1; later <= this.latest; later++) this.docs.delete(later);
    this.shown = ++this.latest;
    this.docs.set(this.latest, doc);
  }

  amend(doc: Doc): void {
    this.docs.set(this.latest, doc);
  }

  isOfThisRun({ latest }: Revisions): boolean {
    return latest >= this.runStart;
  }

  follow({ first, shown, latest }: Revisions): void {
    this.framed = this.docs.get(shown) ?? this.framed;
    if (latest !== this.latest) return;
    this.shown = shown;
    for (const revision of this.docs.keys()) {
      if (revision >= first) break;
      this.docs.delete(revision);
    }
  }
}
