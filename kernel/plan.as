// `Scheduler.extend`, for a flying ball where no wall moves. It hands what is not plain back to
// `KernelFlight`, through the numbers of `exchange`.

export let body: usize = 0;
export let mode: usize = 0;
export let plans: usize = 0;
export let nodes: usize = 0;
export let safeDistances: usize = 0;
export let exchange: usize = 0;
export let leaves = 0;
export let furthest: f64 = 0;

// The state of `NextEvent`.
let soonest: f64 = 0;
let runnerUp: f64 = 0;
let event = 0;

@inline function at(ball: i32): usize {
  return body + 8 * BODY * ball;
}

@inline function planOf(ball: i32): usize {
  return plans + 4 * PLAN * ball;
}

@inline function raise(place: usize): void {
  store<i32>(place, load<i32>(place) + 1);
}

@inline function tell(field: i32, value: f64): void {
  store<f64>(exchange + 8 * field, value);
}

@inline function told(field: i32): f64 {
  return load<f64>(exchange + 8 * field);
}

/** The ball is at the present. False if its plan is unfinished. */
export function plan(ball: i32, hasExpired: bool): bool {
  tell(HAS_EXPIRED, f64(hasExpired));
  const neighbours = enclose(ball) ? collectAround(ball) : NONE;
  tell(NEIGHBOURS, neighbours);
  if (neighbours == NONE) return false;
  raise(planOf(ball) + 4 * ANCHOR);
  const untimed = offerBalls(ball, neighbours);
  const detail = event == EXPIRES ? 0 : load<i32>(planOf(event), 4 * VERSION);
  if (untimed == 0 && isSafeFromWalls(ball)) {
    commit(ball, detail);
    adaptZoom(ball, neighbours, hasExpired);
    return true;
  }
  tell(UNTIMED, untimed);
  tell(SOONEST, soonest);
  tell(SOONEST_EVENT, event);
  tell(SOONEST_DETAIL, detail);
  tell(RUNNER_UP, runnerUp);
  return false;
}

/** False if the box leaves its level of the grid, or the world. */
@inline function enclose(ball: i32): bool {
  const a = at(ball);
  const velocity = v128.load(a, 8 * VX);
  const acceleration = v128.load(a, 8 * AX);
  const radius = 1.001 * load<f64>(a, 8 * CORE);
  const room = 0.999 * load<f64>(cellSizes, 8 * USUAL_LEVEL) - 2 * radius;
  const usual = greater(0.5 * radius, lesser(LONGEST_STRIDE * radius, room));
  const stride = usual * reinterpret<f64>(<i64>(1023 + load<i32>(planOf(ball), 4 * ZOOM)) << 52);
  const speed = larger(f64x2.abs(velocity));
  const pull = larger(f64x2.abs(acceleration));
  const finalSpeed = pull == 0 ? speed : sqrt(speed * speed + 2 * pull * stride);
  soonest = lesser(LONGEST_HORIZON, (2 * stride) / (speed + finalSpeed));

  const time = f64x2.splat(soonest);
  const half = f64x2.splat(0.5);
  const middle = mul2(mul2(half, velocity), time);
  const rest = sub2(mul2(add2(velocity, mul2(mul2(half, acceleration), time)), time), middle);
  const position = v128.load(a, 8 * X);
  const min = add2(position, sub2(below(add2(middle, below(rest))), f64x2.splat(radius)));
  const max = add2(position, add2(above(add2(middle, above(rest))), f64x2.splat(radius)));
  return larger(f64x2.pmax(f64x2.neg(min), max)) <= furthest && move(ball, min, max);
}

@inline function below(values: v128): v128 {
  return mul2(f64x2.splat(0.5), sub2(values, f64x2.abs(values)));
}

@inline function above(values: v128): v128 {
  return mul2(f64x2.splat(0.5), add2(values, f64x2.abs(values)));
}

/**
 * `NextEvent.offerBall` for the neighbours that fall as the ball does and are no solver bodies.
 * Leaves the others at the front of their list, and returns how many.
 */
