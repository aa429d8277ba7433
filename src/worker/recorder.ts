import type { Impact } from '../engine/readout.ts';
import type { Playhead } from '../replay/playhead.ts';
import { TrailRecorder } from '../replay/trails.ts';
import type { Gauges, Measuring } from './gauges.ts';
import { Marks } from './marks.ts';
import type { Series, SeriesLog } from './series.ts';
import type { TrialLog } from './trial-log.ts';

/** Reporting an impact allocates, so a frame stops listening when it has this many. */
const IMPACTS_PER_FRAME = 32;

/** Listens to one playhead for what happens between frames. */
export class Recorder {
  readonly playhead: Playhead;
  readonly marks = new Marks();
  trails: TrailRecorder | null = null;
  private readonly trials: TrialLog;
  private series: SeriesLog | null = null;
  private measuring: Measuring | undefined;
  private gauges: Gauges | null = null;
  private impacts: Impact[] = [];
  /** Nothing is marked on the way to a sought time, before its first frame. */
  private room = 0;

  constructor(playhead: Playhead, trials: TrialLog) {
    this.trials = trials;
    this.playhead = playhead;
  }

  /** `trails` is their length in seconds, or 0 for none. */
  gather(trails: number, series: SeriesLog | null): void {
    const { playhead } = this;
    const isStartingTrails = trails !== (this.trails?.seconds ?? 0);
    if (isStartingTrails) this.trails = trails > 0 ? new TrailRecorder(trails) : null;
    if (series?.measuring !== this.measuring) {
      [this.series, this.measuring] = [series, series?.measuring];
      this.gauges = series?.gaugesFor(playhead) ?? null;
    }
    if (isStartingTrails) this.noteEdit();
    playhead.onStep = trails || series || this.trials.isActive ? this.hearStep : null;
    this.listen();
  }

  /** An edit may turn a ball as a bounce does, which its trail must show. */
  noteEdit(): void {
    const { simulation } = this.playhead;
    this.trails?.addStep(simulation.readBalls(), simulation.time);
  }

  /** Hears that the present is being shown, at this rate of play. */
  noteFrame(rate: number): void {
    if (this.gauges) this.series?.addFrame(this.gauges, this.playhead, rate);
  }

  readSeries(): Series | null {
    return (this.gauges && this.series?.read(this.playhead, this.gauges)) ?? null;
  }

  /** Reports no impacts until the next frame. */
  mute(): void {
    this.room = 0;
    this.listen();
  }

  takeImpacts(): Impact[] {
    const { impacts } = this;
    this.impacts = [];
    this.room = IMPACTS_PER_FRAME;
    this.listen();
    return impacts;
  }

  private listen(): void {
    const isWanted =
      this.room > 0 ||
      this.trails ||
      this.gauges?.needsImpacts ||
      this.measuring?.freePath ||
      this.trials.needsImpacts;
    this.playhead.simulation.onImpact = isWanted ? this.hearImpact : null;
  }

  private readonly hearImpact = (impact: Impact): void => {
    this.trails?.addImpact(impact);
    this.gauges?.addImpact(impact);
    this.series?.addImpact(impact, this.playhead);
    this.trials.addImpact(impact, this.playhead.simulation);
    if (this.room === 0) return;
    this.impacts.push(impact);
    this.marks.add(impact);
    if (--this.room === 0) this.listen();
  };

  private readonly hearStep = (steps: number): void => {
    const { simulation } = this.playhead;
    this.trails?.addStep(simulation.readBalls(), simulation.time);
    this.trials.sample(simulation);
    if (this.gauges) this.series?.addStep(steps, this.gauges, this.playhead);
  };
}
