/* Turns what a program asks of a ball or a wall into an edit, or throws before anything has changed. */

import type { Pose } from '../engine/bodies/course.ts';
import type { WallBody } from '../engine/bodies/wall-body.ts';
import type { LiveEdit } from '../engine/editing/live-edits.ts';
import type { BallState } from '../engine/readout.ts';
import { distance, type Vec2 } from '../geometry/vec.ts';
import { checkBall, checkWall } from '../scene/check.ts';
import type { Fields, Holder } from '../scene/description/fields.ts';
import { type DocWall, type Id, withoutId } from '../scene/doc.ts';
import { BALL_FIELDS } from '../scene/kinds/ball.ts';
import { WALL } from '../scene/kinds/wall.ts';
import { LIMITS } from '../scene/limits.ts';
import { reachOf } from '../scene/wall-shape.ts';
import { checkDuration, checkObject, checkPoint, checkWithin } from './arguments.ts';

/** Where a wall is to lie, relative to how it was drawn. What is left out is 0. */
export interface WallTarget {
  /** Of its pivot, in metres. */
  readonly shift?: Vec2;
  /** About its pivot, in radians, counter-clockwise. */
  readonly angle?: number;
}

type LiveWall = Pick<WallBody, 'drawn' | 'asItLies' | 'pose'>;

const SHAPE = ['points', 'closed', 'bulges', 'arc', 'motion'];
/** In rad/s. */
const TOP_TURN_RATE = 1e6;

function given(changes: Holder): Holder {
  return Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
}

/** `null` takes a field away, and checking then gives it its default. An unknown one is left to be named. */
export function merged(known: Fields, old: object, changes: Holder): Holder {
  const entries = Object.entries({ ...old, ...given(changes) });
  return Object.fromEntries(
    entries.filter(([key, value]) => value !== null || !Object.hasOwn(known, key)),
  );
}

export function ballEdit(id: Id, { radius }: BallState, changes: Holder): LiveEdit {
  // What `ball` reads can be handed back.
  const { angle, isResting: _isResting, ...fields } = given(changes);
  if (angle !== undefined) checkWithin(angle as number, Number.MAX_SAFE_INTEGER, 'angle');
  const ball = checkBall(merged(BALL_FIELDS, { position: [0, 0], radius }, fields));
  const values = Object.keys(fields).map((key) => [
    key,
    Reflect.get(ball, key) ?? Reflect.get(BALL_FIELDS, key)?.default ?? null,
  ]);
  return { changeBalls: [{ ...Object.fromEntries(values), angle, id, jumps: true }] };
}

/** A new shape or motion starts from where the wall now lies. Anything else leaves it on its way. */
export function wallEdit({ drawn, asItLies }: LiveWall, changes: Holder): LiveEdit {
  const fields = given(changes);
  const isAfresh = SHAPE.some((key) => key in fields);
  const old = isAfresh ? { ...asItLies, rules: drawn.rules } : drawn;
  const checked = checkWall(
    merged(WALL.one.fields ?? {}, withoutId(old), { ...outdatedBy(fields, old), ...fields }),
  );
  // The engine knows by their identity which fields are as they were.
  const kept = Object.keys(checked).filter((key) => key in old && !(key in fields));
  const same = Object.fromEntries(kept.map((key) => [key, Reflect.get(old, key)]));
  return { redraw: { wall: { ...checked, ...same, id: drawn.id }, isAfresh } };
}

/** The parts of the old shape that cannot go with the new one. */
function outdatedBy({ points, arc }: Holder, old: DocWall): Holder {
  if (arc) return { points: null, closed: null, bulges: null };
  if (!Array.isArray(points)) return {};
  return 'points' in old && old.points.length === points.length ? {} : { arc: null, bulges: null };
}

export function steeringEdit(
  { drawn, pose }: LiveWall,
  target: WallTarget,
  seconds: number,
): LiveEdit {
  checkObject(target, 'The pose', ['shift', 'angle']);
  const { shift = [0, 0], angle = 0 } = target;
  checkPoint(shift, 'shift');
  for (const axis of [0, 1]) checkWithin(shift[axis], LIMITS.coordinate, `shift[${axis}]`);
  checkWithin(angle, LIMITS.angle, 'angle');
  checkDuration(seconds, 'The time to move');
  const to: Pose = { shift: [shift[0], shift[1]], angle };
  const turn = Math.abs(angle - pose.angle);
  const way = distance(pose.shift, to.shift) + turn * reachOf(drawn);
  if (seconds > 0 && (way > LIMITS.speed * seconds || turn > TOP_TURN_RATE * seconds)) {
    throw new RangeError(
      `In ${seconds} seconds the wall would pass ${LIMITS.speed} m/s or ${TOP_TURN_RATE} rad/s.`,
    );
  }
  return { steer: { id: drawn.id, to, seconds } };
}
