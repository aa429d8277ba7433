import { unitHash } from '../../geometry/random.ts';
import { IndexList, Table } from '../../geometry/table.ts';
import { cos, sin } from '../../geometry/trig.ts';
import { clamp, norm, TAU } from '../../geometry/vec.ts';
import type { Budget } from '../base/budget.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, CORE, GONE, RADIUS, SLIDING, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { Links } from '../bodies/links.ts';
import { Displacement } from '../collision/displacement.ts';
import { Manifold } from '../collision/manifold.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import type { Agenda } from '../schedule/agenda.ts';
import type { Membership } from '../solver/membership.ts';
import {
  BUCKLE,
  HEAP_SIZE,
  HEAP_WIDTH,
  LEAST_CORE,
  LEAVING,
  PARTING_MARGIN,
  SOFT_OVERLAP,
  STEP,
} from '../tolerances.ts';
import { spreadHeap } from './heap.ts';

/** In one iteration a ball goes at most this share of its core, so it cannot pass another. */
const LONGEST_MOVE = 0.25;
/** The share of its last move that a ball in a crowd repeats, which spreads a push much faster. */
const MOMENTUM = 0.85;
/** More overlaps than this share the ball's move between them. */
const SHARED_BY = 3;

class Pushes extends Table {
  isActive = new Uint8Array(1);
  move = new Float64Array(2);
}

export interface PartingParts extends Bodies {
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly membership: Membership;
}

/**
 * Jacobi iterations on overlapping balls: each is pushed by half of each of its overlaps. That is a
 * descent on the sum of their squares. Where there is no room it goes on with their tenth powers,
 * in which the deepest count for nearly all, and so the balls end up squeezed evenly.
 */
export class Parting {
  /** The balls that overlap something. */
  readonly active = new IndexList();
  /** What the last survey found: the overlaps as shares of the radii, summed and at worst. */
  overlaps = 0;
  worst = 0;
  hasPushes = false;
  visits = 0;
  isEvening = false;

  private readonly balls: Balls;
  private readonly clock: Clock;
  private readonly budget: Budget;
  private readonly environment: Environment;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly selector: WallSelector;
  private readonly membership: Membership;
  private readonly manifold: Manifold;
  private readonly displacement: Displacement;
  private readonly pushes = new Pushes();
  private readonly near = new IndexList();
  // The sums for the ball in hand.
  private pushX = 0;
  private pushY = 0;
  private pushCount = 0;
  private weight = 0;
  private scale = 1;
  /** The first push's direction, and whether all others lie along it. */
  private lineX = 0;
  private lineY = 0;
  private isInLine = true;
  private mayBuckle = false;
  private readonly links: Links;
  private readonly meter: EnergyMeter;

  constructor(parts: PartingParts) {
    this.meter = parts.meter;
    this.links = parts.links;
    this.balls = parts.balls;
    this.clock = parts.clock;
    this.budget = parts.budget;
    this.environment = parts.environment;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.selector = parts.selector;
    this.membership = parts.membership;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.displacement = new Displacement(parts, parts.selector);
  }

  /** Gives a ball that is at the present the box of its whole radius, until it is planned again. */
  enclose(ball: number): void {
    const { body } = this.balls;
    const at = BODY * ball;
    this.agenda.grid.moveToSquare(ball, body[at + X], body[at + Y], body[at + RADIUS]);
    this.agenda.invalidate(ball);
  }

  include(ball: number): void {
    const { pushes, balls } = this;
    pushes.reserve(balls.count);
    if (pushes.isActive[ball] || balls.mode[ball] === GONE) return;
    this.membership.fetch(ball);
    if (balls.mode[ball] === SLIDING) balls.release(ball);
    this.enclose(ball);
    pushes.isActive[ball] = 1;
    pushes.move[2 * ball] = 0;
    pushes.move[2 * ball + 1] = 0;
    this.active.push(ball);
  }

  clear(): void {
    const { active } = this;
    for (let slot = 0; slot < active.count; slot++) this.pushes.isActive[active.items[slot]] = 0;
    active.count = 0;
  }

