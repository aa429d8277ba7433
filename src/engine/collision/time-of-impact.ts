import { ROUNDING } from '../../geometry/distance-query.ts';
import { Pieces } from '../../geometry/pieces.ts';
import { HIT, MISS, type Outcome, STILL_RADII, STILL_SHARE, Sweep } from '../../geometry/sweep.ts';
import { FLOAT_ZERO } from '../../geometry/vec.ts';
import type { Clock } from '../base/clock.ts';
import { AX, AY, type Balls, BODY, CLOCK, CORE, VX, VY, X, Y } from '../bodies/balls.ts';
import type { Bodies } from '../bodies/bodies.ts';
import type { Walls } from '../bodies/walls.ts';

/** In the frame of one ball, the other sweeps against a point. */
const origin = new Pieces();
origin.addSegment([0, 0], [0, 0], 0);

/** Times are kept below about this many seconds, so a path is rounded like this much of its travel. */
const TIME_SCALE = 1;

/** When a ball that is at the present next meets one given ball or piece. */
export class TimeOfImpact {
  /** How far to look, and the answer: both in seconds from now. */
  horizon = FLOAT_ZERO;
  time = FLOAT_ZERO;
  /** How far the two may overlap before they meet, in metres. */
  depth = FLOAT_ZERO;
  /** After a hit of a wall, or of a ball that falls alike: the speed along the normal. */
  approach = FLOAT_ZERO;

  private readonly balls: Balls;
  private readonly walls: Walls;
  private readonly clock: Clock;
  private readonly sweep = new Sweep();

  constructor({ balls, walls, clock }: Pick<Bodies, 'balls' | 'walls' | 'clock'>) {
    this.balls = balls;
    this.walls = walls;
    this.clock = clock;
  }

  ofPair(ball: number, other: number): Outcome {
    const { body } = this.balls;
    const a = BODY * ball;
    const b = BODY * other;
    const lag = this.clock.now - body[b + CLOCK];
    const gainX = body[b + AX] * lag;
    const gainY = body[b + AY] * lag;
    const dx = body[a + X] - (body[b + X] + (body[b + VX] + 0.5 * gainX) * lag);
    const dy = body[a + Y] - (body[b + Y] + (body[b + VY] + 0.5 * gainY) * lag);
    const dvx = body[a + VX] - (body[b + VX] + gainX);
    const dvy = body[a + VY] - (body[b + VY] + gainY);
    const dax = body[a + AX] - body[b + AX];
    const day = body[a + AY] - body[b + AY];
    const closing = -(dx * dvx + dy * dvy);
    const reach = body[a + CORE] + body[b + CORE] - this.depth;
    // Two balls that fall alike meet at the root of |d + v t| = reach. Its discriminant is written
    // with the cross product, which does not cancel when the balls are far apart.
    const speedSquared = dvx * dvx + dvy * dvy;
    const miss = dx * dvy - dy * dvx;
    const discriminant = speedSquared * reach * reach - miss * miss;
    const isStraight = dax === 0 && day === 0;
    if (isStraight && (+(closing <= 0) | +(discriminant <= 0)) === 1) return MISS;

    const speeds =
      Math.abs(body[a + VX]) +
      Math.abs(body[a + VY]) +
      Math.abs(dvx) +
      Math.abs(dvy) +
      Math.abs(gainY) +
      Math.abs(gainX);
    const stillSpeed = STILL_SHARE * speeds + STILL_RADII * reach;
    const extent = 2 * (Math.abs(body[a + X]) + Math.abs(body[a + Y])) + reach;
    const slack = ROUNDING * (extent + speeds * TIME_SCALE);
    if (isStraight) {
      const isGraze = discriminant <= 8 * speedSquared * reach * slack;
      if (isGraze || closing <= stillSpeed * reach) return MISS;
      const clear = dx * dx + dy * dy - reach * reach;
      const root = Math.sqrt(discriminant);
      // A gap that is only rounding might never close, as no time is short enough to wait for it.
      this.time = clear > reach * slack ? clear / (closing + root) : 0;
      this.approach = (clear > 0 ? root : closing) / reach;
      return this.time <= this.horizon ? HIT : MISS;
    }

    const { sweep } = this;
    sweep.x = dx;
    sweep.y = dy;
    sweep.vx = dvx;
    sweep.vy = dvy;
    sweep.ax = dax;
    sweep.ay = day;
    sweep.radius = reach;
    sweep.horizon = this.horizon;
    sweep.slack = slack;
    sweep.stillSpeed = stillSpeed;
    const outcome = sweep.run(origin, 0, null);
    this.time = sweep.time;
    return outcome;
  }

  ofWall(ball: number, piece: number): Outcome {
    const { sweep, walls } = this;
    const core = this.balls.body[BODY * ball + CORE];
    this.balls.aim(ball, sweep);
    sweep.horizon = this.horizon;
    sweep.slack = ROUNDING * (core + (Math.abs(sweep.vx) + Math.abs(sweep.vy)) * TIME_SCALE);
    sweep.stillSpeed = STILL_RADII * core;
    sweep.radius = core - this.depth;
    const { kinematic } = walls.owner[piece];
    const outcome = sweep.run(walls.pieces, piece, kinematic);
    if (kinematic !== null && !kinematic.lasts(sweep.time)) return MISS;
    const { query } = sweep;
    this.time = sweep.time;
    this.approach = -(query.nx * query.vx + query.ny * query.vy);
    return outcome;
  }
}
