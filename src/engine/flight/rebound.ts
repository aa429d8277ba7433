import { GLIDING, HELD, TANGLED } from '../balls.ts';
import { blowSpeed } from '../contact/blow.ts';
import type { State } from '../state.ts';
import {
  BALL_OVERLAP,
  DRIVEN_RATTLES,
  JAMMED_IMPACTS,
  LAST_FLIGHT,
  LAST_HOP,
  PILE_RATTLES,
  RATTLE,
  SNUG,
  SPENT_REBOUND,
  STEP,
} from '../tolerances.ts';
import type { Touch } from '../touch.ts';

/** An ordinary impact. */
export const BOUNCES = 0;
/** The last of a run of bounces: the contact now lasts. */
export const SETTLES = 1;
/** It lasts, and the ball is caught between several things. */
export const JAMS = 2;
export type Verdict = typeof BOUNCES | typeof SETTLES | typeof JAMS;

/** Normals whose dot product is this near to ±1 are the same, or opposite. */
const PARALLEL = 1 - 1e-9;

/**
 * Decides whether an impact has a rebound, or begins a lasting contact. Endless sequences of
 * impacts are known by their vanishing flights, never by their number in a step.
 */
export class Rebound {
  /** The two were already lying together, so this does not count as a collision. */
  isResting = false;

  private readonly state: State;
  private readonly touch: Touch;
  /** The acceleration that presses the two together. */
  private press = 0;
  /** The dot product of this normal with that of the ball's last impact, and the time since. */
  private turn = 0;
  private since = 0;

  /** `touch` must hold the impact that is asked about. */
  constructor(state: State, touch: Touch) {
    this.state = state;
    this.touch = touch;
  }

  judgeWall(ball: number, isMoving: boolean): Verdict {
    const { state, touch } = this;
    const { balls } = state;
    const { approach, across, radius } = touch;
    this.press = touch.crowding - (balls.ax[ball] * touch.nx + balls.ay[ball] * touch.ny);
    const isJammed = this.recordFlight(ball, 1);
    const isCramped =
      balls.lastWasWall[ball] === 1 && approach * this.since < (isMoving ? RATTLE : SNUG) * radius;
    const isSnug = isCramped && this.turn < -PARALLEL;
    balls.lastWasWall[ball] = 1;
    this.judgeResting();
    if (balls.mode[ball] === HELD) {
      this.isResting ||= approach < blowSpeed(state, touch.restitution, radius);
      return this.isResting || isJammed || isSnug || this.isSpent(ball) ? JAMS : BOUNCES;
    }
    if (isJammed || isSnug || (isMoving && balls.rattles[ball] > DRIVEN_RATTLES)) return JAMS;
    const isOver = this.isResting || this.isLastHop() || this.isSpent(ball);
    if (touch.isInSocket && (isOver || isCramped)) return JAMS;
    if (!isOver) return BOUNCES;
    const isCornered =
      balls.mode[ball] === GLIDING &&
      this.turn < PARALLEL &&
      (approach + Math.abs(across)) * this.since < RATTLE * radius;
    return isMoving || isCornered ? JAMS : SETTLES;
  }

  judgePair(ball: number, other: number): Verdict {
    const { state, touch } = this;
    const { ax, ay, mode } = state.balls;
    const { approach, across, restitution } = touch;
    this.press =
      (ax[other] - ax[ball]) * touch.nx +
      (ay[other] - ay[ball]) * touch.ny -
      touch.curvature * across * across;
    const isBallJammed = this.recordFlight(ball, 1);
    const isOtherJammed = this.recordFlight(other, -1);
    state.balls.lastWasWall[ball] = 0;
    state.balls.lastWasWall[other] = 0;
    this.judgeResting();
    if (mode[ball] === HELD || mode[other] === HELD) {
      // A tick's worth of gravity is the solver's own doing, and must not set a neighbour bouncing.
      const bounciness = mode[ball] === mode[other] ? restitution : 1;
      this.isResting ||= approach < blowSpeed(state, bounciness, touch.radius);
    }
    if (this.isResting || isBallJammed || isOtherJammed) return JAMS;
    if (this.isSpent(ball) || this.isSpent(other) || this.isLastHop()) return JAMS;
    // Between lossy balls, a rebound that would be over within a step is left to the solver.
    const isLossy =
      restitution < 1 || touch.friction > 0 || mode[ball] === HELD || mode[other] === HELD;
    return isLossy && 2 * restitution * approach < this.press * STEP ? JAMS : BOUNCES;
  }

  private judgeResting(): void {
    const { approach, tolerance } = this.touch;
    this.isResting = approach * approach < 2 * this.press * tolerance;
  }

  private isLastHop(): boolean {
    const rebound = this.touch.restitution * this.touch.approach;
    return (
      2 * rebound < this.press * LAST_FLIGHT &&
      rebound * rebound < 2 * this.press * LAST_HOP * this.touch.radius
    );
  }

  private isSpent(ball: number): boolean {
    return this.state.balls.rebound[ball] < SPENT_REBOUND;
  }

  /** Notes the flight that this impact ends. True if the ball has no room left to fly in. */
  private recordFlight(ball: number, side: number): boolean {
    const { touch } = this;
    const { balls, clock } = this.state;
    const nx = side * touch.nx;
    const ny = side * touch.ny;
    const { time } = clock;
    this.turn = nx * balls.lastNx[ball] + ny * balls.lastNy[ball];
    this.since = time - balls.lastImpact[ball];
    balls.lastNx[ball] = nx;
    balls.lastNy[ball] = ny;
    balls.lastImpact[ball] = time;

    const flight = Math.abs(touch.approach) * this.since;
    const isHeld = balls.mode[ball] === HELD;
    balls.jams[ball] = flight < touch.tolerance ? balls.jams[ball] + 1 : 0;
    // Hops on one and the same spot are a bounce dying away, which `isLastHop` ends exactly.
    if (flight >= RATTLE * touch.radius) {
      balls.rattles[ball] = 0;
      balls.rebound[ball] = 1;
    } else if (isHeld || this.turn < 0.999) {
      balls.rattles[ball]++;
      // Only a blow from the far side keeps a rattle going, so only its loss can end one.
      balls.rebound[ball] *= 1 + (1 - touch.restitution) * Math.min(0, this.turn);
    }
    const isCrowded =
      isHeld || balls.tangled[ball] !== 0 || touch.gap < -BALL_OVERLAP * touch.radius;
    if (balls.jams[ball] > JAMMED_IMPACTS) return true;
    if (!isCrowded || balls.rattles[ball] <= PILE_RATTLES) return false;
    if (isHeld || touch.restitution < 1 || balls.buried[ball]) return true;
    // An elastic ball that is caught among overlaps would lose its speed to a lasting contact. It
    // is buried instead, until the next step's easing has made it some room.
    balls.buried[ball] = 1;
    balls.tangled[ball] |= TANGLED;
    balls.rattles[ball] = 0;
    return false;
  }
}
