// One iteration over the contacts between a crowd's balls.

// What holds for the whole iteration, in both lanes.
let kickTime = f64x2.splat(0);
let perKick = f64x2.splat(0);
let perLength = f64x2.splat(0);
let bendTime = f64x2.splat(0);
let biases = f64x2.splat(0);
let paces = f64x2.splat(0);
/** Two spare numbers for each row. */
let spares: usize = 0;
/** The end of the list of rows that sink fast. */
let sinkingEnd: usize = 0;

/** `CrowdSolver.sortRows`. Returns how many are engaged. */
export function sortRows(data: usize, count: i32, list: usize): i32 {
  const stride = count / ROW_STREAMS + 1;
  let front = list;
  let back = list + 4 * (count - 1);
  for (let start = 0; start < stride; start++) {
    for (let row = start; row < count; row += stride) {
      const at = data + 8 * ROW * row;
      const isDeep = load<f64>(at, 8 * GAP) <= -TOUCHING * load<f64>(at, 8 * SIZE);
      const step = 4 * (i32(load<f64>(at, 8 * NORMAL_FORCE) > 0) | i32(isDeep));
      store<i32>(front, row);
      store<i32>(back, row);
      front += step;
      back += step - 4;
    }
  }
  return <i32>(front - list) >> 2;
}

/**
 * `PairSolver.solve` for the engaged rows at the front of the list, two at a time. If two share a
 * ball, each fills both lanes by itself.
 *
 * Returns how many rows it has found sinking fast. They are written to `sinking`, and the speed at
 * which each parts to `spare`.
 */
export function solveEngaged(
  body: usize,
  ends: usize,
  data: usize,
  list: usize,
  count: i32,
  sinking: usize,
  spare: usize,
  isRelax: bool,
  length: f64,
  pace: f64,
  bias: f64,
): i32 {
  kickTime = f64x2.splat(0.5 * pace);
  perKick = f64x2.splat(1 / (0.5 * pace));
  perLength = f64x2.splat(1 / length);
  bendTime = f64x2.splat(0.5 * length);
  biases = f64x2.splat(bias);
  paces = f64x2.splat(pace);
  spares = spare;
  sinkingEnd = sinking;
  if (isRelax) measure(body, ends, data, list, count);
  for (let slot = 0; slot < count; ) {
    const row = load<i32>(list + 4 * slot++);
    let twin = load<i32>(list + 4 * min(slot, count - 1));
    const mine = v128.load64_zero(ends + 4 * ENDS * row);
    const theirs = v128.load64_splat(ends + 4 * ENDS * twin);
    if (v128.any_true(i32x4.eq(i32x4.shuffle(mine, mine, 0, 0, 1, 1), theirs))) twin = row;
    else slot++;
    if (isRelax) relaxTwo(body, ends, data, row, twin);
    else pushTwo(body, ends, data, row, twin);
  }
  return <i32>(sinkingEnd - sinking) >> 2;
}

/**
 * In a loop of its own, the processor can work on several of these roots at once. It leaves the
 * curvature in place of BEND, and the force along the old normal in the spare numbers.
 */
@inline function measure(body: usize, ends: usize, data: usize, list: usize, count: i32): void {
  for (let slot = 0; slot < count; slot += 2) {
    const row = load<i32>(list + 4 * slot);
    const twin = load<i32>(list + 4 * min(slot + 1, count - 1));
    const a0 = bodyOf(body, ends + 4 * ENDS * row, BALL);
    const b0 = bodyOf(body, ends + 4 * ENDS * row, OTHER);
    const a1 = bodyOf(body, ends + 4 * ENDS * twin, BALL);
    const b1 = bodyOf(body, ends + 4 * ENDS * twin, OTHER);
    const r0 = data + 8 * ROW * row;
    const r1 = data + 8 * ROW * twin;
    const normal = first(r0, r1, NORMAL_FORCE);
    const tangent = second(r0, r1, NORMAL_FORCE);
    const nx = first(r0, r1, NX);
    const ny = second(r0, r1, NX);
    put(spares + 16 * row, spares + 16 * twin, 0, sub2(mul2(normal, nx), mul2(tangent, ny)), add2(mul2(normal, ny), mul2(tangent, nx)));
    const dx = firstOf(difference(a0, b0, X), difference(a1, b1, X));
    const dy = secondOf(difference(a0, b0, X), difference(a1, b1, X));
    const distance = f64x2.sqrt(add2(mul2(dx, dx), mul2(dy, dy)));
    const curvature = f64x2.div(f64x2.splat(1), add2(distance, f64x2.splat(1e-100)));
    const cores = add2(second(a0, a1, CORE - 1), second(b0, b1, CORE - 1));
    put(r0, r1, NX, mul2(dx, curvature), mul2(dy, curvature));
    put(r0, r1, GAP, sub2(distance, cores), curvature);
  }
}

// Each of these two has only its own half of the branches.

function relaxTwo(body: usize, ends: usize, data: usize, row: i32, twin: i32): void {
  solveTwo(body, ends, data, row, twin, true);
}

function pushTwo(body: usize, ends: usize, data: usize, row: i32, twin: i32): void {
  solveTwo(body, ends, data, row, twin, false);
}

