import { norm } from '../../geometry/vec.ts';
import { NEVER } from '../base/clock.ts';
import type { Environment } from '../base/environment.ts';
import { AX, AY, type Balls, BODY, RADIUS, VX, VY } from '../bodies/balls.ts';
import { Drag } from '../bodies/drag.ts';
import { DRAG_STRETCH, STOPPING_WAY } from '../tolerances.ts';

/**
 * Flight through air or over a table, as a chain of parabolas. Each has the acceleration of its
 * middle, and is swept as exactly as any other path. On a level table one parabola is the whole way.
 */
export class DragFlight {
  private readonly balls: Balls;
  private readonly environment: Environment;
  private readonly drag: Drag;

  constructor(balls: Balls, environment: Environment) {
    this.balls = balls;
    this.environment = environment;
    this.drag = new Drag(balls, environment);
  }

  /** Plans the next parabola of a ball at the present, and returns how long it holds: `most` or less. */
  plan(ball: number, most: number): number {
    const { drag } = this;
    const { body } = this.balls;
    const { gravityX, gravityY, gravity } = this.environment;
    const at = BODY * ball;
    drag.measure(ball);
    if (this.isAsGoodAsStill(ball)) body.fill(0, at + VX, at + VY + 1);
    const vx = body[at + VX];
    const vy = body[at + VY];
    const speed = norm(vx, vy);
    if (speed === 0 && gravity <= drag.constant) {
      body.fill(0, at + AX, at + AY + 1);
      return most;
    }
    // The inverse of the time in which the air makes the ball forget its speed.
    const rate = 2 * drag.quadratic * speed + drag.linear + Math.sqrt(drag.quadratic * gravity);
    const time = Math.min(most, this.timeStretch(vx, vy, rate));
    // A stretch longer than that takes the drag of its end, not its middle, and so cannot overshoot.
    const ahead = Math.max(0.5 * time, time - 1 / rate);
    const freeX = vx + gravityX * ahead;
    const freeY = vy + gravityY * ahead;
    const slowing = (drag.shareLeft(norm(freeX, freeY), ahead) - 1) / ahead;
    body[at + AX] = gravityX + slowing * freeX;
    body[at + AY] = gravityY + slowing * freeY;
    return time;
  }

  /** Whether the drag would stop it within a way too short to measure. */
  private isAsGoodAsStill(ball: number): boolean {
    const { linear, constant } = this.drag;
    const { body } = this.balls;
    const { gravityX, gravityY, gravity } = this.environment;
    const at = BODY * ball;
    const speed = norm(body[at + VX], body[at + VY]);
    const way = STOPPING_WAY * body[at + RADIUS];
    if (gravity === 0 && speed < way * linear) return true;
    const isSlowing = gravityX * body[at + VX] + gravityY * body[at + VY] < constant * speed;
    return isSlowing && speed * speed < way * constant;
  }

  /** For how long the acceleration can be taken as constant. */
  private timeStretch(vx: number, vy: number, rate: number): number {
    const { quadratic, linear, constant } = this.drag;
    const { gravityX, gravityY, gravity } = this.environment;
    const speed = norm(vx, vy);
    const along = speed > 0 ? (gravityX * vx + gravityY * vy) / speed : gravity;
    const aside = speed > 0 ? Math.abs(gravityY * vx - gravityX * vy) / speed : 0;
    const gain = along - (quadratic * speed + linear) * speed - constant;
    // The air's drag changes with the velocity, and the table's turns with it.
    const turning = aside > 0 ? (constant * aside) / (speed * speed) : 0;
    const bending = rate > 0 ? (rate * rate * norm(gain, aside)) / (rate * speed + gravity) : 0;
    const untilStop = constant > 0 && gain < 0 ? -speed / gain : NEVER;
    return Math.min(untilStop, DRAG_STRETCH / Math.sqrt(turning + bending));
  }
}
