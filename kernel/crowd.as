// The hottest loops of the contact solver, in AssemblyScript, two numbers at a time. Each does the
// arithmetic of its plain form in src/engine/solver in the same order, and so gives the same bits.
// `build.mjs` puts the engine's own constants, such as VX and GAP, in front of this file.

@external('solver', 'sinks')
declare function sinks(row: i32, parting: f64): void;

@inline function bodyOf(body: usize, list: usize, place: i32): usize {
  return body + 8 * BODY * load<i32>(list + 4 * place);
}

// Fields lie in twos: X and Y, GAP and BEND, SPIN and RADIUS, and so on. These take the first or the
// second of such a two, named by its first, from two rows at once, and put both back.

@inline function first(p: usize, q: usize, field: i32): v128 {
  return f64x2.shuffle(v128.load(p + 8 * field), v128.load(q + 8 * field), 0, 2);
}

@inline function second(p: usize, q: usize, field: i32): v128 {
  return f64x2.shuffle(v128.load(p + 8 * field), v128.load(q + 8 * field), 1, 3);
}

@inline function put(p: usize, q: usize, field: i32, firsts: v128, seconds: v128): void {
  v128.store(p + 8 * field, f64x2.shuffle(firsts, seconds, 0, 2));
  v128.store(q + 8 * field, f64x2.shuffle(firsts, seconds, 1, 3));
}

@inline function putOne(p: usize, q: usize, field: i32, values: v128): void {
  store<f64>(p + 8 * field, f64x2.extract_lane(values, 0));
  store<f64>(q + 8 * field, f64x2.extract_lane(values, 1));
}

@inline function add2(a: v128, b: v128): v128 {
  return f64x2.add(a, b);
}

@inline function sub2(a: v128, b: v128): v128 {
  return f64x2.sub(a, b);
}

@inline function mul2(a: v128, b: v128): v128 {
  return f64x2.mul(a, b);
}

/** `Balls.drift` for each of a list. */
export function drift(body: usize, list: usize, count: i32, now: f64): void {
  for (let slot = 0; slot < count; slot++) {
    const at = bodyOf(body, list, slot);
    const time = now - load<f64>(at, 8 * CLOCK);
    const times = f64x2.splat(time);
    const velocity = v128.load(at, 8 * VX);
    const gain = mul2(v128.load(at, 8 * AX), times);
    const way = mul2(add2(velocity, mul2(f64x2.splat(0.5), gain)), times);
    v128.store(at, add2(v128.load(at, 8 * X), way), 8 * X);
    v128.store(at, add2(velocity, gain), 8 * VX);
    store<f64>(at, load<f64>(at, 8 * ANGLE) + load<f64>(at, 8 * SPIN) * time, 8 * ANGLE);
    store<f64>(at, now, 8 * CLOCK);
  }
}

/** `BodyLoops.kick`. */
export function kick(body: usize, list: usize, count: i32, kickTime: f64, perTime: f64): void {
  for (let slot = 0; slot < count; slot++) {
    const at = bodyOf(body, list, slot);
    const force = v128.load(at, 8 * CONTACT_AX);
    const velocity = add2(v128.load(at, 8 * VX), mul2(f64x2.splat(kickTime), force));
    const spin = load<f64>(at, 8 * SPIN) + kickTime * load<f64>(at, 8 * SPIN_RATE);
    v128.store(at, velocity, 8 * VX);
    store<f64>(at, spin, 8 * SPIN);
    v128.store(at, sub2(force, mul2(velocity, f64x2.splat(perTime))), 8 * CONTACT_AX);
    store<f64>(at, load<f64>(at, 8 * SPIN_RATE) - spin * perTime, 8 * SPIN_RATE);
  }
}

/** `BodyLoops.sumForces`. */
export function sumForces(body: usize, list: usize, count: i32, perTime: f64): void {
  for (let slot = 0; slot < count; slot++) {
    const at = bodyOf(body, list, slot);
    const gain = mul2(v128.load(at, 8 * VX), f64x2.splat(perTime));
    const turn = load<f64>(at, 8 * SPIN) * perTime;
    v128.store(at, add2(v128.load(at, 8 * CONTACT_AX), gain), 8 * CONTACT_AX);
    store<f64>(at, load<f64>(at, 8 * SPIN_RATE) + turn, 8 * SPIN_RATE);
  }
}

/**
 * `PairSolver.listLoaded`, and the solve of those rows. Row n of the first half goes with row n of the second. If only one of the
 * two bears a load, or they share a ball, each fills both lanes by itself.
 */
