import { unitHash } from '../../geometry/random.ts';
import { IndexList } from '../../geometry/table.ts';
import { cos, sin } from '../../geometry/trig.ts';
import { TAU } from '../../geometry/vec.ts';
import { ASLEEP, HELD, PRESSED, TANGLED } from '../balls.ts';
import type { State } from '../state.ts';
import { BALL_OVERLAP, BURIED_UNDER, WALL_OVERLAP } from '../tolerances.ts';
import { Touch } from '../touch.ts';
import { FIXED, Separation } from './separation.ts';

/** Neighbours this near, in radii, are kept from being pushed into. */
const MARGIN = 0.1;
/** A look at this many neighbours shows whether a ball is buried. */
const GLANCE = 48;
/** A held ball's own contacts tell of overlaps up to this deep, in radii. Deeper, it looks round. */
const DEEP = 0.5;

/**
 * Eases overlapping balls apart and out of walls, a little at the start of each step. It moves
 * them without giving them speed, so nothing is ever shot out of an overlap.
 */
export class Easing {
  private readonly state: State;
  private readonly touch: Touch;
  private readonly separation: Separation;
  private readonly tangled = new IndexList();
  /** Marks the balls whose neighbours have all been gathered. */
  private isGathered = new Uint8Array(0);
  private gathered = 0;
  private hasWork = false;

  constructor(state: State) {
    this.state = state;
    this.touch = new Touch(state);
    this.separation = new Separation(state);
  }

  begin(): void {
    const { tangled: flags, count } = this.state.balls;
    const { tangled } = this;
    let any = 0;
    for (let ball = 0; ball < count; ball++) any |= flags[ball];
    this.hasWork = any !== 0;
    if (!this.hasWork) return;
    tangled.count = 0;
    for (let ball = 0; ball < count; ball++) {
      if (flags[ball] & TANGLED) tangled.push(ball);
    }
    flags.fill(0);
    this.gathered = 0;
    this.separation.reset();
    if (any & PRESSED) this.gatherContacts();
    if (tangled.count > 0 && this.state.settings.ballCollisions) this.fillGrid();
  }

  /** Carries on from `begin`. False if the budget ran out first. */
  resume(): boolean {
    const { tangled, state } = this;
    if (!this.hasWork) return true;
    for (; this.gathered < tangled.count; this.gathered++) {
      if (state.budget <= 0) return false;
      const ball = tangled.items[this.gathered];
      state.balls.buried[ball] = 0;
      if (state.settings.ballCollisions) this.gatherNeighbours(ball);
      this.gatherWalls(ball);
    }
    this.separation.separate();
    return true;
  }

  /** A pile's overlaps are all among its lasting contacts, so it needs no search. */
  private gatherContacts(): void {
    const { touch } = this;
    const { balls, pairs, supports } = this.state;
    const { mode } = balls;
    for (let row = pairs.dormant; row < pairs.count; row++) {
      const ball = pairs.ball[row];
      const other = pairs.other[row];
      if (mode[ball] !== HELD || mode[other] !== HELD) continue;
      touch.measureGap(ball, other);
      this.demandOfPair(ball, other);
    }
    for (let row = 0; row < supports.count; row++) {
      const ball = supports.ball[row];
      if (balls.mode[ball] !== HELD) continue;
      touch.measureWall(ball, supports.other[row]);
      if (touch.facing) this.demandOfWall(ball);
    }
  }

  private fillGrid(): void {
    const { balls, grid } = this.state;
    if (this.isGathered.length < balls.count) this.isGathered = new Uint8Array(balls.capacity);
    this.isGathered.fill(0);
    grid.reserve(balls.count);
    for (let ball = 0; ball < balls.count; ball++) {
      grid.setSquare(ball, balls.x[ball], balls.y[ball], (1 + MARGIN / 2) * balls.radius[ball]);
    }
    grid.build();
  }

