import { add, scale, subtract } from '../../../editor/vectors.ts';
import type { NearestWall } from '../../../engine/readout.ts';
import { projection } from '../../../geometry/segment.ts';
import type { ThemeColor } from '../../../geometry/shapes.ts';
import { clamp, type Vec2 } from '../../../geometry/vec.ts';

/** Shared by the drawing and the formulas. */
export const LENS_COLORS = {
  wall: 'blue',
  projection: 'orange',
  closest: 'green',
  normal: 'pink',
  distance: 'accent',
} as const satisfies Record<string, ThemeColor>;

export interface Projection {
  readonly a: Vec2;
  readonly b: Vec2;
  /** 0 at `a` and 1 at `b`. */
  readonly along: number;
  readonly clamped: number;
  /** On the endless line. */
  readonly foot: Vec2;
}

/** The steps on the way to the engine's closest point. Null on an arc, which has no line. */
export function projectionOnto({ segment }: NearestWall, point: Vec2): Projection | null {
  if (!segment) return null;
  const [a, b] = segment;
  const edge = subtract(b, a);
  const along = projection(...subtract(point, a), ...edge);
  return { a, b, along, clamped: clamp(along, 0, 1), foot: add(a, scale(edge, along)) };
}
