import { cos, sin } from '../../geometry/trig.ts';
import { clamp, distance, norm, scale, TAU, type Vec2 } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import { MACHINE_LIMITS } from '../../scene/machines.ts';
import type { Rule } from '../../scene/rules.ts';
import type { Clock } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import type { Notices } from '../base/notices.ts';
import { type Balls, BODY, MASS, RADIUS, SPIN, TRAITS, VX, VY } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';
import { Displacement } from '../collision/displacement.ts';
import { Manifold } from '../collision/manifold.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import type { Membership } from '../solver/membership.ts';
import { ROOM_TO_GROW } from '../tolerances.ts';
import type { Machines } from './machines.ts';

/** The halves of a split ball each turn aside by up to this many radians. */
const SPLIT_ANGLE = 0.4;
/** After this many hits in a row with no room to grow or split, the user is told. */
const REFUSALS_TO_TELL = 32;

export interface ActionParts extends Bodies {
  readonly notices: Notices;
  readonly selector: WallSelector;
  readonly membership: Membership;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
  readonly machines: Machines;
}

/** What rules do to a ball that is at the present. */
export class BallActions {
  /** How the ball stands to what it has met. */
  readonly manifold: Manifold;
  private readonly clock: Clock;
  private readonly walls: Walls;
  private readonly balls: Balls;
  private readonly environment: Environment;
  private readonly notices: Notices;
  private readonly membership: Membership;
  private readonly depenetration: Depenetration;
  private readonly roster: Roster;
  private readonly machines: Machines;

  private readonly selector: WallSelector;
  private readonly displacement: Displacement;
  private readonly probe: Manifold;

  constructor(parts: ActionParts) {
    this.clock = parts.clock;
    this.walls = parts.walls;
    this.balls = parts.balls;
    this.environment = parts.environment;
    this.notices = parts.notices;
    this.membership = parts.membership;
    this.depenetration = parts.depenetration;
    this.roster = parts.roster;
    this.machines = parts.machines;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.probe = new Manifold(parts.balls, parts.walls);
    this.selector = parts.selector;
    this.displacement = new Displacement(parts, parts.selector);
  }

  recolor(ball: number, color: number): void {
    const { balls } = this;
    if (color === balls.color[ball]) return;
    balls.color[ball] = color;
    this.machines.noteRecolored();
    if (!this.walls.somePass) return;
    // Other walls now let it through.
    this.roster.disturb(ball);
    this.membership.release(ball);
    this.depenetration.suspect(ball);
  }

  /** Several copies fan out evenly, and start side by side. */
  spawn(
    ball: number,
    { count, speed }: Extract<Rule, { action: 'spawn' }>,
    place: Vec2 | null,
  ): void {
    const { balls, machines, clock } = this;
    const center = place ?? balls.positionAt(ball, clock.now);
    const copy = balls.describe(ball);
    const first = TAU * machines.draw();
    const ring = count > 1 ? ((1 + ROOM_TO_GROW) * copy.radius) / sin(Math.PI / count) : 0;
    for (let number = 0; number < count; number++) {
      if (this.isFull('Spawning') || !machines.maySpawn(clock.steps)) return;
      const angle = first + (TAU * number) / count;
      const way: Vec2 = [cos(angle), sin(angle)];
      const position = this.reachFrom(ball, center, scale(way, ring));
      if (this.isBuried(ball, position))
        this.notices.tellOnce('No ball is spawned where a wall is in the way.');
      else machines.bear({ ...copy, position, velocity: scale(way, speed), spin: 0 });
    }
  }

  /** Whether the ball would lie more than half of its radius deep in a wall, if it were there. */
  private isBuried(ball: number, place: Vec2): boolean {
    const { balls, selector, probe } = this;
    const home = balls.positionOf(ball);
    const reach = balls.body[BODY * ball + RADIUS] / 2;
    balls.setPosition(ball, place);
    [selector.x, selector.y] = place;
    [selector.reach, selector.duration] = [reach, 0];
    selector.select(ball);
    const isBuried = selector.found.save().some((piece) => {
      probe.measureWall(ball, piece);
      return probe.size + probe.gap < reach;
    });
    balls.setPosition(ball, home);
    return isBuried;
  }

  /** Where the ball would get to from `start`, if walls stopped it. */
  private reachFrom(ball: number, start: Vec2, shift: Vec2): Vec2 {
    const { balls, displacement } = this;
    const home = balls.positionOf(ball);
    balls.setPosition(ball, start);
    [displacement.dx, displacement.dy] = shift;
    displacement.move(ball, 2);
    const end = balls.positionOf(ball);
    balls.setPosition(ball, home);
    return end;
  }

  private isFull(what: string): boolean {
    const { born, leaving } = this.machines;
    if (this.balls.living + born.length - leaving.size < MACHINE_LIMITS.splitBalls) return false;
    this.notices.tellOnce(`${what} has stopped at ${MACHINE_LIMITS.splitBalls} balls.`);
    return true;
  }

  speedUp(ball: number, wanted: number): void {
    const { body } = this.balls;
    const at = BODY * ball;
    const most = Math.max(1, MACHINE_LIMITS.speed / norm(body[at + VX], body[at + VY]));
    body[at + VX] *= Math.min(wanted, most);
    body[at + VY] *= Math.min(wanted, most);
  }

