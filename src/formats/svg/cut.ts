/* Cuts outlines where they cross the edges of areas. */

import { distanceToSegment, projection, signedDistanceToLine } from '../../geometry/segment.ts';
import { distance, subtract, type Vec2 } from '../../geometry/vec.ts';
import type { Bounds } from '../../scene/bounds.ts';
import { type Area, type Edge, FLATNESS, sizeOf } from './area.ts';
import { boundsOf, flattened, type Outline, type Piece, partOf, pointAt } from './outline.ts';

/** Values of t that are nearer to each other than this are one. */
const SAME_CUT = 1e-9;
const HALVINGS = 50;

export function comesNear({ minX, minY, maxX, maxY }: Bounds, area: Area, margin: number): boolean {
  return area.edgesNear([minX, minY], [maxX, maxY], margin + area.blur).length > 0;
}

export function isOnEdge(point: Vec2, area: Area, margin: number): boolean {
  const edges = area.edgesNear(point, point, margin);
  return edges.some(([from, to]) => distanceToSegment(point, from, to) <= margin);
}

/** Where the piece passes the edge between two values of t, if it does. */
function crossing(piece: Piece, from: number, to: number, edge: Edge, margin: number): number[] {
  const isLeft = (t: number): boolean => signedDistanceToLine(pointAt(piece, t), ...edge) > 0;
  const startsLeft = isLeft(from);
  if (startsLeft === isLeft(to)) return [];
  let [low, high] = [from, to];
  for (let n = 0; n < HALVINGS; n++) {
    const middle = (low + high) / 2;
    if (isLeft(middle) === startsLeft) low = middle;
    else high = middle;
  }
  const [start, end] = edge;
  const along = projection(...subtract(pointAt(piece, high), start), ...subtract(end, start));
  return Math.abs(along - 0.5) <= 0.5 + margin / distance(start, end) ? [high] : [];
}

/** The piece in parts that cross no edge, nor the first `margin` of an edge's prolongation. */
export function cutPiece(piece: Piece, areas: readonly Area[], margin: number): Piece[] {
  const bounds = boundsOf([{ pieces: [piece] }]);
  const near = areas.filter((area) => comesNear(bounds, area, margin));
  if (near.length === 0) return [piece];
  const flatness = FLATNESS * sizeOf(bounds);
  const points = flattened(piece, flatness);
  const chords = points.length - 1;
  const cuts = points.slice(1).flatMap((end, n) =>
    near.flatMap((area) => {
      const reach = margin + area.blur;
      return area
        .edgesNear(points[n], end, reach + flatness)
        .flatMap((edge) => crossing(piece, n / chords, (n + 1) / chords, edge, reach));
    }),
  );
  const inner = cuts.filter((t) => t < 1 - SAME_CUT).sort((a, b) => a - b);
  const all = [0, ...inner.filter((t, n) => t - (inner[n - 1] ?? 0) > SAME_CUT), 1];
  return all.slice(1).map((to, n) => partOf(piece, all[n], to));
}

/** What is left of an outline that was cut into `parts`, of which some are kept. */
export function remainsOf(outline: Outline, parts: Piece[], isKept: boolean[]): Outline[] {
  if (isKept.every(Boolean)) return [outline];
  const runs: Piece[][] = [];
  parts.forEach((part, index) => {
    if (isKept[index] && !isKept[index - 1]) runs.push([]);
    if (isKept[index]) runs[runs.length - 1].push(part);
  });
  if (outline.closed && isKept[0] && isKept[parts.length - 1]) {
    runs[0] = [...(runs.pop() ?? []), ...runs[0]];
  }
  return runs.map((pieces) => ({ pieces, closed: false }));
}
