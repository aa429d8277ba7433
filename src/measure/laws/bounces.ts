/* Laws of elastic collisions. */

import { angleBetween } from '../../geometry/fit/curves.ts';
import { cross, dot, norm, subtract, type Vec2 } from '../../geometry/vec.ts';
import { ballOf, GRACE, given, type Law, type Revision } from './law.ts';
import { DEGREES, firstHit, HAIR, straightSegments } from './layout.ts';

/** A count above this takes too long to play. */
const MOST_BOUNCES = 1e5;

interface Unfolded {
  readonly bounces: number;
  readonly lastTime: number;
  /** The greatest distance from the apex at a bounce. */
  readonly farthest: number;
  /** Whether it leaves along a side, so that rounding decides if it touches once more. */
  readonly isBorderline: boolean;
}

/**
 * A point in the wedge between the x axis and the ray at `angle`. Mirrored at each bounce, its
 * path is a straight line, which meets the rays at whole multiples of the angle that it sweeps.
 */
function unfold(angle: number, position: Vec2, velocity: Vec2): Unfolded | null {
  const [start, radius] = [Math.atan2(position[1], position[0]), norm(...position)];
  const [turning, speed] = [cross(position, velocity), norm(...velocity)];
  const miss = Math.abs(turning) / speed;
  if (!(start > 0 && start < angle && miss > 1e-6 * radius)) return null;
  const bearing = angleBetween(position, velocity);
  const end = (turning > 0 ? start : angle - start) + bearing;
  const bounces = Math.ceil(end / angle - HAIR) - 1;
  if (bounces > MOST_BOUNCES) return null;
  const isBorderline = end / angle - bounces > 1 - HAIR;
  if (bounces === 0) return { bounces, lastTime: 0, farthest: 0, isBorderline };
  const [first, last] = [end - angle, end - bounces * angle];
  return {
    bounces,
    lastTime: (miss / Math.tan(last) - radius * Math.cos(bearing)) / speed,
    farthest: miss / Math.min(Math.sin(first), Math.sin(last)),
    isBorderline,
  };
}

export const wedge: Law<'hits'> = {
  kinds: ['hits'],
  follows: ['position', 'velocity', 'radius', 'mass'],
  revise(measure, doc): Revision {
    const { position, velocity, radius } = ballOf(doc, measure.ball);
    const sides = doc.walls.flatMap(straightSegments);
    if (sides.length !== 2) return null;
    const [[a, apex], [, b]] = sides;
    const [u, v] = [subtract(a, apex), subtract(b, apex)];
    const angle = angleBetween(u, v);
    const along = (w: Vec2): Vec2 => [
      dot(u, w) / norm(...u),
      (Math.sign(cross(u, v)) * cross(u, w)) / norm(...u),
    ];
    // The centre moves in the same wedge, drawn back by the radius from both sides.
    const inset = radius + doc.walls[0].thickness / 2;
    const back = inset / Math.tan(angle / 2);
    const [x, y] = along(subtract(position, apex));
    const path = unfold(angle, [x - back, y - inset], along(velocity));
    const reach = Math.min(norm(...u), norm(...v)) - back;
    if (!path || path.isBorderline || path.farthest > reach) return null;
    return {
      value: path.bounces,
      after: path.lastTime + GRACE,
      formula: given('the sides that the mirrored path meets', { 'α in °': DEGREES * angle }),
    };
  },
};

/** With places scaled by the roots of the masses, the two balls are one point in a wedge. */
export const galperin: Law<'hits'> = {
  kinds: ['hits'],
  follows: ['velocity', 'mass'],
  revise(measure, doc): Revision {
    const light = ballOf(doc, measure.ball);
    const [x, y] = light.position;
    const heavy = doc.balls.find((ball) => ball !== light && ball.position[1] === y);
    if (!heavy || doc.balls.some(({ velocity }) => velocity[1] !== 0)) return null;
    const way = Math.sign(heavy.position[0] - x);
    const room = firstHit(doc.walls, { ...light, velocity: [-way, 0] })?.time;
    if (room === undefined) return null;
    const gap = way * (heavy.position[0] - x) - light.radius - heavy.radius;
    const [M, m] = [Math.sqrt(heavy.mass), Math.sqrt(light.mass)];
    const path = unfold(
      Math.atan2(m, M),
      [M * (room + gap), m * room],
      [M * way * heavy.velocity[0], m * way * light.velocity[0]],
    );
    // Equal balls swap their velocities, with no rounding to decide.
    if (!path || (path.isBorderline && M !== m)) return null;
    return {
      value: path.bounces,
      after: path.lastTime + GRACE,
      formula: given('π / atan √(m / M)', { 'M / m': heavy.mass / light.mass }),
    };
  },
};

export const conservation: Law<'energyKept' | 'momentumKept'> = {
  kinds: ['energyKept', 'momentumKept'],
  follows: ['position', 'velocity', 'radius', 'mass'],
  isSteady: true,
  revise(_, { balls, gravity }, { changed }): Revision {
    const total = (axis: 0 | 1): number =>
      balls.reduce((sum, { mass, velocity }) => sum + mass * velocity[axis], 0);
    if (norm(total(0), total(1)) === 0) return null;
    if (norm(...gravity) === 0) return {};
    // Gravity adds momentum to any ball that leaves the floor.
    const isLifted = changed.includes('position') || changed.includes('radius');
    return isLifted || balls.some(({ velocity }) => dot(velocity, gravity) !== 0) ? null : {};
  },
};

export const stackedDrop: Law<'rebound'> = {
  kinds: ['rebound'],
  follows: ['mass'],
  revise(measure, doc): Revision {
    const top = ballOf(doc, measure.ball);
    const under = doc.balls.find((ball) => ball !== top && ball.position[0] === top.position[0]);
    const fall = under && firstHit(doc.walls, { ...under, acceleration: doc.gravity });
    // A lighter ball underneath rattles between the floor and the upper one.
    if (!fall || under.mass <= top.mass) return null;
    const gain = (3 * under.mass - top.mass) / (under.mass + top.mass);
    return {
      value: gain * gain,
      after: fall.time * (1 + gain) + GRACE,
      formula: given('((3M − m) / (M + m))²', { 'M / m': under.mass / top.mass }),
    };
  },
};
