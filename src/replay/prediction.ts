import type { Impact } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Id } from '../scene/doc.ts';
import type { Playhead } from './playhead.ts';
import { rowOf } from './rows.ts';
import { involves } from './search.ts';
import type { Work } from './work.ts';

/** A path is followed no further than this, in seconds. */
const HORIZON = 10;
export const MOST_BOUNCES = 100;

export interface PredictedPath {
  /** The ball's centre from now on: at every step and at every bounce. */
  readonly points: readonly Vec2[];
  readonly bounces: readonly Impact[];
  /** False while the path is still growing. */
  readonly isComplete: boolean;
}

interface Waypoint {
  readonly time: number;
  readonly position: Vec2;
  readonly impact?: Impact;
}

/**
 * Where a ball will go, found by playing a copy of the whole run ahead. The run is deterministic,
 * so what was found stays true as it plays and only the far end needs extending. It must be made
 * anew after an edit or a rewind.
 */
export class Prediction {
  readonly ball: Id;
  private readonly bounces: number;
  private readonly scout: Playhead;
  private readonly journey: Work;
  private waypoints: Waypoint[] = [];
  private bouncesAhead = 0;
  private now: number;

  constructor(present: Playhead, ball: Id, bounces: number) {
    this.ball = ball;
    this.bounces = Math.min(bounces, MOST_BOUNCES);
    this.now = present.time;
    this.scout = present.fork();
    this.scout.laysKeyframes = false;
    this.journey = this.scout.travel(Infinity);
    const { simulation } = this.scout;
    this.scout.onStep = (): void => {
      const balls = simulation.readBalls();
      const row = rowOf(balls, ball);
      if (row >= 0) this.add({ time: simulation.time, position: [balls.x[row], balls.y[row]] });
    };
    simulation.onImpact = (impact): void => this.addImpact(impact);
  }

  get isComplete(): boolean {
    return this.bouncesAhead >= this.bounces || this.scout.time >= this.now + HORIZON;
  }

  /** Lets go of the part that has been played. */
  moveTo(time: number): void {
    this.now = time;
    this.waypoints = this.waypoints.filter((waypoint) => waypoint.time > time);
    this.bouncesAhead = this.waypoints.filter((waypoint) => waypoint.impact).length;
  }

  /** Does one piece of work. */
  extend(): void {
    this.journey.next();
  }

  read(position: Vec2): PredictedPath {
    const points = [position];
    const bounces: Impact[] = [];
    for (const waypoint of this.waypoints) {
      if (bounces.length >= this.bounces) break;
      points.push(waypoint.position);
      if (waypoint.impact) bounces.push(waypoint.impact);
    }
    return { points, bounces, isComplete: this.isComplete };
  }

  private addImpact(impact: Impact): void {
    if (!involves(impact, this.ball)) return;
    const side = impact.other?.id === this.ball ? impact.other : impact.ball;
    this.add({ time: impact.time, position: side.position, impact });
    if (this.isComplete) this.scout.simulation.halt();
  }

  private add(waypoint: Waypoint): void {
    if (waypoint.time <= this.now) return;
    this.waypoints.push(waypoint);
    if (waypoint.impact) this.bouncesAhead++;
  }
}
