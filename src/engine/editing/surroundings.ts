import { boxRound } from '../../geometry/boxes.ts';
import { DistanceQuery } from '../../geometry/distance-query.ts';
import { IndexList } from '../../geometry/table.ts';
import { norm } from '../../geometry/vec.ts';

import type { Bodies } from '../bodies/bodies.ts';
import type { WallBody } from '../bodies/wall-body.ts';
import type { Agenda } from '../schedule/agenda.ts';

type Parts = Pick<Bodies, 'clock' | 'walls'> & { readonly agenda: Agenda };

/** The balls whose swept boxes are within `margin` of these walls as they now lie, in scene order. */
export function ballsNear(
  { walls, agenda }: Parts,
  bodies: readonly WallBody[],
  margin = 0,
): Int32Array {
  const { pieces } = walls;
  const { grid } = agenda;
  const near = new IndexList();
  const query = new DistanceQuery();
  for (const { first, end, kinematic } of bodies) {
    kinematic?.poseNow();
    for (let piece = first; piece < end; piece++) {
      pieces.bound(piece, grid.query, 0);
      if (kinematic) {
        const [minX, minY, maxX, maxY] = grid.query;
        const corners = [minX, maxX].flatMap((x) =>
          [minY, maxY].map((y) => kinematic.toWorld([x, y])),
        );
        grid.query.set(boxRound(corners, 0));
      }
      for (let side = 0; side < 4; side++) grid.query[side] += side < 2 ? -margin : margin;
      grid.collect(-1);
      const { boxes, found } = grid;
      for (let slot = 0; slot < found.count; slot++) {
        const ball = found.items[slot];
        const width = boxes[4 * ball + 2] - boxes[4 * ball];
        const height = boxes[4 * ball + 3] - boxes[4 * ball + 1];
        query.x = boxes[4 * ball] + 0.5 * width;
        query.y = boxes[4 * ball + 1] + 0.5 * height;
        kinematic?.bringIn(query);
        query.measure(pieces, piece);
        const reach = 0.501 * norm(width, height) + query.halfThickness + margin;
        if (query.distance <= reach) near.push(ball);
      }
    }
  }
  near.sortUnique();
  return near.save();
}

/** The balls whose plans a moving wall may have a part in. No ball near one is planned beyond a second. */
export function ballsInReach({ clock, agenda: { grid } }: Parts, body: WallBody): Int32Array {
  if (!body.kinematic) return new Int32Array(0);
  grid.query.set(body.boxOfWay(clock.now, clock.now + 1));
  grid.collect(-1);
  grid.found.sortUnique();
  return grid.found.save();
}
