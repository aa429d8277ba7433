import { norm, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, Id } from '../scene/doc.ts';
import { KIND_NAMES } from '../scene/kinds/index.ts';
import type { Box } from './box.ts';
import type { Scenery } from './kinds/handling.ts';
import { handlingOf } from './kinds/index.ts';
import { byId, byKind, type DocObject, idsOf, listIn, unlocked } from './objects.ts';
import { asSeen, posedWall, standingWalls } from './present.ts';

/** As they are now. A pointer asks at each move, so the rest of a crowd is not copied. */
function ballsNear({ doc, present }: Scenery, point: Vec2, reach: number): readonly DocBall[] {
  if (!present) return doc.balls;
  const { count, id, x, y, radius } = present.balls;
  const near: DocBall[] = [];
  for (let i = 0; i < count; i++) {
    if (norm(x[i] - point[0], y[i] - point[1]) - radius[i] > reach) continue;
    const ball = byId(doc.balls).get(id[i]);
    if (ball) near.push({ ...ball, position: [x[i], y[i]], radius: radius[i] });
  }
  return near;
}

/** The document's objects that are within `reach` of a point as they are seen now, nearest first. */
export function objectsAt(scenery: Scenery, point: Vec2, reach: number): DocObject[] {
  const { doc, present } = scenery;
  const seen = {
    ...doc,
    balls: ballsNear(scenery, point, reach),
    walls: standingWalls(doc.walls, present).map((wall) => posedWall(wall, present)),
  };
  const hits: { object: DocObject; gap: number }[] = [];
  for (const name of KIND_NAMES) {
    const handling = handlingOf(name);
    for (const shown of listIn(seen, name)) {
      const gap = handling.gap(shown, point, reach, scenery);
      const object = gap <= reach && byId(listIn(doc, name)).get(shown.id);
      if (object) hits.push({ object, gap });
    }
  }
  return hits.sort((a, b) => a.gap - b.gap).map(({ object }) => object);
}

/** The unlocked objects that a marquee takes. */
export function idsInside(scenery: Scenery, box: Box): Id[] {
  const { doc, present } = scenery;
  const seen = asSeen(unlocked({ ...doc, walls: standingWalls(doc.walls, present) }), present);
  return idsOf(
    byKind((name) =>
      listIn(seen, name).filter((object) => handlingOf(name).isInside(object, box, scenery)),
    ),
  );
}
