import { timeToClose } from '../../geometry/roots.ts';
import { STILL_SHARE } from '../../geometry/sweep.ts';
import { clamp, norm } from '../../geometry/vec.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import {
  ANGLE,
  AX,
  AY,
  type Balls,
  BODY,
  CLOCK,
  FLYING,
  INERTIA,
  MASS,
  RADIUS,
  SINK,
  SLIDING,
  SPIN,
  SPIN_RATE,
  TRAITS,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Walls } from '../bodies/walls.ts';
import { Manifold } from '../collision/manifold.ts';
import { NO_SLIP, SLIDE_ANGLE } from '../tolerances.ts';

/**
 * Moves balls along their paths, and works out the path of a ball that slides on one still wall.
 *
 * On a straight face the forces are constant, so the slide is an exact parabola until the face
 * ends or slipping turns to rolling. Round a curve it is a chain of short parabolas, after each of
 * which the ball is put back on the curve with the speed that the work done on it demands.
 */
export class Paths {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly environment: Environment;
  private readonly manifold: Manifold;
  private readonly meter: EnergyMeter;

  constructor(bodies: Pick<Bodies, 'balls' | 'walls' | 'clock' | 'environment' | 'meter'>) {
    this.meter = bodies.meter;
    this.balls = bodies.balls;
    this.walls = bodies.walls;
    this.clock = bodies.clock;
    this.environment = bodies.environment;
    this.manifold = new Manifold(bodies.balls, bodies.walls);
  }

  /** Brings a ball to the present. A sliding one must then be planned again. */
  advance(ball: number): void {
    const { balls, meter } = this;
    const isMetered = meter.isOn && this.isRubbing(ball);
    if (isMetered) meter.heat += meter.energyOf(ball);
    if (balls.mode[ball] === SLIDING) this.advanceSliding(ball);
    else balls.drift(ball, this.clock.now);
    if (isMetered) meter.heat -= meter.energyOf(ball);
  }

  /** Whether friction or drag bends the ball's path, and so takes the energy that it loses along it. */
  isRubbing(ball: number): boolean {
    const { mode, body, isRolling } = this.balls;
    if (mode[ball] === FLYING) return this.environment.hasDrag;
    return mode[ball] === SLIDING && !isRolling[ball] && body[BODY * ball + SPIN_RATE] !== 0;
  }

  /** Whether only gravity and friction would act on a ball that lay on this piece alone. */
  canSlide(ball: number, piece: number): boolean {
    const { isLinked, rollingResistance } = this.balls;
    const wall = this.walls.owner[piece];
    const isSlowed =
      this.environment.hasDrag || rollingResistance[ball] + wall.rollingResistance > 0;
    return wall.kinematic === null && !isSlowed && !isLinked[ball];
  }

  startSlide(ball: number, piece: number): void {
    const { balls, manifold } = this;
    manifold.measureWall(ball, piece);
    balls.release(ball);
    balls.mode[ball] = SLIDING;
    balls.home[ball] = piece;
    balls.isOnCurve[ball] = manifold.curvature === 0 ? 0 : 1;
  }

  /** The normal impulse of a sliding ball on its wall, since the ball was last advanced. */
  pendingImpulse(ball: number): number {
    const { balls } = this;
    const time = this.clock.now - balls.body[BODY * ball + CLOCK];
    return balls.traits[TRAITS * ball + MASS] * this.measurePress(ball) * time;
  }

  /**
   * Plans the slide from the present, and returns how long that holds good. The ball flies instead
   * if the wall would have to pull, or if it has passed the end of its face; whatever it then falls
   * on, at once, carries it next.
   */
  planSlide(ball: number): number {
    const { manifold, balls } = this;
    const { body, traits } = balls;
    const { gravityX, gravityY, gravity } = this.environment;
    const press = this.measurePress(ball);
    const { nx, ny, across, curvature } = manifold;
    const isOnSameFace = manifold.facing && (curvature === 0) === (balls.isOnCurve[ball] === 0);
    if (!isOnSameFace || press <= 0 || manifold.gap > manifold.tolerance) {
      balls.release(ball);
      return Infinity;
    }

    // With the inertia k m r², friction f along the tangent changes the speed by f and the rim's
    // speed by −f / k, so the slip changes by slope + (1 + 1 / k) f. Rolling keeps that at 0.
    const at = BODY * ball;
    const radius = body[at + RADIUS];
    const rimShare = 1 / traits[TRAITS * ball + INERTIA];
    const tilt = gravityY * nx - gravityX * ny;
    const slope = Math.abs(tilt) < STILL_SHARE * gravity ? 0 : tilt;
    const grip = manifold.friction * press;
    const slip = across - body[at + SPIN] * radius;
    const isSlipping = Math.abs(slip) > NO_SLIP * (Math.abs(across) + radius);
    const toRoll = -slope / (1 + rimShare);
    const friction = isSlipping ? -Math.sign(slip) * grip : clamp(toRoll, -grip, grip);
    const slipRate = slope + (1 + rimShare) * friction;
    const untilRolling =
      isSlipping && grip > 0 && slip * slipRate < 0 ? -slip / slipRate : Infinity;
    balls.isRolling[ball] = !isSlipping && Math.abs(toRoll) < grip ? 1 : 0;

    const along = slope + friction;
    const inward = -curvature * across * across;
    body[at + VX] = 0 - across * ny;
    body[at + VY] = 0 + across * nx;
    body[at + AX] = inward * nx - along * ny;
    body[at + AY] = inward * ny + along * nx;
    body[at + SPIN_RATE] = (-rimShare * friction) / radius;
    const time = Math.min(untilRolling, this.timeOnFace(ball));
    const stray =
      curvature === 0 || time === Infinity
        ? 0
        : strayOf(Math.abs(curvature), Math.abs(across), Math.abs(along), time);
    traits[TRAITS * ball + SINK] = Math.max(0, -manifold.gap) + stray;
    return time;
  }

