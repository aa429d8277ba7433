import { type DistanceQuery, ROUNDING } from '../../geometry/distance-query.ts';
import { MISS, type MovingFrame, Sweep } from '../../geometry/sweep.ts';
import { norm } from '../../geometry/vec.ts';
import type { Budget } from '../base/budget.ts';
import { type Balls, BODY, CORE, NONE, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { KinematicBody } from '../bodies/kinematic-body.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Walls } from '../bodies/walls.ts';
import { Manifold } from './manifold.ts';
import type { WallSelector } from './wall-selector.ts';

/** A moving wall, held in its present pose. */
export class FrozenFrame implements MovingFrame {
  kinematic: KinematicBody | null = null;

  localize(query: DistanceQuery): void {
    this.kinematic?.poseNow();
    this.kinematic?.bringIn(query);
    this.kinematic?.turnIn(query);
  }
}

/**
 * Displaces a ball in no time, as depenetration, dragging and pushing do. The way is swept, and the
 * ball slides along the walls that it meets, so it cannot end up behind one.
 */
export class Displacement {
  /** The displacement. `move` uses it up. */
  dx = 0;
  dy = 0;
  /** The answer of `findBlock`: the share of the displacement that is free. */
  free = 0;
  /** Walls that are moved along with the ball, and so are not in its way. */
  readonly ignored = new Set<WallBody>();

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly budget: Budget;
  private readonly selector: WallSelector;
  private readonly sweep = new Sweep();
  private readonly frozen = new FrozenFrame();
  private readonly manifold: Manifold;

  constructor(bodies: Pick<Bodies, 'balls' | 'walls' | 'budget'>, selector: WallSelector) {
    this.balls = bodies.balls;
    this.walls = bodies.walls;
    this.budget = bodies.budget;
    this.selector = selector;
    this.manifold = new Manifold(bodies.balls, bodies.walls);
  }

  /** `turns` is how many walls may deflect the ball before it stops. */
  move(ball: number, turns: number): void {
    const { body } = this.balls;
    const { manifold } = this;
    for (let turn = 0; turn <= turns && (this.dx !== 0 || this.dy !== 0); turn++) {
      const piece = this.findBlock(ball);
      body[BODY * ball + X] += this.free * this.dx;
      body[BODY * ball + Y] += this.free * this.dy;
      if (piece === NONE) return;
      manifold.measureWall(ball, piece);
      // A shade more than the part into the wall is taken out, to leave it for certain.
      const into = (1 + 1e-6) * Math.min(0, this.dx * manifold.nx + this.dy * manifold.ny);
      this.dx = (1 - this.free) * (this.dx - into * manifold.nx);
      this.dy = (1 - this.free) * (this.dy - into * manifold.ny);
    }
  }

  /** The first piece in the way, or `NONE`. The ball stays where it is. */
  findBlock(ball: number): number {
    const { sweep, frozen, walls, selector } = this;
    const { body } = this.balls;
    const at = BODY * ball;
    const core = body[at + CORE];
    selector.x = body[at + X] + 0.5 * this.dx;
    selector.y = body[at + Y] + 0.5 * this.dy;
    selector.reach = 1.001 * core + 0.5 * norm(this.dx, this.dy);
    selector.duration = 0;
    selector.select(ball);
    const { items, count } = selector.found;
    this.budget.left -= 1 + 4 * count;
    this.free = 1;
    let block = NONE;
    for (let slot = 0; slot < count; slot++) {
      const piece = items[slot];
      if (this.ignored.size > 0 && this.ignored.has(walls.owner[piece])) continue;
      sweep.x = body[at + X];
      sweep.y = body[at + Y];
      sweep.vx = this.dx;
      sweep.vy = this.dy;
      sweep.radius = core;
      sweep.horizon = 1;
      sweep.slack = ROUNDING * (core + Math.abs(this.dx) + Math.abs(this.dy));
      frozen.kinematic = walls.owner[piece].kinematic;
      if (sweep.run(walls.pieces, piece, frozen.kinematic && frozen) === MISS) continue;
      const isTie = sweep.time === this.free && block !== NONE;
      if (sweep.time > this.free || (isTie && walls.compare(piece, block) > 0)) continue;
      this.free = sweep.time;
      block = piece;
    }
    return block;
  }
}
