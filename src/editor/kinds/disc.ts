import { distance, type Vec2 } from '../../geometry/vec.ts';
import { holds } from '../box.ts';
import { growth, transformPoint } from '../transform.ts';
import type { Handling } from './handling.ts';

interface Disc {
  readonly position: Vec2;
  readonly radius: number;
}

/** How anything round is handled. `outerRadius` is that of what is drawn. */
export function disc<T extends Disc>(outerRadius: (object: T) => number): Handling<T> {
  return {
    extend: (bounds, object) => bounds.add(object.position, outerRadius(object)),
    gap: (object, point) => distance(point, object.position) - outerRadius(object),
    isInside: ({ position }, box) => holds(box, position),
    transform: (object, transform) => ({
      ...object,
      position: transformPoint(object.position, transform),
      radius: object.radius * growth(transform),
    }),
    canSquash: () => false,
  };
}

/** A machine may be large, and yields to the walls and balls that lie over it. */
export function machine<T extends Disc>(outerRadius: (object: T) => number): Handling<T> {
  const round = disc(outerRadius);
  return {
    ...round,
    gap: (object, point, reach, scenery) =>
      Math.max(reach / 4, round.gap(object, point, reach, scenery)),
  };
}
