import { editBetween } from '../editor/diff.ts';
import { type Present, speedsIn } from '../editor/present.ts';
import type { Doc, DocBall, Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';

/** As much of the simulation's client as editing needs. */
export interface Run {
  readonly frame: (NonNullable<Present> & { readonly time: number }) | null;
  readonly playing: boolean;
  /** The document in force, if the run was rewound to before an edit. */
  readonly pastDoc?: Doc | null;
  load(doc: Doc): void;
  apply(edit: Edit, docAfter: Doc): void;
  presentDoc(): Promise<Doc>;
}

/** Keeps a run in step with the document. */
export class RunLink {
  private readonly run: Run;
  private held: readonly Id[] = [];
  private heldMoved = false;
  /** Whether the run has been told of a grip. */
  private isGripping = false;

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
    this.isGripping ||= holding;
    this.run.apply({ ...edit, ...(holding && { grip: this.held }) }, after);
  }

  grip(ids: readonly Id[], doc: Doc): void {
    if (ids.length === 0 && this.held.length === 0) return;
    this.held = ids;
    this.heldMoved = false;
    // A paused ball stays put by itself, and picking one in the past must not cost the future.
    if (!this.isGripping && (!this.run.playing || ids.length === 0)) return;
    this.isGripping = ids.length > 0;
    if (!this.atStart) this.run.apply({ grip: ids }, doc);
  }

  /** Ends the run's record at the present, so that the edits after it are not made again. */
  dropFuture(doc: Doc): void {
    this.run.apply({}, doc);
  }

  /** Where the held balls really are, which is short of the hand if a wall stopped them. */
  async heldBalls(): Promise<DocBall[]> {
    if (!this.heldMoved) return [];
    const held = new Set(this.held);
    return (await this.run.presentDoc()).balls.filter(({ id }) => held.has(id));
  }
}
