import { ASLEEP, FLYING, GLIDING, GONE, HELD, PRESSED, TANGLED } from '../balls.ts';
import { NONE } from '../contact/contacts.ts';
import { CRUSHED, Crush } from '../contact/crush.ts';
import type { Piles } from '../contact/piles.ts';
import { Rules } from '../machines/rules.ts';
import type { State } from '../state.ts';
import { BALL_OVERLAP, PILE_RATTLES, SLOP, SQUEEZE, WALL_OVERLAP } from '../tolerances.ts';
import { Touch } from '../touch.ts';
import { Bounce, NO_BALL } from './bounce.ts';
import type { Forecast } from './forecast.ts';
import type { Paths } from './paths.ts';
import { DRAINED, WALL_IMPACT, WALL_UNDECIDED } from './plans.ts';
import { BOUNCES, JAMS, Rebound } from './rebound.ts';

/** What happens at an event, once the forecast has said when. */
export class Impacts {
  private readonly state: State;
  private readonly paths: Paths;
  private readonly forecast: Forecast;
  private readonly piles: Piles;
  private readonly touch: Touch;
  private readonly rebound: Rebound;
  private readonly bounce: Bounce;
  private readonly rules: Rules;
  private readonly crush: Crush;

  constructor(state: State, paths: Paths, forecast: Forecast, piles: Piles) {
    this.state = state;
    this.paths = paths;
    this.forecast = forecast;
    this.piles = piles;
    this.touch = new Touch(state);
    this.rebound = new Rebound(state, this.touch);
    this.bounce = new Bounce(state, this.touch);
    this.rules = new Rules(state, this.touch);
    this.crush = new Crush(state);
  }

  /** Plays the ball's event, whose time has come. */
  play(ball: number): void {
    const { forecast } = this;
    const { plans } = forecast;
    const event = plans.event[ball];
    const { mode } = this.state.balls;
    if (mode[ball] === GONE) {
      forecast.plan(ball);
      return;
    }
    if (
      event >= 0 &&
      (plans.partnerVersion[ball] !== plans.version[event] || mode[event] === GONE)
    ) {
      forecast.findPartner(ball);
      return;
    }
    const piece = plans.piece[ball];
    this.arrive(ball);
    if (event >= 0) {
      this.arrive(event);
      this.meetBall(ball, event);
      // Two flying balls fall alike, so once they part they keep parting.
      const haveParted = mode[ball] === FLYING && mode[event] === FLYING;
      forecast.plan(event, haveParted ? ball : NONE);
      forecast.plan(ball, haveParted ? event : NONE);
      return;
    }
    if (event === WALL_IMPACT) this.meetWall(ball, piece);
    else if (event === WALL_UNDECIDED) this.lingerAtWall(ball, piece);
    else if (event === DRAINED) this.state.removeBall(ball, null);
    forecast.plan(ball);
  }

  private arrive(ball: number): void {
    if (this.state.balls.mode[ball] === ASLEEP) this.piles.wake(ball);
    this.paths.advance(ball);
  }

  private meetBall(ball: number, other: number): void {
    const { touch, bounce, piles } = this;
    touch.measurePair(ball, other);
    const lasts = this.rebound.judgePair(ball, other) !== BOUNCES;
    bounce.rebound = lasts ? 0 : touch.restitution * touch.approach;
    bounce.counts = !this.rebound.isResting;
    bounce.play(ball, other, null);
    if (touch.gap < -BALL_OVERLAP * touch.radius) this.noteOverlap(ball);
    if (lasts) {
      piles.holdTogether(ball, other);
    } else {
      piles.knockLoose(ball);
      piles.knockLoose(other);
    }
  }

  private meetWall(ball: number, piece: number): void {
    const { state, touch, bounce } = this;
    const { balls } = state;
    const wall = state.walls.owner[piece];
    touch.measureWall(ball, piece);
    const verdict = this.rebound.judgeWall(ball, wall.mover !== null);
    const isSunk = balls.mode[ball] === HELD && touch.gap < -0.99 * SLOP * touch.radius;
    if (isSunk && this.crush.isCrushed(ball, piece)) {
      state.removeBall(ball, CRUSHED);
      return;
    }
    bounce.rebound = verdict === BOUNCES ? touch.restitution * touch.approach : 0;
    bounce.counts = !this.rebound.isResting;
    if (isSunk) this.liftSunkBall(piece);
    bounce.play(ball, NO_BALL, wall);
    if (touch.gap < -WALL_OVERLAP * touch.radius) this.noteOverlap(ball);

    if (verdict === JAMS) {
      this.piles.hold(ball);
      state.supports.hold(ball, piece);
      const isCaught = touch.isInSocket || balls.rattles[ball] > 1.25 * PILE_RATTLES;
      if (wall.mover === null && isCaught) this.stopDead(ball);
    } else if (verdict !== BOUNCES) this.paths.startGlide(ball, piece);
    else if (balls.mode[ball] === GLIDING) balls.release(ball);
    if (wall.wall.rules) this.rules.apply(ball, wall, bounce.counts && touch.approach > 0);
  }

  /**
   * A wall that curves or turns towards a ball faster than the solver's ticks can follow would take
   * it ever deeper. Such a ball is reflected, which keeps its speed along the wall.
   */
  private liftSunkBall(piece: number): void {
    const { touch, bounce, state } = this;
    const isMoving = state.walls.owner[piece].mover !== null;
    if (!this.rebound.isResting && bounce.rebound > 0) return;
    if (!isMoving && touch.curvature >= 0) return;
    const least = isMoving ? (SQUEEZE * touch.radius) / state.clock.tickLength : 0;
    bounce.rebound = Math.max(least, Math.min(touch.approach, Math.abs(touch.across)));
  }

  private noteOverlap(ball: number): void {
    const { mode, tangled } = this.state.balls;
    tangled[ball] |= mode[ball] === HELD ? PRESSED : TANGLED;
  }

  /** In a sharp wedge or a socket the walls would only turn the ball about, for ever. */
  private stopDead(ball: number): void {
    this.state.balls.vx[ball] = 0;
    this.state.balls.vy[ball] = 0;
  }

  /** A ball that keeps touching a moving wall or a socket, without a hit, is the solver's to carry. */
  private lingerAtWall(ball: number, piece: number): void {
    const { state, touch } = this;
    touch.measureWall(ball, piece);
    if (state.walls.owner[piece].mover === null && !touch.isInSocket) return;
    if (!touch.facing || touch.gap > WALL_OVERLAP * touch.radius) return;
    const row = state.supports.find(ball, piece);
    if (row !== NONE && state.supports.lasting[row]) {
      if (this.crush.isCrushed(ball, piece)) state.removeBall(ball, CRUSHED);
      return;
    }
    this.piles.hold(ball);
    state.supports.hold(ball, piece);
  }
}
