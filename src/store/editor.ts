import { dequal } from 'dequal/lite';
import type { Box, MeasureNote } from '../editor/box.ts';
import { fit, type Insets, viewOf, visibleBox } from '../editor/camera.ts';
import type { Sight } from '../editor/comparison.ts';
import { withDensitiesKept } from '../editor/density.ts';
import { byId, findObject, type Selection, withOptional } from '../editor/objects.ts';
import type { Present } from '../editor/present.ts';
import {
  mayMisplaceStarts,
  startsAsSeen,
  strays,
  withStartsCarried,
  withStartsMended,
} from '../editor/starts.ts';
import { FIRST_TOOL_DEFAULTS, type ToolDefaults } from '../editor/tool-defaults.ts';
import type { ChangeOptions, Workspace } from '../editor/workspace.ts';
import type { Camera } from '../geometry/view.ts';
import { type Doc, type DocNote, docFromScene, type Id } from '../scene/doc.ts';
import { FIRST_MADE_ID } from '../scene/machines.ts';
import type { Scene } from '../scene/types.ts';
import { refusal } from './guard.ts';
import { firstFreeId, type History, record, redo, startHistory, undo } from './history.ts';
import { type Run, RunLink } from './run-link.ts';
import { type Store, tell } from './state.ts';
import { withUnrunParts } from './unrun-parts.ts';

/**
 * The only way by which the drawing changes: checked, recorded, and passed on to the run. The
 * run's time has no say in it.
 */
export class Editor implements Workspace {
  readonly measureNote: MeasureNote;
  private readonly store: Store;
  private readonly run: Run;
  private readonly link: RunLink;
  private nextId = 0;
  /** Counts opened scenes and steps of Undo, after which what the run said of an edit is stale. */
  private leaps = 0;
  /** Mends the starts of the edits that the run has not answered for yet, by what is on screen. */
  private readonly unanswered = new Set<() => void>();
  /** One refusal is enough for a gesture that keeps pushing at a limit. */
  private refused = false;
  /** What the view was fitted to, until the user moves it. */
  private fitted: Box | null = null;

  constructor(store: Store, run: Run, measureNote: MeasureNote) {
    this.store = store;
    this.run = run;
    this.link = new RunLink(run);
    this.measureNote = measureNote;
  }

  get doc(): Doc {
    return this.store.getState().doc;
  }

  /** What a gesture starts from. */
  get committed(): Doc {
    return this.store.getState().history.committed;
  }

  get present(): Present {
    const { frame, pastDoc } = this.run;
    return frame && pastDoc ? { ...frame, pastWalls: pastDoc.walls } : frame;
  }

  get selection(): Selection {
    return this.store.getState().selection;
  }

  get camera(): Camera {
    return this.store.getState().camera;
  }

  get visible(): Box {
    return visibleBox(this.camera, this.store.getState().insets);
  }

  /** Whether the view follows the window and the panels, as it does until the user moves it. */
  get isFitted(): boolean {
    return this.fitted !== null;
  }

  get toolDefaults(): ToolDefaults {
    return this.store.getState().toolDefaults;
  }

  get snapsToGrid(): boolean {
    return this.store.getState().preferences.snapToGrid;
  }

  newId(): Id {
    return this.nextId++;
  }

  /** Starts on another scene, with the view fitted to it. `stepsTo` may know how it came about. */
  open(scene: Scene, stepsTo?: (doc: Doc) => History | null): void {
    this.settle();
    const fresh = docFromScene(scene);
    const history = stepsTo?.(fresh) ?? startHistory(fresh);
    const doc = history.committed;
    this.nextId = firstFreeId(history);
    this.leaps++;
    this.link.load(doc);
    this.endGesture();
    this.store.setState(({ opened }) => ({
      doc,
      history,
      past: null,
      opened: opened + 1,
      selection: new Set(),
      noteDraft: null,
      toolDefaults: FIRST_TOOL_DEFAULTS,
    }));
    this.show(doc.view ?? viewOf(doc, this.measureNote));
  }

  /** Runs the scene from time 0, with all of its edits. */
  restart(): void {
    this.link.load(this.committed);
    this.followRun();
  }

  /** Notes which document the run is playing, for the picture of it. */
  followRun(): void {
    const past = this.run.pastDoc ?? null;
    if (past !== this.store.getState().past) this.store.setState({ past });
  }

  /** Fits the view to a box. */
  show(box: Box | null): void {
    if (box) this.setCamera(fit(this.camera, box, this.store.getState().insets));
    this.fitted = box;
  }

  /** Gives a way back to the present view. One that was fitted to the scene is then so again. */
  keepView(): () => void {
    const { fitted } = this;
    const { center, scale } = this.camera;
    return (): void =>
      fitted ? this.show(fitted) : this.setCamera({ ...this.camera, center, scale });
  }

  resize(width: number, height: number, insets: Insets): void {
    this.store.setState({ camera: { ...this.camera, width, height }, insets });
    this.show(this.fitted);
  }

  preview(wanted: Doc, { exactVelocities }: ChangeOptions = {}): boolean {
    const { committed, doc: before } = this;
    const isWeighed = this.toolDefaults.massFromDensity && wanted !== before;
    const doc = isWeighed ? withDensitiesKept(committed, wanted) : wanted;
    if (dequal(doc, before)) return true;
    const problem = refusal(before, doc);
    if (problem && !this.refused) tell(this.store, problem, 'problem');
    this.refused ||= problem !== null;
    if (problem) return false;
    this.link.follow({ committed, before, after: doc, exactVelocities });
    this.become(doc);
    return true;
  }

