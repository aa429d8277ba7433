// `SweptStep.playUntil`, for as long as the events are those of a plain gas: a swept box runs out,
// or two smooth balls meet alone and part again. Any other event is left to the plain code.

export let traits: usize = 0;

/** The second ball of an impact, while the plan of the first is being finished. */
let unplanned = NONE;

/** Returns a ball whose plan is to be finished before the next call, or NONE at the end. */
export function play(): i32 {
  while (true) {
    let ball = unplanned;
    let hasExpired = false;
    if (ball != NONE) {
      unplanned = NONE;
      raise(planOf(ball) + 4 * VERSION);
    } else {
      const now = load<f64>(nodes, 8);
      if (now > told(UNTIL) || told(PLANS_LEFT) <= 0) return NONE;
      prefetch(now);
      ball = loneEarliest(now + SAME_INSTANT);
      if (ball == NONE || load<u8>(mode + ball) != FLYING) return NONE;
      const other = load<i32>(planOf(ball), 4 * EVENT);
      if (other < 0 && other != EXPIRES) return NONE;
      tell(NOW, now);
      driftOne(at(ball), now);
      hasExpired = other == EXPIRES;
      if (!hasExpired && load<i32>(planOf(ball), 4 * DETAIL) == load<i32>(planOf(other), 4 * VERSION)) {
        if (load<i32>(planOf(ball), 4 * IS_TIED) || load<u8>(mode + other) != FLYING) return NONE;
        driftOne(at(other), now);
        if (!bounce(min(ball, other), max(ball, other), now)) return NONE;
        tell(IMPACTS, told(IMPACTS) + 1);
        unplanned = min(ball, other);
        ball = max(ball, other);
        raise(planOf(ball) + 4 * VERSION);
      }
    }
    tell(PLANS_LEFT, told(PLANS_LEFT) - 1);
    if (!plan(ball, hasExpired)) return ball;
  }
}

/** `EventQueue.collectDue`. NONE if more than one ball is due by the limit. */
@inline function loneEarliest(limit: f64): i32 {
  const limits = f64x2.splat(limit);
  let node = 1;
  let areBothDue = 0;
  while (node < leaves) {
    const due = i64x2.bitmask(f64x2.le(v128.load(nodes + 16 * node), limits));
    areBothDue |= due & (due >> 1);
    node = 2 * node + (due >> 1);
  }
  return areBothDue ? NONE : node - leaves;
}

/** `Impacts.playAlone`, up to the new plans. False, with nothing done, if the impact is not plain. */
@inline function bounce(ball: i32, other: i32, now: f64): bool {
  const a = at(ball);
  const b = at(other);
  const mine = traits + 8 * TRAITS * ball;
  const theirs = traits + 8 * TRAITS * other;
  const apart = sub2(v128.load(a, 8 * X), v128.load(b, 8 * X));
  const normal = mul2(apart, f64x2.splat(1 / sqrt(dot(apart, apart))));
  const approach = -dot(sub2(v128.load(a, 8 * VX), v128.load(b, 8 * VX)), normal);
  const restitution = lesser(load<f64>(mine, 8 * RESTITUTION), load<f64>(theirs, 8 * RESTITUTION));
  const size = lesser(load<f64>(a, 8 * CORE), load<f64>(b, 8 * CORE));
  const myLosses = lossesAfter(mine, (approach * (now - load<f64>(mine, 8 * LAST_IMPACT))) / size, restitution);
  const theirLosses = lossesAfter(theirs, (approach * (now - load<f64>(theirs, 8 * LAST_IMPACT))) / size, restitution);
  const mayCollapse = greater(myLosses, theirLosses) >= (restitution == 1 ? JAMMED : COLLAPSED);
  if (!(approach > 0) || mayCollapse || !isPlain(a, mine) || !isPlain(b, theirs)) return false;
  noteImpact(mine, other, now, myLosses);
  noteImpact(theirs, ball, now, theirLosses);
  const mass = load<f64>(mine, 8 * MASS);
  const otherMass = load<f64>(theirs, 8 * MASS);
  const change = mul2(f64x2.splat(approach + restitution * approach), normal);
  const share = f64x2.splat(otherMass / (mass + otherMass));
  const otherShare = f64x2.splat(mass / (mass + otherMass));
  v128.store(a, add2(v128.load(a, 8 * VX), mul2(share, change)), 8 * VX);
  v128.store(b, sub2(v128.load(b, 8 * VX), mul2(otherShare, change)), 8 * VX);
  return true;
}

@inline function isPlain(body: usize, traits: usize): bool {
  return load<f64>(traits, 8 * FRICTION) == 0 && load<f64>(body, 8 * CORE) == load<f64>(body, 8 * RADIUS);
}

/** What `Persistence.noteFlight` makes of the ball's COLLAPSE. */
@inline function lossesAfter(traits: usize, flight: f64, restitution: f64): f64 {
  if (flight >= (restitution == 1 ? SHORT_ELASTIC_FLIGHT : SHORT_FLIGHT)) return 0;
  const loss = flight < NO_FLIGHT ? ROUND_LOSS * (1 - restitution) + JAM_LOSS : 1 - restitution;
  return load<f64>(traits, 8 * COLLAPSE) + loss;
}

@inline function noteImpact(traits: usize, partner: i32, now: f64, losses: f64): void {
  store<f64>(traits, now, 8 * LAST_IMPACT);
  store<f64>(traits, <f64>partner, 8 * LAST_PARTNER);
  store<f64>(traits, losses, 8 * COLLAPSE);
}
