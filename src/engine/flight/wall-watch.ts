import { SEGMENT } from '../../geometry/pieces.ts';
import { HIT, MISS } from '../../geometry/sweep.ts';
import { ASLEEP, HELD } from '../balls.ts';
import type { State } from '../state.ts';
import { SLOP, STEP } from '../tolerances.ts';
import type { ImpactTimer } from './impact-timer.ts';
import { DRAINED, PLAN_ENDS, type Plans, WALL_IMPACT, WALL_UNDECIDED } from './plans.ts';

/** The longest leash, in radii. */
const LEASH = 0.8 * SLOP;

/** Sweeps a ball against the pieces that the selector hands over, and keeps the earliest hit. */
export class WallWatch {
  /** How long the ball's planned stretch lasts. */
  duration = 0;

  private readonly state: State;
  private readonly plans: Plans;
  private readonly timer: ImpactTimer;

  constructor(state: State, plans: Plans, timer: ImpactTimer) {
    this.state = state;
    this.plans = plans;
    this.timer = timer;
  }

  /** Sets how the stretch ends: at a wall, or by running out. The ball must be at the present. */
  findEnding(ball: number): void {
    const { state, plans } = this;
    const { balls, clock, selector } = state;
    const { now } = clock;
    const mode = balls.mode[ball];
    const hasMovers = state.walls.moving.length > 0;
    let time = this.duration;
    let radius = 1.001 * balls.radius[ball];
    plans.ending[ball] = PLAN_ENDS;
    plans.endTime[ball] = time < STEP - now ? now + time : Infinity;
    if (mode === ASLEEP && !hasMovers) return;
    if (mode === HELD) {
      time = Math.min(time, clock.nextTick - now);
      plans.leash[ball] = time > 0 && !hasMovers ? LEASH * radius : 0;
      if (time === 0) return;
      radius += LEASH * radius;
    }
    const vx = balls.vx[ball];
    const vy = balls.vy[ball];
    const pull = Math.abs(balls.ax[ball]) + Math.abs(balls.ay[ball]);
    const speed = Math.sqrt(vx * vx + vy * vy);
    const halfTravel = 0.5 * time * (speed + pull * time);
    selector.x = balls.x[ball] + 0.5 * vx * time;
    selector.y = balls.y[ball] + 0.5 * vy * time;
    selector.reach = radius + halfTravel;
    selector.duration = time;
    selector.trimX = 0.5 * time * (speed - Math.abs(vx));
    selector.trimY = 0.5 * time * (speed - Math.abs(vy));
    selector.select(ball);
    if (selector.found.count > 0) this.sweepFound(ball);
    if (mode === HELD) plans.leash[ball] -= 2 * halfTravel;
    if (state.machines.drains.list.length > 0) this.sweepDrains(ball);
  }

  private sweepDrains(ball: number): void {
    const { state, plans } = this;
    const { drains } = state.machines;
    plans.leash[ball] = 0;
    drains.horizon = state.selector.duration;
    if (!drains.timeEntry(state.balls, ball)) return;
    const when = Math.min(state.clock.now + drains.time, STEP);
    if (when > plans.endTime[ball]) return;
    plans.endTime[ball] = when;
    plans.ending[ball] = DRAINED;
  }

  private sweepFound(ball: number): void {
    const { state, plans, timer } = this;
    const { items, count } = state.selector.found;
    const isHeld = state.balls.mode[ball] === HELD;
    state.budget -= 4 * count;
    const { duration } = state.selector;
    let earliest = duration;
    for (let slot = 0; slot < count; slot++) {
      const piece = items[slot];
      // A still segment's time does not depend on the horizon, so a nearer hit can cut its sweep short.
      const isPlain =
        state.walls.pieces.kind[piece] === SEGMENT && state.walls.owner[piece].mover === null;
      timer.horizon = isPlain ? earliest : duration;
      const outcome = timer.timeWall(ball, piece);
      if (isHeld) plans.leash[ball] = Math.min(plans.leash[ball], timer.room);
      if (outcome === MISS) continue;
      const when = Math.min(state.clock.now + timer.time, STEP);
      if (when > plans.endTime[ball]) continue;
      const isTie = when === plans.endTime[ball] && plans.ending[ball] !== PLAN_ENDS;
      if (isTie && state.walls.compare(piece, plans.piece[ball]) > 0) continue;
      earliest = Math.min(duration, timer.time + 1e-9 * STEP);
      plans.endTime[ball] = when;
      plans.ending[ball] = outcome === HIT ? WALL_IMPACT : WALL_UNDECIDED;
      plans.piece[ball] = piece;
    }
  }
}
