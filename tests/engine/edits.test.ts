import { describe, expect, it } from 'vitest';
import { energy, escapes, overlap, rmsSpeed } from '../../bench/quality.ts';
import { gas, pile } from '../../bench/scenes.ts';
import { World } from '../../src/index.ts';
import { checkWall } from '../../src/scene/check.ts';
import {
  ball,
  circle,
  EARTH,
  floor,
  G,
  line,
  polar,
  room,
  run,
  scene,
  simulate,
  speed,
  times,
} from './support/build.ts';

const dead = { restitution: 0 };
const withId = (wall, id) => ({ ...checkWall(wall), id });
const everyBall = (simulation, change) => ({
  changeBalls: simulation.toDoc().balls.map(({ id }) => ({ id, ...change })),
});

describe('overlaps ease apart without gaining speed', () => {
  it('a wall drawn through balls leaves each on the side of its centre', () => {
    const heights = [0.09, -0.09, 0.001, -0.001];
    const world = new World(
      scene(
        [],
        heights.map((y, at) => ball(at, y)),
      ),
    );
    world.addWall(floor());
    world.advance(1);
    world.toScene().balls.forEach((each, at) => {
      expect(each.position[1]).toBeCloseTo(0.1 * Math.sign(heights[at]), 3);
      expect(speed(each)).toBe(0);
    });
  });

  it('a hundred balls at one point', () => {
    const { end } = run(
      scene(
        [],
        times(100, () => ball(0, 0)),
      ),
      5,
    );
    expect(overlap(end)).toBeLessThan(0.02);
    expect(rmsSpeed(end)).toBe(0);
    expect(Math.max(...end.balls.map(({ position }) => Math.hypot(...position)))).toBeLessThan(4);
  });

  it('a ball that grows beside a wall stays on its own side', () => {
    const simulation = simulate(scene([floor()], [ball(0, 0.1, 0, 0, dead)], EARTH));
    simulation.runTo(0.5);
    simulation.apply(everyBall(simulation, { radius: 3 }));
    simulation.runTo(2);
    expect(simulation.toDoc().balls[0].position[1]).toBeCloseTo(3, 2);
  });

  it('a ball that outgrows a channel stays in it, and still moves along it', () => {
    const walls = [floor(), line(-50, 0.3, 50, 0.3)];
    const simulation = simulate(scene(walls, [ball(0, 0.15, 1, 0.4)]));
    simulation.apply(everyBall(simulation, { radius: 0.4 }));
    simulation.runTo(2);
    const [x, y] = simulation.toDoc().balls[0].position;
    expect(x).toBeCloseTo(2, 6);
    expect(Math.abs(y - 0.15)).toBeLessThan(0.1);
  });

  it('a pile whose balls all grow by half rises gently and settles', () => {
    const start = pile(200);
    const simulation = simulate({ ...start, walls: [room(8, 10, { restitution: 0.3 })] });
    simulation.runTo(4);
    simulation.apply(everyBall(simulation, { radius: 0.15 }));
    for (let part = 1; part <= 40; part++) {
      simulation.runTo(4 + part / 5);
      expect(rmsSpeed(simulation.toDoc())).toBeLessThan(1.5);
    }
    expect(escapes(simulation.toDoc())).toBe(0);
    expect(overlap(simulation.toDoc())).toBeLessThan(0.05);
    expect(rmsSpeed(simulation.toDoc())).toBeLessThan(0.02);
  });

  for (const share of [0.45, 0.7]) {
    it(`a gas that is suddenly grown to fill ${share} of its box keeps its energy`, () => {
      const start = gas(200);
      const simulation = simulate(start);
      simulation.apply(everyBall(simulation, { radius: 0.1 * Math.sqrt(share / 0.2) }));
      simulation.runTo(3);
      const end = simulation.toDoc();
      expect(energy(end) / energy(start)).toBeCloseTo(1, 9);
      expect(overlap(end)).toBeLessThan(1e-6);
      expect(escapes(end)).toBe(0);
    });
  }

  it('a box with no room for its balls keeps them in', () => {
    const simulation = simulate(gas(100));
    simulation.apply(everyBall(simulation, { radius: 0.4 }));
    simulation.runTo(1);
    expect(simulation.toDoc().balls).toHaveLength(100);
    expect(escapes(simulation.toDoc())).toBe(0);
  });
});

it('erasing a support drops the sleeping balls that lay on it', () => {
  const walls = [line(-1, 0, 1, 0), line(-0.2, 0, -0.2, 1), line(0.2, 0, 0.2, 1)];
  const balls = [ball(-0.1, 0.1, 0, 0, dead), ball(0.05, 0.3, 0, 0, dead)];
  const world = new World(scene(walls, balls, EARTH));
  world.advance(3);
  expect(rmsSpeed(world.toScene())).toBe(0);
  world.remove(world.nearestWall([0.8, 0]).id);
  world.advance(1);
  for (const { velocity } of world.toScene().balls) expect(velocity[1]).toBeCloseTo(-G, 1);
});

