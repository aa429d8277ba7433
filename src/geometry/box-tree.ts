import { overlaps } from './boxes.ts';
import type { IndexList } from './table.ts';

const LEAF_SIZE = 4;
/** Past this depth a node is halved by count, so that no spread of boxes can make the tree deep. */
const MAX_SPATIAL_DEPTH = 48;
const MAX_DEPTH = MAX_SPATIAL_DEPTH + 32;

/** A search for the item nearest to (x, y). `consider` lowers `distance` when it finds a nearer. */
export interface NearestSearch {
  readonly x: number;
  readonly y: number;
  distance: number;
  /** Only a lower bound on the distance is wanted, and no item. */
  readonly isRough: boolean;
  consider(item: number): void;
}

/** The nodes that a search has yet to visit, and the squares of their distances. */
const pending = new Int32Array(MAX_DEPTH + 1);
const pendingSquares = new Float64Array(MAX_DEPTH + 1);

/**
 * A bounding-volume tree over fixed boxes, each given as minX, minY, maxX, maxY. Nodes lie in
 * depth-first order, so a node's first child follows it and a box query needs no stack.
 */
export class BoxTree {
  readonly items: Int32Array;
  private readonly itemBoxes: Float64Array;
  private nodeBoxes: Float64Array;
  /** The node after this one's subtree. A leaf's is the very next. */
  private skip: Int32Array;
  /** A node's items start here, and end where those of its `skip` start. */
  private first: Int32Array;
  private nodeCount = 0;

  /** Takes over both arrays, and reorders them. */
  constructor(items: Int32Array, boxes: Float64Array) {
    this.items = items;
    this.itemBoxes = boxes;
    const most = 2 * items.length;
    this.nodeBoxes = new Float64Array(4 * most);
    this.skip = new Int32Array(most);
    this.first = new Int32Array(most + 1);
    if (items.length > 0) this.build(0, items.length, 0);
    this.first[this.nodeCount] = items.length;
    this.nodeBoxes = this.nodeBoxes.slice(0, 4 * this.nodeCount);
    this.skip = this.skip.slice(0, this.nodeCount);
    this.first = this.first.slice(0, this.nodeCount + 1);
  }

  /** Appends the items whose boxes overlap `box`. */
  collect(box: Float64Array, found: IndexList): void {
    const { nodeBoxes, itemBoxes, skip, first } = this;
    const minX = box[0];
    const minY = box[1];
    const maxX = box[2];
    const maxY = box[3];
    let node = 0;
    while (node < this.nodeCount) {
      if (!overlaps(nodeBoxes, node << 2, minX, minY, maxX, maxY)) {
        node = skip[node];
        continue;
      }
      if (skip[node] === node + 1) {
        for (let slot = first[node]; slot < first[node + 1]; slot++) {
          if (overlaps(itemBoxes, slot << 2, minX, minY, maxX, maxY)) found.push(this.items[slot]);
        }
      }
      node++;
    }
  }

  /** Offers the search every item that could be nearest, the likelier ones first. */
  nearest(search: NearestSearch): void {
    const { nodeBoxes, skip, first } = this;
    let waiting = this.nodeCount > 0 ? 1 : 0;
    pending[0] = 0;
    pendingSquares[0] = 0;
    while (waiting > 0) {
      const node = pending[--waiting];
      const squared = pendingSquares[waiting];
      const reach = Math.max(0, search.distance);
      if (squared > reach * reach) continue;
      const at = 4 * node;
      const girth = nodeBoxes[at + 2] - nodeBoxes[at] + (nodeBoxes[at + 3] - nodeBoxes[at + 1]);
      if (search.isRough && girth * girth < squared) {
        // A box that is small for its distance stands in well enough for all that it holds.
        search.distance = Math.sqrt(squared);
      } else if (skip[node] === node + 1) {
        for (let slot = first[node]; slot < first[node + 1]; slot++)
          search.consider(this.items[slot]);
      } else {
        this.queue(node + 1, waiting++, search);
        this.queue(skip[node + 1], waiting++, search);
      }
    }
  }

