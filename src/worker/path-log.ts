import type { Impact } from '../engine/readout.ts';
import { STEP } from '../engine/tolerances.ts';
import { FreePaths } from '../measure/collisions.ts';
import type { Playhead } from '../replay/playhead.ts';
import type { Measuring, Sample } from './gauges.ts';

/**
 * The mean free path since an edit. It hears each impact once, however often the run is rewound,
 * so playing past the farthest point goes on with the same mean.
 */
export class PathLog {
  readonly since: number;
  private readonly paths: FreePaths;
  private readonly revision: number;
  private reached: number;
  private lastImpact: number;

  constructor({ time, revision, simulation }: Playhead, endAt: NonNullable<Measuring['freePath']>) {
    this.paths = new FreePaths(endAt);
    this.since = this.reached = time;
    this.revision = revision;
    this.lastImpact = simulation.collisionCount;
  }

  /** Whether the run has gone where this mean cannot follow: past an edit, or over a stretch. */
  isLeftBy({ time, revision }: Playhead): boolean {
    return time >= this.reached && (revision !== this.revision || time > this.reached + 1.5 * STEP);
  }

  addImpact(impact: Impact, { simulation }: Playhead): void {
    if (simulation.collisionCount <= this.lastImpact) return;
    this.lastImpact = simulation.collisionCount;
    this.paths.add(impact);
  }

  addStep({ time }: Playhead): void {
    this.reached = Math.max(this.reached, time);
  }

  /** Writes the mean into a sample, unless it rests on impacts that lie after that. */
  fill(sample: Sample, { simulation }: Playhead): void {
    if (sample.time < this.since || simulation.collisionCount !== this.lastImpact) return;
    sample.freePath = this.paths.mean ?? Number.NaN;
    sample.pathsSince = this.since;
  }
}
