import { DEFAULT_SUBSTEPS } from '../scene/limits.ts';
import { GONE } from './balls.ts';
import { Bounce, NO_BALL } from './flight/bounce.ts';
import { Paths } from './flight/paths.ts';
import { Rules } from './machines/rules.ts';
import type { State } from './state.ts';
import type { Stepper } from './stepper.ts';
import { STEP } from './tolerances.ts';
import { Touch } from './touch.ts';

/** Bounds the work when a crowd of balls lies at one point. */
const MAX_NEIGHBOURS = 64;

/**
 * The usual way, there to be compared with the sweep: move, test for overlap, and undo it.
 * `discrete` tests once a step and `substeps` several times. Whatever a ball clears between two
 * tests it passes through.
 */
export class OverlapStep implements Stepper {
  private readonly state: State;
  private readonly paths: Paths;
  private readonly touch: Touch;
  private readonly bounce: Bounce;
  private readonly rules: Rules;
  private tests = 1;
  private testsDone = 0;

  constructor(state: State) {
    this.state = state;
    this.paths = new Paths(state);
    this.touch = new Touch(state);
    this.rules = new Rules(state, this.touch);
    this.bounce = new Bounce(state, this.touch);
  }

  open(): void {
    const { balls, pairs, supports, settings, clock } = this.state;
    this.tests = settings.method === 'discrete' ? 1 : (settings.substeps ?? DEFAULT_SUBSTEPS);
    this.testsDone = 0;
    while (this.nextTest() <= clock.now) this.testsDone++;
    pairs.clear();
    supports.clear();
    for (let ball = 0; ball < balls.count; ball++) balls.release(ball);
  }

  playUntil(until: number): boolean {
    const { state } = this;
    const { balls, clock } = state;
    const { drains } = state.machines;
    while (this.nextTest() <= until) {
      if (state.budget <= 0) return false;
      clock.now = this.nextTest();
      this.testsDone++;
      this.close();
      if (state.settings.ballCollisions) this.testPairs();
      for (let ball = 0; ball < balls.count; ball++) {
        if (balls.mode[ball] === GONE) continue;
        this.testNearestWall(ball);
        drains.horizon = 0;
        if (drains.timeEntry(balls, ball)) state.removeBall(ball, null);
      }
      state.budget -= 1 + 10 * balls.count;
      if (state.machines.isWaiting) return false;
    }
    if (state.budget <= 0 && clock.now < until) return false;
    while (clock.nextTick < until) clock.passTick();
    clock.now = until;
    return true;
  }

  close(): void {
    this.paths.advanceAll();
  }

  private nextTest(): number {
    return STEP * ((this.testsDone + 1) / this.tests);
  }

  private testNearestWall(ball: number): void {
    const { touch } = this;
    const { balls, walls, selector } = this.state;
    selector.x = balls.x[ball];
    selector.y = balls.y[ball];
    selector.findNearest(balls.radius[ball]);
    const { piece } = selector.nearest;
    if (piece < 0) return;
    touch.measureWall(ball, piece);

    // The side that it came from is where it was a test ago, as the wall sees it.
    const clearance = touch.probe.distance;
    const hasCrossed = clearance + touch.approach * (STEP / this.tests) < 0 && this.isAlongFace();
    const width = touch.radius + touch.probe.halfThickness;
    const lift = hasCrossed ? -clearance - width : width - clearance;
    balls.x[ball] += lift * touch.nx;
    balls.y[ball] += lift * touch.ny;
    touch.measureWall(ball, piece);
    this.bounce.rebound = touch.restitution * touch.approach;
    const wall = walls.owner[piece];
    this.bounce.play(ball, NO_BALL, wall);
    if (wall.wall.rules) this.rules.apply(ball, wall, touch.approach > 0);
  }

  /** Round a wall's end there are no sides. */
  private isAlongFace(): boolean {
    const { curvature, probe } = this.touch;
    return Math.abs(curvature * probe.distance - 1) > 1e-9;
  }

  private testPairs(): void {
    const { touch, bounce, state } = this;
    const { balls, grid } = state;
    grid.reserve(balls.count);
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) grid.leaveOut(ball);
      else grid.setSquare(ball, balls.x[ball], balls.y[ball], balls.radius[ball]);
    }
    grid.build();
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === GONE) continue;
      grid.collect(ball, MAX_NEIGHBOURS);
      for (let slot = 0; slot < grid.found.count; slot++) {
        const other = grid.found.items[slot];
        touch.measurePair(ball, other);
        if (touch.gap >= -touch.tolerance) continue;
        const share = balls.mass[other] / (balls.mass[ball] + balls.mass[other]);
        balls.x[ball] -= share * touch.gap * touch.nx;
        balls.y[ball] -= share * touch.gap * touch.ny;
        balls.x[other] += (1 - share) * touch.gap * touch.nx;
        balls.y[other] += (1 - share) * touch.gap * touch.ny;
        touch.gap = 0;
        bounce.rebound = touch.restitution * touch.approach;
        bounce.play(ball, other, null);
      }
    }
  }
}
