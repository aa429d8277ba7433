import { boxRound } from '../../geometry/boxes.ts';
import type { Pieces } from '../../geometry/pieces.ts';
import { distance, TAU, type Vec2 } from '../../geometry/vec.ts';
import type { Arc, PolylineWall, Wall } from '../../scene/types.ts';
import { arcSpan, segmentCount } from '../../scene/wall-shape.ts';
import { addPolyline } from '../bodies/walls.ts';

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

/** A segment's ends and its bulge. */
type Bend = readonly [Vec2, Vec2, number];

function morphSegment([a, b, bulge]: Bend, [toA, toB, toBulge]: Bend, half: number): Morph {
  // An arc rises half of its bulge times its chord, and no point of it strays further than twice that.
  const chord = Math.max(distance(a, b), distance(toA, toB));
  const most = Math.max(Math.abs(bulge), Math.abs(toBulge));
  const ends = Math.max(distance(a, toA), distance(b, toB));
  const turn = distance([b[0] - a[0], b[1] - a[1]], [toB[0] - toA[0], toB[1] - toA[1]]);
  return {
    travel: ends + most * turn + Math.abs(toBulge - bulge) * chord,
    box: boxRound([a, b, toA, toB], half + 0.5 * most * chord),
    addAt: (pieces: Pieces, share: number): void => {
      const points = [mixPoints(a, toA, share), mixPoints(b, toB, share)];
      addPolyline(pieces, { points, closed: false, bulges: [mix(bulge, toBulge, share)] }, half);
    },
  };
}

function bendOf({ points, bulges }: PolylineWall, index: number): Bend {
  return [points[index], points[(index + 1) % points.length], bulges?.[index] ?? 0];
}

/** How one wall turns into another, part by part. Empty if they are not of one kind and length. */
export function morphsBetween(from: Wall, to: Wall): Morph[] {
  const half = Math.min(from.thickness, to.thickness) / 2;
  if ('arc' in from && 'arc' in to) return [morphArc(from.arc, to.arc, half)];
  if ('arc' in from || 'arc' in to || from.points.length !== to.points.length) return [];
  return Array.from({ length: segmentCount(to) }, (_, index) =>
    morphSegment(bendOf(from, index), bendOf(to, index), half),
  );
}
