import { describe, expect, it } from 'vitest';
import { World } from '../../src/index.ts';
import {
  ball,
  circle,
  EARTH,
  floor,
  G,
  line,
  path,
  room,
  times,
  wall,
} from '../engine/support/build.ts';
import { CLAY, listening, randomFrom, worldOf } from './support.ts';

const SENSOR = { sensor: true };
const near = (value, digits = 9) => expect.closeTo(value, digits);

describe('a listener', () => {
  const shot = () => worldOf([line(1, -1, 1, 1)], [ball(0, 0, 90, 0)]);

  it('changes the world at the instant of the event', () => {
    const world = shot();
    world.on('impact', ({ time, ball: { id }, wall: struck }) => {
      expect([world.time, world.balls.x[0]]).toEqual([time, near(0.9)]);
      world.update(id, { velocity: [1, 0] });
      world.remove(struck.id);
      world.addBall(ball(0, 5, 2, 0));
    });
    world.advance(1.01);
    expect([...world.balls.x]).toEqual([near(1.9, 12), near(2, 12)]);
  });

  it('reads the balls as they are at each event', () => {
    const world = worldOf([room(2, 2)], [ball(1, 1, 90, 0)]);
    const seen = [world.balls.vx[0]];
    world.on('impact', () => seen.push(world.balls.vx[0]));
    world.advance(0.04);
    expect([...seen, world.balls.x[0]]).toEqual([90, -90, 90, near(1)]);
  });

  it('still finds the ball and the wall that rules are about to take', () => {
    const rules = [{ action: 'remove' }, { action: 'break' }];
    const { world, heard } = listening(
      'remove',
      [line(1, -1, 1, 1, { rules })],
      [ball(0, 0, 9, 0)],
    );
    world.onImpact(() => heard.push(world.ids));
    world.advance(1);
    expect(heard).toEqual([
      { balls: [0], walls: [1], links: [] },
      { time: near(0.1), id: 0, reason: 'rule' },
      { time: near(0.1), id: 1, reason: 'broken' },
    ]);
  });

  it('that throws stops the world there, robs no other of an event, and leaves the run as it was', () => {
    const parts = [[room(2, 2)], times(9, (at) => ball(0.2 + 0.2 * at, 1, 0, at % 3)), EARTH];
    const [upset, calm] = [listening('touch', ...parts), listening('touch', ...parts)];
    let last = 0;
    upset.world.on('impact', ({ time }) => {
      last = time;
      throw new Error('Mine');
    });
    let throws = 0;
    for (let isThere = false; !isThere; ) {
      try {
        upset.world.advance(2 - upset.world.time);
        isThere = true;
      } catch (error) {
        expect([error.message, upset.world.time]).toEqual(['Mine', last]);
        throws++;
      }
    }
    calm.world.advance(2);
    expect(throws).toBeGreaterThan(3);
    expect(upset.heard).toEqual(calm.heard);
    expect(upset.world.toScene()).toEqual(calm.world.toScene());
  });

  it.each([
    ['impact', (world) => world.update(0, { velocity: [90, 0] })],
    ['touch', (world) => world.addBall(ball(0.9, 0))],
    ['touch', (world, { ball: id }) => [world.remove(id), world.addBall(ball(0.9, 0))]],
  ])('that feeds itself with each %s gets an error', (name, answer) => {
    const world = shot();
    const stop = world.on(name, (event) => answer(world, event));
    expect(() => world.advance(1)).toThrow(/keep feeding each other/);
    expect(world.time).toBeCloseTo(0.01, 5);
    stop();
    for (const id of world.ids.balls.slice(3)) world.remove(id);
    world.advance(1);
    expect(world.balls.x.every(Number.isFinite)).toBe(true);
  });

  it('may answer thousands of events of one instant', () => {
    const world = worldOf(
      [line(1, -1, 1, 999)],
      times(3000, (at) => ball(0, 0.3 * at, 9, 0)),
    );
    world.on('impact', (impact) => world.remove(impact.ball.id));
    world.advance(1);
    expect(world.balls.count).toBe(0);
  });
});

