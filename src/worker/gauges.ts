import type { Impact } from '../engine/readout.ts';
import { norm } from '../geometry/vec.ts';
import { type CollisionCount, collisionRate, FreePaths } from '../measure/collisions.ts';
import { energyOf } from '../measure/energy.ts';
import { meanSpeedOf, temperatureOf } from '../measure/gas.ts';
import { momentumOf } from '../measure/momentum.ts';
import { pressureOn, type WallImpulses } from '../measure/pressure.ts';
import { countIn, type Region } from '../measure/region.ts';
import type { Playhead } from '../replay/playhead.ts';
import { rowOf } from '../replay/rows.ts';
import type { DocWall, Id } from '../scene/doc.ts';

/** What to measure beside the quantities of the whole scene, which are always taken. */
export interface Measuring {
  /** Steps from one sample to the next. Defaults to 2. */
  readonly every?: number;
  /** For `ballX`, `ballY` and `ballSpeed`. */
  readonly ball?: Id;
  /** For `pressure`, on these walls together. */
  readonly walls?: readonly Id[];
  /** For `inRegion`. */
  readonly region?: Region;
  /** For `freePath`: what ends a path. It hears every impact, which slows a dense gas. */
  readonly freePath?: 'any impact' | 'balls';
  /** For the speed histogram: how many bins, and where the last ends if that is to stay fixed. */
  readonly histogram?: { readonly bins: number; readonly topSpeed?: number };
}

/**
 * In SI units, with `temperature` as kT in joules. `collisionRate` and `pressure` are means since
 * the sample before, and `freePath` since the last edit or jump in time.
 */
export const QUANTITIES = [
  'time',
  'kinetic',
  'spin',
  'potential',
  'total',
  'momentumX',
  'momentumY',
  'temperature',
  'meanSpeed',
  'collisionRate',
  'pressure',
  'freePath',
  'inRegion',
  'ballX',
  'ballY',
  'ballSpeed',
] as const;

export type Quantity = (typeof QUANTITIES)[number];

/** NaN stands for what was not asked for, or cannot be known at that time. */
export type Sample = Readonly<Record<Quantity, number>>;

type Reading = CollisionCount & WallImpulses;

/** Takes samples along one playhead's way, some of which rest on the sample before. */
export class Gauges {
  private readonly playhead: Playhead;
  private readonly measuring: Measuring;
  private revision = -1;
  private walls: readonly DocWall[] = [];
  private paths: FreePaths | null = null;
  private last: Reading | null = null;

  constructor(playhead: Playhead, measuring: Measuring) {
    this.playhead = playhead;
    this.measuring = measuring;
    this.followEdits();
  }

  get needsImpacts(): boolean {
    return this.paths !== null;
  }

  addImpact(impact: Impact): void {
    this.paths?.add(impact);
  }

  sample(): Sample {
    this.followEdits();
    const { simulation } = this.playhead;
    const { time, collisionCount } = simulation;
    const { ball, region } = this.measuring;
    const { last, walls } = this;
    const impulses = walls.length > 0 ? simulation.readWallImpulses() : new Map<Id, number>();
    const reading = { time, collisionCount, impulses };
    this.last = reading;
    const balls = simulation.readBalls();
    const [momentumX, momentumY] = momentumOf(balls);
    const row = ball === undefined ? -1 : rowOf(balls, ball);
    return {
      time,
      ...energyOf(balls, simulation.settings.gravity),
      momentumX,
      momentumY,
      temperature: temperatureOf(balls),
      meanSpeed: meanSpeedOf(balls),
      collisionRate: last ? collisionRate(last, reading) : Number.NaN,
      pressure: (last && pressureOn(walls, last, reading)) ?? Number.NaN,
      freePath: this.paths?.mean ?? Number.NaN,
      inRegion: region ? countIn(balls, region) : Number.NaN,
      ballX: row < 0 ? Number.NaN : balls.x[row],
      ballY: row < 0 ? Number.NaN : balls.y[row],
      ballSpeed: row < 0 ? Number.NaN : norm(balls.vx[row], balls.vy[row]),
    };
  }

  private followEdits(): void {
    const { revision, simulation } = this.playhead;
    if (revision === this.revision) return;
    this.revision = revision;
    const { walls = [], freePath } = this.measuring;
    const wanted = new Set(walls);
    this.walls = wanted.size > 0 ? simulation.toDoc().walls.filter(({ id }) => wanted.has(id)) : [];
    this.paths = freePath ? new FreePaths(freePath) : null;
  }
}
