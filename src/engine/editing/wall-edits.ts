import { DistanceQuery } from '../../geometry/distance-query.ts';
import { IndexList } from '../../geometry/table.ts';
import { norm } from '../../geometry/vec.ts';
import type { DocWall, Id } from '../../scene/doc.ts';
import type { Clock } from '../base/clock.ts';
import type { Notices } from '../base/notices.ts';
import { type Balls, BODY, CORE, GONE, RADIUS, SLIDING } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import { wallAsItLies } from '../bodies/wall-pose.ts';
import { WallBody, type Walls } from '../bodies/walls.ts';
import { Displacement } from '../collision/displacement.ts';
import { Manifold } from '../collision/manifold.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import { OTHER } from '../contacts/rows.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import type { Agenda } from '../schedule/agenda.ts';
import type { Membership } from '../solver/membership.ts';
import { DRAG_SQUEEZE } from '../tolerances.ts';
import { type Morph, morphsBetween } from './wall-morph.ts';
import { WallPush } from './wall-push.ts';

interface Parts extends Bodies {
  readonly notices: Notices;
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly membership: Membership;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
}

/** Changes the walls of a running world, and disturbs only the balls that are near them. */
export class WallEdits {
  /** It passes through the walls that the last `put` moved, until `finish`. */
  readonly displacement: Displacement;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly notices: Notices;
  private readonly agenda: Agenda;
  private readonly islands: Islands;
  private readonly selector: WallSelector;
  private readonly membership: Membership;
  private readonly depenetration: Depenetration;
  private readonly roster: Roster;
  private readonly manifold: Manifold;
  /** The balls that the last `put` pushed, and that had room before it. */
  private pushed: number[] = [];

  constructor(parts: Parts) {
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.clock = parts.clock;
    this.notices = parts.notices;
    this.agenda = parts.agenda;
    this.islands = parts.islands;
    this.selector = parts.selector;
    this.membership = parts.membership;
    this.depenetration = parts.depenetration;
    this.roster = parts.roster;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.displacement = new Displacement(parts, parts.selector);
  }

  remove(ids: readonly Id[]): void {
    const doomed = ids.flatMap((id) => this.walls.find(id) ?? []);
    if (doomed.length === 0) return;
    for (const ball of this.ballsNear(doomed)) this.roster.disturb(ball);
    this.walls.remove(ids);
    this.forgetRemovedPieces();
    this.depenetration.retry();
  }

  /** A wall with a known id pushes the balls on its way, but for those that are `carried` with it. */
  put(changed: readonly DocWall[], carried: ReadonlySet<number>): void {
    const { walls, roster } = this;
    const olds = changed.flatMap((wall) => walls.find(wall.id) ?? []);
    for (const ball of this.ballsNear(olds)) roster.disturb(ball);
    const morphs: Morph[] = [];
    const bodies = changed.map((wall) => {
      const body = new WallBody(wall, this.clock);
      const old = walls.find(wall.id);
      if (!old) return body;
      body.impulse = old.impulse;
      body.hits = old.hits;
      keepPose(old, body);
      const own = morphsBetween(wallAsItLies(old), wallAsItLies(body));
      if (own.some((morph) => morph.travel > 0)) {
        this.displacement.ignored.add(body);
        for (const morph of own) morphs.push(morph);
      }
      return body;
    });
    walls.put(bodies);
    this.forgetRemovedPieces();
    if (morphs.length > 0) this.pushBalls(morphs, carried);
    for (const ball of this.ballsNear(bodies)) {
      roster.disturb(ball);
      this.depenetration.suspect(ball);
    }
    this.depenetration.retry();
  }

  /** Lets the moved walls go past the balls that they have left no room. */
  finish(): void {
    const { depenetration, balls } = this;
    const pushed = this.pushed.filter((ball) => balls.mode[ball] !== GONE);
    this.pushed = [];
    if (pushed.length > 0) depenetration.runToVerdict();
    for (const ball of depenetration.isStuck ? pushed : []) {
      if (this.squeezeOf(ball) > DRAG_SQUEEZE) this.slipPast(ball);
    }
    this.displacement.ignored.clear();
  }

  private squeezeOf(ball: number): number {
    const { body } = this.balls;
    return 1 - body[BODY * ball + CORE] / body[BODY * ball + RADIUS];
  }

