import { HIT, MISS } from '../geometry/sweep.ts';
import { Table } from '../geometry/table.ts';
import { norm } from '../geometry/vec.ts';
import { ASLEEP, GLIDING, GONE, HELD, MIN_STRIDE } from './balls.ts';
import { blowSpeed } from './blow.ts';
import { NONE } from './contacts.ts';
import { EventQueue } from './event-queue.ts';
import { ImpactTimer } from './impact-timer.ts';
import type { Paths } from './paths.ts';
import type { State } from './state.ts';
import { PILE_RATTLES, STEP } from './tolerances.ts';
import { Touch } from './touch.ts';

// What a ball's event is, when it is not an impact with the ball of that index.
export const WALL_IMPACT = -1;
/** The planned stretch of its path ends. */
export const PLAN_ENDS = -2;
/** The sweep against a wall could get no further than this. */
export const WALL_UNDECIDED = -3;

/** Spare room round a held ball's envelope, in radii, so that a tick seldom outgrows it. */
const HELD_MARGIN = 0.1;
const MAX_STRIDE = 1e10;
/** With more neighbours than this, a shorter stride would have been cheaper. */
const CROWD = 12;

class Plans extends Table {
  /** Rises whenever the ball's path changes, which voids the impacts that others expect with it. */
  version = new Int32Array(0);
  event = new Int32Array(0);
  partnerVersion = new Int32Array(0);
  /** What ends the path if no ball does: the kind of event, its time and its piece. */
  ending = new Int32Array(0);
  endTime = new Float64Array(0);
  piece = new Int32Array(0);
}

/**
 * Finds each ball's next event. A ball's envelope is a box round the stretch of path that it has
 * planned. Two balls can meet only while their envelopes overlap, so a new path is tested against
 * those neighbours alone.
 */
export class Forecast {
  readonly queue = new EventQueue();
  readonly plans = new Plans();

  private readonly state: State;
  private readonly paths: Paths;
  private readonly timer: ImpactTimer;
  private readonly touch: Touch;
  private readonly samples = new Float64Array(15);
  /** How long the stretch being planned lasts. */
  private duration = 0;

  constructor(state: State, paths: Paths) {
    this.state = state;
    this.paths = paths;
    this.timer = new ImpactTimer(state);
    this.touch = new Touch(state);
  }

  /** Forgets all plans, and sizes the grid to the median envelope of a few balls. */
  reset(): void {
    const { balls, grid } = this.state;
    const { samples } = this;
    this.plans.reserve(balls.count);
    this.queue.reset(balls.count);
    for (let slot = 0; slot < samples.length && balls.count > 0; slot++) {
      const ball = Math.floor((slot * balls.count) / samples.length);
      const radius = balls.radius[ball];
      const travel = norm(balls.vx[ball], balls.vy[ball]) * STEP;
      const size = 2 * radius + Math.min(travel, balls.stride[ball] * radius);
      let at = slot;
      for (; at > 0 && samples[at - 1] > size; at--) samples[at] = samples[at - 1];
      samples[at] = size;
    }
    grid.cellSize = balls.count > 0 ? 2 * samples[samples.length >> 1] : 1;
    grid.reset(balls.count);
  }

  /** Plans the path of a ball that has been moved to the present, and finds its next event. */
  plan(ball: number): void {
    const { state, plans } = this;
    const { balls, clock, grid } = state;
    plans.version[ball]++;
    state.budget -= 6;
    if (balls.mode[ball] === GONE) {
      this.cancel(ball);
      return;
    }
    const remaining = STEP - clock.now;
    this.duration = remaining;
    if (balls.mode[ball] === GLIDING) {
      this.paths.planGlide(ball);
      this.duration = Math.min(remaining, this.paths.duration);
    }
    const isStrideBound = this.limitToStride(ball);
    plans.ending[ball] = PLAN_ENDS;
    plans.endTime[ball] = this.duration < remaining ? clock.now + this.duration : Infinity;
    this.enclose(ball);
    if (balls.mode[ball] !== ASLEEP || state.walls.moving.length > 0) this.findWall(ball);
    this.findPartner(ball);
    if (state.settings.ballCollisions) grid.insert(ball);

    const stride = balls.stride[ball];
    const neighbours = state.settings.ballCollisions ? grid.found.count : 0;
    if (neighbours > CROWD) balls.stride[ball] = Math.max(MIN_STRIDE, stride / 2);
    else if (isStrideBound && neighbours < CROWD / 4 && plans.event[ball] === PLAN_ENDS) {
      balls.stride[ball] = Math.min(MAX_STRIDE, stride * 2);
    }
  }

