/* Outlines as chains of exact pieces. Every kind of piece is still one after any SVG transform. */

import { distance, lerp, type Vec2 } from '../../geometry/vec.ts';
import { Bounds } from '../../scene/bounds.ts';
import { type Matrix, mapPoint, mapVector } from './transform.ts';

interface Ends {
  readonly start: Vec2;
  readonly end: Vec2;
}

interface Line extends Ends {
  readonly kind: 'line';
}

interface Cubic extends Ends {
  readonly kind: 'cubic';
  readonly first: Vec2;
  readonly second: Vec2;
}

/** center + u cos θ + v sin θ, for θ from `from` to `from + sweep`. */
interface EllipseArc extends Ends {
  readonly kind: 'arc';
  readonly center: Vec2;
  readonly u: Vec2;
  readonly v: Vec2;
  readonly from: number;
  readonly sweep: number;
}

export type Piece = Line | Cubic | EllipseArc;

/** Each piece starts where the one before it ends, and so does the first if it is closed. */
export interface Outline {
  readonly pieces: readonly Piece[];
  readonly closed: boolean;
  /** Outlines of different colours are different things, and are never joined. */
  readonly color?: string;
}

export function endsOf({ pieces }: Outline): Ends {
  return { start: pieces[0].start, end: pieces[pieces.length - 1].end };
}

/** The straight line between two points, unless they are the same. */
export function bridge(start: Vec2, end: Vec2): Piece[] {
  return distance(start, end) === 0 ? [] : [{ kind: 'line', start, end }];
}

export function closedUp(pieces: readonly Piece[]): Outline {
  const back = bridge(pieces[pieces.length - 1].end, pieces[0].start);
  return { pieces: back.length > 0 ? [...pieces, ...back] : pieces, closed: true };
}

export function mapOutline(m: Matrix, { pieces, closed }: Outline): Outline {
  let end = mapPoint(m, pieces[0].start);
  const mapPiece = (piece: Piece): Piece => {
    const start = end;
    end = mapPoint(m, piece.end);
    if (piece.kind === 'line') return { kind: 'line', start, end };
    if (piece.kind === 'arc') {
      const [u, v] = [mapVector(m, piece.u), mapVector(m, piece.v)];
      return { ...piece, start, center: mapPoint(m, piece.center), u, v, end };
    }
    const [first, second] = [mapPoint(m, piece.first), mapPoint(m, piece.second)];
    return { kind: 'cubic', start, first, second, end };
  };
  return { pieces: pieces.map(mapPiece), closed };
}

/** The cubic's polar form: its point if the three are equal, and otherwise a part's handle. */
function blossom({ start, first, second, end }: Cubic, r: number, s: number, t: number): Vec2 {
  const middle = lerp(first, second, r);
  return lerp(lerp(lerp(start, first, r), middle, s), lerp(middle, lerp(second, end, r), s), t);
}

/** The point at `t`, which runs from 0 to 1. */
export function pointAt(piece: Piece, t: number): Vec2 {
  if (t === 0 || t === 1) return t === 0 ? piece.start : piece.end;
  if (piece.kind === 'line') return lerp(piece.start, piece.end, t);
  if (piece.kind === 'cubic') return blossom(piece, t, t, t);
  const { center, u, v } = piece;
  const angle = piece.from + t * piece.sweep;
  return mapPoint([...u, ...v, ...center], [Math.cos(angle), Math.sin(angle)]);
}

/** The part between two values of t, which runs backwards if they fall. */
export function partOf(piece: Piece, from: number, to: number): Piece {
  if (from === 0 && to === 1) return piece;
  const ends = { start: pointAt(piece, from), end: pointAt(piece, to) };
  if (piece.kind === 'line') return { kind: 'line', ...ends };
  if (piece.kind === 'arc') {
    const { sweep } = piece;
    return { ...piece, ...ends, from: piece.from + from * sweep, sweep: (to - from) * sweep };
  }
  const [first, second] = [blossom(piece, from, from, to), blossom(piece, from, to, to)];
  return { kind: 'cubic', ...ends, first, second };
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

/** The rising values of t at which x or y turns back. */
function turningPoints(piece: Piece): number[] {
  if (piece.kind === 'line') return [];
  const turns = [0, 1].flatMap((axis) =>
    piece.kind === 'arc' ? arcTurns(piece, axis) : cubicTurns(piece, axis),
  );
  return turns.filter((t) => t > 1e-9 && t < 1 - 1e-9).sort((a, b) => a - b);
}

export function boundsOf(outlines: readonly Pick<Outline, 'pieces'>[]): Bounds {
  const bounds = new Bounds();
  for (const { pieces } of outlines) {
    bounds.add(pieces[0].start);
    for (const piece of pieces) {
      bounds.add(piece.end);
      for (const t of turningPoints(piece)) bounds.add(pointAt(piece, t));
    }
  }
  return bounds;
}

/** A bound on the size of the second derivative with respect to t. */
function greatestBend(piece: Piece): number {
  if (piece.kind === 'line') return 0;
  if (piece.kind === 'arc') return Math.hypot(...piece.u, ...piece.v) * piece.sweep ** 2;
  const bend = (a: Vec2, b: Vec2, c: Vec2): number => 12 * distance(lerp(a, c, 0.5), b);
  const { start, first, second, end } = piece;
  return Math.max(bend(start, first, second), bend(first, second, end));
}

const MOST_CHORDS = 1000;

/** Points at even steps of t, whose chords stray from the piece by at most `flatness`. */
export function flattened(piece: Piece, flatness: number): Vec2[] {
  // A chord over a stretch h of t strays from its curve by at most h² |P''| / 8.
  const needed = Math.ceil(Math.sqrt(greatestBend(piece) / (8 * flatness))) || 1;
  const chords = Math.min(needed, MOST_CHORDS);
  return Array.from({ length: chords + 1 }, (_, n) => pointAt(piece, n / chords));
}

export function isCurved({ kind }: Piece): boolean {
  return kind !== 'line';
}
