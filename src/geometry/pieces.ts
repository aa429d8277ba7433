import { cos, sin } from './trig.ts';
import { norm, TAU, type Vec2 } from './vec.ts';

export const SEGMENT = 0;
/** An arc of at most half a turn. An arc is only its curved face: its ends are pieces of their own. */
const MINOR_ARC = 1;
export const MAJOR_ARC = 2;
export const CIRCLE = 3;
export const REMOVED = 4;

// Where a piece's numbers lie in its stretch of `data`.
export const STRIDE = 8;
/** A segment's start, or an arc's centre. */
export const X = 0;
export const Y = 1;
/** A unit vector: along a segment, or from an arc's centre to its start. */
export const FROM_X = 2;
export const FROM_Y = 3;
/** A segment's length, or an arc's radius. */
export const SIZE = 4;
export const HALF_THICKNESS = 5;
/** A segment's end, or a unit vector from an arc's centre to its end. */
export const TO_X = 6;
export const TO_Y = 7;

/** Below this a segment's squared length loses digits, and it counts as a point. */
const SHORTEST_SEGMENT = 1e-100;
/** An arc shorter than this, in metres, is covered by its two ends. */
const SHORTEST_ARC = 1e-8;
/** More than rounding can move an arc's end, as a share of its radius. */
const BLUR = 1e-14;

/** The segments and arcs that walls are made of, packed for the sweep. */
export class Pieces {
  count = 0;
  data = new Float64Array(16 * STRIDE);
  kind = new Uint8Array(16);

  addSegment(a: Vec2, b: Vec2, halfThickness: number): void {
    const length = norm(b[0] - a[0], b[1] - a[1]);
    const isPoint = length < SHORTEST_SEGMENT;
    const at = this.add(SEGMENT, a, isPoint ? 0 : length, halfThickness);
    this.data[at + FROM_X] = isPoint ? 1 : (b[0] - a[0]) / length;
    this.data[at + FROM_Y] = isPoint ? 0 : (b[1] - a[1]) / length;
    this.data[at + TO_X] = b[0];
    this.data[at + TO_Y] = b[1];
  }

  /** Adds the face that runs counter-clockwise from `from` through `span`, and a point at each end. */
  addArc(center: Vec2, radius: number, from: number, span: number, halfThickness: number): void {
    this.addArcFace(center, radius, from, span, halfThickness);
    if (span >= TAU) return;
    for (const angle of [from, from + span]) {
      const end: Vec2 = [center[0] + radius * cos(angle), center[1] + radius * sin(angle)];
      this.addSegment(end, end, halfThickness);
    }
  }

  addArcFace(
    center: Vec2,
    radius: number,
    from: number,
    span: number,
    halfThickness: number,
  ): void {
    if (span * radius < SHORTEST_ARC) return;
    const kind = span >= TAU ? CIRCLE : span > Math.PI ? MAJOR_ARC : MINOR_ARC;
    const at = this.add(kind, center, radius, halfThickness);
    this.data[at + FROM_X] = cos(from);
    this.data[at + FROM_Y] = sin(from);
    this.data[at + TO_X] = cos(from + span);
    this.data[at + TO_Y] = sin(from + span);
  }

  /** Holds the place of a piece that is no more. */
  addRemoved(): void {
    this.add(REMOVED, [0, 0], 0, 0);
  }

  /** Writes minX, minY, maxX, maxY around the piece into `boxes`, starting at `offset`. */
  bound(piece: number, boxes: Float64Array, offset: number): void {
    const { data } = this;
    const at = piece * STRIDE;
    const kind = this.kind[piece];
    const pad = data[at + HALF_THICKNESS];
    for (let axis = 0; axis < 2; axis++) {
      const origin = data[at + X + axis];
      const to = data[at + TO_X + axis];
      if (kind === SEGMENT) {
        boxes[offset + axis] = Math.min(origin, to) - pad;
        boxes[offset + axis + 2] = Math.max(origin, to) + pad;
        continue;
      }
      // A minor arc is furthest out along one axis where it crosses the other, or else at an end.
      const from = data[at + FROM_X + axis];
      const turn = axis === 0 ? 1 : -1;
      const fromAside = turn * data[at + FROM_Y - axis];
      const toAside = turn * data[at + TO_Y - axis];
      const isMinor = kind === MINOR_ARC;
      const least = isMinor && !(fromAside >= 0 && toAside <= 0) ? Math.min(from, to) : -1;
      const most = isMinor && !(fromAside <= 0 && toAside >= 0) ? Math.max(from, to) : 1;
      const size = data[at + SIZE];
      boxes[offset + axis] = origin + size * (least - BLUR) - pad;
      boxes[offset + axis + 2] = origin + size * (most + BLUR) + pad;
    }
  }

  private add(kind: number, origin: Vec2, size: number, halfThickness: number): number {
    if (this.count === this.kind.length) {
      const { data, kind: kinds } = this;
      this.data = new Float64Array(2 * data.length);
      this.data.set(data);
      this.kind = new Uint8Array(2 * kinds.length);
      this.kind.set(kinds);
    }
    this.kind[this.count] = kind;
    const at = STRIDE * this.count++;
    this.data[at + X] = origin[0];
    this.data[at + Y] = origin[1];
    this.data[at + SIZE] = size;
    this.data[at + HALF_THICKNESS] = halfThickness;
    return at;
  }
}
