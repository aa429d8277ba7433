import { NO_LIMIT } from '../../geometry/box-grid.ts';
import { HIT, MISS } from '../../geometry/sweep.ts';
import { IndexList } from '../../geometry/table.ts';
import { ASLEEP, FLYING, GLIDING, GONE, HELD, MIN_STRIDE } from '../balls.ts';
import { blowSpeed, hasRattledOut } from '../contact/blow.ts';
import { NONE } from '../contact/contacts.ts';
import type { State } from '../state.ts';
import { STEP } from '../tolerances.ts';
import { Touch } from '../touch.ts';
import { CLEAR_RADIUS, CLEAR_X, CLEAR_Y, CLEARING } from '../walls/wall-selector.ts';
import { Envelopes } from './envelopes.ts';
import { EventQueue } from './event-queue.ts';
import { ImpactTimer } from './impact-timer.ts';
import type { Paths } from './paths.ts';
import { PLAN_ENDS, Plans } from './plans.ts';
import { WallWatch } from './wall-watch.ts';

const MAX_STRIDE = 1e10;
/** With more neighbours than this, a shorter stride would have been cheaper. */
const CROWD = 12;

/** Finds each ball's next event. */
export class Forecast {
  readonly queue = new EventQueue();
  readonly plans = new Plans();

  private readonly state: State;
  private readonly envelopes: Envelopes;
  private readonly timer: ImpactTimer;
  private readonly wallWatch: WallWatch;
  private readonly touch: Touch;
  private readonly restless = new IndexList();
  /** How far `resume` has got through the balls that need planning one by one. */
  private planned = 0;

  constructor(state: State, paths: Paths) {
    this.state = state;
    this.envelopes = new Envelopes(state, paths);
    this.timer = new ImpactTimer(state);
    this.wallWatch = new WallWatch(state, this.plans, this.timer);
    this.touch = new Touch(state);
  }

  /** Starts planning every ball afresh. They must all be at the present. */
  begin(): void {
    const { balls, grid } = this.state;
    this.plans.reset(balls.count);
    this.queue.reset(balls.count);
    grid.reserve(balls.count);
    this.envelopes.encloseFree();
    this.planned = 0;
    this.state.budget -= 3 * balls.count;
  }

  /** Carries on from `begin`. False if the budget ran out first. */
  resume(): boolean {
    const { state, queue } = this;
    const { grid } = state;
    const { others } = this.envelopes;
    for (; this.planned < others.count; this.planned++) {
      if (state.budget <= 0) return false;
      this.planAlone(others.items[this.planned]);
    }
    if (state.settings.ballCollisions) {
      if (this.planned++ === others.count) grid.build();
      const isNearlyAsleep = this.envelopes.sleepers > 0.9 * state.balls.count;
      if (isNearlyAsleep) this.considerAwake();
      else {
        while (state.budget > 0 && grid.nextPairs()) this.considerPairs();
        if (state.budget <= 0) return false;
      }
    }
    queue.order(state.balls.count);
    return true;
  }

  /**
   * Plans the path of a ball that has been moved to the present, and finds its next event. It is
   * known not to meet the ball that it has just `parted` from.
   */
  plan(ball: number, parted: number = NONE): void {
    const { state } = this;
    this.plans.version[ball]++;
    if (state.balls.mode[ball] === GONE) {
      this.queue.time[ball] = Infinity;
      this.queue.update(ball);
      return;
    }
    this.planAlone(ball);
    if (state.settings.ballCollisions && !state.balls.buried[ball]) state.grid.move(ball);
    this.findPartner(ball, parted);
    const neighbours = state.grid.found.count;
    if (this.envelopes.isStrideBound || neighbours > CROWD) this.adaptStride(ball, neighbours);
  }

  /** Finds the ball's next event along the path that it already has. */
  findPartner(ball: number, parted: number = NONE): void {
    const { state, plans, queue } = this;
    const { grid } = state;
    queue.time[ball] = plans.endTime[ball];
    plans.event[ball] = plans.ending[ball];
    if (state.settings.ballCollisions && !state.balls.buried[ball]) grid.collect(ball, NO_LIMIT);
    else grid.found.count = 0;
    const { items, count } = grid.found;
    state.budget -= 4 + 2 * count;
    for (let slot = 0; slot < count; slot++) {
      if (items[slot] !== parted) this.consider(ball, items[slot]);
    }
    queue.update(ball);
  }

