import type { Probe } from '../../geometry/probe.ts';
import { ROUNDING } from '../../geometry/probe.ts';
import { MISS, type MovingFrame, Sweep } from '../../geometry/sweep.ts';
import { norm } from '../../geometry/vec.ts';
import type { State } from '../state.ts';
import { Touch } from '../touch.ts';
import type { Mover } from '../walls/mover.ts';

/** A moving wall, held in its present pose. */
class FrozenMover implements MovingFrame {
  mover: Mover | null = null;

  localize(probe: Probe): void {
    this.mover?.poseNow();
    this.mover?.bringIn(probe);
    this.mover?.turnIn(probe);
  }
}

/**
 * Displaces a ball in no time, as easing, dragging and pushing do. The way is swept, and the ball
 * slides along the walls that it meets, so it cannot end up behind one.
 */
export class Slide {
  /** The displacement. `move` uses it up. */
  dx = 0;
  dy = 0;

  private readonly state: State;
  private readonly sweep = new Sweep();
  private readonly frozen = new FrozenMover();
  private readonly touch: Touch;
  /** The share of the displacement that is free. */
  private free = 0;

  constructor(state: State) {
    this.state = state;
    this.touch = new Touch(state);
  }

  /** `turns` is how many walls may deflect the ball before it stops. */
  move(ball: number, turns: number): void {
    const { balls } = this.state;
    const { touch } = this;
    for (let turn = 0; turn <= turns && (this.dx !== 0 || this.dy !== 0); turn++) {
      const piece = this.findBlock(ball);
      balls.x[ball] += this.free * this.dx;
      balls.y[ball] += this.free * this.dy;
      if (piece < 0) return;
      touch.measureWall(ball, piece);
      // A shade more than the part into the wall is taken out, to leave it for certain.
      const into = (1 + 1e-6) * Math.min(0, this.dx * touch.nx + this.dy * touch.ny);
      this.dx = (1 - this.free) * (this.dx - into * touch.nx);
      this.dy = (1 - this.free) * (this.dy - into * touch.ny);
    }
  }

  private findBlock(ball: number): number {
    const { sweep, frozen } = this;
    const { balls, walls, selector } = this.state;
    const radius = balls.radius[ball];
    selector.x = balls.x[ball] + 0.5 * this.dx;
    selector.y = balls.y[ball] + 0.5 * this.dy;
    selector.reach = 1.001 * radius + 0.5 * norm(this.dx, this.dy);
    selector.duration = 0;
    selector.select(ball);
    const { items, count } = selector.found;
    this.state.budget -= 1 + 4 * count;
    this.free = 1;
    let block = -1;
    for (let slot = 0; slot < count; slot++) {
      const piece = items[slot];
      sweep.x = balls.x[ball];
      sweep.y = balls.y[ball];
      sweep.vx = this.dx;
      sweep.vy = this.dy;
      sweep.radius = radius;
      sweep.horizon = 1;
      sweep.slack = ROUNDING * (radius + Math.abs(this.dx) + Math.abs(this.dy));
      frozen.mover = walls.owner[piece].mover;
      if (sweep.run(walls.pieces, piece, frozen.mover && frozen) === MISS) continue;
      const isTie = sweep.time === this.free && block >= 0;
      if (sweep.time > this.free || (isTie && walls.compare(piece, block) > 0)) continue;
      this.free = sweep.time;
      block = piece;
    }
    return block;
  }
}
