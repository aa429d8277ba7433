import { IndexList, Table } from '../geometry/table.ts';
import { ASLEEP, GLIDING, HELD } from './balls.ts';
import { NONE } from './contacts.ts';
import type { Forecast } from './forecast.ts';
import { Islands } from './islands.ts';
import type { Paths } from './paths.ts';
import type { State } from './state.ts';
import { SLEEP_SPEED, SLEEP_TIME, STEP } from './tolerances.ts';

class Marks extends Table {
  isListed = new Uint8Array(0);
  /** For an island's first ball: something keeps the island awake. */
  isRestless = new Uint8Array(0);
}

/** Which balls the contact solver holds: how they join it, leave it, fall asleep and wake. */
export class Piles {
  /** Every held ball, and some that were held earlier in the step. */
  readonly held = new IndexList();
  readonly islands = new Islands();

  private readonly state: State;
  private readonly paths: Paths;
  private readonly forecast: Forecast;
  private readonly marks = new Marks();

  constructor(state: State, paths: Paths, forecast: Forecast) {
    this.state = state;
    this.paths = paths;
    this.forecast = forecast;
  }

  /** Lists the balls that lasting contacts still hold, and lets the others fly. */
  open(): void {
    const { balls, pairs, supports, walls } = this.state;
    pairs.relink(balls.count);
    supports.relink(balls.count);
    this.marks.reserve(balls.count);
    this.marks.isListed.fill(0);
    this.islands.reset(balls.count);
    this.held.count = 0;
    for (let row = 0; row < pairs.count; row++)
      this.islands.join(pairs.ball[row], pairs.other[row]);
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] !== HELD) continue;
      const link = supports.links.first[ball];
      const needsSolver =
        pairs.links.first[ball] !== NONE ||
        (link !== NONE &&
          (supports.links.next[link] !== NONE ||
            walls.owner[supports.across(link)].mover !== null));
      if (needsSolver) this.list(ball);
      else this.letFly(ball);
    }
  }

  /** Hands a ball that is at the present to the solver, with the wall that it was gliding on. */
  hold(ball: number): void {
    const { balls, supports } = this.state;
    if (balls.mode[ball] === GLIDING) supports.hold(ball, balls.support[ball]);
    if (balls.mode[ball] !== HELD) this.forecast.plans.leash[ball] = 0;
    balls.mode[ball] = HELD;
    balls.ax[ball] = 0;
    balls.ay[ball] = 0;
    balls.spinRate[ball] = 0;
    this.list(ball);
  }

  /** After a bounce off another ball, a ball that only walls were holding is in exact flight. */
  knockLoose(ball: number): void {
    const { balls, pairs } = this.state;
    const mode = balls.mode[ball];
    if (mode === GLIDING) this.paths.fly(ball);
    else if (mode === HELD && pairs.countLasting(ball) === 0) this.letFly(ball);
  }

  /** Wakes a sleeping ball and all that it is joined to. */
  wake(ball: number): void {
    const { balls, pairs, clock } = this.state;
    const { held } = this;
    const first = held.count;
    this.hold(ball);
    for (let slot = first; slot < held.count; slot++) {
      const woken = held.items[slot];
      balls.clock[woken] = clock.now;
      balls.calm[woken] = 0;
      for (let link = pairs.links.first[woken]; link !== NONE; link = pairs.links.next[link]) {
        const other = pairs.across(link);
        if (pairs.lasting[link >> 1] && balls.mode[other] === ASLEEP) this.hold(other);
      }
    }
    for (let slot = first; slot < held.count; slot++) this.forecast.plan(held.items[slot]);
  }

  /** Keeps only the lasting contacts. At the end of a whole step, calm islands go to sleep. */
  close(isStepOver: boolean): void {
    const { pairs, supports } = this.state;
    if (pairs.count === 0 && supports.count === 0) return;
    this.isStepOver = isStepOver;
    pairs.retain(this.keepsPair);
    supports.retain(this.keepsSupport);
    if (!isStepOver) return;
    this.putToSleep();
    pairs.loaded.fill(0, 0, pairs.count);
    supports.loaded.fill(0, 0, supports.count);
  }

  /** A sleeping pile still weighs on its walls. */
  weighSleepers(): void {
    const { balls, supports, walls, clock } = this.state;
    for (let row = 0; row < supports.count; row++) {
      if (balls.mode[supports.ball[row]] !== ASLEEP) continue;
      walls.owner[supports.other[row]].impulse += supports.normalImpulse[row] * clock.ticks;
    }
  }

  private isStepOver = false;

  private readonly keepsPair = (row: number): boolean => {
    const { pairs, balls } = this.state;
    if (!pairs.lasting[row]) return false;
    return !this.isStepOver || pairs.loaded[row] === 1 || balls.mode[pairs.ball[row]] === ASLEEP;
  };

  private readonly keepsSupport = (row: number): boolean => {
    const { supports, balls } = this.state;
    if (!supports.lasting[row]) return false;
    return (
      !this.isStepOver || supports.loaded[row] === 1 || balls.mode[supports.ball[row]] === ASLEEP
    );
  };

  private list(ball: number): void {
    if (this.marks.isListed[ball]) return;
    this.marks.isListed[ball] = 1;
    this.held.push(ball);
  }

  private letFly(ball: number): void {
    this.state.supports.releaseAll(ball);
    this.paths.fly(ball);
  }

  private putToSleep(): void {
    const { balls, pairs, supports, walls, gravity } = this.state;
    const { held, islands } = this;
    const { isRestless } = this.marks;
    if (gravity === 0 || held.count === 0) return;
    islands.reset(balls.count);
    for (let row = 0; row < pairs.count; row++) islands.join(pairs.ball[row], pairs.other[row]);
    // An island counts as restless until a still wall is found to carry it.
    isRestless.fill(1);
    for (let row = 0; row < supports.count; row++)
      isRestless[islands.rootOf(supports.ball[row])] = 0;
    for (let row = 0; row < supports.count; row++) {
      if (walls.owner[supports.other[row]].mover)
        isRestless[islands.rootOf(supports.ball[row])] = 1;
    }
    for (let slot = 0; slot < held.count; slot++) {
      const ball = held.items[slot];
      if (!this.isDrowsy(ball)) isRestless[islands.rootOf(ball)] = 1;
    }
    for (let slot = 0; slot < held.count; slot++) {
      const ball = held.items[slot];
      if (isRestless[islands.rootOf(ball)] || balls.mode[ball] !== HELD) continue;
      balls.mode[ball] = ASLEEP;
      balls.vx[ball] = 0;
      balls.vy[ball] = 0;
      balls.spin[ball] = 0;
      balls.tangled[ball] = 0;
    }
  }

  /** Counts another calm step, or starts again. True once the ball has been calm for long enough. */
  private isDrowsy(ball: number): boolean {
    const { balls, gravity } = this.state;
    const { vx, vy, easeX, easeY, calm } = balls;
    const radius = balls.radius[ball];
    const rim = balls.spin[ball] * radius;
    const eased = (easeX[ball] * easeX[ball] + easeY[ball] * easeY[ball]) / (STEP * STEP);
    const motion = vx[ball] * vx[ball] + vy[ball] * vy[ball] + 0.5 * rim * rim + eased;
    const isCalm = motion < SLEEP_SPEED * SLEEP_SPEED * gravity * radius;
    calm[ball] = isCalm && balls.mode[ball] === HELD ? calm[ball] + 1 : 0;
    const calmTime = calm[ball] * STEP;
    return calm[ball] > 2 && calmTime * calmTime * gravity > SLEEP_TIME * SLEEP_TIME * radius;
  }
}
