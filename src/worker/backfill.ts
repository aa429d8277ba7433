import { Playhead } from '../replay/playhead.ts';
import type { Work } from '../replay/work.ts';
import { Gauges } from './gauges.ts';
import type { SeriesLog } from './series.ts';

/** How much of the past is measured when a plot is opened, in seconds. */
const REACH = 20;

/** Measures the stretch that led up to the present, piece by piece, on a copy of the run. */
export class Backfill {
  readonly until: number;
  private readonly work: Work;

  constructor(present: Playhead, log: SeriesLog) {
    this.until = present.time;
    this.work = this.replay(present, present.revision, log);
  }

  /** Does one piece of work. False if there was none left. */
  extend(): boolean {
    return !this.work.next().done;
  }

  private *replay({ timeline }: Playhead, revision: number, log: SeriesLog): Work {
    const since = Math.floor(this.until - REACH);
    const scout = Playhead.at(timeline, timeline.keyframeAt(since, revision));
    scout.laysKeyframes = false;
    yield* scout.travel(Math.max(scout.time, since), revision);
    // A running mean of paths that began here would not join the one that begins at the present.
    const gauges = new Gauges(scout, { ...log.measuring, freePath: undefined });
    const sample = (): void => log.add(gauges.sample());
    sample();
    scout.onStep = (steps): void => {
      if (log.isDueAt(steps)) sample();
    };
    yield* scout.travel(this.until, revision);
    sample();
  }
}
