import { Pieces } from './pieces.ts';
import { Probe, ROUNDING } from './probe.ts';
import { timeToClose } from './roots.ts';
import { closestPointOnSegment } from './segment.ts';
import { norm, type Vec2 } from './vec.ts';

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
  /** Re-expresses the probe, `sweep.time` into the sweep, as the moving piece sees it. */
  localize(probe: Probe, sweep: Sweep): void;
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
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  ax = 0;
  ay = 0;
  radius = 0;
  horizon = 0;
  /** Rounding that the path had before it was given here: in its position and in its velocity. */
  slack = 0;
  stillSpeed = 0;
  /** The same two, as a moving frame adds them. */
  frameSlack = 0;
  frameSpeed = 0;
  /** How far ahead the frame's bound on the wobble holds. */
  longestWait = Infinity;

  /** The result, for `HIT` and `UNDECIDED`. */
  time = 0;
  /** The gap at the start. */
  firstGap = 0;
  readonly probe = new Probe();

  private gap = 0;
  private wait = 0;

  run(pieces: Pieces, piece: number, frame: MovingFrame | null): Outcome {
    const { probe } = this;
    let radius = this.radius;
    this.time = 0;
    this.frameSlack = 0;
    this.frameSpeed = 0;
    this.longestWait = Infinity;
    for (let advance = 0; advance < MAX_ADVANCES; advance++) {
      this.placeProbe();
      if (frame !== null) frame.localize(probe, this);
      probe.measure(pieces, piece);
      const slack = probe.slack + this.slack + this.frameSlack;
      const clearance = probe.distance - probe.halfThickness;
      // A circle that already overlaps may come out, but may go no deeper.
      if (probe.facing && clearance < radius) radius = clearance;
      this.gap = clearance - radius;
      if (advance === 0) this.firstGap = this.gap;

      if (!probe.facing) this.waitBesideArc(pieces, piece);
      else if (this.gap > slack) this.waitForGap();
      else if (this.touchIsImpact()) return HIT;

      this.time += Math.min(this.wait, this.longestWait);
      if (!(this.time <= this.horizon)) return MISS;
    }
    return UNDECIDED;
  }

  private placeProbe(): void {
    const { probe, time } = this;
    probe.x = this.x + (this.vx + 0.5 * this.ax * time) * time;
    probe.y = this.y + (this.vy + 0.5 * this.ay * time) * time;
    probe.vx = this.vx + this.ax * time;
    probe.vy = this.vy + this.ay * time;
    probe.ax = this.ax;
    probe.ay = this.ay;
    probe.wobble = 0;
  }

  /** With the gap closed: true for an impact, and otherwise sets the wait. */
  private touchIsImpact(): boolean {
    const { probe } = this;
    const slack = probe.slack + this.slack + this.frameSlack;
    const speed = probe.nx * probe.vx + probe.ny * probe.vy;
    const still =
      this.stillSpeed + this.frameSpeed + STILL_SHARE * (Math.abs(probe.vx) + Math.abs(probe.vy));
    if (speed < -still && probe.distance > 0) {
      // A path that dips into a bend by no more than rounding only grazes it. That is how a ball
      // passes the joint of two collinear walls.
      const across = probe.nx * probe.vy - probe.ny * probe.vx;
      const lift =
        probe.nx * probe.ax +
        probe.ny * probe.ay +
        probe.curvature * across * across -
        probe.wobble;
      if (!(speed * speed < 8 * lift * slack)) return true;
      this.wait = (-2 * speed) / lift;
      return false;
    }
    // Touching, but not approaching. If it is pressed in, it arrives one slack deeper with a speed.
    if (speed < 0) {
      probe.vx -= speed * probe.nx;
      probe.vy -= speed * probe.ny;
    }
    this.gap += slack;
    this.waitForGap();
    return false;
  }

  private waitForGap(): void {
    const { probe, gap } = this;
    const speed = probe.nx * probe.vx + probe.ny * probe.vy;
    const acceleration = probe.nx * probe.ax + probe.ny * probe.ay - probe.wobble;
    if (probe.curvature >= 0) {
      this.wait = timeToClose(gap, speed, acceleration);
      return;
    }
    // Inside an arc the wall comes out in front of the tangent. With q measured from the arc's
    // centre and ρ = |q(0)|, the circle is clear while (ρ + gap)² − |q(t)|² is positive. That is
    //   gap (2ρ + gap) + 2ρ·speed·t − (v² − ρ·acceleration) t² − (v·a) t³ − (a² / 4) t⁴,
    // and putting the horizon for t in the last two terms leaves a quadratic that lies below it.
    const fromCenter = -1 / probe.curvature;
    const ahead = this.horizon - this.time;
    const speedSquared = probe.vx * probe.vx + probe.vy * probe.vy;
    const pull = norm(probe.ax, probe.ay) + probe.wobble;
    const cubic =
      Math.max(0, probe.vx * probe.ax + probe.vy * probe.ay) +
      Math.sqrt(speedSquared) * probe.wobble;
    const bend =
      speedSquared - fromCenter * acceleration + ahead * (cubic + 0.25 * pull * pull * ahead);
    this.wait = timeToClose(gap * (2 * fromCenter + gap), 2 * fromCenter * speed, -2 * bend);
  }

  /** To hit an arc's face, the circle must both come to face it and reach its whole circle. */
  private waitBesideArc(pieces: Pieces, piece: number): void {
    this.wait = 0;
    if (this.gap > 0) this.waitForGap();
    this.probe.timeBorders(pieces, piece);
    this.wait = Math.max(this.wait, this.probe.timeToEnter);
  }
}

export interface MovingCircle {
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly radius: number;
  /** Makes the path a parabola. */
  readonly acceleration?: Vec2;
}

export interface SweepHit {
  readonly time: number;
  /** On the segment. */
  readonly point: Vec2;
  /** A unit vector that points at the circle. */
  readonly normal: Vec2;
}

const loneSweep = new Sweep();
const lonePiece = new Pieces();

/**
 * When and where a moving circle first touches the segment from `a` to `b`, if it does within
 * `maxTime`. A circle that already overlaps hits at time 0 if it is approaching.
 */
export function sweepCircleSegment(
  circle: MovingCircle,
  a: Vec2,
  b: Vec2,
  maxTime: number,
): SweepHit | null {
  const sweep = loneSweep;
  lonePiece.count = 0;
  lonePiece.addSegment(a, b, 0);
  [sweep.x, sweep.y] = circle.position;
  [sweep.vx, sweep.vy] = circle.velocity;
  [sweep.ax, sweep.ay] = circle.acceleration ?? [0, 0];
  sweep.radius = circle.radius;
  sweep.horizon = Math.min(maxTime, Number.MAX_VALUE);
  sweep.slack = ROUNDING * (circle.radius + Math.abs(sweep.x) + Math.abs(sweep.y));
  if (!(maxTime >= 0) || sweep.run(lonePiece, 0, null) !== HIT) return null;
  const { x, y, nx, ny } = sweep.probe;
  // Adding zero turns −0 into 0.
  return { time: sweep.time, point: closestPointOnSegment([x, y], a, b), normal: [nx + 0, ny + 0] };
}
