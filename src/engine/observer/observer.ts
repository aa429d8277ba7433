import { atan2 } from '../../geometry/atan.ts';
import {
  CIRCLE,
  FROM_X,
  FROM_Y,
  SEGMENT,
  SIZE,
  STRIDE,
  TO_X,
  TO_Y,
} from '../../geometry/pieces.ts';
import { Table } from '../../geometry/table.ts';
import { norm, TAU, type Vec2 } from '../../geometry/vec.ts';
import type { DocBall, DocWall, Id } from '../../scene/doc.ts';
import { arcSpan, pointOnArc } from '../../scene/wall-shape.ts';
import {
  ANGLE,
  AX,
  AY,
  BODY,
  CLOCK,
  CONTACT_AX,
  CONTACT_AY,
  GONE,
  IN_SOLVER,
  MASS,
  NONE,
  RADIUS,
  SLIDING,
  SPIN,
  SPIN_RATE,
  TRAITS,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';

import { ENDS, NORMAL_FORCE, OTHER, ROW } from '../contacts/rows.ts';
import type { BallReadout, BallState, Game, NearestWall, WallPose } from '../readout.ts';
import type { Engine } from '../stepping/engine.ts';
import { STEP } from '../tolerances.ts';

type Parts = Pick<
  Engine,
  | 'clock'
  | 'environment'
  | 'balls'
  | 'walls'
  | 'selector'
  | 'islands'
  | 'paths'
  | 'machines'
  | 'scoreboard'
>;

const ARC_OUTLINE_POINTS = 49;

class Readout extends Table implements BallReadout {
  id = new Int32Array(1);
  x = new Float64Array(1);
  y = new Float64Array(1);
  vx = new Float64Array(1);
  vy = new Float64Array(1);
  angle = new Float64Array(1);
  spin = new Float64Array(1);
  radius = new Float64Array(1);
  mass = new Float64Array(1);
  color = new Int32Array(1);
}

/** Reads the world at the present instant, inside a step or not, without changing it. */
export class Observer {
  private readonly parts: Parts;
  private readonly readout = new Readout();
  private readonly single = new Readout();

  constructor(parts: Parts) {
    this.parts = parts;
  }

  readBalls(): BallReadout {
    return this.read(this.readout, 0, this.parts.balls.count);
  }

  private read(readout: Readout, first: number, end: number): BallReadout {
    const { balls, clock, islands } = this.parts;
    const { body, traits, mode } = balls;
    readout.reserve(end - first);
    const { id, x, y, vx, vy, angle, spin, radius, mass, color } = readout;
    const { now } = clock;
    let row = 0;
    for (let ball = first; ball < end; ball++) {
      if (mode[ball] === GONE) continue;
      const at = BODY * ball;
      const time = now - body[at + CLOCK];
      x[row] = body[at + X] + (body[at + VX] + 0.5 * body[at + AX] * time) * time;
      y[row] = body[at + Y] + (body[at + VY] + 0.5 * body[at + AY] * time) * time;
      vx[row] = body[at + VX] + body[at + AX] * time;
      vy[row] = body[at + VY] + body[at + AY] * time;
      angle[row] = body[at + ANGLE] + body[at + SPIN] * time;
      spin[row] = body[at + SPIN];
      if (mode[ball] === SLIDING) {
        angle[row] += 0.5 * body[at + SPIN_RATE] * time * time;
        spin[row] += body[at + SPIN_RATE] * time;
      } else if (mode[ball] === IN_SOLVER) {
        // Its contacts push all through the substep, though the solver has them kick at its ends.
        const pastMiddle = now - islands.all[balls.home[ball]].state.kickedUntil;
        vx[row] += body[at + CONTACT_AX] * pastMiddle;
        vy[row] += body[at + CONTACT_AY] * pastMiddle;
        spin[row] += body[at + SPIN_RATE] * pastMiddle;
      }
      id[row] = balls.id[ball];
      radius[row] = body[at + RADIUS];
      mass[row] = traits[TRAITS * ball + MASS];
      color[row] = balls.color[ball];
      row++;
    }
    readout.count = row;
    return readout;
  }

  /** What rests or slides on a wall adds to its impulse without any event. */
  readWallImpulses(): Map<Id, number> {
    const { balls, walls, islands, paths, clock } = this.parts;
    const totals = walls.bodies.map((body) => body.impulse);
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] !== SLIDING) continue;
      totals[walls.owner[balls.home[ball]].index] += paths.pendingImpulse(ball);
    }
    for (const { state, walls: rows } of islands.all) {
      const pastMiddle = clock.now - state.kickedUntil;
      const seconds = state.isAsleep ? clock.time - state.asleepSince : pastMiddle;
      for (let row = 0; row < rows.count; row++) {
        const piece = rows.ends[ENDS * row + OTHER];
        if (!walls.has(piece)) continue;
        totals[walls.owner[piece].index] += rows.data[ROW * row + NORMAL_FORCE] * seconds;
      }
    }
    return new Map(walls.bodies.map((body) => [body.wall.id, totals[body.index]]));
  }

  docBalls(): DocBall[] {
    const { balls } = this.parts;
    const now = this.readBalls();
    const result: DocBall[] = [];
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) continue;
      const row = result.length;
      result.push({
        id: now.id[row],
        position: [now.x[row], now.y[row]],
        velocity: [now.vx[row], now.vy[row]],
        spin: now.spin[row],
        ...balls.describe(ball),
      });
    }
    return result;
  }

  docWalls(): DocWall[] {
    return this.parts.walls.bodies.map((body) => {
      const wall = body.asItLies;
      if (!wall.rules) return wall;
      const tallies = this.parts.machines.tallies.get(wall.id);
      const rules = wall.rules.map((rule, number) => {
        const hits = rule.only ? (tallies?.[number] ?? 0) : body.hits;
        return rule.action === 'break' ? { ...rule, after: Math.max(1, rule.after - hits) } : rule;
      });
      return { ...wall, rules };
    });
  }

  /** Null in a run that counts nothing, and whose rules have changed no wall. */
  readGame(): Game | null {
    const { machines, scoreboard, walls } = this.parts;
    const { counters, result } = scoreboard;
    if (counters.size + machines.changed.size + machines.frozen.size === 0 && !result) return null;
    return {
      counters: [...counters],
      changedWalls: [...machines.changed.values()],
      frozen: [...machines.frozen].flatMap((id) => walls.find(id)?.wall ?? []),
      result,
    };
  }

  get isAtRest(): boolean {
    const { balls, islands, walls } = this.parts;
    if (!islands.areAllAsleep || walls.steered.some(({ course }) => course?.stage === 'moving'))
      return false;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] !== GONE && !balls.isResting(ball)) return false;
    }
    return true;
  }

  readBall(id: Id): BallState | null {
    const { balls } = this.parts;
    const ball = balls.find(id);
    if (ball === NONE) return null;
    const { x, y, vx, vy, spin, angle } = this.read(this.single, ball, ball + 1);
    return {
      position: [x[0], y[0]],
      velocity: [vx[0], vy[0]],
      spin: spin[0],
      ...balls.describe(ball),
      angle: angle[0],
      isResting: balls.isResting(ball),
    };
  }

  readWallPoses(): WallPose[] {
    return this.parts.walls.moving.flatMap(({ wall, kinematic }) => {
      if (!kinematic) return [];
      kinematic.poseNow();
      return [{ id: wall.id, angle: kinematic.angle, shift: kinematic.toWorld([0, 0]) }];
    });
  }

  nearestWall(point: Vec2): NearestWall | null {
    const { selector, walls } = this.parts;
    [selector.x, selector.y] = point;
    selector.findNearest(Infinity);
    const { piece, distance, query } = selector.nearest;
    if (piece < 0) return null;
    const { index, wall, kinematic } = walls.owner[piece];
    [query.x, query.y] = point;
    kinematic?.bringIn(query);
    query.measure(walls.pieces, piece);
    const [cos, sin] = kinematic ? [kinematic.cos, kinematic.sin] : [1, 0];
    const normal: Vec2 = [cos * query.nx - sin * query.ny + 0, sin * query.nx + cos * query.ny + 0];
    const [a, b] = this.outline(piece);
    return {
      index,
      id: wall.id,
      segment: 'arc' in wall || walls.pieces.kind[piece] !== SEGMENT ? null : [a, b],
      point: [point[0] - query.distance * normal[0], point[1] - query.distance * normal[1]],
      normal,
      distance,
    };
  }

  /** The pieces that the selector hands over for the next step of this ball's path. */
  consideredWalls(id: Id): { wall: Id; points: Vec2[] }[] {
    const { selector, walls, balls, environment, clock } = this.parts;
    const ball = balls.find(id);
    if (ball === NONE) return [];
    const [x, y] = balls.positionAt(ball, clock.now);
    const [endX, endY] = balls.positionAt(ball, clock.now + STEP);
    selector.x = 0.5 * (x + endX);
    selector.y = 0.5 * (y + endY);
    const sag = 0.25 * environment.gravity * STEP * STEP;
    selector.reach = balls.body[BODY * ball + RADIUS] + 0.5 * norm(endX - x, endY - y) + sag;
    selector.duration = STEP;
    selector.select(ball);
    selector.sortFound();
    return Array.from(selector.found.items.subarray(0, selector.found.count), (piece) => ({
      wall: walls.owner[piece].wall.id,
      points: this.outline(piece),
    }));
  }

  /** A piece as a polyline, where it now lies. */
  private outline(piece: number): Vec2[] {
    const { pieces, owner } = this.parts.walls;
    const { kinematic } = owner[piece];
    const numbers = pieces.data.subarray(piece * STRIDE, (piece + 1) * STRIDE);
    const origin: Vec2 = [numbers[0], numbers[1]];
    let points: Vec2[] = [origin, [numbers[TO_X], numbers[TO_Y]]];
    if (pieces.kind[piece] !== SEGMENT) {
      const from = atan2(numbers[FROM_Y], numbers[FROM_X]);
      const arc = {
        center: origin,
        radius: numbers[SIZE],
        from,
        to: atan2(numbers[TO_Y], numbers[TO_X]),
      };
      const span = pieces.kind[piece] === CIRCLE ? TAU : arcSpan(arc);
      points = Array.from({ length: ARC_OUTLINE_POINTS }, (_, index) =>
        pointOnArc(arc, from + (span * index) / (ARC_OUTLINE_POINTS - 1)),
      );
    }
    kinematic?.poseNow();
    return kinematic ? points.map((point) => kinematic.toWorld(point)) : points;
  }
}