  private pushBalls(morphs: readonly Morph[], carried: ReadonlySet<number>): void {
    const { grid } = this.agenda;
    const candidates = new IndexList();
    for (const { box } of morphs) {
      grid.query.set(box);
      grid.collect(-1);
      for (const ball of grid.found.save()) candidates.push(ball);
    }
    candidates.sortUnique();
    const push = new WallPush(this.balls, morphs, this.displacement);
    for (const ball of candidates.save()) {
      if (carried.has(ball)) continue;
      this.roster.disturb(ball);
      const hadRoom = this.squeezeOf(ball) < 2 * DRAG_SQUEEZE;
      if (!push.pushAlong(ball)) continue;
      this.membership.release(ball);
      this.depenetration.suspect(ball);
      if (hadRoom) this.pushed.push(ball);
    }
    if (push.hasGivenUp) {
      this.notices.tell('The wall was moved too far to push all the balls, and jumped over some.');
    }
  }

  /** Puts a ball on the far side of the moved wall that it lies against. */
  private slipPast(ball: number): void {
    const { selector, manifold, displacement } = this;
    const radius = this.balls.body[BODY * ball + RADIUS];
    [selector.x, selector.y] = this.balls.positionOf(ball);
    selector.reach = radius;
    selector.duration = 0;
    selector.select(ball);
    selector.sortFound();
    let least = Infinity;
    for (const piece of selector.found.save()) {
      manifold.measureWall(ball, piece);
      const { distance, halfThickness } = manifold.query;
      const isMoved = displacement.ignored.has(this.walls.owner[piece]);
      if (!isMoved || !manifold.facing || distance - halfThickness >= Math.min(least, radius))
        continue;
      least = distance - halfThickness;
      displacement.dx = -(distance + halfThickness + radius) * manifold.nx;
      displacement.dy = -(distance + halfThickness + radius) * manifold.ny;
    }
    if (least === Infinity) return;
    this.membership.release(ball);
    displacement.move(ball, 3);
    this.depenetration.suspect(ball);
  }

  /** In scene order. A wall that moves may come to any ball. */
  private ballsNear(bodies: readonly WallBody[]): Int32Array {
    const { balls } = this;
    const { pieces } = this.walls;
    const { grid } = this.agenda;
    if (bodies.some((body) => body.kinematic !== null)) {
      return Int32Array.from({ length: balls.count }, (_, ball) => ball).filter(
        (ball) => balls.mode[ball] !== GONE,
      );
    }
    const near = new IndexList();
    const query = new DistanceQuery();
    for (const { first, end } of bodies) {
      for (let piece = first; piece < end; piece++) {
        pieces.bound(piece, grid.query, 0);
        grid.collect(-1);
        for (const ball of grid.found.save()) {
          const [minX, minY, maxX, maxY] = grid.boxes.subarray(4 * ball, 4 * ball + 4);
          query.x = 0.5 * (minX + maxX);
          query.y = 0.5 * (minY + maxY);
          query.measure(pieces, piece);
          const reach = 0.501 * norm(maxX - minX, maxY - minY) + query.halfThickness;
          if (query.distance <= reach) near.push(ball);
        }
      }
    }
    near.sortUnique();
    return near.save();
  }

  private forgetRemovedPieces(): void {
    const { walls, balls, islands } = this;
    for (const island of islands.all) island.state.isUntidy = true;
    if (!walls.isMostlyRemoved) return;
    const numbers = walls.rebuild();
    for (const island of islands.all) island.walls.renumber(OTHER, numbers);
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === SLIDING) balls.home[ball] = numbers[balls.home[ball]];
      if (balls.mode[ball] !== GONE) this.agenda.invalidate(ball);
    }
  }
}

/** A moving wall that is edited carries on from where it has got to, not from where it was drawn. */
function keepPose({ kinematic: old }: WallBody, { kinematic }: WallBody): void {
  if (!old || !kinematic) return;
  old.poseNow();
  const phaseOf = ({ motion }: typeof old): number => motion.oscillation?.phase ?? 0;
  kinematic.place(
    [old.x + kinematic.home[0] - old.home[0], old.y + kinematic.home[1] - old.home[1]],
    old.angle,
    old.phase + phaseOf(kinematic) - phaseOf(old),
  );
}