  /** Finds the ball's next event along the path that it already has. */
  findPartner(ball: number): void {
    const { state, plans, queue } = this;
    const { grid, pairs } = state;
    const { mode, buried } = state.balls;
    queue.time[ball] = plans.endTime[ball];
    plans.event[ball] = plans.ending[ball];
    grid.found.count = 0;
    if (state.settings.ballCollisions && !buried[ball]) grid.collect(ball, 0x3fffffff);
    const { items, count } = grid.found;
    state.budget -= 2 + count;
    for (let slot = 0; slot < count; slot++) {
      const other = items[slot];
      if ((mode[ball] | mode[other]) <= GLIDING) {
        if (!buried[other]) this.offer(ball, other);
      } else if (mode[other] !== GONE && !buried[other]) {
        if (mode[ball] !== HELD && mode[other] !== HELD) {
          if (mode[ball] !== mode[other]) this.offer(ball, other);
          continue;
        }
        // The list of the smaller ball is the shorter one.
        const isSmaller = state.balls.radius[ball] <= state.balls.radius[other];
        const known = isSmaller ? pairs.find(ball, other) : pairs.find(other, ball);
        const row = known === NONE ? pairs.add(ball, other) : known;
        if (state.clock.now < state.clock.nextTick) this.offerWatched(row, ball, other);
      }
    }
    queue.update(ball);
  }

  /** After a tick has given a held ball a new velocity. Its neighbours are `watch`ed separately. */
  redirect(ball: number): void {
    const { state, plans, queue } = this;
    const { balls, clock } = state;
    const { boxes } = state.grid;
    const time = clock.nextTick - clock.now;
    const radius = balls.radius[ball];
    const x = balls.x[ball] + balls.vx[ball] * time;
    const y = balls.y[ball] + balls.vy[ball] * time;
    const at = 4 * ball;
    const isEnclosed =
      x - radius >= boxes[at] &&
      y - radius >= boxes[at + 1] &&
      x + radius <= boxes[at + 2] &&
      y + radius <= boxes[at + 3];
    if (!isEnclosed) {
      this.plan(ball);
      return;
    }
    plans.ending[ball] = PLAN_ENDS;
    plans.endTime[ball] = Infinity;
    this.duration = time;
    this.findWall(ball);
    plans.event[ball] = plans.ending[ball];
    if (queue.time[ball] === plans.endTime[ball]) return;
    queue.time[ball] = plans.endTime[ball];
    queue.update(ball);
  }

  /** Looks for an impact between a watched pair before the next tick. */
  watch(row: number): void {
    const { pairs } = this.state;
    this.offerWatched(row, pairs.ball[row], pairs.other[row]);
    this.queue.update(pairs.ball[row]);
  }

  private cancel(ball: number): void {
    this.queue.time[ball] = Infinity;
    this.queue.update(ball);
  }

  private limitToStride(ball: number): boolean {
    const { vx, vy, ax, ay, stride, radius } = this.state.balls;
    const pull = Math.abs(ax[ball]) + Math.abs(ay[ball]);
    const speed = Math.max(Math.abs(vx[ball]), Math.abs(vy[ball])) + 0.5 * pull * this.duration;
    const most = stride[ball] * radius[ball];
    if (speed * this.duration <= most) return false;
    this.duration = most / speed;
    return true;
  }

