import type { Box, MeasureNote } from '../editor/box.ts';
import { fit, type Insets, viewOf, visibleBox } from '../editor/camera.ts';
import {
  byId,
  countOf,
  findObject,
  putObjects,
  type Selection,
  withOptional,
} from '../editor/objects.ts';
import type { Present } from '../editor/present.ts';
import { FIRST_TOOL_DEFAULTS, type ToolDefaults } from '../editor/tool-defaults.ts';
import type { ChangeOptions, Workspace } from '../editor/workspace.ts';
import { distance } from '../geometry/vec.ts';
import type { Camera } from '../geometry/view.ts';
import { type Doc, type DocBall, type DocNote, docFromScene, type Id } from '../scene/doc.ts';
import { FIRST_MADE_ID } from '../scene/machines.ts';
import type { Scene } from '../scene/types.ts';
import { refusal } from './guard.ts';
import { type History, record, redo, startHistory, undo } from './history.ts';
import { type Run, RunLink } from './run-link.ts';
import { type Store, tell } from './state.ts';

/** The only way by which the document changes: checked, recorded, and passed on to the run. */
export class Editor implements Workspace {
  readonly measureNote: MeasureNote;
  private readonly store: Store;
  private readonly run: Run;
  private readonly link: RunLink;
  private nextId = 0;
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
    const { doc, history, rewound } = this.store.getState();
    return rewound ? doc : history.committed;
  }

  get present(): Present {
    return this.run.frame;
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

  get toolDefaults(): ToolDefaults {
    return this.store.getState().toolDefaults;
  }

  get snapsToGrid(): boolean {
    return this.store.getState().preferences.snapToGrid;
  }

  newId(): Id {
    return this.nextId++;
  }

  /** Starts on another scene, with a history of its own and the view fitted to it. */
  open(scene: Scene): void {
    const doc = docFromScene(scene);
    this.nextId = countOf(doc);
    this.link.grip([], this.doc);
    this.run.load(doc);
    this.store.setState(({ opened }) => ({
      doc,
      history: startHistory(doc),
      rewound: false,
      opened: opened + 1,
      selection: new Set(),
      noteDraft: null,
      toolDefaults: FIRST_TOOL_DEFAULTS,
    }));
    this.show(doc.view ?? viewOf(doc, this.measureNote));
  }

  /** Runs the scene from time 0, with all of its edits. */
  restart(): void {
    this.run.load(this.store.getState().history.committed);
    this.followRun();
  }

  /** Shows the document that was in force at the run's time. Looking at it changes nothing. */
  followRun(): void {
    const { doc, history, rewound } = this.store.getState();
    const past = this.run.pastDoc ?? null;
    if (past ? rewound && past === doc : !rewound) return;
    this.store.setState({ doc: past ?? history.committed, rewound: past !== null });
    this.select(this.selection);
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

  preview(doc: Doc, options: ChangeOptions = {}): boolean {
    const problem = doc === this.doc ? null : refusal(this.doc, doc);
    if (problem && !this.refused) tell(this.store, problem, 'problem');
    this.refused ||= problem !== null;
    if (!problem && doc !== this.doc) this.adoptPast();
    if (!problem) this.become(doc, this.store.getState().history, options);
    return !problem;
  }

  commit(doc = this.doc, options: ChangeOptions = {}): boolean {
    const accepted = this.preview(doc, options);
    if (this.store.getState().rewound) {
      this.endGesture();
      return accepted;
    }
    const made = this.doc;
    this.become(made, record(this.store.getState().history, made, options.mergeKey));
    // If the run cannot answer, the balls keep the places that the hand gave them.
    this.link.heldBalls().then(
      (held) => this.settle(made, held),
      () => {},
    );
    this.endGesture();
    return accepted;
  }

  rollback(): void {
    if (this.store.getState().rewound) this.endGesture();
    else this.travel((history) => history);
  }

  undo(): void {
    this.travel(undo);
  }

  redo(): void {
    this.travel(redo);
  }

  /** Makes the run's present state the scene's start, as one undo step. */
  async startFromHere(): Promise<void> {
    const { opened } = this.store.getState();
    const present = await this.run.presentDoc();
    if (opened !== this.store.getState().opened) return;
    // The next run hands out the ids of made balls afresh.
    const balls = present.balls.map((ball) =>
      ball.id < FIRST_MADE_ID ? ball : { ...ball, id: this.newId() },
    );
    // Predictions were made for the old start.
    const { predictions: _predictions, ...lesson } = this.doc.lesson ?? {};
    const doc = withOptional({ ...present, balls }, 'lesson', this.doc.lesson && lesson);
    if (this.commit(doc)) this.run.load(doc);
  }

  grip(ids: readonly Id[]): void {
    if (ids.length > 0 && this.run.playing) this.adoptPast();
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

  /** An edit in the past starts a new future. The edits of the old one stay within Undo's reach. */
  private adoptPast(): void {
    const { doc, history, rewound } = this.store.getState();
    if (!rewound) return;
    this.link.dropFuture(doc);
    this.store.setState({ rewound: false, history: record(history, doc) });
  }

  private become(doc: Doc, history: History, options: ChangeOptions = {}): void {
    const before = this.store.getState();
    if (doc === before.doc && history === before.history) return;
    this.link.follow(before.doc, doc, options.exactVelocities);
    this.store.setState({ doc, history });
    this.select(this.selection);
  }

  private travel(step: (history: History) => History): void {
    const history = step(this.store.getState().history);
    this.adoptPast();
    this.become(history.committed, history);
    this.endGesture();
  }

  private endGesture(): void {
    this.refused = false;
    this.grip([]);
  }

  /** A dragged ball that a wall held back starts where it was left, not beyond the wall. */
  private settle(made: Doc, held: readonly DocBall[]): void {
    if (made !== this.doc) return;
    const balls = held.flatMap(({ id, position }) => {
      const ball = byId(made.balls).get(id);
      const short = ball && distance(ball.position, position) > ball.radius / 100;
      return short ? [{ ...ball, position }] : [];
    });
    const doc = putObjects(made, { balls });
    if (doc === made || refusal(made, doc)) return;
    this.store.setState(({ history }) => ({ doc, history: { ...history, committed: doc } }));
  }
}
