import { editBetween } from '../editor/diff.ts';
import { type Present, speedsIn } from '../editor/present.ts';
import type { Doc, DocBall, Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';

/** As much of the simulation's client as editing needs. */
export interface Run {
  readonly frame: (NonNullable<Present> & { readonly time: number }) | null;
  readonly playing: boolean;
  load(doc: Doc): void;
  apply(edit: Edit, docAfter: Doc): void;
  presentDoc(): Promise<Doc>;
}

/** Keeps a run in step with the document. */
export class RunLink {
  private readonly run: Run;
  private held: readonly Id[] = [];
  private heldMoved = false;

  constructor(run: Run) {
    this.run = run;
  }

  /** Until something has happened, the run is the document, and starting afresh is exact. */
  private get atStart(): boolean {
    return !this.run.playing && (this.run.frame?.time ?? 0) === 0;
  }

  follow(before: Doc, after: Doc, exactVelocities = false): void {
    if (before === after) return;
    if (this.atStart) {
      this.run.load(after);
      return;
    }
    const edit = editBetween(before, after, speedsIn(exactVelocities ? null : this.run.frame));
    const holding = this.held.length > 0;
    this.heldMoved ||= holding;
    this.run.apply({ ...edit, ...(holding && { grip: this.held }) }, after);
  }

  grip(ids: readonly Id[], doc: Doc): void {
    if (ids.length === 0 && this.held.length === 0) return;
    this.held = ids;
    this.heldMoved = false;
    if (!this.atStart) this.run.apply({ grip: ids }, doc);
  }

  /** Where the held balls really are, which is short of the hand if a wall stopped them. */
  async heldBalls(): Promise<DocBall[]> {
    if (!this.heldMoved) return [];
    const held = new Set(this.held);
    return (await this.run.presentDoc()).balls.filter(({ id }) => held.has(id));
  }
}
