/*
 * A released snapshot need not give the old bits. So a run is held to the release's only for as
 * long as it is not chaotic, and beyond that to what physics demands.
 */

import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { type Ball, type Scene, type Snapshot, World } from '../../src/index.ts';
import { near } from '../support/near.ts';
import { RELEASE, recorded } from './fixtures.ts';

interface Moment {
  time: number;
  collisions: number;
  scene: Scene;
}

const NAMES = readdirSync(new URL('snapshots', RELEASE)).map((file) => file.replace('.json', ''));

const momentOf = (world: World): Moment => ({
  time: world.time,
  collisions: world.collisionCount,
  scene: world.toScene(),
});
const total = ({ balls }: Scene, of: (ball: Ball) => number) =>
  balls.reduce((sum, ball) => sum + of(ball), 0);
const energyOf = (scene: Scene) =>
  total(scene, ({ mass, position: [, y], velocity }) => {
    return mass * (Math.hypot(...velocity) ** 2 / 2 - scene.gravity[1] * y);
  });
const apart = ({ position: [x, y] }: Ball, { position: [u, v] }: Ball) => Math.hypot(x - u, y - v);

function restore(name: string) {
  const record: { snapshot: Snapshot; taken: Moment; later: Moment } = recorded(
    `snapshots/${name}`,
  );
  return { ...record, world: World.restore(record.snapshot) };
}

function playOn(name: string) {
  const { world, taken, later } = restore(name);
  world.advance(later.time - taken.time);
  return { world, taken, later, now: momentOf(world) };
}

test.each(NAMES)('%s restores whole, and can be snapshot again', (name) => {
  const { world, snapshot, taken } = restore(name);
  expect(momentOf(world)).toEqual(near(taken, 10));
  const twin = World.restore(structuredClone(world.snapshot()));
  for (const each of [world, twin]) each.advance(0.25);
  expect(momentOf(twin)).toEqual(momentOf(world));
  expect(snapshot).toEqual(restore(name).snapshot);
});

test.each(['gas', 'inside-a-step', 'edited', 'by-substeps', 'machines', 'moving-walls'])(
  '%s plays on as it did in the release',
  (name) => {
    const { now, later } = playOn(name);
    expect(now).toEqual(near(later, 4));
  },
);

test.each(['gas', 'inside-a-step'])('%s keeps its energy and its balls for long', (name) => {
  const { world, taken } = restore(name);
  world.advance(10);
  const scene = world.toScene();
  expect(energyOf(scene) / energyOf(taken.scene)).toBeCloseTo(1, 8);
  const isInBox = ({ position }: Ball) => position.every((at) => at > 0 && at < 4);
  expect(scene.balls.filter(isInBox)).toHaveLength(12);
});

test('after live edits the ids still name the same things, and none is handed out twice', () => {
  const { world, taken } = restore('edited');
  // The scene's 12 balls and 2 walls came first, then a wall, a ball since removed, and a ball.
  expect(world.nearestWall([0.15, 3.7])).toMatchObject({ index: 1, id: 14 });
  world.remove(16);
  expect(world.toScene().balls).toEqual(near(taken.scene.balls.slice(0, -1), 10));
  expect(world.addBall({ position: [9, 9], radius: 0.1 })).toBeGreaterThan(16);
});

test('rolling and sliding balls stay on their walls, on the released paths', () => {
  const { now, later } = playOn('rolling');
  expect(now).toEqual(near(later, 2));
});

test('a landing pile comes to rest as a pile, with no ball in another', () => {
  const { now, later, world } = playOn('pile-landing');
  const { balls } = now.scene;
  expect(balls).toHaveLength(20);
  const height = (scene: Scene) => total(scene, ({ position }) => position[1]);
  expect(Math.abs(height(now.scene) / height(later.scene) - 1)).toBeLessThan(0.1);
  for (const [index, ball] of balls.entries()) {
    expect(Math.hypot(...ball.velocity)).toBeLessThan(0.01);
    expect(world.nearestWall(ball.position)!.distance).toBeGreaterThan(0.98 * ball.radius);
    for (const other of balls.slice(0, index)) {
      expect(apart(ball, other)).toBeGreaterThan(0.98 * (ball.radius + other.radius));
    }
  }
});

test('a sleeping pile stays put, and falls once its walls are taken away', () => {
  const { world, taken, now } = playOn('pile-asleep');
  expect(now.collisions).toBe(taken.collisions);
  expect(now.scene).toEqual(near(taken.scene, 2));
  world.remove(world.nearestWall([0, 0])!.id);
  world.advance(1);
  const fall =
    total(now.scene, ({ position }) => position[1]) -
    total(world.toScene(), ({ position }) => position[1]);
  expect(fall / 20).toBeCloseTo(9.81 / 2, 1);
});

test('split balls go on splitting, with their mass, colour and pitch', () => {
  const { world, taken } = restore('splitting');
  world.advance(3);
  const scene = world.toScene();
  expect(scene.balls.length).toBeGreaterThan(taken.scene.balls.length);
  expect(total(scene, ({ mass }) => mass)).toBeCloseTo(1, 12);
  for (const ball of scene.balls) expect(ball).toMatchObject({ color: '#00aaff', pitch: 'E4' });
});
