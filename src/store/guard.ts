import { compareLists } from '../editor/diff.ts';
import type { DocObject } from '../editor/objects.ts';
import { checkScene } from '../scene/check.ts';
import { type Doc, sceneFromDoc } from '../scene/doc.ts';
import { SceneError } from '../scene/error.ts';
import { checkBallCount, checkSegmentCount } from '../scene/limits.ts';
import { segmentCount } from '../scene/wall-shape.ts';

function changed<T extends DocObject>(before: readonly T[], after: readonly T[]): readonly T[] {
  const objects: T[] = [];
  compareLists(before, after, (object) => objects.push(object));
  return objects;
}

/**
 * Why `after` could not be opened again once saved, or null if it could. `before` is known to be
 * good, so only the balls and walls that changed go through the scene's door.
 */
export function refusal(before: Doc, after: Doc): string | null {
  try {
    checkBallCount(after.balls.length);
    checkSegmentCount(
      after.walls.reduce((sum, wall) => sum + ('arc' in wall ? 1 : segmentCount(wall)), 0),
    );
    const balls = changed(before.balls, after.balls);
    checkScene(sceneFromDoc({ ...after, balls, walls: changed(before.walls, after.walls) }));
    return null;
  } catch (error) {
    if (!(error instanceof SceneError)) throw error;
    // An index among the changed objects would mean nothing to the user.
    const place = error.place.replace(/s?\[\d+\]/g, '').replaceAll('.', ' ');
    return `That goes past a limit. ${place ? `The ${place}:` : 'It would make'} ${error.problem}.`;
  }
}
