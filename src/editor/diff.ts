import type { Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, DocWall, Id } from '../scene/doc.ts';
import type { BallChange, Edit } from '../scene/edit.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Settings } from '../scene/types.ts';
import { byId, type DocObject, inStep } from './objects.ts';
import { length, samePoint } from './vectors.ts';

/** The running ball's speed, or undefined to have its velocity replaced and never scaled. */
export type SpeedOf = (id: Id) => number | undefined;

/** Slower than this, in m/s, a ball looks still and has no direction worth keeping. */
export const RESTING_SPEED = 1e-3;

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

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
  const change: Mutable<BallChange> = { id: ball.id, ...velocityChange(old, ball, speedOf) };
  if (!samePoint(old.position, ball.position)) change.position = ball.position;
  if (old.color !== ball.color) change.color = ball.color ?? null;
  if (old.locked !== ball.locked) change.locked = ball.locked ?? false;
  for (const key of SCALARS) if (old[key] !== ball[key]) change[key] = ball[key];
  return Object.keys(change).length > 1 ? change : null;
}

/** Visits each object of `after` that is new or changed, and gives the ids of those that went. */
export function compareLists<T extends DocObject>(
  before: readonly T[],
  after: readonly T[],
  visit: (object: T, old: T | undefined) => void,
): Id[] {
  if (before === after) return [];
  const aligned = inStep(before, after);
  after.forEach((object, i) => {
    const old = aligned ? before[i] : byId(before).get(object.id);
    if (old !== object) visit(object, old);
  });
  return aligned ? [] : before.filter(({ id }) => !byId(after).has(id)).map(({ id }) => id);
}

export function settingsOf({
  gravity,
  ballCollisions,
  method,
  substeps,
  seed,
}: Settings): Settings {
  return {
    gravity,
    ballCollisions,
    ...(method && { method }),
    ...(substeps && { substeps }),
    ...(seed && { seed }),
  };
}

function sameSettings(a: Settings, b: Settings): boolean {
  return JSON.stringify(settingsOf(a)) === JSON.stringify(settingsOf(b));
}

/** What a run of `before` must be told to follow the document to `after`; null if nothing. */
export function editBetween(before: Doc, after: Doc, speedOf: SpeedOf): Edit | null {
  const addBalls: DocBall[] = [];
  const changeBalls: BallChange[] = [];
  const putWalls: DocWall[] = [];
  const remove = [
    ...compareLists(before.balls, after.balls, (ball, old) => {
      const change = old && ballChange(old, ball, speedOf);
      if (change) changeBalls.push(change);
      if (!old) addBalls.push(ball);
    }),
    ...compareLists(before.walls, after.walls, (wall) => putWalls.push(wall)),
  ];

  const edit: Edit = {
    ...(!sameSettings(before, after) && { settings: settingsOf(after) }),
    ...(remove.length > 0 && { remove }),
    ...(putWalls.length > 0 && { putWalls }),
    ...(changeBalls.length > 0 && { changeBalls }),
    ...(addBalls.length > 0 && { addBalls }),
    ...(before.emitters !== after.emitters && { emitters: after.emitters ?? [] }),
    ...(before.drains !== after.drains && { drains: after.drains ?? [] }),
  };
  return Object.keys(edit).length > 0 ? edit : null;
}
