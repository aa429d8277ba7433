import type { Pursuit } from '../replay/follower.ts';
import { TRAIL_SECONDS } from '../replay/trails.ts';
import type { Doc } from '../scene/doc.ts';
import type { Overlay } from '../scene/lesson.ts';
import { CAMERA_FIELDS, type Follow, HEADINGS } from '../scene/show.ts';
import type { Showing } from '../worker/effects.ts';

function pursuitOf(follow: Follow): Pursuit {
  return {
    target: follow.target === 'ball' ? follow.ball : HEADINGS[follow.heading],
    seconds: follow.smoothing ?? CAMERA_FIELDS.smoothing.default,
  };
}

/** The scene's look decides how long trails are. Without one the overlay gives the usual ones. */
export function showingOf(
  { look, follow, sound }: Doc,
  overlays: readonly Overlay[] = [],
): Showing {
  return {
    trailSeconds: look?.trails || (overlays.includes('trails') ? TRAIL_SECONDS : 0),
    marksAll: look?.impacts === 'ripple' || look?.impacts === 'flash',
    pursuit: follow ? pursuitOf(follow) : null,
    countsBeats: sound?.pitch === 'scale' || sound?.pitch === 'melody',
  };
}
