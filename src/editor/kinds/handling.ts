import type { Vec2 } from '../../geometry/vec.ts';
import type { Bounds } from '../../scene/bounds.ts';
import type { Box, MeasureNote } from '../box.ts';
import type { Transform } from '../transform.ts';
import type { Workspace } from '../workspace.ts';

export type Scenery = Pick<Workspace, 'doc' | 'present' | 'measureNote'>;

/** What the editor must know of a kind of object, beyond its fields. */
export interface Handling<T> {
  /** Grows the bounds to hold it. */
  extend(bounds: Bounds, object: T, measure: MeasureNote): void;
  /** How far a pointer is from it. Of the objects within `reach`, the nearest is the one meant. */
  gap(object: T, point: Vec2, reach: number, scenery: Scenery): number;
  /** Whether a marquee takes it. */
  isInside(object: T, box: Box, scenery: Scenery): boolean;
  transform(object: T, transform: Transform): T;
  /** Whether it can be stretched more one way than the other. */
  canSquash(object: T): boolean;
}
