import { overlaps, rowStrideFor } from './boxes.ts';
import type { IndexList } from './table.ts';

// An item's place. Its bucket is `UNSORTED` if it did not fit or has left its block.
const BUCKET = 0;
const COLUMN = 1;
const ROW = 2;
const SLOT = 3;
const UNSORTED = -1;
/** Smaller boxes than this share of a cell could crowd one cell without overlapping. */
const SMALLEST = 1 / 8;

/** The size of a cell, and roughly how far the boxes spread, in metres. */
export interface Field {
  cellSize: number;
  width: number;
  height: number;
}

/**
 * Boxes of about one size, sorted by the cell of their centre. None is wider than a cell, so each
 * lies within its block: the cell and half a cell all round. Cells of a row are neighbours in
 * memory, and a search reads two or three short runs.
 */
export class SortedCells {
  /** How many were sorted. */
  count = 0;

  /** Four numbers for each item, like its box. */
  private places = new Int32Array(0);
  private order = new Int32Array(0);
  /** Copies, kept current, so that a search of a large scene reads no scattered memory. */
  private sortedBoxes = new Float64Array(0);
  /** Where each bucket starts in `order`. */
  private starts = new Int32Array(0);
  private mask = 0;
  private rowStride = 1;
  private isFieldLaidFlat = false;
  private cellsPerMetre = 1;

  /**
   * Sorts those of the first `itemCount` boxes that fit. A box that is inside out is left out.
   */
  sort(boxes: Float64Array, itemCount: number, field: Field): void {
    this.resize(itemCount);
    this.layOut(field);
    this.countBuckets(boxes, itemCount);
    const { starts } = this;
    let total = 0;
    for (let bucket = 0; bucket < starts.length; bucket++) {
      total = (total + starts[bucket]) | 0;
      starts[bucket] = total;
    }
    this.count = total;
    this.fillBuckets(boxes, itemCount);
  }

