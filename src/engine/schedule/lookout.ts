import { HIT, MISS } from '../../geometry/sweep.ts';
import { norm } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { Budget } from '../base/budget.ts';
import { type Clock, NEVER } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import {
  type Balls,
  BODY,
  IN_SOLVER,
  LAST_IMPACT,
  NONE,
  SINK,
  TRAITS,
  X,
  Y,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Links } from '../bodies/links.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Drains } from '../collision/drains.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Sensors } from '../collision/sensors.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Island } from '../contacts/island.ts';
import type { Islands } from '../contacts/islands.ts';
import { Persistence, sinkRoom } from '../contacts/persistence.ts';
import { ENDS, GAP, NEXT, OTHER, ROW } from '../contacts/rows.ts';
import { SAME_INSTANT, SINK_LIMIT, WALL_SINK_LIMIT } from '../tolerances.ts';
import {
  type Agenda,
  ANCHOR,
  IS_VOID,
  LEAVES_THE_WORLD,
  PLAN,
  SINKS,
  SINKS_INTO_WALL,
  SNAPS,
  VERSION,
  WALL_IMPACT,
} from './agenda.ts';
import { Anchors } from './anchors.ts';
import type { KernelFlight } from './kernel-flight.ts';
import type { NextEvent } from './next-event.ts';
import { Snapping } from './snapping.ts';

// Why a body is planned.
export const SUSPECTED = 0;
/** Its anchor has run out within the substep. */
export const EXPIRED = 1;
/** It only needs a new anchor, and is slow enough for the rows that it has to see to their pairs. */
export const STRAYED = 2;
type Reason = typeof SUSPECTED | typeof EXPIRED | typeof STRAYED;

interface Parts extends Bodies {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly drains: Drains;
  readonly sensors: Sensors;
}

/**
 * Finds a solver body's next event within its substep. Most have none, and are never asked about.
 * With balls that are not of its island, and at speed with those that are, it has exact impacts.
 * For the rest the sweep only stands guard behind the solver, and ends a substep that sinks too far.
 */
export class Lookout {
  readonly anchors: Anchors;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly environment: Environment;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly drains: Drains;
  private readonly sensors: Sensors;
  private readonly next: NextEvent;
  private readonly manifold: Manifold;
  private readonly persistence: Persistence;
  private readonly snapping: Snapping;
  private readonly links: Links;
  private readonly kernelFlight: KernelFlight;

  constructor(parts: Parts, next: NextEvent, kernelFlight: KernelFlight) {
    this.kernelFlight = kernelFlight;
    this.links = parts.links;
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.environment = parts.environment;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.drains = parts.drains;
    this.sensors = parts.sensors;
    this.next = next;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.persistence = new Persistence(parts, parts.islands);
    this.snapping = new Snapping(parts.balls);
    this.anchors = new Anchors(parts);
  }

  /** If `ball` is a solver body, has each of its substeps checked against the path of `other`. */
  watch(ball: number, other: number): void {
    if (this.balls.mode[ball] !== IN_SOLVER) return;
    const { plans } = this.agenda;
    const { watches } = this.islands.all[this.balls.home[ball]];
    watches.push(ball);
    watches.push(plans[PLAN * ball + ANCHOR]);
    watches.push(other);
    watches.push(other === NONE ? 0 : plans[PLAN * other + ANCHOR]);
  }

  /** The ball must have been moved to the present. */
  plan(ball: number, reason: Reason): void {
    const { next, anchors } = this;
    const island = this.islands.all[this.balls.home[ball]];
    const horizon = Math.max(0, island.state.end - this.clock.now);
    const { plans } = this.agenda;
    const isAnchoredAnew =
      reason !== SUSPECTED || plans[PLAN * ball + IS_VOID] === 1 || !anchors.holds(ball, island);
    plans[PLAN * ball + IS_VOID] = 0;
    next.begin();
    next.time = horizon;
    if (isAnchoredAnew) next.time = Math.min(horizon, anchors.drop(ball, island));
    // An island that a blow has just woken has no time ahead of it yet, but passes the blow on.
    const isMoving =
      horizon > 0 || this.balls.traits[TRAITS * ball + LAST_IMPACT] === this.clock.now;
    if (this.environment.ballCollisions)
      this.searchBalls(ball, island, isAnchoredAnew, isMoving, reason);
    if (isMoving) this.searchWalls(ball, island);
    if (horizon > 0 && this.balls.isLinked[ball]) this.searchStrings(ball, island);
    const isNearDrain = this.drains.list.length > 0 && next.offerDrains(ball);
    const isNearSensor = this.walls.sensors.length > 0 && next.offerSensors(ball, this.sensors);
    if ((isNearDrain || isNearSensor) && isAnchoredAnew) this.watch(ball, NONE);
    const { body } = this.balls;
    if (
      Math.max(Math.abs(body[BODY * ball + X]), Math.abs(body[BODY * ball + Y])) > LIMITS.coordinate
    ) {
      next.toi.time = 0;
      next.offer(LEAVES_THE_WORLD, 0);
    }
    if (next.isFound || next.time < horizon) next.commit(ball);
    else this.agenda.queue.set(ball, NEVER);
    this.budget.left -= 15;
  }

