// One iteration over the contacts between a crowd's balls.

/** `PairSolver.sortRows`. Returns how many are engaged. */
export function sortRows(data: usize, count: i32, list: usize): i32 {
  let engaged = 0;
  let last = list + 4 * (count - 1);
  for (let row = 0; row < count; row++) {
    const at = data + 8 * ROW * row;
    const isDeep = load<f64>(at, 8 * GAP) <= -TOUCHING * load<f64>(at, 8 * SIZE);
    const isEngaged = i32(load<u64>(at, 8 * NORMAL_FORCE) << 1 != 0) | i32(isDeep);
    store<i32>(list + 4 * engaged, row);
    store<i32>(last, row);
    engaged += isEngaged;
    last -= 4 - 4 * isEngaged;
  }
  return engaged;
}

/**
 * `PairSolver.solve` for the engaged rows at the front of the list. Row n of their first half goes
 * with row n of the second. If the two share a ball, each fills both lanes by itself.
 *
 * Returns how many rows it has found sinking fast. They are written to `sinking`, each with PARTING.
 */
export function solveEngaged(
  body: usize,
  ends: usize,
  data: usize,
  list: usize,
  count: i32,
  sinking: usize,
  isRelax: bool,
  length: f64,
  pace: f64,
  bias: f64,
): i32 {
  // Written out twice, so that each copy has only its own half of the branches.
  return isRelax
    ? solveTwos(body, ends, data, list, count, sinking, true, length, pace, bias)
    : solveTwos(body, ends, data, list, count, sinking, false, length, pace, bias);
}

