import type { Impact, ImpactBall } from '../../../engine/readout.ts';
import type { ThemeColor } from '../../../geometry/shapes.ts';
import { dot, subtract, type Vec2 } from '../../../geometry/vec.ts';
import { quarterTurn } from './marks.ts';

/** Shared by the drawing and the table. */
export const COLLISION_COLORS = {
  before: 'orange',
  after: 'green',
  normal: 'pink',
  contact: 'danger',
  path: 'accent',
  arc: 'blue',
} as const satisfies Record<string, ThemeColor>;

export function sidesOf({ ball, other }: Impact): ImpactBall[] {
  return other ? [ball, other] : [ball];
}

/** A velocity along the normal, and along the surface a quarter turn to its left. */
export function split([x, y]: Vec2, normal: Vec2): Vec2 {
  const tangent = quarterTurn(normal);
  return [x * normal[0] + y * normal[1], x * tangent[0] + y * tangent[1]];
}

/** How fast the two part along the normal, over how fast they met. */
export function restitutionOf({ ball, other, wall, normal }: Impact): number {
  const [before, after] = (['before', 'after'] as const).map((when) =>
    dot(subtract(ball[when], other?.[when] ?? wall?.velocity ?? [0, 0]), normal),
  );
  return -after / before;
}
