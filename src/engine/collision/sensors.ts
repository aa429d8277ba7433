import { Sweep } from '../../geometry/sweep.ts';
import { distance, dot, lerp, norm, scale, subtract, unit, type Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import type { Events } from '../base/events.ts';
import { AX, AY, type Balls, BODY, VX, VY, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import { ON_THE_LINE } from '../tolerances.ts';
import { type PlacedGate, SensorIndex } from './sensor-index.ts';

const MAX_ADVANCES = 32;
/** In blurs, and generous, since the blur changes with the speed. */
const CAUGHT = 1000;
const LEAST_SLOPE = 1e-6;

/** Where a ball was last seen clear of a gate's line, on the sensor as drawn. */
interface Sighting {
  readonly wall: Id;
  readonly gate: number;
  readonly offset: number;
  readonly point: Vec2;
}

/** What is remembered of a ball near sensors. */
interface Track {
  readonly sightings: readonly Sighting[];
  /** Its latest crossings. At a joint, the gate on the other side reports the same one. */
  readonly passed: readonly Sighting[];
}

export interface Passage {
  readonly ball: Id;
  readonly wall: Id;
  readonly point: Vec2;
  /** A unit vector to the side that the ball has gone to. */
  readonly normal: Vec2;
}

export type SavedSensors = readonly (readonly [Id, Track])[];

/**
 * Finds where balls' centres cross sensors. Each time that a ball is planned, its side of each
 * nearby gate's line is noted, and it is planned again as soon as it may be clear on the other. A
 * crossing is a change of side, so neither rounding nor another event at that instant can lose one
 * or count it twice.
 */
export class Sensors {
  /** The crossings that are still to be acted on. */
  readonly passages: Passage[] = [];
  /** After `watch`: when the ball must be looked at again, in seconds from now. */
  time = 0;

  private tracks = new Map<Id, Track>();
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly events: Events;
  private readonly index: SensorIndex;
  private readonly sweep = new Sweep();

  constructor(parts: Pick<Bodies, 'balls' | 'walls'> & { readonly events: Events }) {
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.events = parts.events;
    this.index = new SensorIndex(parts.walls);
  }

  /** For a ball at the present that keeps within the box for `horizon`. False if no sensor is near. */
  watch(ball: number, box: Float64Array, horizon: number): boolean {
    const id = this.balls.id[ball];
    const old = this.tracks.get(id);
    const isNear = this.index.select(box, horizon);
    if (!isNear && !old) return false;
    const passed = old ? this.findCrossings(ball, old) : [];
    const sightings: Sighting[] = [];
    this.time = Infinity;
    for (const placed of this.index.found) {
      const [wall, gate] = [placed.body.wall.id, placed.number];
      const point = this.locate(ball, placed.body, 0, horizon);
      const offset = placed.gate.offset(point);
      const blur = this.blurOf(placed);
      const sighting =
        Math.abs(offset) > blur
          ? { wall, gate, offset, point }
          : old?.sightings.find((each) => each.wall === wall && each.gate === gate);
      if (sighting) sightings.push(sighting);
      // A ball that starts on the line has no side, until it leaves for either.
      for (const side of sighting ? [Math.sign(sighting.offset)] : [-1, 1])
        this.time = Math.min(this.time, this.timeToPass(ball, placed, side, blur, horizon));
    }
    if (sightings.length > 0) this.tracks.set(id, { sightings, passed });
    else if (old) this.tracks.delete(id);
    return isNear;
  }

  /** For a ball that is gone, or has been put somewhere else. */
  forgetBall(id: Id): void {
    this.tracks.delete(id);
  }

  /** For a sensor that has been drawn anew. */
  forgetWall({ wall: { id, sensor } }: WallBody): void {
    if (!sensor) return;
    const others = (list: readonly Sighting[]): Sighting[] =>
      list.filter(({ wall }) => wall !== id);
    for (const [ball, { sightings, passed }] of this.tracks)
      this.tracks.set(ball, { sightings: others(sightings), passed: others(passed) });
  }

  save(): SavedSensors {
    return [...this.tracks];
  }

  load(saved: SavedSensors): void {
    this.tracks = new Map(saved);
  }

  /** Reports the gates that the ball has gone through since it was last seen. Returns the latest crossings. */
  private findCrossings(ball: number, track: Track): readonly Sighting[] {
    let { passed } = track;
    for (const before of track.sightings) {
      const body = this.walls.find(before.wall);
      const placed = body && this.index.gatesOf(body)[before.gate];
      if (!placed) continue;
      const { gate } = placed;
      const here = this.locate(ball, body, 0, 0);
      const offset = gate.offset(here);
      const blur = this.blurOf(placed);
      if (offset * before.offset > 0 || Math.abs(offset) <= blur) continue;
      // A ball on its path is caught just beyond the line. One that was displaced came straight.
      const isCaught = Math.abs(offset) < CAUGHT * blur;
      const between = isCaught
        ? here
        : lerp(before.point, here, before.offset / (before.offset - offset));
      const left = gate.leftAt(between);
      const point = subtract(between, scale(left, gate.offset(between)));
      // The shallower the crossing, the further along the line the blur reaches.
      const { vx, vy } = this.sweep.query;
      const way: Vec2 = isCaught ? [vx, vy] : subtract(here, before.point);
      const margin = (4 * blur) / Math.max(LEAST_SLOPE, Math.abs(dot(unit(way), left)));
      if (!gate.covers(point, margin)) continue;
      const last = passed.find(({ wall }) => wall === before.wall);
      const isRepeat =
        last &&
        last.gate !== before.gate &&
        last.offset * offset > 0 &&
        distance(last.point, point) < 4 * margin;
      if (isRepeat) continue;
      passed = [...passed.filter((each) => each !== last), { ...before, offset, point }];
      this.report(ball, body, point, scale(left, Math.sign(offset)));
    }
    return passed;
  }

  private report(ball: number, { wall, kinematic }: WallBody, point: Vec2, [x, y]: Vec2): void {
    const [cos, sin] = kinematic ? [kinematic.cos, kinematic.sin] : [1, 0];
    this.passages.push({
      ball: this.balls.id[ball],
      wall: wall.id,
      point: kinematic ? kinematic.toWorld(point) : [...point],
      normal: [cos * x - sin * y, sin * x + cos * y],
    });
    this.events.isDue = true;
  }

  /** After `locate`: how near to the line a centre is on neither side. */
  private blurOf({ gate, body: { kinematic } }: PlacedGate): number {
    const { x, y, vx, vy } = this.sweep.query;
    const travel = kinematic ? norm(kinematic.x, kinematic.y) + kinematic.topSpeed : 0;
    return ON_THE_LINE * (gate.magnitude + norm(x, y) + norm(vx, vy) + travel);
  }

  /** Conservative advancement, to where the centre is well clear of the line on the far side. */
  private timeToPass(
    ball: number,
    { gate, body }: PlacedGate,
    side: number,
    blur: number,
    horizon: number,
  ): number {
    const { sweep } = this;
    let time = 0;
    for (let advance = 0; advance < MAX_ADVANCES && time <= horizon; advance++) {
      const gap = side * gate.offset(this.locate(ball, body, time, horizon)) + 3 * blur;
      if (gap < blur) break;
      time += Math.min(gate.wait(sweep.query, side, gap, horizon - time), sweep.longestWait);
    }
    return time <= horizon ? time : Infinity;
  }

  /** The ball `time` from now, as the sensor sees it. Its motion is left in the sweep's query. */
  private locate(ball: number, { kinematic }: WallBody, time: number, horizon: number): Vec2 {
    const { sweep } = this;
    const { query } = sweep;
    const { body } = this.balls;
    const at = BODY * ball;
    query.ax = body[at + AX];
    query.ay = body[at + AY];
    query.x = body[at + X] + (body[at + VX] + 0.5 * query.ax * time) * time;
    query.y = body[at + Y] + (body[at + VY] + 0.5 * query.ay * time) * time;
    query.vx = body[at + VX] + query.ax * time;
    query.vy = body[at + VY] + query.ay * time;
    query.wobble = 0;
    sweep.time = time;
    sweep.horizon = horizon;
    sweep.longestWait = Infinity;
    kinematic?.localize(query, sweep);
    return [query.x, query.y];
  }
}
