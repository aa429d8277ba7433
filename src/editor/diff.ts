import { dequal } from 'dequal/lite';
import type { Vec2 } from '../geometry/vec.ts';
import type { Holder } from '../scene/description/fields.ts';
import type { Doc, DocBall, DocWall, Id } from '../scene/doc.ts';
import type { BallChange, Edit } from '../scene/edit.ts';
import { BALL } from '../scene/kinds/ball.ts';
import { KIND_NAMES } from '../scene/kinds/index.ts';
import { LABELS } from '../scene/label.ts';
import { LIMITS } from '../scene/limits.ts';
import { settingsOf } from '../scene/settings.ts';
import { byId, type DocObject, inStep } from './objects.ts';
import { length } from './vectors.ts';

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

/** Labels are drawn from the document, so naming a ball leaves the run and its future as they are. */
const BALL_KEYS = Object.keys(BALL.fields).filter((key) => !(key in LABELS));

function ballChange(old: DocBall, ball: DocBall, speedOf: SpeedOf): BallChange | null {
  let change: (Mutable<BallChange> & Record<string, unknown>) | null = null;
  for (const key of BALL_KEYS) {
    const value = (ball as unknown as Holder)[key];
    if (dequal(value, (old as unknown as Holder)[key])) continue;
    change ??= { id: ball.id };
    if (key === 'velocity') changeVelocity(change, old, ball, speedOf);
    else change[key] = value ?? BALL.fields[key].default ?? null;
  }
  return change;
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

/** The kinds that a run is handed whole. It takes balls and walls one by one, and has no notes. */
const WHOLE_LISTS = KIND_NAMES.filter((name) => !['balls', 'walls', 'notes'].includes(name));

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

  const lists = WHOLE_LISTS.filter((name) => before[name] !== after[name]);
  const edit: Edit = {
    ...(!dequal(settingsOf(before), settingsOf(after)) && { settings: settingsOf(after) }),
    ...(remove.length > 0 && { remove }),
    ...(putWalls.length > 0 && { putWalls }),
    ...(changeBalls.length > 0 && { changeBalls }),
    ...(addBalls.length > 0 && { addBalls }),
    ...Object.fromEntries(lists.map((name) => [name, after[name] ?? []])),
  };
  return Object.keys(edit).length > 0 ? edit : null;
}
