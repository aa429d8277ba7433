import { SEGMENT } from '../../geometry/pieces.ts';
import { clamp } from '../../geometry/vec.ts';
import type { Environment } from '../base/environment.ts';
import {
  type Balls,
  BODY,
  CORE,
  INVERSE_MASS,
  NONE,
  RADIUS,
  SINK,
  SPIN,
  SPIN_GAIN,
  TRAITS,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Manifold } from '../collision/manifold.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { type Persistence, sinkRoom } from '../contacts/persistence.ts';
import { placeWallRow } from '../contacts/row-setup.ts';
import {
  BALL,
  BEND,
  ENDS,
  GAP,
  GRIP,
  NEXT,
  NO_CONTACT,
  NORMAL_FORCE,
  NORMAL_MASS,
  NX,
  NY,
  OTHER,
  ROW,
  TANGENT_FORCE,
  TANGENT_MASS,
  WALL_EXTRA_SPEED,
  WALL_NORMAL_SPEED,
  WALL_TANGENT_SPEED,
} from '../contacts/rows.ts';
import {
  HIT_DEPTH,
  JOINT_CLEARANCE,
  MOST_DRIVE,
  SHALLOW,
  SOFTNESS,
  TOUCHING,
  WALL_SINK_LIMIT,
} from '../tolerances.ts';
import type { Iteration } from './iteration.ts';
import { referenceAcceleration } from './substeps.ts';

/** The contacts of an island's balls with walls. They are solved as pairs are, and also swept. */
export class WallSolver {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly environment: Environment;
  private readonly meter: EnergyMeter;
  private readonly islands: Islands;
  private readonly manifold: Manifold;
  private readonly persistence: Persistence;

  constructor(
    bodies: Pick<Bodies, 'balls' | 'walls' | 'environment' | 'meter'>,
    islands: Islands,
    manifold: Manifold,
    persistence: Persistence,
  ) {
    this.balls = bodies.balls;
    this.walls = bodies.walls;
    this.environment = bodies.environment;
    this.meter = bodies.meter;
    this.islands = islands;
    this.manifold = manifold;
    this.persistence = persistence;
  }

  /** At a substep's end: measures each row, and turns the force that it has applied with its normal. */
  measure(island: Island, iteration: Iteration): void {
    const { manifold, walls } = this;
    const { body } = this.balls;
    const rows = island.walls;
    const { ends, data, count } = rows;
    const kickTime = 0.5 * iteration.pace;
    for (let row = 0; row < count; row++) {
      const at = ROW * row;
      const ball = ends[ENDS * row + BALL];
      const piece = ends[ENDS * row + OTHER];
      manifold.measureWall(ball, piece);
      const turnX = manifold.nx - data[at + NX];
      const turnY = manifold.ny - data[at + NY];
      placeWallRow(rows, row, manifold, walls.owner[piece]);
      const normal = data[at + NORMAL_FORCE];
      const tangent = data[at + TANGENT_FORCE];
      const share = kickTime * body[BODY * ball + INVERSE_MASS];
      body[BODY * ball + VX] += share * (normal * turnX - tangent * turnY);
      body[BODY * ball + VY] += share * (normal * turnY + tangent * turnX);
    }
    const { firstWall } = this.islands.members;
    for (let row = 0; row < count; row++) {
      const ball = ends[ENDS * row + BALL];
      if (firstWall[ball] === row) this.hideJoints(island, ball);
    }
  }

  iterate(island: Island, iteration: Iteration): void {
    const { body } = this.balls;
    const { gravityX, gravityY } = this.environment;
    const { ends, data, count } = island.walls;
    const { isRelax, length, pace, bias } = iteration;
    const kickTime = 0.5 * pace;
    const perKick = 1 / kickTime;
    // Before a substep, what counts is the mean velocity over it, to which gravity adds half.
    const ahead = isRelax ? 0 : 0.5 * length;
    const { state, bodies } = island;
    const mostDrive = MOST_DRIVE * referenceAcceleration(state) * state.heaviest * bodies.count;
    for (let row = 0; row < count; row++) {
      const at = ROW * row;
      const gap = data[at + GAP];
      const oldNormal = data[at + NORMAL_FORCE];
      if (isRelax && gap > 0 && oldNormal === 0) continue;
      const ball = ends[ENDS * row + BALL];
      const a = BODY * ball;
      const nx = data[at + NX];
      const ny = data[at + NY];
      const vx = body[a + VX] + ahead * gravityX;
      const vy = body[a + VY] + ahead * gravityY;
      const parting = vx * nx + vy * ny - data[at + WALL_NORMAL_SPEED];
      let excess = parting + ahead * data[at + BEND];
      let normal = oldNormal;
      if (gap > 0) {
        excess += gap / length;
        if (oldNormal === 0 && (excess >= 0 || this.isImpact(island, row))) continue;
      } else if (
        oldNormal === 0 &&
        gap > -HIT_DEPTH * body[a + CORE] &&
        this.isImpact(island, row)
      ) {
        if (!isRelax) iteration.suspects.push(ball);
        continue;
      } else if (!isRelax) {
        excess += bias * gap;
        normal *= 1 - SOFTNESS;
      } else if (gap + parting * pace < -SHALLOW * body[a + CORE]) {
        iteration.noteSinking(ball, gap, body[a + CORE], -parting, WALL_SINK_LIMIT);
      }
      normal -= data[at + NORMAL_MASS] * perKick * excess;
      normal = 0.5 * (normal + Math.abs(normal));
      const rim = body[a + SPIN] * body[a + RADIUS];
      const slip = vy * nx - vx * ny - rim - data[at + WALL_TANGENT_SPEED];
      const oldTangent = data[at + TANGENT_FORCE];
      const grip = data[at + GRIP] * normal;
      const limit = data[at + WALL_TANGENT_SPEED] === 0 ? grip : Math.min(grip, mostDrive);
      const tangent = clamp(oldTangent - data[at + TANGENT_MASS] * perKick * slip, -limit, limit);
      data[at + NORMAL_FORCE] = normal;
      data[at + TANGENT_FORCE] = tangent;
      const push = kickTime * (normal - oldNormal);
      const twist = kickTime * (tangent - oldTangent);
      body[a + VX] += (push * nx - twist * ny) * body[a + INVERSE_MASS];
      body[a + VY] += (push * ny + twist * nx) * body[a + INVERSE_MASS];
      body[a + SPIN] -= twist * body[a + SPIN_GAIN];
    }
  }

