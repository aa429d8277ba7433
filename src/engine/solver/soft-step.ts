import type { Budget } from '../base/budget.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import {
  AX,
  AY,
  type Balls,
  BODY,
  CLOCK,
  CONTACT_AX,
  CONTACT_AY,
  CORE,
  NONE,
  SPIN,
  SPIN_RATE,
  VX,
  VY,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import { Manifold } from '../collision/manifold.ts';
import {
  type Island,
  WATCH,
  WATCHED,
  WATCHED_ANCHOR,
  WATCHER,
  WATCHER_ANCHOR,
} from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { Persistence, solverNoise } from '../contacts/persistence.ts';
import { type Agenda, ANCHOR, PLAN, VERSION } from '../schedule/agenda.ts';
import type { Lookout } from '../schedule/lookout.ts';
import {
  BIAS,
  BRISK,
  CONVERGED,
  CONVERGED_SHARE,
  MAX_ITERATIONS,
  SAME_INSTANT,
  SMALL_ISLAND,
  STEP,
} from '../tolerances.ts';
import { BodyLoops } from './body-loops.ts';
import { DragSolver } from './drag-solver.ts';
import { Iteration } from './iteration.ts';
import { kernel } from './kernel.ts';
import type { LinkForces } from './link-forces.ts';
import { LinkSolver } from './link-solver.ts';
import { OpeningForces } from './opening-forces.ts';
import { PairSolver } from './pair-solver.ts';
import { RollingSolver } from './rolling-solver.ts';
import { raiseSubsteps } from './substeps.ts';
import { isUpForReview } from './survey.ts';
import { WallSolver } from './wall-solver.ts';

/** A substep is at most this many times the last, or the forces of a blow would act for too long. */
const PACE_GROWTH = 1.25;

const MOST_FALSE_STARTS = 2;

interface Parts extends Bodies {
  readonly linkForces: LinkForces;
  readonly islands: Islands;
  readonly agenda: Agenda;
  readonly lookout: Lookout;
}

/**
 * The contact solver: Box2D's soft step, arranged like velocity Verlet. A substep is
 *
 *   half a kick by the known forces, and an iteration with soft position feedback (`open`);
 *   free flight, in which the bodies have exact impacts like any other ball;
 *   half a kick again, and an iteration without that feedback (`close`).
 *
 * Each body keeps the sum of its contact forces, so warm starting needs no pass over the rows.
 */
export class SoftStep {
  readonly iteration = new Iteration();
  readonly wallSolver: WallSolver;

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly islands: Islands;
  private readonly agenda: Agenda;
  private readonly lookout: Lookout;
  private readonly bodyLoops: BodyLoops;
  private readonly pairSolver: PairSolver;
  private readonly linkSolver: LinkSolver;
  private readonly dragSolver: DragSolver;
  private readonly rollingSolver: RollingSolver;
  private readonly openingForces = new OpeningForces();
  private enough = 0;
  private readonly lastSpeeds = new Float64Array(6 * SMALL_ISLAND + 3);
  private readonly linkForces: LinkForces;
  private readonly meter: EnergyMeter;
  private readonly environment: Environment;

  constructor(parts: Parts) {
    this.environment = parts.environment;
    this.meter = parts.meter;
    this.linkForces = parts.linkForces;
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.islands = parts.islands;
    this.agenda = parts.agenda;
    this.lookout = parts.lookout;
    const manifold = new Manifold(parts.balls, parts.walls);
    const persistence = new Persistence(parts, parts.islands);
    this.pairSolver = new PairSolver(parts.balls, manifold, persistence);
    this.bodyLoops = new BodyLoops(parts.balls);
    this.linkSolver = new LinkSolver(parts);
    this.dragSolver = new DragSolver(parts, parts.islands);
    this.rollingSolver = new RollingSolver(parts);
    this.wallSolver = new WallSolver(parts, parts.islands, manifold, persistence);
  }

