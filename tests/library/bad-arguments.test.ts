import { expect, test } from 'vitest';
import * as carom from '../../src/index.ts';

const { World, sweepCircleSegment: sweep } = carom;

const NOTHING = [undefined, null, true, {}, Symbol('odd')];
const NUMBERS = [...NOTHING, Number.NaN, Infinity, -Infinity, '1', [1], 1n];
const SIZES = [...NUMBERS, -1];
const IDS = [...SIZES, 0.5, 99];
const POINTS = [
  ...NOTHING,
  1,
  '12',
  [],
  [1],
  ...NUMBERS.flatMap((bad) => [
    [bad, 0],
    [0, bad],
  ]),
];
const FUNCTIONS = [...NOTHING, 1, 'listen'];
const RECORDS = [undefined, null, true, 1, 'text', []];

const P = [1, 2] as const;
const CIRCLE = { position: P, velocity: P, radius: 1 };
const SCENE = { walls: [{ points: [P] }], balls: [{ position: [0, 0], radius: 0.1 }] } as const;
const ignore = () => {};

/** The function, what the message must name, the bad values, and a call with one of them. */
type Row = [string, string, unknown[], (bad: never, world: carom.World) => unknown];

const ROWS: Row[] = [
  ...[carom.closestPointOnSegment, carom.distanceToSegment, carom.signedDistanceToLine].flatMap(
    (measure): Row[] => [
      [measure.name, 'point must', POINTS, (bad) => measure(bad, P, P)],
      [measure.name, 'a must', POINTS, (bad) => measure(P, bad, P)],
      [measure.name, 'b must', POINTS, (bad) => measure(P, P, bad)],
    ],
  ),
  ...(
    [
      ['circle', RECORDS, (bad) => sweep(bad, P, P, 1)],
      ['circle.position', POINTS, (position) => sweep({ ...CIRCLE, position }, P, P, 1)],
      ['circle.velocity', POINTS, (velocity) => sweep({ ...CIRCLE, velocity }, P, P, 1)],
      ['circle.radius', SIZES, (radius) => sweep({ ...CIRCLE, radius }, P, P, 1)],
      [
        'circle.acceleration',
        POINTS.slice(2),
        (acceleration) => sweep({ ...CIRCLE, acceleration }, P, P, 1),
      ],
      ['a must', POINTS, (bad) => sweep(CIRCLE, bad, P, 1)],
      ['b must', POINTS, (bad) => sweep(CIRCLE, P, bad, 1)],
      ['maxTime', [...NOTHING, Number.NaN, '1'], (bad) => sweep(CIRCLE, P, P, bad)],
    ] as const
  ).map(([names, values, call]): Row => ['sweepCircleSegment', names, [...values], call]),
  ['parseScene', 'text', [...NOTHING, 1, SCENE], (bad) => carom.parseScene(bad)],
  ['World', 'object', RECORDS, (bad) => new World(bad)],
  ['World', 'gravity', POINTS.slice(1), (gravity) => new World({ gravity })],
  ['restore', 'snapshot', [...RECORDS, {}, SCENE], (bad) => World.restore(bad)],
  ['advance', 'time to advance', SIZES, (bad, world) => world.advance(bad)],
  ['sample', 'time to advance', SIZES, (bad, world) => world.sample(bad, 1, ignore)],
  ['sample', 'between samples', [...SIZES, 0], (bad, world) => world.sample(1, bad, ignore)],
  ['sample', 'onSample', FUNCTIONS, (bad, world) => world.sample(1, 1, bad)],
  ['nearestWall', 'point', POINTS, (bad, world) => world.nearestWall(bad)],
  ['addBall', 'object', RECORDS, (bad, world) => world.addBall(bad)],
  ['addBall', 'position', POINTS, (position, world) => world.addBall({ position, radius: 1 })],
  ['addBall', 'radius', SIZES, (radius, world) => world.addBall({ position: P, radius })],
  ['addWall', 'object', RECORDS, (bad, world) => world.addWall(bad)],
  ['addWall', 'points[1]', POINTS, (bad, world) => world.addWall({ points: [P, bad] })],
  ['remove', 'id', IDS, (bad, world) => world.remove(bad)],
  ['addLink', 'object', RECORDS, (bad, world) => world.addLink(bad)],
  ['addLink', 'from', [...IDS, 1], (from, world) => world.addLink({ type: 'rod', from, to: P })],
  ['addLink', 'to', [...IDS, 0, 1], (to, world) => world.addLink({ type: 'rod', from: 0, to })],
  ['addLink', 'length', [[0, 0]], (to, world) => world.addLink({ type: 'rod', from: 0, to })],
  ['update', 'speedFactor', [null, 1], (speedFactor, world) => world.update(0, { speedFactor })],
  ['ball', 'id', IDS, (bad, world) => world.ball(bad)],
  ['wall', 'id', IDS, (bad, world) => world.wall(bad)],
  ['update', 'id', IDS, (bad, world) => world.update(bad, {})],
  ['update', 'changes', RECORDS, (bad, world) => world.update(0, bad)],
  ['update', 'radius', SIZES.slice(1), (radius, world) => world.update(0, { mass: 2, radius })],
  ['update', 'angle', NUMBERS.slice(1), (angle, world) => world.update(0, { angle })],
  ['update', 'thickness', [1], (thickness, world) => world.update(0, { thickness })],
  ['update', 'points[0]', POINTS, (bad, world) => world.update(1, { points: [bad] })],
  ['update', 'mass', [1], (mass, world) => world.update(1, { friction: 1, mass })],
  ['moveWall', 'id', [...IDS, 0], (bad, world) => world.moveWall(bad, {}, 1)],
  ['moveWall', 'pose', [...RECORDS, { turn: 1 }], (bad, world) => world.moveWall(1, bad, 1)],
  [
    'moveWall',
    'shift',
    [...POINTS.slice(1), [1e7, 0]],
    (shift, world) => world.moveWall(1, { shift }, 1),
  ],
  [
    'moveWall',
    'angle',
    [...NUMBERS.slice(1), 1e7],
    (angle, world) => world.moveWall(1, { angle }, 1),
  ],
  ['moveWall', 'seconds', [...SIZES, 1e-9], (bad, world) => world.moveWall(1, { shift: P }, bad)],
  ['cast', 'circle', RECORDS, (bad, world) => world.cast(bad, 1)],
  ['cast', 'maxTime', [...NOTHING, Number.NaN], (bad, world) => world.cast(CIRCLE, bad)],
  ['cast', 'ignore', [null, 1, {}], (ignore, world) => world.cast(CIRCLE, 1, { ignore })],
  ['cast', 'id', IDS, (bad, world) => world.cast(CIRCLE, 1, { ignore: [bad] })],
  ['on', 'event', [...NOTHING, 'hit', 'toString'], (bad, world) => world.on(bad, ignore)],
  ['on', 'listener', FUNCTIONS, (bad, world) => world.on('touch', bad)],
  ['animate', 'world', RECORDS, (bad) => carom.animate(bad, ignore)],
  ['animate', 'onFrame', FUNCTIONS, (bad, world) => carom.animate(world, bad)],
  ['animate', 'speed', SIZES.slice(2), (speed, world) => carom.animate(world, ignore, { speed })],
  ['onImpact', 'listener', FUNCTIONS, (bad, world) => world.onImpact(bad)],
];

