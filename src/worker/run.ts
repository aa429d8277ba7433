import type { BallReadout } from '../engine/readout.ts';
import { clamp, type Vec2 } from '../geometry/vec.ts';
import { energyOf } from '../measure/energy.ts';
import { BeatLog } from '../replay/beats.ts';
import { headFor, Playhead } from '../replay/playhead.ts';
import type { Prediction } from '../replay/prediction.ts';
import { rowOf } from '../replay/rows.ts';
import type { Found } from '../replay/search.ts';
import type { Work } from '../replay/work.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Backfill } from './backfill.ts';
import type { Equipment } from './equipment.ts';
import type { Frame, Lens } from './frame.ts';
import type { FrameBuffers } from './frame-buffers.ts';
import type { Pace } from './pace.ts';
import type { Answers, EditCommand, Watch } from './protocol.ts';
import { Recorder } from './recorder.ts';
import type { Series, SeriesLog } from './series.ts';
import type { Stroboscope, TableRow } from './stroboscope.ts';
import { TrialLog } from './trial-log.ts';

/** The collision that the last search stopped at. */
interface Stop {
  readonly found: Found;
  /** Whose collision was sought, if not any ball's. */
  readonly ball: Id | undefined;
  /** A time just before it. */
  readonly before: number;
  readonly revision: number;
}

const MOST_BALLS_METERED_UNASKED = 100;

/**
 * Heat must count from time 0 in every keyframe, however late the energy bars are opened. That
 * slows a hot gas by a tenth, which a crowd is spared unless it is being measured.
 */
function isWorthMetering({ balls, emitters = [], lesson }: Doc, { measure }: Watch): boolean {
  const count = emitters.reduce((sum, { cap }) => sum + cap, balls.length);
  return count <= MOST_BALLS_METERED_UNASKED || measure !== null || Boolean(lesson?.plots?.length);
}

/** One document's run: where it stands, how it is moved and edited, and what is watched in it. */
export class Run {
  /** The newest revision heard of, which the playhead is behind after a rewind. */
  latestRevision: number;
  stop: Stop | null = null;
  readonly equipment: Equipment;
  private readonly trials: TrialLog;
  private record: SeriesLog | null = null;
  private readonly beats = new BeatLog();
  private recorder: Recorder;
  private watched: Watch;
  private backfill: Backfill | null = null;
  private prediction: Prediction | null = null;
  private stroboscope: Stroboscope | null = null;
  private readonly startWeight: number;
  /** The ball that has been in the run longest, as of the last frame. */
  private oldest: Id | undefined;

  constructor(doc: Doc, revision: number, watched: Watch, equipment: Equipment) {
    this.equipment = equipment;
    this.trials = new TrialLog(equipment);
    this.latestRevision = revision;
    this.recorder = new Recorder(
      Playhead.begin(doc, revision, undefined, isWorthMetering(doc, watched)),
      this.trials,
      this.beats,
    );
    this.trials.follow(this.playhead.simulation, doc);
    this.startWeight = energyOf(this.playhead.simulation).weight;
    this.watched = watched;
    this.watch(watched);
  }

  get playhead(): Playhead {
    return this.recorder.playhead;
  }

  /** The record, while it is being added to. */
  private get log(): SeriesLog | null {
    return this.watched.measure && this.record;
  }

  watch(change: Partial<Watch>): void {
    this.watched = { ...this.watched, ...change };
    const { measure, flashing } = this.watched;
    if ('flashing' in change)
      this.stroboscope = flashing && new (this.equipment().Stroboscope)(flashing);
    if (measure && 'measure' in change) {
      this.record ??= new (this.equipment().SeriesLog)();
      this.record.choose(measure, this.playhead);
      this.backfill = null;
    }
    if ('ball' in change || 'bounces' in change) this.prediction = null;
    this.recorder.gather(this.watched, this.log);
  }

