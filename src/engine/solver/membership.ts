import { type Clock, NEVER } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import {
  ASLEEP,
  AX,
  AY,
  type Balls,
  BODY,
  CONTACT_AX,
  CONTACT_AY,
  CORE,
  IN_SOLVER,
  MASS,
  NONE,
  SPIN,
  SPIN_RATE,
  TRAITS,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Links } from '../bodies/links.ts';
import type { Walls } from '../bodies/walls.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { BALL, ENDS, NEXT, OTHER, OTHER_NEXT } from '../contacts/rows.ts';
import { type Agenda, ANCHOR, PLAN } from '../schedule/agenda.ts';
import type { Paths } from '../schedule/paths.ts';
import { CROWD_SIZE, SLIDING_DEPTH } from '../tolerances.ts';
import type { RowKeeper } from './row-keeper.ts';
import type { SoftStep } from './soft-step.ts';
import { raiseSubsteps } from './substeps.ts';

interface Parts
  extends Pick<Bodies, 'balls' | 'walls' | 'links' | 'meter' | 'clock' | 'environment'> {
  readonly islands: Islands;
  readonly agenda: Agenda;
  readonly paths: Paths;
  readonly softStep: SoftStep;
  readonly rowKeeper: RowKeeper;
}

/** How balls come into islands and leave them, and how islands merge, fall asleep and wake. */
export class Membership {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly manifold: Manifold;
  private readonly clock: Clock;
  private readonly environment: Environment;
  private readonly islands: Islands;
  private readonly agenda: Agenda;
  private readonly paths: Paths;
  private readonly softStep: SoftStep;
  private readonly rowKeeper: RowKeeper;
  private readonly links: Links;
  private readonly meter: EnergyMeter;

  constructor(parts: Parts) {
    this.meter = parts.meter;
    this.links = parts.links;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.clock = parts.clock;
    this.environment = parts.environment;
    this.islands = parts.islands;
    this.agenda = parts.agenda;
    this.paths = parts.paths;
    this.softStep = parts.softStep;
    this.rowKeeper = parts.rowKeeper;
  }

  /** Wakes a ball if it sleeps, and brings it to the present, with all that it is linked to. */
  fetch(ball: number): void {
    if (this.balls.mode[ball] === ASLEEP) this.wake(this.islands.all[this.balls.home[ball]]);
    this.paths.advance(ball);
    if (this.balls.isLinked[ball]) this.interrupt(ball);
  }

  /** Ends the substep of the ball's island, if it has one, with its true velocities. */
  interrupt(ball: number): void {
    const island = this.islands.of(ball);
    if (island === null) return;
    if (island.state.isUntidy && island.state.start < this.clock.now) this.rowKeeper.tidy(island);
    if (this.softStep.catchUp(island)) this.islands.queue.set(island.id, this.clock.now);
  }

  /** Hands the solver the linked balls that it lacks, each in one island with those it is linked to. */
  gatherLoose(): void {
    const { links, balls, meter } = this;
    const loose = [...links.loose].filter((ball) => balls.isLinked[ball]);
    links.loose.clear();
    for (const ball of loose) {
      this.fetch(ball);
      for (const link of links.of(ball)) {
        if (link.other !== NONE) {
          this.fetch(link.opposite(ball));
          this.connect(link.ball, link.other);
        }
        link.force = 0;
        meter.editWork += link.rebook(balls);
      }
      this.hold(ball);
    }
    for (const ball of loose) {
      Object.assign(this.islands.all[balls.home[ball]].state, { isUntidy: true, isLossy: true });
      this.interrupt(ball);
    }
  }

  /** Hands a fetched ball to the solver, if it does not have it already. */
  hold(ball: number): void {
    if (this.balls.mode[ball] !== IN_SOLVER) this.join(ball, this.found());
  }

  /** Puts two fetched balls into one island. */
  connect(ball: number, other: number): void {
    const mine = this.islands.of(ball);
    const theirs = this.islands.of(other);
    if (mine === null || theirs === null) {
      const island = mine ?? theirs ?? this.found();
      if (mine === null) this.join(ball, island);
      if (theirs === null) this.join(other, island);
    } else if (mine !== theirs) {
      if (mine.bodies.count < theirs.bodies.count) this.merge(mine, theirs);
      else this.merge(theirs, mine);
    }
  }

  /** Lets a fetched ball fly, whatever it did before. */
  release(ball: number): void {
    const island = this.islands.of(ball);
    if (island !== null) island.state.isUntidy = true;
    if (this.balls.isLinked[ball]) this.links.loose.add(ball);
    this.balls.release(ball);
    this.agenda.plans[PLAN * ball + ANCHOR]++;
    this.agenda.invalidate(ball);
  }

  /** Whether a solver body at the present has an overlap that only the solver would undo. */
  liesDeep(ball: number): boolean {
    const { manifold, islands } = this;
    const { pairs, walls } = islands.all[this.balls.home[ball]];
    const isDeep = (): boolean => manifold.facing && manifold.gap < -SLIDING_DEPTH * manifold.size;
    for (
      let row = islands.members.firstWall[ball];
      row !== NONE;
      row = walls.ends[ENDS * row + NEXT]
    ) {
      const piece = walls.ends[ENDS * row + OTHER];
      if (!this.walls.has(piece)) continue;
      manifold.measureWall(ball, piece);
      if (isDeep()) return true;
    }
    for (let row = islands.members.firstPair[ball]; row !== NONE; ) {
      const isFirst = pairs.ends[ENDS * row + BALL] === ball;
      manifold.measurePairAhead(
        ball,
        pairs.ends[ENDS * row + (isFirst ? OTHER : BALL)],
        this.clock.now,
      );
      if (isDeep()) return true;
      row = pairs.ends[ENDS * row + (isFirst ? NEXT : OTHER_NEXT)];
    }
    return false;
  }