@inline function offerBalls(ball: i32, neighbours: i32): i32 {
  const a = at(ball);
  const position = v128.load(a, 8 * X);
  const velocity = v128.load(a, 8 * VX);
  const now = load<f64>(a, 8 * CLOCK);
  let untimed = 0;
  event = EXPIRES;
  runnerUp = NEVER;
  for (let slot = 0; slot < neighbours; slot++) {
    const other = load<i32>(items + 4 * slot);
    const b = at(other);
    const acceleration = v128.load(b, 8 * AX);
    if (v128.any_true(f64x2.ne(acceleration, v128.load(a, 8 * AX))) || load<u8>(mode + other) == IN_SOLVER) {
      store<i32>(items + 4 * untimed++, other);
      continue;
    }
    const lag = f64x2.splat(now - load<f64>(b, 8 * CLOCK));
    const gain = mul2(acceleration, lag);
    const way = mul2(add2(v128.load(b, 8 * VX), mul2(f64x2.splat(0.5), gain)), lag);
    const apart = sub2(position, add2(v128.load(b, 8 * X), way));
    const relative = sub2(velocity, add2(v128.load(b, 8 * VX), gain));
    const closing = -dot(apart, relative);
    const reach = load<f64>(a, 8 * CORE) + load<f64>(b, 8 * CORE);
    const speedSquared = dot(relative, relative);
    const miss = cross(apart, relative);
    const discriminant = speedSquared * reach * reach - miss * miss;
    if (lesser(closing, discriminant) <= 0) continue;

    const speeds =
      sum(f64x2.abs(velocity)) +
      abs(f64x2.extract_lane(relative, 0)) +
      abs(f64x2.extract_lane(relative, 1)) +
      abs(f64x2.extract_lane(gain, 1)) +
      abs(f64x2.extract_lane(gain, 0));
    const slack = ROUNDING * (2 * sum(f64x2.abs(position)) + reach + speeds * TIME_SCALE);
    const isGraze = discriminant <= 8 * speedSquared * reach * slack;
    if (isGraze || closing <= (STILL_SHARE * speeds + STILL_RADII * reach) * reach) continue;
    const clear = dot(apart, apart) - reach * reach;
    const time = clear > reach * slack ? clear / (closing + sqrt(discriminant)) : 0;
    if (time > soonest + SAME_INSTANT) continue;
    if (now + time <= load<f64>(nodes + 8 * (leaves + other)) + SAME_INSTANT) offer(other, time);
  }
  return untimed;
}

@inline function offer(other: i32, time: f64): void {
  if (time < soonest || (time == soonest && (event == EXPIRES || other < event))) {
    if (event != EXPIRES) runnerUp = soonest;
    soonest = time;
    event = other;
  } else runnerUp = lesser(runnerUp, time);
}

/** The question of `Scheduler.searchWalls`, as far as the ball's safe distance answers it. */
@inline function isSafeFromWalls(ball: i32): bool {
  const a = at(ball);
  const safe = safeDistances + 8 * SAFE * ball;
  const velocity = v128.load(a, 8 * VX);
  const way = mul2(mul2(f64x2.splat(0.5), velocity), f64x2.splat(soonest));
  const off = sub2(add2(v128.load(a, 8 * X), way), v128.load(safe, 8 * SAFE_X));
  const speed = sqrt(dot(velocity, velocity)) + sum(f64x2.abs(v128.load(a, 8 * AX))) * soonest;
  const room = load<f64>(safe, 8 * SAFE_DISTANCE) - (1.001 * load<f64>(a, 8 * CORE) + 0.5 * soonest * speed);
  return room > 0 && dot(off, off) < room * room && load<f64>(safe, 8 * SAFE_REVISION) == told(WALL_REVISION);
}

/** `NextEvent.commit`, with `EventQueue.replay`. */
@inline function commit(ball: i32, detail: i32): void {
  const plan = planOf(ball);
  store<i32>(plan, event, 4 * EVENT);
  store<i32>(plan, detail, 4 * DETAIL);
  store<i32>(plan, i32(runnerUp - soonest <= SAME_INSTANT), 4 * IS_TIED);
  let earliest = load<f64>(at(ball), 8 * CLOCK) + greater(soonest, event == EXPIRES ? f64.EPSILON : 0);
  let node = leaves + ball;
  store<f64>(nodes + 8 * node, earliest);
  while (node > 1) {
    earliest = lesser(earliest, load<f64>(nodes + 8 * (node ^ 1)));
    node >>= 1;
    if (load<f64>(nodes + 8 * node) == earliest) break;
    store<f64>(nodes + 8 * node, earliest);
  }
}

@inline function adaptZoom(ball: i32, crowd: i32, hasExpired: bool): void {
  const plan = planOf(ball);
  const zoom = load<i32>(plan, 4 * ZOOM);
  const quiet = select(load<i32>(plan, 4 * QUIET) + i32(hasExpired), 0, crowd == 0);
  store<i32>(plan, quiet, 4 * QUIET);
  if (crowd > (zoom > 0 ? SPARSE_CROWD : CROWD)) store<i32>(plan, max(LEAST_ZOOM, zoom - 1), 4 * ZOOM);
  else if (zoom < 0 ? hasExpired : quiet >= QUIET_RUNS) {
    store<i32>(plan, min(MOST_ZOOM, zoom + 1), 4 * ZOOM);
    store<i32>(plan, 0, 4 * QUIET);
  }
}
