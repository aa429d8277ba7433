import type { BallReadout } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { type Energy, energyOf } from '../measure/energy.ts';
import { momentumOf } from '../measure/momentum.ts';
import { type Motion, motionOf } from '../measure/motion.ts';
import { headFor, Playhead } from '../replay/playhead.ts';
import { type Followed, rowOf } from '../replay/rows.ts';
import type { Work } from '../replay/work.ts';
import type { Id } from '../scene/doc.ts';

/** Up to the present. */
const MOST_ROWS = 1000;
const MOST_FLASHES = 60;
/** In a scene of more balls than this, the strobe shows only the followed ones. */
const MOST_LIT = 20;

export interface Flashing {
  /** In seconds. */
  readonly interval: number;
  readonly balls: readonly Followed[];
  readonly hasTable: boolean;
  readonly hasStrobe: boolean;
}

/** Where a ball was at a flash. Its colour is as in a readout. */
export interface Image {
  readonly id: Id;
  readonly color: number;
  readonly center: Vec2;
  readonly radius: number;
}

export interface TableRow {
  readonly time: number;
  readonly energy: Energy;
  readonly momentum: Vec2;
  /** Of each followed ball, with null for one that is not in the run. */
  readonly balls: readonly (Motion | null)[];
}

interface Flash {
  readonly row: TableRow;
  readonly images: readonly Image[];
}

function imageOf({ id, color, x, y, radius }: BallReadout, row: number): Image {
  return { id: id[row], color: color[row], center: [x[row], y[row]], radius: radius[row] };
}

/**
 * The run at every multiple of an interval, for the data table and the strobe. These times lie
 * inside steps, and the choice may come after they have passed, so a copy of the run stops at each.
 */
export class Stroboscope {
  private readonly flashing: Flashing;
  /** By the number of intervals since time 0. */
  private readonly flashes = new Map<number, Flash>();
  private scout: Playhead | null = null;
  private work: Work | null = null;
  /** The time that the scout is at, or on its way to. */
  private goal = 0;

  constructor(flashing: Flashing) {
    this.flashing = flashing;
  }

  /** Hears that an edit has started another future at this time. */
  branch(time: number): void {
    for (const [number, { row }] of this.flashes) if (row.time >= time) this.flashes.delete(number);
    if (this.goal >= time) [this.scout, this.work] = [null, null];
  }

  /** Does one piece of work. False if no flash up to the present is missing. */
  extend(present: Playhead): boolean {
    const { timeline } = present;
    // The timeline has let go of the edits that lie ahead of it.
    if (this.scout && this.scout.revision < timeline.first.revision) this.branch(this.goal);
    if (this.work && !this.work.next().done) return true;
    this.work = null;
    const [first, last] = this.numbersUpTo(
      present,
      this.flashing.hasTable ? MOST_ROWS : MOST_FLASHES,
    );
    let number = first;
    while (number <= last && this.flashes.has(number)) number++;
    if (number > last) return false;
    if (this.flashes.size > 2 * MOST_ROWS) {
      for (const old of this.flashes.keys())
        if (old < first || old > last) this.flashes.delete(old);
    }
    this.goal = this.timeOf(number);
    this.scout = this.scout
      ? headFor(this.scout, this.goal)
      : Playhead.at(timeline, timeline.keyframeAt(this.goal));
    this.scout.laysKeyframes = false;
    this.work = this.take(this.scout, number);
    return true;
  }

  readRows(present: Playhead): TableRow[] {
    return this.latest(present, MOST_ROWS).map(({ row }) => row);
  }

  /** The oldest first. */
  readImages(present: Playhead): Image[] {
    if (!this.flashing.hasStrobe) return [];
    return this.latest(present, MOST_FLASHES).flatMap(({ images }) => images);
  }

  /** Rounded, so that 3 × 0.1 is 0.3. */
  private timeOf(number: number): number {
    return Number((number * this.flashing.interval).toPrecision(15));
  }

  /** The first and the last of at most so many flashes, which the timeline can still reach. */
  private numbersUpTo({ time, timeline }: Playhead, most: number): [number, number] {
    const { interval } = this.flashing;
    const last = Math.floor(time / interval + 1e-9);
    return [Math.max(last - most + 1, Math.ceil(timeline.first.time / interval)), last];
  }

  private latest(present: Playhead, most: number): Flash[] {
    const [first, last] = this.numbersUpTo(present, most);
    const numbers = Array.from({ length: last - first + 1 }, (_, i) => first + i);
    return numbers.flatMap((number) => this.flashes.get(number) ?? []);
  }

  private *take(scout: Playhead, number: number): Work {
    const time = this.timeOf(number);
    yield* scout.travel(time);
    const { simulation } = scout;
    const balls = simulation.readBalls();
    const followed = this.flashing.balls.map((ball) => rowOf(balls, ball));
    const lit =
      balls.count > MOST_LIT
        ? followed.filter((row) => row >= 0)
        : Array.from({ length: balls.count }, (_, row) => row);
    this.flashes.set(number, {
      images: lit.map((row) => imageOf(balls, row)),
      row: {
        time,
        momentum: momentumOf(balls),
        energy: energyOf(simulation, balls),
        balls: followed.map((row) => motionOf(scout, balls, row)),
      },
    });
  }
}
