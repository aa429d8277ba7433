import { TANGLED } from '../balls.ts';
import type { State } from '../state.ts';
import { STEP } from '../tolerances.ts';
import { Slide } from './slide.ts';

/** Takes these balls in hand, and gives any others that were in hand their velocity back. */
export function changeGrip(state: State, inHand: readonly number[]): void {
  const { balls } = state;
  const wanted = new Set(inHand);
  for (let ball = 0; ball < balls.count; ball++) {
    if (wanted.has(ball) === (balls.gripped[ball] === 1)) continue;
    balls.gripped[ball] ^= 1;
    if (wanted.has(ball)) {
      balls.gripX[ball] = balls.x[ball];
      balls.gripY[ball] = balls.y[ball];
      balls.gripVx[ball] = balls.vx[ball];
      balls.gripVy[ball] = balls.vy[ball];
    } else {
      balls.vx[ball] = balls.gripVx[ball];
      balls.vy[ball] = balls.gripVy[ball];
    }
  }
  state.hasGrip = wanted.size > 0;
}

/** Before a step: puts each ball in hand back, on the path that ends the step in the same place. */
export function holdGrippedBalls(state: State): void {
  const { balls, clock } = state;
  const slide = new Slide(state);
  const half = 0.5 * (STEP - clock.now);
  for (let ball = 0; ball < balls.count; ball++) {
    if (!balls.gripped[ball]) continue;
    slide.dx = balls.gripX[ball] - balls.x[ball];
    slide.dy = balls.gripY[ball] - balls.y[ball];
    slide.move(ball, 3);
    balls.vx[ball] = 0 - half * state.gravityX;
    balls.vy[ball] = 0 - half * state.gravityY;
    balls.release(ball);
    balls.tangled[ball] = TANGLED;
  }
  state.pairs.retain(
    (row) => !balls.gripped[state.pairs.ball[row]] && !balls.gripped[state.pairs.other[row]],
  );
  state.supports.retain((row) => !balls.gripped[state.supports.ball[row]]);
}