  /** A new island, whose first substep begins at once. */
  found(): Island {
    const island = this.islands.create();
    island.state.acceleration = this.environment.gravity;
    this.start(island);
    return island;
  }

  /** Makes a ball one of an island's bodies. Rows that it brings along must be linked afterwards. */
  enrol(ball: number, island: Island): void {
    const { balls } = this;
    const { state } = island;
    const mass = balls.traits[TRAITS * ball + MASS];
    balls.mode[ball] = IN_SOLVER;
    balls.home[ball] = island.id;
    island.bodies.push(ball);
    state.isCrowd = island.bodies.count >= CROWD_SIZE;
    state.smallestCore = Math.min(state.smallestCore, balls.body[BODY * ball + CORE]);
    state.lightest = Math.min(state.lightest, mass);
    state.heaviest = Math.max(state.heaviest, mass);
    this.islands.unlink(ball);
    this.agenda.invalidate(ball);
  }

  /** The island must be between substeps. */
  sleep(island: Island, restingSpeed: number): void {
    const { body, mode } = this.balls;
    this.meter.heat += this.meter.motionOfAll(island.bodies);
    for (const ball of island.bodies.save()) {
      const at = BODY * ball;
      mode[ball] = ASLEEP;
      body.fill(0, at + VX, at + VY + 1).fill(0, at + AX, at + AY + 1);
      // A smooth ball may spin for ever, and disturb nothing.
      if (Math.abs(body[at + SPIN]) * body[at + CORE] < 4 * restingSpeed) body[at + SPIN] = 0;
      this.agenda.invalidate(ball);
    }
    this.meter.heat -= this.meter.motionOfAll(island.bodies);
    island.state.isAsleep = true;
    island.state.asleepSince = this.clock.time;
    island.watches.count = 0;
    this.islands.queue.set(island.id, NEVER);
  }

  wake(island: Island): void {
    const { balls, clock } = this;
    const { state } = island;
    for (const ball of island.bodies.save()) {
      balls.drift(ball, clock.now);
      balls.mode[ball] = IN_SOLVER;
      balls.fall(ball);
      this.agenda.invalidate(ball);
    }
    this.softStep.wallSolver.press(island, clock.time - state.asleepSince);
    state.isAsleep = false;
    state.isUntidy ||= this.hasLostWall(island);
    state.lastTopSpeed = NEVER;
    this.start(island);
  }

  /** Edits of walls mark only the islands that are awake. */
  private hasLostWall({ walls: { ends, count } }: Island): boolean {
    for (let row = 0; row < count; row++)
      if (!this.walls.has(ends[ENDS * row + OTHER])) return true;
    return false;
  }

  /** Gives it a substep of no length, whose end measures its rows. */
  private start(island: Island): void {
    const { state } = island;
    state.isOpen = true;
    state.start = this.clock.now;
    state.end = this.clock.now;
    state.kickedUntil = this.clock.now;
    this.islands.queue.set(island.id, this.clock.now);
  }

  private join(ball: number, island: Island): void {
    const { balls } = this;
    if (island.state.isUntidy) this.rowKeeper.tidy(island);
    balls.release(ball);
    balls.setSolverMass(ball, balls.traits[TRAITS * ball + MASS]);
    this.islands.members.drag.fill(0, 2 * ball, 2 * ball + 2);
    this.enrol(ball, island);
    raiseSubsteps(island.state);
  }

  /** The smaller island ends its substep here, and takes up the larger one's in mid-course. */
  private merge(small: Island, large: Island): void {
    const { islands, rowKeeper } = this;
    const { body } = this.balls;
    if (small.state.isUntidy) rowKeeper.tidy(small);
    if (large.state.isUntidy) rowKeeper.tidy(large);
    if (small.state.isOpen) this.softStep.close(small);
    // The forces of a short substep may be those of a blow, and must not act for a long one.
    const hasLinks = small.links.length > 0;
    const share = hasLinks ? 1 : Math.min(1, small.state.pace / large.state.pace);
    // Links need substeps of their own length at once.
    if (hasLinks) this.interrupt(large.bodies.items[0]);
    const kickTime = large.state.kickedUntil - this.clock.now;
    large.state.gain -= this.meter.motionOfAll(small.bodies);
    for (const ball of small.bodies.save()) {
      this.enrol(ball, large);
      const at = BODY * ball;
      for (const [rate, speed] of RATES) {
        body[at + rate] *= share;
        body[at + speed] += kickTime * body[at + rate];
      }
      islands.members.drag[2 * ball] *= share;
      islands.members.drag[2 * ball + 1] *= share;
    }
    large.state.gain += this.meter.motionOfAll(small.bodies);
    large.links = large.links.concat(small.links);
    small.pairs.scaleForces(share);
    small.walls.scaleForces(share);
    for (let row = 0; row < small.pairs.count; row++) {
      large.pairs.append(small.pairs, row);
      islands.linkPair(large, large.pairs.count - 1);
    }
    for (let row = 0; row < small.walls.count; row++) {
      large.walls.append(small.walls, row);
      islands.linkWall(large, large.walls.count - 1);
    }
    for (const key of PEAKS) large.state[key] = Math.max(large.state[key], small.state[key]);
    raiseSubsteps(large.state);
    islands.discard(small);
  }
}

const PEAKS = ['acceleration', 'linkAcceleration', 'linkSubsteps', 'springRate'] as const;

const RATES = [
  [CONTACT_AX, VX],
  [CONTACT_AY, VY],
  [SPIN_RATE, SPIN],
] as const;
