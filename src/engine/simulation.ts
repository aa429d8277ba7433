import type { Vec2 } from '../geometry/vec.ts';
import type { Doc, Id } from '../scene/doc.ts';
import type { Edit } from '../scene/edit.ts';
import type { Settings } from '../scene/types.ts';
import { holdGrippedBalls } from './editing/grip.ts';
import { applyEdit } from './editing/live-edits.ts';
import { emit, emittersAsTheyStand, nextEmission, setEmitters } from './machines/emitters.ts';
import { Observer } from './observe.ts';
import { OverlapStep } from './overlap-step.ts';
import type { BallReadout, Impact, NearestWall, Notice, WallPose } from './readout.ts';
import { type Extras, type Snapshot, stateFromSnapshot, takeSnapshot } from './snapshot.ts';
import { State } from './state.ts';
import type { Stepper } from './stepper.ts';
import { SweptStep } from './swept-step.ts';
import { STEP, STEPS_PER_SECOND } from './tolerances.ts';
import { WallBody } from './walls/walls.ts';

export type { Snapshot };

/** A time this near to a whole step, in steps, means that step. */
const WHOLE_STEP = 1e-9;
/** The budget stays a small integer, which a JavaScript engine stores without allocating. */
const MAX_BUDGET = 0x1fffffff;

/** A running world, for the hosts that own a clock. It trusts its input; `World` does not. */
export class Simulation {
  private readonly state: State;
  private readonly extras: Extras;
  private readonly observer: Observer;
  private readonly swept: SweptStep;
  /** The stepper of the open step, or null between steps. */
  private stepper: Stepper | null = null;
  private overlap: OverlapStep | null = null;
  private isHalted = false;
  /** The last time asked for, if the run is exactly there. */
  private reached: number | null;

  constructor(source: Doc | Snapshot) {
    if (source.format === 'carom') {
      const { balls, walls, emitters = [], drains = [], ...rest } = source;
      const { gravity, ballCollisions, method, substeps, seed, ...extras } = rest;
      this.state = new State();
      this.state.configure({ gravity, ballCollisions, method, substeps, seed });
      this.state.walls.put(walls.map((wall) => new WallBody(wall, this.state.clock)));
      this.state.balls.append(balls, 0);
      setEmitters(this.state, emitters);
      this.state.machines.drains.set(drains);
      this.state.noteIds([balls, walls, extras.notes, emitters, drains]);
      this.extras = extras;
      this.reached = 0;
    } else {
      this.state = stateFromSnapshot(source);
      this.extras = source.extras;
      this.reached = source.time;
    }
    this.observer = new Observer(this.state);
    this.swept = new SweptStep(this.state);
  }

  static restore(snapshot: Snapshot): Simulation {
    if (snapshot?.format !== 'carom-snapshot') throw new TypeError('This is not a Carom snapshot.');
    return new Simulation(snapshot);
  }

  /** The present instant, which may lie inside a step. */
  get time(): number {
    return this.reached ?? this.state.clock.time;
  }

  get collisionCount(): number {
    return this.state.collisionCount;
  }

  /** An id that no ball or wall of this run has had. */
  get unusedId(): Id {
    return this.state.unusedId;
  }

  get settings(): Settings {
    return this.state.settings;
  }

  /** Hears of each impact as it happens. It may read the world or `halt` it, but not change it. */
  get onImpact(): ((impact: Impact) => void) | null {
    return this.state.onImpact;
  }

  set onImpact(listener: ((impact: Impact) => void) | null) {
    this.state.onImpact = listener;
  }

  /**
   * Plays forward to any time. Stopping inside a step does not change the run, so this and
   * `readBalls` sample the true path. Returns false if it stopped early, at a true instant, because
   * it was halted or had done `budget` units of work (about 20 ns each); call it again to go on.
   */
  runTo(time: number, budget: number = Infinity): boolean {
    const { state } = this;
    const { clock } = state;
    if (time === this.reached) return true;
    const steps = Math.floor(time * STEPS_PER_SECOND + WHOLE_STEP);
    const rest = time - steps * STEP;
    const offset = rest < WHOLE_STEP * STEP ? 0 : Math.min(rest, STEP);
    if (steps < clock.steps || (steps === clock.steps && offset < clock.now)) return true;
    this.isHalted = false;
    this.reached = null;
    do {
      state.budget = Math.ceil(Math.min(budget, MAX_BUDGET));
      while (clock.steps < steps && this.playUntil(STEP)) this.closeStep();
      const isThere = clock.steps === steps && offset === clock.now && this.stepper === null;
      if (isThere || (clock.steps === steps && this.playUntil(offset))) {
        this.reached = offset === 0 ? steps / STEPS_PER_SECOND : time;
      }
    } while (this.reached === null && budget === Infinity && !this.isHalted);
    return this.reached !== null;
  }

