// In a large gas an event's numbers lie in some forty places that no cache holds, and each is found
// through the last. This reads those of the next few events side by side, so that the waits for memory
// overlap. It changes no result, and so has no plain form.

/** A queue with fewer leaves than this belongs to a world that stays in the cache. */
const PREFETCH_LEAVES = 8192;
/** About this many events are read ahead. More would push the first out of the fastest cache. */
const BATCH = 6;
// Two lists, behind the grid's ring: of the balls in those events, and of what is still to be read.
const BATCH_BALLS: usize = 5120;
const TRAIL: usize = 5376;
const LONGEST_TRAIL = 512;

/** The events from this time on have been read, for this many seconds. */
let prefetchedFrom: f64 = 0;
let prefetchedSpan: f64 = 1e-6;
/** What has been read is summed here, or the reading would be optimised away. */
export let checksum = 0;

@inline function prefetch(now: f64): void {
  if (leaves < PREFETCH_LEAVES || (now >= prefetchedFrom && now <= prefetchedFrom + prefetchedSpan)) return;
  prefetchedFrom = now;
  const count = listBatch(now + prefetchedSpan);
  checksum += readBalls(count) + readNeighbours(count, now);
}

/** Lists the balls that are due by the limit, and those that they are to hit. Fits the span to the batch. */
function listBatch(limit: f64): i32 {
  let start = 0;
  let end = append(TRAIL, 0, 1, 1);
  while (start < end && entry(TRAIL, start) < leaves) {
    const node = entry(TRAIL, start++);
    const due = i64x2.bitmask(f64x2.le(v128.load(nodes + 16 * node), f64x2.splat(limit)));
    end = append(TRAIL, append(TRAIL, end, 2 * node, due & 1), 2 * node + 1, due >> 1);
    if (end - start > 2 * BATCH) {
      prefetchedSpan = greater(0.5 * prefetchedSpan, SAME_INSTANT);
      return 0;
    }
  }
  if (end - start < BATCH / 2) prefetchedSpan = lesser(1.25 * prefetchedSpan, 0.01);
  let count = 0;
  for (let slot = start; slot < end; slot++) count = append(BATCH_BALLS, count, entry(TRAIL, slot) - leaves, 1);
  for (let slot = 0; slot < end - start; slot++) {
    const other = load<i32>(planOf(entry(BATCH_BALLS, slot)), 4 * EVENT);
    count = append(BATCH_BALLS, count, other, i32(other >= 0));
  }
  return count;
}

function readBalls(count: i32): i32 {
  let read = 0;
  for (let slot = 0; slot < count; slot++) {
    const ball = entry(BATCH_BALLS, slot);
    read += load<i32>(at(ball)) + load<i32>(at(ball), 64) + load<i32>(traits + 8 * TRAITS * ball);
    read += load<i32>(planOf(ball)) + load<i32>(discs + 8 * SAFE * ball) + load<i32>(linksOf(ball));
    read += load<i32>(nodes + 8 * (leaves + ball)) + load<i32>(nodes + 8 * ((leaves + ball) >> 3));
  }
  return read;
}

/** Those in the nine cells that each ball's next search is likeliest to cover. */
function readNeighbours(count: i32, now: f64): i32 {
  const offset = f64x2.splat(1.5 * load<f64>(cellSizes, 8 * USUAL_LEVEL));
  let end = 0;
  for (let slot = 0; slot < count; slot++) {
    const a = at(entry(BATCH_BALLS, slot));
    const way = mul2(v128.load(a, 8 * VX), sub2(f64x2.splat(now), both(a, CLOCK)));
    const corner = keyOf(cellOf(sub2(add2(v128.load(a, 8 * X), way), offset), USUAL_LEVEL), USUAL_LEVEL);
    for (let row = 0; row < 3; row++) {
      for (let column = 0; column < 3; column++) {
        const item = load<i32>(headOf(corner + row * rowStride + column));
        end = append(TRAIL, end, item, i32(item != NONE));
      }
    }
  }
  let read = 0;
  for (let start = 0; start < end; ) {
    const stop = end;
    for (let slot = start; slot < stop; slot++) {
      const item = entry(TRAIL, slot);
      read += load<i32>(linksOf(item)) + load<i32>(boxes + 32 * item) + load<i32>(at(item));
    }
    for (; start < stop; start++) {
      const next = load<i32>(linksOf(entry(TRAIL, start)), 4 * NEXT_IN_CELL);
      end = append(TRAIL, end, next, i32(next != NONE) & i32(end < LONGEST_TRAIL));
    }
  }
  return read;
}

@inline function entry(list: usize, slot: i32): i32 {
  return load<i32>(list + 4 * slot);
}

/** Returns the list's new length, which is the old one unless `isKept` is 1. */
@inline function append(list: usize, length: i32, item: i32, isKept: i32): i32 {
  store<i32>(list + 4 * length, item);
  return length + isKept;
}
