import { NEVER } from '../base/clock.ts';
import type { Walls } from '../bodies/walls.ts';
import type { WallSelector } from '../collision/wall-selector.ts';
import { STEP } from '../tolerances.ts';

/**
 * How many seconds ahead a ball of this radius, within the selector's disc, is planned. Near a
 * moving wall it is while the wall covers the ball's width, which keeps the pieces to sweep few.
 */
export function horizonAmongMovingWalls(
  selector: WallSelector,
  walls: Walls,
  radius: number,
): number {
  selector.findMovingWalls();
  if (selector.wallSpeed > 0) return Math.max(STEP, Math.min(1, (2 * radius) / selector.wallSpeed));
  return walls.someTravel ? 1 : NEVER;
}
