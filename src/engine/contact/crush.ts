import { HELD } from '../balls.ts';
import type { State } from '../state.ts';
import { CRUSH } from '../tolerances.ts';
import { Touch } from '../touch.ts';
import { NONE } from './contacts.ts';
import type { Islands } from './islands.ts';

export const CRUSHED = 'was crushed by a moving wall';

/** Tells when a moving wall has left a ball no room. Nothing slows a wall, so the ball must go. */
export class Crush {
  private readonly state: State;
  private readonly first: Touch;
  private readonly second: Touch;

  constructor(state: State) {
    this.state = state;
    this.first = new Touch(state);
    this.second = new Touch(state);
  }

  /**
   * For a ball that a moving wall presses far harder than its pile's weight could: removes the ball
   * of that pile that is squeezed deepest into another, if that is too deep.
   */
  crushInPile(pressed: number, islands: Islands): void {
    const { state, first: touch } = this;
    const { pairs, balls } = state;
    const island = islands.rootOf(pressed);
    let deepest = CRUSH;
    let victim = NONE;
    for (let row = pairs.dormant; row < pairs.count; row++) {
      const ball = pairs.ball[row];
      const other = pairs.other[row];
      if (balls.mode[ball] !== HELD || balls.mode[other] !== HELD) continue;
      if (!(pairs.normalImpulse[row] > 0) || islands.rootOf(ball) !== island) continue;
      touch.measureGap(ball, other);
      if (-touch.gap <= deepest * touch.radius) continue;
      deepest = -touch.gap / touch.radius;
      victim = balls.radius[ball] <= balls.radius[other] ? ball : other;
    }
    if (victim !== NONE) state.removeBall(victim, CRUSHED);
  }

  /** Whether `piece` and another wall that the ball lies on are closing on it, and far too near. */
  isCrushed(ball: number, piece: number): boolean {
    const { first, second } = this;
    const { supports, walls } = this.state;
    first.measureWall(ball, piece);
    for (let link = supports.firstLink(ball); link !== NONE; link = supports.nextLink(link)) {
      const opposite = supports.across(link);
      if (walls.owner[opposite] === walls.owner[piece]) continue;
      second.measureWall(ball, opposite);
      const closing =
        (first.otherVx - second.otherVx) * (first.nx - second.nx) +
        (first.otherVy - second.otherVy) * (first.ny - second.ny);
      const areOpposed = second.facing && first.nx * second.nx + first.ny * second.ny < 0;
      const squeeze = -first.gap - second.gap;
      if (areOpposed && closing > 0 && second.gap <= 0 && squeeze > CRUSH * first.radius)
        return true;
    }
    return false;
  }
}