  /** Starts a substep at the present. */
  open(island: Island): void {
    const { iteration } = this;
    const { state } = island;
    const { now, stepEnd } = this.clock;
    if (island.links.length > 0) {
      this.linkForces.pace(island);
      raiseSubsteps(state);
    }
    const most = Math.min(STEP / state.substeps, state.longest, PACE_GROWTH * state.pace);
    const parts = Math.max(1, Math.ceil((stepEnd - now) / most - 1e-6));
    const length = (stepEnd - now) / parts;
    state.pace = length < 0.5 * most ? most : length;
    state.start = now;
    state.end = parts === 1 ? stepEnd : now + Math.max(length, Number.EPSILON);
    state.kickedUntil = now + 0.5 * (state.end - now);
    state.isOpen = true;
    this.islands.queue.set(island.id, state.end);
    iteration.isRelax = false;
    iteration.length = length;
    iteration.pace = state.pace;
    // It does not follow a substep that fast sinking has shortened: faster pushes would shorten it further.
    iteration.bias = (BIAS * state.substeps) / STEP;
    iteration.suspects.count = 0;
    state.gain -= this.meter.motionOfAll(island.bodies);
    this.solve(island, 0.5 * length);
    state.gain += this.meter.motionOfAll(island.bodies);
    if (this.meter.isOn) state.isLossy ||= this.isRubbing(island);
    this.findRunaways(island);
    this.findMeetings(island);
    this.wallSolver.findSuspects(island, iteration);
    const { suspects } = iteration;
    suspects.sortUnique();
    for (let slot = 0; slot < suspects.count; slot++)
      this.lookout.plan(suspects.items[slot], false);
  }

  /** Ends the open substep at the present, which may be early. */
  close(island: Island): void {
    const { iteration, meter } = this;
    const { state } = island;
    const { now } = this.clock;
    const { items, count } = island.bodies;
    this.bodyLoops.drift(island, now);
    if (now < state.end) {
      const { plans } = this.agenda;
      for (let slot = 0; slot < count; slot++) plans[PLAN * items[slot] + VERSION]++;
    }
    iteration.isRelax = true;
    iteration.measuresAll = now === this.clock.stepEnd && isUpForReview(state, this.clock);
    iteration.length = state.pace;
    iteration.pace = state.pace;
    iteration.bias = 0;
    iteration.longest = NEVER;
    iteration.deepest = 0;
    iteration.deepestBall = NONE;
    const mayOverdo = isSmall(island) && state.end - state.start > 0.99 * state.pace;
    if (mayOverdo) this.openingForces.keep(island);
    state.gain -= meter.motionOfAll(island.bodies);
    this.measureLinks(island);
    this.solve(island, now - state.kickedUntil);
    if (mayOverdo && this.openingForces.haveOverdone(island)) this.takeBackPush(island);
    state.gain += meter.motionOfAll(island.bodies);
    // Links that lose nothing only trade energy back and forth, to within the error of a substep.
    if (meter.isOn && (state.isLossy || this.isRubbing(island))) meter.heat -= state.gain;
    state.gain = 0;
    state.isLossy = false;
    if (now - state.start >= SAME_INSTANT) state.falseStarts = 0;
    state.longest = iteration.longest;
    state.isOpen = false;
    state.start = now;
    state.end = now;
    state.kickedUntil = now;
  }

