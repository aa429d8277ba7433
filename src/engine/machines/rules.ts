import { cos, sin } from '../../geometry/trig.ts';
import { clamp, distance, norm, type Vec2 } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import { MACHINE_LIMITS } from '../../scene/machines.ts';
import type { Rule } from '../../scene/rules.ts';
import type { Environment } from '../base/environment.ts';
import type { Notices } from '../base/notices.ts';
import {
  type Balls,
  BODY,
  GONE,
  MASS,
  packColor,
  RADIUS,
  SPIN,
  TRAITS,
  VX,
  VY,
} from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { WallBody } from '../bodies/walls.ts';
import { Displacement } from '../collision/displacement.ts';
import { Manifold } from '../collision/manifold.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import type { WallRules } from '../impacts/impacts.ts';
import type { Depenetration } from '../overlap/depenetration.ts';
import type { Roster } from '../population/roster.ts';
import type { Membership } from '../solver/membership.ts';
import { ROOM_TO_GROW } from '../tolerances.ts';
import type { Machines } from './machines.ts';

/** The halves of a split ball each turn aside by up to this many radians. */
const SPLIT_ANGLE = 0.4;
/** After this many hits in a row with no room to grow or split, the user is told. */
const REFUSALS_TO_TELL = 32;

/** A bright colour at this place, 0 to 1, round the wheel of hues. */
function hue(place: number): number {
  const channel = (shift: number): number => {
    const sector = (6 * place + shift) % 6;
    return Math.round(240 - 170 * clamp(Math.min(sector, 4 - sector), 0, 1));
  };
  return (channel(5) << 16) | (channel(3) << 8) | channel(1);
}

interface Parts extends Pick<Bodies, 'balls' | 'walls' | 'budget' | 'environment'> {
  readonly notices: Notices;
  readonly selector: WallSelector;
  readonly membership: Membership;
  readonly depenetration: Depenetration;
  readonly roster: Roster;
  readonly machines: Machines;
}

/** Carries out a wall's rules on the ball that has just met it. */
export class Rules implements WallRules {
  private readonly balls: Balls;
  private readonly environment: Environment;
  private readonly notices: Notices;
  private readonly membership: Membership;
  private readonly depenetration: Depenetration;
  private readonly roster: Roster;
  private readonly machines: Machines;
  private readonly manifold: Manifold;
  private readonly displacement: Displacement;

  constructor(parts: Parts) {
    this.balls = parts.balls;
    this.environment = parts.environment;
    this.notices = parts.notices;
    this.membership = parts.membership;
    this.depenetration = parts.depenetration;
    this.roster = parts.roster;
    this.machines = parts.machines;
    this.manifold = new Manifold(parts.balls, parts.walls);
    this.displacement = new Displacement(parts, parts.selector);
  }

  /** A ball that merely comes to lie on the wall is no hit, though it can still be removed. */
  apply(ball: number, wall: WallBody, piece: number, isHit: boolean): void {
    if (isHit) wall.hits++;
    this.manifold.measureWall(ball, piece);
    for (const rule of wall.wall.rules ?? []) {
      if (rule.action === 'break') {
        if (isHit && wall.hits >= rule.after) this.machines.breaking.push(wall.wall.id);
      } else if (rule.action === 'remove') this.roster.remove(ball, null);
      else if (isHit && this.balls.mode[ball] !== GONE) this.change(ball, rule);
    }
  }

  private change(ball: number, rule: Exclude<Rule, { action: 'break' | 'remove' }>): void {
    if (rule.action === 'resize') this.resize(ball, rule.factor);
    else if (rule.action === 'speed') this.speedUp(ball, rule.factor);
    else if (rule.action === 'split') this.split(ball, rule.factor);
    else this.balls.color[ball] = rule.color ? packColor(rule.color) : hue(this.machines.draw());
  }

  private speedUp(ball: number, wanted: number): void {
    const { body } = this.balls;
    const at = BODY * ball;
    const most = Math.max(1, MACHINE_LIMITS.speed / norm(body[at + VX], body[at + VY]));
    body[at + VX] *= Math.min(wanted, most);
    body[at + VY] *= Math.min(wanted, most);
  }

  private resize(ball: number, factor: number): void {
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

  private split(ball: number, factor: number): void {
    const { balls, machines } = this;
    if (balls.living + machines.born.length >= MACHINE_LIMITS.splitBalls) {
      this.notices.tellOnce(`Splitting has stopped at ${MACHINE_LIMITS.splitBalls} balls.`);
      return;
    }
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