  /** Fits the cores and works out the pushes. Neighbours that are overlapped become active. */
  survey(mayHaveHeaps: boolean, mayBuckle: boolean): void {
    const { active } = this;
    this.mayBuckle = mayBuckle;
    this.overlaps = 0;
    this.worst = 0;
    this.hasPushes = false;
    this.visits = 0;
    for (let slot = 0; slot < active.count; slot++)
      this.surveyBall(active.items[slot], mayHaveHeaps);
    let kept = 0;
    for (let slot = 0; slot < active.count; slot++) {
      const ball = active.items[slot];
      if (this.balls.isSqueezed[ball]) active.items[kept++] = ball;
      else this.pushes.isActive[ball] = 0;
    }
    active.count = kept;
  }

  push(): void {
    const { displacement, active } = this;
    const { move } = this.pushes;
    for (let slot = 0; slot < active.count; slot++) {
      const ball = active.items[slot];
      displacement.dx = move[2 * ball];
      displacement.dy = move[2 * ball + 1];
      const energy = this.meter.energyOf(ball);
      displacement.move(ball, 2);
      this.meter.editWork += this.meter.energyOf(ball) - energy;
      this.enclose(ball);
    }
  }

  private surveyBall(ball: number, mayBeInHeap: boolean): void {
    const { body, isSqueezed } = this.balls;
    const radius = body[BODY * ball + RADIUS];
    this.pushX = 0;
    this.pushY = 0;
    this.pushCount = 0;
    this.weight = 0;
    this.scale = 1;
    this.visits++;
    if (this.environment.ballCollisions) {
      this.findOverlapping(ball);
      if (mayBeInHeap && this.near.count >= HEAP_SIZE) this.spreadIfInHeap(ball);
      this.addBallPushes(ball);
    }
    const longest = LONGEST_MOVE * radius * Math.max(this.scale, LEAST_CORE);
    const isInRow = this.pushCount > 0;
    this.addWallPushes(ball);
    if (this.mayBuckle && isInRow && this.isInLine && this.pushCount > 1) this.buckle(ball);
    isSqueezed[ball] = +(this.scale < 1);
    body[BODY * ball + CORE] = radius * Math.max(this.scale, LEAST_CORE);
    this.overlaps += 1 - this.scale;
    this.worst = Math.max(this.worst, 1 - this.scale);
    this.hasPushes ||= this.pushCount > 0;

    const { move } = this.pushes;
    const meanWeight = this.pushCount > 0 ? this.weight / this.pushCount : 1;
    // A tenth power is nine times as stiff, for the same push.
    const stiffness = this.isEvening && this.pushCount > 1 ? 9 * meanWeight : meanWeight;
    const share = 0.5 / (stiffness * Math.max(1, this.pushCount / SHARED_BY));
    const momentum = this.pushCount > 1 ? MOMENTUM : 0;
    const dx = share * this.pushX + momentum * move[2 * ball];
    const dy = share * this.pushY + momentum * move[2 * ball + 1];
    const allowed = Math.min(1, longest / norm(dx, dy));
    move[2 * ball] = allowed * dx;
    move[2 * ball + 1] = allowed * dy;
  }

  /** How deep the whole radii overlap, less what is the solver's. The manifold holds the pair. */
  private overlapOf(ball: number, other: number): number {
    const { body } = this.balls;
    const [a, b] = [BODY * ball, BODY * other];
    const areHeld = this.islands.of(ball) !== null && this.islands.of(other) !== null;
    const soft = areHeld ? SOFT_OVERLAP * Math.min(body[a + RADIUS], body[b + RADIUS]) : 0;
    const lacking = body[a + RADIUS] - body[a + CORE] + (body[b + RADIUS] - body[b + CORE]);
    return lacking - this.manifold.gap - this.solversShare(soft);
  }

  /** The solver keeps the overlap that it has, up to `soft`, but is given none that would jam it. */
  private solversShare(soft: number): number {
    return clamp(-this.manifold.gap, 0, soft);
  }

  private findOverlapping(ball: number): void {
    const { near, manifold } = this;
    const { grid } = this.agenda;
    grid.collectAround(ball);
    const { items, count } = grid.found;
    near.count = 0;
    for (let slot = 0; slot < count; slot++) {
      if (this.links.shareRod(ball, items[slot])) continue;
      manifold.measurePairAhead(ball, items[slot], this.clock.now);
      if (this.overlapOf(ball, items[slot]) > manifold.tolerance) near.push(items[slot]);
    }
    near.sortUnique();
    for (let slot = 0; slot < near.count; slot++) this.include(near.items[slot]);
    this.budget.left -= 10 + 2 * count;
    this.visits += count >> 3;
  }

