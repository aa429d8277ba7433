/* A world shares nothing with its caller. Each case spoils all that went in or came out of one
   world, which must then play exactly as a twin whose values were left alone. */

import { expect, test } from 'vitest';
import { World } from '../../src/index.ts';
import { fixtureText } from '../release/fixtures.ts';

function spoil(value, seen = new Set()) {
  if (typeof value !== 'object' || value === null || seen.has(value)) return;
  seen.add(value);
  for (const [key, item] of Object.entries(value)) {
    spoil(item, seen);
    if (typeof item === 'number') Reflect.set(value, key, item + 1);
    if (typeof item === 'string') Reflect.set(value, key, 'spoilt');
    if (typeof item === 'boolean') Reflect.set(value, key, !item);
  }
  if (Array.isArray(value)) Reflect.set(value, 'length', 0);
}

function scene() {
  const every = JSON.parse(fixtureText('inputs/every-field.json'));
  const fugitive = { position: [999_999, 0], velocity: [10, 0], radius: 0.1 };
  return { ...every, method: 'swept', ballCollisions: true, balls: [...every.balls, fugitive] };
}

/** Each makes a world, and hands `touch` what crossed its border. */
type Use = (touch: (value: unknown) => void) => World;

const running =
  (use: (world: World, touch: (value: unknown) => void) => void): Use =>
  (touch) => {
    const world = new World(scene());
    world.advance(0.75);
    use(world, touch);
    return world;
  };

const USES: Record<string, Use> = {
  constructor(touch) {
    const input = scene();
    const world = new World(input);
    touch(input);
    return world;
  },
  restore(touch) {
    const snapshot = running(() => {})(touch).snapshot();
    const world = World.restore(snapshot);
    touch(snapshot);
    return world;
  },
  snapshot: running((world, touch) => touch(world.snapshot())),
  toScene: running((world, touch) => touch(world.toScene())),
  sample: running((world, touch) => world.sample(0.1, 0.025, touch)),
  onImpact: running((world, touch) => world.onImpact(touch)),
  takeNotices: running((world, touch) => touch(world.takeNotices()[0])),
  nearestWall: running((world, touch) => {
    for (const [x, y] of scene().walls.map((wall) => wall.points?.[0] ?? wall.arc.center)) {
      const point = [x + 0.01, y - 0.01] as const;
      touch([point, world.nearestWall(point)]);
    }
  }),
  on: running((world, touch) => {
    for (const name of ['touch', 'cross', 'remove', 'end'] as const) world.on(name, touch);
    world.addWall({
      arc: { center: [0, 50], radius: 1 },
      sensor: true,
      rules: [{ action: 'finish' }],
    });
    world.addBall({ position: [0, 50], velocity: [5, 0], radius: 0.1 });
  }),
  readers: running((world, touch) => {
    const { balls, walls } = world.ids;
    touch([world.ids, world.balls, world.counters]);
    touch([balls.map((id) => world.ball(id)), walls.map((id) => world.wall(id))]);
  }),
  cast: running((world, touch) => {
    const circle = { position: [4, 4.1], velocity: [1, -1], radius: 0 } as const;
    touch([circle, world.cast(circle, 100)]);
  }),
  update: running((world, touch) => {
    const [ball, wall] = [scene().balls[0], scene().walls[0]];
    world.update(world.ids.balls[0], ball);
    world.update(world.ids.walls[0], wall);
    touch([ball, wall]);
  }),
  moveWall: running((world, touch) => {
    const pose = { shift: [0.1, 0], angle: 0.1 } as const;
    world.moveWall(world.ids.walls[0], pose, 0.5);
    touch(pose);
  }),
  addLink: running((world, touch) => {
    const [link, changes] = [{ type: 'spring', from: 0, to: [1, 1] }, { to: [2, 1] }] as const;
    world.addLink(link);
    world.update(world.addLink(link), changes);
    touch([link, changes]);
  }),
  addBall: running((world, touch) => {
    const [ball] = scene().balls;
    world.addBall(ball);
    touch(ball);
  }),
  addWall: running((world, touch) => {
    for (const wall of scene().walls) {
      world.addWall(wall);
      touch(wall);
    }
  }),
};

test.each(Object.entries(USES))('changing what crosses %s leaves the world alone', (_, use) => {
  const touched: unknown[] = [];
  const [spoilt, twin] = [use((value) => spoil(value)), use((value) => touched.push(value))];
  for (const world of [spoilt, twin]) world.advance(1);
  expect(touched[0]).toBeTypeOf('object');
  expect(spoilt.toScene()).toEqual(twin.toScene());
  expect(spoilt.snapshot()).toEqual(twin.snapshot());
});

test('playing on changes nothing that the caller holds', () => {
  const input = scene();
  const world = new World(input);
  const held: unknown[] = [input];
  const stop = world.onImpact((impact) => held.push(impact));
  world.advance(1);
  stop();
  const snapshot = world.snapshot();
  held.push(snapshot, world.toScene(), world.nearestWall([4, 4.1]), world.takeNotices());
  const copy = structuredClone(held);
  for (const each of [world, World.restore(snapshot)]) each.advance(1);
  expect(held).toEqual(copy);
});
