import type { Forces } from '../engine/readout.ts';
import { Simulation } from '../engine/simulation.ts';
import { STEPS_PER_SECOND } from '../engine/tolerances.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';
import { editBytes } from './footprint.ts';
import { timeOfStep } from './steps.ts';
import { type Allowance, type Keyframe, Timeline } from './timeline.ts';
import { PIECE, type Work } from './work.ts';

const STEPS_PER_KEYFRAME = 60;
/** In seconds: long enough for a run to have set out. */
const MOMENT = 1e-7;

/** A simulation that moves forward along a timeline, making the recorded edits as it meets them. */
export class Playhead {
  readonly timeline: Timeline;
  readonly simulation: Simulation;
  /** Of the last edit made. */
  revision: number;
  /** Called at each whole step, with its number. */
  onStep: ((steps: number) => void) | null = null;
  /** Off for a look ahead that the run may never take. */
  laysKeyframes = true;
  private steps: number;
  /** The last time at which a snapshot would not have changed the run. */
  private seam: number;
  /** When the run was begun, restored or last edited, and a copy of it from a moment later. */
  private outset: { readonly time: number; copy?: Simulation };

  private constructor(timeline: Timeline, simulation: Simulation, revision: number) {
    this.timeline = timeline;
    this.simulation = simulation;
    this.revision = revision;
    this.seam = simulation.time;
    this.outset = { time: simulation.time };
    this.steps = Math.round(simulation.time * STEPS_PER_SECOND);
    if (timeOfStep(this.steps) > simulation.time) this.steps--;
  }

  /** At the start of a new run, with a timeline of its own. */
  static begin(doc: Doc, revision = 0, allowance?: Allowance, isMetered = false): Playhead {
    const simulation = new Simulation(doc);
    if (isMetered) simulation.meterEnergy();
    const first = { time: 0, revision, snapshot: simulation.snapshot() };
    return new Playhead(new Timeline(first, allowance), simulation, revision);
  }

  static at(timeline: Timeline, { snapshot, revision }: Keyframe): Playhead {
    return new Playhead(timeline, Simulation.restore(snapshot), revision);
  }

  get time(): number {
    return this.simulation.time;
  }

  /** A run finds its forces as it goes, so at its outset they are read from a copy that has gone on. */
  readForces(ball: Id): Forces | null {
    const { simulation, outset, time } = this;
    if (time !== outset.time) {
      outset.copy = undefined;
      return simulation.readForces(ball);
    }
    if (!outset.copy) {
      outset.copy = Simulation.restore(simulation.snapshot());
      outset.copy.runTo(time + MOMENT);
    }
    return outset.copy.readForces(ball) ?? simulation.readForces(ball);
  }

  /** A second playhead on the same timeline: here if that changes nothing, or else a little before. */
  fork(): Playhead {
    const { timeline, time, revision } = this;
    const keyframe = time === this.seam ? this.keyframe() : timeline.keyframeAt(time, revision);
    return Playhead.at(timeline, keyframe);
  }

  /** Plays up to `time` and through the edits made at it, but none past `lastRevision`. */
  *travel(time: number, lastRevision: number = Infinity): Work {
    for (;;) {
      const next = this.timeline.entryAfter(this.revision);
      const stepTime = timeOfStep(this.steps + 1);
      const stop = Math.min(time, stepTime, next?.time ?? Infinity);
      this.seam = Number.NaN;
      while (!this.simulation.runTo(stop, PIECE)) yield;
      if (stop === stepTime) {
        this.finishStep();
      } else if (next && stop === next.time && next.revision <= lastRevision) {
        this.seam = this.simulation.apply(next.edit);
        this.outset = { time: this.seam };
        this.revision = next.revision;
      } else {
        return;
      }
      yield;
    }
  }

  /** Makes an edit now, which starts a new future. `keptBytes` is what the caller keeps for it. */
  edit(edit: Edit, revision: number, keptBytes = 0): void {
    const time = this.simulation.apply(edit);
    const { timeline } = this;
    timeline.branch(this.revision, { time, edit, revision, bytes: editBytes(edit) + keptBytes });
    this.revision = revision;
    this.seam = time;
    this.outset = { time };
    if (timeline.hasTooManyEdits) {
      timeline.addKeyframe(this.keyframe());
      timeline.forgetOldest();
    }
  }

  private keyframe(): Keyframe {
    return { time: this.time, revision: this.revision, snapshot: this.simulation.snapshot() };
  }

  private finishStep(): void {
    const { timeline, time } = this;
    this.steps++;
    // An edit may have carried the run a hair past the step, which is then no place to cut.
    const isOnStep = time === timeOfStep(this.steps);
    if (isOnStep) this.seam = time;
    const isDue = this.laysKeyframes && isOnStep && this.steps % STEPS_PER_KEYFRAME === 0;
    if (isDue && timeline.keyframeAt(time).time !== time) timeline.addKeyframe(this.keyframe());
    this.onStep?.(this.steps);
  }
}

/**
 * The playhead from which `time` is reached soonest: `present` itself if it is on the way and no
 * keyframe is nearer, or else a new one.
 */
export function headFor(present: Playhead, time: number, revision: number = Infinity): Playhead {
  const keyframe = present.timeline.keyframeAt(time, revision);
  const isOnTheWay = present.time <= time && present.revision <= revision;
  return isOnTheWay && present.time >= keyframe.time
    ? present
    : Playhead.at(present.timeline, keyframe);
}
