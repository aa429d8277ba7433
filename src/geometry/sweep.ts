import { DistanceQuery } from './distance-query.ts';
import type { Pieces } from './pieces.ts';
import { timeToClose } from './roots.ts';
import { FLOAT_ZERO, norm } from './vec.ts';

export const MISS = 0;
export const HIT = 1;
/** The path is clear until `time`, but it hugs the piece so closely that it must be swept again. */
export const UNDECIDED = 2;
export type Outcome = typeof MISS | typeof HIT | typeof UNDECIDED;

/** A graze halves its distance with each advance, so it needs about 30. */
const MAX_ADVANCES = 100;

/** A normal speed below this share of the speeds involved is rounding, not an approach. */
export const STILL_SHARE = 32 * Number.EPSILON;
/** The same for bodies at rest, in radii a second. */
export const STILL_RADII = 1e-12;

/** Carries a piece that moves. */
export interface MovingFrame {
  /** Re-expresses the query, `sweep.time` into the sweep, as the moving piece sees it. */
  localize(query: DistanceQuery, sweep: Sweep): void;
}

/**
 * The time of impact of a circle on a parabola with one piece.
 *
 * The closest point gives a normal, and dot products with it give the gap, the normal speed and
 * the normal acceleration. The piece lies wholly behind the tangent there, so the circle cannot
 * reach it before that quadratic's first root. Advance by that much and repeat. On a face the first
 * root is the answer. On an end the roots converge like Newton's method, always from the safe side.
 */
export class Sweep {
  x = FLOAT_ZERO;
  y = FLOAT_ZERO;
  vx = FLOAT_ZERO;
  vy = FLOAT_ZERO;
  ax = FLOAT_ZERO;
  ay = FLOAT_ZERO;
  radius = FLOAT_ZERO;
  horizon = FLOAT_ZERO;
  /** Rounding that the path had before it was given here: in its position and in its velocity. */
  slack = FLOAT_ZERO;
  stillSpeed = FLOAT_ZERO;
  /** The same two, as a moving frame adds them. */
  frameSlack = FLOAT_ZERO;
  frameSpeed = FLOAT_ZERO;
  /** How far ahead the frame's bound on the wobble holds. */
  longestWait = Infinity;

  /** The result, for `HIT` and `UNDECIDED`. */
  time = FLOAT_ZERO;
  readonly query = new DistanceQuery();

  private gap = FLOAT_ZERO;
  private wait = FLOAT_ZERO;

  run(pieces: Pieces, piece: number, frame: MovingFrame | null): Outcome {
    const { query } = this;
    let radius = this.radius;
    this.time = 0;
    this.frameSlack = 0;
    this.frameSpeed = 0;
    this.longestWait = Infinity;
    for (let advance = 0; advance < MAX_ADVANCES; advance++) {
      this.placeQuery();
      if (frame !== null) frame.localize(query, this);
      query.measure(pieces, piece);
      const slack = query.slack + this.slack + this.frameSlack;
      const clearance = query.distance - query.halfThickness;
      // A circle that already overlaps may come out, but may go no deeper.
      if (query.facing && clearance < radius) radius = clearance;
      this.gap = clearance - radius;

      if (!query.facing) this.waitBesideArc(pieces, piece);
      else if (this.gap > slack) this.waitForGap();
      else if (this.touchIsImpact()) return HIT;

      this.time += Math.min(this.wait, this.longestWait);
      if (!(this.time <= this.horizon)) return MISS;
    }
    return UNDECIDED;
  }

  private placeQuery(): void {
    const { query, time } = this;
    query.x = this.x + (this.vx + 0.5 * this.ax * time) * time;
    query.y = this.y + (this.vy + 0.5 * this.ay * time) * time;
    query.vx = this.vx + this.ax * time;
    query.vy = this.vy + this.ay * time;
    query.ax = this.ax;
    query.ay = this.ay;
    query.wobble = 0;
  }

  /** With the gap closed: true for an impact, and otherwise sets the wait. */
  private touchIsImpact(): boolean {
    const { query } = this;
    const slack = query.slack + this.slack + this.frameSlack;
    const speed = query.nx * query.vx + query.ny * query.vy;
    const still =
      this.stillSpeed + this.frameSpeed + STILL_SHARE * (Math.abs(query.vx) + Math.abs(query.vy));
    if (speed < -still && query.distance > 0) {
      // A path that dips into a bend by no more than rounding only grazes it. That is how a ball
      // passes the joint of two collinear walls.
      const across = query.nx * query.vy - query.ny * query.vx;
      const lift =
        query.nx * query.ax +
        query.ny * query.ay +
        query.curvature * across * across -
        query.wobble;
      if (!(speed * speed < 8 * lift * slack)) return true;
      this.wait = (-2 * speed) / lift;
      return false;
    }
    // Touching, but not approaching. If it is pressed in, it arrives one slack deeper with a speed.
    if (speed < 0) {
      query.vx -= speed * query.nx;
      query.vy -= speed * query.ny;
    }
    this.gap += slack;
    this.waitForGap();
    return false;
  }

  private waitForGap(): void {
    const { query, gap } = this;
    const speed = query.nx * query.vx + query.ny * query.vy;
    const acceleration = query.nx * query.ax + query.ny * query.ay - query.wobble;
    if (query.curvature >= 0) {
      this.wait = timeToClose(gap, speed, acceleration);
      return;
    }
    // Inside an arc the wall comes out in front of the tangent. With q measured from the arc's
    // centre and ρ = |q(0)|, the circle is clear while (ρ + gap)² − |q(t)|² is positive. That is
    //   gap (2ρ + gap) + 2ρ·speed·t − (v² − ρ·acceleration) t² − (v·a) t³ − (a² / 4) t⁴,
    // and putting the horizon for t in the last two terms leaves a quadratic that lies below it.
    const fromCenter = -1 / query.curvature;
    const ahead = this.horizon - this.time;
    const speedSquared = query.vx * query.vx + query.vy * query.vy;
    const pull = norm(query.ax, query.ay) + query.wobble;
    const cubic =
      Math.max(0, query.vx * query.ax + query.vy * query.ay) +
      Math.sqrt(speedSquared) * query.wobble;
    const bend =
      speedSquared - fromCenter * acceleration + ahead * (cubic + 0.25 * pull * pull * ahead);
    this.wait = timeToClose(gap * (2 * fromCenter + gap), 2 * fromCenter * speed, -2 * bend);
  }

  /** To hit an arc's face, the circle must both come to face it and reach its whole circle. */
  private waitBesideArc(pieces: Pieces, piece: number): void {
    this.wait = 0;
    if (this.gap > 0) this.waitForGap();
    this.query.timeBorders(pieces, piece);
    this.wait = Math.max(this.wait, this.query.timeToEnter);
  }
}
