import { IndexList } from '../../geometry/table.ts';
import { clamp } from '../../geometry/vec.ts';
import { GONE, HELD, PRESSED } from '../balls.ts';
import type { State } from '../state.ts';
import {
  BALL_OVERLAP,
  LEAST_JAM,
  MOST_JAM,
  RELEASE_GAP,
  SLOP,
  STEADY_WEIGHTS,
  WALL_OVERLAP,
} from '../tolerances.ts';
import { Touch } from '../touch.ts';
import { blowSpeed } from './blow.ts';
import { NONE } from './contacts.ts';
import { CRUSHED, Crush } from './crush.ts';
import {
  BIAS,
  BODY,
  DRIFT,
  FRICTION,
  type Impulses,
  NORMAL_IMPULSE,
  NX,
  NY,
  ROW,
  TANGENT_IMPULSE,
} from './impulses.ts';
import type { Islands } from './islands.ts';

/** Measures the lasting contacts afresh for a tick, and writes them as rows for the solver. */
export class ContactRows {
  /** The watched pairs that are not lasting, and so are the sweep's business. */
  readonly open = new IndexList();
  /** Of all held balls, in kg. Set it before `gather`. */
  heldMass = 0;

  private readonly state: State;
  private readonly impulses: Impulses;
  private readonly islands: Islands;
  private readonly touch: Touch;
  private readonly crush: Crush;
  /** The greatest impulse that the held balls' weight could put on a wall in a tick. */
  private bearableLoad = 0;
  private jammedBall = NONE;

  constructor(state: State, impulses: Impulses, islands: Islands) {
    this.state = state;
    this.impulses = impulses;
    this.islands = islands;
    this.touch = new Touch(state);
    this.crush = new Crush(state);
  }

  /** The held balls must be at the present. */
  gather(): void {
    this.joinSlowPairs();
    this.gatherPairs();
    this.gatherSupports();
  }

  /** Held balls that are about to touch gently need no impact first. */
  private joinSlowPairs(): void {
    const { state, open } = this;
    const { ball, other, lasting, count } = state.pairs;
    const { x, y, vx, vy, radius, mode, restitution } = state.balls;
    const tick = state.clock.tickLength;
    open.count = 0;
    open.reserve(count);
    for (let pair = state.pairs.dormant; pair < count; pair++) {
      if (lasting[pair]) continue;
      const a = ball[pair];
      const b = other[pair];
      if (mode[a] === HELD && mode[b] === HELD) {
        const dx = x[a] - x[b];
        const dy = y[a] - y[b];
        const closing = -(dx * (vx[a] - vx[b]) + dy * (vy[a] - vy[b]));
        const reach = (1 + WALL_OVERLAP / 2) * (radius[a] + radius[b]);
        if (dx * dx + dy * dy - 2 * closing * tick < reach * reach) {
          const bounciness = Math.min(restitution[a], restitution[b]);
          if (closing <= reach * blowSpeed(state, bounciness, Math.min(radius[a], radius[b]))) {
            lasting[pair] = 1;
            this.islands.join(a, b);
            continue;
          }
        }
      } else if ((mode[a] !== HELD && mode[b] !== HELD) || mode[a] === GONE || mode[b] === GONE) {
        continue;
      }
      open.items[open.count++] = pair;
    }
  }

  private gatherPairs(): void {
    const { state, impulses, open } = this;
    const { ball, other, lasting, normalImpulse, tangentImpulse, count } = state.pairs;
    const { x, y, radius, mode, friction, tangled } = state.balls;
    const { rows, ends, sources } = impulses;
    const perTick = 1 / state.clock.tickLength;
    let row = 0;
    for (let pair = state.pairs.dormant; pair < count; pair++) {
      const a = ball[pair];
      const b = other[pair];
      if (!lasting[pair] || mode[a] !== HELD || mode[b] !== HELD) continue;
      const dx = x[a] - x[b];
      const dy = y[a] - y[b] || 1e-100;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const gap = distance - radius[a] - radius[b];
      const smaller = 0.5 * (radius[a] + radius[b] - Math.abs(radius[a] - radius[b]));
      if (gap > RELEASE_GAP * smaller) {
        lasting[pair] = 0;
        normalImpulse[pair] = 0;
        tangentImpulse[pair] = 0;
        open.items[open.count++] = pair;
        continue;
      }
      tangled[a] |= PRESSED * +(gap < -BALL_OVERLAP * smaller);
      const at = ROW * row;
      const inverse = 1 / distance;
      rows[at | NX] = dx * inverse;
      rows[at | NY] = dy * inverse;
      rows[at | BIAS] = 0.5 * (gap + Math.abs(gap)) * perTick;
      rows[at | DRIFT] = 0;
      rows[at | FRICTION] = Math.max(friction[a], friction[b]);
      rows[at | NORMAL_IMPULSE] = normalImpulse[pair];
      rows[at | TANGENT_IMPULSE] = tangentImpulse[pair];
      ends[2 * row] = BODY * a;
      ends[2 * row + 1] = BODY * b;
      sources[row++] = pair;
    }
    impulses.pairCount = row;
    impulses.rowCount = row;
  }

