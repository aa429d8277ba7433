/* Mass from density. A ball counts as a sphere for this, as it does in air. */

import { clamp } from '../geometry/vec.ts';
import type { Doc } from '../scene/doc.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Ball } from '../scene/types.ts';
import { byId, type DocObject, putObjects } from './objects.ts';

export type Body = Pick<Ball, 'radius' | 'mass'>;

function volumeOf({ radius }: Body): number {
  return (4 / 3) * Math.PI * radius ** 3;
}

/** In kg/m³. */
export function densityOf(body: Body): number {
  return body.mass / volumeOf(body);
}

export function withDensity<T extends Body>(body: T, density: number): T {
  return { ...body, mass: clamp(density * volumeOf(body), LIMITS.minMass, LIMITS.maxMass) };
}

/** `after` with each ball and emitter that has only changed its size as dense as it was before. */
export function withDensitiesKept(before: Doc, after: Doc): Doc {
  const kept = <T extends Body & DocObject>(was: readonly T[] = [], is: readonly T[] = []): T[] =>
    (was === is ? [] : is).flatMap((body) => {
      const old = byId(was).get(body.id);
      const isResized = old && old.radius !== body.radius && old.mass === body.mass;
      return isResized ? [withDensity(body, densityOf(old))] : [];
    });
  return putObjects(after, {
    balls: kept(before.balls, after.balls),
    emitters: kept(before.emitters, after.emitters),
  });
}
