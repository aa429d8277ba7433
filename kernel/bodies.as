// The passes of a substep over a crowd's bodies.

/** `Balls.drift`. */
@inline function driftOne(at: usize, now: f64): void {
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

/** `BodyLoops.drift`. */
export function drift(body: usize, list: usize, count: i32, now: f64): void {
  for (let slot = 0; slot < count; slot++) driftOne(bodyOf(body, list, slot), now);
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

/** `Suspects.findRunaways`, with `Anchors.holds`. Returns how many balls it has written to the list: a stray as ~ball. */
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
    const room = USABLE_MARGIN * (half - core);
    const holds = dot(off, off) < room * room && load<f64>(wallsExpire + 8 * ball) >= end;
    if (travel > BRISK * core || load<f64>(eventTimes + 8 * ball) < NEVER) store<i32>(list + 4 * listed++, ball);
    else if (!holds) store<i32>(list + 4 * listed++, ~ball);
  }
  return listed;
}
