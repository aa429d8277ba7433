// `Scheduler.extend`, for a flying ball where no wall moves. It hands what is not plain back to
// `KernelFlight`, through the numbers of `exchange`.

export let body: usize = 0;
export let mode: usize = 0;
export let plans: usize = 0;
export let nodes: usize = 0;
/** Of `SafeDistances`. */
export let discs: usize = 0;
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
  const detail = select(load<i32>(planOf(max(event, 0)), 4 * VERSION), 0, event != EXPIRES);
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
 * `NextEvent.offerBall`, two neighbours at a time, for those that fall as the ball does and are no
 * solver bodies. Leaves the others at the front of their list, and returns how many.
 */
@inline function offerBalls(ball: i32, neighbours: i32): i32 {
  const a = at(ball);
  const list = items;
  const never = f64x2.splat(NEVER);
  let earliest = never;
  let nextEarliest = never;
  let partners = never;
  let untimed = 0;
  // It fills up an odd list, and never meets itself.
  store<i32>(list + 4 * neighbours, ball);
  for (let slot = 0; slot < neighbours; slot += 2) {
    const one = load<i32>(list + 4 * slot);
    const two = load<i32>(list + 4 * slot, 4);
    let times = timesOfImpact(a, at(one), at(two));
    const known = f64x2(load<f64>(nodes + 8 * (leaves + one)), load<f64>(nodes + 8 * (leaves + two)));
    const isLate = f64x2.gt(add2(both(a, CLOCK), times), add2(known, f64x2.splat(SAME_INSTANT)));
    times = v128.bitselect(never, times, isLate);
    if (isUnlike(a, one) | isUnlike(a, two)) {
      if (isUnlike(a, one)) {
        store<i32>(list + 4 * untimed++, one);
        times = f64x2.replace_lane(times, 0, NEVER);
      }
      if (isUnlike(a, two)) {
        store<i32>(list + 4 * untimed++, two);
        times = f64x2.replace_lane(times, 1, NEVER);
      }
    }
    const others = f64x2.convert_low_i32x4_s(i32x4(one, two, 0, 0));
    const winsTie = v128.and(f64x2.eq(times, earliest), f64x2.lt(others, partners));
    partners = v128.bitselect(others, partners, v128.or(f64x2.lt(times, earliest), winsTie));
    nextEarliest = f64x2.pmin(nextEarliest, f64x2.pmax(earliest, times));
    earliest = f64x2.pmin(earliest, times);
  }
  const least = smaller(earliest);
  const nextLeast = lesser(larger(earliest), smaller(nextEarliest));
  const partner = smaller(v128.bitselect(partners, never, f64x2.eq(earliest, f64x2.splat(least))));
  const isFound = least <= soonest;
  event = select(i32x4.extract_lane(lowBits(f64x2.splat(partner)), 0), EXPIRES, isFound);
  runnerUp = isFound ? nextLeast : least;
  soonest = lesser(soonest, least);
  return untimed;
}

@inline function isUnlike(a: usize, other: i32): i32 {
  const differs = f64x2.ne(v128.load(at(other), 8 * AX), v128.load(a, 8 * AX));
  return i32(v128.any_true(differs)) | i32(load<u8>(mode + other) == IN_SOLVER);
}

/** `TimeOfImpact.ofPair` of one ball with each of two that fall as it does. NEVER is a miss. */
@inline function timesOfImpact(a: usize, p: usize, q: usize): v128 {
  const half = f64x2.splat(0.5);
  const lag = sub2(both(a, CLOCK), first(p, q, CLOCK));
  const gainX = mul2(both(a, AX), lag);
  const gainY = mul2(both(a, AY), lag);
  const dx = sub2(both(a, X), add2(first(p, q, X), mul2(add2(first(p, q, VX), mul2(half, gainX)), lag)));
  const dy = sub2(both(a, Y), add2(second(p, q, X), mul2(add2(second(p, q, VX), mul2(half, gainY)), lag)));
  const dvx = sub2(both(a, VX), add2(first(p, q, VX), gainX));
  const dvy = sub2(both(a, VY), add2(second(p, q, VX), gainY));
  const closing = f64x2.neg(add2(mul2(dx, dvx), mul2(dy, dvy)));
  const reach = add2(both(a, CORE), second(p, q, CORE - 1));
  const speedSquared = add2(mul2(dvx, dvx), mul2(dvy, dvy));
  const miss = sub2(mul2(dx, dvy), mul2(dy, dvx));
  const discriminant = sub2(mul2(mul2(speedSquared, reach), reach), mul2(miss, miss));

  const ownSpeeds = f64x2.splat(sum(f64x2.abs(v128.load(a, 8 * VX))));
  const relativeSpeeds = add2(add2(ownSpeeds, f64x2.abs(dvx)), f64x2.abs(dvy));
  const speeds = add2(add2(relativeSpeeds, f64x2.abs(gainY)), f64x2.abs(gainX));
  const extent = add2(f64x2.splat(2 * sum(f64x2.abs(v128.load(a, 8 * X)))), reach);
  const slack = mul2(f64x2.splat(ROUNDING), add2(extent, mul2(speeds, f64x2.splat(TIME_SCALE))));
  const stillSpeed = add2(mul2(f64x2.splat(STILL_SHARE), speeds), mul2(f64x2.splat(STILL_RADII), reach));
  const isGraze = f64x2.le(discriminant, mul2(mul2(mul2(f64x2.splat(8), speedSquared), reach), slack));
  const isMiss = v128.or(isGraze, f64x2.le(closing, mul2(stillSpeed, reach)));
  const clear = sub2(add2(mul2(dx, dx), mul2(dy, dy)), mul2(reach, reach));
  const times = f64x2.div(clear, add2(closing, f64x2.sqrt(f64x2.abs(discriminant))));
  return v128.bitselect(f64x2.splat(NEVER), v128.and(times, f64x2.gt(clear, mul2(reach, slack))), isMiss);
}

/** The question of `Scheduler.searchWalls`, as far as the ball's safe distance answers it. */
@inline function isSafeFromWalls(ball: i32): bool {
  const a = at(ball);
  const safe = discs + 8 * SAFE * ball;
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
