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

function sameDirection(a: Vec2, b: Vec2): boolean {
  const along = a[0] * b[0] + a[1] * b[1];
  return along > 0 && Math.abs(a[0] * b[1] - a[1] * b[0]) <= 1e-12 * along;
}

/**
 * A running ball has long since turned away from its starting direction, so a change of speed
 * alone scales the velocity that it has. A ball at rest has none to scale and gets the new one.
 */
function changeVelocity(
  change: Mutable<BallChange>,
  old: DocBall,
  ball: DocBall,
  speedOf: SpeedOf,
): void {
  const speed = speedOf(ball.id) ?? 0;
  const was = length(old.velocity);
  if (speed > Math.min(RESTING_SPEED, was / 100) && sameDirection(old.velocity, ball.velocity)) {
    change.speedFactor = Math.min(length(ball.velocity) / was, LIMITS.speed / speed);
  } else change.velocity = ball.velocity;
}

/** A slider runs this for every ball at each move, so it names its fields and makes one object. */
function ballChange(old: DocBall, ball: DocBall, speedOf: SpeedOf): BallChange | null {
  const change: Mutable<BallChange> = { id: ball.id };
  if (!samePoint(old.velocity, ball.velocity)) changeVelocity(change, old, ball, speedOf);
  if (!samePoint(old.position, ball.position)) change.position = ball.position;
  if (old.color !== ball.color) change.color = ball.color ?? null;
  if (old.locked !== ball.locked) change.locked = ball.locked ?? false;
  if (old.radius !== ball.radius) change.radius = ball.radius;
  if (old.mass !== ball.mass) change.mass = ball.mass;
  if (old.spin !== ball.spin) change.spin = ball.spin;
  if (old.restitution !== ball.restitution) change.restitution = ball.restitution;
  if (old.friction !== ball.friction) change.friction = ball.friction;
  for (const key in change) if (key !== 'id') return change;
  return null;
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
