import { DistanceQuery, ROUNDING } from '../../geometry/distance-query.ts';
import { FLOAT_ZERO } from '../../geometry/vec.ts';
import {
  AX,
  AY,
  type Balls,
  BODY,
  CLOCK,
  CORE,
  FRICTION,
  RESTITUTION,
  TRAITS,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Walls } from '../bodies/walls.ts';
import { SOCKET, SOFT_OVERLAP, TOUCHING } from '../tolerances.ts';

/**
 * How a ball stands to one other thing. The normal points at the ball, and the tangent is the
 * normal turned a quarter turn to the left. Balls must have been moved to the present.
 */
export class Manifold {
  nx = FLOAT_ZERO;
  ny = FLOAT_ZERO;
  /** Between the surfaces; negative in an overlap. */
  gap = FLOAT_ZERO;
  /** A gap below this counts as none. */
  tolerance = FLOAT_ZERO;
  /** Of the ball's path if it kept the gap: negative inside an arc. */
  curvature = FLOAT_ZERO;
  /** False where an arc has no face. */
  facing = true;
  /** The smaller core. */
  size = FLOAT_ZERO;

  /** The velocity of the wall's surface, or of the other ball's centre. */
  otherVx = FLOAT_ZERO;
  otherVy = FLOAT_ZERO;
  /** The ball's speed against the normal, and along the tangent, relative to the other. */
  approach = FLOAT_ZERO;
  across = FLOAT_ZERO;
  /** How fast the other's own bend and motion make the approach grow, without gravity. */
  crowding = FLOAT_ZERO;

  /** The lossier body decides. */
  restitution = FLOAT_ZERO;
  friction = FLOAT_ZERO;

  readonly query = new DistanceQuery();
  private readonly balls: Balls;
  private readonly walls: Walls;

  constructor(balls: Balls, walls: Walls) {
    this.balls = balls;
    this.walls = walls;
  }

  /** After `measureWall`: the ball is inside an arc that is hardly larger than itself, or smaller. */
  get isInSocket(): boolean {
    return this.curvature < 0 && this.gap - 1 / this.curvature < SOCKET * this.size;
  }

  /** After `measureWall`: the gap as the solver takes it. A centre inside a thick wall is depenetration's to free. */
  get solverGap(): number {
    return this.gap < -this.size ? -SOFT_OVERLAP * this.size : this.gap;
  }

  get isLossless(): boolean {
    return this.restitution === 1 && this.friction === 0;
  }

  measureWall(ball: number, piece: number): void {
    const { query, walls } = this;
    const { body, traits } = this.balls;
    const wall = walls.owner[piece];
    const { kinematic } = wall;
    const at = BODY * ball;
    const x = body[at + X];
    const y = body[at + Y];
    query.x = x;
    query.y = y;
    if (kinematic !== null) {
      kinematic.poseNow();
      kinematic.bringIn(query);
    }
    query.measure(walls.pieces, piece);
    const clearance = query.distance - query.halfThickness;
    this.size = body[at + CORE];
    this.gap = clearance - this.size;
    this.tolerance = TOUCHING * this.size + 16 * query.slack;
    this.curvature = query.curvature;
    this.facing = query.facing;
    if (kinematic === null) {
      this.nx = query.nx;
      this.ny = query.ny;
      this.otherVx = 0;
      this.otherVy = 0;
    } else {
      this.nx = kinematic.cos * query.nx - kinematic.sin * query.ny;
      this.ny = kinematic.sin * query.nx + kinematic.cos * query.ny;
      this.otherVx = kinematic.vx - kinematic.spin * (y - clearance * this.ny - kinematic.y);
      this.otherVy = kinematic.vy + kinematic.spin * (x - clearance * this.nx - kinematic.x);
    }
    this.restitution = Math.min(traits[TRAITS * ball + RESTITUTION], wall.restitution);
    this.friction = Math.max(traits[TRAITS * ball + FRICTION], wall.friction);
    this.measureSpeeds(at);
    // A turning wall sees the centre, not the rim, move across it, with a centrifugal and a Coriolis
    // acceleration besides that of its pivot.
    const across = this.across - (kinematic === null ? 0 : kinematic.spin * clearance);
    this.crowding = -this.curvature * across * across;
    if (kinematic === null) return;
    const { ax, ay, spin } = kinematic;
    const arm = (x - kinematic.x) * this.nx + (y - kinematic.y) * this.ny;
    this.crowding += ax * this.nx + ay * this.ny - spin * (spin * arm + 2 * across);
  }

  measurePair(ball: number, other: number): void {
    const { body, traits } = this.balls;
    const a = BODY * ball;
    const b = BODY * other;
    const dx = body[a + X] - body[b + X];
    const dy = body[a + Y] - body[b + Y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const isApart = distance > 1e-100;
    this.curvature = isApart ? 1 / distance : 0;
    this.nx = dx * this.curvature;
    this.ny = isApart ? dy * this.curvature : 1;
    this.size = Math.min(body[a + CORE], body[b + CORE]);
    this.gap = distance - body[a + CORE] - body[b + CORE];
    const extent = Math.abs(body[a + X]) + Math.abs(body[a + Y]) + distance;
    this.tolerance = TOUCHING * this.size + 16 * ROUNDING * extent;
    this.facing = true;
    this.otherVx = body[b + VX];
    this.otherVy = body[b + VY];
    const mine = TRAITS * ball;
    const theirs = TRAITS * other;
    this.restitution = Math.min(traits[mine + RESTITUTION], traits[theirs + RESTITUTION]);
    this.friction = Math.max(traits[mine + FRICTION], traits[theirs + FRICTION]);
    this.measureSpeeds(a);
    this.crowding = -this.curvature * this.across * this.across;
  }

  /** The gap and the materials, for an `other` that has not been moved to the present. */
  measurePairAhead(ball: number, other: number, now: number): void {
    const { body } = this.balls;
    const a = BODY * ball;
    const b = BODY * other;
    this.measurePair(ball, other);
    const lag = now - body[b + CLOCK];
    const dx = body[a + X] - body[b + X] - (body[b + VX] + 0.5 * body[b + AX] * lag) * lag;
    const dy = body[a + Y] - body[b + Y] - (body[b + VY] + 0.5 * body[b + AY] * lag) * lag;
    this.gap = Math.sqrt(dx * dx + dy * dy) - body[a + CORE] - body[b + CORE];
  }

  private measureSpeeds(at: number): void {
    const { body } = this.balls;
    const vx = body[at + VX] - this.otherVx;
    const vy = body[at + VY] - this.otherVy;
    this.approach = -(vx * this.nx + vy * this.ny);
    this.across = vy * this.nx - vx * this.ny;
  }
}
