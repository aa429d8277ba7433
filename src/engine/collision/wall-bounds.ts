import {
  HALF_THICKNESS,
  SIZE,
  X as START_X,
  Y as START_Y,
  STRIDE,
  TO_X,
  TO_Y,
} from '../../geometry/pieces.ts';
import type { IndexList } from '../../geometry/table.ts';
import { NEVER } from '../base/clock.ts';
import { AX, AY, type Balls, BODY, CORE, VX, VY, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';

/** Spares a ball most of its sweeps against a finely drawn wall, by how soon it can reach each piece. */
export class WallBounds {
  /** For each piece of the list, in seconds from now: the ball cannot touch it sooner. */
  times = new Float64Array(16);

  private readonly balls: Balls;
  private readonly walls: Walls;

  constructor({ balls, walls }: Pick<Bodies, 'balls' | 'walls'>) {
    this.balls = balls;
    this.walls = walls;
  }

  /**
   * Also puts the likeliest piece first. Up to the horizon the path keeps within its sag of a straight
   * line. Whatever is within ρ of a segment of length L is within √(ρ² + L²/4) of one of its ends, so
   * the line must first enter one of two discs.
   */
  find(ball: number, { items, count }: IndexList, horizon: number): void {
    if (this.times.length < count) this.times = new Float64Array(2 * count);
    const { times, walls } = this;
    const { body } = this.balls;
    const { data } = walls.pieces;
    const a = BODY * ball;
    const x = body[a + X];
    const y = body[a + Y];
    const speed = Math.sqrt(body[a + VX] * body[a + VX] + body[a + VY] * body[a + VY]);
    const aimX = speed > 0 ? body[a + VX] / speed : 1;
    const aimY = speed > 0 ? body[a + VY] / speed : 0;
    const sag = 0.5 * (Math.abs(body[a + AX]) + Math.abs(body[a + AY])) * horizon * horizon;
    const radius = body[a + CORE] + sag;
    let first = 0;
    for (let slot = 0; slot < count; slot++) {
      const at = STRIDE * items[slot];
      const reach = 1.001 * (radius + data[at + HALF_THICKNESS]);
      const startX = data[at + START_X] - x;
      const startY = data[at + START_Y] - y;
      const endX = data[at + TO_X] - x;
      const endY = data[at + TO_Y] - y;
      const start = aimX * startY - aimY * startX;
      const end = aimX * endY - aimY * endX;
      const aside = start * end > 0 ? Math.min(Math.abs(start), Math.abs(end)) : 0;
      if (!walls.isStillSegment(items[slot])) times[slot] = 0;
      else if (aside > reach) times[slot] = NEVER;
      else {
        const ahead = Math.min(aimX * startX + aimY * startY, aimX * endX + aimY * endY);
        const disc = reach * reach + 0.25 * data[at + SIZE] * data[at + SIZE];
        const way = ahead - Math.sqrt(disc - aside * aside);
        times[slot] = way > 0 ? way / speed : 0;
      }
      if (times[slot] < times[first]) first = slot;
    }
    const piece = items[first];
    const time = times[first];
    items[first] = items[0];
    times[first] = times[0];
    items[0] = piece;
    times[0] = time;
  }
}
