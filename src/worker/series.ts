import type { Impact } from '../engine/readout.ts';
import { STEPS_PER_SECOND } from '../engine/tolerances.ts';
import { withoutDust } from '../measure/dust.ts';
import { type SpeedHistogram, speedHistogram } from '../measure/gas.ts';
import type { Motion } from '../measure/motion.ts';
import type { Playhead } from '../replay/playhead.ts';
import { timeOfStep } from '../replay/steps.ts';
import {
  type Bounce,
  Gauges,
  type Interval,
  type Measuring,
  QUANTITIES,
  type Quantity,
  RATES,
  type Sample,
} from './gauges.ts';
import { PathLog } from './path-log.ts';
import { SAMPLE_STEPS } from './sampling.ts';

const PER_SECOND = STEPS_PER_SECOND / SAMPLE_STEPS;
/** A series reaches this far back from the shown time. */
const SERIES_SECONDS = 120;
/** Intervals this far from the present are let go, and measured again if they are wanted. */
const KEPT_SECONDS = 600;
/** Below this rate of play, regular samples come too seldom to follow what is on screen. */
const SLOW_MOTION = 0.25;

/** The columns that each choice in `Measuring` decides. */
const CHOSEN_BY = {
  balls: [],
  walls: ['pressure'],
  region: ['inRegion'],
  freePath: ['freePath', 'pathsSince'],
} as const satisfies Partial<Record<keyof Measuring, readonly Quantity[]>>;

const TRACKED = ['x', 'y', 'vx', 'vy', 'speed', 'ax', 'ay'] as const satisfies (keyof Motion)[];

export type Track = Readonly<Record<(typeof TRACKED)[number], Float64Array>>;

/** What a plot or a CSV file needs. */
export interface Series {
  /** All of one length, in time order. The last row is of the shown instant itself. */
  readonly columns: Readonly<Record<Quantity, Float64Array>>;
  /** A column for each counter that there is at the shown time. */
  readonly counters: ReadonlyMap<string, Float64Array>;
  /** For each followed ball, what is plotted of it in those rows. */
  readonly tracks: readonly Track[];
  /** Of the followed balls, over the same time. */
  readonly bounces: readonly Bounce[];
  /** At the shown time, if it was asked for. */
  readonly histogram: SpeedHistogram | null;
}

/** The interval that holds a time, numbered by its end. */
function intervalAt(time: number): number {
  return Math.max(0, Math.ceil(time * PER_SECOND - 1e-7));
}

function endOf(interval: number): number {
  return timeOfStep(interval * SAMPLE_STEPS);
}

function fillIn(sample: Sample, from: Sample): void {
  for (const name of QUANTITIES) if (Number.isNaN(sample[name])) sample[name] = from[name];
  sample.balls ??= from.balls;
}

function trackOf(rows: readonly Sample[], place: number): Track {
  const column = (name: keyof Motion): Float64Array =>
    Float64Array.from(rows, ({ balls }) => balls?.[place]?.[name] ?? Number.NaN);
  return Object.fromEntries(TRACKED.map((name) => [name, column(name)])) as Track;
}

function longer<T>(a: readonly T[], b: readonly T[]): readonly T[] {
  return a.length >= b.length ? a : b;
}

/** An interval's samples, with each rate made a mean since the row before and not since `start`. */
function rowsOf(samples: readonly Sample[], start: number): readonly Sample[] {
  if (samples.length === 1) return samples;
  const rows = samples.map((sample) => ({ ...sample }));
  for (const name of RATES) {
    const amounts = samples.map((sample) => sample[name] * (sample.time - start));
    // Gauges that came in late saw no rates, so their rows share the whole interval's.
    const isKnown = !amounts.some(Number.isNaN);
    rows.forEach((row, i) => {
      if (!isKnown) row[name] = samples[samples.length - 1][name];
      else if (i > 0) {
        const amount = withoutDust(amounts[i] - amounts[i - 1], amounts[i]);
        row[name] = amount / (row.time - rows[i - 1].time);
      }
    });
  }
  return rows;
}

/**
 * The record of a run's measurements. What lies ahead of the present outlasts a rewind, since the
 * run will repeat it, and goes only when an edit starts another future. `Backfill` fills the gaps.
 */
export class SeriesLog {
  measuring: Measuring = {};
  private readonly intervals = new Map<number, Interval>();
  private paths: PathLog | null = null;

  /** Keeps all that has been measured of the same things. */
  choose(measuring: Measuring, present: Playhead): void {
    for (const choice of Object.keys(CHOSEN_BY) as (keyof typeof CHOSEN_BY)[]) {
      if (JSON.stringify(this.measuring[choice]) === JSON.stringify(measuring[choice])) continue;
      if (choice === 'freePath') this.paths = null;
      const isWanted = measuring[choice] !== undefined && choice !== 'freePath';
      for (const interval of this.intervals.values()) {
        for (const name of CHOSEN_BY[choice]) interval.end[name] = Number.NaN;
        if (choice === 'balls') [interval.end.balls, interval.bounces] = [null, []];
        if (isWanted) interval.isWhole = false;
        if (measuring[choice] !== undefined) interval.glimpses = [];
      }
    }
    this.measuring = measuring;
    this.pathsAt(present);
  }

  /** Gauges for a playhead, which begin at once if it stands at a regular sample. */
  gaugesFor(playhead: Playhead): Gauges {
    const gauges = new Gauges(playhead, this.measuring);
    const number = intervalAt(playhead.time);
    if (playhead.time === endOf(number)) this.keep(number, gauges.close());
    return gauges;
  }

