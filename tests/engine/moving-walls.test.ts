import { describe, expect, it } from 'vitest';
import { escapes } from '../../bench/quality.ts';
import { World } from '../../src/index.ts';
import { ROUNDS } from '../support/rounds.ts';
import {
  apart,
  arc,
  ball,
  circle,
  EARTH,
  G,
  line,
  polar,
  room,
  run,
  scene,
  speed,
  times,
  wall,
} from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const paddle = (motion) => line(0, -1, 0, 1, { motion });

knownAnswer('a wall at 2 m/s returns a ball of 5 m/s at 9 m/s', {
  scene: scene([paddle({ velocity: [2, 0] })], [ball(3.6, 0, -5, 0)]),
  time: 1,
  balls: [{ position: [5.6, 0], velocity: [9, 0] }],
  within: 1e-9,
  collisions: 1,
});

knownAnswer('a wall that would jump the ball in one step hits it', {
  scene: scene([paddle({ velocity: [500, 0] })], [ball(5.1, 0)]),
  time: 0.05,
  balls: [{ position: [45.1, 0], velocity: [1000, 0] }],
  within: 1e-6,
  collisions: 1,
});

knownAnswer('a turning bar sends a ball off at twice its own speed there', {
  scene: scene([line(0, 0, 0, -2, { motion: { spin: 10, pivot: [0, 0] } })], [ball(1, 0.1)]),
  time: 0.2,
  balls: [{ position: [1, 0.1 + 20 * (0.2 - Math.PI / 20)], velocity: [0, 20] }],
  within: 1e-6,
  collisions: 1,
});

// It reaches the ball after a twelfth of its period, at cos 30° of its top speed.
const struck = 2 * 2 * Math.PI * Math.cos(Math.PI / 6);
knownAnswer('a piston hands a ball twice the speed that it has at that instant', {
  scene: scene([paddle({ oscillation: { amplitude: [1, 0], period: 1 } })], [ball(0.6, 0)]),
  time: 1,
  balls: [{ position: [0.6 + (struck * 11) / 12, 0], velocity: [struck, 0] }],
  within: 1e-9,
  collisions: 1,
});

const hexagon = (spin) =>
  wall(
    times(6, (at) => polar(2, (at * Math.PI) / 3)),
    { closed: true, friction: 0.4, motion: { spin, pivot: [0, 0] } },
  );
const twenty = times(20, (at) =>
  ball(0.3 * (at % 5) - 0.6, 0.3 * Math.floor(at / 5) - 0.45, 0, 0, { restitution: 0.7 }),
);

knownAnswer('twenty balls stay inside a spinning hexagon', {
  scene: scene([hexagon(3)], twenty, EARTH),
  time: 60,
  staysInside: true,
});

knownAnswer('and inside one that spins like a centrifuge', {
  scene: scene([hexagon(100)], twenty, EARTH),
  time: 1,
  staysInside: true,
});

knownAnswer('a lift carries a ball', {
  scene: scene(
    [line(-1, 0, 1, 0, { motion: { velocity: [0, 1] } })],
    [ball(0, 0.1, 0, 1, { restitution: 0 })],
    EARTH,
  ),
  time: 5,
  balls: [{ position: [0, 5.1], velocity: [0, 1] }],
  within: 0.001,
});

knownAnswer('a belt drags a disc along at a third of its speed', {
  scene: scene(
    [line(-50, 0, 50, 0, { friction: 0.5, motion: { velocity: [3, 0] } })],
    [ball(0, 0.1, 0, 0, { restitution: 0 })],
    EARTH,
  ),
  time: 2,
  balls: [{ velocity: [1, 0], spin: 20 }],
  within: 0.001,
});

it('a smooth circle that spins about its centre is the same as a still one', () => {
  const balls = [ball(0.2, 0.3, 3, 1)];
  const still = run(scene([circle([0, 0], 1)], balls, EARTH), 2);
  const spinning = run(scene([circle([0, 0], 1, { motion: { spin: 7 } })], balls, EARTH), 2);
  expect(apart(spinning.balls[0].position, still.balls[0].position)).toBeLessThan(1e-8);
});

it('the present state of moving walls carries on as the run does', () => {
  const oscillation = { amplitude: [0.3, 0.1], period: 0.7, phase: 1 };
  const walls = [
    arc([1, 0], 2, 0.4, 5, { motion: { spin: 2, velocity: [0.1, 0], pivot: [0.5, 0] } }),
    line(0, -1, 0.5, -1, { motion: { spin: -1, oscillation } }),
  ];
  const start = scene(walls, [ball(1, 0, -4, 0.5)], [0, -G / 4]);
  const whole = run(start, 3);
  const resumed = run(run(start, 1.234).end, 3 - 1.234);
  expect(whole.collisions).toBeGreaterThan(1);
  expect(apart(resumed.balls[0].position, whole.balls[0].position)).toBeLessThan(1e-8);
});

describe('a ball that a moving wall leaves no room is removed, with a notice', () => {
  for (const restitution of [0, 0.5, 1]) {
    for (const pace of [0.02, 1, 300]) {
      for (const count of [1, 12]) {
        // Squeezed this slowly, an elastic gas heats up for many millions of honest impacts.
        if (restitution === 1 && pace < 1 && count > 1) continue;
        // The slow piston takes over a minute to get there, which only the long run has time for.
        it.skipIf(pace < 1 && count > 1 && ROUNDS === 1)(
          `${count} at restitution ${restitution} and ${pace} m/s`,
          () => {
            const balls = times(count, (at) =>
              ball(0.3 + 0.25 * (at % 4), 0.15 + 0.3 * Math.floor(at / 4), 0.3, 0.1, {
                restitution,
              }),
            );
            const piston = line(1.3, -1, 1.3, 2, { motion: { velocity: [-pace, 0] } });
            const world = new World(scene([room(2, 1), piston], balls, EARTH));
            for (let part = 0; part < 20; part++) {
              world.advance(1.4 / pace / 20);
              const now = world.toScene();
              expect(escapes(now)).toBe(0);
              for (const each of now.balls) {
                expect(each.position[0]).toBeLessThan(1.3 - pace * world.time);
                expect(speed(each)).toBeLessThan(1e7);
              }
            }
            expect(world.toScene().balls).toEqual([]);
            const notices = world.takeNotices();
            expect(notices).toHaveLength(count);
            expect(notices[0].message).toMatch(/crushed by a moving wall/);
          },
        );
      }
    }
  }
});