  commit(doc = this.doc, options: ChangeOptions = {}): boolean {
    const accepted = this.preview(doc, options);
    const { committed: before, link } = this;
    if (dequal(this.doc, before)) this.become(before);
    else {
      const made = link.atStart ? this.doc : this.amended(withStartsCarried(before, this.doc));
      this.become(made, record(this.store.getState().history, made, options.mergeKey));
      this.saveWhatIsSeen(before);
    }
    this.endGesture();
    return accepted;
  }

  rollback(): void {
    this.travel(this.store.getState().history);
  }

  undo(): void {
    this.settle();
    this.travel(undo(this.store.getState().history));
  }

  redo(): void {
    this.travel(redo(this.store.getState().history));
  }

  /** For whatever takes the drawing as it is, and cannot wait for the run's word on the last edit. */
  settle(): void {
    for (const mend of this.unanswered) mend();
  }

  /** Makes the run's present state the scene's start, as one undo step. */
  async startFromHere(): Promise<void> {
    const { doc: drawing, opened } = this.store.getState();
    this.link.catchUp(drawing);
    const present = this.link.atStart ? drawing : await this.run.presentDoc();
    if (opened !== this.store.getState().opened) return;
    if (drawing !== this.doc) return this.startFromHere();
    const balls = present.balls.map((ball) => {
      // The next run hands out the ids of made balls afresh.
      if (ball.id >= FIRST_MADE_ID) return { ...ball, id: this.newId() };
      return withOptional(ball, 'pitch', byId(drawing.balls).get(ball.id)?.pitch);
    });
    // Predictions were made for the old start.
    const { predictions: _predictions, ...lesson } = drawing.lesson ?? {};
    const state = withUnrunParts({ ...present, balls }, drawing);
    const doc = withOptional(state, 'lesson', drawing.lesson && lesson);
    const problem = refusal(drawing, doc);
    if (problem) throw new Error(problem);
    this.leaps++;
    this.link.load(doc);
    this.become(doc, record(this.store.getState().history, doc));
  }

  grip(ids: readonly Id[]): void {
    this.link.grip(ids, this.doc);
  }

  select(ids: Iterable<Id>): void {
    const selection = new Set([...ids].filter((id) => findObject(this.doc, id)));
    const old = this.selection;
    const same = selection.size === old.size && [...selection].every((id) => old.has(id));
    if (!same) this.store.setState({ selection });
  }

  setCamera(camera: Camera): void {
    this.fitted = null;
    this.store.setState({ camera });
  }

  setToolDefaults(toolDefaults: Partial<ToolDefaults>): void {
    this.store.setState({ toolDefaults: { ...this.toolDefaults, ...toolDefaults } });
  }

  editNote(noteDraft: DocNote): void {
    this.store.setState({ noteDraft });
  }

  say(message: string): void {
    tell(this.store, message);
  }

  private become(doc: Doc, history: History = this.store.getState().history): void {
    const before = this.store.getState();
    if (doc !== before.doc || history !== before.history) this.store.setState({ doc, history });
    this.followRun();
    this.select(this.selection);
  }

  /** Goes to a step of the history. The drawing is then right as it is, and the run gives way. */
  private travel(history: History): void {
    const [before, after] = [this.doc, history.committed];
    if (before !== after) this.link.retreat({ committed: before, before, after });
    if (after !== this.committed) this.leaps++;
    this.become(after, history);
    this.endGesture();
    if (this.link.atStart || !mayMisplaceStarts(before, after)) return;
    const { visible, leaps } = this;
    this.run.present().then((present) => {
      if (!present || leaps !== this.leaps || this.doc !== after || this.run.pastDoc) return;
      this.link.restartBalls(strays({ before, after, present, dragged: [], visible }), after);
    });
  }

  private endGesture(): void {
    this.refused = false;
    this.link.release(this.doc);
  }

  /** Asks the run how things lie after the edit that was just made on `before`, and mends its starts. */
  private saveWhatIsSeen(before: Doc): void {
    const { doc: after, visible, leaps, link } = this;
    const { runs, dragged } = link;
    if (link.atStart || (dragged.length === 0 && !mayMisplaceStarts(before, after))) return;
    const mend = (present: Present, dragged: readonly Id[]): void => {
      if (!this.unanswered.delete(mendNow) || !present || leaps !== this.leaps) return;
      this.mendStarts({ before, after, present, dragged, visible }, runs);
    };
    // The screen may be a move behind the hand, which would look like a wall that has stopped it.
    const mendNow = (): void => mend(link.runs === runs ? this.run.frame : null, []);
    this.unanswered.add(mendNow);
    this.run.present().then((present) => mend(present, dragged));
  }

  /** As a part of the edit's undo step. */
  private mendStarts(sight: Sight, runs: number): void {
    const starts = startsAsSeen(sight);
    if (starts.size === 0) return;
    const { history } = this.store.getState();
    const committed = withStartsMended(history.committed, sight.after, starts);
    if (refusal(history.committed, committed)) return;
    const isIdle = this.doc === history.committed;
    const doc = isIdle ? committed : withStartsMended(this.doc, sight.after, starts);
    // Reset came before the run's answer.
    if (this.link.runs === runs) this.run.amend(doc);
    else this.link.load(doc);
    this.become(doc, { ...history, committed });
  }

  /** The drawing with other starts, which are no news to balls that have long left theirs. */
  private amended(doc: Doc): Doc {
    if (doc === this.doc || refusal(this.doc, doc)) return this.doc;
    this.run.amend(doc);
    return doc;
  }
}
