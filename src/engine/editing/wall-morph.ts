import type { Pieces } from '../../geometry/pieces.ts';
import { distance, TAU, type Vec2 } from '../../geometry/vec.ts';
import type { Arc, Wall } from '../../scene/types.ts';
import { arcSpan, segmentCount } from '../../scene/wall-shape.ts';

/** A segment or an arc on its way from one place to another. */
export interface Morph {
  /** No point of it moves further than this. */
  readonly travel: number;
  /** minX, minY, maxX, maxY round the whole way. */
  readonly box: readonly number[];
  /** Adds its pieces as they lie at this share of the way. */
  addAt(pieces: Pieces, share: number): void;
}

function mix(a: number, b: number, share: number): number {
  return a + (b - a) * share;
}

function mixPoints(a: Vec2, b: Vec2, share: number): Vec2 {
  return [mix(a[0], b[0], share), mix(a[1], b[1], share)];
}

function boxRound(points: readonly Vec2[], pad: number): number[] {
  const xs = points.map((point) => point[0]);
  const ys = points.map((point) => point[1]);
  return [
    Math.min(...xs) - pad,
    Math.min(...ys) - pad,
    Math.max(...xs) + pad,
    Math.max(...ys) + pad,
  ];
}

function morphArc(from: Arc, to: Arc, half: number): Morph {
  const fullTurn = (to.from ?? 0) - (from.from ?? 0);
  const turn = fullTurn - TAU * Math.round(fullTurn / TAU);
  const widest = Math.max(from.radius, to.radius);
  const sweep = Math.abs(turn) + Math.abs(arcSpan(to) - arcSpan(from));
  return {
    travel: distance(from.center, to.center) + Math.abs(to.radius - from.radius) + sweep * widest,
    box: boxRound([from.center, to.center], widest + half),
    addAt: (pieces: Pieces, share: number): void =>
      pieces.addArc(
        mixPoints(from.center, to.center, share),
        mix(from.radius, to.radius, share),
        (from.from ?? 0) + share * turn,
        mix(arcSpan(from), arcSpan(to), share),
        half,
      ),
  };
}

function morphSegment(a: Vec2, b: Vec2, toA: Vec2, toB: Vec2, half: number): Morph {
  return {
    travel: Math.max(distance(a, toA), distance(b, toB)),
    box: boxRound([a, b, toA, toB], half),
    addAt: (pieces: Pieces, share: number): void =>
      pieces.addSegment(mixPoints(a, toA, share), mixPoints(b, toB, share), half),
  };
}

/** How one wall turns into another, part by part. Empty if they are not of one kind and length. */
export function morphsBetween(from: Wall, to: Wall): Morph[] {
  const half = Math.min(from.thickness, to.thickness) / 2;
  if ('arc' in from && 'arc' in to) return [morphArc(from.arc, to.arc, half)];
  if ('arc' in from || 'arc' in to || from.points.length !== to.points.length) return [];
  return Array.from({ length: segmentCount(to) }, (_, start) => {
    const end = (start + 1) % to.points.length;
    return morphSegment(
      from.points[start],
      from.points[end],
      to.points[start],
      to.points[end],
      half,
    );
  });
}