  /**
   * After a tick has given these held balls new velocities. Those that only creep stay inside their
   * envelopes, and on their leashes or in their clearings. Their neighbours are `watch`ed separately.
   */
  redirect(held: IndexList): void {
    const { state, plans, queue, restless } = this;
    const { x, y, vx, vy, radius } = state.balls;
    const { boxes } = state.grid;
    const { leash, version } = plans;
    const clearings = state.selector.clearingsFor(state.balls.count);
    const { hasOnlyStillWalls } = state;
    const { time: eventTime } = queue;
    const time = state.clock.nextTick - state.clock.now;
    const creep = blowSpeed(state, 1, 0) * time;
    const { items, count } = held;
    restless.reserve(count);
    const marked = restless.items;
    let markedCount = 0;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const dx = vx[ball] * time;
      const dy = vy[ball] * time;
      const endX = x[ball] + dx;
      const endY = y[ball] + dy;
      const size = radius[ball];
      const travel = Math.abs(dx) + Math.abs(dy);
      version[ball]++;
      leash[ball] -= travel;
      const isEnclosed =
        endX - size >= boxes[4 * ball] &&
        endY - size >= boxes[4 * ball + 1] &&
        endX + size <= boxes[4 * ball + 2] &&
        endY + size <= boxes[4 * ball + 3];
      if (!isEnclosed) marked[markedCount++] = ~ball;
      else if (eventTime[ball] < Infinity) marked[markedCount++] = ball;
      else if (leash[ball] <= 0 || travel > creep) {
        const at = CLEARING * ball;
        const room = clearings[at | CLEAR_RADIUS] - 1.01 * size - travel;
        const offX = endX - clearings[at | CLEAR_X];
        const offY = endY - clearings[at | CLEAR_Y];
        const isClear = room > 0 && offX * offX + offY * offY < room * room && hasOnlyStillWalls;
        if (!isClear) marked[markedCount++] = ball;
      }
    }
    for (let slot = 0; slot < markedCount; slot++) {
      if (marked[slot] < 0) this.plan(~marked[slot]);
      else this.sweepHeld(marked[slot]);
    }
  }

  /** Looks for an impact between a watched pair before the next tick. */
  watch(row: number): void {
    const { pairs } = this.state;
    this.offerWatched(row, pairs.ball[row], pairs.other[row]);
    this.queue.update(pairs.ball[row]);
  }

  private planAlone(ball: number): void {
    const { state, plans, envelopes, wallWatch } = this;
    state.budget -= 4;
    envelopes.enclose(ball);
    wallWatch.duration = envelopes.duration;
    wallWatch.findEnding(ball);
    this.queue.time[ball] = plans.endTime[ball];
    plans.event[ball] = plans.ending[ball];
    if (state.balls.buried[ball]) state.grid.leaveOut(ball);
  }

  private sweepHeld(ball: number): void {
    const { plans, queue, wallWatch } = this;
    wallWatch.duration = STEP;
    wallWatch.findEnding(ball);
    plans.event[ball] = plans.ending[ball];
    if (queue.time[ball] === plans.endTime[ball]) return;
    queue.time[ball] = plans.endTime[ball];
    queue.update(ball);
  }

  private adaptStride(ball: number, neighbours: number): void {
    const { stride } = this.state.balls;
    if (neighbours > CROWD) stride[ball] = Math.max(MIN_STRIDE, stride[ball] / 2);
    else if (neighbours < CROWD / 4 && this.plans.event[ball] === PLAN_ENDS) {
      stride[ball] = Math.min(MAX_STRIDE, stride[ball] * 2);
    }
  }

  /** Passes over the many pairs within a sleeping pile. */
  private considerAwake(): void {
    const { grid, balls } = this.state;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === ASLEEP || balls.buried[ball]) continue;
      grid.collect(ball, NO_LIMIT);
      for (let slot = 0; slot < grid.found.count; slot++)
        this.consider(ball, grid.found.items[slot]);
    }
  }

  /** At the start of a step all balls share one clock, so most pairs in flight are quickly cleared. */
  private considerPairs(): void {
    const { x, y, vx, vy, radius, mode } = this.state.balls;
    const { items, count } = this.state.grid.found;
    const time = STEP - this.state.clock.now;
    let kept = 0;
    for (let slot = 0; slot < count; slot += 2) {
      const a = items[slot];
      const b = items[slot + 1];
      const dx = x[a] - x[b];
      const dy = y[a] - y[b];
      const reach = 1.001 * (radius[a] + radius[b]);
      // The squared distance never falls below its tangent line.
      const nearest = dx * dx + dy * dy + 2 * time * (dx * (vx[a] - vx[b]) + dy * (vy[a] - vy[b]));
      items[kept] = a;
      items[kept + 1] = b;
      kept += 2 * (+(nearest < reach * reach) | +((mode[a] | mode[b]) !== FLYING));
    }
    for (let slot = 0; slot < kept; slot += 2) this.consider(items[slot], items[slot + 1]);
    this.state.budget -= count;
  }

  /** Deals with two balls whose envelopes overlap. */
  private consider(ball: number, other: number): void {
    const { mode, buried } = this.state.balls;
    if (buried[other]) return;
    const mine = mode[ball];
    const theirs = mode[other];
    if ((mine | theirs) <= GLIDING) this.offer(ball, other);
    else if (theirs === GONE) return;
    else if (mine === HELD || theirs === HELD) this.startWatching(ball, other);
    else if (mine !== ASLEEP || theirs !== ASLEEP) this.offer(ball, other);
  }

  private startWatching(ball: number, other: number): void {
    const { pairs, clock, balls } = this.state;
    // The list of a much smaller ball is the shorter one.
    const isLarge = balls.radius[ball] > 2 * balls.radius[other];
    const known = isLarge ? pairs.find(other, ball) : pairs.find(ball, other);
    const row = known === NONE ? pairs.add(ball, other) : known;
    if (clock.now < clock.nextTick) this.offerWatched(row, ball, other);
  }

  /** Between held balls, only a blow is an impact. The solver takes anything slower. */
  private offerWatched(row: number, ball: number, other: number): void {
    const { state, touch } = this;
    const { mode, rattles, buried } = state.balls;
    if (buried[ball] || buried[other]) return;
    if (mode[ball] !== HELD || mode[other] !== HELD) {
      this.offer(ball, other);
      return;
    }
    const isLasting = state.pairs.lasting[row] === 1;
    // Held balls move in straight lines for less than a tick, so an old position gives the normal
    // well enough for a slow pair, and a fast pair is tested in full.
    touch.measurePair(ball, other);
    // Each ball of a pair has impacts on its far side too.
    const rounds = Math.max(rattles[ball], rattles[other]) >> 1;
    if (isLasting && hasRattledOut(state, rounds, touch)) return;
    const speed = touch.approach + (isLasting ? 0 : Math.abs(touch.across));
    if (speed > blowSpeed(state, touch.restitution, touch.radius)) this.offer(ball, other);
  }

  /** Makes the impact with `other` the ball's next event, if it comes before the one it has. */
  private offer(ball: number, other: number): void {
    const { plans, timer } = this;
    const { clock, balls } = this.state;
    const { time } = this.queue;
    const isTicking = balls.mode[ball] === HELD || balls.mode[other] === HELD;
    timer.horizon = Math.min(time[ball], isTicking ? clock.nextTick : STEP) - clock.now;
    const outcome = timer.timePair(ball, other);
    if (outcome === MISS) return;
    const when = Math.min(clock.now + timer.time, STEP);
    if (when > time[ball]) return;
    if (when === time[ball] && plans.event[ball] >= 0 && plans.event[ball] < other) return;
    time[ball] = when;
    plans.event[ball] = outcome === HIT ? other : PLAN_ENDS;
    plans.partnerVersion[ball] = plans.version[other];
  }
}
