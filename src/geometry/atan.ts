/* The arctangent from + − × ÷ and √ alone, for the reason given in `trig.ts`. */

/** For a tangent from −1 to 1. */
function shallowAtan(tangent: number): number {
  // tan(a / 2) = tan a / (1 + sec a). Halved twice, the tangent is below 0.2, where the first
  // term that Gregory's series leaves out is below 1e-18 of the sum.
  const half = tangent / (1 + Math.sqrt(1 + tangent * tangent));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  let sum = 0;
  for (let power = 23; power > 0; power -= 2) sum = 1 / power - quarter * quarter * sum;
  return 4 * quarter * sum;
}

/** The direction of (x, y), from −π to π. */
export function atan2(y: number, x: number): number {
  if (Math.abs(y) > Math.abs(x)) return (y > 0 ? Math.PI : -Math.PI) / 2 - shallowAtan(x / y);
  if (x === 0) return 0;
  const angle = shallowAtan(y / x);
  return x > 0 ? angle : angle + (y < 0 ? -Math.PI : Math.PI);
}
