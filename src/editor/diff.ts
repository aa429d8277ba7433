import type { Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, DocWall, Id } from '../scene/doc.ts';
import type { BallChange, Edit } from '../scene/edit.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Settings } from '../scene/types.ts';
import { byId } from './objects.ts';
import { length, samePoint } from './vectors.ts';

/** The running ball's speed, or undefined to have its velocity replaced and never scaled. */
export type SpeedOf = (id: Id) => number | undefined;

/** Slower than this, in m/s, a ball looks still and has no direction worth keeping. */
export const RESTING_SPEED = 1e-3;

const SCALARS = ['radius', 'mass', 'spin', 'restitution', 'friction'] as const;

function sameDirection(a: Vec2, b: Vec2): boolean {
  const along = a[0] * b[0] + a[1] * b[1];
  return along > 0 && Math.abs(a[0] * b[1] - a[1] * b[0]) <= 1e-12 * along;
}

/**
 * A running ball has long since turned away from its starting direction, so a change of speed
 * alone scales the velocity that it has. A ball at rest has none to scale and gets the new one.
 */
function velocityChange(old: DocBall, ball: DocBall, speedOf: SpeedOf): Partial<BallChange> {
  if (samePoint(old.velocity, ball.velocity)) return {};
  const speed = speedOf(ball.id) ?? 0;
  const moving = speed > Math.min(RESTING_SPEED, length(old.velocity) / 100);
  if (!moving || !sameDirection(old.velocity, ball.velocity)) return { velocity: ball.velocity };
  const factor = length(ball.velocity) / length(old.velocity);
  return { speedFactor: Math.min(factor, LIMITS.speed / speed) };
}

function ballChange(old: DocBall, ball: DocBall, speedOf: SpeedOf): BallChange | null {
  const fields: Partial<BallChange> = {
    ...(!samePoint(old.position, ball.position) && { position: ball.position }),
    ...(old.color !== ball.color && { color: ball.color ?? null }),
    ...(old.locked !== ball.locked && { locked: ball.locked ?? false }),
    ...velocityChange(old, ball, speedOf),
    ...Object.fromEntries(
      SCALARS.filter((key) => old[key] !== ball[key]).map((key) => [key, ball[key]]),
    ),
  };
  return Object.keys(fields).length > 0 ? { ...fields, id: ball.id } : null;
}

export function settingsOf({ gravity, ballCollisions, method, substeps }: Settings): Settings {
  return { gravity, ballCollisions, ...(method && { method }), ...(substeps && { substeps }) };
}

function sameSettings(a: Settings, b: Settings): boolean {
  return JSON.stringify(settingsOf(a)) === JSON.stringify(settingsOf(b));
}

/** What a run of `before` must be told to follow the document to `after`; null if nothing. */
export function editBetween(before: Doc, after: Doc, speedOf: SpeedOf): Edit | null {
  const remove: Id[] = [];
  const addBalls: DocBall[] = [];
  const changeBalls: BallChange[] = [];
  if (before.balls !== after.balls) {
    const [was, is] = [byId(before.balls), byId(after.balls)];
    for (const { id } of before.balls) if (!is.has(id)) remove.push(id);
    for (const ball of after.balls) {
      const old = was.get(ball.id);
      const change = old && old !== ball && ballChange(old, ball, speedOf);
      if (change) changeBalls.push(change);
      if (!old) addBalls.push(ball);
    }
  }
  let putWalls: DocWall[] = [];
  if (before.walls !== after.walls) {
    const [was, is] = [byId(before.walls), byId(after.walls)];
    for (const { id } of before.walls) if (!is.has(id)) remove.push(id);
    putWalls = after.walls.filter((wall) => was.get(wall.id) !== wall);
  }

  const edit: Edit = {
    ...(!sameSettings(before, after) && { settings: settingsOf(after) }),
    ...(remove.length > 0 && { remove }),
    ...(putWalls.length > 0 && { putWalls }),
    ...(changeBalls.length > 0 && { changeBalls }),
    ...(addBalls.length > 0 && { addBalls }),
  };
  return Object.keys(edit).length > 0 ? edit : null;
}
