import { afterEach, describe, expect, it, vi } from 'vitest';
import { animate, sweepCircleSegment } from '../../src/index.ts';
import { ball, circle, EARTH, floor, line, room, times } from '../engine/support/build.ts';
import { CLAY, randomFrom, worldOf } from './support.ts';

it('reads all balls as arrays in scene order, and each by its id', () => {
  const world = worldOf(
    [floor()],
    times(3, (at) => ball(at, 1, at, 0, { mass: at + 1, spin: 2 })),
  );
  world.remove(1);
  const added = world.addBall(ball(9, 1));
  world.advance(0.25);
  expect(world.ids).toEqual({ balls: [0, 2, added], walls: [3], links: [] });
  const { count, x, mass, angle } = world.balls;
  expect([count, ...x, ...mass]).toEqual([3, 0, 2.5, 9, 1, 3, 1]);
  expect(angle[0]).toBeCloseTo(0.5, 12);
  expect(world.ball(2)).toEqual({ ...world.toScene().balls[1], angle: angle[1], isResting: false });
  expect(world.ball(1)).toBeNull();
  expect(() => world.update(1, { mass: 2 })).toThrow('id 1');
});

it('is at rest once a lone ball and a stack have settled, until one is pushed', () => {
  const stack = times(3, (at) => ball(0.1, 0.15 + 0.25 * at, 0, 0, CLAY));
  const world = worldOf(
    [floor(), line(0, 0, 0, 1), line(0.2, 0, 0.2, 1)],
    [...stack, ball(2, 1, 0, 0, CLAY)],
    EARTH,
  );
  expect(world.isAtRest).toBe(false);
  world.advance(3);
  expect([world.isAtRest, world.ball(0).isResting, world.ball(3).isResting]).toEqual([
    true,
    true,
    true,
  ]);
  world.update(3, { velocity: [1, 0] });
  expect([world.isAtRest, world.ball(0).isResting]).toEqual([false, true]);
});

describe('update', () => {
  it('sets the fields of a ball that it is given, and puts it beyond a wall', () => {
    const world = worldOf(
      [line(1, -1, 1, 1)],
      [ball(0, 0, 0, 1, { color: '#ff0000', label: 'A' })],
    );
    const changes = { position: [2, 0], radius: 0.3, mass: 4, spin: 1, friction: 0.2, angle: 3 };
    world.update(0, { ...changes, color: null });
    expect(world.ball(0)).toEqual({
      ...changes,
      velocity: [0, 1],
      restitution: 1,
      label: 'A',
      isResting: false,
    });
    world.update(0, { ...world.ball(0), velocity: [-1, 0] });
    world.advance(1);
    expect(world.ball(0).position[0]).toBeCloseTo(1.6, 12);
  });

  it('changes a wall, which balls then meet as it is', () => {
    const world = worldOf([line(1, -1, 1, 1)], [ball(0, 0, 1, 0)]);
    world.update(1, { arc: { center: [0, 0], radius: 2.1 }, restitution: 0.5 });
    world.advance(3);
    expect(world.ball(0).position[0]).toBeCloseTo(1.5, 12);
    world.update(1, { sensor: true });
    world.advance(10);
    expect(world.ball(0).position[0]).toBeCloseTo(-3.5, 12);
    expect(world.ids.walls).toEqual([1]);
  });

  it('lets a turning wall go on from where it is', () => {
    const world = worldOf([line(-1, 0, 1, 0, { motion: { spin: 1 } })], []);
    for (const changes of [{ friction: 1 }, { motion: { spin: 2 } }, { motion: null }]) {
      world.advance(0.25);
      world.update(0, changes);
    }
    world.advance(1);
    expect(world.wall(0).points[1][1]).toBeCloseTo(Math.sin(1), 12);
  });

  it('wakes no pile for a new colour', () => {
    const world = worldOf(
      [floor(), line(0, 0, 0, 1), line(0.2, 0, 0.2, 1)],
      times(2, (at) => ball(0.1, 0.1 + 0.2 * at, 0, 0, CLAY)),
      EARTH,
    );
    world.advance(2);
    for (const id of [0, 2]) world.update(id, { color: '#123456' });
    expect([world.isAtRest, world.wall(2).color]).toEqual([true, '#123456']);
  });
});

