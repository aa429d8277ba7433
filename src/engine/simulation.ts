import type { Vec2 } from '../geometry/vec.ts';
import type { Doc, DocLink, Id } from '../scene/doc.ts';
import { SETTING_NAMES } from '../scene/setting-names.ts';
import type { Settings } from '../scene/types.ts';
import type { Posted } from './base/events.ts';
import { WallBody } from './bodies/wall-body.ts';

import { applyEdit, type LiveEdit } from './editing/live-edits.ts';
import { levelOf, readEnergy, startMeter } from './observer/energy.ts';
import { readForces } from './observer/forces.ts';
import { Observer } from './observer/observer.ts';
import type {
  BallReadout,
  BallState,
  Energy,
  Forces,
  Game,
  Impact,
  NearestWall,
  Notice,
  Result,
  WallPose,
  WorldEvents,
} from './readout.ts';
import {
  type CurrentSnapshot,
  type Extras,
  loadSnapshot,
  SNAPSHOT_VERSION,
  type Snapshot,
  takeSnapshot,
} from './snapshot/snapshot.ts';

import { Engine } from './stepping/engine.ts';
import { skipIdleEpochs, startNextEpoch } from './stepping/epochs.ts';
import { keepDeadline, nextInStep, serve } from './stepping/interludes.ts';
import type { Stepper } from './stepping/stepper.ts';
import { STEP, STEPS_PER_SECOND } from './tolerances.ts';

export { kernel } from './base/kernel.ts';
export type { Snapshot };

/** A time this near to a whole step, in steps, means that step. */
const WHOLE_STEP = 1e-9;

/** A running world, for the hosts that own a clock. It trusts its input; `World` does not. */
export class Simulation {
  protected readonly engine = new Engine();
  private readonly observer = new Observer(this.engine);
  private readonly extras: Extras;
  private isHalted = false;
  private listener: (event: Posted) => void = () => {};
  /** The run stands between two events, for machines and listeners. */
  private isServing = false;
  /** The last time asked for, if the run is exactly there. */
  private reached: number | null;

  constructor(source: Doc | Snapshot) {
    if (source.format === 'carom') {
      this.extras = this.begin(source);
      this.reached = 0;
      return;
    }
    this.load(source);
    this.extras = (source as CurrentSnapshot).extras;
    this.reached = source.time;
  }

  static restore<Kind>(this: new (source: Snapshot) => Kind, snapshot: Snapshot): Kind {
    if (snapshot?.format !== 'carom-snapshot') throw new TypeError('This is not a Carom snapshot.');
    if (snapshot.version > SNAPSHOT_VERSION)
      throw new TypeError('This snapshot is from a newer Carom.');
    try {
      return new this(snapshot);
    } catch (cause) {
      throw new TypeError('This Carom snapshot is damaged.', { cause });
    }
  }

  /** The present instant, which may lie inside a step. */
  get time(): number {
    return this.reached ?? this.engine.clock.time;
  }

  get collisionCount(): number {
    return this.engine.log.count;
  }

  /** An id that no ball or wall of this run has had. */
  get unusedId(): Id {
    return this.engine.roster.unusedId;
  }

  hasHad(id: Id): boolean {
    const { roster, machines } = this.engine;
    return Number.isInteger(id) && id >= 0 && (id < roster.unusedId || machines.hasMade(id));
  }

  get settings(): Settings {
    return this.engine.environment.settings;
  }

  /** Hears of each impact as it happens. It may read the world or `halt` it, but not change it. */
  get onImpact(): ((impact: Impact) => void) | null {
    return this.engine.log.listener;
  }

  set onImpact(listener: ((impact: Impact) => void) | null) {
    this.engine.log.listener = listener;
  }

  /**
   * Has `listener` hear of these events straight after each. It may `apply` edits, which then act at
   * the event's instant. If it halts the run, that stops once the instant's events have been heard.
   */
  listen(names: ReadonlySet<keyof WorldEvents>, listener: (event: Posted) => void): void {
    this.engine.events.wanted = names;
    this.engine.log.isPosting = names.has('impact');
    this.listener = listener;
    if (!this.isServing) return;
    this.engine.touches.firstNewId = this.unusedId;
    this.followTouches();
  }

  /** From inside a listener: drops the events that it has not yet heard. */
  dropEvents(): void {
    this.engine.events.clear();
    this.engine.touches.forgetPlaced();
  }

