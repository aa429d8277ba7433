/* Numbers the impacts that play a tune, so that each has the same note however it is reached. */

import type { Impact, ImpactBall } from '../engine/readout.ts';
import { distance } from '../geometry/vec.ts';

/** An impact this soon after a beat, in seconds, is heard as one with it. */
const SAME_MOMENT = 0.025;
/** A smaller change of speed than this, in m/s, is a mere touch. */
const FAINTEST = 0.005;

/** A tune's place, from 0, comes with the impacts that play it. */
export type Hit = Impact & { readonly beat?: number };

/** The times of a run's beats, kept across rewinds. */
export class BeatLog {
  readonly times: number[] = [];
  /** Every impact up to this time has been heard. */
  until = 0;

  /** An edit starts a new future. */
  branch(time: number): void {
    this.until = Math.min(this.until, time);
    this.times.length = this.times.findLastIndex((beat) => beat <= time) + 1;
  }

  countUpTo(time: number): number {
    return time > 0 ? this.times.findLastIndex((beat) => beat <= time) + 1 : 0;
  }
}

function isJolted(ball: ImpactBall | null): boolean {
  return ball !== null && distance(ball.before, ball.after) >= FAINTEST;
}

/** Counts on from a time of the run. */
export class BeatCounter {
  private readonly log: BeatLog;
  private count: number;

  /** Started where the log has a gap before it, it counts from 0 in a log of its own. */
  constructor(log: BeatLog, time: number) {
    this.log = time <= log.until ? log : new BeatLog();
    this.count = this.log.countUpTo(time);
  }

  addStep(time: number): void {
    this.log.until = Math.max(this.log.until, time);
  }

  hear(impact: Impact): Hit {
    const { times } = this.log;
    const isApart = this.count === 0 || impact.time - times[this.count - 1] >= SAME_MOMENT;
    if (!isApart || !(isJolted(impact.ball) || isJolted(impact.other))) return impact;
    times[this.count] = impact.time;
    return { ...impact, beat: this.count++ };
  }
}
