import { compareLists } from '../editor/diff.ts';
import { memoize } from '../editor/memo.ts';
import { byId, byKind, type DocObject, listIn, NO_OBJECTS } from '../editor/objects.ts';
import { checkScene } from '../scene/check.ts';
import { record } from '../scene/description/compounds.ts';
import { accepts, check } from '../scene/description/faults.ts';
import { type Doc, type DocBall, sceneFromDoc, withoutId } from '../scene/doc.ts';
import { inside, SceneError } from '../scene/error.ts';
import { BALL } from '../scene/kinds/ball.ts';
import type { KindName } from '../scene/kinds/index.ts';
import { checkStiffness } from '../scene/kinds/link.ts';
import { segmentsIn } from '../scene/kinds/wall.ts';
import { checkPictureTotal } from '../scene/label.ts';
import { checkBallCount, checkSegmentCount } from '../scene/limits.ts';
import { LIST_FIELDS } from '../scene/scene.ts';

/** A slider changes every ball at each move, so only the fields that changed are checked. */
function isStillGood(ball: DocBall, old: DocBall): boolean {
  let key: keyof DocBall;
  for (key in ball) {
    if (ball[key] !== old[key] && !accepts(BALL.fields[key], ball[key])) return false;
  }
  return true;
}

const LISTS = record(LIST_FIELDS);
const countSegments = memoize(segmentsIn);

/** Of the two kinds that come in great numbers, only the objects that have changed. */
function suspects(before: Doc, after: Doc, kind: KindName): readonly DocObject[] {
  if (listIn(before, kind) === listIn(after, kind)) return [];
  if (kind !== 'balls' && kind !== 'walls') return listIn(after, kind);
  const objects: DocObject[] = [];
  compareLists(listIn(before, kind), listIn(after, kind), (object, old) => {
    const isSafe = kind === 'balls' && old && isStillGood(object as DocBall, old as DocBall);
    if (!isSafe) objects.push(object);
  });
  return objects;
}

/** A lighter ball makes its spring ring faster too. */
function checkSprings({ links = [], balls }: Doc): void {
  try {
    for (const link of links) checkStiffness(link, (id) => (byId(balls).get(id) as DocBall).mass);
  } catch (error) {
    throw error instanceof SceneError ? inside('spring', error) : error;
  }
}

/**
 * Why `after` could not be opened again once saved, or null if it could. `before` is known to be
 * good, so only what has changed is checked.
 */
export function refusal(before: Doc, after: Doc): string | null {
  try {
    checkBallCount(after.balls.length);
    if (after.balls !== before.balls) checkPictureTotal(after.balls);
    checkSegmentCount(countSegments(after.walls));
    // As bare lists, since what they refer to may not be among them.
    check(
      LISTS,
      byKind((kind) => suspects(before, after, kind).map(withoutId) as DocObject[]),
    );
    checkSprings(after);
    checkScene(sceneFromDoc({ ...after, ...NO_OBJECTS, origin: undefined }));
    return null;
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    // An index among the changed objects would mean nothing to the user.
    const place = error.place.replace(/s?\[\d+\]/g, '').replaceAll('.', ' ');
    return `That goes past a limit. ${place ? `The ${place}:` : 'It would make'} ${error.problem}.`;
  }
}
