import type { BallReadout } from '../engine/readout.ts';
import { clamp, type Vec2 } from '../geometry/vec.ts';
import { energyOf } from '../measure/energy.ts';
import { headFor, Playhead } from '../replay/playhead.ts';
import { Prediction } from '../replay/prediction.ts';
import { rowOf } from '../replay/rows.ts';
import type { Work } from '../replay/work.ts';
import type { Doc } from '../scene/doc.ts';
import { Backfill } from './backfill.ts';
import type { Frame, Lens } from './frame.ts';
import type { FrameBuffers } from './frame-buffers.ts';
import type { Pace } from './pace.ts';
import type { Answers, EditCommand, Watch } from './protocol.ts';
import { Recorder } from './recorder.ts';
import { type Series, SeriesLog } from './series.ts';
import { TrialLog } from './trial-log.ts';

/** One document's run: where it stands, how it is moved and edited, and what is watched in it. */
export class Run {
  /** The newest revision heard of, which the playhead is behind after a rewind. */
  latestRevision: number;
  private readonly trials = new TrialLog();
  private recorder: Recorder;
  private watched: Watch;
  private log: SeriesLog | null = null;
  private backfill: Backfill | null = null;
  private prediction: Prediction | null = null;

  constructor(doc: Doc, revision: number, watched: Watch) {
    this.latestRevision = revision;
    this.recorder = new Recorder(Playhead.begin(doc, revision), this.trials);
    this.trials.begin(this.playhead.simulation, doc);
    this.watched = watched;
    this.watch(watched);
  }

  get playhead(): Playhead {
    return this.recorder.playhead;
  }

  watch(change: Partial<Watch>): void {
    this.watched = { ...this.watched, ...change };
    const { measure } = this.watched;
    if ('measure' in change) {
      this.log = measure && new SeriesLog(measure, this.log);
      this.backfill =
        this.log && this.playhead.time > 0 ? new Backfill(this.playhead, this.log) : null;
    }
    if ('ball' in change || 'bounces' in change) this.prediction = null;
    this.recorder.gather(this.watched.trailSeconds, this.log);
  }

  /** Goes to any time that the timeline holds. What is shown changes only on arrival. */
  *seek(time: number, revision: number = Infinity): Work {
    const { timeline } = this.playhead;
    const goal = Math.max(time, timeline.first.time);
    const isAhead = goal >= this.playhead.time && revision >= this.playhead.revision;
    // Going back, the replay starts early enough to draw the trails that lead up to the goal.
    const runUp = this.watched.trailSeconds;
    // Nor is a stretch skipped that has never been measured.
    const start = Math.min(
      goal - runUp,
      this.log || this.trials.isActive ? timeline.end : Infinity,
    );
    const from = isAhead ? Math.max(start, this.playhead.time) : start;
    const playhead = headFor(this.playhead, from, revision);
    const recorder =
      playhead === this.playhead ? this.recorder : new Recorder(playhead, this.trials);
    recorder.gather(this.watched.trailSeconds, this.log);
    recorder.mute();
    yield* playhead.travel(goal, revision);
    // They were given when this stretch was first played.
    if (goal <= timeline.end) playhead.simulation.takeNotices();
    recorder.gather(this.watched.trailSeconds, this.log);
    if (recorder !== this.recorder) this.prediction = null;
    this.recorder = recorder;
  }

  *edit({ edit, revision, base, shownTime, keptBytes, doc }: EditCommand): Work {
    if (this.playhead.revision !== base) {
      // While the edit was on its way, the run left the document that it was made on.
      const { timeline } = this.playhead;
      const until = timeline.entryAfter(base)?.time ?? Infinity;
      yield* this.seek(clamp(shownTime, timeline.timeOf(base), until), base);
    }
    const hadFuture = this.playhead.time < this.playhead.timeline.end || base < this.latestRevision;
    this.recorder.noteEdit();
    this.playhead.edit(edit, revision, keptBytes);
    // A note or a name changes nothing that is measured.
    if (Object.keys(edit).length > 0 || hadFuture || !doc) {
      this.trials.begin(this.playhead.simulation, doc);
      this.watch({});
    }
    this.latestRevision = revision;
    this.prediction = null;
    this.log?.dropAfter(this.playhead.time);
    if (this.log && this.backfill && this.backfill.until > this.playhead.time) {
      this.backfill = new Backfill(this.playhead, this.log);
    }
  }

  /** Does one piece of looking ahead for a path, or back for a plot. False if there is none. */
  workAside(): boolean {
    if (this.predict() || this.backfill?.extend()) return true;
    this.backfill = null;
    return false;
  }

  private predict(): boolean {
    const { ball, bounces } = this.watched;
    if (ball === null || bounces <= 0) return false;
    this.prediction ??= new Prediction(this.playhead, ball, bounces);
    this.prediction.moveTo(this.playhead.time);
    if (this.prediction.isComplete) return false;
    this.prediction.extend();
    return true;
  }

  series(): Series | null {
    return this.log?.read(this.playhead) ?? null;
  }

  present(): Answers['present'] {
    const { simulation } = this.playhead;
    return {
      balls: simulation.readBalls(),
      wallPoses: simulation.readWallPoses(),
      brokenWalls: simulation.readBrokenWalls(),
    };
  }

  frame(buffers: FrameBuffers, pace: Pace): Frame {
    const { simulation, timeline, time } = this.playhead;
    const { recorder } = this;
    const { balls, ...walls } = this.present();
    timeline.end = Math.max(timeline.end, time);
    return {
      time,
      collisions: simulation.collisionCount,
      energy: energyOf(balls, simulation.settings.gravity),
      ...buffers.pack(balls, recorder.trails?.read(balls, time) ?? null),
      ...walls,
      impacts: recorder.takeImpacts(),
      marks: recorder.marks.read(time, pace.rate),
      lens: this.lens(balls),
      outcomes: this.trials.read(time),
      pace: pace.achieved,
      slow: pace.isSlow,
      timeline: { start: timeline.first.time, end: timeline.end },
    };
  }

  private lens(balls: BallReadout): Lens | null {
    const { ball } = this.watched;
    const row = ball === null ? -1 : rowOf(balls, ball);
    if (ball === null || row < 0) return null;
    const { simulation } = this.playhead;
    const position: Vec2 = [balls.x[row], balls.y[row]];
    this.prediction?.moveTo(simulation.time);
    return {
      ball,
      position,
      radius: balls.radius[row],
      nearestWall: simulation.nearestWall(position),
      consideredWalls: simulation.consideredWalls(ball),
      path: this.prediction?.read(position) ?? null,
    };
  }
}