describe('touch', () => {
  it('comes for a gentle meeting, once while the contact lasts, and again after a parting', () => {
    const { world, heard } = listening(
      'touch',
      [floor()],
      [ball(0, 0.1, 1e-4, 0, { restitution: 0 }), ball(0.2001, 0.1, 0, 0, { restitution: 0 })],
      EARTH,
    );
    world.advance(5);
    world.update(0, { velocity: [-1, G] });
    world.advance(5);
    expect(heard).toEqual([
      { time: 0, ball: 0, other: 2 },
      { time: 0, ball: 1, other: 2 },
      { time: near(1, 6), ball: 0, other: 1 },
      { time: near(7, 4), ball: 0, other: 2 },
    ]);
  });

  it('comes for things that are added touching, but not for contacts that are older than it', () => {
    const world = worldOf([floor()], [ball(0, 0.1)], EARTH);
    world.advance(1);
    const heard = [];
    world.on('touch', ({ ball: id, other }) => heard.push([id, other]));
    const beside = world.addBall(ball(0.2, 0.1));
    world.step();
    const fence = world.addWall(line(-0.1, 0, -0.1, 1));
    world.advance(1);
    expect(heard).toEqual([
      [0, beside],
      [beside, 1],
      [0, fence],
    ]);
  });

  it('has come for every contact of a pile that has settled, and changes nothing', () => {
    const random = randomFrom(2);
    const parts = [
      [room(1, 9)],
      times(25, (at) => ball(0.15 + 0.7 * random(), 0.2 + 0.21 * at, 0, 0, CLAY)),
      EARTH,
    ];
    const [{ world, heard }, unheard] = [listening('touch', ...parts), worldOf(...parts)];
    for (const each of [world, unheard]) each.advance(4);
    const told = new Set(heard.map(({ ball: id, other }) => `${id} ${other}`));
    const { x, y } = world.balls;
    const pairs = times(25, (b) => times(b, (a) => [a, b])).flat();
    const touching = pairs.filter(([a, b]) => Math.hypot(x[a] - x[b], y[a] - y[b]) < 0.2);
    expect(touching.length).toBeGreaterThan(20);
    expect(touching.filter((pair) => !told.has(pair.join(' ')))).toEqual([]);
    expect(world.toScene()).toEqual(unheard.toScene());
  });
});

