import type { Impact } from '../engine/readout.ts';
import type { BeatLog, Hit } from '../replay/beats.ts';
import type { Playhead } from '../replay/playhead.ts';
import { Effects, type Showing } from './effects.ts';
import type { Gauges, Measuring } from './gauges.ts';
import type { Series, SeriesLog } from './series.ts';
import type { TrialLog } from './trial-log.ts';

/** Reporting an impact allocates, so a frame stops listening when it has this many. */
const IMPACTS_PER_FRAME = 32;

/** Listens to one playhead for what happens between frames. */
export class Recorder {
  readonly playhead: Playhead;
  readonly effects: Effects;
  private readonly trials: TrialLog;
  private series: SeriesLog | null = null;
  private measuring: Measuring | undefined;
  private gauges: Gauges | null = null;
  private impacts: Hit[] = [];
  /** Nothing is reported on the way to a sought time, before its first frame. */
  private isMuted = true;

  constructor(playhead: Playhead, trials: TrialLog, beats: BeatLog) {
    this.effects = new Effects(playhead, beats);
    this.trials = trials;
    this.playhead = playhead;
  }

  /** Whether the next frame has room for another impact. */
  private get hasRoom(): boolean {
    return !this.isMuted && this.impacts.length < IMPACTS_PER_FRAME;
  }

  gather(showing: Showing, series: SeriesLog | null): void {
    const { playhead } = this;
    this.effects.gather(showing);
    if (series?.measuring !== this.measuring) {
      [this.series, this.measuring] = [series, series?.measuring];
      this.gauges = series?.gaugesFor(playhead) ?? null;
    }
    playhead.onStep =
      this.effects.needsSteps || series || this.trials.isActive ? this.hearStep : null;
    this.listen();
  }

  /** Hears that the present is being shown, at this rate of play. */
  noteFrame(rate: number): void {
    this.effects.marks.rate = rate;
    if (this.gauges) this.series?.addFrame(this.gauges, this.playhead, rate);
  }

  readSeries(): Series | null {
    return (this.gauges && this.series?.read(this.playhead, this.gauges)) ?? null;
  }

  /** Reports no impacts until the next frame. */
  mute(): void {
    this.isMuted = true;
    this.listen();
  }

  takeImpacts(): Hit[] {
    const { impacts } = this;
    this.impacts = [];
    this.isMuted = false;
    this.listen();
    return impacts;
  }

  private listen(): void {
    const isWanted =
      this.hasRoom ||
      this.effects.needsImpacts ||
      this.gauges?.needsImpacts ||
      this.measuring?.freePath ||
      this.trials.needsImpacts;
    this.playhead.simulation.onImpact = isWanted ? this.hearImpact : null;
  }

  private readonly hearImpact = (impact: Impact): void => {
    const { hasRoom } = this;
    const hit = this.effects.addImpact(impact, hasRoom);
    this.gauges?.addImpact(impact);
    this.series?.addImpact(impact, this.playhead);
    this.trials.addImpact(impact, this.playhead.simulation);
    // A tune loses no note, however busy the frame.
    if (hasRoom || (hit.beat !== undefined && !this.isMuted)) this.impacts.push(hit);
    if (hasRoom && !this.hasRoom) this.listen();
  };

  private readonly hearStep = (steps: number): void => {
    const { simulation } = this.playhead;
    this.effects.addStep(steps);
    this.trials.sample(simulation);
    if (this.gauges) this.series?.addStep(steps, this.gauges, this.playhead);
  };
}
