import { SEGMENT, STRIDE, TO_X, TO_Y, X, Y } from '../geometry/pieces.ts';
import { Table } from '../geometry/table.ts';
import { norm, TAU, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocWall, Id } from '../scene/doc.ts';
import { arcSpan, pointOnArc } from '../scene/wall-shape.ts';
import { GONE } from './balls.ts';
import type { BallReadout, NearestWall, WallPose } from './readout.ts';
import type { State } from './state.ts';
import { STEP } from './tolerances.ts';
import type { WallBody } from './walls/walls.ts';

const ARC_OUTLINE_POINTS = 49;

class Readout extends Table implements BallReadout {
  id = new Int32Array(0);
  x = new Float64Array(0);
  y = new Float64Array(0);
  vx = new Float64Array(0);
  vy = new Float64Array(0);
  angle = new Float64Array(0);
  spin = new Float64Array(0);
  radius = new Float64Array(0);
  mass = new Float64Array(0);
  color = new Int32Array(0);
}

/** Reads the world at the present instant, inside a step or not, without changing it. */
export class Observer {
  private readonly state: State;
  private readonly readout = new Readout();

  constructor(state: State) {
    this.state = state;
  }

  readBalls(): BallReadout {
    const { readout } = this;
    const { balls, clock } = this.state;
    readout.reserve(balls.count);
    let row = 0;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) continue;
      const time = clock.now - balls.clock[ball];
      readout.x[row] = balls.x[ball] + (balls.vx[ball] + 0.5 * balls.ax[ball] * time) * time;
      readout.y[row] = balls.y[ball] + (balls.vy[ball] + 0.5 * balls.ay[ball] * time) * time;
      readout.vx[row] = balls.vx[ball] + balls.ax[ball] * time;
      readout.vy[row] = balls.vy[ball] + balls.ay[ball] * time;
      readout.angle[row] =
        balls.angle[ball] + (balls.spin[ball] + 0.5 * balls.spinRate[ball] * time) * time;
      readout.spin[row] = balls.spin[ball] + balls.spinRate[ball] * time;
      readout.id[row] = balls.id[ball];
      readout.radius[row] = balls.radius[ball];
      readout.mass[row] = balls.mass[ball];
      readout.color[row] = balls.color[ball];
      row++;
    }
    readout.count = row;
    return readout;
  }

  docBalls(): DocBall[] {
    const { balls } = this.state;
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
    return this.state.walls.bodies.map((body) => {
      const wall = wallAsItLies(body);
      if (!wall.rules) return wall;
      const rules = wall.rules.map((rule) =>
        rule.action === 'break' ? { ...rule, after: Math.max(1, rule.after - body.hits) } : rule,
      );
      return { ...wall, rules };
    });
  }

  readWallPoses(): WallPose[] {
    return this.state.walls.moving.flatMap(({ wall, mover }) => {
      if (!mover) return [];
      mover.poseNow();
      return [{ id: wall.id, angle: mover.angle, shift: mover.toWorld([0, 0]) }];
    });
  }

  nearestWall(point: Vec2): NearestWall | null {
    const { selector, walls } = this.state;
    [selector.x, selector.y] = point;
    selector.findNearest(Infinity);
    const { piece, distance, probe } = selector.nearest;
    if (piece < 0) return null;
    const { index, wall, mover } = walls.owner[piece];
    [probe.x, probe.y] = point;
    mover?.bringIn(probe);
    probe.measure(walls.pieces, piece);
    const [cos, sin] = mover ? [mover.cos, mover.sin] : [1, 0];
    const normal: Vec2 = [cos * probe.nx - sin * probe.ny + 0, sin * probe.nx + cos * probe.ny + 0];
    const [a, b] = this.outline(piece);
    return {
      index,
      id: wall.id,
      segment: 'arc' in wall ? null : [a, b],
      point: [point[0] - probe.distance * normal[0], point[1] - probe.distance * normal[1]],
      normal,
      distance,
    };
  }

  /** The pieces that the selector hands over for the next step of this ball's path. */
  consideredWalls(id: Id): { wall: Id; points: Vec2[] }[] {
    const { selector, walls, gravity } = this.state;
    const now = this.readBalls();
    const row = now.id.subarray(0, now.count).indexOf(id);
    if (row < 0) return [];
    selector.x = now.x[row] + 0.5 * STEP * now.vx[row];
    selector.y = now.y[row] + 0.5 * STEP * now.vy[row];
    selector.reach =
      now.radius[row] + 0.5 * STEP * (norm(now.vx[row], now.vy[row]) + gravity * STEP);
    selector.duration = STEP;
    selector.select(row);
    selector.sortFound();
    return Array.from(selector.found.items.subarray(0, selector.found.count), (piece) => ({
      wall: walls.owner[piece].wall.id,
      points: this.outline(piece),
    }));
  }

  /** A piece as a polyline, where it now lies. */
  private outline(piece: number): Vec2[] {
    const { pieces, owner } = this.state.walls;
    const { wall, mover } = owner[piece];
    const at = piece * STRIDE;
    const points: Vec2[] =
      'arc' in wall && pieces.kind[piece] !== SEGMENT
        ? Array.from({ length: ARC_OUTLINE_POINTS }, (_, index) =>
            pointOnArc(
              wall.arc,
              (wall.arc.from ?? 0) + (arcSpan(wall.arc) * index) / (ARC_OUTLINE_POINTS - 1),
            ),
          )
        : [
            [pieces.data[at + X], pieces.data[at + Y]],
            [pieces.data[at + TO_X], pieces.data[at + TO_Y]],
          ];
    mover?.poseNow();
    return mover ? points.map((point) => mover.toWorld(point)) : points;
  }
}

/** The wall drawn afresh where it now lies, so that a run from there carries on the same motion. */
export function wallAsItLies({ wall, mover }: WallBody): DocWall {
  if (!mover) return wall;
  mover.poseNow();
  const { oscillation } = mover.motion;
  const motion = {
    ...mover.motion,
    pivot: [mover.x, mover.y] as const,
    ...(oscillation && { oscillation: { ...oscillation, phase: mover.phase % TAU } }),
  };
  if (!('arc' in wall)) {
    return { ...wall, motion, points: wall.points.map((point) => mover.toWorld(point)) };
  }
  const span = arcSpan(wall.arc);
  const from = (wall.arc.from ?? 0) + mover.angle;
  const center = mover.toWorld(wall.arc.center);
  const { radius } = wall.arc;
  return { ...wall, motion, arc: { center, radius, ...(span < TAU && { from, to: from + span }) } };
}