  private searchBalls(
    ball: number,
    island: Island,
    isAnchoredAnew: boolean,
    isMoving: boolean,
    reason: Reason,
  ): void {
    const { next, anchors } = this;
    const { mode, home } = this.balls;
    this.kernelFlight.collectAround(ball);
    const { items, count } = this.agenda.grid.found;

    this.budget.left -= 2 * count;
    for (let slot = 0; slot < count; slot++) {
      const other = items[slot];
      if (mode[other] === IN_SOLVER && home[other] === island.id) {
        const isNew = isAnchoredAnew && anchors.meet(ball, other, island);
        if (isMoving && (isNew || reason !== STRAYED)) this.offerFellow(ball, other, island);
        continue;
      }
      if (isAnchoredAnew) {
        this.watch(ball, other);
        this.watch(other, ball);
      }
      next.offerBall(ball, other);
    }
    if (isAnchoredAnew) anchors.addPairRows(ball, island);
  }

  private offerFellow(ball: number, other: number, island: Island): void {
    const { next, manifold } = this;
    const { toi } = next;
    toi.horizon = next.time + SAME_INSTANT;
    toi.depth = 0;
    if (toi.ofPair(ball, other) === MISS || this.links.shareRod(ball, other)) return;
    manifold.measurePairAhead(ball, other, this.clock.now);
    manifold.approach = toi.approach;
    if (this.persistence.isImpact(manifold, island.state, ball, other)) {
      next.offer(other, this.agenda.plans[PLAN * other + VERSION]);
      return;
    }
    const overlap = Math.min(0, manifold.gap);
    toi.depth = sinkRoom(overlap, manifold.size, SINK_LIMIT, island.state.isDriven) - overlap;
    if (toi.ofPair(ball, other) !== MISS) next.offer(SINKS, 0);
  }

  private searchStrings(ball: number, { state }: Island): void {
    const { next } = this;
    for (const link of this.links.of(ball)) {
      if (link.restitution === 0 || link.force !== 0) continue;
      if (link.other !== NONE) this.balls.drift(link.opposite(ball), this.clock.now);
      next.toi.time = this.snapping.timeOf(link, state, next.time);
      if (next.toi.time < NEVER) next.offer(SNAPS, 0);
    }
  }

  /** How deep the ball may get within this substep, in the wall that the manifold holds. */
  private deepestInWall({ state }: Island): number {
    const { facing, gap, size, query } = this.manifold;
    const overlap = facing ? Math.min(0, gap) : 0;
    const room = sinkRoom(
      facing ? Math.min(0, this.manifold.solverGap) : 0,
      size,
      WALL_SINK_LIMIT,
      state.isDriven,
    );
    return Math.min(room, 0.5 * query.distance + (facing ? 0 : room)) - overlap;
  }

  private searchWalls(ball: number, island: Island): void {
    const { next, manifold, persistence, walls } = this;
    const { toi } = next;
    const { ends, data } = island.walls;
    toi.horizon = next.time + SAME_INSTANT;
    const first = this.islands.members.firstWall[ball];
    for (let row = first; row !== NONE; row = ends[ENDS * row + NEXT]) {
      const piece = ends[ENDS * row + OTHER];
      if (!walls.has(piece)) continue;
      this.budget.left -= 4;
      manifold.measureWall(ball, piece);
      const deepest = this.deepestInWall(island);
      const isFlat = manifold.curvature === 0 && walls.owner[piece].kinematic === null;
      if (!isFlat || manifold.gap > 0) manifold.approach = norm(manifold.approach, manifold.across);
      if (persistence.isImpact(manifold, island.state, ball, NONE)) {
        const isContact = data[ROW * row + GAP] <= 0;
        toi.depth = isContact ? 0 : Math.min(deepest, this.balls.traits[TRAITS * ball + SINK]);
        const outcome = toi.ofWall(ball, piece);
        if (outcome === MISS) continue;
        manifold.approach = toi.approach;
        if (outcome === HIT && persistence.isImpact(manifold, island.state, ball, NONE)) {
          next.offer(WALL_IMPACT, piece);
          continue;
        }
      }
      toi.depth = deepest;
      if (toi.ofWall(ball, piece) !== MISS) next.offer(SINKS_INTO_WALL, piece);
    }
  }
}