  private enclose(ball: number): void {
    const { balls, grid, gravity } = this.state;
    const { boxes } = grid;
    const time = this.duration;
    const x = balls.x[ball];
    const y = balls.y[ball];
    const endX = x + (balls.vx[ball] + 0.5 * balls.ax[ball] * time) * time;
    const endY = y + (balls.vy[ball] + 0.5 * balls.ay[ball] * time) * time;
    let pad = balls.radius[ball] * (1 + 1e-6);
    if (balls.mode[ball] === HELD) pad += Math.min(HELD_MARGIN * pad + gravity * time * time, pad);
    // A parabola lies within a t² / 8 of its chord.
    const padX = pad + 0.125 * Math.abs(balls.ax[ball]) * time * time;
    const padY = pad + 0.125 * Math.abs(balls.ay[ball]) * time * time;
    boxes[4 * ball] = Math.min(x, endX) - padX;
    boxes[4 * ball + 1] = Math.min(y, endY) - padY;
    boxes[4 * ball + 2] = Math.max(x, endX) + padX;
    boxes[4 * ball + 3] = Math.max(y, endY) + padY;
  }

  private findWall(ball: number): void {
    const { state, plans, timer } = this;
    const { balls, clock, selector } = state;
    const isHeld = balls.mode[ball] === HELD;
    const time = isHeld ? Math.min(this.duration, clock.nextTick - clock.now) : this.duration;
    if (isHeld && time === 0) return;
    const vx = balls.vx[ball];
    const vy = balls.vy[ball];
    const pull = Math.abs(balls.ax[ball]) + Math.abs(balls.ay[ball]);
    selector.x = balls.x[ball] + 0.5 * vx * time;
    selector.y = balls.y[ball] + 0.5 * vy * time;
    selector.reach = 1.001 * balls.radius[ball] + 0.5 * time * (norm(vx, vy) + pull * time);
    selector.duration = time;
    selector.select(ball);
    const { items, count } = selector.found;
    state.budget -= 4 * count;
    timer.horizon = time;
    for (let slot = 0; slot < count; slot++) {
      const piece = items[slot];
      const outcome = timer.timeWall(ball, piece);
      if (outcome === MISS) continue;
      const when = Math.min(clock.now + timer.time, STEP);
      if (when > plans.endTime[ball]) continue;
      const isTie = when === plans.endTime[ball] && plans.ending[ball] !== PLAN_ENDS;
      if (isTie && state.walls.compare(piece, plans.piece[ball]) > 0) continue;
      plans.endTime[ball] = when;
      plans.ending[ball] = outcome === HIT ? WALL_IMPACT : WALL_UNDECIDED;
      plans.piece[ball] = piece;
    }
  }

  /** Between held balls, only a blow is an impact. The solver takes anything slower. */
  private offerWatched(row: number, ball: number, other: number): void {
    const { state, touch } = this;
    const { mode, rattles } = state.balls;
    if (state.pairs.lasting[row]) {
      if (Math.max(rattles[ball], rattles[other]) > 2 * PILE_RATTLES) return;
    } else if (mode[ball] !== HELD || mode[other] !== HELD) {
      this.offer(ball, other);
      return;
    }
    // Held balls move in straight lines for less than a tick, so an old position gives the normal
    // well enough for a slow pair, and a fast pair is tested in full.
    touch.measurePair(ball, other);
    const speed = touch.approach + (state.pairs.lasting[row] ? 0 : Math.abs(touch.across));
    if (speed > blowSpeed(state, touch.restitution, touch.radius)) this.offer(ball, other);
  }

  /** Makes the impact with `other` the ball's next event, if it comes before the one it has. */
  private offer(ball: number, other: number): void {
    const { plans, queue, timer } = this;
    const { clock, balls } = this.state;
    const isTicking = balls.mode[ball] === HELD || balls.mode[other] === HELD;
    timer.horizon = Math.min(queue.time[ball], isTicking ? clock.nextTick : STEP) - clock.now;
    const outcome = timer.timePair(ball, other);
    if (outcome === MISS) return;
    const when = Math.min(clock.now + timer.time, STEP);
    if (when > queue.time[ball]) return;
    if (when === queue.time[ball] && plans.event[ball] >= 0 && plans.event[ball] < other) return;
    queue.time[ball] = when;
    plans.event[ball] = outcome === HIT ? other : PLAN_ENDS;
    plans.partnerVersion[ball] = plans.version[other];
  }
}
