import { Probe, ROUNDING } from '../geometry/probe.ts';
import type { State } from './state.ts';
import { SOCKET, TOUCHING } from './tolerances.ts';

/**
 * How a ball stands to one other thing. The normal points at the ball, and the tangent is the
 * normal turned a quarter turn to the left.
 */
export class Touch {
  nx = 0;
  ny = 0;
  /** Between the surfaces; negative in an overlap. */
  gap = 0;
  /** A gap below this counts as none. */
  tolerance = 0;
  /** Of the ball's path if it kept the gap: negative inside an arc. */
  curvature = 0;
  /** False where an arc has no face. */
  facing = true;
  /** The smaller radius. */
  radius = 0;

  /** The velocity of the wall's surface, or of the other ball's centre. */
  otherVx = 0;
  otherVy = 0;
  /** The ball's speed against the normal, and along the tangent, relative to the other. */
  approach = 0;
  across = 0;

  /** How fast the wall's own bend and motion make the approach grow, without gravity. */
  crowding = 0;

  /** The lossier body decides. */
  restitution = 0;
  friction = 0;

  readonly probe = new Probe();
  private readonly state: State;

  constructor(state: State) {
    this.state = state;
  }

  /** After `measureWall`: the ball is inside an arc that is hardly larger than itself, or smaller. */
  get isInSocket(): boolean {
    return this.curvature < 0 && this.gap - 1 / this.curvature < SOCKET * this.radius;
  }

  /** The ball must have been moved to the present. */
  measureWall(ball: number, piece: number): void {
    const { probe } = this;
    const { balls, walls } = this.state;
    const body = walls.owner[piece];
    const { mover } = body;
    probe.x = balls.x[ball];
    probe.y = balls.y[ball];
    if (mover !== null) {
      mover.poseNow();
      mover.bringIn(probe);
    }
    probe.measure(walls.pieces, piece);
    const clearance = probe.distance - probe.halfThickness;
    this.radius = balls.radius[ball];
    this.gap = clearance - this.radius;
    this.tolerance = TOUCHING * this.radius + 16 * probe.slack;
    this.curvature = probe.curvature;
    this.facing = probe.facing;
    if (mover === null) {
      this.nx = probe.nx;
      this.ny = probe.ny;
      this.otherVx = 0;
      this.otherVy = 0;
    } else {
      this.nx = mover.cos * probe.nx - mover.sin * probe.ny;
      this.ny = mover.sin * probe.nx + mover.cos * probe.ny;
      this.otherVx = mover.vx - mover.spin * (balls.y[ball] - clearance * this.ny - mover.y);
      this.otherVy = mover.vy + mover.spin * (balls.x[ball] - clearance * this.nx - mover.x);
    }
    this.restitution = Math.min(balls.restitution[ball], body.restitution);
    this.friction = Math.max(balls.friction[ball], body.friction);
    this.measureSpeeds(ball);
    // A turning wall sees the centre, not the rim, move across it, with a centrifugal and a Coriolis
    // acceleration besides that of its pivot.
    const across = this.across - (mover === null ? 0 : mover.spin * clearance);
    this.crowding = -this.curvature * across * across;
    if (mover === null) return;
    const arm = (balls.x[ball] - mover.x) * this.nx + (balls.y[ball] - mover.y) * this.ny;
    this.crowding +=
      mover.ax * this.nx + mover.ay * this.ny - mover.spin * (mover.spin * arm + 2 * across);
  }

  /** Both balls must have been moved to the present. */
  measurePair(ball: number, other: number): void {
    const { vx, vy, restitution, friction } = this.state.balls;
    this.measureGap(ball, other);
    this.otherVx = vx[other];
    this.otherVy = vy[other];
    this.restitution = Math.min(restitution[ball], restitution[other]);
    this.friction = Math.max(friction[ball], friction[other]);
    this.measureSpeeds(ball);
  }

  /** The part of `measurePair` that needs no speeds or materials. */
  measureGap(ball: number, other: number): void {
    const { x, y, radius } = this.state.balls;
    const dx = x[ball] - x[other];
    const dy = y[ball] - y[other];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const isApart = distance > 1e-100;
    this.nx = isApart ? dx / distance : 0;
    this.ny = isApart ? dy / distance : 1;
    this.radius = Math.min(radius[ball], radius[other]);
    this.gap = distance - radius[ball] - radius[other];
    this.tolerance =
      TOUCHING * this.radius + 16 * ROUNDING * (Math.abs(x[ball]) + Math.abs(y[ball]) + distance);
    this.curvature = isApart ? 1 / distance : 0;
    this.facing = true;
  }

  private measureSpeeds(ball: number): void {
    const vx = this.state.balls.vx[ball] - this.otherVx;
    const vy = this.state.balls.vy[ball] - this.otherVy;
    this.approach = -(vx * this.nx + vy * this.ny);
    this.across = vy * this.nx - vx * this.ny;
  }
}
