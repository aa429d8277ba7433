import { overlaps } from './boxes.ts';
import { IndexList } from './table.ts';

const NONE = -1;

// An item's links.
const LINKS = 4;
const NEXT_IN_CELL = 0;
const PREVIOUS = 1;
const KEY = 2;
const LEVEL = 3;

/** Cells double from the usual level up. Down from it they quarter, as small boxes need few cells. */
const USUAL_LEVEL = 16;
const LEVELS = 64;
// A level's numbers in `levels`. Behind the last stands the first of the levels that have any item.
const LEVEL_RECORD = 4;
const MEMBERS = 0;
const FIRST_MEMBER = 1;
const NEXT_LEVEL = 2;
const LEVELS_HEAD = 256;
/** Keeps the levels' cells apart in the table. */
const LEVEL_OFFSET = 0x3779b1;

/**
 * Finds the boxes that overlap a box, among boxes that move one at a time and may be of any size.
 * It is a hierarchical hash grid: a box lies in the cell of its lower corner, on the finest level
 * whose cells are as large as it is. The order of an answer depends on the history of moves.
 */
export class BoxGrid {
  /** minX, minY, maxX, maxY of each item. Write an item's box, then `move` it. */
  boxes = new Float64Array(0);
  /** The question and the answer of `collect`. */
  readonly query = new Float64Array(4);
  readonly found = new IndexList();

  /** The first item of each bucket of cells. */
  heads = new Int32Array(1);
  rowStride = 1;

  private links = new Int32Array(0);
  /** The items after and before each one on its level. */
  private siblings = new Int32Array(0);
  private readonly levels = new Int32Array(LEVELS_HEAD + 1);
  private readonly cellSizes = new Float64Array(LEVELS);
  private readonly cellsPerMetre = new Float64Array(LEVELS);

  constructor(cellSize: number) {
    this.setCellSize(cellSize);
  }

  /** Of the usual level. It is fastest if most boxes are a little smaller. */
  get cellSize(): number {
    return this.cellSizes[USUAL_LEVEL];
  }

  setCellSize(size: number): void {
    const { cellSizes } = this;
    cellSizes[USUAL_LEVEL] = size;
    for (let level = USUAL_LEVEL + 1; level < LEVELS; level++) {
      cellSizes[level] = 2 * cellSizes[level - 1];
    }
    for (let level = USUAL_LEVEL - 1; level >= 0; level--) {
      cellSizes[level] = cellSizes[level + 1] / 4;
    }
    this.cellsPerMetre.set(cellSizes.map((each) => 1 / each));
    this.enterAgain();
  }

  /** Makes room for items below `count`. Growing replaces `boxes`. */
  reserve(count: number): void {
    const room = this.boxes.length / 4;
    if (count <= room) return;
    const capacity = Math.max(count, Math.ceil(1.5 * room), 8);
    const boxes = new Float64Array(4 * capacity);
    boxes.set(this.boxes);
    this.boxes = boxes;
    this.found.reserve(capacity + 1);
    this.enterAgain();
  }

  clear(): void {
    this.links.fill(NONE);
    this.heads.fill(NONE);
    this.levels.fill(NONE);
    for (let level = 0; level < LEVELS; level++) this.levels[LEVEL_RECORD * level + MEMBERS] = 0;
  }

  has(item: number): boolean {
    return this.links[LINKS * item + LEVEL] !== NONE;
  }

  /** Enters an item, or follows a change of its box. */
  move(item: number): void {
    const { boxes, links, cellSizes } = this;
    const minX = boxes[4 * item];
    const minY = boxes[4 * item + 1];
    const width = boxes[4 * item + 2] - minX;
    const height = boxes[4 * item + 3] - minY;
    const side = Math.max(width, height);
    const at = LINKS * item;
    const oldLevel = links[at + LEVEL];
    let level = oldLevel === NONE ? USUAL_LEVEL : oldLevel;
    while (side > cellSizes[level] && level < LEVELS - 1) level++;
    while (level > 0 && side <= cellSizes[level - 1]) level--;
    const scale = this.cellsPerMetre[level];
    const key = this.keyOf(Math.floor(minX * scale) | 0, Math.floor(minY * scale) | 0, level);
    if (level === oldLevel) {
      if (key === links[at + KEY]) return;
      this.unlink(item);
    } else {
      this.remove(item);
      this.joinLevel(item, level);
    }
    const { heads } = this;
    const bucket = key & (heads.length - 1);
    const next = heads[bucket];
    links[at + NEXT_IN_CELL] = next;
    links[at + PREVIOUS] = NONE;
    links[at + KEY] = key;
    if (next !== NONE) links[LINKS * next + PREVIOUS] = item;
    heads[bucket] = item;
  }

  moveToSquare(item: number, x: number, y: number, halfSide: number): void {
    writeSquare(this.boxes, 4 * item, x, y, halfSide);
    this.move(item);
  }

  remove(item: number): void {
    const level = this.links[LINKS * item + LEVEL];
    if (level === NONE) return;
    this.unlink(item);
    this.links[LINKS * item + LEVEL] = NONE;
    const { levels, siblings } = this;
    const record = LEVEL_RECORD * level;
    const next = siblings[2 * item];
    const previous = siblings[2 * item + 1];
    if (next !== NONE) siblings[2 * next + 1] = previous;
    if (previous !== NONE) siblings[2 * previous] = next;
    else levels[record + FIRST_MEMBER] = next;
    if (--levels[record + MEMBERS] > 0) return;
    let pointer = LEVELS_HEAD;
    while (levels[pointer] !== level) pointer = LEVEL_RECORD * levels[pointer] + NEXT_LEVEL;
    levels[pointer] = levels[record + NEXT_LEVEL];
  }

