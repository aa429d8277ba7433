import { BALL_RANGES } from '../editor/ball-values.ts';
import { compareLists } from '../editor/diff.ts';
import { memoize } from '../editor/memo.ts';
import type { DocObject } from '../editor/objects.ts';
import { length } from '../editor/vectors.ts';
import type { Vec2 } from '../geometry/vec.ts';
import { checkScene } from '../scene/check.ts';
import { type Doc, type DocBall, type DocWall, sceneFromDoc } from '../scene/doc.ts';
import { SceneError } from '../scene/error.ts';
import { checkBallCount, checkSegmentCount } from '../scene/limits.ts';
import { segmentCount } from '../scene/wall-shape.ts';

function changed<T extends DocObject>(
  before: readonly T[],
  after: readonly T[],
  isSafe?: (object: T, old: T) => boolean,
): readonly T[] {
  const objects: T[] = [];
  compareLists(before, after, (object, old) => {
    if (!old || !isSafe?.(object, old)) objects.push(object);
  });
  return objects;
}

/** Whether a slider's change has left a good ball good. The door is too slow for every ball. */
function isStillGood(ball: DocBall, old: DocBall): boolean {
  const isElseUnchanged =
    ball.position === old.position &&
    ball.spin === old.spin &&
    ball.color === old.color &&
    ball.locked === old.locked &&
    ball.pitch === old.pitch;
  return (
    isElseUnchanged &&
    isWithin(length(ball.velocity), BALL_RANGES.speed) &&
    isWithin(ball.radius, BALL_RANGES.radius) &&
    isWithin(ball.mass, BALL_RANGES.mass) &&
    isWithin(ball.restitution, BALL_RANGES.restitution) &&
    isWithin(ball.friction, BALL_RANGES.friction)
  );
}

function isWithin(value: number, range: Vec2): boolean {
  return value >= range[0] && value <= range[1];
}

const segmentsIn = memoize((walls: readonly DocWall[]) =>
  walls.reduce((sum, wall) => sum + ('arc' in wall ? 1 : segmentCount(wall)), 0),
);

/**
 * Why `after` could not be opened again once saved, or null if it could. `before` is known to be
 * good, so only the balls and walls that changed go through the scene's door.
 */
export function refusal(before: Doc, after: Doc): string | null {
  try {
    checkBallCount(after.balls.length);
    checkSegmentCount(segmentsIn(after.walls));
    const balls = changed(before.balls, after.balls, isStillGood);
    checkScene(sceneFromDoc({ ...after, balls, walls: changed(before.walls, after.walls) }));
    return null;
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    // An index among the changed objects would mean nothing to the user.
    const place = error.place.replace(/s?\[\d+\]/g, '').replaceAll('.', ' ');
    return `That goes past a limit. ${place ? `The ${place}:` : 'It would make'} ${error.problem}.`;
  }
}
