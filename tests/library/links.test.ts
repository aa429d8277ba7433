import { expect, it } from 'vitest';
import { World } from '../../src/index.ts';
import { apart, ball, EARTH, floor, G, line } from '../engine/support/build.ts';
import { listening, worldOf } from './support.ts';

it('a rod that a listener adds catches a falling ball there and then', () => {
  const world = worldOf([line(-9, 0, 9, 0, { sensor: true })], [ball(5, 5), ball(1, 1)], EARTH);
  world.remove(0);
  const stop = world.on('cross', (crossing) => {
    world.addLink({ type: 'rod', from: crossing.ball, to: [0, 0] });
    stop();
  });
  world.advance(0.7);
  const { position, velocity } = world.ball(1);
  expect(apart(position, [0, 0])).toBeCloseTo(1, 6);
  expect(apart(velocity, [0, 0]) ** 2 / (2 * G * (1 - position[1]))).toBeCloseTo(1, 3);
  expect(world.ids.links).toEqual([3]);
  expect(world.toScene().links).toMatchObject([
    { from: 0, to: [0, 0], length: expect.closeTo(1, 9) },
  ]);
});

it('a link is changed and removed by its id, also in a restored world', () => {
  const links = [{ type: 'spring', from: 0, to: [0, 0], length: 1, damping: 9 }];
  const first = worldOf([], [ball(0, -1)], EARTH, { links });
  const [id] = first.ids.links;
  first.update(id, { stiffness: 50 });
  const world = World.restore(first.snapshot());
  world.advance(9);
  expect(world.ball(0).position[1]).toBeCloseTo(-1 - G / 50, 4);
  expect(world.isAtRest).toBe(true);
  world.remove(id);
  world.advance(1);
  expect([world.ids.links, world.ball(0).velocity[1]]).toEqual([[], expect.closeTo(-G, 9)]);
  expect(() => world.update(id, {})).toThrow(`id ${id}`);
});

it('a ball that the run removes takes its links, and both are told of', () => {
  const links = [{ type: 'string', from: 0, to: 1, length: 9 }];
  const { world, heard } = listening(
    'remove',
    [floor({ rules: [{ action: 'remove' }] })],
    [ball(0, 1), ball(1, 5)],
    EARTH,
    { links },
  );
  const [link] = world.ids.links;
  world.advance(0.5);
  expect(heard).toMatchObject([
    { id: 0, reason: 'rule' },
    { id: link, reason: 'unlinked' },
  ]);
});

it('a spring may not be made to ring too fast, by its stiffness or by its mass', () => {
  const world = worldOf([], [ball(0, 0, 0, 0, { mass: 0.01 })]);
  const spring = { type: 'spring', from: 0, to: [1, 0] };
  const id = world.addLink({ ...spring, stiffness: 1e6 });
  const before = world.snapshot();
  expect(() => world.addLink({ ...spring, stiffness: 1e9 })).toThrow('too stiff');
  expect(() => world.update(id, { stiffness: 1e9 })).toThrow('too stiff');
  expect(() => world.update(0, { mass: 1e-6 })).toThrow('too stiff');
  expect(world.snapshot()).toEqual(before);
});

it.each([
  [
    'a pendulum',
    [ball(1, 0)],
    { gravity: EARTH, links: [{ type: 'rod', from: 0, to: [0, 0] }] },
    4,
  ],
  ['a ball in thick air', [ball(-1, 0, 9, 0)], { air: { density: 50 } }, 1],
  ['a ball on a cloth', [ball(-1, 0, 2, 0)], { tableFriction: 1 }, 1],
])('%s sets off a sensor where it is', (_, balls, settings, count) => {
  const { world, heard } = listening(
    'cross',
    [line(0, -2, 0, 2, { sensor: true })],
    balls,
    [0, 0],
    settings,
  );
  world.on('cross', () => expect(world.ball(0).position[0]).toBeCloseTo(0, 6));
  world.advance(5);
  expect(heard).toHaveLength(count);
});

it('a ball on a cloth comes to rest', () => {
  const world = worldOf([], [ball(0, 0, 1, 0)], [0, 0], { tableFriction: 1 });
  world.advance(0.99);
  expect(world.isAtRest).toBe(false);
  world.advance(0.02);
  expect([world.isAtRest, world.ball(0).isResting]).toEqual([true, true]);
});
