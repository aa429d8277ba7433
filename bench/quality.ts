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
  const isOut = ({ position: [x, y] }: Ball): boolean =>
    'arc' in wall
      ? Math.hypot(x - wall.arc.center[0], y - wall.arc.center[1]) > wall.arc.radius
      : !isInside([x, y], wall.points);
  return balls.filter(isOut).length;
}

/** How much longer each link is than its own length. */
function stretches({ balls, links = [] }: Scene): number[] {
  return links.map(({ from, to, length = 0 }) => {
    const [[x, y], [toX, toY]] = [
      balls[from].position,
      typeof to === 'number' ? balls[to].position : to,
    ];
    return Math.hypot(x - toX, y - toY) - length;
  });
}

/** The most that a rod is off its length, or a string is too long, as a share of that length. */
export function linkError(scene: Scene): number {
  const stretch = stretches(scene);
  return (scene.links ?? []).reduce((worst, { type, length = 0 }, index) => {
    const error = type === 'rod' ? Math.abs(stretch[index]) : stretch[index];
    return type === 'spring' ? worst : Math.max(worst, error / length);
  }, 0);
}

/** Of flight, spin, height and springs. */
export function energy(scene: Scene): number {
  const { balls, gravity, links = [] } = scene;
  const stretch = stretches(scene);
  const springs = links.reduce(
    (sum, { type, stiffness = 10 }, index) =>
      sum + (type === 'spring' ? (stiffness * stretch[index] ** 2) / 2 : 0),
    0,
  );
  return balls.reduce((sum, { position, velocity, spin, radius, mass, inertia = 0.5 }) => {
    const motion = (velocity[0] ** 2 + velocity[1] ** 2 + inertia * (spin * radius) ** 2) / 2;
    return sum + mass * (motion - gravity[0] * position[0] - gravity[1] * position[1]);
  }, springs);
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
  return Math.sqrt(total / Math.max(1, balls.length));
}
