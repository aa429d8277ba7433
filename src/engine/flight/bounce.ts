import { clamp, type Vec2 } from '../../geometry/vec.ts';
import type { ImpactBall } from '../readout.ts';
import type { State } from '../state.ts';
import type { Touch } from '../touch.ts';
import type { WallBody } from '../walls/walls.ts';

export const NO_BALL = -1;

/** The textbook impact: Newton's restitution along the normal, Coulomb's friction across it. */
export class Bounce {
  /** The speed at which the two are to part: restitution × approach, for an ordinary impact. */
  rebound = 0;
  /** Whether it counts as a collision, and is told to a listener. */
  counts = true;

  private readonly state: State;
  private readonly touch: Touch;
  private impulse = 0;

  /** `touch` must hold the impact that is to be played. */
  constructor(state: State, touch: Touch) {
    this.state = state;
    this.touch = touch;
  }

  /** Either `other` is a ball, or there is a `wall`. */
  play(ball: number, other: number, wall: WallBody | null): void {
    const { state } = this;
    if (this.touch.approach <= 0) return;
    if (this.counts) state.collisionCount++;
    if (this.counts && state.onImpact !== null) this.applyAndReport(ball, other, wall);
    else this.apply(ball, other, wall);
  }

  private apply(ball: number, other: number, wall: WallBody | null): void {
    const { vx, vy, spin, radius, mass } = this.state.balls;
    const { nx, ny, approach, across, friction } = this.touch;
    // Each ball takes the share of the change in relative velocity that the other's mass gives it.
    const share = other === NO_BALL ? 1 : mass[other] / (mass[ball] + mass[other]);
    const push = approach + this.rebound;
    // A push across the normal changes the slip threefold: once by the velocity, twice by the spin.
    let drag = 0;
    if (friction > 0) {
      const rims =
        spin[ball] * radius[ball] + (other === NO_BALL ? 0 : spin[other] * radius[other]);
      drag = clamp((rims - across) / 3, -friction * push, friction * push);
    }
    const dvx = push * nx - drag * ny;
    const dvy = push * ny + drag * nx;
    vx[ball] += share * dvx;
    vy[ball] += share * dvy;
    if (drag !== 0) spin[ball] -= (2 * share * drag) / radius[ball];
    this.impulse = mass[ball] * share * push;
    if (wall !== null) {
      wall.impulse += this.impulse;
      return;
    }
    const otherShare = mass[ball] / (mass[ball] + mass[other]);
    vx[other] -= otherShare * dvx;
    vy[other] -= otherShare * dvy;
    if (drag !== 0) spin[other] -= (2 * otherShare * drag) / radius[other];
  }

  private applyAndReport(ball: number, other: number, wall: WallBody | null): void {
    const { state, touch } = this;
    const { id, x, y, vx, vy, radius } = state.balls;
    const before: Vec2 = [vx[ball], vy[ball]];
    const otherBefore: Vec2 = [touch.otherVx, touch.otherVy];
    this.apply(ball, other, wall);
    const side = (index: number, velocity: Vec2): ImpactBall => ({
      index,
      id: id[index],
      position: [x[index], y[index]],
      before: velocity,
      after: [vx[index], vy[index]],
    });
    const arm = radius[ball] + Math.min(0, touch.gap);
    state.onImpact?.({
      time: state.clock.time,
      ball: side(ball, before),
      other: wall ? null : side(other, otherBefore),
      wall: wall && { index: wall.index, id: wall.wall.id, velocity: otherBefore },
      point: [x[ball] - arm * touch.nx, y[ball] - arm * touch.ny],
      normal: [touch.nx + 0, touch.ny + 0],
      impulse: this.impulse,
    });
  }
}
