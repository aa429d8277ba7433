/* Boxes are stored four numbers at a time: minX, minY, maxX, maxY. */

/**
 * Whether the box that starts at `at` overlaps the given one. It takes the greatest of the four
 * gaps as (a + b + |a − b|) / 2 and so has one branch, not four: which side a neighbour lies on is
 * too random to be predicted.
 */
export function overlaps(
  boxes: Float64Array,
  at: number,
  minX: number,
  minY: number,
  maxX: number,
  maxY: number,
): boolean {
  const left = minX - boxes[at | 2];
  const right = boxes[at] - maxX;
  const below = minY - boxes[at | 3];
  const above = boxes[at | 1] - maxY;
  const apartX = left + right + Math.abs(left - right);
  const apartY = below + above + Math.abs(below - above);
  return apartX + apartY + Math.abs(apartX - apartY) <= 0;
}

/** A table of this many buckets, laid out so that rows of cells spread evenly round it. */
export function rowStrideFor(buckets: number): number {
  return Math.floor(buckets * 0.6180339887) | 1;
}
