/* Boxes are stored four numbers at a time: minX, minY, maxX, maxY. */

/**
 * 1 if the boxes that start at these places overlap, and otherwise 0. It has no branch, because
 * which side a neighbour lies on is too random to be predicted.
 */
export function overlapBit(as: Float64Array, a: number, bs: Float64Array, b: number): number {
  return (
    +(as[a] <= bs[b + 2]) &
    +(as[a + 2] >= bs[b]) &
    +(as[a + 1] <= bs[b + 3]) &
    +(as[a + 3] >= bs[b + 1])
  );
}

/** A table of this many buckets, laid out so that rows of cells spread evenly round it. */
export function rowStrideFor(buckets: number): number {
  return Math.floor(buckets * 0.6180339887) | 1;
}
