/**
 * When gap + speed·t + acceleration·t²/2 first falls to zero, for a gap of zero or more.
 * Infinity if it never does.
 */
export function timeToClose(gap: number, speed: number, acceleration: number): number {
  const discriminant = speed * speed - 2 * acceleration * gap;
  // Of the two forms of the root, each branch takes the one that adds terms of one sign. The other
  // cancels just when it matters, as the gap is about to close.
  if (speed < 0) return discriminant < 0 ? Infinity : (2 * gap) / (Math.sqrt(discriminant) - speed);
  return acceleration < 0 ? (speed + Math.sqrt(discriminant)) / -acceleration : Infinity;
}
