import { IndexList } from './table.ts';

/** Each level's cells are this many times as wide as those of the level below. */
const LEVEL_RATIO = 8;
const LEVELS = 24;
const MIDDLE_LEVEL = 10;
const NOT_PLACED = -1;
const END = -1;

/**
 * A hashed grid of moving boxes, with a level of cells for each size of box. It has no bounds, and
 * a huge, tiny or far-away box costs the others nothing.
 *
 * A box that moves is simply entered again. Its old entries stay until the next `reset`, and do no
 * harm, because every candidate is tested against the box as it is now.
 */
export class BoxGrid {
  /** minX, minY, maxX, maxY for each item. Write an item's box here, then `insert` it. */
  boxes = new Float64Array(0);
  /** The width of a middle cell, read by `reset`. A little over the usual box is best. */
  cellSize = 1;
  /** What `collect` found. */
  readonly found = new IndexList();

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
  private readonly memberHead = new Int32Array(LEVELS);
  private readonly memberCount = new Int32Array(LEVELS);
  private usedLevels = 0;

  reset(itemCount: number): void {
    if (itemCount > this.levelOf.length) this.grow(Math.ceil(itemCount * 1.25));
    this.itemCount = itemCount;
    const buckets = 1 << (32 - Math.clz32(4 * itemCount + 15));
    if (buckets !== this.heads.length) this.heads = new Int32Array(buckets);
    // Neighbours in a row share a cache line, and the golden ratio spreads the rows evenly.
    this.rowStride = Math.floor(buckets * 0.6180339887) | 1;
    let perMetre = 1 / this.cellSize;
    for (let level = MIDDLE_LEVEL; level > 0; level--) perMetre *= LEVEL_RATIO;
    for (let level = 0; level < LEVELS; level++, perMetre /= LEVEL_RATIO) {
      this.cellsPerMetre[level] = perMetre;
    }
    this.levelOf.fill(NOT_PLACED);
    this.clearEntries();
  }

  setSquare(item: number, x: number, y: number, halfWidth: number): void {
    const { boxes } = this;
    boxes[4 * item] = x - halfWidth;
    boxes[4 * item + 1] = y - halfWidth;
    boxes[4 * item + 2] = x + halfWidth;
    boxes[4 * item + 3] = y + halfWidth;
  }

  insert(item: number): void {
    if (this.entryEnd > 32 * this.itemCount + 256) this.dropOldEntries();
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
    const { entries } = this;
    const mask = heads.length - 1;
    let end = this.entryEnd;
    let rowStart = ((left | 0) + Math.imul((bottom | 0) + level * 7919, this.rowStride)) & mask;
    for (let row = 0; row < rows; row++, rowStart = (rowStart + this.rowStride) & mask) {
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

  /** Finds the inserted items whose boxes overlap this item's, each once, stopping at `limit`. */
  collect(item: number, limit: number): void {
    const { boxes, heads } = this;
    if (++this.query === 0x3fffffff) {
      this.seenIn.fill(0);
      this.query = 1;
    }
    this.seenIn[item] = this.query;
    this.found.count = 0;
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
        this.scan(this.memberHead[level], at, limit);
        continue;
      }
      let rowStart = ((left | 0) + Math.imul((bottom | 0) + level * 7919, this.rowStride)) & mask;
      for (let row = rows | 0; row > 0; row--, rowStart = (rowStart + this.rowStride) & mask) {
        for (let column = (columns | 0) - 1; column >= 0; column--) {
          this.scan(heads[(rowStart + column) & mask], at, limit);
        }
      }
    }
  }

  overlap(a: number, b: number): boolean {
    return overlapAt(this.boxes, 4 * a, 4 * b);
  }

  private scan(head: number, at: number, limit: number): void {
    const { entries, boxes, seenIn, found, query } = this;
    for (let entry = head; entry !== END; entry = entries[entry + 1]) {
      const other = entries[entry];
      if (overlapAt(boxes, at, 4 * other) && seenIn[other] !== query) {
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

  private grow(capacity: number): void {
    this.boxes = new Float64Array(4 * capacity);
    this.levelOf = new Int8Array(capacity);
    this.seenIn = new Int32Array(capacity);
  }

  private growEntries(): void {
    const grown = new Int32Array(2 * this.entries.length);
    grown.set(this.entries);
    this.entries = grown;
  }
}

/** One branch instead of four: which side a neighbour lies on is too random to be predicted. */
function overlapAt(boxes: Float64Array, a: number, b: number): boolean {
  return (
    (+(boxes[a] <= boxes[b + 2]) &
      +(boxes[a + 2] >= boxes[b]) &
      +(boxes[a + 1] <= boxes[b + 3]) &
      +(boxes[a + 3] >= boxes[b + 1])) !==
    0
  );
}
