import { cos, sin } from '../../geometry/trig.ts';
import { clamp, norm, type Vec2 } from '../../geometry/vec.ts';
import { LIMITS } from '../../scene/limits.ts';
import { MACHINE_LIMITS, type Rule } from '../../scene/machines.ts';
import { GONE, packColor, TANGLED } from '../balls.ts';
import { Slide } from '../editing/slide.ts';
import type { State } from '../state.ts';
import { BALL_OVERLAP } from '../tolerances.ts';
import type { Touch } from '../touch.ts';
import type { WallBody } from '../walls/walls.ts';

/** A ball grows only if it would still have this much room to fly in, in radii. */
const ROOM_TO_GROW = 0.05;
/** The halves of a split ball each turn aside by up to this many radians. */
const SPLIT_ANGLE = 0.4;

/** A bright colour at this place, 0 to 1, round the wheel of hues. */
function hue(place: number): number {
  const channel = (shift: number): number => {
    const sector = (6 * place + shift) % 6;
    return Math.round(240 - 170 * clamp(Math.min(sector, 4 - sector), 0, 1));
  };
  return (channel(5) << 16) | (channel(3) << 8) | channel(1);
}

/** Carries out a wall's rules on the ball that has just bounced off it. */
export class Rules {
  private readonly state: State;
  private readonly touch: Touch;
  private readonly slide: Slide;

  /** `touch` must hold the impact. */
  constructor(state: State, touch: Touch) {
    this.state = state;
    this.touch = touch;
    this.slide = new Slide(state);
  }

  /** A ball that merely comes to lie on the wall is no hit, though it can still be removed. */
  apply(ball: number, wall: WallBody, isHit: boolean): void {
    if (isHit) wall.hits++;
    for (const rule of wall.wall.rules ?? []) {
      if (rule.action === 'break') {
        if (isHit && wall.hits >= rule.after) this.state.machines.breaking.push(wall.wall.id);
      } else if (rule.action === 'remove') this.state.removeBall(ball, null);
      else if (isHit && this.state.balls.mode[ball] !== GONE) this.change(ball, rule);
    }
  }

  private change(ball: number, rule: Exclude<Rule, { action: 'break' | 'remove' }>): void {
    const { state } = this;
    if (rule.action === 'resize') this.resize(ball, rule.factor);
    else if (rule.action === 'speed') this.speedUp(ball, rule.factor);
    else if (rule.action === 'split') this.split(ball, rule.factor);
    else {
      state.balls.color[ball] = rule.color
        ? packColor(rule.color)
        : hue(state.machines.draw(state));
    }
  }

  private speedUp(ball: number, wanted: number): void {
    const { vx, vy } = this.state.balls;
    const factor = Math.min(wanted, Math.max(1, MACHINE_LIMITS.speed / norm(vx[ball], vy[ball])));
    vx[ball] *= factor;
    vy[ball] *= factor;
  }

  /** A ball grows away from the wall, by a sweep like any other move. */
  private resize(ball: number, factor: number): void {
    const { balls } = this.state;
    const radius = clamp(factor * balls.radius[ball], LIMITS.minRadius, LIMITS.maxRadius);
    const growth = radius - balls.radius[ball];
    if (growth > 0) {
      // Its far side moves out by twice the growth, so the old ball must be free to go that far.
      const x = balls.x[ball];
      const y = balls.y[ball];
      const room = 2 * growth + ROOM_TO_GROW * radius;
      this.slide.dx = room * this.touch.nx;
      this.slide.dy = room * this.touch.ny;
      this.slide.move(ball, 0);
      const isClearOfWalls = norm(balls.x[ball] - x, balls.y[ball] - y) > 0.999 * room;
      const center: Vec2 = [x + growth * this.touch.nx, y + growth * this.touch.ny];
      const fits = isClearOfWalls && !this.isTaken(center, radius, ball);
      [balls.x[ball], balls.y[ball]] = fits ? center : [x, y];
      if (!fits) return;
      balls.tangled[ball] |= TANGLED;
    }
    balls.radius[ball] = radius;
  }

  private isTaken(center: Vec2, radius: number, ball: number): boolean {
    return this.state.isTaken(center, (1 - BALL_OVERLAP) * radius, ball);
  }

  private split(ball: number, factor: number): void {
    const { state, touch } = this;
    const { balls, machines } = state;
    if (balls.count + machines.born.length >= MACHINE_LIMITS.splitBalls) {
      machines.warnOnce(state, `Splitting has stopped at ${MACHINE_LIMITS.splitBalls} balls.`);
      return;
    }
    // Twins that had not parted would knock each other into the wall and split again at once, and a
    // speck that a large ball keeps driving into it would be ground to dust.
    if (balls.generation[ball] >= MACHINE_LIMITS.generations) return;
    if (balls.buried.includes(1)) return;
    if (this.isTaken([balls.x[ball], balls.y[ball]], balls.radius[ball], ball)) return;
    this.resize(ball, factor);
    balls.mass[ball] = Math.max(LIMITS.minMass, balls.mass[ball] / 2);
    const vx = balls.vx[ball] - touch.otherVx;
    const vy = balls.vy[ball] - touch.otherVy;
    // The turn shrinks for a shallow bounce, so that both halves still leave the wall.
    const steepness = Math.max(0, vx * touch.nx + vy * touch.ny) / (norm(vx, vy) || 1);
    const turn = SPLIT_ANGLE * steepness * (0.5 + 0.5 * machines.draw(state));
    const [along, aside] = [cos(turn), sin(turn)];
    balls.vx[ball] = touch.otherVx + along * vx - aside * vy;
    balls.vy[ball] = touch.otherVy + along * vy + aside * vx;
    machines.bear({
      position: [balls.x[ball], balls.y[ball]],
      velocity: [touch.otherVx + along * vx + aside * vy, touch.otherVy + along * vy - aside * vx],
      spin: balls.spin[ball],
      generation: ++balls.generation[ball],
      ...balls.describe(ball),
    });
  }
}
