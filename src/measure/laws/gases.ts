/* Laws of many balls in a closed wall. A slower gas is given longer, to keep the same margin. */

import { distance, norm } from '../../geometry/vec.ts';
import type { Doc, DocBall, DocWall } from '../../scene/doc.ts';
import type { Prediction } from '../../scene/lesson.ts';
import { reachInside } from '../enclosure.ts';
import { given, type Law, type Revision } from './law.ts';

/** No ball of a gas starts faster than this many times the rms speed. */
const FASTEST = 5;

interface Gas {
  readonly radius: number;
  readonly mass: number;
  readonly speed: number;
  readonly area: number;
  /** Balls to the square metre. */
  readonly density: number;
  /** The share of the area that they cover. */
  readonly fraction: number;
}

/** Null unless the balls are alike, and share their energy among many. */
function gasOf(balls: readonly DocBall[], wall: DocWall | undefined): Gas | null {
  if (!wall || balls.length === 0) return null;
  const [{ radius, mass }] = balls;
  const area = reachInside(wall, radius)?.area ?? 0;
  const speeds = balls.map(({ velocity }) => norm(...velocity));
  const speed = Math.sqrt(speeds.reduce((sum, each) => sum + each * each, 0) / balls.length);
  const areAlike = balls.every((ball) => ball.radius === radius && ball.mass === mass);
  if (!areAlike || area <= 0 || speeds.some((each) => each >= FASTEST * speed)) return null;
  const density = balls.length / area;
  return { radius, mass, speed, area, density, fraction: density * Math.PI * radius * radius };
}

/** The prediction's own times, stretched if it now needs more seconds than those. */
function lasting({ measure, after }: Prediction, seconds: number): Partial<Prediction> {
  if (seconds <= after || !('from' in measure)) return {};
  const from = after > 0 ? (measure.from * seconds) / after : measure.from;
  return { after: seconds, measure: { ...measure, from } };
}

export const maxwell: Law<'meanSpeed'> = {
  kinds: ['meanSpeed'],
  follows: ['velocity', 'radius', 'mass'],
  isSteady: true,
  revise(_, { balls, walls }, { prediction }): Revision {
    const gas = gasOf(balls, walls[0]);
    if (!gas || gas.fraction > 0.5) return null;
    const freeTime = 1 / (Math.SQRT2 * gas.density * 4 * gas.radius * gas.speed);
    return lasting(prediction, 58 * freeTime);
  },
};

export const hardDiscs: Law<'gasLaw'> = {
  kinds: ['gasLaw'],
  follows: ['velocity', 'radius', 'mass'],
  isSteady: true,
  revise({ wall }, { balls, walls }, { prediction }): Revision {
    const gas = gasOf(
      balls,
      walls.find(({ id }) => id === wall),
    );
    // Henderson's formula is for an endless gas. In a denser one the walls' share shows too much.
    if (!gas || gas.fraction > 0.21) return null;
    const f = gas.fraction;
    return {
      value: (1 + (f * f) / 8) / ((1 - f) * (1 - f)),
      formula: given('(1 + f² / 8) / (1 − f)²', { f }),
      ...lasting(prediction, (7 * Math.sqrt(gas.area)) / gas.speed),
    };
  },
};

export const equipartition: Law<'energyRatio'> = {
  kinds: ['energyRatio'],
  follows: ['velocity', 'mass'],
  revise({ color }, { balls, walls }, { prediction }): Revision {
    const grains = balls.filter((ball) => ball.color === color);
    const gas = gasOf(
      balls.filter((ball) => ball.color !== color),
      walls[0],
    );
    if (!gas || grains.some(({ velocity }) => norm(...velocity) > 0)) return null;
    // A grain forgets its speed once it has met about half its own mass in molecules.
    const memories = grains.map(
      ({ mass, radius }) => mass / (4 * gas.mass * gas.density * (radius + gas.radius) * gas.speed),
    );
    const mean = memories.reduce((sum, each) => sum + each, 0) / grains.length;
    return lasting(prediction, 100 * mean);
  },
};

/** Walls that turn as one, and stay in the region, keep what they hold. */
export const confinement: Law<'count'> = {
  kinds: ['count'],
  follows: ['motion', 'velocity', 'mass', 'restitution', 'friction', 'gravity'],
  isSteady: true,
  revise({ region: { min, max } }, { walls }: Doc): Revision {
    const motion = walls[0]?.motion;
    if (walls.some((wall) => JSON.stringify(wall.motion) !== JSON.stringify(motion))) return null;
    if (!motion) return {};
    const { pivot, velocity, oscillation } = motion;
    if (!pivot || oscillation || norm(...velocity) > 0) return null;
    const room = Math.min(...[0, 1].flatMap((i) => [pivot[i] - min[i], max[i] - pivot[i]]));
    const staysInside = (wall: DocWall): boolean =>
      'points' in wall &&
      !wall.bulges &&
      wall.points.every((at) => distance(at, pivot) <= room + wall.thickness);
    return walls.every(staysInside) ? {} : null;
  },
};