it('a pile that is woken for nothing stays as it lay, at whatever instant of a step', () => {
  const world = new World(pile(400));
  world.advance(8);
  const settled = world.snapshot();
  const calm = rmsSpeed(world.toScene());
  for (const instant of [0, 0.3, 0.6, 0.95]) {
    const woken = World.restore(settled);
    woken.advance(instant / 60);
    woken.addWall(line(20, 0, 21, 0));
    woken.advance(0.05);
    expect(rmsSpeed(woken.toScene())).toBeLessThan(calm + 0.01);
  }
});

it('a blow wakes a sleeping pile', () => {
  const world = new World({ ...pile(200), walls: [room(8, 10, { restitution: 0.3 })] });
  world.advance(8);
  const before = world.toScene().balls;
  world.addBall(ball(4, 3, 0, -60, { mass: 20, restitution: 0.3 }));
  world.advance(0.2);
  const after = world.toScene();
  expect(before.filter((_, at) => speed(after.balls[at]) > 0.5).length).toBeGreaterThan(20);
  expect(escapes(after)).toBe(0);
});

describe('dragging', () => {
  it('a ball slides along a wall, and cannot be pulled through', () => {
    const simulation = simulate(scene([floor()], [ball(0, 1)]));
    simulation.apply({ changeBalls: [{ id: 0, position: [3, -2] }] });
    const [x, y] = simulation.toDoc().balls[0].position;
    expect(x).toBeCloseTo(3, 5);
    expect(y).toBeCloseTo(0.1, 5);
  });

  it('a ball in hand stays put, and gets its velocity back', () => {
    const simulation = simulate(scene([], [ball(0, 1, 2, 3)], EARTH));
    simulation.apply({ grip: [0] });
    simulation.runTo(2);
    simulation.apply({ grip: [] });
    const [{ position, velocity }] = simulation.toDoc().balls;
    expect(position[1]).toBeCloseTo(1, 9);
    expect(velocity).toEqual([2, 3]);
  });

  it('a wall pushes the balls in its way, without giving them speed', () => {
    const simulation = simulate(scene([line(0, -1, 0, 1)], [ball(1, 0), ball(1, 2), ball(-1, 0)]));
    simulation.apply({ putWalls: [withId(line(5, -1, 5, 1), 3)] });
    const { balls } = simulation.toDoc();
    expect(balls.map(({ position }) => Number(position[0].toFixed(6)))).toEqual([5.1, 1, -1]);
    expect(balls.map(speed)).toEqual([0, 0, 0]);
  });

  it('a circle takes its balls along', () => {
    const simulation = simulate(scene([circle([0, 0], 1)], [ball(0, 0), ball(0.3, 0.5)]));
    simulation.apply({ putWalls: [withId(circle([20, 7], 1), 2)] });
    for (const { position } of simulation.toDoc().balls) {
      expect(Math.hypot(position[0] - 20, position[1] - 7)).toBeLessThan(0.91);
    }
  });

  it('a wall goes past a ball that another leaves no room', () => {
    const simulation = simulate(scene([line(0, -1, 0, 1), line(2, -1, 2, 1)], [ball(1, 0)]));
    simulation.apply({ putWalls: [withId(line(5, -1, 5, 1), 1)] });
    const [{ position }] = simulation.toDoc().balls;
    expect(position[0]).toBeGreaterThan(1);
    expect(position[0]).toBeLessThanOrEqual(1.9 + 1e-9);
    expect(simulation.takeNotices()).toEqual([]);
  });
});

it.each([0.4, 0.7, 1, 1.2, 2])(
  'a wall that jumps to %d m from the end of a box squeezes none of its gas',
  (x) => {
    const gas = times(24, (at) =>
      ball(2.5 + (at % 6), 1 + Math.floor(at / 6), ...polar(2, at), { radius: 0.25 }),
    );
    const simulation = simulate(scene([room(10, 5), line(9.9, 0, 9.9, 5)], gas));
    simulation.apply({ putWalls: [withId(line(x, 0, x, 5), 1)] });
    simulation.runTo(2);
    const end = simulation.toDoc();
    expect([end.balls.length, escapes(end), simulation.takeNotices()]).toEqual([24, 0, []]);
    expect(rmsSpeed(end)).toBeCloseTo(2, 9);
  },
);

it('a wall that is redrawn thousands of times leaves a pile as it lay', () => {
  const simulation = simulate(pile(100));
  simulation.runTo(6);
  for (let edit = 0; edit < 3000; edit++) {
    simulation.apply({ putWalls: [withId(line(20, edit, 21, edit), 500)] });
  }
  simulation.runTo(7);
  expect(escapes(simulation.toDoc())).toBe(0);
  expect(rmsSpeed(simulation.toDoc())).toBeLessThan(0.02);
});
