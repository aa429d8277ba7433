import { Simulation } from '../../../src/engine/simulation.ts';
import { type SceneInput, World } from '../../../src/index.ts';
import { checkScene } from '../../../src/scene/check.ts';
import { docFromScene } from '../../../src/scene/doc.ts';

export const G = 9.81;
export const EARTH = [0, -G];

export const wall = (points, rest = {}) => ({ points, ...rest });
export const line = (x1, y1, x2, y2, rest = {}) => wall(path(x1, y1, x2, y2), rest);
export const circle = (center, radius, rest = {}) => ({ arc: { center, radius }, ...rest });
export const arc = (center, radius, from, to, rest = {}) => ({
  arc: { center, radius, from, to },
  ...rest,
});
export const room = (width, height, rest = {}) =>
  wall(path(0, 0, width, 0, width, height, 0, height), { closed: true, ...rest });
export const floor = (rest = {}) => line(-50, 0, 50, 0, rest);

/** Points from a flat list of coordinates. */
export function path(...numbers) {
  return Array.from({ length: numbers.length / 2 }, (_, at) => numbers.slice(2 * at, 2 * at + 2));
}

export function ball(x, y, vx = 0, vy = 0, rest = {}) {
  return { position: [x, y], velocity: [vx, vy], radius: 0.1, ...rest };
}

export const rod = (from, to, rest = {}) => ({ type: 'rod', from, to, ...rest });
export const string = (from, to, rest = {}) => ({ type: 'string', from, to, ...rest });
export const spring = (from, to, stiffness, rest = {}) => ({
  type: 'spring',
  from,
  to,
  stiffness,
  ...rest,
});

export function scene(walls, balls, gravity = [0, 0], rest = {}): SceneInput {
  return { format: 'carom', version: 1, gravity, walls, balls, ...rest } as SceneInput;
}

export function run(input, seconds) {
  const world = new World(input);
  world.advance(seconds);
  const end = world.toScene();
  return { ...end, end, world, collisions: world.collisionCount };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const speed = ({ velocity }) => Math.hypot(velocity[0], velocity[1]);
export const polar = (length, angle) => [length * Math.cos(angle), length * Math.sin(angle)];

/** The greatest that `measure` gets, looking after every step. */
export function peak(input, seconds, measure) {
  const world = new World(input);
  let most = -Infinity;
  while (world.time < seconds) {
    world.step();
    most = Math.max(most, measure(world.toScene()));
  }
  return most;
}

export const simulate = (input) => new Simulation(docFromScene(checkScene(input)));
