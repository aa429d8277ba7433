import type { Vec2 } from '../../src/geometry/vec.ts';
import { STRIDE, type Strokes } from '../../src/render/batch.ts';
import { IN_PLACE } from '../../src/render/painter.ts';

export function segmentsOf({ data, count }: Strokes, { x, y, zoom } = IN_PLACE): [Vec2, Vec2][] {
  const point = (i: number): Vec2 => [data[i * STRIDE] * zoom + x, data[i * STRIDE + 1] * zoom + y];
  const joined = Array.from({ length: count }, (_, i) => i).filter((i) => data[i * STRIDE + 3]);
  return joined.map((i) => [point(i - 1), point(i)]);
}
