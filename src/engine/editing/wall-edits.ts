import { IndexList } from '../../geometry/table.ts';

import { dot, scale, subtract, unit, type Vec2 } from '../../geometry/vec.ts';
import type { DocWall, Id } from '../../scene/doc.ts';
import type { Clock } from '../base/clock.ts';
import type { Notices } from '../base/notices.ts';
import { type Balls, BODY, CORE, GONE, RADIUS, SLIDING } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Course } from '../bodies/course.ts';
import { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import { Displacement } from '../collision/displacement.ts';
import { Manifold } from '../collision/manifold.ts';
import type { Sensors } from '../collision/sensors.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Islands } from '../contacts/islands.ts';
import { OTHER } from '../contacts/rows.ts';
import type { Touches } from '../impacts/touches.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import type { Agenda } from '../schedule/agenda.ts';
import type { Membership } from '../solver/membership.ts';
import { DRAG_SQUEEZE, NOTICEABLE_OVERLAP, ROOM_TO_GROW } from '../tolerances.ts';
import { ballsInReach, ballsNear } from './surroundings.ts';
import { type Morph, morphsBetween } from './wall-morph.ts';
import { WallPush } from './wall-push.ts';

const NO_BALLS: ReadonlySet<number> = new Set();

interface Parts extends Bodies {
  readonly notices: Notices;
  readonly agenda: Agenda;
  readonly islands: Islands;
  readonly selector: WallSelector;
  readonly membership: Membership;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
  readonly sensors: Sensors;
  readonly touches: Touches;
}

/** Changes the walls of a running world, and disturbs only the balls that are near them. */
export class WallEdits {
  /** It passes through the walls that the last `put` moved, until `finish`. */
  readonly displacement: Displacement;

  private readonly parts: Parts;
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
  /** The balls that the last `put` pushed, and that had room before it, and where they were. */
  private readonly pushed = new Map<number, Vec2>();

  constructor(parts: Parts) {
    this.parts = parts;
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
    this.leave(doomed);
    this.walls.remove(ids);
    this.forgetRemovedPieces();
    this.depenetration.retry();
  }

  /** A wall with a known id pushes the balls on its way, but for those that are `carried` with it. */
  put(changed: readonly DocWall[], carried: ReadonlySet<number>): void {
    this.replace(
      changed.map((wall) => this.inSamePose(wall)),
      carried,
    );
  }

  /** Like `put`, and at once. A wall that has moved keeps its pose, unless it is drawn `afresh`. */
  redraw(wall: DocWall, isAfresh = false): void {
    this.replace([isAfresh ? new WallBody(wall, this.clock) : this.inSamePose(wall)], NO_BALLS);
    this.finish();
  }

  /** Whether the wall could take this shape, and leave each ball that it pushes room to fly. */
  hasRoomFor(wall: DocWall): boolean {
    const { balls, displacement, clock } = this;
    const old = this.walls.find(wall.id);
    if (!old || wall.sensor) return true;
    const morphs = morphsBetween(old.asItLies, this.inSamePose(wall).asItLies);
    const push = new WallPush(balls, morphs, displacement);
    displacement.ignored.add(old);
    const hasRoom = this.ballsOnTheWay(old, morphs).every((ball) => {
      const [home, here] = [balls.positionOf(ball), balls.positionAt(ball, clock.now)];
      balls.setPosition(ball, here);
      const isFree = !push.pushAlong(ball) || (push.isClear(ball) && this.canFlyOn(ball, here));
      balls.setPosition(ball, home);
      return isFree;
    });
    displacement.ignored.clear();
    return hasRoom;
  }

  private canFlyOn(ball: number, from: Vec2): boolean {
    const { balls, displacement } = this;
    const radius = balls.body[BODY * ball + RADIUS];
    const place = balls.positionOf(ball);
    [displacement.dx, displacement.dy] = scale(unit(subtract(place, from)), ROOM_TO_GROW * radius);
    displacement.findBlock(ball);
    return (
      displacement.free === 1 && !this.roster.isTaken(place, (1 + ROOM_TO_GROW) * radius, ball)
    );
  }

  private ballsOnTheWay(old: WallBody, morphs: readonly Morph[]): Int32Array {
    const travel = morphs.reduce((most, morph) => Math.max(most, morph.travel), 0);
    return ballsNear(this.parts, [old], travel).filter(
      (ball) => this.balls.color[ball] !== old.passes,
    );
  }

  /** To the end of a course that is `still`. */
  jump({ drawn }: WallBody, course: Course): void {
    this.replace([new WallBody(drawn, this.clock, course)], NO_BALLS);
    this.finish();
  }

  /** The course starts where the wall is, so no ball is pushed. */
  setCourse(body: WallBody, course: Course): void {
    this.leave([body], true);
    if (body.kinematic && course.stage !== 'still') {
      this.walls.steer(body, course);
      this.replan(ballsInReach(this.parts, body));
      return;
    }
    const next = new WallBody(body.drawn, this.clock, course);
    this.parts.sensors.forgetWall(body);
    this.exchange([next]);
    this.replan(ballsInReach(this.parts, next));
  }

  /** A moving wall that is edited carries on from where it has got to, not from where it was drawn. */
  private inSamePose(wall: DocWall): WallBody {
    const old = this.walls.find(wall.id);
    const body = new WallBody(wall, this.clock, old?.course);
    if (old && !old.course) keepPose(old, body);
    return body;
  }

  private replace(bodies: readonly WallBody[], carried: ReadonlySet<number>): void {
    const { walls, balls, roster } = this;
    this.leave(bodies.flatMap(({ wall }) => walls.find(wall.id) ?? []));
    const morphs: Morph[] = [];
    const onTheWay = new Set<number>();
    for (const body of bodies) {
      const old = walls.find(body.wall.id);
      if (!old || old.wall.sensor || body.wall.sensor) continue;
      const own = morphsBetween(old.asItLies, body.asItLies);
      if (!own.some((morph) => morph.travel > 0)) continue;
      this.displacement.ignored.add(body);
      for (const morph of own) morphs.push(morph);
      for (const ball of this.ballsOnTheWay(old, own)) onTheWay.add(ball);
    }
    this.exchange(bodies);
    if (morphs.length > 0) this.pushBalls(morphs, onTheWay, carried);
    const near = ballsNear(
      this.parts,
      bodies.filter(({ wall }) => !wall.sensor),
    );
    for (const ball of near) {
      roster.disturb(ball);
      this.depenetration.suspect(ball);
    }
    this.parts.touches.notePlaced(Array.from(near, (ball) => balls.id[ball]));
    this.replanAround(bodies);
    this.depenetration.retry();
  }

  private exchange(bodies: readonly WallBody[]): void {
    const { walls, balls } = this;
    const { someTravel } = walls;
    for (const body of bodies) {
      const old = walls.find(body.wall.id);
      body.impulse = old?.impulse ?? 0;
      body.hits = old?.hits ?? 0;
    }
    walls.put(bodies);
    this.forgetRemovedPieces();
    // This happens once in a run: until now a ball could be planned for longer than a second.
    if (walls.someTravel !== someTravel) this.replan(balls.id.subarray(0, balls.count).keys());
  }

  /** Before walls go or change. It wakes only the balls that they may carry. */
  private leave(bodies: readonly WallBody[], isSameShape = false): void {
    for (const ball of ballsNear(
      this.parts,
      bodies.filter(({ wall }) => !wall.sensor),
    )) {
      this.roster.disturb(ball);
    }
    this.replanAround(bodies);
    if (!isSameShape) for (const body of bodies) this.parts.sensors.forgetWall(body);
  }

  private replanAround(bodies: readonly WallBody[]): void {
    this.replan(
      ballsNear(
        this.parts,
        bodies.filter(({ wall }) => wall.sensor),
      ),
    );
    for (const body of bodies) if (body.kinematic) this.replan(ballsInReach(this.parts, body));
  }

  /** It wakes none of them. */
  private replan(balls: Iterable<number>): void {
    for (const ball of balls) if (this.balls.mode[ball] !== GONE) this.agenda.invalidate(ball);
  }

  /** Lets the moved walls go past the balls that they have left no room. */
  finish(): void {
    const { depenetration, balls, pushed } = this;
    if (pushed.size > 0) depenetration.runToVerdict();
    for (const [ball, origin] of depenetration.lacksRoom ? pushed : []) {
      if (balls.mode[ball] !== GONE && this.squeezeOf(ball) > NOTICEABLE_OVERLAP)
        this.leaveBehind(ball, origin);
    }
    pushed.clear();
    this.displacement.ignored.clear();
  }

  private squeezeOf(ball: number): number {
    const { body } = this.balls;
    return 1 - body[BODY * ball + CORE] / body[BODY * ball + RADIUS];
  }

  private pushBalls(
    morphs: readonly Morph[],
    onTheWay: ReadonlySet<number>,
    carried: ReadonlySet<number>,
  ): void {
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
      if (carried.has(ball) || !onTheWay.has(ball)) continue;
      this.roster.disturb(ball);
      const hadRoom = this.squeezeOf(ball) < DRAG_SQUEEZE;
      const { meter } = this.parts;
      const energy = meter.energyOf(ball);
      const origin = this.balls.positionOf(ball);
      if (!push.pushAlong(ball)) continue;
      meter.editWork += meter.energyOf(ball) - energy;
      this.membership.release(ball);
      this.depenetration.suspect(ball);
      if (hadRoom) this.pushed.set(ball, origin);
    }
    if (push.hasGivenUp) {
      this.notices.tell('The wall was moved too far to push all the balls, and jumped over some.');
    }
  }

  /** The ball goes back to where it was, and slips past the wall if that has not yet passed it there. */
  private leaveBehind(ball: number, origin: Vec2): void {
    const { balls, displacement } = this;
    const { meter } = this.parts;
    const energy = meter.energyOf(ball);
    const move = (way: Vec2): void => {
      [displacement.dx, displacement.dy] = way;
      displacement.move(ball, 3);
    };
    const fromHere = this.wayPastWall(ball);
    this.membership.release(ball);
    move(subtract(origin, balls.positionOf(ball)));
    const fromOrigin = this.wayPastWall(ball);
    if (dot(fromHere, fromOrigin) > 0) move(fromOrigin);
    meter.editWork += meter.energyOf(ball) - energy;
    this.depenetration.suspect(ball);
  }

  /** To the far side of the moved wall that the ball lies in, or [0, 0]. */
  private wayPastWall(ball: number): Vec2 {
    const { selector, manifold, displacement } = this;
    const radius = this.balls.body[BODY * ball + RADIUS];
    [selector.x, selector.y] = this.balls.positionOf(ball);
    selector.reach = radius;
    selector.duration = 0;
    selector.select(ball);
    selector.sortFound();
    let least = Infinity;
    let way: Vec2 = [0, 0];
    for (const piece of selector.found.save()) {
      manifold.measureWall(ball, piece);
      const { distance, halfThickness } = manifold.query;
      const isMoved = displacement.ignored.has(this.walls.owner[piece]);
      if (!isMoved || !manifold.facing || distance - halfThickness >= Math.min(least, radius))
        continue;
      least = distance - halfThickness;
      way = scale([manifold.nx, manifold.ny], -(distance + halfThickness + radius));
    }
    return way;
  }

  private forgetRemovedPieces(): void {
    const { walls, balls, islands } = this;
    for (const island of islands.awake) island.state.isUntidy = true;
    if (!walls.isMostlyRemoved) return;
    const numbers = walls.rebuild();
    for (const island of islands.all) island.walls.renumber(OTHER, numbers);
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.mode[ball] === SLIDING) balls.home[ball] = numbers[balls.home[ball]];
      if (balls.mode[ball] !== GONE) this.agenda.invalidate(ball);
    }
  }
}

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