  /**
   * Gives the bodies the velocities that they truly have at the present, in place of those of their
   * flight, which are right only in the middle of a substep. The substep must then be cut.
   * False if it has not: an impact that only the opening kick brings about would come again and again.
   */
  catchUp(island: Island): boolean {
    const { balls, meter } = this;
    const { body } = balls;
    const { state } = island;
    const { now } = this.clock;
    const { items, count } = island.bodies;
    const kickTime = now - state.kickedUntil;
    if (kickTime === 0 && state.start === now) return true;
    state.falseStarts = now - state.start < SAME_INSTANT ? state.falseStarts + 1 : 0;
    if (state.falseStarts > MOST_FALSE_STARTS) return false;
    this.bodyLoops.drift(island, now);
    state.gain -= meter.motionOfAll(island.bodies);
    this.measureLinks(island);
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      body[at + VX] += kickTime * body[at + CONTACT_AX];
      body[at + VY] += kickTime * body[at + CONTACT_AY];
      body[at + SPIN] += kickTime * body[at + SPIN_RATE];
    }
    state.gain += meter.motionOfAll(island.bodies);
    this.wallSolver.press(island, kickTime);
    state.start = now;
    state.kickedUntil = now;
    this.budget.left -= count;
    return true;
  }

  /** Whether a contact bears a load, or a drag acts. */
  private isRubbing({ pairs, walls, links }: Island): boolean {
    return links.length === 0 || this.environment.hasDrag || pairs.isLoaded || walls.isLoaded;
  }

  /** Their forces have changed steadily since the substep began, so the change counts for half of it. */
  private measureLinks(island: Island): void {
    if (island.links.length === 0) return;
    const { state } = island;
    const { now } = this.clock;
    const gain = this.linkForces.measure(
      island,
      0.5 * (now - state.start) - (now - state.kickedUntil),
    );
    if (this.meter.isOn) state.gain += gain;
  }

  /** Kicks the bodies by their forces for this long, and then corrects both forces and velocities. */
  private solve(island: Island, kickTime: number): void {
    const { iteration, wallSolver, bodyLoops } = this;
    const correctionTime = 0.5 * iteration.pace;
    bodyLoops.kick(island, kickTime, 1 / correctionTime);
    wallSolver.press(island, kickTime - correctionTime);
    if (iteration.isRelax) wallSolver.measure(island, iteration);
    this.iterate(island, false);
    wallSolver.press(island, correctionTime);
    bodyLoops.sumForces(island, 1 / correctionTime);
  }

  private iterate(island: Island, isContactsOnly: boolean): void {
    const { iteration } = this;
    const { pairs, walls, links } = island;
    const hasDrag = !isContactsOnly && this.environment.hasDrag;
    const hasLinks = !isContactsOnly && links.length > 0;
    const resistsRolling = !isContactsOnly && (pairs.resistsRolling || walls.resistsRolling);
    const rows = pairs.count + walls.count + links.length + +hasDrag + +resistsRolling;
    const most = isSmall(island) ? MAX_ITERATIONS : 1;
    let done = 0;
    do {
      if (hasDrag) this.dragSolver.iterate(island, iteration);
      if (hasLinks) this.budget.left -= this.linkSolver.iterate(island, iteration);
      if (resistsRolling) this.rollingSolver.iterate(island, 0.5 * iteration.pace);
      this.pairSolver.iterate(island, iteration);
      this.wallSolver.iterate(island, iteration);
      this.budget.left -= 2 + ((rows + island.bodies.count) >> 1);
    } while (++done < most && rows > 1 && !this.hasConverged(island, done));
  }

  /**
   * An island that is iterated to the end gets the whole speed of its position feedback from the
   * first half kick. To keep that from becoming energy, the first half is relaxed as well.
   */
  private takeBackPush(island: Island): void {
    const { openingForces, wallSolver } = this;
    const half = 0.5 * this.iteration.pace;
    openingForces.swap(island);
    wallSolver.press(island, -half);
    this.iterate(island, true);
    wallSolver.press(island, half);
    openingForces.swap(island);
  }

  private hasConverged({ bodies: { items, count }, state }: Island, done: number): boolean {
    const { body } = this.balls;
    const { lastSpeeds } = this;
    let change = 0;
    for (let slot = 0; slot < count; slot++) {
      const at = BODY * items[slot];
      const vx = body[at + VX];
      const vy = body[at + VY];
      change += Math.abs(vx - lastSpeeds[2 * slot]) + Math.abs(vy - lastSpeeds[2 * slot + 1]);
      lastSpeeds[2 * slot] = vx;
      lastSpeeds[2 * slot + 1] = vy;
    }
    if (done === 2)
      this.enough = Math.max(CONVERGED * solverNoise(state), CONVERGED_SHARE * change);
    return done >= 2 && change <= this.enough;
  }

  /** Bodies that leave their anchors, are fast, or still have an event from a substep cut short. */
  private findRunaways(island: Island): void {
    const { body } = this.balls;
    const { anchors } = this.lookout;
    const { queue, grid } = this.agenda;
    const { suspects, length } = this.iteration;
    const { items, count } = island.bodies;
    const { wallsExpire } = this.islands.members;
    const { state, pairs } = island;
    const loops = state.isCrowd ? kernel.loopsFor(this.balls, island) : null;
    if (
      loops !== null &&
      count <= pairs.capacity &&
      kernel.holds(grid.boxes, queue.nodes, wallsExpire)
    ) {
      const found = loops.listRunaways(
        body.byteOffset,
        items.byteOffset,
        count,
        grid.boxes.byteOffset,
        queue.nodes.byteOffset + 8 * queue.leaves,
        wallsExpire.byteOffset,
        length,
        state.end - this.clock.now,
        state.end,
        pairs.listed.byteOffset,
      );
      for (let slot = 0; slot < found; slot++) suspects.push(pairs.listed[slot]);
      return;
    }
    for (let slot = 0; slot < count; slot++) {
      const ball = items[slot];
      const at = BODY * ball;
      const travel = (Math.abs(body[at + VX]) + Math.abs(body[at + VY])) * length;
      const isBrisk = travel > BRISK * body[at + CORE];
      if (isBrisk || queue.timeOf(ball) < NEVER || !anchors.holds(ball, island))
        suspects.push(ball);
    }
  }

  /** Bodies that may meet a ball from outside the island. Watches that have run out are dropped. */
  private findMeetings({ watches }: Island): void {
    const { body } = this.balls;
    const { plans } = this.agenda;
    const { suspects, length } = this.iteration;
    const { now } = this.clock;
    const { items, count } = watches;
    let kept = 0;
    for (let at = 0; at < count; at += WATCH) {
      const ball = items[at + WATCHER];
      const other = items[at + WATCHED];
      if (plans[PLAN * ball + ANCHOR] !== items[at + WATCHER_ANCHOR]) continue;
      if (other !== NONE && plans[PLAN * other + ANCHOR] !== items[at + WATCHED_ANCHOR]) continue;
      for (let field = 0; field < WATCH; field++) items[kept++] = items[at + field];
      if (other === NONE) {
        suspects.push(ball);
        continue;
      }
      const a = BODY * ball;
      const b = BODY * other;
      const lag = now - body[b + CLOCK];
      const dx = body[a + X] - body[b + X] - (body[b + VX] + 0.5 * body[b + AX] * lag) * lag;
      const dy = body[a + Y] - body[b + Y] - (body[b + VY] + 0.5 * body[b + AY] * lag) * lag;
      const dvx = body[a + VX] - body[b + VX] - body[b + AX] * lag;
      const dvy = body[a + VY] - body[b + VY] - body[b + AY] * lag;
      const pull = Math.abs(body[a + AX] - body[b + AX]) + Math.abs(body[a + AY] - body[b + AY]);
      const reach = 1.0001 * (body[a + CORE] + body[b + CORE]) + 0.5 * pull * length * length;
      // The squared distance never falls below its tangent line.
      const closing = Math.min(0, dx * dvx + dy * dvy);
      if (dx * dx + dy * dy + 2 * length * closing < reach * reach) suspects.push(ball);
    }
    watches.count = kept;
  }
}

function isSmall({ pairs, walls, links, bodies }: Island): boolean {
  return (
    pairs.count + walls.count + links.length <= SMALL_ISLAND && bodies.count <= 2 * SMALL_ISLAND
  );
}
