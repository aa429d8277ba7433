import { describe, expect, it } from 'vitest';
import { parseScene, SceneError, World } from '../../src/index.ts';
import { ball, EARTH, floor, G, line, room, run, scene, simulate, times } from './support/build.ts';

const shot = scene([line(1, -1, 1, 1)], [ball(0, 0, 90, 0)]);

it('advance plays whole steps and then the remainder', () => {
  const { world, balls } = run(scene([], [ball(0, 0, 1, 0)]), 0.105);
  expect(world.time).toBe(0.105);
  expect(balls[0].position[0]).toBeCloseTo(0.105, 14);
  world.step();
  expect(world.time).toBeCloseTo(0.105 + 1 / 60, 14);
});

it('refuses a bad scene or a bad time, and names it', () => {
  expect(() => new World(scene([], [ball(0, 0, 0, 0, { radius: -1 })]))).toThrow(SceneError);
  for (const time of [-1, Number.NaN, Infinity, '1']) {
    expect(() => new World(shot).advance(time)).toThrow(/time to advance/);
  }
  for (const wrong of [{}, null, shot]) {
    expect(() => World.restore(wrong)).toThrow(/not a Carom snapshot/);
  }
});

it('its present state is a scene that reads back unchanged', () => {
  const start = {
    ...shot,
    name: 'Shot',
    balls: [ball(0, 0, 3, 1, { color: '#00ff80', locked: true })],
  };
  const { end } = run(start, 1);
  expect(parseScene(JSON.stringify(end))).toEqual(end);
  expect(end).toMatchObject({ name: 'Shot', balls: [{ color: '#00ff80', locked: true }] });
});

it('changing a scene that went in or came out does not change the world', () => {
  const input = structuredClone(shot);
  const world = new World(input);
  const before = JSON.stringify(world.toScene());
  for (const { walls, gravity } of [input, world.toScene()]) {
    walls[0].points[0][0] = 99;
    gravity[1] = 99;
  }
  expect(JSON.stringify(world.toScene())).toBe(before);
});

it('samples within a step follow the path through a bounce, and leave the run alone', () => {
  const world = new World(shot);
  const seen = [];
  world.sample(0.016, 0.002, (now) => seen.push(now.balls[0].position[0]));
  seen.forEach((x, at) => {
    expect(x).toBeCloseTo(0.9 - Math.abs(0.9 - 90 * 0.002 * (at + 1)), 12);
  });
  expect(seen).toHaveLength(8);
  expect(world.toScene()).toEqual(run(shot, 0.016).end);
});

describe('an impact listener', () => {
  it('hears the time, the contact, the normal and the impulse, until it stops listening', () => {
    const world = new World(scene([room(2, 2)], [ball(1, 1, 90, 0, { mass: 2 })]));
    const heard = [];
    const stop = world.onImpact((impact) => heard.push(impact));
    world.advance(0.02);
    stop();
    world.advance(1);
    expect(heard).toHaveLength(1);
    expect(heard[0]).toMatchObject({
      normal: [-1, 0],
      impulse: 360,
      other: null,
      wall: { index: 0 },
    });
    expect(heard[0].time).toBeCloseTo(0.01, 14);
    expect(heard[0].point[0]).toBeCloseTo(2, 14);
  });

  it('that throws, or meddles, stops the call and leaves the world sound', () => {
    const world = new World(shot);
    const stop = world.onImpact(() => world.step());
    expect(() => world.advance(1)).toThrow(/only read/);
    stop();
    world.advance(0.05 - world.time);
    expect(world.toScene().balls[0].position[0]).toBeCloseTo(1.8 - 4.5, 9);
  });
});

it('a floor takes the weight of what glides, lies and sleeps on it', () => {
  const stack = times(3, (at) => ball(0.1, 0.1 + 0.2 * at, 0, 0, { restitution: 0 }));
  const walls = [floor(), line(0, 0, 0, 1), line(0.2, 0, 0.2, 1)];
  const simulation = simulate(scene(walls, [...stack, ball(1, 0.1, 1, 0)], EARTH));
  simulation.runTo(5);
  expect(simulation.readWallImpulses().get(4) / (4 * G * 5)).toBeCloseTo(1, 2);
});

describe('the methods that test for overlap tunnel as often as their spacing says', () => {
  // At 30 m/s a step is 0.5 m, and a ball of radius 5 cm overlaps a wall along 0.1 m of its way.
  const volley = times(100, (at) =>
    ball(-0.06 - (at + 0.5) * 0.005, 0.2 * at, 30, 0, { radius: 0.05 }),
  );
  for (const [method, through] of [
    ['discrete', 80],
    ['substeps', 20],
    ['swept', 0],
  ]) {
    it(`${method}: ${through}%`, () => {
      const { balls } = run(
        scene([line(0, -1, 0, 21)], volley, [0, 0], { method, substeps: 4 }),
        0.2,
      );
      expect(balls.filter(({ position }) => position[0] > 0)).toHaveLength(through);
    });
  }

  it('and bounce slow balls off each other', () => {
    const start = scene([], [ball(0, 0, 1, 0), ball(1, 0)], [0, 0], { method: 'discrete' });
    expect(run(start, 2).balls.map(({ velocity }) => velocity[0])).toEqual([0, 1]);
  });
});
