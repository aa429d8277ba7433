/* Laws of one ball on its way to a wall. */

import { STEP } from '../../engine/tolerances.ts';
import { angleBetween } from '../../geometry/fit/curves.ts';
import { distanceToSegment } from '../../geometry/segment.ts';
import { cross, norm } from '../../geometry/vec.ts';
import { DEFAULT_SUBSTEPS } from '../../scene/limits.ts';
import { ballOf, GRACE, given, type Law, type Revision } from './law.ts';
import { DEGREES, firstHit, HAIR, isPlain, straightSegments } from './layout.ts';

/**
 * A test finds a ball on a wall only within r of it, so of balls spread evenly along a stride it
 * misses 1 − 2r / (v Δt). They are seldom spread so at another speed, and are counted one by one.
 */
export const stride: Law<'missed'> = {
  kinds: ['missed'],
  follows: ['velocity', 'radius', 'mass', 'restitution', 'method'],
  revise({ wall, method, until }, { walls, balls, substeps = DEFAULT_SUBSTEPS }): Revision {
    const interval = method === 'substeps' ? STEP / substeps : STEP;
    let missed = 0;
    for (const ball of balls) {
      const hit = firstHit(walls, ball);
      if (hit?.wall.id !== wall || hit.time + STEP > until) return null;
      const speed = norm(...ball.velocity);
      if (Math.abs(cross(ball.velocity, hit.normal)) > HAIR * speed) return null;
      const crossing = (2 * ball.radius + hit.wall.thickness) / speed;
      const wait = Math.ceil(hit.time / interval) * interval - hit.time;
      const isBorderline = [0, crossing, interval].some((edge) => Math.abs(wait - edge) < HAIR);
      if (method === 'swept' || crossing > interval + HAIR) continue;
      if (isBorderline) return null;
      if (wait > crossing) missed++;
    }
    const [{ velocity, radius }] = balls;
    const figures = { 'v in m/s': norm(...velocity), 'r in m': radius };
    return {
      value: (100 * missed) / balls.length,
      ...(method !== 'swept' && { formula: given('about 1 − 2r / (v Δt)', figures) }),
    };
  },
};

export const closestPoint: Law<'wallDistance'> = {
  kinds: ['wallDistance'],
  follows: ['position', 'velocity', 'radius', 'mass', 'restitution', 'friction', 'gravity'],
  revise({ ball }, doc): Revision {
    if (!doc.walls.every(isPlain)) return null;
    const { position } = ballOf(doc, ball);
    const gaps = doc.walls.flatMap((wall) =>
      straightSegments(wall).map(
        ([a, b]) => distanceToSegment(position, a, b) - wall.thickness / 2,
      ),
    );
    const formula = given('|p − q|', { 'x in m': position[0], 'y in m': position[1] });
    return { value: gaps.reduce((least, gap) => Math.min(least, gap), Infinity), formula };
  },
};

export const straightFlight: Law<'hitTime'> = {
  kinds: ['hitTime'],
  follows: ['position', 'velocity', 'radius', 'mass', 'restitution', 'friction'],
  revise(measure, doc): Revision {
    const ball = ballOf(doc, measure.ball);
    const hit = firstHit(doc.walls, ball);
    if (hit?.wall.id !== measure.wall) return null;
    const speed = norm(...ball.velocity);
    const formula = given('s / v', { 's in m': speed * hit.time, 'v in m/s': speed });
    return { value: hit.time, after: hit.time + GRACE, formula };
  },
};

export const reflection: Law<'turn'> = {
  kinds: ['turn'],
  follows: ['position', 'velocity', 'radius', 'mass'],
  revise(measure, doc): Revision {
    const ball = ballOf(doc, measure.ball);
    const hit = firstHit(doc.walls, ball);
    if (!hit) return null;
    const incidence = 180 - DEGREES * angleBetween(ball.velocity, hit.normal);
    const formula = given('180° − 2θ', { 'θ in °': incidence });
    return { value: 180 - 2 * incidence, after: hit.time + GRACE, formula };
  },
};

export const projectile: Law<'range'> = {
  kinds: ['range'],
  follows: ['velocity', 'mass', 'restitution', 'friction', 'gravity'],
  revise(measure, doc): Revision {
    const ball = ballOf(doc, measure.ball);
    const [[vx, vy], [gx, gy]] = [ball.velocity, doc.gravity];
    const hit = firstHit(doc.walls, { ...ball, acceleration: doc.gravity });
    // The formula is for a ball that lands as high as it left, and so after 2 vy / g.
    if (!hit || gx !== 0 || vy <= 0 || Math.abs(hit.time + (2 * vy) / gy) > HAIR) return null;
    const figures = { 'v in m/s': norm(vx, vy), 'θ in °': DEGREES * Math.atan2(vy, Math.abs(vx)) };
    return {
      value: (2 * Math.abs(vx) * vy) / -gy,
      after: hit.time + GRACE,
      formula: given('v² sin 2θ / g', figures),
    };
  },
};

/** In seconds. A ball's bouncing is over at a flight this short, and the rest go uncounted. */
const LAST_FLIGHT = 1e-4;

export const dyingBounce: Law<'restTime'> = {
  kinds: ['restTime'],
  follows: ['restitution', 'mass', 'gravity'],
  revise(measure, doc): Revision {
    const ball = ballOf(doc, measure.ball);
    const hit = firstHit(doc.walls, { ...ball, acceleration: doc.gravity });
    if (!hit || Math.abs(cross(hit.normal, doc.gravity)) > HAIR) return null;
    const e = Math.min(ball.restitution, hit.wall.restitution);
    const value = (hit.time * (1 + e)) / (1 - e);
    return {
      value,
      tolerance: LAST_FLIGHT / (1 - e),
      after: value + GRACE,
      formula: given('√(2h / g) (1 + e) / (1 − e)', { e }),
    };
  },
};
