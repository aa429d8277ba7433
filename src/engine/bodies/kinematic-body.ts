import type { DistanceQuery } from '../../geometry/distance-query.ts';
import { type MovingFrame, STILL_SHARE, type Sweep } from '../../geometry/sweep.ts';
import { cos, sin } from '../../geometry/trig.ts';
import { norm, TAU, type Vec2 } from '../../geometry/vec.ts';
import type { Motion } from '../../scene/types.ts';
import type { Clock } from '../base/clock.ts';

/** A body's place at the start of an epoch: the middle of its swing, its angle and its phase. */
export interface BasePose {
  epoch: number;
  x: number;
  y: number;
  angle: number;
  phase: number;
}

/** Times stay below this many seconds, and are rounded in proportion. */
const LATEST = 1;

export function isMoving(motion: Motion | undefined): motion is Motion {
  if (!motion) return false;
  const swing = motion.oscillation?.amplitude ?? [0, 0];
  return [motion.spin, ...motion.velocity, ...swing].some((value) => value !== 0);
}

/** The rigid motion of one wall. Its pieces stay as they were drawn, and balls are brought to them. */
export class KinematicBody implements MovingFrame {
  readonly motion: Motion;
  /** The pivot as drawn. */
  readonly home: Vec2;
  /** Where its motion was last set. Every later pose follows from this in one go. */
  origin: BasePose;
  readonly spin: number;
  /** How far the pivot swings to each side, and its greatest speed and acceleration. */
  readonly swing: number;
  readonly topSpeed: number;
  readonly topAcceleration: number;
  /** When a steered wall stops: so many seconds from this epoch. */
  stopsAt: { readonly epoch: number; readonly end: number } | null = null;

  // The pose that `pose` last worked out.
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  ax = 0;
  ay = 0;
  angle = 0;
  phase = 0;
  cos = 1;
  sin = 0;

  private readonly clock: Clock;
  private readonly swingX: number;
  private readonly swingY: number;
  private readonly frequency: number;
  /** The origin, carried forward to the present epoch. */
  private base: BasePose;
  private time = 0;
  private posedFor = Number.NaN;

  /** Starts where it was drawn, at the clock's present time. */
  constructor(motion: Motion, home: Vec2, clock: Clock) {
    const { oscillation } = motion;
    this.motion = motion;
    this.home = home;
    this.clock = clock;
    this.spin = motion.spin;
    [this.swingX, this.swingY] = oscillation?.amplitude ?? [0, 0];
    this.frequency = oscillation ? TAU / oscillation.period : 0;
    this.swing = norm(this.swingX, this.swingY);
    this.topSpeed = norm(...motion.velocity) + this.swing * this.frequency;
    this.topAcceleration = this.swing * this.frequency * this.frequency;
    this.origin = { epoch: 0, x: 0, y: 0, angle: 0, phase: 0 };
    this.base = this.origin;
    this.place(home, 0, oscillation?.phase ?? 0);
  }

  /** Has the pivot at `pivot` now, with this angle and phase. */
  place(pivot: Vec2, angle: number, phase: number): void {
    const { epoch, now } = this.clock;
    this.restore({
      epoch,
      x: pivot[0] - this.motion.velocity[0] * now - this.swingX * sin(phase),
      y: pivot[1] - this.motion.velocity[1] * now - this.swingY * sin(phase),
      angle: angle - this.spin * now,
      phase: phase - this.frequency * now,
    });
  }

  restore(origin: BasePose): void {
    this.origin = origin;
    this.startEpoch();
  }

  startEpoch(): void {
    const { origin, clock } = this;
    const since = clock.epoch - origin.epoch;
    this.base = {
      epoch: clock.epoch,
      x: origin.x + this.motion.velocity[0] * since,
      y: origin.y + this.motion.velocity[1] * since,
      angle: (origin.angle + this.spin * since) % TAU,
      phase: (origin.phase + this.frequency * since) % TAU,
    };
    this.posedFor = Number.NaN;
  }