describe('cross', () => {
  it.each([0.01, 3, 1e3, 1e6])('comes where and when the centre crosses, at %d m/s', (speed) => {
    const { world, heard } = listening(
      'cross',
      [line(1, -1, 1, 1, { ...SENSOR, thickness: 1 })],
      [ball(0, 0.3, speed, 0), ball(0, 1.05, speed, 0)],
    );
    world.advance(4 / speed);
    expect(heard).toEqual([
      { time: near(1 / speed), ball: 0, wall: 2, point: [near(1), near(0.3)] },
    ]);
    expect([world.collisionCount, world.balls.vx[0]]).toEqual([0, speed]);
  });

  it('comes twice for a throw that barely clears the line, and for a ring', () => {
    const walls = [line(-1, 1, 1, 1, SENSOR), circle([0, 0.5], 0.01, SENSOR)];
    const { world, heard } = listening(
      'cross',
      walls,
      [ball(0, 0, 0, Math.sqrt(2 * G * 1.000001))],
      EARTH,
    );
    world.advance(1);
    expect(heard.map(({ point }) => point[1])).toEqual(
      [0.49, 0.51, 1, 1, 0.51, 0.49].map((y) => near(y)),
    );
  });

  it('is not fooled by a throw that passes beside both ends of a short line', () => {
    const { world, heard } = listening(
      'cross',
      [line(0.9, 1, 1.1, 1, SENSOR)],
      [ball(0, 0, 1, G, { radius: 9 })],
      EARTH,
    );
    world.advance(2);
    expect(heard).toEqual([]);
  });

  it('comes once at a joint, and not for a ball that is put across', () => {
    const { world, heard } = listening(
      'cross',
      [wall(path(0, -1, 1, 0, 0, 1), SENSOR)],
      [ball(0, 0, 1, 0)],
    );
    world.advance(1.2);
    world.update(0, { position: [0.9, 0], velocity: [0, 0] });
    world.advance(1);
    expect(heard).toHaveLength(1);
  });

  it.each([
    ['a fast gas', [0, 0], 300, {}, {}, 0.2],
    ['a pile that slumps', EARTH, 2, CLAY, {}, 3],
    ['a gas, by substeps', [0, 0], 3, {}, { method: 'substeps' }, 2],
  ])(
    'accounts for the side of every ball of %s',
    (_, gravity, speed, material, settings, seconds) => {
      const random = randomFrom(3);
      const balls = times(40, (at) =>
        ball(
          0.2 + 0.23 * (at % 8),
          0.3 + 0.3 * (at >> 3),
          speed * (random() - 0.5),
          speed * (random() - 0.5),
          material,
        ),
      );
      const sensors = [
        wall(path(-1, 0.45, 1, 0.45, 3, 0.45), SENSOR),
        circle([1, 0.5], 0.43, SENSOR),
        line(-2, 0.7, 4, 0.7, { ...SENSOR, motion: { spin: 2 } }),
        line(0.1, -1, 0.1, 3, SENSOR),
      ];
      let world = worldOf([...sensors, room(2, 2)], balls, gravity, settings);
      const sides = () =>
        world.toScene().balls.flatMap(({ position: [x, y] }) =>
          times(4, (at) => {
            const { arc, points: [[ax, ay], [bx, by]] = [[], []] } = world.wall(40 + at);
            return arc
              ? Math.hypot(x - 1, y - 0.5) < 0.43
              : (bx - ax) * (y - ay) > (by - ay) * (x - ax);
          }),
        );
      const expected = sides();
      let crossings = 0;
      for (let part = 0; part < 6; part++) {
        world.on('cross', ({ ball: id, wall: sensor }) => {
          expected[4 * id + sensor - 40] = !expected[4 * id + sensor - 40];
          crossings++;
        });
        world.moveWall(43, { shift: [1.8 * random(), 0] }, seconds / 20);
        world.advance(Math.round(10 * seconds) / 60);
        expect(sides()).toEqual(expected);
        world = World.restore(JSON.parse(JSON.stringify(world.snapshot())));
      }
      expect(crossings).toBeGreaterThan(60);
    },
  );

  it('comes for a sensor that passes over a sleeping stack, which sleeps on', () => {
    const walls = [
      floor(),
      line(0, 0, 0, 1),
      line(0.2, 0, 0.2, 1),
      line(-9.9, 0, -9.9, 1, { ...SENSOR, motion: { velocity: [2, 0] } }),
    ];
    const { world, heard } = listening(
      'cross',
      walls,
      times(2, (at) => ball(0.1, 0.1 + 0.2 * at, 0, 0, CLAY)),
      EARTH,
    );
    world.advance(5.01);
    expect(heard.map(({ time }) => time)).toEqual([near(5, 5), near(5, 5)]);
    expect(world.isAtRest).toBe(true);
  });
});

it('remove tells why the run took a ball, and nothing of what the program took', () => {
  const walls = [line(0, 4, 0, 6), line(1, 4, 1, 6, { motion: { velocity: [-1, 0] } })];
  const balls = [ball(0, 0, 1, 0), ball(999_999, 0, 10, 0), ball(0.1, 5, 0, 0, CLAY), ball(9, 9)];
  const { world, heard } = listening('remove', walls, balls, [0, 0], {
    drains: [{ position: [1, 0], radius: 0.5 }],
  });
  world.remove(3);
  world.advance(2);
  expect(heard.map(({ id, reason }) => [id, reason])).toEqual([
    [1, 'escaped'],
    [0, 'drained'],
    [2, 'crushed'],
  ]);
});