  /**
   * Plays forward to any time. Stopping inside a step does not change the run, so this and
   * `readBalls` sample the true path. Returns false if it stopped early, at a true instant, because
   * it was halted or had done `budget` units of work (about 20 ns each); call it again to go on.
   */
  runTo(time: number, budget: number = Infinity): boolean {
    const { clock } = this.engine;
    if (time === this.reached) return true;
    const steps = Math.floor(time * STEPS_PER_SECOND + WHOLE_STEP);
    const rest = time - steps * STEP;
    const offset = rest < WHOLE_STEP * STEP ? 0 : Math.min(rest, STEP);
    const isPast = steps === clock.steps && clock.stepStart + offset < clock.now;
    if (steps < clock.steps || isPast) return true;
    this.isHalted = false;
    this.reached = null;
    this.followTouches();

    do {
      this.engine.budget.grant(budget);
      while (clock.steps < steps && this.playUntil(clock.stepEnd)) this.finishStep(steps);
      if (clock.steps < steps || this.reached !== null) continue;
      if (offset === 0) this.reached = steps / STEPS_PER_SECOND;
      else if (this.playUntil(Math.min(clock.stepStart + offset, clock.stepEnd)))
        this.reached = time;
    } while (this.reached === null && budget === Infinity && !this.isHalted);
    this.engine.touches.firstNewId = this.unusedId;
    return this.reached !== null;
  }

  /** From inside `onImpact`: makes `runTo` stop at this impact. */
  halt(): void {
    this.isHalted = true;
    this.engine.budget.exhaust();
  }

  /**
   * A run that was interrupted stands at no time that could be asked for again. This moves it on to
   * one, a hair later, so that a replay can stop at the same place.
   */
  settle(): void {
    const time = this.reached ?? this.time * (1 + 4 * Number.EPSILON) + 2 * WHOLE_STEP * STEP;
    while (!this.runTo(time));
  }

  /** Acts at once. Running to the time that it returns, and applying it there, replays it. */
  apply(edit: LiveEdit): number {
    if (!this.isServing) this.settle();
    const { engine } = this;
    const level = this.energyLevel;
    this.stepper.enclose();
    applyEdit(engine, edit);
    if (engine.environment.isSwept) engine.membership.gatherLoose();
    const rise = this.energyLevel - level;
    engine.meter.editWork += rise;
    return this.time;
  }

  snapshot(): Snapshot {
    this.settle();
    return takeSnapshot(this.engine, this.extras, this.time);
  }

  readBalls(): BallReadout {
    return this.observer.readBalls();
  }

  /** Starts to sum heat and work, for `readEnergy`. That changes nothing in the run. */
  meterEnergy(): void {
    if (!this.isMetered) startMeter(this.engine, this.readBalls());
  }

  readEnergy(): Energy {
    return readEnergy(this.engine, this.readBalls());
  }

  get isMetered(): boolean {
    return this.engine.meter.isOn;
  }

  readForces(id: Id): Forces | null {
    return readForces(this.engine, id, () => this.readBalls());
  }

  get links(): DocLink[] {
    return Array.from(this.engine.links.byId.values(), ({ link }) => link);
  }

  get linkCount(): number {
    return this.engine.links.byId.size;
  }

  /** Of a ball that is in the run. */
  linksOf(id: Id): DocLink[] {
    const { links, balls } = this.engine;
    return links.of(balls.find(id)).map(({ link }) => link);
  }

  readLink(id: Id): DocLink | undefined {
    return this.engine.links.byId.get(id)?.link;
  }

  readBall(id: Id): BallState | null {
    return this.observer.readBall(id);
  }

  /** A wall as it was drawn, and as it now lies. */
  readWall(id: Id): Pick<WallBody, 'drawn' | 'asItLies' | 'pose'> | undefined {
    return this.engine.walls.find(id);
  }

  get ballCount(): number {
    return this.engine.balls.living;
  }

  get wallIds(): Id[] {
    return this.engine.walls.bodies.map(({ wall }) => wall.id);
  }

  get isAtRest(): boolean {
    return this.observer.isAtRest;
  }

  get counters(): Map<string, number> {
    return this.engine.scoreboard.counters;
  }

  /** Null until the run is decided. It plays on afterwards. */
  get result(): Result | null {
    return this.engine.scoreboard.result;
  }

  readGame(): Game | null {
    return this.observer.readGame();
  }