  private gatherNeighbours(ball: number): void {
    const { state, touch, isGathered } = this;
    const { balls, grid } = state;
    let isBuried = false;
    for (let limit = GLANCE; !isBuried; limit *= 4) {
      grid.collect(ball, limit);
      isBuried = this.isBuried(ball);
      if (grid.found.count < limit) break;
    }
    balls.buried[ball] = +isBuried;
    if (isBuried) balls.tangled[ball] |= TANGLED;
    else isGathered[ball] = 1;
    const { items, count } = grid.found;
    state.budget -= 4 + count;
    // A buried ball heeds only some of its neighbours, or a heap would need memory for every pair.
    for (let slot = 0, left = isBuried ? GLANCE : count; slot < count && left > 0; slot++) {
      const other = items[slot];
      if (isGathered[other]) continue;
      touch.measurePair(ball, other);
      if (touch.gap > MARGIN * touch.radius) continue;
      this.demandOfPair(ball, other);
      left--;
    }
  }

  private isBuried(ball: number): boolean {
    const { touch } = this;
    const { radius } = this.state.balls;
    const { items, count } = this.state.grid.found;
    if (count < BURIED_UNDER) return false;
    let overlaps = 0;
    for (let slot = 0; slot < count && overlaps < BURIED_UNDER; slot++) {
      if (2 * radius[items[slot]] < radius[ball]) continue;
      touch.measurePair(ball, items[slot]);
      if (touch.gap < -MARGIN * touch.radius) overlaps++;
    }
    return overlaps >= BURIED_UNDER;
  }

  private gatherWalls(ball: number): void {
    const { touch, state } = this;
    const { balls, selector } = state;
    selector.x = balls.x[ball];
    selector.y = balls.y[ball];
    selector.reach = (1 + MARGIN) * balls.radius[ball];
    selector.duration = 0;
    selector.select(ball);
    selector.sortFound();
    const { items, count } = selector.found;
    state.budget -= 1 + 4 * count;
    let deepest = Infinity;
    for (let slot = 0, taken = 0; slot < count; slot++) {
      touch.measureWall(ball, items[slot]);
      if (!touch.facing || touch.gap > MARGIN * touch.radius) continue;
      // Of a great many pieces, only ever deeper ones are heeded, which bounds the memory.
      if (taken++ >= GLANCE && touch.gap >= deepest) continue;
      deepest = Math.min(deepest, touch.gap);
      this.demandOfWall(ball);
    }
  }

  private demandOfPair(ball: number, other: number): void {
    const { touch } = this;
    const { mode } = this.state.balls;
    if (touch.curvature === 0) this.inventNormal(ball, other);
    if (touch.gap < -BALL_OVERLAP * touch.radius) {
      this.keepEasing(ball, mode[other] === HELD);
      if (mode[other] !== ASLEEP) this.keepEasing(other, mode[ball] === HELD);
    }
    this.separation.demand(touch, ball, mode[other] === ASLEEP ? FIXED : other);
  }

  /** Balls at one point have no normal. Any will do, as long as each pair has its own. */
  private inventNormal(ball: number, other: number): void {
    const angle = TAU * unitHash(Math.imul(ball, 0x9e3779b1) ^ other);
    this.touch.nx = cos(angle);
    this.touch.ny = sin(angle);
  }

  private demandOfWall(ball: number): void {
    const { touch } = this;
    if (touch.gap < -WALL_OVERLAP * touch.radius)
      this.keepEasing(ball, touch.gap > -MARGIN * touch.radius);
    this.separation.demand(touch, ball, FIXED);
  }

  private keepEasing(ball: number, isContact: boolean): void {
    const { touch } = this;
    const { mode, tangled } = this.state.balls;
    const isKnown = isContact && mode[ball] === HELD && touch.gap > -DEEP * touch.radius;
    tangled[ball] |= isKnown ? PRESSED : TANGLED;
  }
}
