import type { DocWall, Id } from '../scene/doc.ts';
import { lengthOf, segmentsOf } from '../scene/segments.ts';
import type { Wall } from '../scene/types.ts';
import { arcSpan } from '../scene/wall-shape.ts';

/** The running totals of `Simulation.readWallImpulses` at one time. */
export interface WallImpulses {
  readonly time: number;
  readonly impulses: ReadonlyMap<Id, number>;
}

/** Along its centre line, in metres. */
export function wallLength(wall: Wall): number {
  if ('arc' in wall) return wall.arc.radius * arcSpan(wall.arc);
  return segmentsOf(wall).reduce((sum, segment) => sum + lengthOf(segment), 0);
}

/** The mean normal force on the walls between two readings, in N, from both of their sides. */
export function forceOn(walls: readonly DocWall[], from: WallImpulses, to: WallImpulses): number {
  let impulse = 0;
  for (const { id } of walls) {
    const [before, after] = [from.impulses.get(id) ?? 0, to.impulses.get(id) ?? 0];
    // A wall that was erased and brought back has begun to count again.
    impulse += after >= before ? after - before : after;
  }
  return to.time > from.time ? impulse / (to.time - from.time) : 0;
}

/** Force over length, in N/m, as pressure is in a plane. Null if no wall with a length stands. */
export function pressureOn(
  walls: readonly DocWall[],
  from: WallImpulses,
  to: WallImpulses,
): number | null {
  const standing = walls.filter(({ id, sensor }) => to.impulses.has(id) && !sensor);
  const length = standing.reduce((sum, wall) => sum + wallLength(wall), 0);
  return length > 0 ? forceOn(walls, from, to) / length : null;
}