  /** Finds the other items whose boxes overlap this one's. */
  collectAround(item: number): void {
    this.collectInBox(this.boxes, 4 * item, item);
  }

  collectInSquare(x: number, y: number, halfSide: number, except: number): void {
    writeSquare(this.query, 0, x, y, halfSide);
    this.collect(except);
  }

  /** Finds the items whose boxes overlap `query`, other than `except`. */
  collect(except: number): void {
    this.collectInBox(this.query, 0, except);
  }

  private collectInBox(query: Float64Array, at: number, except: number): void {
    const { levels } = this;
    this.found.count = 0;
    for (let level = levels[LEVELS_HEAD]; level !== NONE; ) {
      this.collectOnLevel(level, query, at, except);
      level = levels[LEVEL_RECORD * level + NEXT_LEVEL];
    }
  }

  /** Adds to `found` the level's items that overlap the box which starts at `at`. */
  private collectOnLevel(level: number, query: Float64Array, at: number, except: number): void {
    const { boxes, links, heads, found } = this;
    const minX = query[at];
    const minY = query[at + 1];
    const maxX = query[at + 2];
    const maxY = query[at + 3];
    const scale = this.cellsPerMetre[level];
    const firstColumn = Math.floor(minX * scale) - 1;
    const firstRow = Math.floor(minY * scale) - 1;
    const columns = Math.floor(maxX * scale) - firstColumn + 1;
    const rows = Math.floor(maxY * scale) - firstRow + 1;
    const { items } = found;
    let count = found.count;
    if (columns * rows > this.levels[LEVEL_RECORD * level + MEMBERS]) {
      const first = this.levels[LEVEL_RECORD * level + FIRST_MEMBER];
      for (let item = first; item !== NONE; item = this.siblings[2 * item]) {
        if (overlaps(boxes, 4 * item, minX, minY, maxX, maxY) && item !== except) {
          items[count++] = item;
        }
      }
      found.count = count;
      return;
    }
    const mask = heads.length - 1;
    const { rowStride } = this;
    let rowKey = this.keyOf(firstColumn | 0, firstRow | 0, level);
    for (let row = rows | 0; row > 0; row--) {
      for (let column = (columns | 0) - 1; column >= 0; column--) {
        const key = (rowKey + column) | 0;
        for (
          let item = heads[key & mask];
          item !== NONE;
          item = links[LINKS * item + NEXT_IN_CELL]
        ) {
          // Kept or not without a branch, which could not be predicted.
          const isInCell =
            +(links[LINKS * item + KEY] === key) & +(links[LINKS * item + LEVEL] === level);
          items[count] = item;
          count +=
            isInCell & +(item !== except) & +overlaps(boxes, 4 * item, minX, minY, maxX, maxY);
        }
      }
      rowKey = (rowKey + rowStride) | 0;
    }
    found.count = count;
  }

  private keyOf(column: number, row: number, level: number): number {
    return (column + Math.imul(row, this.rowStride) + Math.imul(level, LEVEL_OFFSET)) | 0;
  }

  private unlink(item: number): void {
    const { links, heads } = this;
    const next = links[LINKS * item + NEXT_IN_CELL];
    const previous = links[LINKS * item + PREVIOUS];
    if (next !== NONE) links[LINKS * next + PREVIOUS] = previous;
    if (previous !== NONE) links[LINKS * previous + NEXT_IN_CELL] = next;
    else heads[links[LINKS * item + KEY] & (heads.length - 1)] = next;
  }

  private joinLevel(item: number, level: number): void {
    const { levels, siblings } = this;
    const record = LEVEL_RECORD * level;
    const next = levels[record + FIRST_MEMBER];
    if (levels[record + MEMBERS]++ === 0) {
      levels[record + NEXT_LEVEL] = levels[LEVELS_HEAD];
      levels[LEVELS_HEAD] = level;
    } else siblings[2 * next + 1] = item;
    siblings[2 * item] = next;
    siblings[2 * item + 1] = NONE;
    levels[record + FIRST_MEMBER] = item;
    this.links[LINKS * item + LEVEL] = level;
  }

  private enterAgain(): void {
    const capacity = this.boxes.length / 4;
    const old = this.links;
    let buckets = 16;
    while (buckets < 2 * capacity) buckets *= 2;
    this.heads = new Int32Array(buckets);
    // The golden ratio spreads the rows evenly round the table. A search is never as wide as this,
    // so no two of its cells share a key.
    this.rowStride = Math.floor(buckets * 0.6180339887) | 1;
    this.links = new Int32Array(LINKS * capacity);
    this.siblings = new Int32Array(2 * capacity);
    this.clear();
    for (let at = 0; at < old.length; at += LINKS)
      if (old[at + LEVEL] !== NONE) this.move(at / LINKS);
  }
}

function writeSquare(boxes: Float64Array, at: number, x: number, y: number, half: number): void {
  boxes[at] = x - half;
  boxes[at + 1] = y - half;
  boxes[at + 2] = x + half;
  boxes[at + 3] = y + half;
}
