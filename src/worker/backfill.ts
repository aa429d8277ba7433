import { Playhead } from '../replay/playhead.ts';
import type { Work } from '../replay/work.ts';
import type { SeriesLog } from './series.ts';

/** A long gap is filled in stretches of this many seconds, so the present's means come first. */
const STRETCH = 4;

/**
 * Measures whatever the present's series is missing, piece by piece, on copies of the run. It must
 * be made anew after an edit, or a new choice of what to measure.
 */
export class Backfill {
  private readonly log: SeriesLog;
  private work: Work | null = null;
  private lastEnd = Number.NaN;

  constructor(log: SeriesLog) {
    this.log = log;
  }

  /** Does one piece of work. False if there was none left. */
  extend({ timeline, time }: Playhead): boolean {
    if (this.work && !this.work.next().done) return true;
    const gap = this.log.latestGap(time, timeline.first.time, STRETCH);
    // A gap that a replay did not fill would be tried for ever.
    if (!gap || gap[1] === this.lastEnd) return false;
    this.lastEnd = gap[1];
    this.work = this.replay(Playhead.at(timeline, timeline.keyframeAt(gap[0])), gap[1]);
    return true;
  }

  private *replay(scout: Playhead, until: number): Work {
    const gauges = this.log.gaugesFor(scout);
    scout.laysKeyframes = false;
    scout.onStep = (steps): void => this.log.addStep(steps, gauges, null);
    if (gauges.needsImpacts) scout.simulation.onImpact = (impact): void => gauges.addImpact(impact);
    yield* scout.travel(until);
  }
}