  /** The middle of the pivot's swing, as this epoch began. */
  get center(): Vec2 {
    return [this.base.x, this.base.y];
  }

  /** Whether it still moves like this so many seconds from now. The slack is for rounding. */
  lasts(seconds: number): boolean {
    const { clock, stopsAt } = this;
    return (
      stopsAt === null || clock.epoch - stopsAt.epoch + clock.now + seconds <= stopsAt.end + 1e-12
    );
  }

  poseNow(): void {
    this.time = this.clock.now;
    this.pose();
  }

  /** Where a point of the wall as drawn lies in the last pose. */
  toWorld([x, y]: Vec2): Vec2 {
    const dx = x - this.home[0];
    const dy = y - this.home[1];
    return [this.x + this.cos * dx - this.sin * dy, this.y + this.sin * dx + this.cos * dy];
  }

  /** Carries the query's point from the world to the wall as drawn, by the last pose. */
  bringIn(query: DistanceQuery): void {
    const dx = query.x - this.x;
    const dy = query.y - this.y;
    query.x = this.home[0] + this.cos * dx + this.sin * dy;
    query.y = this.home[1] - this.sin * dx + this.cos * dy;
  }

  localize(query: DistanceQuery, sweep: Sweep): void {
    this.time = this.clock.now + sweep.time;
    this.pose();
    const { spin } = this;
    const dx = query.x - this.x;
    const dy = query.y - this.y;
    const pull = norm(query.ax, query.ay);
    // The bounds below grow with the time that they cover, so they cover no more than a radian.
    sweep.longestWait = 1 / Math.abs(spin);
    const ahead = Math.min(sweep.horizon - sweep.time, sweep.longestWait);
    const speed = norm(query.vx, query.vy) + pull * ahead + this.topSpeed;
    const arm = norm(dx, dy) + speed * ahead;
    // Seen from a turning frame a path also has Coriolis and centrifugal acceleration, and gravity
    // turns. All of that is bounded rather than followed.
    query.wobble = this.swing * this.frequency * this.frequency;
    if (spin !== 0) {
      query.wobble += pull + 2 * Math.abs(spin) * speed + spin * spin * arm;
      query.ax = 0;
      query.ay = 0;
    }
    const rimSpeed = this.topSpeed + Math.abs(spin) * arm;
    sweep.frameSpeed = STILL_SHARE * rimSpeed;
    sweep.frameSlack =
      STILL_SHARE * (Math.abs(this.x) + Math.abs(this.y) + norm(dx, dy) + rimSpeed * LATEST);
    query.vx += spin * dy - this.vx;
    query.vy -= spin * dx + this.vy;
    this.bringIn(query);
    this.turnIn(query);
  }

  /** Turns the query's velocity and acceleration as `bringIn` turns its position. */
  turnIn(query: DistanceQuery): void {
    const { vx, vy, ax, ay } = query;
    query.vx = this.cos * vx + this.sin * vy;
    query.vy = this.cos * vy - this.sin * vx;
    query.ax = this.cos * ax + this.sin * ay;
    query.ay = this.cos * ay - this.sin * ax;
  }

  private pose(): void {
    const { time, base } = this;
    if (time === this.posedFor) return;
    this.posedFor = time;
    const { velocity } = this.motion;
    this.phase = base.phase + this.frequency * time;
    const out = this.swing > 0 ? sin(this.phase) : 0;
    const rate = this.swing > 0 ? this.frequency * cos(this.phase) : 0;
    this.x = base.x + velocity[0] * time + this.swingX * out;
    this.y = base.y + velocity[1] * time + this.swingY * out;
    this.vx = velocity[0] + this.swingX * rate;
    this.vy = velocity[1] + this.swingY * rate;
    this.ax = -this.swingX * this.frequency * this.frequency * out;
    this.ay = -this.swingY * this.frequency * this.frequency * out;
    this.angle = base.angle + this.spin * time;
    this.cos = this.angle === 0 ? 1 : cos(this.angle);
    this.sin = this.angle === 0 ? 0 : sin(this.angle);
  }
}
