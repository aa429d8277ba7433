import { dot, subtract, unit, type Vec2 } from '../../geometry/vec.ts';
import { cssColor } from '../../scene/color.ts';
import { LIMITS } from '../../scene/limits.ts';
import type { PairRule, Rule } from '../../scene/rules.ts';
import type { Wall } from '../../scene/types.ts';
import { pivotOf, reachOf, wallCenter } from '../../scene/wall-shape.ts';
import type { Environment } from '../base/environment.ts';
import { type Balls, BODY, NONE, packColor, RADIUS } from '../bodies/balls.ts';
import type { EnergyMeter } from '../bodies/energy-meter.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import type { Manifold } from '../collision/manifold.ts';
import type { Passage } from '../collision/sensors.ts';
import type { HitRules } from '../impacts/impacts.ts';
import type { Roster } from '../population/roster.ts';
import { ROOM_TO_GROW } from '../tolerances.ts';
import { type ActionParts, BallActions } from './ball-actions.ts';
import type { Machines } from './machines.ts';
import type { Scoreboard } from './scoreboard.ts';

/** These also act on a ball that merely comes to lie on the wall. */
const ON_ANY_CONTACT = new Set(['remove', 'freeze', 'finish']);
/** These act once for a hit of two balls, not once for each. */
const ONCE_A_HIT = new Set(['count', 'spawn', 'finish']);
const MOVING = new Set(['resize', 'speed', 'split']);

type WallRule = Extract<Rule, { action: 'break' | 'recolorWall' | 'resizeWall' }>;

function isOnWall(rule: Rule): rule is WallRule {
  return rule.action === 'break' || rule.action === 'recolorWall' || rule.action === 'resizeWall';
}

function middleOf(wall: Wall): Vec2 | null {
  return 'arc' in wall || wall.closed ? wallCenter(wall) : null;
}

function matches(wanted: string | undefined, color: number): boolean {
  return wanted === undefined || packColor(wanted) === color;
}

/** Decides which rules act at a hit, a crossing or a timer. Colours count as they were before it. */
export class Rules implements HitRules {
  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly environment: Environment;
  private readonly roster: Roster;
  private readonly machines: Machines;
  private readonly scoreboard: Scoreboard;
  private readonly actions: BallActions;
  private readonly manifold: Manifold;
  private readonly meter: EnergyMeter;

  constructor(parts: ActionParts & { readonly scoreboard: Scoreboard }) {
    this.balls = parts.balls;
    this.walls = parts.walls;
    this.environment = parts.environment;
    this.roster = parts.roster;
    this.machines = parts.machines;
    this.scoreboard = parts.scoreboard;
    this.meter = parts.meter;
    this.actions = new BallActions(parts);
    this.manifold = this.actions.manifold;
  }

  apply(ball: number, wall: WallBody, piece: number, isHit: boolean): void {
    this.manifold.measureWall(ball, piece);
    this.applyWall(ball, wall, isHit);
  }

  applyPair(ball: number, other: number): void {
    const { balls } = this;
    const sides = [
      [ball, other, balls.color[ball], balls.color[other]],
      [other, ball, balls.color[other], balls.color[ball]],
    ];
    this.environment.pairRules?.forEach((rule, number) => {
      for (const [subject, partner, color, partnerColor] of sides) {
        if (!matches(rule.only, color) || !matches(rule.other, partnerColor)) continue;
        if (!this.isTurnOf(subject, 2 * number, rule)) continue;
        this.manifold.measurePair(subject, partner);
        this.act(subject, rule, null);
        if (ONCE_A_HIT.has(rule.action)) return;
      }
    });
  }

  applyCrossing({ ball: ballId, wall: wallId, normal }: Passage): void {
    const [ball, wall] = [this.balls.find(ballId), this.walls.find(wallId)];
    if (ball === NONE || !wall?.wall.rules) return;
    this.prepare(ball, wall.wall.rules, normal);
    this.applyWall(ball, wall, true);
  }

