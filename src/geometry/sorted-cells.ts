import { overlaps, rowStrideFor } from './boxes.ts';
import type { IndexList } from './table.ts';

export const UNSORTED = -1;
/** Smaller boxes than this share of a cell could crowd one cell without overlapping. */
const SMALLEST = 1 / 8;

/**
 * Boxes of about one size, sorted by the cell of their centre. None is wider than a cell, so each
 * lies within its block: the cell and half a cell all round. Cells of a row are neighbours in
 * memory, and a search reads two or three short runs.
 */
export class SortedCells {
  /** Each item's bucket, or `UNSORTED` if it did not fit or has left its block. */
  bucketOf = new Int32Array(0);
  /** How many were sorted. */
  count = 0;

  private columnOf = new Int32Array(0);
  private rowOf = new Int32Array(0);
  private order = new Int32Array(0);
  private sortedBoxes = new Float64Array(0);
  /** Where each bucket starts in `order`. */
  private starts = new Int32Array(0);
  private mask = 0;
  private rowStride = 1;
  private cellsPerMetre = 1;

  /** Sorts those of the first `itemCount` boxes that fit. A box that is inside out is left out. */
  sort(boxes: Float64Array, itemCount: number, cellSize: number): void {
    this.resize(itemCount);
    this.cellsPerMetre = 1 / cellSize;
    const { bucketOf, order, sortedBoxes, starts, mask, rowStride, cellsPerMetre } = this;
    const { columnOf, rowOf } = this;
    starts.fill(0);
    for (let item = 0, at = 0; item < itemCount; item++, at += 4) {
      const width = (boxes[at + 2] - boxes[at]) * cellsPerMetre;
      const height = (boxes[at + 3] - boxes[at + 1]) * cellsPerMetre;
      if (width < 0.999 && height < 0.999 && width > SMALLEST) {
        const column = Math.floor(boxes[at] * cellsPerMetre + 0.5 * width) | 0;
        const row = Math.floor(boxes[at + 1] * cellsPerMetre + 0.5 * height) | 0;
        columnOf[item] = column;
        rowOf[item] = row;
        const bucket = (column + Math.imul(row, rowStride)) & mask;
        bucketOf[item] = bucket;
        starts[bucket]++;
      } else {
        bucketOf[item] = UNSORTED;
      }
    }
    let total = 0;
    for (let bucket = 0; bucket < starts.length; bucket++) {
      total = (total + starts[bucket]) | 0;
      starts[bucket] = total;
    }
    this.count = total;
    for (let item = itemCount - 1; item >= 0; item--) {
      const bucket = bucketOf[item];
      if (bucket === UNSORTED) continue;
      const slot = --starts[bucket];
      order[slot] = item;
      sortedBoxes[4 * slot] = boxes[4 * item];
      sortedBoxes[4 * slot + 1] = boxes[4 * item + 1];
      sortedBoxes[4 * slot + 2] = boxes[4 * item + 2];
      sortedBoxes[4 * slot + 3] = boxes[4 * item + 3];
    }
  }

  /**
   * Straight after `sort`: appends overlapping pairs, two items at a time, for the slots from
   * `first` on. Stops once `pairs` holds `enough`, and returns the slot to carry on from.
   */
  pairUp(first: number, pairs: IndexList, enough: number): number {
    const { bucketOf, order, sortedBoxes, starts, mask, rowStride, count } = this;
    pairs.reserve(enough + 2 * count + 2);
    const { items } = pairs;
    let end = pairs.count;
    let slot = first;
    for (; slot < count && end < enough; slot++) {
      // Looking right, and at the three cells above, meets every pair once. A run that passes the
      // end of the table carries on from its start.
      const item = order[slot];
      const bucket = bucketOf[item];
      const above = (bucket + rowStride - 1) & mask;
      const besideEnd = bucket < mask ? starts[bucket + 2] : count + starts[1];
      const aboveEnd = above + 2 <= mask ? starts[above + 3] : count + starts[above + 2 - mask];
      const minX = sortedBoxes[slot << 2];
      const minY = sortedBoxes[(slot << 2) | 1];
      const maxX = sortedBoxes[(slot << 2) | 2];
      const maxY = sortedBoxes[(slot << 2) | 3];
      // Both runs are read in one loop, whose end is then the only branch that cannot be foreseen.
      const jump = (starts[above] - besideEnd) | 0;
      for (let next = slot + 1, last = (aboveEnd - jump) | 0; next < last; next++) {
        let other = (next + (jump & ((besideEnd - 1 - next) >> 31))) | 0;
        if (other >= count) other = (other - count) | 0;
        if (!overlaps(sortedBoxes, other << 2, minX, minY, maxX, maxY)) continue;
        items[end++] = item;
        items[end++] = order[other];
      }
    }
    pairs.count = end;
    return slot;
  }

