/* Outlines as chains of exact pieces. Every kind of piece is still one after any SVG transform. */

import type { Vec2 } from '../../geometry/vec.ts';
import { type Matrix, mapPoint, mapVector } from './transform.ts';

export interface Line {
  readonly kind: 'line';
  readonly end: Vec2;
}

export interface Cubic {
  readonly kind: 'cubic';
  readonly start: Vec2;
  readonly first: Vec2;
  readonly second: Vec2;
  readonly end: Vec2;
}

/** center + u cos θ + v sin θ, for θ from `from` to `from + sweep`. */
export interface EllipseArc {
  readonly kind: 'arc';
  readonly center: Vec2;
  readonly u: Vec2;
  readonly v: Vec2;
  readonly from: number;
  readonly sweep: number;
  readonly end: Vec2;
}

export type Curve = Cubic | EllipseArc;
export type Piece = Line | Curve;

export interface Outline {
  readonly start: Vec2;
  readonly pieces: readonly Piece[];
  /** A straight line then leads from the last piece back to the start. */
  readonly closed: boolean;
}

function mapPiece(m: Matrix, piece: Piece): Piece {
  const end = mapPoint(m, piece.end);
  if (piece.kind === 'line') return { kind: 'line', end };
  if (piece.kind === 'arc') {
    const [u, v] = [mapVector(m, piece.u), mapVector(m, piece.v)];
    return { ...piece, center: mapPoint(m, piece.center), u, v, end };
  }
  const [start, first, second] = [piece.start, piece.first, piece.second].map((p) =>
    mapPoint(m, p),
  );
  return { kind: 'cubic', start, first, second, end };
}

export function mapOutline(m: Matrix, { start, pieces, closed }: Outline): Outline {
  return { start: mapPoint(m, start), pieces: pieces.map((piece) => mapPiece(m, piece)), closed };
}

/** The point at `t`, which runs from 0 to 1. */
export function pointAt(curve: Curve, t: number): Vec2 {
  if (t === 1) return curve.end;
  if (curve.kind === 'arc') {
    const { center, u, v } = curve;
    const angle = curve.from + t * curve.sweep;
    return mapPoint([...u, ...v, ...center], [Math.cos(angle), Math.sin(angle)]);
  }
  const s = 1 - t;
  const blend = (axis: number): number =>
    s * s * (s * curve.start[axis] + 3 * t * curve.first[axis]) +
    t * t * (3 * s * curve.second[axis] + t * curve.end[axis]);
  return [blend(0), blend(1)];
}

function cubicTurns({ start, first, second, end }: Cubic, axis: number): number[] {
  // The derivative is 3 (a t² + 2 b t + c). This form of its roots also holds where a is zero.
  const a = end[axis] - start[axis] + 3 * (first[axis] - second[axis]);
  const b = start[axis] - 2 * first[axis] + second[axis];
  const c = first[axis] - start[axis];
  const q = -(b + (b < 0 ? -1 : 1) * Math.sqrt(b * b - a * c));
  return [q / a, c / q];
}

function arcTurns({ u, v, from, sweep }: EllipseArc, axis: number): number[] {
  // u cos θ + v sin θ is level where tan θ = v / u, so once in every half turn.
  const level = Math.atan2(v[axis], u[axis]);
  const before = level + Math.floor((from - level) / Math.PI) * Math.PI;
  return [-2, -1, 0, 1, 2].map((halfTurns) => (before + halfTurns * Math.PI - from) / sweep);
}

/** The rising values of t at which x or y turns back, and last of all 1. */
export function turningPoints(curve: Curve): number[] {
  const turns = [0, 1].flatMap((axis) =>
    curve.kind === 'arc' ? arcTurns(curve, axis) : cubicTurns(curve, axis),
  );
  return [...turns.filter((t) => t > 1e-9 && t < 1 - 1e-9).sort((a, b) => a - b), 1];
}

/** A bound on the size of the second derivative with respect to t. */
export function greatestBend(curve: Curve): number {
  if (curve.kind === 'arc') return Math.hypot(...curve.u, ...curve.v) * curve.sweep ** 2;
  const bend = (a: Vec2, b: Vec2, c: Vec2): number =>
    6 * Math.hypot(a[0] - 2 * b[0] + c[0], a[1] - 2 * b[1] + c[1]);
  const { start, first, second, end } = curve;
  return Math.max(bend(start, first, second), bend(first, second, end));
}
