import { IndexList, Table } from '../../geometry/table.ts';
import { ASLEEP, GLIDING, HELD, TANGLED } from '../balls.ts';
import type { Forecast } from '../flight/forecast.ts';
import type { Paths } from '../flight/paths.ts';
import type { State } from '../state.ts';
import { type Contacts, NONE } from './contacts.ts';
import { Islands } from './islands.ts';
import { Sleep } from './sleep.ts';

class Marks extends Table {
  isListed = new Uint8Array(0);
}

/** Which balls the contact solver holds: how they join it, leave it, fall asleep and wake. */
export class Piles {
  /** Every held ball, and some that were held earlier in the step. */
  readonly held = new IndexList();
  readonly islands = new Islands();
  readonly sleep: Sleep;

  private readonly state: State;
  private readonly paths: Paths;
  private readonly forecast: Forecast;
  private readonly marks = new Marks();

  constructor(state: State, paths: Paths, forecast: Forecast) {
    this.state = state;
    this.paths = paths;
    this.forecast = forecast;
    this.sleep = new Sleep(state, this.islands);
  }

  /** Lists the balls that lasting contacts still hold, and lets the others fly. */
  open(): void {
    const { balls, pairs, supports, walls } = this.state;
    pairs.relink(balls.count);
    supports.relink(balls.count);
    this.marks.reserve(balls.count);
    this.marks.isListed.fill(0);
    this.islands.form(balls.count, pairs);
    this.held.count = 0;
    if (!balls.mode.includes(HELD)) return;
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] !== HELD) continue;
      const link = supports.firstLink(ball);
      const needsSolver =
        pairs.firstLink(ball) !== NONE ||
        (link !== NONE &&
          (supports.nextLink(link) !== NONE || walls.owner[supports.across(link)].mover !== null));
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

  holdTogether(ball: number, other: number): void {
    this.hold(ball);
    this.hold(other);
    this.state.pairs.hold(ball, other);
    this.islands.join(ball, other);
  }

  /** After a bounce off another ball, a ball that only walls were holding is in exact flight. */
  knockLoose(ball: number): void {
    const { balls, pairs } = this.state;
    const mode = balls.mode[ball];
    if (mode === GLIDING) balls.release(ball);
    else if (mode === HELD && !pairs.hasLasting(ball)) this.letFly(ball);
  }

  /** Wakes a sleeping ball and all that it is joined to. */
  wake(ball: number): void {
    const { balls, pairs } = this.state;
    const { held } = this;
    const first = held.count;
    for (let row = 0; row < pairs.dormant; row++)
      this.islands.join(pairs.ball[row], pairs.other[row]);
    pairs.rouse();
    this.hold(ball);
    for (let slot = first; slot < held.count; slot++) {
      const woken = held.items[slot];
      this.paths.advance(woken);
      for (let link = pairs.firstLink(woken); link !== NONE; link = pairs.nextLink(link)) {
        const other = pairs.across(link);
        if (pairs.lasting[link >> 1] && balls.mode[other] === ASLEEP) this.hold(other);
      }
    }
    for (let slot = first; slot < held.count; slot++) this.forecast.plan(held.items[slot]);
  }

  /** Keeps only the lasting contacts. At the end of a whole step, calm islands go to sleep. */
  close(isStepOver: boolean): void {
    const { balls, pairs, supports } = this.state;
    if (pairs.count === 0 && supports.count === 0) return;
    if (isStepOver) {
      this.releaseIdle(pairs);
      this.releaseIdle(supports);
    }
    pairs.keepLasting();
    supports.keepLasting();
    if (!isStepOver) return;
    this.sleep.settle(this.held);
    pairs.setAside(balls.mode);
    pairs.forgetLoads(balls.mode);
    supports.forgetLoads(balls.mode);
  }

  /** A contact that carried no load all step is over, unless its ball is being eased. */
  private releaseIdle({ ball, lasting, loaded, dormant, count }: Contacts): void {
    const { tangled } = this.state.balls;
    for (let row = dormant; row < count; row++) {
      lasting[row] &= loaded[row] | +(tangled[ball[row]] !== 0);
    }
  }

  private list(ball: number): void {
    if (this.marks.isListed[ball]) return;
    this.marks.isListed[ball] = 1;
    this.held.push(ball);
  }

  private letFly(ball: number): void {
    const { tangled } = this.state.balls;
    if (tangled[ball]) tangled[ball] = TANGLED;
    this.state.supports.releaseAll(ball);
    this.state.balls.release(ball);
  }
}
