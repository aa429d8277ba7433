import { add, length, scale, subtract } from '../../../editor/vectors.ts';
import type { Shape, ThemeColor } from '../../../geometry/shapes.ts';
import type { Vec2 } from '../../../geometry/vec.ts';

export function quarterTurn([x, y]: Vec2): Vec2 {
  return [-y, x];
}

/** The point that lies this far from `from` in a direction. */
export function towards(from: Vec2, direction: Vec2, far: number): Vec2 {
  return add(from, scale(direction, far / (length(direction) || 1)));
}

/** A name beside a point, some pixels away in a direction of the world. */
export function nameAt(at: Vec2, text: string, color: ThemeColor, way: Vec2, pixels = 17): Shape {
  const [x, y] = towards([0, 0], way, pixels);
  return { kind: 'label', at, text, color, offset: [x * (1 + 0.22 * (text.length - 1)), -y] };
}

/** What a ball covers on a path without bounces. */
export function bandAlong(path: readonly Vec2[], radius: number, color: ThemeColor): Shape {
  const edge = (sign: number): Vec2[] =>
    path.map((point, i) => {
      const way = subtract(path[Math.min(i + 1, path.length - 1)], path[Math.max(i - 1, 0)]);
      return towards(point, quarterTurn(way), sign * radius);
    });
  const points = [...edge(1), ...edge(-1).reverse()];
  return { kind: 'polyline', points, closed: true, color, width: 0, fill: 0.14 };
}
