import { seededRandom } from '../src/geometry/random.ts';
import { TAU, type Vec2 } from '../src/geometry/vec.ts';
import type { Ball, Scene } from '../src/scene/types.ts';
import { ball, box, EARTH, ELASTIC, polar, scene } from './scenes.ts';

/* Small scenes in which impacts pile up without end, and which cost far more than their size suggests. */

interface Lattice {
  readonly corner: Vec2;
  readonly columns: number;
  readonly radius: number;
  readonly speed: number;
}

/** Rows of balls that nearly touch, from the corner up. */
function rows(
  count: number,
  { corner, columns, radius, speed }: Lattice,
  rest: Partial<Ball> = {},
): Ball[] {
  const random = seededRandom(count);
  const pitch = 2.2 * radius;
  return Array.from({ length: count }, (_, index) => {
    const x = corner[0] + pitch * ((index % columns) + 0.5 + 0.05 * random());
    const y = corner[1] + pitch * (Math.floor(index / columns) + 0.5);
    return ball([x, y], radius, { velocity: polar(speed, TAU * random()), ...rest });
  });
}

/** The piston goes on until it has crushed them all. */
export function pistonOnGas(): Scene {
  const motion = { velocity: [0.5, 0] as const, spin: 0 };
  const points: Vec2[] = [
    [0.2, 0],
    [0.2, 4],
  ];
  const balls = rows(50, { corner: [0.4, 0], columns: 17, radius: 0.2, speed: 3 });
  return scene([box(8, 4), { points, closed: false, thickness: 0, ...ELASTIC, motion }], balls);
}

/** Each hit of the ring shrinks a ball. */
export function shrinkingPile(): Scene {
  const rules = [{ action: 'resize', factor: 0.8 } as const];
  const ring = { arc: { center: [0, 0] as const, radius: 4 }, thickness: 0, ...ELASTIC, rules };
  const lattice: Lattice = { corner: [-2.64, -2.9], columns: 12, radius: 0.2, speed: 0 };
  return scene([ring], rows(100, lattice, { restitution: 0.8, friction: 0.1 }), EARTH);
}

export function boulderOnBeads(): Scene {
  const lattice: Lattice = { corner: [0, 0], columns: 36, radius: 0.05, speed: 0 };
  const beads = rows(400, lattice, { restitution: 0.9, mass: 0.01 });
  return scene([box(4, 10)], [...beads, ball([2, 5], 1, { restitution: 0.9, mass: 4 })], EARTH);
}

/** Elastic balls, which lose their energy only to the friction of the box. */
export function collapsingGas(): Scene {
  const balls = rows(300, { corner: [0, 0], columns: 16, radius: 0.22, speed: 3 });
  return scene([box(8, 20, { restitution: 1, friction: 0.3 })], balls, EARTH);
}
