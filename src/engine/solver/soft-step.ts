import { FLOAT_ZERO } from '../../geometry/vec.ts';
import type { Budget } from '../base/budget.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import { kernel } from '../base/kernel.ts';
import {
  type Balls,
  BODY,
  CONTACT_AX,
  CONTACT_AY,
  NONE,
  SPIN,
  SPIN_RATE,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { Persistence, solverNoise } from '../contacts/persistence.ts';
import { type Agenda, PLAN, VERSION } from '../schedule/agenda.ts';
import type { Lookout } from '../schedule/lookout.ts';
import {
  BIAS,
  CONVERGED,
  CONVERGED_SHARE,
  MAX_ITERATIONS,
  MOST_FALSE_STARTS,
  OVERSHOOT,
  PACE_GROWTH,
  PLAIN_ITERATIONS,
  SAME_INSTANT,
  SMALL_ISLAND,
  STEP,
} from '../tolerances.ts';
import { BodyLoops } from './body-loops.ts';
import { CrowdSolver } from './crowd-solver.ts';
import { DragSolver } from './drag-solver.ts';
import { Iteration } from './iteration.ts';
import type { LinkForces } from './link-forces.ts';
import { LinkSolver } from './link-solver.ts';
import { OpeningForces } from './opening-forces.ts';
import { PairSolver } from './pair-solver.ts';
import { RollingSolver } from './rolling-solver.ts';
import { raiseSubsteps } from './substeps.ts';
import { isUpForReview } from './survey.ts';
import { Suspects } from './suspects.ts';
import { WallSolver } from './wall-solver.ts';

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
  private readonly suspects: Suspects;
  private readonly bodyLoops: BodyLoops;
  private readonly pairSolver: PairSolver;
  private readonly crowdSolver: CrowdSolver;
  private readonly linkSolver: LinkSolver;
  private readonly dragSolver: DragSolver;
  private readonly rollingSolver: RollingSolver;
  private readonly openingForces = new OpeningForces();
  /** The change of speeds at which the present solve has converged. */
  private enough = FLOAT_ZERO;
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
    this.suspects = new Suspects(parts);
    const manifold = new Manifold(parts.balls, parts.walls);
    const persistence = new Persistence(parts, parts.islands);
    this.pairSolver = new PairSolver(parts.balls, manifold, persistence);
    this.crowdSolver = new CrowdSolver(parts.balls, this.pairSolver);
    this.bodyLoops = new BodyLoops(parts.balls);
    this.linkSolver = new LinkSolver(parts);
    this.dragSolver = new DragSolver(parts, parts.islands);
    this.rollingSolver = new RollingSolver(parts);
    this.wallSolver = new WallSolver(parts, parts.islands, manifold, persistence);
  }

  /** Moves what a crowd's substeps work on into the kernel. No caller may be holding a column. */
  admit({ bodies, pairs }: Island): void {
    const { agenda, suspects } = this;
    const { scratch } = this.crowdSolver;
    scratch.reserve(pairs.capacity);
    suspects.runaways.reserve(bodies.count);
    kernel.admit([
      [this.balls, 'body'],
      [agenda.grid, 'boxes'],
      [agenda.queue, 'nodes'],
      [this.islands.members, 'wallsExpire'],
      [bodies, 'items'],
      [pairs, 'ends'],
      [pairs, 'data'],
      [scratch, 'listed'],
      [scratch, 'sinking'],
      [scratch, 'spare'],
      [suspects.runaways, 'items'],
    ]);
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
    this.wallSolver.findSuspects(island, iteration);
    this.suspects.sweep(island, iteration);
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
    iteration.length = state.pace;
    iteration.pace = state.pace;
    iteration.bias = 0;
    iteration.isDriven = state.isDriven;
    iteration.longest = NEVER;
    iteration.deepest = 0;
    iteration.deepestBall = NONE;
    const mayOverdo = isSmall(island) && state.end - state.start > 0.99 * state.pace;
    if (mayOverdo) this.openingForces.keep(island);
    state.gain -= meter.motionOfAll(island.bodies);
    this.measureLinks(island);
    this.solve(island, now - state.kickedUntil);
    if (mayOverdo && this.openingForces.haveOverdone(island)) this.takeBackPush(island);
    if (now === this.clock.stepEnd && isUpForReview(state, this.clock))
      this.pairSolver.measureIdle(island.pairs);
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
      iteration.overshoot = done < PLAIN_ITERATIONS || links.length > 0 ? 0 : OVERSHOOT;
      if (hasDrag) this.dragSolver.iterate(island, iteration);
      if (hasLinks) this.budget.left -= this.linkSolver.iterate(island, iteration);
      if (resistsRolling) this.rollingSolver.iterate(island, 0.5 * iteration.pace);
      if (island.state.isCrowd) this.crowdSolver.iterate(island, iteration);
      else this.pairSolver.solve(island, iteration, null, pairs.count);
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
}

function isSmall({ pairs, walls, links, bodies }: Island): boolean {
  return (
    pairs.count + walls.count + links.length <= SMALL_ISLAND && bodies.count <= 2 * SMALL_ISLAND
  );
}