  /** A replay on the side leaves the free path alone, which follows the run on screen. */
  addStep(steps: number, gauges: Gauges, present: Playhead | null): void {
    if (present) this.pathsAt(present)?.addStep(present);
    if (steps % SAMPLE_STEPS !== 0) return;
    const interval = gauges.close();
    if (present) this.paths?.fill(interval.end, present);
    this.keep(steps / SAMPLE_STEPS, interval);
  }

  addImpact(impact: Impact, present: Playhead): void {
    this.pathsAt(present)?.addImpact(impact, present);
  }

  /** In slow motion a frame is sampled too, as often in real time as a run at full speed is. */
  addFrame(gauges: Gauges, present: Playhead, rate: number): void {
    const sample = rate < SLOW_MOTION ? gauges.glimpse(rate / PER_SECOND) : null;
    if (sample) this.paths?.fill(sample, present);
  }

  /** Hears that an edit has started another future from the present. */
  branch(present: Playhead): void {
    for (const [number, { end }] of this.intervals) {
      if (end.time > present.time) this.intervals.delete(number);
    }
    this.paths = null;
    this.pathsAt(present);
  }

  /** The latest stretch of the series up to `time` that is missing, in a run that begins at `first`. */
  latestGap(time: number, first: number, longest: number): readonly [number, number] | null {
    const oldest = Math.max(
      intervalAt(time - SERIES_SECONDS),
      first > 0 ? intervalAt(first) + 1 : 0,
    );
    const isMissing = (number: number): boolean => !this.intervals.get(number)?.isWhole;
    let last = intervalAt(time);
    if (endOf(last) > time) last--;
    while (last >= oldest && !isMissing(last)) last--;
    if (last < oldest) return null;
    const limit = Math.max(oldest, last - longest * PER_SECOND);
    let from = last;
    while (from > limit && isMissing(from - 1)) from--;
    return [endOf(Math.max(0, from - 1)), endOf(last)];
  }

  /** `gauges` are those of the playhead. */
  read(playhead: Playhead, gauges: Gauges): Series {
    const { time, simulation } = playhead;
    const current = intervalAt(time);
    const present = this.presentInterval(playhead, gauges);
    const rows: Sample[] = [];
    const bounces: Bounce[] = [];
    for (let number = intervalAt(time - SERIES_SECONDS); number <= current; number++) {
      const interval = number === current ? present : this.intervals.get(number);
      if (!interval) continue;
      const { glimpses, end } = interval;
      const within = glimpses.filter((glimpse) => glimpse.time < end.time);
      rows.push(...rowsOf([...within, end], endOf(number - 1)));
      bounces.push(...interval.bounces.filter((bounce) => bounce.time <= time));
    }
    const columns = Object.fromEntries(
      QUANTITIES.map((name) => [name, Float64Array.from(rows, (row) => row[name])]),
    ) as Series['columns'];
    const { histogram, balls = [] } = this.measuring;
    const names = [...present.end.counters.keys()];
    const counters = new Map(
      names.map((name) => [
        name,
        Float64Array.from(rows, (row) => row.counters.get(name) ?? Number.NaN),
      ]),
    );
    return {
      columns,
      counters,
      tracks: balls.map((_, place) => trackOf(rows, place)),
      bounces,
      histogram: histogram
        ? speedHistogram(simulation.readBalls(), histogram.bins, histogram.topSpeed)
        : null,
    };
  }

  /** It ends with the state on screen, which an edit may have changed since the last sample. */
  private presentInterval(playhead: Playhead, gauges: Gauges): Interval {
    const number = intervalAt(playhead.time);
    const [open, kept] = [gauges.peek(), this.intervals.get(number)];
    const { end } = open;
    this.paths?.fill(end, playhead);
    const isAtEnd = kept !== undefined && end.time >= kept.end.time;
    if (isAtEnd) for (const name of RATES) end[name] = kept.end[name];
    const latest = isAtEnd ? kept : this.intervals.get(number - 1);
    if (latest && Number.isNaN(end.pathsSince)) {
      for (const name of CHOSEN_BY.freePath) end[name] = latest.end[name];
    }
    return {
      ...open,
      glimpses: longer(kept?.glimpses ?? [], open.glimpses),
      bounces: longer(kept?.bounces ?? [], open.bounces),
    };
  }

  private pathsAt(present: Playhead): PathLog | null {
    const { freePath } = this.measuring;
    if (!freePath) return null;
    const { paths } = this;
    const isUnrecorded = (): boolean =>
      Number.isNaN(this.intervals.get(intervalAt(present.time))?.end.pathsSince ?? Number.NaN);
    if (!paths || paths.isLeftBy(present) || (present.time < paths.since && isUnrecorded())) {
      this.paths = new PathLog(present, freePath);
    }
    return this.paths;
  }

  private keep(number: number, interval: Interval): void {
    const { intervals } = this;
    const kept = intervals.get(number);
    if (kept) {
      fillIn(kept.end, interval.end);
      kept.glimpses = longer(kept.glimpses, interval.glimpses);
      kept.bounces = longer(kept.bounces, interval.bounces);
      kept.isWhole ||= interval.isWhole;
      return;
    }
    intervals.set(number, interval);
    if (intervals.size <= 1.1 * KEPT_SECONDS * PER_SECOND) return;
    const byDistance = [...intervals.keys()].sort(
      (a, b) => Math.abs(a - number) - Math.abs(b - number),
    );
    for (const far of byDistance.slice(KEPT_SECONDS * PER_SECOND)) intervals.delete(far);
  }
}
