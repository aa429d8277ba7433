import { Pieces } from '../../geometry/pieces.ts';
import { ROUNDING } from '../../geometry/probe.ts';
import { HIT, MISS, type Outcome, STILL_RADII, STILL_SHARE, Sweep } from '../../geometry/sweep.ts';
import { GLIDING, HELD } from '../balls.ts';
import { blowSpeed, hasRattledOut } from '../contact/blow.ts';
import { NONE } from '../contact/contacts.ts';
import type { State } from '../state.ts';
import { CORE, GLIDE_STRAY, SLOP, SQUEEZE, STEP } from '../tolerances.ts';
import { Touch } from '../touch.ts';

/** In the frame of one ball, the other sweeps against a point. */
const origin = new Pieces();
origin.addSegment([0, 0], [0, 0], 0);

/** When a ball next meets one given ball or piece. */
export class ImpactTimer {
  /** How far to look, and the answer: both in seconds from now. */
  horizon = 0;
  time = 0;

  private readonly state: State;
  private readonly sweep = new Sweep();
  private readonly touch: Touch;

  constructor(state: State) {
    this.state = state;
    this.touch = new Touch(state);
  }

  /** After `timeWall`: how far the ball is from where the sweep would stop it. */
  get room(): number {
    return this.sweep.firstGap;
  }

  timePair(a: number, b: number): Outcome {
    const { x, y, vx, vy, ax, ay, radius, clock } = this.state.balls;
    const { now } = this.state.clock;
    const sinceA = now - clock[a];
    const sinceB = now - clock[b];
    const dx =
      x[a] +
      (vx[a] + 0.5 * ax[a] * sinceA) * sinceA -
      (x[b] + (vx[b] + 0.5 * ax[b] * sinceB) * sinceB);
    const dy =
      y[a] +
      (vy[a] + 0.5 * ay[a] * sinceA) * sinceA -
      (y[b] + (vy[b] + 0.5 * ay[b] * sinceB) * sinceB);
    const dvx = vx[a] + ax[a] * sinceA - (vx[b] + ax[b] * sinceB);
    const dvy = vy[a] + ay[a] * sinceA - (vy[b] + ay[b] * sinceB);
    const dax = ax[a] - ax[b];
    const day = ay[a] - ay[b];
    const closing = -(dx * dvx + dy * dvy);
    const isStraight = dax === 0 && day === 0;
    if (isStraight && closing <= 0) return MISS;

    const reach = radius[a] + radius[b];
    const speeds = Math.abs(vx[a]) + Math.abs(vy[a]) + Math.abs(vx[b]) + Math.abs(vy[b]);
    const stillSpeed = STILL_SHARE * speeds + STILL_RADII * reach;
    const slack = ROUNDING * (2 * (Math.abs(x[a]) + Math.abs(y[a])) + reach + speeds * STEP);
    if (isStraight) {
      // Two flying balls fall alike, so |d + v t| = reach is a quadratic. Its discriminant is
      // written with the cross product, which does not cancel when the balls are far apart.
      const speedSquared = dvx * dvx + dvy * dvy;
      const miss = dx * dvy - dy * dvx;
      const inner = reach - 4 * slack;
      if (miss * miss >= speedSquared * inner * inner || closing <= stillSpeed * reach) return MISS;
      const clear = dx * dx + dy * dy - reach * reach;
      const root = Math.sqrt(speedSquared * reach * reach - miss * miss);
      this.time = clear > 0 ? clear / (closing + root) : 0;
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

  /** The ball must have been moved to the present. */
  timeWall(ball: number, piece: number): Outcome {
    const { sweep } = this;
    const { balls, walls } = this.state;
    const radius = balls.radius[ball];
    sweep.x = balls.x[ball];
    sweep.y = balls.y[ball];
    sweep.vx = balls.vx[ball];
    sweep.vy = balls.vy[ball];
    sweep.ax = balls.ax[ball];
    sweep.ay = balls.ay[ball];
    sweep.horizon = this.horizon;
    sweep.slack = ROUNDING * (radius + (Math.abs(sweep.vx) + Math.abs(sweep.vy)) * STEP);
    sweep.stillSpeed = STILL_RADII * radius;
    // A ball that lies a hair deep in its floor would meet the end of the next floor as a bump. It
    // is swept as that much smaller, and so passes any joint that its own face covers.
    sweep.radius = radius - balls.sink[ball];
    if (balls.mode[ball] === GLIDING) {
      if (piece === balls.support[ball]) return MISS;
      if (balls.onCurve[ball]) sweep.radius -= GLIDE_STRAY * radius;
    } else if (balls.mode[ball] === HELD) {
      this.allowSinking(ball, piece);
    }
    const outcome = sweep.run(walls.pieces, piece, walls.owner[piece].mover);
    this.time = sweep.time;
    return outcome;
  }

  /** The solver looks after a lasting contact, so the sweep only stands guard behind it. */
  private allowSinking(ball: number, piece: number): void {
    const { state, touch } = this;
    const row = state.supports.find(ball, piece);
    if (row === NONE || !state.supports.lasting[row]) return;
    touch.measureWall(ball, piece);
    const { radius } = touch;
    const isBlow = touch.approach > blowSpeed(state, touch.restitution, radius);
    if (isBlow && !hasRattledOut(state, state.balls.rattles[ball], touch)) return;
    const clearance = radius + touch.gap;
    const limit = Math.min((1 - SLOP) * radius, clearance - SQUEEZE * touch.probe.distance);
    const isStill = state.walls.owner[piece].mover === null;
    this.sweep.radius = isStill ? Math.max(limit, CORE * radius) : limit;
  }
}