  /** Adds what the rows' forces give the walls in this many seconds. */
  press({ walls: { ends, data, torque, count } }: Island, seconds: number): void {
    const { owner } = this.walls;
    for (let row = 0; row < count; row++) {
      const at = ROW * row;
      const force = data[at + NORMAL_FORCE];
      if (force === 0) continue;
      const wall = owner[ends[ENDS * row + OTHER]];
      wall.impulse += force * seconds;
      if (!this.meter.isOn || wall.kinematic === null) continue;
      const pushing = force * data[at + WALL_NORMAL_SPEED];
      const dragging = data[at + TANGENT_FORCE] * data[at + WALL_TANGENT_SPEED];
      this.meter.bookWall(seconds * (pushing + dragging + torque[row] * wall.kinematic.spin));
    }
  }

  /**
   * The conservative sweep of a substep. A wall comes nearer no faster than the ball moves against
   * it, so a body that is too slow to use up its gap and its room to sink needs no exact one.
   */
  findSuspects(island: Island, iteration: Iteration): void {
    const { body } = this.balls;
    const { gravity } = this.environment;
    const { owner } = this.walls;
    const { ends, data, count } = island.walls;
    const { length } = iteration;
    for (let row = 0; row < count; row++) {
      const at = ROW * row;
      const ball = ends[ENDS * row + BALL];
      const a = BODY * ball;
      const nx = data[at + NX];
      const ny = data[at + NY];
      const approach = data[at + WALL_NORMAL_SPEED] - body[a + VX] * nx - body[a + VY] * ny;
      const across = body[a + VY] * nx - body[a + VX] * ny - data[at + WALL_TANGENT_SPEED];
      const shake = owner[ends[ENDS * row + OTHER]].kinematic?.topAcceleration ?? 0;
      const extra = data[at + WALL_EXTRA_SPEED] + (gravity + shake) * length;
      const travel = (Math.abs(approach) + Math.abs(across) + extra) * length;
      const gap = data[at + GAP];
      const core = body[a + CORE];
      // Where a row is no contact, the wall that is one tells how deep the ball lies.
      const depth = gap === NO_CONTACT ? this.balls.traits[TRAITS * ball + SINK] : -gap;
      const isOpen = gap > 0 && gap < NO_CONTACT && data[at + NORMAL_FORCE] === 0;
      const room = isOpen
        ? gap
        : sinkRoom(-Math.max(0, depth), core, WALL_SINK_LIMIT, island.state.isDriven);
      if (travel > room) iteration.suspects.push(ball);
    }
  }

  /** A hollow wall rises by less than this times the square of a short distance along it. */
  private hollowness(ball: number, piece: number): number {
    const { manifold } = this;
    if (this.walls.pieces.kind[piece] === SEGMENT) return 0;
    manifold.measureWall(ball, piece);
    return manifold.curvature < 0 ? 0.51 / (manifold.size - 1 / manifold.curvature) : 0;
  }

  private isImpact(island: Island, row: number): boolean {
    const ball = island.walls.ends[ENDS * row + BALL];
    this.manifold.measureWall(ball, island.walls.ends[ENDS * row + OTHER]);
    return this.persistence.isImpact(this.manifold, island.state, ball, NONE);
  }

  /**
   * A ball that lies a little deep in its floor would meet the end of the next floor as a bump. So
   * a point that does not stand out from the nearest wall's surface is no contact.
   */
  private hideJoints({ walls: { ends, data } }: Island, ball: number): void {
    const first = this.islands.members.firstWall[ball];
    let nearest = ROW * first;
    for (let row = first; row !== NONE; row = ends[ENDS * row + NEXT]) {
      if (data[ROW * row + GAP] < data[nearest + GAP]) nearest = ROW * row;
    }
    const core = this.balls.body[BODY * ball + CORE];
    const depth = Math.max(0, -data[nearest + GAP]);
    this.balls.traits[TRAITS * ball + SINK] = 1.5 * depth + JOINT_CLEARANCE * core;
    if (depth === 0 || ends[ENDS * first + NEXT] === NONE) return;
    const rise = this.hollowness(ball, ends[(ENDS * nearest) / ROW + OTHER]);
    for (let row = first; row !== NONE; row = ends[ENDS * row + NEXT]) {
      const at = ROW * row;
      const along = data[at + NX] * data[nearest + NX] + data[at + NY] * data[nearest + NY];
      const reach = core + data[at + GAP];
      const height = core - depth - reach * along;
      const isBehind = height < TOUCHING * core + rise * reach * reach * (1 - along * along);
      if (at !== nearest && isBehind && data[at + GAP] < core) data[at + GAP] = NO_CONTACT;
    }
  }
}
