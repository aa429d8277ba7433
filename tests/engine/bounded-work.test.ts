import { describe, expect, it } from 'vitest';
import { escapes } from '../../bench/quality.ts';
import { pile } from '../../bench/scenes.ts';
import { STEP } from '../../src/engine/tolerances.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { World } from '../../src/index.ts';
import { ball, EARTH, polar, room, scene, simulate, times } from './support/build.ts';

const random = seededRandom(5);

/** Work is counted in the engine's own units, so these limits hold on any machine. */
function slicesToReach(simulation, time, most) {
  let slices = 1;
  while (!simulation.runTo(time, 100_000) && slices <= most) slices++;
  return slices;
}

describe('a hard scene takes bounded work, in slices', () => {
  const scenes = {
    '10,000 balls at one point': scene(
      [room(100, 100)],
      times(10_000, () => ball(50, 50, ...polar(random(), 7 * random()))),
      EARTH,
    ),
    'radii of 1e-4 and 1e4 m together': scene(
      [room(1e5, 1e5)],
      [
        ball(5e4, 1e4, 0, 0, { radius: 1e4, mass: 1e12 }),
        ...times(2000, (at) =>
          ball(5e4 + at * 3e-4, 2e4 + 1e-3, 0, -1, { radius: 1e-4, mass: 1e-12 }),
        ),
      ],
      EARTH,
    ),
    'one ball at 1e6 m/s in the open, among others': scene(
      [room(1e6, 1e6)],
      [
        ball(5, 5, 8e5, 6e5, { radius: 1e-4 }),
        ...times(2000, (at) => ball(100 + (at % 50), 1 + at / 50)),
      ],
    ),
  };
  for (const [name, start] of Object.entries(scenes)) {
    it(name, () => {
      const simulation = simulate(start);
      expect(slicesToReach(simulation, 10 * STEP, 300)).toBeLessThan(300);
      const end = simulation.toDoc();
      expect(end.balls).toHaveLength(start.balls.length);
      expect(escapes(end)).toBe(0);
    });
  }
});

it('1e6 m/s in a tiny box yields at a true instant, and every bounce is played', () => {
  const simulation = simulate(
    scene([room(3e-4, 3e-4)], [ball(1.5e-4, 1.5e-4, 1e6, 0, { radius: 1e-4 })]),
  );
  expect(simulation.runTo(STEP, 100_000)).toBe(false);
  expect(simulation.collisionCount).toBeGreaterThan(1000);
  expect(simulation.time * 1e10).toBeCloseTo(simulation.collisionCount - 0.5, 3);
  expect(escapes(simulation.toDoc())).toBe(0);
});

it('a pile that is blown apart keeps its balls in, and a short list of neighbours', () => {
  const simulation = simulate({ ...pile(200), walls: [room(8, 4, { restitution: 0.9 })] });
  simulation.runTo(1);
  const balls = simulation.toDoc().balls;
  simulation.apply({
    changeBalls: balls.map(({ id }) => ({
      id,
      restitution: 0.99,
      ...(id % 9 === 0 && { velocity: [3e4, 4e4] }),
    })),
  });
  let most = 0;
  const rows = () => simulation.engine.islands.all.reduce((sum, { pairs }) => sum + pairs.count, 0);
  while (!simulation.runTo(1.004, 20_000)) most = Math.max(most, rows());
  expect(most).toBeGreaterThan(balls.length);
  expect(most).toBeLessThan(25 * balls.length);
  expect(escapes(simulation.toDoc())).toBe(0);
});

it('a ball that leaves the coordinate limits is removed, with a notice', () => {
  const world = new World(scene([], [ball(0, 0), ball(9e5, 5, 1e6, 0), ball(1, 0)]));
  world.advance(1);
  expect(world.toScene().balls.map(({ position }) => position[0])).toEqual([0, 1]);
  expect(world.takeNotices().map(({ message }) => message)).toEqual([
    'Ball 1 left the coordinate limits and was removed.',
  ]);
});