  applyTimer(ball: number): void {
    const rules = this.environment.settings.ballRules?.onTimer ?? [];
    const color = this.balls.color[ball];
    this.prepare(ball, rules, null);
    rules.forEach((rule, number) => {
      if (matches(rule.only, color) && this.isTurnOf(ball, 2 * number + 1, rule))
        this.act(ball, rule as PairRule, null);
    });
  }

  /** Where nothing was hit, a ball grows and splits towards `normal`, or else the way that it goes. */
  private prepare(ball: number, rules: readonly Rule[], normal: Vec2 | null): void {
    const { manifold } = this;
    if (rules.some(({ action }) => MOVING.has(action))) this.roster.disturb(ball);
    const velocity = this.balls.velocityOf(ball);
    [manifold.nx, manifold.ny] = normal ?? (velocity.some(Boolean) ? unit(velocity) : [0, 1]);
    manifold.otherVx = 0;
    manifold.otherVy = 0;
    manifold.curvature = 0;
  }

  private isTurnOf(ball: number, slot: number, { every = 1 }: Pick<Rule, 'every'>): boolean {
    return every === 1 || this.machines.tally(this.balls.id[ball], slot) % every === 0;
  }

  private applyWall(ball: number, wall: WallBody, isHit: boolean): void {
    const color = this.balls.color[ball];

    if (isHit) wall.hits++;
    wall.wall.rules?.forEach((rule, number) => {
      const { only, every = 1 } = rule;
      if (!matches(only, color)) return;
      if (!isHit && (every > 1 || !ON_ANY_CONTACT.has(rule.action))) return;
      const hits = only && isHit ? this.machines.tally(wall.wall.id, number) : wall.hits;
      if (hits % every !== 0) return;
      if (isOnWall(rule)) this.changeWall(ball, wall, rule, hits);
      else this.act(ball, rule, wall);
    });
  }

  private act(ball: number, rule: PairRule, wall: WallBody | null): void {
    const { actions } = this;
    const id = this.balls.id[ball];
    if (rule.action === 'count') this.scoreboard.count(rule.counter, rule.by ?? 1);
    else if (rule.action === 'finish') this.scoreboard.finishWith(ball);
    else if (rule.action === 'spawn')
      actions.spawn(ball, rule, rule.position ?? (wall && middleOf(wall.asItLies)));
    else if (this.machines.leaving.has(id)) return;
    else if (rule.action === 'remove' || rule.action === 'freeze') {
      if (!this.scoreboard.hasSurvivors) this.machines.order({ kind: rule.action, id });
    } else if (rule.action === 'resize' || rule.action === 'speed' || rule.action === 'split') {
      const energy = this.meter.energyOf(ball);
      actions[rule.action === 'speed' ? 'speedUp' : rule.action](ball, rule.factor);
      this.meter.editWork += this.meter.energyOf(ball) - energy;
    } else actions.recolor(ball, rule.color ? packColor(rule.color) : this.machines.drawColor());
  }

  private changeWall(ball: number, wall: WallBody, rule: WallRule, hits: number): void {
    const { machines } = this;
    const { id } = wall.wall;
    if (rule.action === 'break') {
      if (hits >= rule.after) machines.order({ kind: 'break', id });
    } else if (rule.action === 'recolorWall') {
      const own = this.balls.color[ball];
      const color = rule.color ?? cssColor(own < 0 ? machines.drawColor() : own);
      machines.order({ kind: 'recolor', id, color });
    } else {
      const { factor, limit } = rule;
      const least = Math.max(limit ?? LIMITS.minRadius, this.leastAround(ball, wall));
      machines.order({ kind: 'resize', id, factor, least, most: limit ?? LIMITS.maxRadius });
    }
  }

  /** The size at which a wall that was hit from inside still leaves the ball room to fly. */
  private leastAround(ball: number, { asItLies: wall }: WallBody): number {
    const { nx, ny } = this.manifold;
    const radius = this.balls.body[BODY * ball + RADIUS];
    const toPivot = dot(subtract(pivotOf(wall), this.balls.positionOf(ball)), [nx, ny]);
    if (wall.sensor || toPivot < 0) return 0;
    const toLine = radius + wall.thickness / 2;
    return (reachOf(wall) * (toLine + ROOM_TO_GROW * radius)) / (toLine + toPivot);
  }
}
