import { overlaps, rowStrideFor } from './boxes.ts';
import type { IndexList } from './table.ts';

/** Each level's cells are this many times as wide as those of the level below. */
const LEVEL_RATIO = 8;
const LEVELS = 24;
const MIDDLE_LEVEL = 10;
/** Keeps one place on different levels in different buckets. */
const LEVEL_ROWS = 7919;
const NOT_PLACED = -1;
const END = -1;

/**
 * A hashed grid of moving boxes, with a level of cells for each size of box. It has no bounds, and
 * a huge, tiny or far-away box costs the others nothing.
 *
 * A box that moves is simply entered again. Its old entries stay for a while, and do no harm,
 * because every candidate is tested against the box as it is now.
 */
export class LayeredGrid {
  private boxes: Float64Array = new Float64Array(0);
  private itemCount = 0;
  private levelOf = new Int8Array(0);
  private seenIn = new Int32Array(0);
  private query = 0;

  private heads = new Int32Array(0);
  private rowStride = 1;
  /** Linked lists of items, as pairs of (item, next entry). */
  private entries = new Int32Array(1024);
  private entryEnd = 0;

  private readonly cellsPerMetre = new Float64Array(LEVELS);
  private readonly memberHead = new Int32Array(LEVELS).fill(END);
  private readonly memberCount = new Int32Array(LEVELS);
  private usedLevels = 0;

  /** Empties the grid. `cellSize` is that of the middle level. */
  reset(boxes: Float64Array, itemCount: number, cellSize: number): void {
    this.boxes = boxes;
    this.itemCount = itemCount;
    if (boxes.length > 4 * this.levelOf.length) {
      this.levelOf = new Int8Array(boxes.length / 4).fill(NOT_PLACED);
      this.seenIn = new Int32Array(boxes.length / 4);
    }
    const buckets = 1 << (32 - Math.clz32(2 * itemCount + 31));
    if (buckets !== this.heads.length) this.heads = new Int32Array(buckets).fill(END);
    this.rowStride = rowStrideFor(buckets);
    let perMetre = 1 / cellSize;
    for (let level = MIDDLE_LEVEL; level > 0; level--) perMetre *= LEVEL_RATIO;
    for (let level = 0; level < LEVELS; level++, perMetre /= LEVEL_RATIO) {
      this.cellsPerMetre[level] = perMetre;
    }
    if (this.usedLevels === 0) return;
    this.levelOf.fill(NOT_PLACED);
    this.clearEntries();
  }

  insert(item: number): void {
    if (this.entryEnd > 24 * this.itemCount + 64) this.dropOldEntries();
    const { boxes, heads, cellsPerMetre } = this;
    const at = 4 * item;
    const size = Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]);
    let level = MIDDLE_LEVEL;
    while (size * cellsPerMetre[level] > 2 && level < LEVELS - 1) level++;
    while (size * cellsPerMetre[level] < 1 / LEVEL_RATIO && level > 0) level--;

    const scale = cellsPerMetre[level];
    const left = Math.floor(boxes[at] * scale);
    const bottom = Math.floor(boxes[at + 1] * scale);
    const columns = (Math.floor(boxes[at + 2] * scale) - left + 1) | 0;
    const rows = (Math.floor(boxes[at + 3] * scale) - bottom + 1) | 0;
    if (this.entryEnd + 2 * (columns * rows + 1) > this.entries.length) this.growEntries();
    const { entries, rowStride } = this;
    const mask = heads.length - 1;
    let end = this.entryEnd;
    let rowStart = ((left | 0) + Math.imul((bottom + level * LEVEL_ROWS) | 0, rowStride)) & mask;
    for (let row = 0; row < rows; row++, rowStart = (rowStart + rowStride) & mask) {
      for (let column = 0; column < columns; column++, end += 2) {
        const bucket = (rowStart + column) & mask;
        entries[end] = item;
        entries[end + 1] = heads[bucket];
        heads[bucket] = end;
      }
    }
    if (this.levelOf[item] !== level) {
      this.levelOf[item] = level;
      entries[end] = item;
      entries[end + 1] = this.memberHead[level];
      this.memberHead[level] = end;
      this.memberCount[level]++;
      this.usedLevels |= 1 << level;
      end += 2;
    }
    this.entryEnd = end;
  }

  /** Appends the inserted items whose boxes overlap this item's, each once. Stops at `limit`. */
  collect(item: number, found: IndexList, limit: number): void {
    if (this.usedLevels === 0) return;
    const { boxes, heads, rowStride } = this;
    if (++this.query === 0x3fffffff) {
      this.seenIn.fill(0);
      this.query = 1;
    }
    this.seenIn[item] = this.query;
    const at = 4 * item;
    const mask = heads.length - 1;
    for (let levels = this.usedLevels; levels !== 0; levels &= levels - 1) {
      const level = 31 - Math.clz32(levels & -levels);
      const scale = this.cellsPerMetre[level];
      const left = Math.floor(boxes[at] * scale);
      const bottom = Math.floor(boxes[at + 1] * scale);
      const columns = Math.floor(boxes[at + 2] * scale) - left + 1;
      const rows = Math.floor(boxes[at + 3] * scale) - bottom + 1;
      if (columns * rows >= this.memberCount[level]) {
        this.scan(this.memberHead[level], at, found, limit);
        continue;
      }
      let rowStart = ((left | 0) + Math.imul((bottom + level * LEVEL_ROWS) | 0, rowStride)) & mask;
      for (let row = rows | 0; row > 0; row--, rowStart = (rowStart + rowStride) & mask) {
        for (let column = (columns | 0) - 1; column >= 0; column--) {
          const head = heads[(rowStart + column) & mask];
          if (head !== END) this.scan(head, at, found, limit);
        }
      }
    }
  }

  private scan(head: number, at: number, found: IndexList, limit: number): void {
    const { entries, boxes, seenIn, query } = this;
    const minX = boxes[at];
    const minY = boxes[at | 1];
    const maxX = boxes[at | 2];
    const maxY = boxes[at | 3];
    for (let entry = head; entry !== END; entry = entries[entry + 1]) {
      const other = entries[entry];
      if (overlaps(boxes, other << 2, minX, minY, maxX, maxY) && seenIn[other] !== query) {
        if (found.count >= limit) return;
        seenIn[other] = query;
        found.push(other);
      }
    }
  }

  private clearEntries(): void {
    this.heads.fill(END);
    this.memberHead.fill(END);
    this.memberCount.fill(0);
    this.usedLevels = 0;
    this.entryEnd = 0;
  }

  private dropOldEntries(): void {
    this.clearEntries();
    for (let item = 0; item < this.itemCount; item++) {
      if (this.levelOf[item] === NOT_PLACED) continue;
      this.levelOf[item] = NOT_PLACED;
      this.insert(item);
    }
  }

  private growEntries(): void {
    const grown = new Int32Array(2 * this.entries.length);
    grown.set(this.entries);
    this.entries = grown;
  }
}