test.each(ROWS)(
  '%s refuses a bad argument with "%s", and changes nothing',
  (_, names, values, call) => {
    const world = new World(SCENE);
    const before = world.snapshot();
    for (const [index, bad] of values.entries()) {
      expect(() => call(bad as never, world), `value ${index}`).toThrow(names);
    }
    expect(world.snapshot()).toEqual(before);
  },
);

test('every function that takes an argument is tried', () => {
  const members = [carom, World, World.prototype].flatMap((owner) =>
    Object.entries(Object.getOwnPropertyDescriptors(owner)).map(([name, { value }]) => ({
      name,
      value: owner === carom ? Reflect.get(carom, name) : value,
    })),
  );
  const takers = members.filter(({ value }) => typeof value === 'function' && value.length > 0);
  const tried = new Set(['constructor', 'SceneError', ...ROWS.map(([name]) => name)]);
  expect(takers.map(({ name }) => name)).toContain('nearestWall');
  expect(takers.map(({ name }) => name).filter((name) => !tried.has(name))).toEqual([]);
});

test('a snapshot that lacks a part is refused as damaged, or plays as the whole one', () => {
  const world = new World({ ...SCENE, gravity: [0, -1] });
  world.advance(0.5);
  const snapshot = world.snapshot();
  world.advance(0.5);
  const outcome = (part: string) => {
    let restored: carom.World;
    try {
      restored = World.restore({ ...snapshot, [part]: undefined });
    } catch (error) {
      return /snapshot/.test(String(error));
    }
    restored.advance(0.5);
    const state = (each: carom.World) =>
      JSON.stringify([
        each.time,
        each.collisionCount,
        each.toScene(),
        each.addBall(SCENE.balls[0]),
      ]);
    return state(restored) === state(World.restore(world.snapshot()));
  };
  expect(Object.keys(snapshot).filter((part) => !outcome(part))).toEqual([]);
});
