import { Piles } from './contact/piles.ts';
import { Solver } from './contact/solver.ts';
import { chooseTicks } from './contact/ticks.ts';
import { Easing } from './editing/easing.ts';
import { Forecast } from './flight/forecast.ts';
import { Impacts } from './flight/impacts.ts';
import { Paths } from './flight/paths.ts';
import type { State } from './state.ts';
import type { Stepper } from './stepper.ts';
import { STEP } from './tolerances.ts';

const EASING = 0;
const PLANNING = 1;
const PLAYING = 2;
/** Everything is at rest, and nothing can wake it. */
const IDLE = 3;

/** The exact step: ease overlaps apart, plan every path, then play the events in time order. */
export class SweptStep implements Stepper {
  private readonly state: State;
  private readonly paths: Paths;
  private readonly forecast: Forecast;
  private readonly piles: Piles;
  private readonly impacts: Impacts;
  private readonly solver: Solver;
  private readonly easing: Easing;
  private phase = IDLE;
  private mostPairs = 0;

  constructor(state: State) {
    this.state = state;
    this.paths = new Paths(state);
    this.forecast = new Forecast(state, this.paths);
    this.piles = new Piles(state, this.paths, this.forecast);
    this.impacts = new Impacts(state, this.paths, this.forecast, this.piles);
    this.solver = new Solver(state, this.forecast, this.piles);
    this.easing = new Easing(state);
  }

  open(): void {
    const { state } = this;
    state.budget -= 1;
    if (this.piles.sleep.isAllAtRest()) {
      this.phase = IDLE;
    } else if (state.clock.now > 0) {
      this.beginPlanning();
    } else {
      chooseTicks(state);
      this.easing.begin();
      this.phase = EASING;
    }
  }

  playUntil(until: number): boolean {
    const { state } = this;
    if (this.phase === EASING) {
      if (!this.easing.resume()) return false;
      this.beginPlanning();
    }
    if (this.phase !== IDLE && !this.playEvents(until)) return false;
    while (state.clock.nextTick < until) state.clock.passTick();
    state.clock.now = until;
    return true;
  }

  close(): void {
    const isStepOver = this.state.clock.now === STEP;
    if (isStepOver) this.piles.sleep.weighSleepers();
    if (this.phase === IDLE) {
      this.paths.advanceGliding();
      return;
    }
    this.paths.advanceAll();
    this.piles.close(isStepOver);
  }

  private beginPlanning(): void {
    this.piles.open();
    this.forecast.begin();
    this.phase = PLANNING;
  }

  private finishPlanning(): boolean {
    if (!this.forecast.resume()) return false;
    this.phase = PLAYING;
    this.mostPairs = 2 * this.state.pairs.count + 16 * this.state.balls.count;
    return true;
  }

  /** A pile that is blown apart meets ever new neighbours, whose list must not grow without end. */
  private forgetOldNeighbours(): void {
    this.paths.advanceAll();
    this.piles.close(false);
    this.beginPlanning();
  }

  private playEvents(until: number): boolean {
    const { state } = this;
    const { clock } = state;
    const { queue } = this.forecast;
    while (state.budget > 0) {
      if (this.phase === PLANNING && !this.finishPlanning()) return false;
      if (state.pairs.count > this.mostPairs) {
        this.forgetOldNeighbours();
        continue;
      }
      const next = queue.size > 0 ? queue.time[queue.first] : Infinity;
      if (next <= clock.nextTick) {
        if (next > until) return true;
        clock.now = next;
        this.impacts.play(queue.first);
        if (state.machines.isWaiting) return false;
      } else {
        if (clock.nextTick >= until) return true;
        clock.now = clock.nextTick;
        clock.passTick();
        if (this.piles.held.count > 0) this.solver.tick();
      }
    }
    return false;
  }
}