  /**
   * Straight after `sort`: appends overlapping pairs, two items at a time, for the slots from
   * `first` on. Stops once `pairs` holds `enough`, and returns the slot to carry on from.
   */
  pairUp(first: number, pairs: IndexList, enough: number): number {
    const { places, order, sortedBoxes, starts, mask, rowStride, count } = this;
    pairs.reserve(enough + 2 * count + 2);
    const { items } = pairs;
    let end = pairs.count;
    let slot = first;
    for (; slot < count && end < enough; slot++) {
      // Looking right, and at the three cells above, meets every pair once. A run that passes the
      // end of the table carries on from its start.
      const item = order[slot];
      const bucket = places[(item << 2) | BUCKET];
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

  has(item: number): boolean {
    return this.places[(item << 2) | BUCKET] !== UNSORTED;
  }

  /** Whether a sorted item's box, which has changed, is still within its block. If not, it leaves. */
  keep(boxes: Float64Array, item: number): boolean {
    const { cellsPerMetre, places, sortedBoxes } = this;
    const at = item << 2;
    const column = places[at | COLUMN];
    const row = places[at | ROW];
    const isInBlock =
      boxes[at] * cellsPerMetre > column - 0.4995 &&
      boxes[at + 1] * cellsPerMetre > row - 0.4995 &&
      boxes[at + 2] * cellsPerMetre < column + 1.4995 &&
      boxes[at + 3] * cellsPerMetre < row + 1.4995;
    const copy = places[at | SLOT] << 2;
    sortedBoxes[copy] = isInBlock ? boxes[at] : Infinity;
    sortedBoxes[copy | 1] = boxes[at | 1];
    sortedBoxes[copy | 2] = boxes[at | 2];
    sortedBoxes[copy | 3] = boxes[at | 3];
    if (!isInBlock) places[at | BUCKET] = UNSORTED;
    return isInBlock;
  }

  /** Appends the items, still sorted, whose boxes now overlap this item's. Stops at `limit`. */
  collect(boxes: Float64Array, item: number, found: IndexList, limit: number): void {
    const { order, sortedBoxes, starts, mask, rowStride, cellsPerMetre, count } = this;
    const minX = boxes[item << 2];
    const minY = boxes[(item << 2) | 1];
    const maxX = boxes[(item << 2) | 2];
    const maxY = boxes[(item << 2) | 3];
    const left = Math.floor(minX * cellsPerMetre - 0.5);
    const bottom = Math.floor(minY * cellsPerMetre - 0.5);
    const width = Math.floor(maxX * cellsPerMetre + 0.5) - left + 1;
    const height = Math.floor(maxY * cellsPerMetre + 0.5) - bottom + 1;
    // The rows of a small block cannot run into each other. A large one reads the whole table.
    const isSmall = this.isFieldLaidFlat
      ? width <= rowStride && height * rowStride <= mask
      : 8 * height * Math.max(width, height) <= mask;
    const columns = isSmall ? width | 0 : mask + 1;
    let first = ((left | 0) + Math.imul(bottom | 0, rowStride)) & mask;
    for (let row = isSmall ? height | 0 : 1; row > 0; row--, first = (first + rowStride) & mask) {
      const last = first + columns;
      const end = last <= mask + 1 ? starts[last] : count + starts[last - mask - 1];
      for (let next = starts[first]; next < end; next++) {
        const slot = next < count ? next : next - count;
        if (!overlaps(sortedBoxes, slot << 2, minX, minY, maxX, maxY)) continue;
        if (found.count >= limit) return;
        if (order[slot] !== item) found.push(order[slot]);
      }
    }
  }

  /** A field that fits the table gets a bucket for each cell. A larger one is hashed. */
  private layOut({ cellSize, width, height }: Field): void {
    const buckets = this.mask + 1;
    const side = Math.sqrt(buckets);
    const columns = Math.max(width / cellSize, side / 2);
    const rows = Math.max(height / cellSize, side / 2);
    this.cellsPerMetre = 1 / cellSize;
    this.isFieldLaidFlat = columns * rows <= buckets;
    this.rowStride = this.isFieldLaidFlat
      ? Math.floor(side * Math.sqrt(columns / rows))
      : rowStrideFor(buckets);
  }

  private countBuckets(boxes: Float64Array, itemCount: number): void {
    const { places, starts, mask, rowStride, cellsPerMetre } = this;
    starts.fill(0);
    for (let item = 0; item < itemCount; item++) {
      const at = item << 2;
      const width = (boxes[at | 2] - boxes[at]) * cellsPerMetre;
      const height = (boxes[at | 3] - boxes[at | 1]) * cellsPerMetre;
      if (width < 0.999 && height < 0.999 && width > SMALLEST) {
        const column = Math.floor(boxes[at] * cellsPerMetre + 0.5 * width) | 0;
        const row = Math.floor(boxes[at | 1] * cellsPerMetre + 0.5 * height) | 0;
        const bucket = (column + Math.imul(row, rowStride)) & mask;
        places[at | BUCKET] = bucket;
        places[at | COLUMN] = column;
        places[at | ROW] = row;
        starts[bucket]++;
      } else {
        places[at | BUCKET] = UNSORTED;
      }
    }
  }

  private fillBuckets(boxes: Float64Array, itemCount: number): void {
    const { places, order, sortedBoxes, starts } = this;
    for (let item = itemCount - 1; item >= 0; item--) {
      const at = item << 2;
      const bucket = places[at | BUCKET];
      if (bucket === UNSORTED) continue;
      const slot = --starts[bucket];
      order[slot] = item;
      places[at | SLOT] = slot;
      sortedBoxes[slot << 2] = boxes[at];
      sortedBoxes[(slot << 2) | 1] = boxes[at | 1];
      sortedBoxes[(slot << 2) | 2] = boxes[at | 2];
      sortedBoxes[(slot << 2) | 3] = boxes[at | 3];
    }
  }

  private resize(itemCount: number): void {
    if (itemCount > this.order.length) {
      const capacity = Math.ceil(1.25 * itemCount);
      this.places = new Int32Array(4 * capacity);
      this.order = new Int32Array(capacity);
      this.sortedBoxes = new Float64Array(4 * capacity);
    }
    const buckets = 1 << (32 - Math.clz32(itemCount + (itemCount >> 1) + 127));
    if (buckets === this.mask + 1) return;
    this.mask = buckets - 1;
    this.starts = new Int32Array(buckets + 1);
  }
}
