import { IndexList } from '../../geometry/table.ts';
import { ASLEEP, FLYING, GLIDING, HELD, MIN_STRIDE } from '../balls.ts';
import type { State } from '../state.ts';
import { STEP } from '../tolerances.ts';
import { CLEAR_RADIUS, CLEAR_X, CLEAR_Y, CLEARING } from '../walls/wall-selector.ts';
import type { Paths } from './paths.ts';

/** A shade over the radius, for rounding. */
const PAD = 1 + 1e-6;
/** Spare room round a held ball, in radii, so that a tick seldom takes it out of its envelope. */
const HELD_MARGIN = 0.08;

/**
 * A ball's envelope is a box round the stretch of path that it has planned: the rest of the step,
 * or less if it is fast. Two balls can meet only while their envelopes overlap.
 */
export class Envelopes {
  /** How long the stretch that `enclose` last planned lasts, and whether the stride cut it short. */
  duration = 0;
  isStrideBound = false;
  /** How many sleeping balls `encloseFree` dealt with. */
  sleepers = 0;
  /** The balls that `encloseFree` left to be planned one by one. */
  readonly others = new IndexList();

  private readonly state: State;
  private readonly paths: Paths;

  constructor(state: State, paths: Paths) {
    this.state = state;
    this.paths = paths;
  }

  /**
   * Encloses, in one tight pass, the balls whose stretch no wall can end: those that fly within
   * their clearings, sleep, or are held and await a tick. In a gas or a pile that is nearly all of
   * them. The boxes are the very ones that `enclose` gives.
   */
  encloseFree(): void {
    const { state, others } = this;
    const { x, y, vx, vy, radius, stride, mode, buried, count } = state.balls;
    const { boxes } = state.grid;
    const clearings = state.selector.clearingsFor(count);
    const { gravityX, gravityY, hasOnlyStillWalls } = state;
    const time = STEP - state.clock.now;
    const isTickDue = state.clock.nextTick === state.clock.now;
    const anyBuried = buried.includes(1);
    const fall = 0.5 * state.gravity * time * time;
    const pull = Math.abs(gravityX) + Math.abs(gravityY);
    others.reserve(count);
    const { items } = others;
    let otherCount = 0;
    let sleepers = 0;
    for (let ball = 0; ball < count; ball++) {
      const size = radius[ball];
      const speedX = vx[ball];
      const speedY = vy[ball];
      const kind = mode[ball];
      const falling = kind === FLYING ? time : 0;
      const halfX = 0.5 * (speedX + 0.5 * gravityX * falling) * time;
      const halfY = 0.5 * (speedY + 0.5 * gravityY * falling) * time;
      const middleX = x[ball] + halfX;
      const middleY = y[ball] + halfY;
      let pad = PAD * size;
      if (kind === HELD) pad += Math.min(HELD_MARGIN * size + fall, pad);
      const reachX = pad + Math.abs(halfX) + 0.125 * Math.abs(gravityX) * falling * time;
      const reachY = pad + Math.abs(halfY) + 0.125 * Math.abs(gravityY) * falling * time;
      const at = ball << 2;
      boxes[at] = middleX - reachX;
      boxes[at | 1] = middleY - reachY;
      boxes[at | 2] = middleX + reachX;
      boxes[at | 3] = middleY + reachY;

      const travel = (Math.abs(speedX) + Math.abs(speedY) + pull * falling) * time;
      let isFree = kind === HELD && isTickDue;
      if (kind === FLYING) {
        const clearing = CLEARING * ball;
        const room =
          clearings[clearing | CLEAR_RADIUS] - 1.01 * size - 0.5 * travel - pull * time * time;
        const dx = middleX - clearings[clearing | CLEAR_X];
        const dy = middleY - clearings[clearing | CLEAR_Y];
        isFree = room > 0 && dx * dx + dy * dy < room * room && hasOnlyStillWalls;
      } else if (kind === ASLEEP && hasOnlyStillWalls) {
        isFree = true;
        sleepers++;
      }
      const isStrideBound = travel > MIN_STRIDE * size && travel > stride[ball] * size;
      if (!isFree || isStrideBound || (anyBuried && buried[ball])) items[otherCount++] = ball;
    }
    others.count = otherCount;
    this.sleepers = sleepers;
  }

  /** Plans the next stretch of a ball that has been moved to the present. */
  enclose(ball: number): void {
    const { state } = this;
    const { balls } = state;
    const mode = balls.mode[ball];
    let time = STEP - state.clock.now;
    if (mode === GLIDING) {
      this.paths.planGlide(ball);
      time = Math.min(time, this.paths.duration);
    }
    const vx = balls.vx[ball];
    const vy = balls.vy[ball];
    const ax = balls.ax[ball];
    const ay = balls.ay[ball];
    const radius = balls.radius[ball];
    const speed = Math.abs(vx) + Math.abs(vy) + (Math.abs(ax) + Math.abs(ay)) * time;
    const stride = balls.stride[ball] * radius;
    this.isStrideBound = speed * time > stride;
    if (this.isStrideBound) time = stride / speed;
    this.duration = time;

    // A parabola lies within a t² / 8 of its chord.
    const halfX = 0.5 * (vx + 0.5 * ax * time) * time;
    const halfY = 0.5 * (vy + 0.5 * ay * time) * time;
    let pad = PAD * radius;
    if (mode === HELD)
      pad += Math.min(HELD_MARGIN * radius + 0.5 * state.gravity * time * time, pad);
    const reachX = pad + Math.abs(halfX) + 0.125 * Math.abs(ax) * time * time;
    const reachY = pad + Math.abs(halfY) + 0.125 * Math.abs(ay) * time * time;
    const middleX = balls.x[ball] + halfX;
    const middleY = balls.y[ball] + halfY;
    const { boxes } = state.grid;
    boxes[4 * ball] = middleX - reachX;
    boxes[4 * ball + 1] = middleY - reachY;
    boxes[4 * ball + 2] = middleX + reachX;
    boxes[4 * ball + 3] = middleY + reachY;
  }
}