  /** From inside `onImpact`: makes `runTo` stop at this impact. */
  halt(): void {
    this.isHalted = true;
    this.state.budget = -MAX_BUDGET;
  }

  /** Ends the open step at the present. The rest of it is then played as a step of its own. */
  cut(): void {
    // A run that was interrupted stands at no time that could be asked for again. It moves on to
    // one, a hair later, so that a replay can make the same cut.
    const time = this.reached ?? this.time * (1 + 4 * Number.EPSILON) + 2 * WHOLE_STEP * STEP;
    while (!this.runTo(time));
    if (this.stepper !== null) this.closeStep();
  }

  /** Acts at once. Running to the time that it returns, and applying it there, replays it. */
  apply(edit: Edit): number {
    this.cut();
    applyEdit(this.state, edit);
    return this.time;
  }

  /** Leaves the run as it is at a whole step or after `apply`. Inside a step it must `cut`. */
  snapshot(): Snapshot {
    this.cut();
    return takeSnapshot(this.state, this.extras, this.time);
  }

  readBalls(): BallReadout {
    return this.observer.readBalls();
  }

  readWallPoses(): WallPose[] {
    return this.observer.readWallPoses();
  }

  /** The normal impulse on each wall so far, in N s, from impacts and from lasting contact. */
  readWallImpulses(): Map<Id, number> {
    return new Map(this.state.walls.bodies.map((body) => [body.wall.id, body.impulse]));
  }

  /** The walls that rules have broken so far, which are no longer to be drawn. */
  readBrokenWalls(): readonly Id[] {
    return this.state.machines.broken;
  }

  nearestWall(point: Vec2): NearestWall | null {
    return this.observer.nearestWall(point);
  }

  consideredWalls(ball: Id): { wall: Id; points: Vec2[] }[] {
    return this.observer.consideredWalls(ball);
  }

  toDoc(): Doc {
    const { format, version, name, ...rest } = this.extras;
    const emitters = emittersAsTheyStand(this.state);
    const drains = this.state.machines.drains.list;
    return {
      format,
      version,
      ...(name !== undefined && { name }),
      ...this.state.settings,
      walls: this.observer.docWalls(),
      balls: this.observer.docBalls(),
      ...rest,
      ...(emitters.length > 0 && { emitters }),
      ...(drains.length > 0 && { drains }),
    };
  }

  takeNotices(): Notice[] {
    return this.state.notices.splice(0);
  }

  private playUntil(offset: number): boolean {
    const { state } = this;
    const { machines } = state;
    while (state.budget > 0) {
      const emission = machines.emitters.length > 0 ? nextEmission(state) : Infinity;
      const isDue = emission === state.clock.now;
      if (!isDue || this.stepper !== null) {
        this.stepper ??= this.openStep();
        const isThere = this.stepper.playUntil(Math.min(offset, emission));
        if (isThere && emission >= offset) return true;
        if (!isThere && !machines.isWaiting) return false;
      }
      if (!machines.isWaiting) emit(state);
      if (machines.isWaiting) this.serveMachines();
    }
    return false;
  }

  /** Cuts the step to let in the balls that machines have made, and take out broken walls. */
  private serveMachines(): void {
    const { state } = this;
    const { machines } = state;
    this.closeStepper();
    state.balls.append(machines.born.splice(0), state.clock.now);
    if (machines.breaking.length === 0) return;
    const remove = [...new Set(machines.breaking.splice(0))];
    machines.broken.push(...remove);
    applyEdit(state, { remove });
  }

  private openStep(): Stepper {
    const { state } = this;
    if (state.hasGrip) holdGrippedBalls(state);
    let stepper: Stepper = this.swept;
    if ((state.settings.method ?? 'swept') !== 'swept') {
      this.overlap ??= new OverlapStep(state);
      stepper = this.overlap;
    }
    stepper.open();
    return stepper;
  }

  private closeStepper(): void {
    this.stepper?.close();
    this.stepper = null;
    this.state.dropRemovedBalls();
  }

  private closeStep(): void {
    const { state } = this;
    const { balls, clock } = state;
    this.closeStepper();
    if (clock.now < STEP) return;
    clock.startNextStep();
    balls.clock.fill(0);
    const { moving } = state.walls;
    for (let index = 0; index < moving.length; index++) moving[index].mover?.startNextStep();
  }
}