export function solveLoaded(
  body: usize,
  ends: usize,
  data: usize,
  count: i32,
  isRelax: bool,
  length: f64,
  pace: f64,
  bias: f64,
): void {
  const zero = f64x2.splat(0);
  const half = f64x2.splat(0.5);
  const kickTime = f64x2.splat(0.5 * pace);
  const perKick = f64x2.splat(1 / (0.5 * pace));
  const perLength = f64x2.splat(1 / length);
  const bendTime = f64x2.splat(isRelax ? 0 : 0.5 * length);
  const firmness = f64x2.splat(isRelax ? 1 : 1 - SOFTNESS);
  const middle = (count + 1) >> 1;
  let waiting = -1;
  for (let next = 0; next < middle || waiting >= 0; ) {
    let row = waiting;
    let twin = waiting;
    waiting = -1;
    if (row < 0) {
      row = next++;
      twin = row + middle;
      if (twin >= count || load<f64>(data + 8 * ROW * twin, 8 * NORMAL_FORCE) == 0) twin = row;
      if (load<f64>(data + 8 * ROW * row, 8 * NORMAL_FORCE) == 0) {
        if (twin == row) continue;
        row = twin;
      }
    }
    const a0 = bodyOf(body, ends, ENDS * row + BALL);
    const b0 = bodyOf(body, ends, ENDS * row + OTHER);
    let a1 = bodyOf(body, ends, ENDS * twin + BALL);
    let b1 = bodyOf(body, ends, ENDS * twin + OTHER);
    if (twin != row && (a0 == a1 || a0 == b1 || b0 == a1 || b0 == b1)) {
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
    if (lanes & 1) sinks(row, f64x2.extract_lane(parting, 0));
    if (lanes & 2) sinks(twin, f64x2.extract_lane(parting, 1));
  }
}

/** `PairSolver.listOthers`. Returns how many rows it has written to the list. */
export function listOthers(
  body: usize,
  ends: usize,
  data: usize,
  touching: i32,
  count: i32,
  isRelax: bool,
  length: f64,
  list: usize,
): i32 {
  let listed = 0;
  for (let row = 0; row < count; row++) {
    const at = data + 8 * ROW * row;
    if (load<f64>(at, 8 * NORMAL_FORCE) != 0) {
      if (row < touching) continue;
    } else if (load<f64>(at, 8 * GAP) > 0) {
      if (isRelax) continue;
      const a = bodyOf(body, ends, ENDS * row + BALL);
      const b = bodyOf(body, ends, ENDS * row + OTHER);
      const apart = sub2(v128.load(a, 8 * X), v128.load(b, 8 * X));
      const squares = mul2(apart, apart);
      const products = mul2(apart, sub2(v128.load(a, 8 * VX), v128.load(b, 8 * VX)));
      const squared = f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1);
      const closing = f64x2.extract_lane(products, 0) + f64x2.extract_lane(products, 1);
      const reach = load<f64>(a, 8 * CORE) + load<f64>(b, 8 * CORE);
      if (squared + length * (closing - abs(closing)) > reach * reach) continue;
    }
    store<i32>(list + 4 * listed++, row);
  }
  return listed;
}

/** `SoftStep.findRunaways`, with `Anchors.holds`. Returns how many balls it has written to the list. */
export function listRunaways(
  body: usize,
  bodies: usize,
  count: i32,
  boxes: usize,
  eventTimes: usize,
  wallsExpire: usize,
  length: f64,
  time: f64,
  end: f64,
  list: usize,
): i32 {
  let listed = 0;
  for (let slot = 0; slot < count; slot++) {
    const ball = load<i32>(bodies + 4 * slot);
    const at = body + 8 * BODY * ball;
    const core = load<f64>(at, 8 * CORE);
    const travel = (abs(load<f64>(at, 8 * VX)) + abs(load<f64>(at, 8 * VY))) * length;
    const half = 0.5 * (load<f64>(boxes + 32 * ball, 16) - load<f64>(boxes + 32 * ball));
    const times = f64x2.splat(time);
    const gain = mul2(mul2(f64x2.splat(0.5), v128.load(at, 8 * AX)), times);
    const ahead = add2(v128.load(at, 8 * X), mul2(add2(v128.load(at, 8 * VX), gain), times));
    const off = sub2(sub2(ahead, f64x2.splat(half)), v128.load(boxes + 32 * ball));
    const squares = mul2(off, off);
    const room = USABLE_MARGIN * (half - core);
    const isNear = f64x2.extract_lane(squares, 0) + f64x2.extract_lane(squares, 1) < room * room;
    const holds = isNear && load<f64>(wallsExpire + 8 * ball) >= end;
    if (travel > BRISK * core || load<f64>(eventTimes + 8 * ball) < NEVER || !holds) {
      store<i32>(list + 4 * listed++, ball);
    }
  }
  return listed;
}
