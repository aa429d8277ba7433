import type { Impact, ImpactBall } from '../engine/readout.ts';
import { distance, norm, type Vec2 } from '../geometry/vec.ts';
import type { Id } from '../scene/doc.ts';

/** A `World` or a `Simulation` at one time. */
export interface CollisionCount {
  readonly time: number;
  readonly collisionCount: number;
}

/** Impacts a second between two readings. */
export function collisionRate(from: CollisionCount, to: CollisionCount): number {
  const duration = to.time - from.time;
  return duration > 0 ? (to.collisionCount - from.collisionCount) / duration : 0;
}

/** Below this share of the speed, gravity's bending of a flight is lost in rounding. */
const STRAIGHT = 1e-6;

/** The length of a flight whose velocity changes evenly from `start` to `end`: a parabola's. */
export function flightLength(start: Vec2, end: Vec2, duration: number): number {
  const change = distance(start, end);
  const middleSpeed = norm(start[0] + end[0], start[1] + end[1]) / 2;
  if (change <= STRAIGHT * middleSpeed) return middleSpeed * duration;
  // Along the change the velocity runs through u; across it, it stays w. The speed is √(u² + w²).
  const [dx, dy] = [(end[0] - start[0]) / change, (end[1] - start[1]) / change];
  const w = Math.abs(start[0] * dy - start[1] * dx);
  const integral = (u: number): number =>
    (u * norm(u, w) + (w * w > 0 ? w * w * Math.asinh(u / w) : 0)) / 2;
  const first = start[0] * dx + start[1] * dy;
  return ((integral(first + change) - integral(first)) / change) * duration;
}

interface Flight {
  readonly time: number;
  readonly velocity: Vec2;
  /** Flown since the last impact that ended a path, or null before the first such impact. */
  readonly length: number | null;
}

/**
 * The mean distance flown from one impact to the next. It must see every impact, and holds for
 * balls in flight: start a new one after an edit or a rewind.
 */
export class FreePaths {
  private readonly endAtWalls: boolean;
  private readonly flights = new Map<Id, Flight>();
  private total = 0;
  private paths = 0;

  /** A billiard's paths end at walls. Those of a gas run on, from ball to ball. */
  constructor(endAt: 'any impact' | 'balls') {
    this.endAtWalls = endAt === 'any impact';
  }

  /** How many whole paths the mean rests on. */
  get count(): number {
    return this.paths;
  }

  /** In metres. Null until a path has ended. */
  get mean(): number | null {
    return this.paths > 0 ? this.total / this.paths : null;
  }

  add({ time, ball, other }: Impact): void {
    this.land(ball, time, other !== null || this.endAtWalls);
    if (other) this.land(other, time, true);
  }

  private land({ id, before, after }: ImpactBall, time: number, endsPath: boolean): void {
    const flight = this.flights.get(id);
    let length = flight?.length ?? null;
    if (flight && length !== null) {
      length += flightLength(flight.velocity, before, time - flight.time);
      if (endsPath) {
        this.total += length;
        this.paths++;
      }
    }
    this.flights.set(id, { time, velocity: after, length: endsPath ? 0 : length });
  }
}
