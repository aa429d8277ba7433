import type { Vec2 } from './vec.ts';

/* Boxes are stored four numbers at a time: minX, minY, maxX, maxY. */

/**
 * Whether the box that starts at `at` overlaps the given one. The four tests are joined as numbers,
 * which makes one branch, not four: which side a neighbour lies on is too random to be predicted.
 */
export function overlaps(
  boxes: Float64Array,
  at: number,
  minX: number,
  minY: number,
  maxX: number,
  maxY: number,
): boolean {
  const alongX = +(minX <= boxes[at | 2]) & +(boxes[at] <= maxX);
  const alongY = +(minY <= boxes[at | 3]) & +(boxes[at | 1] <= maxY);
  return (alongX & alongY) === 1;
}

/** minX, minY, maxX, maxY. */
export function boxRound(points: readonly Vec2[], pad: number): number[] {
  const xs = points.map((point) => point[0]);
  const ys = points.map((point) => point[1]);
  return [
    Math.min(...xs) - pad,
    Math.min(...ys) - pad,
    Math.max(...xs) + pad,
    Math.max(...ys) + pad,
  ];
}