  /** Goes to any time that the timeline holds. What is shown changes only on arrival. */
  *seek(time: number, revision: number = Infinity): Work {
    const { timeline } = this.playhead;
    const goal = Math.max(time, timeline.first.time);
    const isAhead = goal >= this.playhead.time && revision >= this.playhead.revision;
    const { effects } = this.recorder;
    // No stretch is skipped that leads up to what is shown, or that has never been measured.
    const start = Math.min(
      effects.startFor(goal),
      this.log || this.trials.isActive ? timeline.end : Infinity,
    );
    const from = isAhead ? Math.max(start, this.playhead.time) : start;
    const playhead = headFor(this.playhead, from, revision);
    const recorder =
      playhead === this.playhead ? this.recorder : new Recorder(playhead, this.trials, this.beats);
    recorder.effects.marks.rate = effects.marks.rate;
    recorder.gather(this.watched, this.log);
    recorder.mute();
    yield* playhead.travel(goal, revision);
    // They were given when this stretch was first played.
    if (goal <= timeline.end) playhead.simulation.takeNotices();
    recorder.gather(this.watched, this.log);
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
    this.recorder.effects.noteEdit();
    this.beats.branch(this.playhead.time);
    this.stroboscope?.branch(this.playhead.time);
    this.playhead.edit(edit, revision, keptBytes);
    this.trials.follow(this.playhead.simulation, doc, Boolean(edit.grip?.length));
    this.record?.branch(this.playhead);
    this.backfill = null;
    this.latestRevision = revision;
    this.prediction = null;
    this.watch({});
  }

  /** Does one piece of looking ahead for a path, or back for a plot or a table. False if there is none. */
  workAside(): boolean {
    return this.stroboscope?.extend(this.playhead) || this.predict() || this.fillRecord();
  }

  private fillRecord(): boolean {
    if (!this.log) return false;
    this.backfill ??= new (this.equipment().Backfill)(this.log);
    return this.backfill.extend(this.playhead);
  }

  private predict(): boolean {
    const { ball, bounces } = this.watched;
    if (ball === null || bounces <= 0) return false;
    const id = ball === 'oldest' ? this.oldest : ball;
    if (id === undefined) return false;
    if (this.prediction?.ball !== id)
      this.prediction = new (this.equipment().Prediction)(this.playhead, id, bounces);
    this.prediction.moveTo(this.playhead.time);
    if (this.prediction.isComplete) return false;
    this.prediction.extend();
    return true;
  }

  series(): Series | null {
    return this.recorder.readSeries();
  }

  table(): TableRow[] | undefined {
    return this.stroboscope?.readRows(this.playhead);
  }

  present(): Answers['present'] {
    const { simulation } = this.playhead;
    return {
      balls: simulation.readBalls(),
      wallPoses: simulation.readWallPoses(),
      brokenWalls: simulation.readBrokenWalls(),
      game: simulation.readGame(),
    };
  }

  frame(buffers: FrameBuffers, pace: Pace): Frame {
    const { simulation, timeline, time } = this.playhead;
    const { recorder, stop } = this;
    const { balls, ...walls } = this.present();
    timeline.end = Math.max(timeline.end, time);
    recorder.noteFrame(pace.rate);
    this.oldest = balls.count > 0 ? balls.id[0] : undefined;
    const isAtStop = stop?.found.time === time && stop.revision === this.playhead.revision;
    const { trails, ...effects } = recorder.effects.read(balls);
    return {
      time,
      collisions: simulation.collisionCount,
      energy: energyOf(simulation, balls),
      startWeight: this.startWeight,
      strobe: this.stroboscope?.readImages(this.playhead) ?? [],
      ...buffers.pack(balls, trails),
      ...walls,
      impacts: recorder.takeImpacts(),
      ...effects,
      lens: this.lens(balls),
      outcomes: this.trials.read(time),
      stop: isAtStop ? { ...stop.found, revision: stop.revision } : null,
      pace: pace.achieved,
      slow: pace.isSlow,
      timeline: { start: timeline.first.time, end: timeline.end },
    };
  }

  private lens(balls: BallReadout): Lens | null {
    const row = this.watched.ball === null ? -1 : rowOf(balls, this.watched.ball);
    if (row < 0) return null;
    const ball = balls.id[row];
    const { simulation } = this.playhead;
    const position: Vec2 = [balls.x[row], balls.y[row]];
    this.prediction?.moveTo(simulation.time);
    return {
      ball,
      position,
      radius: balls.radius[row],
      forces: this.watched.forces ? this.playhead.readForces(ball) : null,
      nearestWall: simulation.nearestWall(position),
      consideredWalls: simulation.consideredWalls(ball),
      path: this.prediction?.ball === ball ? this.prediction.read(position) : null,
    };
  }
}