  /** Puts a node on the stack at `slot`. A second child goes under the first if it is further. */
  private queue(node: number, slot: number, { x, y }: NearestSearch): void {
    const { nodeBoxes } = this;
    const dx = Math.max(nodeBoxes[4 * node] - x, 0, x - nodeBoxes[4 * node + 2]);
    const dy = Math.max(nodeBoxes[4 * node + 1] - y, 0, y - nodeBoxes[4 * node + 3]);
    const squared = dx * dx + dy * dy;
    const isSecond = slot > 0 && this.skip[pending[slot - 1]] === node;
    const place = isSecond && squared > pendingSquares[slot - 1] ? slot - 1 : slot;
    pending[slot] = pending[place];
    pendingSquares[slot] = pendingSquares[place];
    pending[place] = node;
    pendingSquares[place] = squared;
  }

  private build(start: number, end: number, depth: number): void {
    const node = this.nodeCount++;
    const { nodeBoxes } = this;
    this.first[node] = start;
    const at = 4 * node;
    nodeBoxes.fill(Infinity, at, at + 2).fill(-Infinity, at + 2, at + 4);
    if (end - start <= LEAF_SIZE) {
      for (let slot = start; slot < end; slot++) enclose(nodeBoxes, at, this.itemBoxes, 4 * slot);
    } else {
      let middle = depth < MAX_SPATIAL_DEPTH ? this.partition(start, end) : start;
      if (middle === start || middle === end) middle = (start + end) >> 1;
      this.build(start, middle, depth + 1);
      const right = this.nodeCount;
      this.build(middle, end, depth + 1);
      enclose(nodeBoxes, at, nodeBoxes, at + 4);
      enclose(nodeBoxes, at, nodeBoxes, 4 * right);
    }
    this.skip[node] = this.nodeCount;
  }

  /**
   * Splits the boxes at the middle of their centres' longer extent. Unlike a split by count, this
   * parts a far-away group from the rest at the very top of the tree.
   */
  private partition(start: number, end: number): number {
    const boxes = this.itemBoxes;
    let minX = Infinity;
    let minY = Infinity;
    let maxX = -Infinity;
    let maxY = -Infinity;
    for (let at = 4 * start; at < 4 * end; at += 4) {
      const x = boxes[at] + boxes[at + 2];
      const y = boxes[at + 1] + boxes[at + 3];
      if (x < minX) minX = x;
      if (x > maxX) maxX = x;
      if (y < minY) minY = y;
      if (y > maxY) maxY = y;
    }
    const axis = maxX - minX >= maxY - minY ? 0 : 1;
    const divide = axis === 0 ? (minX + maxX) / 2 : (minY + maxY) / 2;
    let low = start;
    let high = end;
    while (low < high) {
      if (boxes[4 * low + axis] + boxes[4 * low + axis + 2] < divide) low++;
      else this.swap(low, --high);
    }
    return low;
  }

  private swap(a: number, b: number): void {
    const { items, itemBoxes } = this;
    const item = items[a];
    items[a] = items[b];
    items[b] = item;
    for (let side = 0; side < 4; side++) {
      const value = itemBoxes[4 * a + side];
      itemBoxes[4 * a + side] = itemBoxes[4 * b + side];
      itemBoxes[4 * b + side] = value;
    }
  }
}

function enclose(outer: Float64Array, at: number, inner: Float64Array, from: number): void {
  outer[at] = Math.min(outer[at], inner[from]);
  outer[at + 1] = Math.min(outer[at + 1], inner[from + 1]);
  outer[at + 2] = Math.max(outer[at + 2], inner[from + 2]);
  outer[at + 3] = Math.max(outer[at + 3], inner[from + 3]);
}
