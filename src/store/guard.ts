import { compareLists } from '../editor/diff.ts';
import { memoize } from '../editor/memo.ts';
import type { DocObject } from '../editor/objects.ts';
import { checkScene } from '../scene/check.ts';
import { accepts } from '../scene/description/faults.ts';
import { type Doc, type DocBall, sceneFromDoc } from '../scene/doc.ts';
import { SceneError } from '../scene/error.ts';
import { BALL } from '../scene/kinds/ball.ts';
import { segmentsIn } from '../scene/kinds/wall.ts';
import { checkBallCount, checkSegmentCount } from '../scene/limits.ts';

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

/** A slider changes every ball at each move, so only the fields that changed are checked. */
function isStillGood(ball: DocBall, old: DocBall): boolean {
  let key: keyof DocBall;
  for (key in ball) {
    if (ball[key] !== old[key] && !accepts(BALL.fields[key], ball[key])) return false;
  }
  return true;
}

const countSegments = memoize(segmentsIn);

/**
 * Why `after` could not be opened again once saved, or null if it could. `before` is known to be
 * good, so only the balls and walls that changed go through the scene's door.
 */
export function refusal(before: Doc, after: Doc): string | null {
  try {
    checkBallCount(after.balls.length);
    checkSegmentCount(countSegments(after.walls));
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
