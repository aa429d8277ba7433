/* Where a duplicate goes. */

import { add, scale, subtract, TAU, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocWall, Id } from '../scene/doc.ts';
import { type Box, boxAround, cornersOf, encloses, grow, sizeOf, wallBox } from './box.ts';
import { Crowd } from './crowd.ts';
import { objectsBox, transformObjects } from './kinds/index.ts';
import { byId, type Objects } from './objects.ts';
import { chainOutline, chainsOf, crossings, meetings, outlineOf } from './outlines.ts';
import { posedWall, runningBalls, standingWalls } from './present.ts';
import { ORIGIN, rotate } from './vectors.ts';
import { distanceToWall } from './wall-distance.ts';
import type { Workspace } from './workspace.ts';

const STEP_PIXELS = 24;
/** From down and to the right, in turns. */
const BEARINGS = [0, 2, 6, 4, 1, 7, 3, 5].map((eighths) => eighths / 8);

/** Tells whether one of these balls can be shifted, by up to `reach`, without meeting these walls. */
function wayIsClear(
  balls: readonly DocBall[],
  walls: readonly DocWall[],
  reach: number,
): (ball: DocBall, shift: Vec2) => boolean {
  const crowd = new Crowd(balls);
  const near = new Map<Id, DocWall[]>();
  for (const wall of walls) {
    if (wall.sensor) continue;
    for (const id of crowd.overlapping(outlineOf(wall), reach + wall.thickness / 2)) {
      if (!near.get(id)?.push(wall)) near.set(id, [wall]);
    }
  }
  return ({ id, position, radius }: DocBall, shift: Vec2): boolean =>
    (near.get(id) ?? []).every((wall) => {
      const goal = add(position, shift);
      // A ball that rests on a wall lies a little within it.
      const room = Math.min(radius, distanceToWall(position, wall)) * (1 - 1e-9);
      return distanceToWall(goal, wall) >= room && crossings(position, goal, outlineOf(wall)) === 0;
    });
}

/** A small step aside: all together if there is a way for that, and else each ball as it can. */
function steppedAside(copies: Objects, others: readonly DocWall[], step: number): Objects {
  const shifts = [1, 1 / 2, 1 / 4].flatMap((share) =>
    BEARINGS.map((turns) => scale(rotate([step, -step], turns * TAU), share)),
  );
  const passesOthers = wayIsClear(copies.balls, others, 2 * step);
  const common = shifts
    .slice(0, BEARINGS.length)
    .find((shift) => copies.balls.every((ball) => passesOthers(ball, shift)));
  if (common) return transformObjects(copies, { shift: common });

  // Linked balls cannot each go their own way.
  if (copies.links?.length) return transformObjects(copies, { shift: shifts[0] });

  const passesOwn = wayIsClear(copies.balls, copies.walls, 3 * step);
  const balls = copies.balls.map((ball) => {
    const isFree = (shift: Vec2): boolean =>
      passesOthers(ball, shift) && passesOwn(ball, subtract(shift, shifts[0]));
    return { ...ball, position: add(ball.position, shifts.find(isFree) ?? ORIGIN) };
  });
  return { ...transformObjects(copies, { shift: shifts[0] }), balls };
}

/** To a side where the copy meets no wall, and is in view if it can be. */
function shiftBeside(box: Box, others: readonly DocWall[], gap: number, visible: Box): Vec2 {
  const [across, down] = add(sizeOf(box), [gap, gap]);
  const sides: Vec2[] = [
    [across, 0],
    [0, -down],
    [-across, 0],
    [0, down],
  ];
  const boxAt = (shift: Vec2): Box => ({ min: add(box.min, shift), max: add(box.max, shift) });
  const free = sides.filter((shift) => {
    const room = grow(boxAt(shift), gap / 2);
    const corners = cornersOf(room);
    const isIn = (wall: DocWall): boolean =>
      encloses(room, wallBox(wall)) || meetings([...corners, corners[0]], outlineOf(wall)) > 0;
    return !others.some(isIn);
  });
  return free.find((shift) => encloses(visible, boxAt(shift))) ?? free.at(0) ?? sides[0];
}

/**
 * Moves copies off their originals. No ball goes through a wall, and walls that hold balls go
 * beside their originals, since the two would otherwise share their contents.
 */
export function placeCopies(workspace: Workspace, copies: Objects): Objects {
  const { doc, present, camera, visible, measureNote } = workspace;
  const step = STEP_PIXELS / camera.scale;
  const others = standingWalls(doc.walls, present)
    .filter(({ id }) => !byId(copies.walls).has(id))
    .map((wall) => posedWall(wall, present));
  const crowd = new Crowd(copies.walls.length > 0 ? runningBalls(doc.balls, present) : []);
  const holdsBalls = chainsOf(copies.walls).some(
    (chain) => crowd.inside(chainOutline(chain)).size > 0,
  );
  const box = holdsBalls && objectsBox(copies, measureNote);
  if (!box) return steppedAside(copies, others, step);

  const shift = shiftBeside(box, others, step, visible);
  const [min, max] = [add(box.min, shift), add(box.max, shift)];
  if (!encloses(visible, { min, max })) workspace.show(boxAround([box.min, box.max, min, max]));
  return transformObjects(copies, { shift });
}
