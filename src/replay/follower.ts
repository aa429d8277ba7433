/*
 * Where a following camera looks. It depends only on the last few seconds of the run, so that a
 * replay which starts that much earlier gives the same view as playing from time 0.
 */

import type { BallReadout } from '../engine/readout.ts';
import { STEPS_PER_SECOND } from '../engine/tolerances.ts';
import { add, scale, subtract, type Vec2 } from '../geometry/vec.ts';
import type { Camera } from '../geometry/view.ts';
import type { Id } from '../scene/doc.ts';
import type { Follow } from '../scene/show.ts';
import { rowOf } from './rows.ts';

/** What to follow, with nothing left to a default. */
export interface Pursuit {
  /** A ball, or the way in which the leader is ahead. */
  readonly target: Id | Vec2;
  readonly seconds: number;
}

/** Means over the recent past, of the steps at which there was a ball to follow. */
export interface Focus {
  /** Where the followed ball is now. After a change of leader it glides from the old to the new. */
  readonly ball: Vec2;
  /** From there back to its mean place. */
  readonly lag: Vec2;
  /** The weight of those steps: 1 while there is a ball, and falling to 0 once it is gone. */
  readonly share: number;
}

interface Sighting {
  readonly id: Id;
  readonly at: Vec2;
}

/** Of the view's size, how far from its middle the ball may get. */
const LEASH = 0.35;

function leaderRow({ count, x, y }: BallReadout, [across, up]: Vec2): number {
  let [leader, farthest] = [-1, -Infinity];
  for (let row = 0; row < count; row++) {
    const reach = across * x[row] + up * y[row];
    if (reach <= farthest) continue;
    leader = row;
    farthest = reach;
  }
  return leader;
}

export class Follower {
  readonly pursuit: Pursuit;
  /** At the latest whole steps, the newest first. */
  private readonly sightings: (Sighting | null)[] = [];
  private steps = 0;

  constructor(pursuit: Pursuit) {
    this.pursuit = pursuit;
  }

  addStep(balls: BallReadout, steps: number): void {
    this.steps = steps;
    this.sightings.unshift(this.sight(balls));
    if (this.sightings.length > this.pursuit.seconds * STEPS_PER_SECOND + 1) this.sightings.pop();
  }

  read(balls: BallReadout, time: number): Focus {
    const span = this.pursuit.seconds * STEPS_PER_SECOND;
    if (span < 2) {
      const seen = this.sight(balls);
      return { ball: seen?.at ?? [0, 0], lag: [0, 0], share: seen ? 1 : 0 };
    }
    const { sightings } = this;
    const places = new Map<Id, Vec2>();
    let [now, then]: Vec2[] = [
      [0, 0],
      [0, 0],
    ];
    let [seenWeight, allWeight] = [0, 0];
    for (let back = 0; back < span; back++) {
      // The biweight kernel. It starts and ends flat at 0, so the mean is smooth between steps too.
      const age = Math.min(1, (time * STEPS_PER_SECOND - this.steps + back) / span);
      const weight = age * age * (1 - age) * (1 - age);
      allWeight += weight;
      // Before the first step, everything is taken to have stood still.
      const seen = sightings[Math.min(back, sightings.length - 1)];
      if (!seen) continue;
      const place = places.get(seen.id) ?? sightingOf(balls, rowOf(balls, seen.id))?.at ?? seen.at;
      places.set(seen.id, place);
      now = add(now, scale(place, weight));
      then = add(then, scale(seen.at, weight));
      seenWeight += weight;
    }
    const mean = (sum: Vec2): Vec2 => (seenWeight > 0 ? scale(sum, 1 / seenWeight) : sum);
    return { ball: mean(now), lag: mean(subtract(then, now)), share: seenWeight / allWeight };
  }

  private sight(balls: BallReadout): Sighting | null {
    const { target } = this.pursuit;
    return sightingOf(
      balls,
      typeof target === 'number' ? rowOf(balls, target) : leaderRow(balls, target),
    );
  }
}

function sightingOf({ id, x, y }: BallReadout, row: number): Sighting | null {
  return row < 0 ? null : { id: id[row], at: [x[row], y[row]] };
}

/** The middle of a view of this size, in metres. With no ball to follow it goes `home`. */
export function centerOn(
  { ball, lag, share }: Focus,
  { axes }: Follow,
  home: Vec2,
  size: Vec2,
): Vec2 {
  const along = (axis: 0 | 1): number => {
    if (axes === 'yx'[axis]) return home[axis];
    // A small lag stays as it is, and a large one tends to the leash: a fast ball never gets away.
    const strain = lag[axis] / (LEASH * size[axis]);
    const followed = ball[axis] + lag[axis] / Math.sqrt(1 + strain * strain);
    return home[axis] + share * (followed - home[axis]);
  };
  return [along(0), along(1)];
}

/** For a camera that is at home, and has no controls over it. */
export function followingCamera(camera: Camera, focus?: Focus | null, follow?: Follow): Camera {
  if (!focus || !follow) return camera;
  const size = scale([camera.width, camera.height], 1 / camera.scale);
  return { ...camera, center: centerOn(focus, follow, camera.center, size) };
}