  private gatherSupports(): void {
    const { state, touch } = this;
    const { balls, supports, walls } = state;
    const weight = walls.moving.length > 0 ? this.heldMass * state.apparentGravity : 0;
    this.bearableLoad = STEADY_WEIGHTS * weight * state.clock.tickLength;
    this.jammedBall = NONE;
    for (let support = 0; support < supports.count; support++) {
      const ball = supports.ball[support];
      if (!supports.lasting[support] || balls.mode[ball] !== HELD) continue;
      const piece = supports.other[support];
      touch.measureWall(ball, piece);
      const { gap, radius } = touch;
      if (!touch.facing || gap > RELEASE_GAP * radius) {
        supports.release(support);
        continue;
      }
      if (gap < -SLOP * radius && walls.owner[piece].mover && this.crush.isCrushed(ball, piece)) {
        state.removeBall(ball, CRUSHED);
      }
      if (gap < -WALL_OVERLAP * radius) balls.tangled[ball] |= PRESSED;
      balls.sink[ball] = Math.max(balls.sink[ball], Math.min(-gap, SLOP * radius));
      if (walls.owner[piece].mover) this.slipIfJammed(support);
      this.addSupportRow(support);
    }
    if (this.jammedBall !== NONE) this.crush.crushInPile(this.jammedBall, this.islands);
  }

  /**
   * Nothing slows a wall, so where it jams balls against another its force has no bound, and
   * friction that grew with that force would wedge them ever tighter until they shot out.
   */
  private slipIfJammed(support: number): void {
    const { balls, pairs, supports, clock } = this.state;
    const ball = supports.ball[support];
    const load = supports.normalImpulse[support];
    const inertia = balls.mass[ball] + balls.ballast[ball];
    const nudge = (inertia * balls.radius[ball]) / clock.tickLength;
    const bearable = clamp(this.bearableLoad, LEAST_JAM * nudge, MOST_JAM * nudge);
    const isAlone = !pairs.hasLasting(ball) && supports.nextLink(supports.firstLink(ball)) === NONE;
    if (load <= bearable || isAlone) return;
    this.touch.friction *= bearable / load;
    this.jammedBall = ball;
  }

  private addSupportRow(support: number): void {
    const { impulses, state } = this;
    const { supports } = state;
    const { nx, ny, gap, crowding, approach, otherVx, otherVy } = this.touch;
    const { rows } = impulses;
    const tick = state.clock.tickLength;
    // Inside an arc or a drum, a ball sent along the tangent would lose a little speed at every tick. It is
    // sent along the chord instead, leaving the wall no faster than it arrived.
    const chord = clamp(0.5 * crowding * tick, 0, Math.max(0, approach));
    const row = impulses.rowCount++;
    const at = ROW * row;
    rows[at | NX] = nx;
    rows[at | NY] = ny;
    rows[at | BIAS] = Math.max(0, gap) / tick - chord - (otherVx * nx + otherVy * ny);
    rows[at | DRIFT] = otherVx * ny - otherVy * nx;
    rows[at | FRICTION] = this.touch.friction;
    rows[at | NORMAL_IMPULSE] = supports.normalImpulse[support];
    rows[at | TANGENT_IMPULSE] = supports.tangentImpulse[support];
    impulses.ends[2 * row] = BODY * supports.ball[support];
    impulses.ends[2 * row + 1] = BODY * state.balls.count;
    impulses.sources[row] = support;
  }
}
