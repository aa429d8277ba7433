/* Changes to the shape of a polyline wall, which keep its bulges in step with its points. */

import type { Polyline, PolylineWall } from '../scene/types.ts';
import { withOptional } from './objects.ts';

export function withPolyline<W extends PolylineWall>(wall: W, line: Polyline): W {
  const bulges = line.bulges?.some((bulge) => bulge !== 0) ? line.bulges : undefined;
  return withOptional({ ...wall, points: line.points, closed: line.closed }, 'bulges', bulges);
}
