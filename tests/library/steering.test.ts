import { expect, it } from 'vitest';
import { World } from '../../src/index.ts';
import { ball, EARTH, floor, line, polar, room, times } from '../engine/support/build.ts';
import { CLAY, randomFrom, worldOf } from './support.ts';

it.each([1, 30, 1e3, 1e5])('a bat at %d m/s sends a ball off at twice that, and stops', (speed) => {
  const world = worldOf([line(0, -1, 0, 1)], [ball(0.6, 0)]);
  world.advance(0.004);
  world.moveWall(1, { shift: [1, 0] }, 1 / speed);
  world.advance(2);
  expect(world.ball(0).velocity[0] / speed).toBeCloseTo(2, 7);
  expect(world.wall(1)).toMatchObject(line(1, -1, 1, 1));
  expect(world.collisionCount).toBe(1);
});

it('a wall that stops short hits nothing, and is met at rest', () => {
  const world = worldOf([line(0, -1, 0, 1)], [ball(1.15, 0), ball(3, 0.5, -1, 0)]);
  world.moveWall(2, { shift: [1, 0] }, 0.004);
  world.advance(3);
  expect([...world.balls.vx]).toEqual([0, 1]);
  expect(world.ball(1).position[0]).toBeCloseTo(2.2, 9);
});

it('goes at a steady rate to poses that are relative to the drawing, about its pivot', () => {
  const world = worldOf([line(0, 0, 1, 0, { motion: { pivot: [0, 0] } })], []);

  const expectTip = (shift, angle) => {
    const [x, y] = polar(1, angle);
    expect(world.wall(0).points[1]).toEqual([expect.closeTo(x + shift, 11), expect.closeTo(y, 11)]);
  };
  world.moveWall(0, { shift: [2, 0], angle: 8 }, 2);
  world.advance(1.5);
  expectTip(1.5, 6);
  world.moveWall(0, { angle: 1 }, 1);
  world.advance(0.5);
  expectTip(0.75, 3.5);
  world.advance(100);
  expectTip(0, 1);
  world.update(0, { friction: 1 });
  world.moveWall(0, { angle: -1 }, 0);
  expectTip(0, -1);
});

it('a turning wall that is made to jump stops, and takes its pivot along', () => {
  const world = worldOf([line(-1, 0, 1, 0, { motion: { spin: 1 } })], []);
  world.moveWall(0, { shift: [2, 0] }, 0);
  world.advance(1);
  expect(world.wall(0)).toMatchObject(line(1, 0, 3, 0, { motion: { spin: 0, pivot: [2, 0] } }));
});

it.each([0.2, 0.02, 1e-4])(
  'a flipper that takes %d s throws the ball that lies on it',
  (seconds) => {
    const world = worldOf(
      [line(0, 0, 1, 0, { thickness: 0.1, motion: { pivot: [0, 0] } })],
      [ball(0.6, 0.15, 0, 0, { restitution: 0 })],
      EARTH,
    );
    world.advance(0.5);
    world.moveWall(1, { angle: 0.5 }, seconds);
    world.advance(seconds);
    const {
      position: [x, y],
      velocity,
    } = world.ball(0);
    expect(y * Math.cos(0.5) - x * Math.sin(0.5)).toBeGreaterThan(0.14);
    expect(Math.hypot(...velocity)).toBeGreaterThan((0.9 * 0.6 * 0.5) / seconds);
  },
);

it('a lift carries a stack up, and lets it rest again', () => {
  const walls = [line(-1, 0, 1, 0), line(0, -1, 0, 3), line(0.2, -1, 0.2, 3)];
  const world = worldOf(
    walls,
    times(3, (at) => ball(0.1, 0.1 + 0.2 * at, 0, 0, CLAY)),
    EARTH,
  );
  world.advance(2);
  for (const height of [1, -0.5]) {
    world.moveWall(3, { shift: [0, height] }, 2);
    world.advance(5);
    expect(world.ball(2).position[1]).toBeCloseTo(height + 0.5, 2);
    expect(world.isAtRest).toBe(true);
  }
});

it('a wall that moves far from a pile does not wake it', () => {
  const pile = times(12, (at) => ball(0.11 + 0.21 * (at % 4), 0.1 + 0.21 * (at >> 2), 0, 0, CLAY));
  const world = worldOf([room(0.9, 2), line(3, 0, 3, 1)], pile, EARTH);
  world.advance(6);
  const before = world.toScene().balls;
  for (let frame = 0; frame < 90; frame++) {
    if (frame < 40) world.moveWall(13, { shift: [frame % 3, 0], angle: frame }, 1 / 60);
    if (frame === 70) world.update(13, { motion: { velocity: [1, 0], spin: 3 } });
    world.step();
    expect(world.ids.balls.every((id) => world.ball(id).isResting)).toBe(true);
  }
  world.remove(13);
  expect(world.isAtRest).toBe(true);
  expect(world.toScene().balls).toEqual(before);
});

it('a wall that is set travelling meets a ball that has long been at rest', () => {
  const world = worldOf([floor(), line(0, 0, 0, 1)], [ball(20.1, 0.1)], EARTH);
  world.advance(5);
  world.update(2, { motion: { velocity: [4, 0] } });
  world.advance(6);
  expect(world.ball(0).position[0]).toBeCloseTo(28.1, 6);
});

it.each([1, 2, 3])(
  'no ball passes a partition that is jerked about, and a snapshot goes on alike (%d)',
  (seed) => {
    const random = randomFrom(seed);
    const balls = times(16, (at) =>
      ball(at % 2 ? 1 : 9, 0.5 + 0.2 * at, 9 * random(), 9 * random(), { restitution: seed / 4 }),
    );
    const worlds = [worldOf([room(10, 4), line(5, -2, 5, 6)], balls, EARTH)];
    for (let move = 0; move < 36; move++) {
      if (move === 20) worlds.push(World.restore(JSON.parse(JSON.stringify(worlds[0].snapshot()))));
      const pose = { shift: [5 * random() - 2.5, 0], angle: 0.6 * random() - 0.3 };
      const [seconds, wait] = [0.02 + 0.2 * random(), 0.5 * random() ** 3];
      for (const world of worlds) {
        world.moveWall(17, pose, seconds);
        world.advance(wait);
      }
      const [[ax, ay], [bx, by]] = worlds[0].wall(17).points;
      const { x, y } = worlds[0].balls;
      const isLeft = times(16, (at) => (bx - ax) * (y[at] - ay) > (by - ay) * (x[at] - ax));
      expect(isLeft).toEqual(times(16, (at) => at % 2 === 1));
    }
    expect(worlds[1].toScene()).toEqual(worlds[0].toScene());
  },
);
