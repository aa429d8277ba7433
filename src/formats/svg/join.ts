/* Joins outlines whose ends meet. */

import { distance, type Vec2 } from '../../geometry/vec.ts';
import { bridge, closedUp, endsOf, type Outline, type Piece, partOf } from './outline.ts';

/** Ends that crowd at one place beyond this number are not looked at. */
const MOST_ENDS_IN_CELL = 16;

function backwards(pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece) => partOf(piece, 1, 0)).reverse();
}

/**
 * Open outlines become one, or close, where two ends lie within `reach` and `mayJoin` accepts the
 * piece that arrives there and the one that would leave. The order of the outlines is kept.
 */
export function joined(
  outlines: readonly Outline[],
  reach: number,
  mayJoin: (arriving: Piece, leaving: Piece) => boolean,
): Outline[] {
  const cellsAround = ([x, y]: Vec2, offsets: number[], color = ''): string[] => {
    const places = (at: number): number[] => offsets.map((by) => Math.floor(at / reach / 2 + by));
    return places(x).flatMap((column) => places(y).map((row) => `${column} ${row} ${color}`));
  };
  const waiting = new Set(outlines);
  const cells = new Map<string, Outline[]>();
  for (const outline of outlines.filter(({ closed }) => !closed)) {
    for (const key of Object.values(endsOf(outline)).flatMap((end) =>
      cellsAround(end, [0], outline.color),
    )) {
      const cell = cells.get(key) ?? [];
      if (cell.length < MOST_ENDS_IN_CELL) cells.set(key, [...cell, outline]);
    }
  }
  const meets = (arriving: Piece, leaving: Piece): boolean =>
    distance(arriving.end, leaving.start) <= reach && mayJoin(arriving, leaving);
  /** The pieces that carry on from one, as far as they go. */
  const sequelOf = (first: Piece, color?: string): Piece[] => {
    const sequel: Piece[] = [];
    for (let last = first; ; last = sequel[sequel.length - 1]) {
      const isForward = ({ pieces }: Outline): boolean => meets(last, pieces[0]);
      const isBackward = ({ pieces }: Outline): boolean =>
        meets(last, partOf(pieces[pieces.length - 1], 1, 0));
      const next = cellsAround(last.end, [-0.5, 0.5], color)
        .flatMap((key) => cells.get(key) ?? [])
        .find((other) => waiting.has(other) && (isForward(other) || isBackward(other)));
      if (!next) return sequel;
      waiting.delete(next);
      const pieces = isForward(next) ? next.pieces : backwards(next.pieces);
      for (const piece of [...bridge(last.end, pieces[0].start), ...pieces]) sequel.push(piece);
    }
  };
  return outlines.flatMap((outline) => {
    if (!waiting.delete(outline)) return [];
    if (outline.closed) return outline;
    const own = outline.pieces;
    const after = sequelOf(own[own.length - 1], outline.color);
    const pieces = [...backwards(sequelOf(partOf(own[0], 1, 0), outline.color)), ...own, ...after];
    const isRing = pieces.length > 1 && meets(pieces[pieces.length - 1], pieces[0]);
    return isRing ? closedUp(pieces) : { pieces, closed: false };
  });
}