  /** Whether the item's box, which has changed, is still within its block. If not, it leaves. */
  keep(boxes: Float64Array, item: number): boolean {
    const { cellsPerMetre, bucketOf } = this;
    if (bucketOf[item] === UNSORTED) return false;
    const at = 4 * item;
    const column = this.columnOf[item];
    const row = this.rowOf[item];
    const isInBlock =
      boxes[at] * cellsPerMetre > column - 0.4995 &&
      boxes[at + 1] * cellsPerMetre > row - 0.4995 &&
      boxes[at + 2] * cellsPerMetre < column + 1.4995 &&
      boxes[at + 3] * cellsPerMetre < row + 1.4995;
    if (isInBlock) return true;
    bucketOf[item] = UNSORTED;
    return false;
  }

  /** Appends the items, still sorted, whose boxes now overlap this item's. Stops at `limit`. */
  collect(boxes: Float64Array, item: number, found: IndexList, limit: number): void {
    const { order, bucketOf, starts, mask, rowStride, cellsPerMetre, count } = this;
    const minX = boxes[item << 2];
    const minY = boxes[(item << 2) | 1];
    const maxX = boxes[(item << 2) | 2];
    const maxY = boxes[(item << 2) | 3];
    const left = Math.floor(minX * cellsPerMetre - 0.5);
    const bottom = Math.floor(minY * cellsPerMetre - 0.5);
    const width = Math.floor(maxX * cellsPerMetre + 0.5) - left + 1;
    const height = Math.floor(maxY * cellsPerMetre + 0.5) - bottom + 1;
    // The rows of a small block cannot run into each other. A large one reads the whole table.
    const isSmall = 8 * height * Math.max(width, height) <= mask;
    const columns = isSmall ? width | 0 : mask + 1;
    let first = ((left | 0) + Math.imul(bottom | 0, rowStride)) & mask;
    for (let row = isSmall ? height | 0 : 1; row > 0; row--, first = (first + rowStride) & mask) {
      const last = first + columns;
      const end = last <= mask + 1 ? starts[last] : count + starts[last - mask - 1];
      for (let slot = starts[first]; slot < end; slot++) {
        const other = order[slot < count ? slot : slot - count];
        if (!overlaps(boxes, other << 2, minX, minY, maxX, maxY)) continue;
        if (found.count >= limit) return;
        if (other !== item && bucketOf[other] !== UNSORTED) found.push(other);
      }
    }
  }

  private resize(itemCount: number): void {
    if (itemCount > this.order.length) {
      const capacity = Math.ceil(1.25 * itemCount);
      this.bucketOf = new Int32Array(capacity);
      this.columnOf = new Int32Array(capacity);
      this.rowOf = new Int32Array(capacity);
      this.order = new Int32Array(capacity);
      this.sortedBoxes = new Float64Array(4 * capacity);
    }
    const buckets = 1 << (32 - Math.clz32(itemCount + (itemCount >> 1) + 127));
    if (buckets === this.mask + 1) return;
    this.mask = buckets - 1;
    this.rowStride = rowStrideFor(buckets);
    this.starts = new Int32Array(buckets + 1);
  }
}
