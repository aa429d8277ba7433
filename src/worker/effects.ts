import type { BallReadout, Impact } from '../engine/readout.ts';
import { STEPS_PER_SECOND } from '../engine/tolerances.ts';
import { BeatCounter, type BeatLog, type Hit } from '../replay/beats.ts';
import { Follower, type Pursuit } from '../replay/follower.ts';
import type { Playhead } from '../replay/playhead.ts';
import { TrailRecorder } from '../replay/trails.ts';
import type { Frame } from './frame.ts';
import { Marks } from './marks.ts';

/** What a scene's look and sound need gathered. */
export interface Showing {
  /** Above 0, it fills `frame.trails` with trails of this length. */
  readonly trailSeconds: number;
  /** Marks are then chosen from all impacts, also on the way to a sought time. */
  readonly marksAll: boolean;
  /** Fills `frame.focus`. */
  readonly pursuit: Pursuit | null;
  /** Numbers the impacts that play a tune. */
  readonly countsBeats: boolean;
}

/** Trails, marks, the camera's focus and a tune's place, gathered alike for the page and a video. */
export class Effects {
  readonly marks = new Marks();
  private readonly playhead: Playhead;
  private readonly log: BeatLog;
  private trails: TrailRecorder | null = null;
  private follower: Follower | null = null;
  private beats: BeatCounter | null = null;
  private marksAll = false;

  constructor(playhead: Playhead, log: BeatLog) {
    this.playhead = playhead;
    this.log = log;
  }

  get needsSteps(): boolean {
    return Boolean(this.trails || this.follower || this.beats);
  }

  get needsImpacts(): boolean {
    return Boolean(this.trails || this.beats || this.marksAll);
  }

  /** Where a replay must start, in order to show at `time` what playing from 0 would. */
  startFor(time: number): number {
    const memory = Math.max(
      this.trails?.seconds ?? 0,
      this.follower?.pursuit.seconds ?? 0,
      this.marksAll ? 2 * this.marks.lifetime : 0,
    );
    return Math.min(time - memory, this.beats ? this.log.until : Infinity);
  }

  gather({ trailSeconds, marksAll, pursuit, countsBeats }: Showing): void {
    const { simulation, time } = this.playhead;
    this.marksAll = marksAll;
    this.beats = countsBeats ? (this.beats ?? new BeatCounter(this.log, time)) : null;
    if (trailSeconds !== (this.trails?.seconds ?? 0)) {
      this.trails = trailSeconds > 0 ? new TrailRecorder(trailSeconds) : null;
      this.noteEdit();
    }
    if (pursuit !== (this.follower?.pursuit ?? null)) {
      this.follower = pursuit && new Follower(pursuit);
      this.follower?.addStep(simulation.readBalls(), Math.round(time * STEPS_PER_SECOND));
    }
  }

  /** An edit may turn a ball as a bounce does, which its trail must show. */
  noteEdit(): void {
    const { simulation, time } = this.playhead;
    this.trails?.addStep(simulation.readBalls(), time);
  }

  addStep(steps: number): void {
    const { simulation, time } = this.playhead;
    this.beats?.addStep(time);
    if (!this.trails && !this.follower) return;
    const balls = simulation.readBalls();
    this.trails?.addStep(balls, time, steps);
    this.follower?.addStep(balls, steps);
  }

  /** `isShown` is false for an impact that the page will not be told of. */
  addImpact(impact: Impact, isShown: boolean): Hit {
    this.trails?.addImpact(impact);
    if (isShown || this.marksAll) this.marks.add(impact);
    return this.beats?.hear(impact) ?? impact;
  }

  read(balls: BallReadout): Pick<Frame, 'trails' | 'marks' | 'focus'> {
    const { time } = this.playhead;
    return {
      trails: this.trails?.read(balls, time) ?? null,
      marks: this.marks.read(time),
      focus: this.follower?.read(balls, time) ?? null,
    };
  }
}
