/*
 * Sine and cosine from + − × alone. `Math.sin` differs in its last bit between JavaScript
 * engines, and a chaotic scene turns one bit into a different run.
 */

// π/2 in three parts. The first two have short mantissas, so that their products with a count of
// quarter turns below 2²⁰ are exact (Cody and Waite's reduction).
const QUARTER_TURN_HIGH = 1.5707963267341256;
const QUARTER_TURN_MIDDLE = 6.077100506303966e-11;
const QUARTER_TURN_LOW = 2.0222662487959506e-21;

/** 1 / (n (n − 1)), the ratio of one term of Taylor's series to the one before. */
const TERM_RATIOS = Float64Array.from({ length: 18 }, (_, power) => 1 / (power * (power - 1)));

/** The series in nested form. Within ±π/4 the first term left out is below 1e-17. */
function series(x: number, lastPower: number): number {
  let sum = 1;
  for (let power = lastPower; power > 1; power -= 2) sum = 1 - sum * (x * x * TERM_RATIOS[power]);
  return sum;
}

function sineAhead(angle: number, quarterTurns: number): number {
  const turns = Math.round(angle * (2 / Math.PI));
  const rest =
    angle - turns * QUARTER_TURN_HIGH - turns * QUARTER_TURN_MIDDLE - turns * QUARTER_TURN_LOW;
  const quadrant = ((turns | 0) + quarterTurns) & 3;
  const value = quadrant % 2 === 0 ? rest * series(rest, 17) : series(rest, 16);
  return quadrant < 2 ? value : 0 - value;
}

export function sin(angle: number): number {
  return sineAhead(angle, 0);
}

export function cos(angle: number): number {
  return sineAhead(angle, 1);
}
