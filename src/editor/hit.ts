import { distanceToSegment } from '../geometry/segment.ts';
import { distance, norm, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocWall, Id } from '../scene/doc.ts';
import type { Wall } from '../scene/types.ts';
import { segmentCount } from '../scene/wall-shape.ts';
import { alongArc, arcCovers, type Box, encloses, holds, noteBox, wallBox } from './box.ts';
import { bodyRadius } from './machines.ts';
import { byId, type DocObject, idsOf, machinesOf, unlocked } from './objects.ts';
import { asSeen, posedWall, standingWalls } from './present.ts';
import { angleOf, subtract } from './vectors.ts';
import type { Workspace } from './workspace.ts';

type Scenery = Pick<Workspace, 'doc' | 'present' | 'measureNote'>;

/** To the wall's surface; negative within its thickness. */
export function distanceToWall(point: Vec2, wall: Wall): number {
  let nearest = Infinity;
  if ('arc' in wall) {
    const { arc } = wall;
    nearest = arcCovers(arc, angleOf(subtract(point, arc.center)))
      ? Math.abs(distance(point, arc.center) - arc.radius)
      : Math.min(distance(point, alongArc(arc, 0)), distance(point, alongArc(arc, 1)));
  } else {
    const { points } = wall;
    for (let i = segmentCount(wall) - 1; i >= 0; i--) {
      const away = distanceToSegment(point, points[i], points[(i + 1) % points.length]);
      nearest = Math.min(nearest, away);
    }
  }
  return nearest - wall.thickness / 2;
}

type Found = (object: DocObject, gap: number) => void;

function findBalls({ doc, present }: Scenery, point: Vec2, reach: number, found: Found): void {
  if (!present) {
    for (const ball of doc.balls) found(ball, distance(point, ball.position) - ball.radius);
    return;
  }
  const { count, id, x, y, radius } = present.balls;
  for (let i = 0; i < count; i++) {
    const gap = norm(x[i] - point[0], y[i] - point[1]) - radius[i];
    const ball: DocBall | undefined = gap <= reach ? byId(doc.balls).get(id[i]) : undefined;
    if (ball) found(ball, gap);
  }
}

function gapToWall(wall: DocWall, { present }: Scenery, point: Vec2, reach: number): number {
  const posed = posedWall(wall, present);
  const near = holds(wallBox(posed), point, reach + wall.thickness / 2);
  return near ? distanceToWall(point, posed) : Infinity;
}

/** The objects within `reach` of a point as they are seen now, nearest first. */
export function objectsAt(scenery: Scenery, point: Vec2, reach: number): DocObject[] {
  const hits: { object: DocObject; gap: number }[] = [];
  const found: Found = (object, gap) => {
    if (gap <= reach) hits.push({ object, gap });
  };
  findBalls(scenery, point, reach, found);
  for (const wall of standingWalls(scenery.doc.walls, scenery.present))
    found(wall, gapToWall(wall, scenery, point, reach));
  for (const machine of machinesOf(scenery.doc)) {
    // A drain may be large, and yields to the walls and balls that lie over it.
    found(machine, Math.max(reach / 4, distance(point, machine.position) - bodyRadius(machine)));
  }
  for (const note of scenery.doc.notes) {
    // A note's box is mostly empty, so it yields to whatever is pointed at more exactly.
    if (holds(noteBox(note, scenery.measureNote), point)) found(note, reach / 2);
  }
  return hits.sort((a, b) => a.gap - b.gap).map(({ object }) => object);
}

/** What a marquee takes: unlocked walls and notes wholly inside it, and the rest by their centres. */
export function idsInside({ doc, present, measureNote }: Scenery, box: Box): Id[] {
  const { balls, walls, notes, emitters, drains } = asSeen(unlocked(doc), present);
  const isInside = ({ position }: { position: Vec2 }): boolean => holds(box, position);
  return idsOf({
    balls: balls.filter(isInside),
    emitters: emitters?.filter(isInside),
    drains: drains?.filter(isInside),
    walls: standingWalls(walls, present).filter((wall) => encloses(box, wallBox(wall))),
    notes: notes.filter((note) => encloses(box, noteBox(note, measureNote))),
  });
}