  resize(ball: number, factor: number): void {
    const radius = this.scaledRadius(ball, factor);
    if (radius === this.balls.body[BODY * ball + RADIUS]) return;
    const center = this.findRoom(ball, radius);
    if (center === null) this.refuse();
    else this.place(ball, center, radius);
  }

  private scaledRadius(ball: number, factor: number): number {
    const radius = factor * this.balls.body[BODY * ball + RADIUS];
    return clamp(radius, LIMITS.minRadius, LIMITS.maxRadius);
  }

  /** Where the ball can lie with this radius. It grows away from the wall, by a sweep like any other move. */
  private findRoom(ball: number, radius: number): Vec2 | null {
    const { balls, displacement } = this;
    const { nx, ny } = this.manifold;
    const [x, y] = balls.positionOf(ball);
    const growth = radius - balls.body[BODY * ball + RADIUS];
    if (growth <= 0) return [x, y];
    // Its far side moves out by twice the growth, so the old ball must be free to go that far.
    const room = 2 * growth + ROOM_TO_GROW * radius;
    displacement.dx = room * nx;
    displacement.dy = room * ny;
    displacement.findBlock(ball);
    const center: Vec2 = [x + growth * nx, y + growth * ny];
    const isTaken = this.roster.isTaken(center, (1 + ROOM_TO_GROW) * radius, ball);
    return displacement.free < 1 || isTaken || balls.isSqueezed[ball] ? null : center;
  }

  private place(ball: number, center: Vec2, radius: number): void {
    const { balls } = this;
    const isShrinking = radius < balls.body[BODY * ball + RADIUS] && !balls.isSqueezed[ball];
    const isInPlace = distance(center, balls.positionOf(ball)) === 0;
    this.membership.release(ball);
    balls.setPosition(ball, center);
    balls.setRadius(ball, radius);
    if (isShrinking && isInPlace) return;
    this.depenetration.suspect(ball);
    this.machines.refusals = 0;
  }

  private refuse(): void {
    if (++this.machines.refusals !== REFUSALS_TO_TELL) return;
    this.notices.tellOnce('Balls wait to grow or split until there is room for them.');
  }

  split(ball: number, factor: number): void {
    const { balls, machines } = this;
    if (this.isFull('Splitting')) return;
    // A speck that a large ball keeps driving into the wall would be ground to dust.
    if (balls.generation[ball] >= MACHINE_LIMITS.generations) return;
    const radius = this.scaledRadius(ball, factor);
    const centers = this.findRoomForTwo(ball, radius);
    if (centers === null) {
      this.refuse();
      return;
    }
    const { body, traits } = balls;
    const { nx, ny, otherVx, otherVy } = this.manifold;
    const at = BODY * ball;
    this.place(ball, centers[0], radius);
    traits[TRAITS * ball + MASS] = Math.max(LIMITS.minMass, traits[TRAITS * ball + MASS] / 2);
    const vx = body[at + VX] - otherVx;
    const vy = body[at + VY] - otherVy;
    // The turn shrinks for a shallow bounce, so that both halves still leave the wall.
    const steepness = Math.max(0, vx * nx + vy * ny) / (norm(vx, vy) || 1);
    const turn = SPLIT_ANGLE * steepness * (0.5 + 0.5 * machines.draw());
    const [along, aside] = [cos(turn), sin(turn)];
    body[at + VX] = otherVx + along * vx - aside * vy;
    body[at + VY] = otherVy + along * vy + aside * vx;
    machines.bear({
      position: centers[1],
      velocity: [otherVx + along * vx + aside * vy, otherVy + along * vy - aside * vx],
      spin: body[at + SPIN],
      generation: ++balls.generation[ball],
      ...balls.describe(ball),
    });
  }

  /** Side by side along the wall: first the one to the left of its normal. */
  private findRoomForTwo(ball: number, radius: number): [Vec2, Vec2] | null {
    const { balls, displacement } = this;
    const { nx, ny, curvature } = this.manifold;
    const middle = this.findRoom(ball, radius);
    if (middle === null || !this.environment.ballCollisions) return middle && [middle, middle];
    // Inside a curve, the way along the wall is a chord that leaves it.
    const lift = radius * clamp(-curvature * radius, 0, 1);
    const old = balls.body.slice(BODY * ball, BODY * (ball + 1));
    balls.setRadius(ball, radius);
    const [left, right] = [1, -1].map((side) => {
      balls.setPosition(ball, middle);
      displacement.dx = lift * nx - side * (1 + ROOM_TO_GROW) * radius * ny;
      displacement.dy = lift * ny + side * (1 + ROOM_TO_GROW) * radius * nx;
      displacement.move(ball, 2);
      return balls.positionOf(ball);
    });
    balls.body.set(old, BODY * ball);
    const isFree = (center: Vec2): boolean => !this.roster.isTaken(center, radius, ball);
    return distance(left, right) >= 2 * radius && isFree(left) && isFree(right)
      ? [left, right]
      : null;
  }
}
