import {
  CIRCLE,
  FROM_X,
  FROM_Y,
  HALF_THICKNESS,
  MAJOR_ARC,
  type Pieces,
  SEGMENT,
  SIZE,
  STRIDE,
  TO_X,
  TO_Y,
  X,
  Y,
} from './pieces.ts';
import { timeToClose } from './roots.ts';
import { FLOAT_ZERO, norm } from './vec.ts';

/** The rounding error of a distance, as a share of the coordinates that went into it. */
export const ROUNDING = 4 * Number.EPSILON;

/**
 * A moving point, and what it sees of one piece. Numbers go in and out through fields, because a
 * JavaScript engine allocates for every fraction that it passes to a call or gets back from one.
 */
export class DistanceQuery {
  x = FLOAT_ZERO;
  y = FLOAT_ZERO;
  vx = FLOAT_ZERO;
  vy = FLOAT_ZERO;
  ax = FLOAT_ZERO;
  ay = FLOAT_ZERO;
  /** A bound on whatever acceleration (ax, ay) leaves out. */
  wobble = FLOAT_ZERO;

  /** From the closest point of the piece's centre line. */
  distance = FLOAT_ZERO;
  /** The unit vector from that closest point to the query's point. */
  nx = FLOAT_ZERO;
  ny = FLOAT_ZERO;
  /** Of a path that keeps this distance: 0 along a face, above 0 round the outside of a bend. */
  curvature = FLOAT_ZERO;
  halfThickness = FLOAT_ZERO;
  /** False beyond the ends of an arc. The other results then describe its whole circle. */
  facing = true;
  /** How far rounding may have moved `distance`. */
  slack = FLOAT_ZERO;

  /** The results of `timeBorders`. */
  timeToEnter = FLOAT_ZERO;
  timeToCross = FLOAT_ZERO;

  // The two lines that fence in a face, each as a signed distance that is positive on its inside.
  private insideStart = FLOAT_ZERO;
  private insideEnd = FLOAT_ZERO;

  measure(pieces: Pieces, piece: number): void {
    const { data } = pieces;
    const at = piece * STRIDE;
    const x = this.x - data[at + X];
    const y = this.y - data[at + Y];
    const fromX = data[at + FROM_X];
    const fromY = data[at + FROM_Y];
    const size = data[at + SIZE];
    const kind = pieces.kind[piece];
    const left = fromX * y - fromY * x;
    this.halfThickness = data[at + HALF_THICKNESS];
    this.slack = ROUNDING * (Math.abs(this.x) + Math.abs(this.y) + Math.abs(x) + Math.abs(y));
    this.facing = true;

    if (kind === SEGMENT) {
      const along = fromX * x + fromY * y;
      this.insideStart = along;
      this.insideEnd = size - along;
      if (along >= 0 && along <= size && size > 0) {
        const side = left < 0 ? -1 : 1;
        this.distance = side * left;
        this.nx = -side * fromY;
        this.ny = side * fromX;
        this.curvature = 0;
      } else {
        this.nx = along < 0 ? x : this.x - data[at + TO_X];
        this.ny = along < 0 ? y : this.y - data[at + TO_Y];
        this.measureFromPoint();
      }
      return;
    }

    this.nx = x;
    this.ny = y;
    this.measureFromPoint();
    const side = this.distance < size ? -1 : 1;
    this.distance = side * (this.distance - size);
    this.nx *= side;
    this.ny *= side;
    this.curvature *= side;
    if (kind === CIRCLE) return;
    this.insideStart = left + this.slack;
    this.insideEnd = x * data[at + TO_Y] - y * data[at + TO_X] + this.slack;
    this.facing =
      kind === MAJOR_ARC
        ? this.insideStart >= 0 || this.insideEnd >= 0
        : this.insideStart >= 0 && this.insideEnd >= 0;
  }

  /** No part of the piece's surface is further from the point than this. */
  furthestReach(pieces: Pieces, piece: number): number {
    const { data } = pieces;
    const at = piece * STRIDE;
    const toOrigin = norm(this.x - data[at + X], this.y - data[at + Y]);
    if (pieces.kind[piece] === SEGMENT) {
      const toEnd = norm(this.x - data[at + TO_X], this.y - data[at + TO_Y]);
      return Math.max(toOrigin, toEnd) + data[at + HALF_THICKNESS];
    }
    // A flat arc has a far-away centre, and is better bounded by its box.
    const box = new Float64Array(4);
    pieces.bound(piece, box, 0);
    const toCorner = norm(
      Math.max(this.x - box[0], box[2] - this.x),
      Math.max(this.y - box[1], box[3] - this.y),
    );
    return Math.min(toCorner, toOrigin + data[at + SIZE] + data[at + HALF_THICKNESS]);
  }

  /**
   * After `measure`: the earliest that the point can cross either line that fences in the face,
   * and, from beyond an arc's ends, the earliest that it can come to face the arc.
   */
  timeBorders(pieces: Pieces, piece: number): void {
    const kind = pieces.kind[piece];
    if (kind === CIRCLE) {
      this.timeToCross = Infinity;
      return;
    }
    const { data } = pieces;
    const at = piece * STRIDE;
    const fromX = data[at + FROM_X];
    const fromY = data[at + FROM_Y];
    const isSegment = kind === SEGMENT;
    const start = this.timeToLine(
      this.insideStart,
      isSegment ? fromX : -fromY,
      isSegment ? fromY : fromX,
    );
    const end = this.timeToLine(
      this.insideEnd,
      isSegment ? -fromX : data[at + TO_Y],
      isSegment ? -fromY : -data[at + TO_X],
    );
    this.timeToCross = Math.min(start, end);
    this.timeToEnter =
      kind === MAJOR_ARC
        ? this.timeToCross
        : Math.max(this.insideStart < 0 ? start : 0, this.insideEnd < 0 ? end : 0);
  }

  /** Aims a little past the line, so that rounding cannot leave the point short of it. */
  private timeToLine(inside: number, nx: number, ny: number): number {
    const side = inside < 0 ? -1 : 1;
    return timeToClose(
      side * inside + 2 * this.slack,
      side * (nx * this.vx + ny * this.vy),
      side * (nx * this.ax + ny * this.ay) - this.wobble,
    );
  }

  /** Turns the offset from a point, left in (nx, ny), into the results. */
  private measureFromPoint(): void {
    const distance = norm(this.nx, this.ny);
    const isApart = distance > 1e-100;
    this.distance = distance;
    this.curvature = isApart ? 1 / distance : 1e100;
    this.nx = isApart ? this.nx / distance : 0;
    this.ny = isApart ? this.ny / distance : 1;
  }
}
