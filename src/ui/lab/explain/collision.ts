import { samePoint } from '../../../editor/vectors.ts';
import type { Impact, ImpactBall } from '../../../engine/readout.ts';
import type { ThemeColor } from '../../../geometry/shapes.ts';
import { dot, scale, subtract, type Vec2 } from '../../../geometry/vec.ts';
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

/** Another impact that a ball has in the same solve. */
export interface Partner {
  readonly ball: ImpactBall;
  readonly impact: Impact;
}

/**
 * The other impacts on this one's balls that were solved together with it. One instant may have
 * several solves in turn, as along a cradle, and a ball enters each with another velocity.
 */
export function partnersOf(shown: Impact, all: readonly Impact[]): Partner[] {
  if (!shown.together) return [];
  return sidesOf(shown).flatMap((ball) => {
    const isSame = ({ id, before }: ImpactBall): boolean =>
      id === ball.id && samePoint(before, ball.before);
    return all
      .filter((impact) => impact !== shown && sidesOf(impact).some(isSame))
      .map((impact) => ({ ball, impact }));
  });
}

/** The impact's normal, turned so that it points at this ball. */
export function normalOn({ ball, impact }: Partner): Vec2 {
  return scale(impact.normal, impact.ball.id === ball.id ? 1 : -1);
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
