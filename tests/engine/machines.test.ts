import { describe, expect, it } from 'vitest';
import { energy, overlap } from '../../bench/quality.ts';
import { World } from '../../src/index.ts';
import {
  ball,
  circle,
  EARTH,
  line,
  peak,
  room,
  run,
  scene,
  simulate,
  speed,
  times,
} from './support/build.ts';

const posts = (...rules) => [line(-1, -9, -1, 9, { rules }), line(1, -9, 1, 9, { rules })];
const source = {
  position: [0, 0],
  direction: 0,
  spread: 0,
  speed: 10,
  rate: 7,
  cap: 5,
  radius: 0.1,
};
const emitting = (emitter, rest = {}) =>
  scene([], [], [0, 0], { emitters: [{ ...source, ...emitter }], ...rest });

describe('an emitter', () => {
  it('sends out balls at the exact times of its rate, up to its cap', () => {
    const { balls } = run(emitting({}), 2);
    expect(balls).toHaveLength(5);
    balls.forEach(({ position }, at) => {
      expect(position[0]).toBeCloseTo(10 * (2 - at / 7), 9);
    });
  });

  it('keeps within its spread, in a way that the seed decides', () => {
    const headings = (seed) =>
      run(emitting({ spread: 1, cap: 100 }, { seed }), 10).balls.map(({ velocity: [x, y] }) =>
        Math.atan2(y, x),
      );
    expect(Math.max(...headings(1).map(Math.abs))).toBeLessThan(0.5);
    expect(Math.max(...headings(1)) - Math.min(...headings(1))).toBeGreaterThan(0.8);
    expect(headings(1)).toEqual(headings(1));
    expect(headings(2)).not.toEqual(headings(1));
  });

  it('misses its turn while a ball is in the way', () => {
    expect(run(emitting({ speed: 0 }), 3).balls).toHaveLength(1);
  });

  it('carries on from a saved present', () => {
    const { balls } = run(run(emitting({}), 0.3).end, 1.7);
    expect(balls.map(({ position }) => position[0].toFixed(6))).toEqual(
      run(emitting({}), 2).balls.map(({ position }) => position[0].toFixed(6)),
    );
  });
});

it('a drain takes a ball of any speed whose centre enters it, and no other', () => {
  const balls = [ball(0, 0.19, 1e5, 0), ball(0, -0.21, 1e5, 0), ball(50, 0)];
  const { balls: left, world } = run(
    scene([], balls, [0, 0], { drains: [{ position: [50, 0], radius: 0.2 }] }),
    0.1,
  );
  expect(left.map(({ position }) => position[1])).toEqual([-0.21]);
  expect(world.takeNotices()).toEqual([]);
});

describe('a rule acts at the instant of impact', () => {
  it('speed', () => {
    const { balls } = run(scene(posts({ action: 'speed', factor: 2 }), [ball(0, 0, 1, 0)]), 1.2);
    expect(balls[0].position[0]).toBeCloseTo(0.9 - 2 * 0.3, 9);
  });

  it('speed, only up to its cap', () => {
    const { balls } = run(scene(posts({ action: 'speed', factor: 3 }), [ball(0, 0, 1, 0)]), 3);
    expect(speed(balls[0])).toBeCloseTo(1000, 6);
  });

  it('resize', () => {
    const { balls } = run(scene(posts({ action: 'resize', factor: 2 }), [ball(0, 0, 1, 0)]), 1.2);
    expect(balls[0].radius).toBe(0.2);
    expect(balls[0].position[0]).toBeCloseTo(0.8 - 0.3, 9);
  });

  it('recolor', () => {
    const rule = { action: 'recolor', color: '#12ab34' };
    expect(run(scene(posts(rule), [ball(0, 0, 1, 0)]), 1).balls[0].color).toBe('#12ab34');
  });

  it('remove', () => {
    const start = scene(posts({ action: 'remove' }), [ball(0, 0, 1, 0), ball(0, 1)]);
    expect(run(start, 1).balls.map(({ position }) => position)).toEqual([[0, 1]]);
  });

  it('break, after which the wall is not there within the same step', () => {
    const simulation = simulate(scene(posts({ action: 'break', after: 2 }), [ball(0, 0, 900, 0)]));
    simulation.runTo(1 / 60);
    expect(simulation.collisionCount).toBe(4);
    expect(simulation.readBrokenWalls()).toEqual([2, 1]);
    expect(simulation.toDoc().balls[0].position[0]).toBeCloseTo(-0.9 + 15 - 0.9 - 3 * 1.8, 9);
  });
});

for (const factor of [1.03, 1.5, 100]) {
  it(`a ball that grows ${factor}-fold at each hit never passes its wall, and keeps bouncing`, () => {
    const rules = [{ action: 'resize', factor }];
    const world = new World(scene([circle([0, 0], 1, { rules })], [ball(0.2, 0, 4, 3)], EARTH));
    for (let part = 0; part < 100; part++) {
      world.advance(0.3);
      const [{ position, radius }] = world.toScene().balls;
      expect(Math.hypot(...position) + radius).toBeLessThan(1 + 1e-9);
    }
    const [end] = world.toScene().balls;
    expect(end.radius).toBeGreaterThan(Math.min(0.9 / factor, 0.9));
    expect(speed(end)).toBeGreaterThan(1);
  });
}

it('runaway splitting keeps mass and energy, and stops at its cap with one notice', () => {
  const walls = [room(10, 10, { rules: [{ action: 'split', factor: 1 }] })];
  const start = scene(walls, [ball(5, 5, 40, 23, { radius: 0.02 })], [0, 0], {
    ballCollisions: false,
  });
  const { end, world } = run(start, 4);
  expect(end.balls).toHaveLength(2000);
  expect(end.balls.reduce((sum, { mass }) => sum + mass, 0)).toBeCloseTo(1, 9);
  expect(energy(end)).toBeCloseTo((40 ** 2 + 23 ** 2) / 2, 6);
  expect(world.takeNotices().map(({ message }) => message)).toEqual([
    'Splitting has stopped at 2000 balls.',
  ]);
});

describe('colliding balls that split never stall the run', () => {
  const splitting = (factor, restitution) =>
    scene(
      [circle([0, 0], 2, { rules: [{ action: 'split', factor }] })],
      [ball(0.3, 0.5, 3, 1, { radius: 0.2, restitution })],
      EARTH,
    );

  it('elastic ones reach the cap, none lighter than twelve splits make it', () => {
    const simulation = simulate(splitting(Math.SQRT1_2, 1));
    expect(simulation.runTo(7, 2e8)).toBe(true);
    const { balls } = simulation.toDoc();
    expect(balls).toHaveLength(2000);
    expect(Math.min(...balls.map(({ mass }) => mass))).toBe(2 ** -12);
  });

  it('nor do lossy ones, or those that keep their size', () => {
    for (const start of [splitting(Math.SQRT1_2, 0.6), splitting(1, 1)]) {
      const simulation = simulate(start);
      expect(simulation.runTo(4, 2e8)).toBe(true);
      expect(simulation.toDoc().balls.length).toBeGreaterThan(30);
    }
  });
});

it('balls that grow do not grow into each other', () => {
  const ring = circle([0, 0], 2, { rules: [{ action: 'resize', factor: 1.1 }] });
  const start = scene(
    [ring],
    times(4, (at) => ball(0.3 * at - 0.5, 0.2 * at, 3, 1)),
    EARTH,
  );
  expect(peak(start, 15, overlap)).toBeLessThan(0.1);
  expect(Math.max(...run(start, 15).balls.map(({ radius }) => radius))).toBeGreaterThan(0.7);
});
