import { timeToClose } from '../../geometry/roots.ts';
import { clamp, norm } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import { GLIDING } from '../balls.ts';
import type { State } from '../state.ts';
import { GLIDE_ANGLE, STEP } from '../tolerances.ts';
import { Touch } from '../touch.ts';

/** A slip below this share of the ball's speed is rolling. */
const NO_SLIP = 1e-9;
const FURTHEST = LIMITS.coordinate;

/**
 * Moves balls along their paths, and works out the path of a ball that glides on one still wall.
 *
 * On a straight face the forces are constant, so the glide is an exact parabola until the face
 * ends or slipping turns to rolling. Round a curve it is a chain of short parabolas, after each of
 * which the ball is put back on the curve with the speed that the work done on it demands.
 */
export class Paths {
  /** How long the glide that `planGlide` last planned holds good. */
  duration = 0;

  private readonly state: State;
  private readonly touch: Touch;

  constructor(state: State) {
    this.state = state;
    this.touch = new Touch(state);
  }

  /** Brings a ball to the present. */
  advance(ball: number): void {
    const { balls, clock } = this.state;
    const time = clock.now - balls.clock[ball];
    if (time === 0) return;
    const isGliding = balls.mode[ball] === GLIDING;
    if (isGliding) this.touch.measureWall(ball, balls.support[ball]);
    balls.x[ball] += (balls.vx[ball] + 0.5 * balls.ax[ball] * time) * time;
    balls.y[ball] += (balls.vy[ball] + 0.5 * balls.ay[ball] * time) * time;
    balls.vx[ball] += balls.ax[ball] * time;
    balls.vy[ball] += balls.ay[ball] * time;
    balls.angle[ball] += balls.spin[ball] * time;
    if (isGliding) this.finishGlide(ball);
    balls.clock[ball] = clock.now;
  }

  /** Brings every ball to the present, and removes those that have left the coordinate limits. */
  advanceAll(): void {
    const { state } = this;
    const { x, y, vx, vy, ax, ay, angle, spin, clock, count } = state.balls;
    const { now } = state.clock;
    const hasGravity = state.gravity > 0;
    this.advanceGliding();
    for (let ball = 0; ball < count; ball++) {
      const time = now - clock[ball];
      const startVx = vx[ball];
      const startVy = vy[ball];
      const gainX = hasGravity ? ax[ball] * time : 0;
      const gainY = hasGravity ? ay[ball] * time : 0;
      const newX = x[ball] + (startVx + 0.5 * gainX) * time;
      const newY = y[ball] + (startVy + 0.5 * gainY) * time;
      x[ball] = newX;
      y[ball] = newY;
      vx[ball] = startVx + gainX;
      vy[ball] = startVy + gainY;
      clock[ball] = now;
      if (spin[ball] !== 0) angle[ball] += spin[ball] * time;
      if (!(Math.abs(newX) <= FURTHEST && Math.abs(newY) <= FURTHEST)) {
        state.removeBall(ball, 'left the coordinate limits');
      }
    }
  }

  advanceGliding(): void {
    const { mode, count } = this.state.balls;
    let ball = mode.indexOf(GLIDING);
    for (; ball >= 0 && ball < count; ball = mode.indexOf(GLIDING, ball + 1)) this.advance(ball);
  }

  startGlide(ball: number, piece: number): void {
    const { balls } = this.state;
    this.touch.measureWall(ball, piece);
    balls.mode[ball] = GLIDING;
    balls.support[ball] = piece;
    balls.onCurve[ball] = this.touch.curvature === 0 ? 0 : 1;
  }

