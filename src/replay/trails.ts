import type { BallReadout, Impact } from '../engine/readout.ts';
import { STEPS_PER_SECOND } from '../engine/tolerances.ts';
import { clamp } from '../geometry/vec.ts';
import type { Id } from '../scene/doc.ts';

/** How long a trail lasts, in seconds of the run, unless the scene's look says otherwise. */
export const TRAIL_SECONDS = 1;
/** Only this many balls leave one, from the start of the list. More would be a blur. */
export const TRAILED_BALLS = 10_000;
/** A ball that bounces more often than this in a second has a shorter trail, never a false one. */
const POINTS_PER_SECOND = 128;
/** The points that all trails share, half for steps and half for bounces. */
const ALL_POINTS = 320_000;
/** A crowd is sampled as seldom as this, in steps: a chord then lies 5 mm off a free fall. */
const LONGEST_STRIDE = 4;
const FIRST_POINTS = 4;
const STRAIGHT = 1e-9;

export interface Trails {
  /** For each trail: the ball's id, its colour as in `BallReadout`, and the number of points. */
  readonly balls: Int32Array;
  /** For each point, oldest first: x, y, and its age from 1 (about to vanish) to 0 (now). */
  readonly points: Float64Array;
}

/** What each trail may have. The more balls, the coarser the trails, and then the shorter. */
interface Ration {
  readonly seconds: number;
  readonly points: number;
  /** Steps from one sample to the next. */
  readonly stride: number;
}

function rationFor(count: number, wanted: number): Ration {
  const share = Math.floor(ALL_POINTS / Math.max(1, count));
  const secondsPerStride = share / 2 / STEPS_PER_SECOND;
  const stride = clamp(Math.ceil(wanted / secondsPerStride), 1, LONGEST_STRIDE);
  const seconds = Math.min(wanted, stride * secondsPerStride);
  return { seconds, stride, points: Math.min(share, POINTS_PER_SECOND * Math.ceil(seconds)) };
}

/** One ball's recent path, as a ring of x, y and time. */
class Trail {
  private ring = new Float64Array(3 * FIRST_POINTS);
  private size = FIRST_POINTS;
  private added = 0;

  add(x: number, y: number, time: number, { points }: Ration): void {
    if (this.continuesStraight(x, y, time)) this.added--;
    else if (this.added >= this.size && this.size < points)
      this.grow(Math.min(points, 2 * this.size));
    const at = this.slot(this.added++);
    this.ring[at] = x;
    this.ring[at + 1] = y;
    this.ring[at + 2] = time;
  }

  /** Writes the points that are not too old at `now`, and returns where the next would go. */
  write(points: Float64Array, start: number, now: number, ration: Ration): number {
    const { ring } = this;
    const since = now - ration.seconds;
    let end = start;
    for (
      let n = Math.max(0, this.added - Math.min(this.size, ration.points));
      n < this.added;
      n++
    ) {
      const [at, next] = [this.slot(n), this.slot(Math.min(n + 1, this.added - 1))];
      if (at !== next && ring[next + 2] <= since) continue;
      const isCut = at !== next && ring[at + 2] < since;
      const share = isCut ? (since - ring[at + 2]) / (ring[next + 2] - ring[at + 2]) : 0;
      points[end++] = ring[at] + (ring[next] - ring[at]) * share;
      points[end++] = ring[at + 1] + (ring[next + 1] - ring[at + 1]) * share;
      points[end++] = Math.min(1, (now - ring[at + 2]) / ration.seconds);
    }
    return end;
  }

  /** Only a full ring grows. */
  private grow(size: number): void {
    const [old, oldest] = [this.ring, this.slot(this.added)];
    this.ring = new Float64Array(3 * size);
    this.ring.set(old.subarray(oldest));
    this.ring.set(old.subarray(0, oldest), old.length - oldest);
    [this.added, this.size] = [this.size, size];
  }

  private slot(n: number): number {
    return 3 * (n % this.size);
  }

  /** Steady motion needs only its two ends. */
  private continuesStraight(x: number, y: number, time: number): boolean {
    if (this.added < 2) return false;
    const { ring } = this;
    const [first, last] = [this.slot(this.added - 2), this.slot(this.added - 1)];
    const share = (ring[last + 2] - ring[first + 2]) / (time - ring[first + 2]);
    const missX = ring[first] + (x - ring[first]) * share - ring[last];
    const missY = ring[first + 1] + (y - ring[first + 1]) * share - ring[last + 1];
    return Math.abs(missX) + Math.abs(missY) < STRAIGHT;
  }
}

/** Follows balls through every step and every impact, so that a trail cuts no corner. */
export class TrailRecorder {
  readonly seconds: number;
  private trails = new Map<Id, Trail>();
  private scratch = new Float64Array(0);
  private ration: Ration;

  constructor(seconds: number) {
    this.seconds = seconds;
    this.ration = rationFor(0, seconds);
  }

  /** Without the number of a whole step, the sample is never passed over. */
  addStep(balls: BallReadout, time: number, steps = 0): void {
    const count = Math.min(balls.count, TRAILED_BALLS);
    this.ration = rationFor(count, this.seconds);
    if (steps % this.ration.stride !== 0) return;
    for (let i = 0; i < count; i++) {
      let trail = this.trails.get(balls.id[i]);
      if (!trail) {
        trail = new Trail();
        this.trails.set(balls.id[i], trail);
      }
      trail.add(balls.x[i], balls.y[i], time, this.ration);
    }
    if (this.trails.size > count) {
      const followed = new Set(balls.id.subarray(0, count));
      this.trails = new Map([...this.trails].filter(([id]) => followed.has(id)));
    }
  }

  addImpact({ ball, other, time }: Impact): void {
    this.trails.get(ball.id)?.add(ball.position[0], ball.position[1], time, this.ration);
    if (other)
      this.trails.get(other.id)?.add(other.position[0], other.position[1], time, this.ration);
  }

  /** The trails up to where the balls now are. `points` is reused by the next call. */
  read(balls: BallReadout, now: number): Trails {
    const count = Math.min(balls.count, TRAILED_BALLS);
    const ration = rationFor(count, this.seconds);
    const room = count * 3 * (ration.points + 1);
    if (this.scratch.length < room) this.scratch = new Float64Array(2 * room);
    const points = this.scratch;
    const heads = new Int32Array(3 * count);
    let end = 0;
    for (let i = 0; i < count; i++) {
      const start = end;
      end = this.trails.get(balls.id[i])?.write(points, start, now, ration) ?? start;
      points[end++] = balls.x[i];
      points[end++] = balls.y[i];
      points[end++] = 0;
      heads.set([balls.id[i], balls.color[i], (end - start) / 3], 3 * i);
    }
    return { balls: heads, points: points.subarray(0, end) };
  }
}
