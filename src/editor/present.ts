import { dequal } from 'dequal/lite';
import type { BallReadout, Game, WallChange, WallPose } from '../engine/readout.ts';
import { lerp, norm, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocWall, Id } from '../scene/doc.ts';
import { resizedWall } from '../scene/wall-shape.ts';
import type { SpeedOf } from './diff.ts';
import { transformObjects } from './kinds/index.ts';
import { transformWall } from './kinds/wall.ts';
import { byId, mapObjects, type Objects, withOptional } from './objects.ts';
import { pivotOf, type Transform, transformPoint } from './transform.ts';
import { ORIGIN, rotate, subtract } from './vectors.ts';

/**
 * The run as it is on screen. The document says where things start, but the user points at them
 * where they are now. Null stands for a run that has not shown itself yet.
 */
export type Present = {
  readonly balls: Pick<BallReadout, 'count' | 'id' | 'x' | 'y' | 'vx' | 'vy' | 'radius'>;
  readonly wallPoses: readonly WallPose[];
  readonly brokenWalls?: readonly Id[];
  readonly game?: Game | null;
  /** The walls that a rewound run is playing with. */
  readonly pastWalls?: readonly DocWall[];
} | null;

/** These balls with the places and velocities they have now. Those not in the run are left out. */
export function runningBalls(balls: readonly DocBall[], present: Present): readonly DocBall[] {
  if (!present || balls.length === 0) return balls;
  const wanted = byId(balls);
  const { count, id, x, y, vx, vy } = present.balls;
  const running: DocBall[] = [];
  for (let i = 0; i < count; i++) {
    const ball = wanted.get(id[i]);
    if (ball) running.push({ ...ball, position: [x[i], y[i]], velocity: [vx[i], vy[i]] });
  }
  return running;
}

/** Balls are mostly asked about in the run's own order, which needs no index. */
export function speedsIn(present: Present): SpeedOf {
  let rows: Map<Id, number> | undefined;
  let next = 0;
  return (ball): number | undefined => {
    if (!present) return undefined;
    const { count, id, vx, vy } = present.balls;
    const isNext = next < count && id[next] === ball;
    if (!isNext && !rows) {
      rows = new Map();
      for (let i = 0; i < count; i++) rows.set(id[i], i);
    }
    const row = isNext ? next : rows?.get(ball);
    if (row === undefined) return undefined;
    next = row + 1;
    return norm(vx[row], vy[row]);
  };
}

/** Without those that rules have broken. */
export function standingWalls(
  walls: readonly DocWall[],
  present: Pick<NonNullable<Present>, 'brokenWalls'> | null,
): readonly DocWall[] {
  if (!present?.brokenWalls?.length) return walls;
  const broken = new Set(present.brokenWalls);
  return walls.filter(({ id }) => !broken.has(id));
}

function changedWall(wall: DocWall, change: WallChange | undefined): DocWall {
  if (!change) return wall;
  const resized = change.scale === 1 ? wall : resizedWall(wall, change.scale);
  return change.color ? { ...resized, color: change.color } : resized;
}

/** What rules have done to the walls of a run. */
export type Ruling = Pick<Game, 'changedWalls' | 'frozen'> & {
  readonly brokenWalls: readonly Id[];
};

/** The walls that stand, in their present sizes and colours, and then the frozen balls. */
export function ruledWalls(walls: readonly DocWall[], ruling: Ruling): readonly DocWall[] {
  const [standing, changes] = [standingWalls(walls, ruling), byId(ruling.changedWalls)];
  if (changes.size + ruling.frozen.length === 0) return standing;
  return [...standing.map((wall) => changedWall(wall, changes.get(wall.id))), ...ruling.frozen];
}

function changeOf({ id }: DocWall, present: Present): WallChange | undefined {
  return present?.game ? byId(present.game.changedWalls).get(id) : undefined;
}

function poseOf(wall: DocWall, present: Present): WallPose | undefined {
  return wall.motion && present?.wallPoses.find(({ id }) => id === wall.id);
}

function shapeOf(wall: DocWall): object {
  if ('arc' in wall) return { arc: wall.arc };
  return { points: wall.points, closed: wall.closed, ...(wall.bulges && { bulges: wall.bulges }) };
}

export function hasSameShape(a: DocWall, b: DocWall): boolean {
  return dequal(shapeOf(a), shapeOf(b));
}

/** A wall that was moved later is taken hold of where a rewound run shows it. */
export function shownWall(wall: DocWall, present: Present): DocWall {
  const past = present?.pastWalls && byId(present.pastWalls).get(wall.id);
  if (!past || hasSameShape(past, wall)) return wall;
  const rest = Object.entries(wall).filter(([key]) => !(key in shapeOf(wall)));
  const motion = wall.motion && withOptional(wall.motion, 'pivot', past.motion?.pivot);
  return { ...Object.fromEntries(rest), ...shapeOf(past), ...(motion && { motion }) } as DocWall;
}

export function posedWall(wall: DocWall, present: Present): DocWall {
  const change = changeOf(wall, present);
  // A copy keeps the colour that it was drawn in.
  const shown = changedWall(shownWall(wall, present), change && { ...change, color: undefined });
  const pose = poseOf(wall, present);
  return pose ? transformWall(shown, pose) : shown;
}

/** Where a point on the posed wall lies on the wall as it was drawn. */
export function unposePoint(point: Vec2, wall: DocWall, present: Present): Vec2 {
  const pose = poseOf(wall, present);
  const still = pose ? rotate(subtract(point, pose.shift), -pose.angle) : point;
  const scale = changeOf(wall, present)?.scale ?? 1;
  return scale === 1 ? still : lerp(pivotOf(wall), still, 1 / scale);
}

/** The objects as they are now. They can be copied, but must not replace their originals. */
export function asSeen(objects: Objects, present: Present): Objects {
  return {
    ...mapObjects(objects, {}),
    balls: runningBalls(objects.balls, present),
    walls: objects.walls.map((wall) => posedWall(wall, present)),
  };
}

/** The objects with each ball at its present place, and with its present velocity if asked. */
function takenUp(objects: Objects, present: Present, withVelocity = false): Objects {
  const running = byId(runningBalls(objects.balls, present));
  const ball = (start: DocBall): DocBall => {
    const now = running.get(start.id) ?? start;
    return withVelocity ? now : { ...now, velocity: start.velocity };
  };
  return mapObjects(objects, { ball });
}

/** For a copy to start where its original is now, at the velocity that the original starts with. */
export function toCopy(objects: Objects, present: Present): Objects {
  return { ...takenUp(objects, present), walls: asSeen(objects, present).walls };
}

/**
 * Takes hold of objects as they are now, and gives the document's objects for any transform of
 * what is seen. A wall that has travelled by d is transformed about a point d farther back.
 */
export function grab(objects: Objects, present: Present): (transform: Transform) => Objects {
  const held = { ...takenUp(objects, present), walls: [] };
  const turning = { ...takenUp(objects, present, true), walls: [] };
  const walls = objects.walls.map((wall) => shownWall(wall, present));
  const travels = walls.map((wall) => {
    const pose = poseOf(wall, present);
    return pose ? subtract(transformPoint(pivotOf(wall), pose), pivotOf(wall)) : ORIGIN;
  });
  return (transform): Objects => ({
    ...transformObjects(transform.angle ? turning : held, transform),
    walls: walls.map((wall, i) =>
      transformWall(wall, { ...transform, about: subtract(transform.about ?? ORIGIN, travels[i]) }),
    ),
  });
}
