import { overlapBit, rowStrideFor } from './boxes.ts';
import type { IndexList } from './table.ts';

export const UNSORTED = -1;
/** Smaller boxes than this share of a cell could crowd one cell without overlapping. */
const SMALLEST = 1 / 8;

/**
 * Boxes of about one size, sorted by the cell of their lower left corner. None is wider than a
 * cell, so each lies within a block of 2 × 2 cells. Cells of a row are neighbours in memory, and a
 * search reads two or three short runs.
 */
export class SortedCells {
  /** Each item's bucket, or `UNSORTED` if it did not fit or has left its block. */
  bucketOf = new Int32Array(0);
  /** How many were sorted. */
  count = 0;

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
    starts.fill(0);
    for (let item = 0, at = 0; item < itemCount; item++, at += 4) {
      const width = (boxes[at + 2] - boxes[at]) * cellsPerMetre;
      const height = (boxes[at + 3] - boxes[at + 1]) * cellsPerMetre;
      if (width < 0.999 && height < 0.999 && width > SMALLEST) {
        const column = Math.floor(boxes[at] * cellsPerMetre) | 0;
        const row = Math.floor(boxes[at + 1] * cellsPerMetre) | 0;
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
      const besideCount = besideEnd - slot - 1;
      const jump = starts[above] - besideEnd;
      const total = besideCount + aboveEnd - starts[above];
      for (let step = 0; step < total; step++) {
        let other = slot + 1 + step + (jump & -(step >= besideCount ? 1 : 0));
        if (other >= count) other -= count;
        items[end] = item;
        items[end + 1] = order[other];
        end += 2 * overlapBit(sortedBoxes, 4 * slot, sortedBoxes, 4 * other);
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
    const column = Math.floor(boxes[at] * cellsPerMetre);
    const row = Math.floor(boxes[at + 1] * cellsPerMetre);
    const bucket = ((column | 0) + Math.imul(row | 0, this.rowStride)) & this.mask;
    const isInBlock =
      boxes[at + 2] * cellsPerMetre < column + 2 && boxes[at + 3] * cellsPerMetre < row + 2;
    if (bucket === bucketOf[item] && isInBlock) return true;
    bucketOf[item] = UNSORTED;
    return false;
  }

  /** Appends the items, still sorted, whose boxes now overlap this item's. Stops at `limit`. */
  collect(boxes: Float64Array, item: number, found: IndexList, limit: number): void {
    const { starts, mask, rowStride, cellsPerMetre, count } = this;
    const at = 4 * item;
    const left = Math.floor(boxes[at] * cellsPerMetre) - 1;
    const bottom = Math.floor(boxes[at + 1] * cellsPerMetre) - 1;
    const columns = Math.floor(boxes[at + 2] * cellsPerMetre) - left + 1;
    const rows = Math.floor(boxes[at + 3] * cellsPerMetre) - bottom + 1;
    found.reserve(found.count + count + 1);
    // With the golden stride, rows of a block this small cannot run into each other.
    if (8 * rows * Math.max(columns, rows) > mask) {
      this.scan(boxes, item, 0, count, found, limit);
      return;
    }
    let first = ((left | 0) + Math.imul(bottom | 0, rowStride)) & mask;
    for (let row = rows | 0; row > 0; row--, first = (first + rowStride) & mask) {
      const last = first + (columns | 0);
      const end = last <= mask + 1 ? starts[last] : count + starts[last - mask - 1];
      this.scan(boxes, item, starts[first], end, found, limit);
    }
  }

  private scan(
    boxes: Float64Array,
    item: number,
    start: number,
    end: number,
    found: IndexList,
    limit: number,
  ): void {
    const { order, bucketOf, count } = this;
    const { items } = found;
    let length = found.count;
    for (let slot = start; slot < end && length < limit; slot++) {
      const other = order[slot < count ? slot : slot - count];
      items[length] = other;
      length +=
        overlapBit(boxes, 4 * item, boxes, 4 * other) & +(bucketOf[other] >= 0) & +(other !== item);
    }
    found.count = length;
  }

  private resize(itemCount: number): void {
    if (itemCount > this.order.length) {
      const capacity = Math.ceil(1.25 * itemCount);
      this.bucketOf = new Int32Array(capacity);
      this.order = new Int32Array(capacity);
      this.sortedBoxes = new Float64Array(4 * capacity);
    }
    const buckets = 1 << (32 - Math.clz32(2 * itemCount + 31));
    if (buckets === this.mask + 1) return;
    this.mask = buckets - 1;
    this.rowStride = rowStrideFor(buckets);
    this.starts = new Int32Array(buckets + 1);
  }
}