  readWallPoses(): WallPose[] {
    return this.observer.readWallPoses();
  }

  /** The normal impulse on each wall so far, in N s, from impacts and from lasting contact. */
  readWallImpulses(): Map<Id, number> {
    return this.observer.readWallImpulses();
  }

  /** The walls that rules have broken so far, which are no longer to be drawn. */
  readBrokenWalls(): readonly Id[] {
    return [...this.engine.machines.broken];
  }

  nearestWall(point: Vec2): NearestWall | null {
    return this.observer.nearestWall(point);
  }

  consideredWalls(ball: Id): { wall: Id; points: Vec2[] }[] {
    return this.observer.consideredWalls(ball);
  }

  toDoc(): Doc {
    const { format, version, name, ...rest } = this.extras;
    const emitters = this.engine.emitters.asTheyStand();
    const drains = this.engine.drains.list;
    const { links } = this;
    return {
      format,
      version,
      ...(name !== undefined && { name }),
      ...this.engine.scoreboard.settingsFromHere,
      walls: this.observer.docWalls(),
      balls: this.observer.docBalls(),
      ...rest,
      ...(emitters.length > 0 && { emitters }),
      ...(drains.length > 0 && { drains }),
      ...(links.length > 0 && { links }),
    };
  }

  takeNotices(): Notice[] {
    return this.engine.notices.take();
  }

  private get energyLevel(): number {
    return this.isMetered ? levelOf(this.readEnergy()) : 0;
  }

  protected load(snapshot: Snapshot): void {
    loadSnapshot(this.engine, snapshot as CurrentSnapshot);
  }

  protected get stepper(): Stepper {
    const { environment, sweptStep, overlapStep } = this.engine;
    return environment.isSwept ? sweptStep : overlapStep;
  }

  private begin({ balls, walls, links = [], emitters = [], drains = [], ...rest }: Doc): Extras {
    const extras = Object.fromEntries(
      Object.entries(rest).filter(([key]) => !(key in SETTING_NAMES)),
    ) as Extras;
    const { engine } = this;
    engine.environment.configure(rest);
    engine.balls.setGravity(rest.gravity);
    engine.walls.put(walls.map((wall) => new WallBody(wall, engine.clock)));
    engine.roster.add(balls);
    for (const link of links) engine.roster.putLink(link);
    engine.timers.configure();
    engine.scoreboard.noteStart(balls);
    engine.emitters.set(emitters);
    engine.drains.set(drains);
    engine.roster.noteIds([balls, walls, links, extras.notes, emitters, drains]);
    return extras;
  }

  /** Within the present step. */
  private playUntil(until: number): boolean {
    const { engine } = this;
    const { budget, emitters, events, grip } = engine;
    while (budget.left > 0) {
      if (events.isDue && !engine.overlapStep.isTesting) {
        this.serve();
        continue;
      }
      if (grip.isDue) grip.hold();
      const appointment = nextInStep(engine);
      if (!this.stepper.playUntil(Math.min(until, appointment))) continue;
      if (appointment >= until) return true;
      this.stepper.enclose();
      if (!keepDeadline(engine)) emitters.emit();
      budget.left -= 20;
    }
    return false;
  }

  private serve(): void {
    const { isHalted } = this;
    this.stepper.enclose();
    this.isServing = true;
    serve(this.engine, this.listener);
    this.isServing = false;
    if (this.isHalted && !isHalted) this.reached = this.engine.clock.time;
  }

  private followTouches(): void {
    const { touches, events } = this.engine;
    if (touches.isOn === events.wanted.has('touch')) return;
    this.stepper.enclose();
    touches.switchTo(!touches.isOn);
  }

  /** On the way to `lastStep`. */
  private finishStep(lastStep: number): void {
    const { engine } = this;
    const { clock, grip } = engine;
    this.stepper.finishStep();
    engine.budget.left--;
    grip.isDue = grip.held.size > 0;
    if (clock.step + 1 < STEPS_PER_SECOND) clock.set(clock.epoch, clock.step + 1);
    else startNextEpoch(engine);
    if (engine.touches.isOn) engine.touches.finishStep();
    // What is due at a step's end belongs to it, so that a run to that time has seen it.
    do {
      if (engine.events.isDue) this.serve();
    } while (keepDeadline(engine));
    if (clock.step === 0 && !this.isHalted)
      skipIdleEpochs(engine, Math.floor(lastStep / STEPS_PER_SECOND));
  }
}