describe('cast', () => {
  it('finds what trying every segment and ball finds', () => {
    const random = randomFrom(5);
    const place = () => [20 * random() - 10, 20 * random() - 10];
    const walls = times(20, place).map(([x, y]) => line(x, y, x + random(), y + 2 * random()));
    const world = worldOf(
      walls,
      times(60, () => ball(...place(), random(), random())),
    );
    world.advance(0.51);
    let hits = 0;
    for (let round = 0; round < 200; round++) {
      const probe = {
        position: place(),
        velocity: place(),
        radius: round % 2 ? 0 : 0.2 * random(),
      };
      const wider = { ...probe, radius: probe.radius + 0.1 };
      const all = [
        ...world
          .toScene()
          .balls.map(({ position }) => sweepCircleSegment(wider, position, position, 2)),
        ...walls.map(({ points }) => sweepCircleSegment(probe, points[0], points[1], 2)),
      ].map((hit) => hit?.time ?? Infinity);
      const hit = world.cast(probe, 2);
      expect(hit?.time ?? Infinity).toBeCloseTo(Math.min(...all), 9);
      if (hit) expect(all[hit.id]).toBeCloseTo(hit.time, 9);
      if (hit) hits++;
    }
    expect(hits).toBeGreaterThan(50);
  });

  it('meets surfaces where they now lie, and passes sensors and what it is to ignore', () => {
    const walls = [
      circle([0, 0], 1, { sensor: true }),
      line(4, -1, 4, 1, { thickness: 0.2, motion: { velocity: [1, 0] } }),
    ];
    const world = worldOf(walls, [ball(2, 0)]);
    world.advance(1);
    const ray = { position: [0, 0], velocity: [2, 0], radius: 0 };
    const near = (value) => expect.closeTo(value, 9);
    expect(world.cast(ray, 9)).toEqual({
      time: near(0.95),
      point: [near(1.9), 0],
      normal: [-1, 0],
      id: 0,
    });
    expect(world.cast(ray, Infinity, { ignore: [0] })).toMatchObject({ time: near(2.45), id: 2 });
    expect(world.cast(ray, 0.9)).toBeNull();
    expect(world.cast(ray, Infinity, { ignore: [0, 2] })).toBeNull();
  });
});

describe('animate', () => {
  afterEach(() => vi.unstubAllGlobals());

  function display() {
    let next = null;
    vi.stubGlobal('requestAnimationFrame', (callback) => {
      next = callback;
    });
    return (milliseconds) => next(milliseconds);
  }

  it('plays the same run in the same time on any display', () => {
    const ends = [30, 60, 144].map((rate) => {
      const show = display();
      const world = worldOf(
        [room(2, 2)],
        times(5, (at) => ball(0.3 + 0.3 * at, 1, 3, at)),
        EARTH,
      );
      animate(world, () => {});
      for (let frame = 0; frame <= 2 * rate; frame++) show(500 + (1000 * frame) / rate);
      expect(world.time).toBeCloseTo(2, 9);
      return world.toScene();
    });
    expect(ends).toEqual([ends[0], ends[0], ends[0]]);
  });

  it('skips a stall, follows its speed, and stops', () => {
    const [show, world, options, played] = [display(), worldOf([], []), { speed: 1 }, []];
    const stop = animate(world, (seconds) => played.push(seconds), options);
    show(0);
    show(60_000);
    options.speed = 0.5;
    show(60_020);
    stop();
    show(60_040);
    expect(played).toEqual([0, 0.1, 0.01]);
  });
});
