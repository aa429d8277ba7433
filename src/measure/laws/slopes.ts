/* Laws of balls that start at rest on a track. */

import type { NearestWall } from '../../engine/readout.ts';
import { add, dot, norm, scale } from '../../geometry/vec.ts';
import type { Doc, DocWall, Id } from '../../scene/doc.ts';
import { BALL_FIELDS } from '../../scene/kinds/ball.ts';
import { ballOf, GRACE, given, type Law, type Revision } from './law.ts';
import { firstHit, HAIR, isPlain, nearestWalls } from './layout.ts';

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
  const { inertia = BALL_FIELDS.inertia.default } = ball;
  const share = Math.max(1 / (1 + inertia), 1 - (friction * pressing) / norm(...pull));
  const acceleration = scale(pull, share);
  const others = doc.walls.filter((wall) => wall !== slope && isPlain(wall));
  const end = firstHit(others, { ...ball, acceleration });
  return { acceleration: norm(...acceleration), friction, end };
}

export const incline: Law<'hitTime' | 'speed' | 'speedRatio'> = {
  kinds: ['hitTime', 'speed', 'speedRatio'],
  follows: ['position', 'mass', 'friction', 'inertia', 'gravity'],
  revise(measure, doc): Revision {
    const descent = descentOf(doc, measure.ball);
    if (descent && measure.kind === 'speed') {
      const { acceleration, friction, end } = descent;
      const value = acceleration * measure.until;
      // A block that friction holds never comes to the end.
      const isUnderWay = end ? end.time > measure.until : value < HAIR;
      const formula = given('a t', { μ: friction, 'a in m/s²': value < HAIR ? 0 : acceleration });
      return isUnderWay ? { value, formula } : null;
    }
    if (!descent?.end || measure.kind === 'speed') return null;
    const { time, wall } = descent.end;
    if (measure.kind === 'hitTime') {
      const formula = given('√(2L / a)', { 'a in m/s²': descent.acceleration });
      return wall.id === measure.wall ? { value: time, after: time + GRACE, formula } : null;
    }
    const other = descentOf(doc, measure.other);
    if (!other?.end || Math.min(time, other.end.time) < measure.until) return null;
    return {
      value: descent.acceleration / other.acceleration,
      formula: given('a / g sin θ is the larger of 1 / (1 + I / m r²) and 1 − μ / tan θ', {
        μ: descent.friction,
      }),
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

/**
 * How high above the bottom of a loop a sliding ball gets from a height h, both in the loop's radii.
 * It leaves the track where its weight alone bends it enough: at s = ⅔ (h − 1) above the centre,
 * with v² = g R s. From there it flies up by v² (1 − s²) / 2g.
 */
export function loopSummit(h: number): number {
  const s = Math.min(1, (2 * (h - 1)) / 3);
  return h <= 1 ? h : 1 + s + (s * (1 - s * s)) / 2;
}

/** A ball slides from rest down a track that leads smoothly into the scene's one arc. */
export const loop: Law<'summit'> = {
  kinds: ['summit'],
  follows: ['position', 'mass'],
  revise(measure, doc): Revision {
    const ball = ballOf(doc, measure.ball);
    const track = nearestWalls(doc)[doc.balls.indexOf(ball)];
    const ring = doc.walls.find((wall) => 'arc' in wall);
    if (!ring || !track || track.id === ring.id || doc.ballCollisions) return null;
    const isOnTrack = Math.abs(track.distance - ball.radius) < HAIR && track.normal[0] > 0;
    const radius = ring.arc.radius - ring.thickness / 2 - ball.radius;
    const bottom = ring.arc.center[1] - radius;
    const height = (ball.position[1] - bottom) / radius;
    if (!isOnTrack || height < 0.5) return null;
    return {
      value: bottom + radius * loopSummit(height),
      formula: given('R (1 + s + s (1 − s²) / 2), s = min(1, ⅔ (h / R − 1))', { 'h / R': height }),
    };
  },
};
