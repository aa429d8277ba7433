/* Laws of balls that start at rest on a track. */

import type { NearestWall } from '../../engine/readout.ts';
import { add, dot, norm, scale } from '../../geometry/vec.ts';
import type { Doc, DocWall, Id } from '../../scene/doc.ts';
import { ballOf, GRACE, given, type Law, type Revision } from './law.ts';
import { firstHit, HAIR, isPlain, nearestWalls } from './layout.ts';

/** A disc's moment of inertia over m r². */
const DISC = 0.5;

/** The wall under a ball, if every ball of the scene lies at a track of its own. */
function trackOf(doc: Doc, id: Id): NearestWall | null {
  const tracks = nearestWalls(doc);
  const isEachAtOne = doc.balls.every(({ radius }, i) => {
    const track = tracks[i];
    return track && track.distance < 2 * radius && dot(track.normal, doc.gravity) < 0;
  });
  const areApart = new Set(tracks.map((track) => track?.id)).size === tracks.length;
  return isEachAtOne && areApart ? tracks[doc.balls.indexOf(ballOf(doc, id))] : null;
}

interface Descent {
  readonly acceleration: number;
  readonly friction: number;
  readonly end: ReturnType<typeof firstHit>;
}

/** It rolls, at g sin θ / (1 + I / m r²), unless friction can take off no more than μ g cos θ. */
function descentOf(doc: Doc, id: Id): Descent | null {
  const [ball, track] = [ballOf(doc, id), trackOf(doc, id)];
  if (!track?.segment || Math.abs(track.distance - ball.radius) > HAIR) return null;
  const slope = doc.walls.find((wall) => wall.id === track.id) as DocWall;
  const friction = Math.max(ball.friction, slope.friction);
  const pressing = -dot(doc.gravity, track.normal);
  const pull = add(doc.gravity, scale(track.normal, pressing));
  const share = Math.max(1 / (1 + DISC), 1 - (friction * pressing) / norm(...pull));
  const acceleration = scale(pull, share);
  const others = doc.walls.filter((wall) => wall !== slope && isPlain(wall));
  const end = firstHit(others, { ...ball, acceleration });
  return { acceleration: norm(...acceleration), friction, end };
}

export const incline: Law<'hitTime' | 'speedRatio'> = {
  kinds: ['hitTime', 'speedRatio'],
  follows: ['position', 'mass', 'friction'],
  revise(measure, doc): Revision {
    const descent = descentOf(doc, measure.ball);
    if (!descent?.end) return null;
    const { time, wall } = descent.end;
    if (measure.kind === 'hitTime') {
      const formula = given('√(2L / a)', { 'a in m/s²': descent.acceleration });
      return wall.id === measure.wall ? { value: time, after: time + GRACE, formula } : null;
    }
    const other = descentOf(doc, measure.other);
    if (!other?.end || Math.min(time, other.end.time) < measure.until) return null;
    return {
      value: descent.acceleration / other.acceleration,
      formula: given('a / g sin θ is the larger of ⅔ and 1 − μ / tan θ', { μ: descent.friction }),
    };
  },
};

/** A ball that is put down by hand lies a little off the curve, and hops along it. */
const BY_HAND = { gap: 0.05, tolerance: 0.02 };

/** On a cycloid, the way to the bottom takes the same time from any height. */
export const tautochrone: Law<'hitTime'> = {
  kinds: ['hitTime'],
  follows: ['position', 'mass'],
  revise(measure, doc, { prediction, changed }): Revision {
    if (!changed.includes('position')) return {};
    const [{ radius }, track] = [ballOf(doc, measure.ball), trackOf(doc, measure.ball)];
    if (!track || track.segment) return null;
    // Where its slope is θ, a cycloid of radius R is 2R sin² θ high, and R = g (T / π)².
    const g = norm(...doc.gravity);
    const level = dot(track.normal, doc.gravity) / g;
    const height = 2 * g * (prediction.value / Math.PI) ** 2 * (1 - level * level);
    if (height < radius || Math.abs(track.distance - radius) > BY_HAND.gap * height) return null;
    return {
      tolerance: BY_HAND.tolerance * prediction.value,
      formula: given('π √(R / g) from any height', { 'h in m': height }),
    };
  },
};
