import { type SpeedHistogram, speedHistogram } from '../measure/gas.ts';
import type { Playhead } from '../replay/playhead.ts';
import { Gauges, type Measuring, QUANTITIES, type Quantity, type Sample } from './gauges.ts';

/** Two minutes at the default spacing. */
export const MOST_SAMPLES = 3600;
const DEFAULT_SPACING = 2;

/** The columns that each choice in `Measuring` decides. */
const CHOSEN_BY = {
  ball: ['ballX', 'ballY', 'ballSpeed'],
  walls: ['pressure'],
  region: ['inRegion'],
  freePath: ['freePath'],
} as const satisfies Partial<Record<keyof Measuring, readonly Quantity[]>>;

function blanksFor(before: Measuring, after: Measuring): Partial<Sample> {
  const changed = (Object.keys(CHOSEN_BY) as (keyof typeof CHOSEN_BY)[]).filter(
    (choice) => JSON.stringify(before[choice]) !== JSON.stringify(after[choice]),
  );
  const columns = changed.flatMap((choice) => CHOSEN_BY[choice]);
  return Object.fromEntries(columns.map((name) => [name, Number.NaN]));
}

function filledIn(sample: Sample, from: Sample): Sample {
  const blank = QUANTITIES.filter((name) => Number.isNaN(sample[name]));
  return { ...sample, ...Object.fromEntries(blank.map((name) => [name, from[name]])) };
}

/** What a plot or a CSV file needs. */
export interface Series {
  /** All of one length, in time order up to the shown time. A long seek may leave a gap. */
  readonly columns: Readonly<Record<Quantity, Float64Array>>;
  /** At the shown time itself. What takes time to measure is NaN. */
  readonly now: Sample;
  /** At the shown time, if it was asked for. */
  readonly histogram: SpeedHistogram | null;
}

/**
 * The samples nearest to the present. Those ahead of it outlast a rewind, since the run will
 * repeat them, and go only when an edit starts another future.
 */
export class SeriesLog {
  readonly measuring: Measuring;
  private samples: Sample[] = [];

  /** What `earlier` measured of the same things is kept. A replay fills in the rest. */
  constructor(measuring: Measuring, earlier: SeriesLog | null = null) {
    this.measuring = measuring;
    if (!earlier) return;
    const blanks = blanksFor(earlier.measuring, measuring);
    this.samples = earlier.samples.map((sample) => ({ ...sample, ...blanks }));
  }

  isDueAt(steps: number): boolean {
    return steps % Math.max(1, Math.round(this.measuring.every ?? DEFAULT_SPACING)) === 0;
  }

  add(sample: Sample): void {
    const { samples } = this;
    const { time } = sample;
    const before = samples.findLastIndex((other) => other.time <= time);
    if (samples[before]?.time === time) {
      samples[before] = filledIn(samples[before], sample);
      return;
    }
    samples.splice(before + 1, 0, sample);
    if (samples.length <= MOST_SAMPLES) return;
    if (samples[MOST_SAMPLES].time > time) samples.pop();
    else samples.shift();
  }

  dropAfter(time: number): void {
    this.samples = this.upTo(time);
  }

  read(playhead: Playhead): Series {
    const { simulation } = playhead;
    const samples = this.upTo(simulation.time);
    const columns = Object.fromEntries(
      QUANTITIES.map((name) => [name, Float64Array.from(samples, (sample) => sample[name])]),
    ) as Series['columns'];
    const { histogram, ball, region } = this.measuring;
    return {
      columns,
      now: new Gauges(playhead, { ball, region }).sample(),
      histogram: histogram
        ? speedHistogram(simulation.readBalls(), histogram.bins, histogram.topSpeed)
        : null,
    };
  }

  private upTo(time: number): Sample[] {
    return this.samples.filter((sample) => sample.time <= time);
  }
}
