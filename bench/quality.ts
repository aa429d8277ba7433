import type { Vec2 } from '../src/geometry/vec.ts';
import type { Ball, Scene } from '../src/scene/types.ts';

/* How true a result is, worked out from the scene alone and with none of the engine's code. */

/** By the even–odd rule. */
export function isInside([x, y]: Vec2, polygon: readonly Vec2[]): boolean {
  let inside = false;
  polygon.forEach(([ax, ay], index) => {
    const [bx, by] = polygon[(index + 1) % polygon.length];
    if (ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax)) inside = !inside;
  });
  return inside;
}

/** Centres outside the first wall. */
export function escapes({ walls: [wall], balls }: Scene): number {
  if (!('points' in wall)) throw new Error('The first wall must be a polygon.');
  return balls.filter((ball) => !isInside(ball.position, wall.points)).length;
}

/** Kinetic, spin and potential. */
export function energy({ balls, gravity }: Scene): number {
  return balls.reduce((sum, { position, velocity, spin, radius, mass }) => {
    const motion = (velocity[0] ** 2 + velocity[1] ** 2) / 2 + (spin * radius) ** 2 / 4;
    return sum + mass * (motion - gravity[0] * position[0] - gravity[1] * position[1]);
  }, 0);
}

/** The deepest overlap of two balls, as a share of the smaller radius. */
export function overlap({ balls }: Scene): number {
  const left = (ball: Ball): number => ball.position[0] - ball.radius;
  const sorted = balls.toSorted((a, b) => left(a) - left(b));
  let deepest = 0;
  sorted.forEach((a, index) => {
    const right = a.position[0] + a.radius;
    for (let next = index + 1; next < sorted.length && left(sorted[next]) < right; next++) {
      const b = sorted[next];
      const apart = Math.hypot(a.position[0] - b.position[0], a.position[1] - b.position[1]);
      deepest = Math.max(deepest, (a.radius + b.radius - apart) / Math.min(a.radius, b.radius));
    }
  });
  return deepest;
}

export function rmsSpeed({ balls }: Scene): number {
  const total = balls.reduce((sum, { velocity: [vx, vy] }) => sum + vx * vx + vy * vy, 0);
  return Math.sqrt(total / balls.length);
}
