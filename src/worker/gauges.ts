import type { BallReadout, Impact } from '../engine/readout.ts';
import { type CollisionCount, collisionRate } from '../measure/collisions.ts';
import { energyOf } from '../measure/energy.ts';
import { meanSpeedOf } from '../measure/gas.ts';
import { momentumOf } from '../measure/momentum.ts';
import { type Course, courseOf, type Motion, motionOf } from '../measure/motion.ts';
import { pressureOn, type WallImpulses } from '../measure/pressure.ts';
import { countIn, type Region } from '../measure/region.ts';
import type { Playhead } from '../replay/playhead.ts';
import { type Followed, rowOf } from '../replay/rows.ts';
import type { DocWall, Id } from '../scene/doc.ts';

/** What to measure beside the quantities of the whole scene, which are always taken. */
export interface Measuring {
  /** For a sample's `balls`, and the bounces. It hears every impact, as `freePath` does. */
  readonly balls?: readonly Followed[];
  /** For `pressure`, on these walls together, or on all that there are at each time. */
  readonly walls?: readonly Id[] | 'all';
  /** For `inRegion`. */
  readonly region?: Region;
  /** For `freePath`: what ends a path. It hears every impact, which slows a dense gas. */
  readonly freePath?: 'any impact' | 'balls';
  /** For the speed histogram: how many bins, and where the last ends if that is to stay fixed. */
  readonly histogram?: { readonly bins: number; readonly topSpeed?: number };
}

/** Means over the time since the row before. */
export const RATES = ['collisionRate', 'pressure'] as const;

/** In SI units, with `temperature` as kT in joules. `freePath` is a mean since `pathsSince`. */
export const QUANTITIES = [
  'time',
  'kinetic',
  'spin',
  'potential',
  'spring',
  'total',
  'heat',
  'wallWork',
  'editWork',
  'weight',
  'momentumX',
  'momentumY',
  'temperature',
  'meanSpeed',
  ...RATES,
  'freePath',
  'pathsSince',
  'inRegion',
] as const;

export type Quantity = (typeof QUANTITIES)[number];

/** NaN stands for what was not asked for, or cannot be known at that time. */
export interface Sample extends Record<Quantity, number> {
  /** Of each followed ball, with null for one that is not in the run. */
  balls: readonly (Motion | null)[] | null;
  readonly counters: ReadonlyMap<string, number>;
}

/** A followed ball just before or just after an impact. */
export interface Bounce extends Course {
  readonly time: number;
  /** Its place among the followed balls. */
  readonly place: number;
}

/** The time from one regular sample to the next. Its rates are all means since it began. */
export interface Interval {
  readonly end: Sample;
  /** Further samples within it, of the frames that slow motion showed. */
  glimpses: readonly Sample[];
  bounces: readonly Bounce[];
  /** False if the gauges came in after it had begun, and so know no rates. */
  isWhole: boolean;
}

/** Of a ball that rattles, an interval keeps the first few bounces. */
const MOST_BOUNCES = 16;
/** More lines than this could not be told apart. */
const MOST_COUNTERS = 24;

type Reading = CollisionCount & WallImpulses;

/** Takes samples along one playhead's way. */
export class Gauges {
  private readonly playhead: Playhead;
  private readonly measuring: Measuring;
  private revision = -1;
  private walls: readonly DocWall[] = [];
  private followed: readonly ({ readonly id: Id; readonly radius: number } | null)[] = [];
  private last: Reading | null = null;
  private glimpses: Sample[] = [];
  private bounces: Bounce[] = [];

  constructor(playhead: Playhead, measuring: Measuring) {
    this.playhead = playhead;
    this.measuring = measuring;
    this.readFollowed(playhead.simulation.readBalls());
  }

  get needsImpacts(): boolean {
    return this.measuring.balls !== undefined;
  }

  addImpact({ time, ball, other }: Impact): void {
    const { followed, bounces } = this;
    for (const side of other ? [ball, other] : [ball]) {
      const place = followed.findIndex((each) => each?.id === side.id);
      if (place < 0 || bounces.length >= MOST_BOUNCES * followed.length) continue;
      for (const velocity of [side.before, side.after]) {
        const course = courseOf(side.position, velocity, followed[place]?.radius ?? 0);
        bounces.push({ time, place, ...course });
      }
    }
  }

  /** The open interval, as if it ended now. */
  peek(): Interval {
    return this.intervalTo(this.read());
  }

  /** Ends the open interval, and begins the next. */
  close(): Interval {
    const reading = this.read();
    const interval = this.intervalTo(reading);
    [this.last, this.glimpses, this.bounces] = [reading, [], []];
    return interval;
  }

  /** Takes a further sample, unless there is one within `spacing` seconds. */
  glimpse(spacing: number): Sample | null {
    const since = this.glimpses.at(-1)?.time ?? this.last?.time ?? -Infinity;
    if (this.playhead.time - since < spacing) return null;
    const { end } = this.peek();
    this.glimpses.push(end);
    return end;
  }

  private read(): Reading {
    const { revision, simulation } = this.playhead;
    const { time, collisionCount } = simulation;
    const { walls } = this.measuring;
    if (!walls) return { time, collisionCount, impulses: new Map() };
    if (revision !== this.revision) {
      this.revision = revision;
      const wanted = walls === 'all' ? null : new Set(walls);
      this.walls = simulation.toDoc().walls.filter(({ id }) => wanted?.has(id) ?? true);
    }
    return { time, collisionCount, impulses: simulation.readWallImpulses() };
  }

  private readFollowed(balls: BallReadout): Sample['balls'] {
    const rows = this.measuring.balls?.map((ball) => rowOf(balls, ball));
    if (!rows) return null;
    this.followed = rows.map((row) =>
      row < 0 ? null : { id: balls.id[row], radius: balls.radius[row] },
    );
    return rows.map((row) => motionOf(this.playhead, balls, row));
  }

  private intervalTo(reading: Reading): Interval {
    const { last, glimpses, bounces } = this;
    const { simulation } = this.playhead;
    const { region } = this.measuring;
    const balls = simulation.readBalls();
    const [momentumX, momentumY] = momentumOf(balls);
    const energy = energyOf(simulation, balls);
    const end = {
      balls: this.readFollowed(balls),
      time: reading.time,
      ...energy,
      momentumX,
      momentumY,
      temperature: energy.kinetic / Math.max(1, balls.count),
      meanSpeed: meanSpeedOf(balls),
      collisionRate: last ? collisionRate(last, reading) : Number.NaN,
      pressure: (last && pressureOn(this.walls, last, reading)) ?? Number.NaN,
      freePath: Number.NaN,
      pathsSince: Number.NaN,
      counters: new Map([...simulation.counters].slice(0, MOST_COUNTERS)),
      inRegion: region ? countIn(balls, region) : Number.NaN,
    };
    return { end, glimpses, bounces, isWhole: last !== null || reading.time === 0 };
  }
}
