// `BoxGrid`, for a ball that stays on its level. Which cells are empty, and which neighbours are near,
// is too random for a processor to predict, so the search keeps or drops by adding to a count.

export let boxes: usize = 0;
export let links: usize = 0;
export let siblings: usize = 0;
export let heads: usize = 0;
export let levels: usize = 0;
export let cellSizes: usize = 0;
export let cellsPerMetre: usize = 0;
/** The items of `found`. */
export let items: usize = 0;
export let bucketMask = 0;
export let rowStride = 0;

const MOST_CELLS = 256;
/** The cells' lists that wait to be walked, as item and key: a ring, from this place on. The optimiser takes the first kilobyte for unused. */
const RING: usize = 1024;

@inline function waitingAt(turn: i32): usize {
  return RING + 8 * (turn & (2 * MOST_CELLS - 1));
}

@inline function linksOf(item: i32): usize {
  return links + 4 * LINKS * item;
}

@inline function headOf(key: i32): usize {
  return heads + 4 * (key & bucketMask);
}

@inline function cellOf(point: v128, level: i32): v128 {
  return f64x2.floor(mul2(point, f64x2.splat(load<f64>(cellsPerMetre + 8 * level))));
}

@inline function keyOf(cell: v128, level: i32): i32 {
  const bits = lowBits(cell);
  return i32x4.extract_lane(bits, 0) + i32x4.extract_lane(bits, 2) * rowStride + level * LEVEL_OFFSET;
}

@inline function overlaps(item: i32, min: v128, max: v128): i32 {
  const box = boxes + 32 * item;
  return i32(i64x2.bitmask(v128.and(f64x2.le(min, v128.load(box, 16)), f64x2.le(v128.load(box), max))) == 3);
}

/** False, with nothing done, if the new box belongs on another level. */
@inline function move(item: i32, min: v128, max: v128): bool {
  const link = linksOf(item);
  const level = load<i32>(link, 4 * LEVEL);
  const side = larger(sub2(max, min));
  if (level <= 0 || side > load<f64>(cellSizes + 8 * level)) return false;
  if (side <= load<f64>(cellSizes + 8 * (level - 1))) return false;
  v128.store(boxes + 32 * item, min);
  v128.store(boxes + 32 * item, max, 16);
  const key = keyOf(cellOf(min, level), level);
  if (key == load<i32>(link, 4 * KEY)) return true;

  const next = load<i32>(link, 4 * NEXT_IN_CELL);
  const previous = load<i32>(link, 4 * PREVIOUS);
  // What would be written to a neighbour that is not there goes to the ring, which is not in use.
  store<i32>(select(linksOf(next) + 4 * PREVIOUS, RING, next != NONE), previous);
  const oldHead = headOf(load<i32>(link, 4 * KEY));
  store<i32>(select(linksOf(previous) + 4 * NEXT_IN_CELL, oldHead, previous != NONE), next);
  const head = load<i32>(headOf(key));
  store<i32>(link, head, 4 * NEXT_IN_CELL);
  store<i32>(link, NONE, 4 * PREVIOUS);
  store<i32>(link, key, 4 * KEY);
  store<i32>(select(linksOf(head) + 4 * PREVIOUS, RING, head != NONE), item);
  store<i32>(headOf(key), item);
  return true;
}

/** Returns how many it has found, or NONE if the box covers too many cells. */
export function collectAround(around: i32): i32 {
  const min = v128.load(boxes + 32 * around);
  const max = v128.load(boxes + 32 * around, 16);
  const one = f64x2.splat(1);
  const list = items;
  let found = 0;
  for (let level = load<i32>(levels + 4 * LEVELS_HEAD); level != NONE; ) {
    const record = levels + 4 * LEVEL_RECORD * level;
    const corner = sub2(cellOf(min, level), one);
    const span = add2(sub2(cellOf(max, level), corner), one);
    const cells = f64x2.extract_lane(span, 0) * f64x2.extract_lane(span, 1);
    if (cells > <f64>load<i32>(record, 4 * MEMBERS)) {
      let item = load<i32>(record, 4 * FIRST_MEMBER);
      for (; item != NONE; item = load<i32>(siblings + 8 * item)) {
        store<i32>(list + 4 * found, item);
        found += overlaps(item, min, max) & i32(item != around);
      }
    } else {
      if (cells > MOST_CELLS) return NONE;
      let end = queueCells(keyOf(corner, level), <i32>f64x2.extract_lane(span, 0), <i32>cells);
      for (let turn = 0; turn < end; turn++) {
        const item = load<i32>(waitingAt(turn));
        const key = load<i32>(waitingAt(turn), 4);
        const link = linksOf(item);
        end += queue(end, load<i32>(link, 4 * NEXT_IN_CELL), key);
        const stray = (load<i32>(link, 4 * KEY) ^ key) | (load<i32>(link, 4 * LEVEL) ^ level);
        store<i32>(list + 4 * found, item);
        found += overlaps(item, min, max) & i32(stray == 0) & i32(item != around);
      }
    }
    level = load<i32>(record, 4 * NEXT_LEVEL);
  }
  return found;
}

/** Returns 1 if there is such an item. */
@inline function queue(turn: i32, item: i32, key: i32): i32 {
  store<i32>(waitingAt(turn), item);
  store<i32>(waitingAt(turn), key, 4);
  return i32(item != NONE);
}

/** Returns how many of the cells have any item. */
@inline function queueCells(key: i32, columns: i32, cells: i32): i32 {
  let end = 0;
  for (let column = 1; cells > 0; cells--) {
    end += queue(end, load<i32>(headOf(key)), key);
    const isLast = column == columns;
    key += select(rowStride - columns + 1, 1, isLast);
    column = select(1, column + 1, isLast);
  }
  return end;
}