@inline function solveTwos(
  body: usize,
  ends: usize,
  data: usize,
  list: usize,
  count: i32,
  sinking: usize,
  isRelax: bool,
  length: f64,
  pace: f64,
  bias: f64,
): i32 {
  const zero = f64x2.splat(0);
  const half = f64x2.splat(0.5);
  const kickTime = f64x2.splat(0.5 * pace);
  const perKick = f64x2.splat(1 / (0.5 * pace));
  const perLength = f64x2.splat(1 / length);
  const bendTime = f64x2.splat(isRelax ? 0 : 0.5 * length);
  const firmness = f64x2.splat(isRelax ? 1 : 1 - SOFTNESS);
  const middle = (count + 1) >> 1;
  let sinkers = 0;
  let waiting = NONE;
  for (let slot = 0; slot < middle || waiting != NONE; ) {
    let row = waiting;
    let twin = waiting;
    waiting = NONE;
    if (row == NONE) {
      row = load<i32>(list + 4 * slot);
      twin = slot + middle < count ? load<i32>(list + 4 * (slot + middle)) : row;
      slot++;
    }
    const a0 = bodyOf(body, ends, ENDS * row + BALL);
    const b0 = bodyOf(body, ends, ENDS * row + OTHER);
    let a1 = bodyOf(body, ends, ENDS * twin + BALL);
    let b1 = bodyOf(body, ends, ENDS * twin + OTHER);
    if ((a0 == a1 || a0 == b1 || b0 == a1 || b0 == b1) && twin != row) {
      waiting = twin;
      twin = row;
      a1 = a0;
      b1 = b0;
    }
    const r0 = data + 8 * ROW * row;
    const r1 = data + 8 * ROW * twin;

    const oldNx = first(r0, r1, NX);
    const oldNy = second(r0, r1, NX);
    const vxA = first(a0, a1, VX);
    const vyA = second(a0, a1, VX);
    const vxB = first(b0, b1, VX);
    const vyB = second(b0, b1, VX);
    const dvx = sub2(vxA, vxB);
    const dvy = sub2(vyA, vyB);
    let nx = oldNx;
    let ny = oldNy;
    let gap = first(r0, r1, GAP);
    let bend = second(r0, r1, GAP);
    if (isRelax) {
      const dx = sub2(first(a0, a1, X), first(b0, b1, X));
      const dy = sub2(second(a0, a1, X), second(b0, b1, X));
      const distance = f64x2.sqrt(add2(mul2(dx, dx), mul2(dy, dy)));
      const curvature = f64x2.div(f64x2.splat(1), add2(distance, f64x2.splat(1e-100)));
      nx = mul2(dx, curvature);
      ny = mul2(dy, curvature);
      gap = sub2(distance, add2(second(a0, a1, CORE - 1), second(b0, b1, CORE - 1)));
      const across = sub2(mul2(dvy, nx), mul2(dvx, ny));
      bend = mul2(mul2(across, across), curvature);
      put(r0, r1, NX, nx, ny);
      put(r0, r1, GAP, gap, bend);
    }

    const parting = add2(mul2(dvx, nx), mul2(dvy, ny));
    const isOpen = f64x2.gt(gap, zero);
    const feedback = mul2(gap, v128.bitselect(perLength, f64x2.splat(bias), isOpen));
    const excess = add2(add2(parting, mul2(bendTime, bend)), feedback);
    const oldNormal = first(r0, r1, NORMAL_FORCE);
    const oldTangent = second(r0, r1, NORMAL_FORCE);
    let normal = v128.bitselect(oldNormal, mul2(oldNormal, firmness), isOpen);
    normal = sub2(normal, mul2(mul2(first(r0, r1, NORMAL_MASS), perKick), excess));
    normal = mul2(half, add2(normal, f64x2.abs(normal)));
    if (isRelax) normal = v128.andnot(normal, v128.and(isOpen, f64x2.eq(oldNormal, zero)));

    const spinA = first(a0, a1, SPIN);
    const spinB = first(b0, b1, SPIN);
    const rims = add2(mul2(spinA, second(a0, a1, SPIN)), mul2(spinB, second(b0, b1, SPIN)));
    const slip = sub2(sub2(mul2(dvy, nx), mul2(dvx, ny)), rims);
    const wanted = sub2(oldTangent, mul2(mul2(second(r0, r1, NORMAL_MASS), perKick), slip));
    const limit = mul2(first(r0, r1, GRIP), normal);
    const tangent = mul2(half, sub2(f64x2.abs(add2(wanted, limit)), f64x2.abs(sub2(wanted, limit))));
    put(r0, r1, NORMAL_FORCE, normal, tangent);

    const oldX = sub2(mul2(oldNormal, oldNx), mul2(oldTangent, oldNy));
    const oldY = add2(mul2(oldNormal, oldNy), mul2(oldTangent, oldNx));
    const px = mul2(kickTime, sub2(sub2(mul2(normal, nx), mul2(tangent, ny)), oldX));
    const py = mul2(kickTime, sub2(add2(mul2(normal, ny), mul2(tangent, nx)), oldY));
    const twist = mul2(kickTime, sub2(tangent, oldTangent));
    const inverseA = first(a0, a1, INVERSE_MASS);
    const inverseB = first(b0, b1, INVERSE_MASS);
    const newSpinA = sub2(spinA, mul2(twist, second(a0, a1, INVERSE_MASS)));
    const newSpinB = sub2(spinB, mul2(twist, second(b0, b1, INVERSE_MASS)));
    put(a0, a1, VX, add2(vxA, mul2(px, inverseA)), add2(vyA, mul2(py, inverseA)));
    put(b0, b1, VX, sub2(vxB, mul2(px, inverseB)), sub2(vyB, mul2(py, inverseB)));
    putOne(a0, a1, SPIN, newSpinA);
    putOne(b0, b1, SPIN, newSpinB);

    if (!isRelax) continue;
    const deep = mul2(f64x2.splat(-SHALLOW), second(r0, r1, GRIP));
    const isSinking = v128.andnot(f64x2.lt(add2(gap, mul2(parting, f64x2.splat(pace))), deep), isOpen);
    const lanes = i64x2.bitmask(isSinking);
    if (lanes == 0) continue;
    putOne(r0, r1, PARTING, parting);
    if (lanes & 1) store<i32>(sinking + 4 * sinkers++, row);
    if (lanes & 2 && twin != row) store<i32>(sinking + 4 * sinkers++, twin);
  }
  return sinkers;
}

/** `PairSolver.keepClosing`. Returns how many rows it has kept. */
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