  /** The acceleration with which a sliding ball presses on its wall. It leaves the manifold measured. */
  private measurePress(ball: number): number {
    const { manifold } = this;
    const { gravityX, gravityY } = this.environment;
    manifold.measureWall(ball, this.balls.home[ball]);
    return manifold.crowding - (gravityX * manifold.nx + gravityY * manifold.ny);
  }

  private timeOnFace(ball: number): number {
    const { query, curvature, across, size } = this.manifold;
    const { body, home } = this.balls;
    const at = BODY * ball;
    query.vx = body[at + VX];
    query.vy = body[at + VY];
    query.ax = body[at + AX];
    query.ay = body[at + AY];
    query.timeBorders(this.walls.pieces, home[ball]);
    const pull = norm(query.ax, query.ay);
    if (curvature === 0 || (across === 0 && pull === 0)) return query.timeToCross;
    // At a steady speed a parabola strays from a curve of radius ρ by less than ρθ³, so a wider curve gets a
    // smaller angle θ. Gravity bounds the time as well, for a ball that turns round slowly.
    const bend = Math.abs(curvature);
    const angle = SLIDE_ANGLE * Math.min(1, Math.sqrt(bend * size));
    return Math.min(
      query.timeToCross,
      timeToClose(angle / bend, -Math.abs(across), -pull),
      (2 * SLIDE_ANGLE) / Math.sqrt(this.environment.gravity * bend),
    );
  }

  private advanceSliding(ball: number): void {
    const { balls } = this;
    const { body } = balls;
    const { now } = this.clock;
    const at = BODY * ball;
    const time = now - body[at + CLOCK];
    if (time === 0) return;
    this.walls.owner[balls.home[ball]].impulse += this.pendingImpulse(ball);
    balls.drift(ball, now);
    body[at + ANGLE] += 0.5 * body[at + SPIN_RATE] * time * time;
    body[at + SPIN] += body[at + SPIN_RATE] * time;
    if (this.manifold.curvature !== 0) this.returnToCurve(ball);
  }

  /** The manifold holds the start of the stretch. */
  private returnToCurve(ball: number): void {
    const { body, traits, isRolling } = this.balls;
    const { gravityX, gravityY } = this.environment;
    const { nx, ny, across, curvature, query } = this.manifold;
    const at = BODY * ball;
    // The centre of the curve lies at −n / curvature from the start.
    const outX = nx + (body[at + X] - query.x) * curvature;
    const outY = ny + (body[at + Y] - query.y) * curvature;
    const out = norm(outX, outY);
    const newNx = outX / out;
    const newNy = outY / out;
    const dx = (newNx - nx) / curvature;
    const dy = (newNy - ny) / curvature;
    body[at + X] = query.x + dx;
    body[at + Y] = query.y + dy;

    // A rolling ball puts k / (1 + k) of gravity's work into spin. A slipping one works against friction.
    const inertia = traits[TRAITS * ball + INERTIA];
    const fall = gravityX * dx + gravityY * dy;
    const travel = 0.5 * (dy * (nx + newNx) - dx * (ny + newNy));
    const friction = -inertia * body[at + SPIN_RATE] * body[at + RADIUS];
    const work = isRolling[ball] ? fall / (1 + inertia) : fall + friction * travel;
    const direction = body[at + VY] * newNx - body[at + VX] * newNy < 0 ? -1 : 1;
    const speed = direction * Math.sqrt(Math.max(0, across * across + 2 * work));
    body[at + VX] = -speed * newNy;
    body[at + VY] = speed * newNx;
    if (isRolling[ball]) body[at + SPIN] = speed / body[at + RADIUS];
  }
}

/** More than a parabola leaves the curve by, in this time. The first term that it lacks is the jerk. */
function strayOf(bend: number, speed: number, acceleration: number, time: number): number {
  const gain = acceleration * time * time;
  const way = speed * time + gain;
  return bend * way * (bend * way * way + gain);
}