  private spreadIfInHeap(ball: number): void {
    const { balls } = this;
    const { body } = balls;
    const at = BODY * ball;
    const heap = this.near.save().filter((other) => {
      const distance = norm(
        body[BODY * other + X] - body[at + X],
        body[BODY * other + Y] - body[at + Y],
      );
      return distance < HEAP_WIDTH * Math.min(body[at + RADIUS], body[BODY * other + RADIUS]);
    });
    if (heap.length < HEAP_SIZE) return;
    const all = [ball, ...heap];
    for (const each of all) this.meter.editWork -= this.meter.energyOf(each);
    spreadHeap(balls, all, this.displacement);
    for (const each of all) this.meter.editWork += this.meter.energyOf(each);
    for (const each of all) this.enclose(each);
    this.findOverlapping(ball);
  }

  private addBallPushes(ball: number): void {
    const { manifold } = this;
    const { body } = this.balls;
    const { items, count } = this.near;
    const radius = body[BODY * ball + RADIUS];
    for (let slot = 0; slot < count; slot++) {
      const other = items[slot];
      const otherRadius = body[BODY * other + RADIUS];
      manifold.measurePair(ball, other);
      if (manifold.curvature === 0) inventNormal(manifold, ball, other);
      const overlap = this.overlapOf(ball, other);
      this.scale = Math.min(this.scale, 1 - overlap / (radius + otherRadius));
      this.addPush(overlap + PARTING_MARGIN * Math.min(radius, otherRadius), radius + otherRadius);
    }
  }

  private addWallPushes(ball: number): void {
    const { manifold, selector } = this;
    const { body } = this.balls;
    const at = BODY * ball;
    const radius = body[at + RADIUS];
    const soft = this.islands.of(ball) === null ? 0 : SOFT_OVERLAP * radius;
    selector.x = body[at + X];
    selector.y = body[at + Y];
    selector.reach = radius;
    selector.duration = 0;
    selector.select(ball);
    selector.sortFound();
    const { items, count } = selector.found;
    const isAlone = this.pushCount === 0 && count === 1;
    this.budget.left -= 2 + 2 * count;
    for (let slot = 0; slot < count; slot++) {
      manifold.measureWall(ball, items[slot]);
      const overlap = radius - manifold.size - manifold.gap - this.solversShare(soft);
      if (!manifold.facing || overlap <= manifold.tolerance) continue;
      this.scale = Math.min(this.scale, 1 - overlap / radius);
      const isLeaving = manifold.curvature >= 0 && -manifold.approach * STEP > LEAVING * radius;
      if (isAlone && isLeaving) continue;
      // Inside an arc, there is no more room beyond its centre.
      const useful = manifold.curvature < 0 ? -1 / manifold.curvature : Infinity;
      this.addPush(Math.min(useful, overlap + PARTING_MARGIN * radius), radius);
    }
  }

  /** `reach` is the distance at which the two would only touch. */
  private addPush(length: number, reach: number): void {
    const { nx, ny } = this.manifold;
    const squeeze = Math.max(PARTING_MARGIN, length / reach);
    const fourth = squeeze * squeeze * squeeze * squeeze;
    const weight = this.isEvening ? fourth * fourth : 1;
    this.weight += weight;
    this.pushX += weight * length * nx;
    this.pushY += weight * length * ny;
    if (this.pushCount++ > 0)
      this.isInLine &&= Math.abs(nx * this.lineY - ny * this.lineX) < BUCKLE;
    else [this.lineX, this.lineY, this.isInLine] = [nx, ny, true];
  }

  /** A dead straight row that is too long would stay squeezed, though there is room beside it. */
  private buckle(ball: number): void {
    const reach = BUCKLE * this.balls.body[BODY * ball + RADIUS];
    const aside = (reach * (unitHash(ball) - 0.5) * this.weight) / this.pushCount;
    this.pushX -= aside * this.lineY;
    this.pushY += aside * this.lineX;
  }
}

/** Balls at one point have no normal. Any will do, as long as each pair has its own. */
function inventNormal(manifold: Manifold, ball: number, other: number): void {
  const angle =
    TAU * unitHash(Math.imul(Math.min(ball, other), 0x9e3779b1) ^ Math.max(ball, other));
  const side = ball < other ? 1 : -1;
  manifold.nx = side * cos(angle);
  manifold.ny = side * sin(angle);
}