@inline function solveTwo(body: usize, ends: usize, data: usize, row: i32, twin: i32, isRelax: bool): void {
  const zero = f64x2.splat(0);
  const a0 = bodyOf(body, ends + 4 * ENDS * row, BALL);
  const b0 = bodyOf(body, ends + 4 * ENDS * row, OTHER);
  const a1 = bodyOf(body, ends + 4 * ENDS * twin, BALL);
  const b1 = bodyOf(body, ends + 4 * ENDS * twin, OTHER);
  const r0 = data + 8 * ROW * row;
  const r1 = data + 8 * ROW * twin;
  const oldNormal = first(r0, r1, NORMAL_FORCE);
  const oldTangent = second(r0, r1, NORMAL_FORCE);
  const nx = first(r0, r1, NX);
  const ny = second(r0, r1, NX);
  const gap = first(r0, r1, GAP);
  const dvx = firstOf(difference(a0, b0, VX), difference(a1, b1, VX));
  const dvy = secondOf(difference(a0, b0, VX), difference(a1, b1, VX));
  const across = sub2(mul2(dvy, nx), mul2(dvx, ny));
  if (isRelax) put(r0, r1, GAP, gap, mul2(mul2(across, across), second(r0, r1, GAP)));

  const parting = add2(mul2(dvx, nx), mul2(dvy, ny));
  const isOpen = f64x2.gt(gap, zero);
  const stiffness = mul2(first(r0, r1, NORMAL_MASS), perKick);
  let normal = oldNormal;
  if (isRelax) {
    normal = sub2(normal, mul2(stiffness, add2(parting, v128.and(mul2(gap, perLength), isOpen))));
    normal = v128.andnot(normal, v128.and(isOpen, f64x2.eq(oldNormal, zero)));
  } else {
    const feedback = mul2(gap, v128.bitselect(perLength, biases, isOpen));
    const excess = add2(add2(parting, mul2(bendTime, second(r0, r1, GAP))), feedback);
    normal = v128.bitselect(normal, mul2(normal, f64x2.splat(1 - SOFTNESS)), isOpen);
    normal = sub2(normal, mul2(stiffness, excess));
  }
  normal = f64x2.pmax(zero, normal);

  const rims = f64x2(rimOf(a0) + rimOf(b0), rimOf(a1) + rimOf(b1));
  const slip = sub2(across, rims);
  const wanted = sub2(oldTangent, mul2(mul2(second(r0, r1, NORMAL_MASS), perKick), slip));
  const limit = mul2(first(r0, r1, GRIP), normal);
  const tangent = add2(f64x2.pmin(f64x2.pmax(wanted, sub2(zero, limit)), limit), zero);
  put(r0, r1, NORMAL_FORCE, normal, tangent);

  const oldX = isRelax ? first(spares + 16 * row, spares + 16 * twin, 0) : sub2(mul2(oldNormal, nx), mul2(oldTangent, ny));
  const oldY = isRelax ? second(spares + 16 * row, spares + 16 * twin, 0) : add2(mul2(oldNormal, ny), mul2(oldTangent, nx));
  const px = mul2(kickTime, sub2(sub2(mul2(normal, nx), mul2(tangent, ny)), oldX));
  const py = mul2(kickTime, sub2(add2(mul2(normal, ny), mul2(tangent, nx)), oldY));
  const twist = mul2(kickTime, sub2(tangent, oldTangent));
  push(a0, b0, firstOf(px, py), f64x2.extract_lane(twist, 0));
  if (twin != row) push(a1, b1, secondOf(px, py), f64x2.extract_lane(twist, 1));

  if (!isRelax) return;
  const deep = mul2(f64x2.splat(-SHALLOW), second(r0, r1, GRIP));
  const lanes = i64x2.bitmask(v128.andnot(f64x2.lt(add2(gap, mul2(parting, paces)), deep), isOpen));
  if (lanes == 0) return;
  if (lanes & 1) noteSinking(row, f64x2.extract_lane(parting, 0));
  if (lanes & 2 && twin != row) noteSinking(twin, f64x2.extract_lane(parting, 1));
}

@inline function rimOf(ball: usize): f64 {
  return load<f64>(ball, 8 * SPIN) * load<f64>(ball, 8 * RADIUS);
}

@inline function push(a: usize, b: usize, impulse: v128, twist: f64): void {
  v128.store(a, add2(v128.load(a, 8 * VX), mul2(impulse, both(a, INVERSE_MASS))), 8 * VX);
  v128.store(b, sub2(v128.load(b, 8 * VX), mul2(impulse, both(b, INVERSE_MASS))), 8 * VX);
  store<f64>(a, load<f64>(a, 8 * SPIN) - twist * load<f64>(a, 8 * SPIN_GAIN), 8 * SPIN);
  store<f64>(b, load<f64>(b, 8 * SPIN) - twist * load<f64>(b, 8 * SPIN_GAIN), 8 * SPIN);
}

@inline function noteSinking(row: i32, parting: f64): void {
  store<f64>(spares + 16 * row, parting);
  store<i32>(sinkingEnd, row);
  sinkingEnd += 4;
}

/** `CrowdSolver.keepClosing`. Returns how many rows it has kept. */
export function keepClosing(
  body: usize,
  ends: usize,
  data: usize,
  list: usize,
  from: i32,
  count: i32,
  isRelax: bool,
  length: f64,
): i32 {
  let kept = 0;
  for (let slot = from; slot < count; slot++) {
    const row = load<i32>(list + 4 * slot);
    if (load<f64>(data + 8 * ROW * row, 8 * GAP) > 0) {
      if (isRelax) continue;
      const a = bodyOf(body, ends, ENDS * row + BALL);
      const b = bodyOf(body, ends, ENDS * row + OTHER);
      const apart = sub2(v128.load(a, 8 * X), v128.load(b, 8 * X));
      const closing = dot(apart, sub2(v128.load(a, 8 * VX), v128.load(b, 8 * VX)));
      const reach = load<f64>(a, 8 * CORE) + load<f64>(b, 8 * CORE);
      if (dot(apart, apart) + length * (closing - abs(closing)) > reach * reach) continue;
    }
    store<i32>(list + 4 * kept++, row);
  }
  return kept;
}
