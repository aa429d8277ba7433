import { NO_LIMIT } from '../../geometry/box-grid.ts';
import { type IndexList, Table } from '../../geometry/table.ts';
import { ASLEEP, GLIDING, HELD } from '../balls.ts';
import type { State } from '../state.ts';
import { MAX_SLEEP_SPEED, SLEEP_SPEED, SLEEP_TIME, STEP } from '../tolerances.ts';
import type { Islands } from './islands.ts';

class Marks extends Table {
  /** Friction acts on the ball. Without it, a ball can lie still and spin for ever. */
  isRubbed = new Uint8Array(0);
  /** For an island's first ball. */
  size = new Int32Array(0);
  isRestless = new Uint8Array(0);
}

/** The square of the speed under which a pile of this size is calm, over gravity × radius. */
function calmShare(size: number): number {
  return Math.min(SLEEP_SPEED * SLEEP_SPEED * size, MAX_SLEEP_SPEED * MAX_SLEEP_SPEED);
}

/** Stops working on piles that have come to rest on still walls. */
export class Sleep {
  private readonly state: State;
  private readonly islands: Islands;
  private readonly marks = new Marks();

  constructor(state: State, islands: Islands) {
    this.state = state;
    this.islands = islands;
  }

  /** At the end of a step, with only the lasting contacts left: puts calm islands to sleep. */
  settle(held: IndexList): void {
    const { balls, gravity } = this.state;
    if (gravity === 0 || held.count === 0) return;
    this.findIslands(held);
    this.findRubbed();
    this.countCalmSteps(held);
    let anySleeps = false;
    for (let slot = 0; slot < held.count; slot++) {
      const ball = held.items[slot];
      if (this.marks.isRestless[this.islands.rootOf(ball)] || balls.mode[ball] !== HELD) continue;
      balls.mode[ball] = ASLEEP;
      balls.vx[ball] = 0;
      balls.vy[ball] = 0;
      if (this.marks.isRubbed[ball]) balls.spin[ball] = 0;
      balls.tangled[ball] = 0;
      balls.buried[ball] = 0;
      anySleeps = true;
    }
    if (anySleeps && this.state.settings.ballCollisions) this.stopStrays();
  }

  /** Whether every ball sleeps or lies still on a wall, and no moving wall can change that. */
  isAllAtRest(): boolean {
    const { balls, walls } = this.state;
    const { mode, spin, count } = balls;
    for (let ball = 0; ball < count; ball++) {
      if (spin[ball] !== 0 || (mode[ball] !== ASLEEP && !this.liesStill(ball))) return false;
    }
    return count === 0 || walls.moving.length === 0;
  }

  /** A sleeping pile still weighs on its walls. */
  weighSleepers(): void {
    const { balls, supports, walls, clock } = this.state;
    for (let row = 0; row < supports.count; row++) {
      if (balls.mode[supports.ball[row]] !== ASLEEP) continue;
      walls.owner[supports.other[row]].impulse += supports.normalImpulse[row] * clock.ticks;
    }
  }

  private liesStill(ball: number): boolean {
    const { vx, vy, tangled } = this.state.balls;
    return this.isCoasting(ball) && vx[ball] === 0 && vy[ball] === 0 && !tangled[ball];
  }

  private isCoasting(ball: number): boolean {
    const { mode, ax, ay, spinRate } = this.state.balls;
    return mode[ball] === GLIDING && ax[ball] === 0 && ay[ball] === 0 && spinRate[ball] === 0;
  }

  /**
   * Under a pile's arches a few balls lie loose on the floor. One that creeps as slowly as the pile
   * did stops with it, or it would roll to and fro and wake the whole pile at each touch.
   */
  private stopStrays(): void {
    const { balls, grid, gravity } = this.state;
    const { vx, vy, spin, radius, mode } = balls;
    for (let ball = 0; ball < balls.count; ball++) {
      if (!this.isCoasting(ball) || balls.buried[ball]) continue;
      grid.collect(ball, NO_LIMIT);
      const motion = vx[ball] * vx[ball] + vy[ball] * vy[ball];
      for (let slot = 0; slot < grid.found.count; slot++) {
        const other = grid.found.items[slot];
        const island = this.islands.rootOf(other);
        if (mode[other] !== ASLEEP || this.marks.size[island] === 0) continue;
        if (motion >= calmShare(this.marks.size[island]) * gravity * radius[ball]) continue;
        vx[ball] = 0;
        vy[ball] = 0;
        if (balls.rolling[ball]) spin[ball] = 0;
      }
    }
  }

  /** An island is restless unless a still wall carries it and no moving wall touches it. */
  private findIslands(held: IndexList): void {
    const { balls, pairs, supports, walls } = this.state;
    const { islands } = this;
    this.marks.reserve(balls.count);
    const { size, isRestless } = this.marks;
    islands.form(balls.count, pairs);
    size.fill(0);
    isRestless.fill(1);
    for (let slot = 0; slot < held.count; slot++) size[islands.rootOf(held.items[slot])]++;
    for (let row = 0; row < supports.count; row++)
      isRestless[islands.rootOf(supports.ball[row])] = 0;
    for (let row = 0; row < supports.count; row++) {
      if (walls.owner[supports.other[row]].mover)
        isRestless[islands.rootOf(supports.ball[row])] = 1;
    }
  }

  private findRubbed(): void {
    const { balls, pairs, supports, walls } = this.state;
    const { friction } = balls;
    const { isRubbed } = this.marks;
    let anySmooth = false;
    for (let ball = 0; ball < balls.count; ball++) {
      isRubbed[ball] = +(friction[ball] > 0);
      anySmooth ||= friction[ball] === 0;
    }
    if (!anySmooth) return;
    for (let row = pairs.dormant; row < pairs.count; row++) {
      isRubbed[pairs.ball[row]] |= +(friction[pairs.other[row]] > 0);
      isRubbed[pairs.other[row]] |= +(friction[pairs.ball[row]] > 0);
    }
    for (let row = 0; row < supports.count; row++) {
      isRubbed[supports.ball[row]] |= +(walls.owner[supports.other[row]].friction > 0);
    }
  }

  private countCalmSteps({ items, count }: IndexList): void {
    const { gravity } = this.state;
    const { vx, vy, spin, radius, easeX, easeY, calm, mode } = this.state.balls;
    const { size, isRestless, isRubbed } = this.marks;
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const island = this.islands.rootOf(ball);
      const rim = isRubbed[ball] * spin[ball] * radius[ball];
      const motion = vx[ball] * vx[ball] + vy[ball] * vy[ball] + 0.5 * rim * rim;
      // Easing must be all but over, however large the pile.
      const eased = (easeX[ball] * easeX[ball] + easeY[ball] * easeY[ball]) / (STEP * STEP);
      const scale = gravity * radius[ball];
      calm[ball] =
        motion < calmShare(size[island]) * scale && mode[ball] === HELD ? calm[ball] + 1 : 0;
      const calmTime = calm[ball] * STEP;
      const isDrowsy =
        calm[ball] > 2 &&
        calmTime * calmTime * gravity > SLEEP_TIME * SLEEP_TIME * radius[ball] &&
        eased < SLEEP_SPEED * SLEEP_SPEED * scale;
      if (!isDrowsy) isRestless[island] = 1;
    }
  }
}
