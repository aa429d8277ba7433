import type { Camera } from '../geometry/view.ts';
import type { Doc, DocNote, Id } from '../scene/doc.ts';
import type { Box, MeasureNote } from './box.ts';
import type { Selection } from './objects.ts';
import type { Present } from './present.ts';
import type { ToolDefaults } from './tool-defaults.ts';

export interface ChangeOptions {
  /** Running balls take their new velocities as they are, even where only the speed changed. */
  readonly exactVelocities?: boolean;
  /** Commits in a row with the same key are one undo step. */
  readonly mergeKey?: string;
}

/** All that tools and commands know of the page. */
export interface Workspace {
  /** With the gesture under way in it. */
  readonly doc: Doc;
  /** As it was before the gesture under way. */
  readonly committed: Doc;
  readonly present: Present;
  readonly selection: Selection;
  readonly camera: Camera;
  /** The part of the world that is in view and under no control. */
  readonly visible: Box;
  readonly toolDefaults: ToolDefaults;
  readonly snapsToGrid: boolean;
  readonly measureNote: MeasureNote;

  newId(): Id;
  /** Shows a document without making an undo step. False, with a message, if it is past a limit. */
  preview(doc: Doc, options?: ChangeOptions): boolean;
  /** Makes one undo step of everything since the last. False as for `preview`. */
  commit(doc?: Doc, options?: ChangeOptions): boolean;
  rollback(): void;
  /**
   * Takes balls in hand until the next commit or rollback. From the first change on they are held
   * still, and walls stop them. A ball that is moved without being in hand jumps to its place.
   */
  grip(ids: readonly Id[]): void;
  select(ids: Iterable<Id>): void;
  setCamera(camera: Camera): void;
  /** Fits the view to a box. */
  show(box: Box | null): void;
  setToolDefaults(toolDefaults: Partial<ToolDefaults>): void;
  /** Opens a note for typing. It joins the document once it has text. */
  editNote(note: DocNote): void;
  say(message: string): void;
}
