import { LayeredGrid } from './layered-grid.ts';
import { type Field, SortedCells } from './sorted-cells.ts';
import { IndexList } from './table.ts';

export const NO_LIMIT = 0x3fffffff;
/** Pairs are handed over in batches of about this many numbers, so a crowd needs no more memory. */
const BATCH = 8192;
const SAMPLES = 31;

/**
 * The broad phase for moving boxes. The usual ones are sorted into cells all at once, which is the
 * fastest way to pair them. Boxes of odd sizes, and those that move off, go in a layered grid.
 */
export class BoxGrid {
  /** minX, minY, maxX, maxY for each item. The caller writes them. */
  boxes = new Float64Array(0);
  /** What `collect` found, or the pairs that `nextPairs` found, two items at a time. */
  readonly found = new IndexList();

  private readonly sorted = new SortedCells();
  private readonly layered = new LayeredGrid();
  private readonly neighbours = new IndexList();
  private readonly sizes = new Float64Array(SAMPLES);
  private readonly field: Field = { cellSize: 1, width: 0, height: 0 };
  private itemCount = 0;
  private stillSorted = 0;
  private pairedSlots = 0;
  private pairedItems = 0;

  /** Makes room for the boxes, which must then all be written before `build`. */
  reserve(itemCount: number): void {
    this.itemCount = itemCount;
    if (4 * itemCount > this.boxes.length) {
      this.boxes = new Float64Array(4 * Math.ceil(1.25 * itemCount));
    }
  }

  setSquare(item: number, x: number, y: number, halfWidth: number): void {
    const { boxes } = this;
    boxes[4 * item] = x - halfWidth;
    boxes[4 * item + 1] = y - halfWidth;
    boxes[4 * item + 2] = x + halfWidth;
    boxes[4 * item + 3] = y + halfWidth;
  }

  /** Gives an item a box that is inside out, and so overlaps nothing. */
  leaveOut(item: number): void {
    this.setSquare(item, 0, 0, -Infinity);
  }

  build(): void {
    const { boxes, itemCount, sorted, layered, field } = this;
    this.survey();
    sorted.sort(boxes, itemCount, field);
    layered.reset(boxes, itemCount, field.cellSize);
    this.stillSorted = sorted.count;
    this.pairedSlots = 0;
    this.pairedItems = sorted.count === itemCount ? itemCount : 0;
    for (let item = this.pairedItems; item < itemCount; item++) {
      if (this.isLayered(item)) layered.insert(item);
    }
  }

  /** After `build`: puts the next batch of overlapping pairs in `found`. False when none is left. */
  nextPairs(): boolean {
    const { found, sorted, neighbours } = this;
    found.count = 0;
    this.pairedSlots = sorted.pairUp(this.pairedSlots, found, BATCH);
    for (; this.pairedItems < this.itemCount && found.count < BATCH; this.pairedItems++) {
      const item = this.pairedItems;
      if (!this.isLayered(item)) continue;
      this.gather(item, neighbours, NO_LIMIT);
      for (let slot = 0; slot < neighbours.count; slot++) {
        const other = neighbours.items[slot];
        if (other < item && !sorted.has(other)) continue;
        found.push(item);
        found.push(other);
      }
    }
    return found.count > 0;
  }

  /** Takes note that an item's box has been rewritten. */
  move(item: number): void {
    const wasSorted = this.sorted.has(item);
    if (wasSorted && this.sorted.keep(this.boxes, item)) return;
    if (wasSorted) this.stillSorted--;
    this.layered.insert(item);
  }

  /** Puts the items whose boxes overlap this item's in `found`, each once. Stops at `limit`. */
  collect(item: number, limit: number): void {
    this.gather(item, this.found, limit);
  }

  private gather(item: number, into: IndexList, limit: number): void {
    into.count = 0;
    if (this.stillSorted > 0) this.sorted.collect(this.boxes, item, into, limit);
    this.layered.collect(item, into, limit);
  }

  private isLayered(item: number): boolean {
    return !this.sorted.has(item) && this.boxes[4 * item] < Infinity;
  }

  /** A cell is somewhat larger than most boxes of a sample, so that a few odd ones cannot spoil it. */
  private survey(): void {
    const { boxes, sizes, itemCount, field } = this;
    const wanted = Math.min(SAMPLES, itemCount);
    let taken = 0;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let sample = 0; sample < wanted; sample++) {
      const at = 4 * Math.floor((sample * itemCount) / wanted);
      const size = Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]);
      if (!(size > 0)) continue;
      minX = Math.min(minX, boxes[at]);
      minY = Math.min(minY, boxes[at + 1]);
      maxX = Math.max(maxX, boxes[at + 2]);
      maxY = Math.max(maxY, boxes[at + 3]);
      let slot = taken++;
      for (; slot > 0 && sizes[slot - 1] > size; slot--) sizes[slot] = sizes[slot - 1];
      sizes[slot] = size;
    }
    field.cellSize = taken > 0 ? 1.3 * sizes[(3 * taken) >> 2] : 1;
    field.width = maxX - minX;
    field.height = maxY - minY;
  }
}
