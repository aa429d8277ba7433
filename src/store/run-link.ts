import { editBetween } from '../editor/diff.ts';
import { ballsOf, linkageOf, strainedBalls } from '../editor/linkage.ts';
import { byId, pick } from '../editor/objects.ts';
import { type Present, runningBalls, speedsIn } from '../editor/present.ts';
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
  amend(doc: Doc): void;
  present(): Promise<Present>;
  presentDoc(): Promise<Doc>;
}

export interface Step {
  /** What the gesture under way started from. */
  readonly committed: Doc;
  readonly before: Doc;
  readonly after: Doc;
  readonly exactVelocities?: boolean;
}

/**
 * The edit with these balls taken out of the run and put in afresh, which no wall can stop. Those
 * that are tied to them go back to their starts with them.
 */
function replacing(edit: Edit, jumping: readonly DocBall[], doc: Doc): Edit {
  if (jumping.length === 0) return edit;
  const { remove = [], changeBalls = [], addBalls = [] } = edit;
  const tied = pick(doc, linkageOf(doc, [...byId(jumping).keys()]).balls).balls;
  const isLeft = ({ id }: DocBall): boolean => !byId(jumping).has(id) && !byId(addBalls).has(id);
  const balls = [...jumping, ...tied.filter(isLeft)];
  return {
    ...edit,
    remove: [...remove, ...balls.map(({ id }) => id)],
    changeBalls: changeBalls.filter(({ id }) => !byId(balls).has(id)),
    addBalls: [...addBalls, ...balls],
    // A ball that leaves the run takes its links.
    ...(doc.links && { links: doc.links }),
  };
}

/** Keeps a run in step with the drawing. Nothing here ever changes the drawing. */
export class RunLink {
  /** Counts the runs begun. */
  runs = 0;
  private readonly run: Run;
  /** The balls in hand, as they were when they were caught. */
  private caught: readonly DocBall[] = [];
  private held: ReadonlySet<Id> = new Set();
  /** Whether the run has been told of them, which it is with the first change. */
  private isGripping = false;

  constructor(run: Run) {
    this.run = run;
  }

  /** Until something has happened, the run is the document, and starting afresh is exact. */
  get atStart(): boolean {
    return !this.run.playing && (this.run.frame?.time ?? 0) === 0;
  }

  /** The balls that the gesture under way has had in hand in the run. */
  get dragged(): Id[] {
    return this.isGripping ? [...this.held] : [];
  }

  load(doc: Doc): void {
    this.runs++;
    this.isGripping = false;
    this.run.load(doc);
  }

  /** A rewound run gets all that it lacks of the drawing with the same edit, and goes on from there. */
  follow({ committed, before, after, exactVelocities }: Step): void {
    const { frame, pastDoc } = this.run;
    const speeds = speedsIn(exactVelocities ? null : frame);
    const own = editBetween(before, after, speeds);
    if (!own) return;
    if (this.atStart) {
      this.load(after);
      return;
    }
    // Copies of walls are carried above the scene until they are put down, with their balls.
    const lifted = (own.putWalls ?? []).flatMap(({ id }) =>
      byId(before.walls).has(id) && !byId(committed.walls).has(id) ? [id] : [],
    );
    const edit = (pastDoc ? editBetween(pastDoc, after, speeds) : own) ?? {};
    this.send(edit, after, lifted, this.strained(pastDoc ?? before, after));
  }

  /** Follows a gesture back to where it started. */
  retreat(step: Step): void {
    this.held = new Set();
    this.follow(step);
  }

  /** Brings a rewound run up to the whole drawing, at the time where it stands. */
  catchUp(drawing: Doc): void {
    const { frame, pastDoc } = this.run;
    if (!pastDoc) return;
    if (this.atStart) this.load(drawing);
    else this.send(editBetween(pastDoc, drawing, speedsIn(frame)) ?? {}, drawing);
  }

  /** Puts running balls back at their starts. */
  restartBalls(balls: readonly DocBall[], doc: Doc): void {
    if (balls.length > 0) this.run.apply(replacing({}, balls, doc), doc);
  }

  /** Only notes the balls, so that a press that moves nothing leaves the run as it was. */
  grip(ids: readonly Id[], doc: Doc): void {
    this.held = new Set(ids);
    this.caught = runningBalls(pick(doc, this.held).balls, this.run.frame);
  }

  release(doc: Doc): void {
    this.grip([], doc);
    if (this.isGripping && this.run.pastDoc) this.catchUp(doc);
    else if (this.isGripping) this.run.apply({ grip: [] }, doc);
    this.isGripping = false;
  }

  /** A rod that Undo brings back may find its balls far apart, and would jerk them together. */
  private strained(before: Doc, after: Doc): readonly DocBall[] {
    if (!after.links || after.links === before.links || this.held.size > 0) return [];
    const links = after.links.filter((link) => link !== byId(before.links ?? []).get(link.id));
    const ends = pick(after, new Set(links.flatMap(ballsOf))).balls;
    const added = ends.filter(({ id }) => !byId(before.balls).has(id));
    const now = byId([...runningBalls(ends, this.run.frame), ...added]);
    const ids = strainedBalls(links, now).filter((id) => byId(before.balls).has(id));
    return pick(after, new Set(ids)).balls;
  }

  private send(
    edit: Edit,
    after: Doc,
    lifted: readonly Id[] = [],
    strained: readonly DocBall[] = [],
  ): void {
    const jumping = (edit.changeBalls ?? []).flatMap(({ id, position }) => {
      if (!position || (this.held.has(id) && lifted.length === 0)) return [];
      const ball = byId(after.balls).get(id) as DocBall;
      // A gesture that is taken back leaves its balls as it found them.
      const found = this.held.size === 0 && byId(this.caught).get(id);
      return [found ? { ...ball, position: found.position, velocity: found.velocity } : ball];
    });
    const moved = new Set(jumping.map(({ id }) => id));
    jumping.push(...strained.filter(({ id }) => !moved.has(id)));
    const remove = [...(edit.remove ?? []), ...lifted];
    const whole = replacing(lifted.length > 0 ? { ...edit, remove } : edit, jumping, after);
    const grip = [...this.held];
    const isHolding = grip.length > 0;
    this.isGripping ||= isHolding;
    // The run may have been rewound into the middle of an old drag, whose end will now not come.
    this.run.apply(isHolding || this.run.pastDoc ? { ...whole, grip } : whole, after);
    // An edit takes hold of balls before it adds any.
    if (isHolding && whole.addBalls) this.run.apply({ grip }, after);
  }
}
