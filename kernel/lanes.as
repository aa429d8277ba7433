// The engine's hottest loops, in AssemblyScript, two numbers at a time. Each names its plain form in
// src/engine, and gives the same results to the bit. `source.mjs` joins the files of this folder,
// behind those of the engine's own constants, such as VX and GAP, that they name.

/** Where the numbers start of the ball that a list has at this place. */
@inline function bodyOf(body: usize, list: usize, place: i32): usize {
  return body + 8 * BODY * load<i32>(list + 4 * place);
}

// Fields lie in twos: X and Y, GAP and BEND, SPIN and RADIUS, and so on. These take the first or the
// second of such a two, named by its first, from two rows at once, and put both back.

@inline function first(p: usize, q: usize, field: i32): v128 {
  return firstOf(v128.load(p + 8 * field), v128.load(q + 8 * field));
}

@inline function second(p: usize, q: usize, field: i32): v128 {
  return secondOf(v128.load(p + 8 * field), v128.load(q + 8 * field));
}

@inline function both(p: usize, field: i32): v128 {
  return v128.load64_splat(p + 8 * field);
}

@inline function put(p: usize, q: usize, field: i32, firsts: v128, seconds: v128): void {
  v128.store(p + 8 * field, firstOf(firsts, seconds));
  v128.store(q + 8 * field, secondOf(firsts, seconds));
}

@inline function difference(p: usize, q: usize, field: i32): v128 {
  return sub2(v128.load(p + 8 * field), v128.load(q + 8 * field));
}

@inline function firstOf(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 0, 2);
}

@inline function secondOf(a: v128, b: v128): v128 {
  return f64x2.shuffle(a, b, 1, 3);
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

@inline function sum(both: v128): f64 {
  return f64x2.extract_lane(both, 0) + f64x2.extract_lane(both, 1);
}

@inline function dot(a: v128, b: v128): f64 {
  return sum(mul2(a, b));
}

// Unlike `min` and `max`, these take one instruction. They differ only for NaN and −0.

@inline function lesser(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmin(f64x2.splat(a), f64x2.splat(b)), 0);
}

@inline function greater(a: f64, b: f64): f64 {
  return f64x2.extract_lane(f64x2.pmax(f64x2.splat(a), f64x2.splat(b)), 0);
}

@inline function larger(both: v128): f64 {
  return f64x2.extract_lane(f64x2.pmax(both, f64x2.shuffle(both, both, 1, 0)), 0);
}

@inline function smaller(both: v128): f64 {
  return f64x2.extract_lane(f64x2.pmin(both, f64x2.shuffle(both, both, 1, 0)), 0);
}

/** `| 0` of two whole numbers, in lanes 0 and 2: adding 1.5 × 2⁵² leaves their low bits there. */
@inline function lowBits(wholes: v128): v128 {
  return add2(wholes, f64x2.splat(6755399441055744.0));
}
