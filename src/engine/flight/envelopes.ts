import { IndexList } from '../../geometry/table.ts';
import { ASLEEP, FLYING, GLIDING, HELD } from '../balls.ts';
import type { State } from '../state.ts';
import { STEP } from '../tolerances.ts';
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
   * Encloses, in one tight pass, the balls that will fly through the rest of the step far from any
   * wall. In a gas that is nearly all of them. The boxes are the very ones that `enclose` gives.
   */
  encloseFree(): void {
    const { state, others } = this;
    const { x, y, vx, vy, ax, ay, radius, stride, mode, buried, count } = state.balls;
    const { grid } = state;
    const { boxes } = grid;
    this.sleepers = 0;
    const { gravityX, gravityY } = state;
    const clearings = state.selector.clearingsFor(count);
    const { x: clearX, y: clearY, radius: clearRadius } = clearings;
    const time = STEP - state.clock.now;
    const pull = Math.abs(gravityX) + Math.abs(gravityY);
    const sagX = 0.125 * Math.abs(gravityX) * time * time;
    const sagY = 0.125 * Math.abs(gravityY) * time * time;
    const isAllStill = state.walls.moving.length === 0 && state.machines.drains.list.length === 0;
    others.reserve(count);
    const { items } = others;
    let otherCount = 0;
    for (let ball = 0; ball < count; ball++) {
      if (mode[ball] !== FLYING) {
        if (mode[ball] === ASLEEP && isAllStill) {
          grid.setSquare(ball, x[ball], y[ball], PAD * radius[ball]);
          this.sleepers++;
        } else items[otherCount++] = ball;
        continue;
      }
      ax[ball] = gravityX;
      ay[ball] = gravityY;
      const halfX = 0.5 * (vx[ball] + 0.5 * gravityX * time) * time;
      const halfY = 0.5 * (vy[ball] + 0.5 * gravityY * time) * time;
      const middleX = x[ball] + halfX;
      const middleY = y[ball] + halfY;
      const size = radius[ball];
      const reachX = PAD * size + Math.abs(halfX) + sagX;
      const reachY = PAD * size + Math.abs(halfY) + sagY;
      boxes[4 * ball] = middleX - reachX;
      boxes[4 * ball + 1] = middleY - reachY;
      boxes[4 * ball + 2] = middleX + reachX;
      boxes[4 * ball + 3] = middleY + reachY;

      const travel = (Math.abs(vx[ball]) + Math.abs(vy[ball]) + pull * time) * time;
      const room = clearRadius[ball] - 1.01 * size - 0.5 * travel - pull * time * time;
      const dx = middleX - clearX[ball];
      const dy = middleY - clearY[ball];
      const isClear = room > 0 && dx * dx + dy * dy < room * room && isAllStill;
      if (!isClear || travel > stride[ball] * size || buried[ball]) items[otherCount++] = ball;
    }
    others.count = otherCount;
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