  /**
   * Plans the glide from the present. The ball flies instead if the wall would have to pull, or if
   * it has passed the end of its face; whatever it then falls on, at once, carries it next.
   */
  planGlide(ball: number): void {
    const { touch } = this;
    const { balls, gravityX, gravityY } = this.state;
    touch.measureWall(ball, balls.support[ball]);
    const { nx, ny, across, curvature } = touch;
    const press = this.touch.crowding - (gravityX * nx + gravityY * ny);
    const isOnSameFace = touch.facing && (curvature === 0) === (balls.onCurve[ball] === 0);
    this.duration = Infinity;
    if (!isOnSameFace || press <= 0 || touch.gap > touch.tolerance) {
      balls.release(ball);
      return;
    }

    // Friction f along the tangent changes the speed by f and the rim's speed by −2f (a disc's
    // inertia is m r² / 2), so the slip changes by slope + 3f. Rolling needs f = −slope / 3.
    const slope = gravityY * nx - gravityX * ny;
    const grip = touch.friction * press;
    const slip = across - balls.spin[ball] * touch.radius;
    const isSlipping = Math.abs(slip) > NO_SLIP * (Math.abs(across) + touch.radius);
    const friction = isSlipping ? -Math.sign(slip) * grip : clamp(-slope / 3, -grip, grip);
    const slipRate = slope + 3 * friction;
    if (isSlipping && grip > 0 && slip * slipRate < 0) this.duration = -slip / slipRate;
    balls.rolling[ball] = !isSlipping && Math.abs(slope) < 3 * grip ? 1 : 0;

    const along = slope + friction;
    const inward = -curvature * across * across;
    balls.vx[ball] = 0 - across * ny;
    balls.vy[ball] = 0 + across * nx;
    balls.ax[ball] = inward * nx - along * ny;
    balls.ay[ball] = inward * ny + along * nx;
    balls.spinRate[ball] = (-2 * friction) / touch.radius;
    balls.sink[ball] = Math.max(0, -touch.gap);
    this.limitGlide(ball);
  }

  private limitGlide(ball: number): void {
    const { probe, curvature, across, radius } = this.touch;
    const { balls, walls, gravity } = this.state;
    probe.vx = balls.vx[ball];
    probe.vy = balls.vy[ball];
    probe.ax = balls.ax[ball];
    probe.ay = balls.ay[ball];
    probe.timeBorders(walls.pieces, balls.support[ball]);
    let duration = Math.min(this.duration, probe.timeToCross);
    const pull = norm(probe.ax, probe.ay);
    if (curvature !== 0 && (across !== 0 || pull > 0)) {
      // A parabola strays from a curve of radius ρ by less than ρθ³, so a wider curve gets a
      // smaller angle θ. Gravity bounds the time as well, for a ball that turns round slowly.
      const bend = Math.abs(curvature);
      const angle = GLIDE_ANGLE * Math.min(1, Math.sqrt(bend * radius));
      const turnTime = timeToClose(angle / bend, -Math.abs(across), -pull);
      duration = Math.min(duration, turnTime, (2 * GLIDE_ANGLE) / Math.sqrt(gravity * bend));
    }
    this.duration = Math.max(duration, 1e-12 * STEP);
  }

  /** The rest of `advance` for a gliding ball. `touch` holds the start of the stretch. */
  private finishGlide(ball: number): void {
    const { balls, walls, clock, gravityX, gravityY } = this.state;
    const { nx, ny, across, curvature, radius, probe } = this.touch;
    const time = clock.now - balls.clock[ball];
    const press = this.touch.crowding - (gravityX * nx + gravityY * ny);
    walls.owner[balls.support[ball]].impulse += balls.mass[ball] * press * time;
    balls.angle[ball] += 0.5 * balls.spinRate[ball] * time * time;
    balls.spin[ball] += balls.spinRate[ball] * time;
    if (curvature === 0) return;

    // The centre of the curve lies at −n / curvature from the start.
    const outX = nx + (balls.x[ball] - probe.x) * curvature;
    const outY = ny + (balls.y[ball] - probe.y) * curvature;
    const out = norm(outX, outY);
    const newNx = outX / out;
    const newNy = outY / out;
    const dx = (newNx - nx) / curvature;
    const dy = (newNy - ny) / curvature;
    balls.x[ball] = probe.x + dx;
    balls.y[ball] = probe.y + dy;

    // A rolling disc puts a third of gravity's work into spin. A slipping one works against friction.
    const fall = gravityX * dx + gravityY * dy;
    const travel = 0.5 * (dy * (nx + newNx) - dx * (ny + newNy));
    const friction = -0.5 * balls.spinRate[ball] * radius;
    const work = balls.rolling[ball] ? (2 / 3) * fall : fall + friction * travel;
    const direction = balls.vy[ball] * newNx - balls.vx[ball] * newNy < 0 ? -1 : 1;
    const speed = direction * Math.sqrt(Math.max(0, across * across + 2 * work));
    balls.vx[ball] = -speed * newNy;
    balls.vy[ball] = speed * newNx;
    if (balls.rolling[ball]) balls.spin[ball] = speed / radius;
  }
}
