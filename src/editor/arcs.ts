import { distance, TAU, type Vec2 } from '../geometry/vec.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Arc } from '../scene/types.ts';
import { add, angleOf, midpoint, subtract } from './vectors.ts';

function arcAround(center: Vec2, start: Vec2, end: Vec2): Arc {
  const from = angleOf(subtract(start, center));
  const to = angleOf(subtract(end, center));
  return { center, radius: distance(center, start), from, to: to > from ? to : to + TAU };
}

/** Counter-clockwise, so that a drag to the right makes a bowl. */
export function halfCircle(start: Vec2, end: Vec2): Arc {
  return arcAround(midpoint(start, end), start, end);
}

/** The arc from one end to the other by way of `middle`; null if they are nearly in line. */
export function arcThrough(start: Vec2, middle: Vec2, end: Vec2): Arc | null {
  // The centre c, taken from the start, is as far from each other point p: 2 c · p = p · p.
  const [[ax, ay], [bx, by]] = [subtract(middle, start), subtract(end, start)];
  const [a, b] = [ax * ax + ay * ay, bx * bx + by * by];
  const turn = 2 * (ax * by - ay * bx);
  const center = add(start, [(a * by - b * ay) / turn, (b * ax - a * bx) / turn]);
  if (!(distance(center, start) <= LIMITS.maxRadius)) return null;
  return turn > 0 ? arcAround(center, start, end) : arcAround(center, end, start);
}
