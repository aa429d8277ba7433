import { describe, expect, it } from 'vitest';
import { energy, escapes, overlap } from '../../bench/quality.ts';
import { crush, drum, pile, shakenBox } from '../../bench/scenes.ts';
import { World } from '../../src/index.ts';
import { ROUNDS } from '../support/rounds.ts';
import {
  ball,
  circle,
  EARTH,
  floor,
  G,
  line,
  peak,
  polar,
  room,
  run,
  scene,
  simulate,
  speed,
  times,
  wall,
} from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const ROOT_3 = Math.sqrt(3);

knownAnswer('a ball that hits two touching balls at once comes back at a fifth of its speed', {
  scene: scene([], [ball(-1, 0, 1, 0), ball(0, 0.1), ball(0, -0.1)]),
  time: 2,
  balls: [
    { velocity: [-0.2, 0] },
    { velocity: [0.6, 0.2 * ROOT_3] },
    { velocity: [0.6, -0.2 * ROOT_3] },
  ],
  within: 1e-6,
  collisions: 2,
});

knownAnswer('a ball that hits both corners of a gap comes straight back', {
  scene: scene([line(-1, 0, -0.05, 0), line(0.05, 0, 1, 0)], [ball(0, 1, 0, -1)]),
  time: 2,
  balls: [{ velocity: [0, 1] }],
  within: 1e-6,
  collisions: 2,
});

knownAnswer('a ball that is hit from both sides stays where it is', {
  scene: scene(
    [],
    [-1, 0, 1].map((x) => ball(x, 0, -x, 0, { restitution: 0.5 })),
  ),
  time: 2,
  balls: [{ velocity: [-0.5, 0] }, { velocity: [0, 0] }, { velocity: [0.5, 0] }],
  within: 1e-6,
});

const rack = times(5, (row) =>
  times(row + 1, (at) => ball(0.1 * ROOT_3 * row, 0.2 * at - 0.1 * row)),
).flat();

knownAnswer('a dead-centre break is symmetric', {
  scene: scene([], [ball(-1, 0, 5, 0), ...rack]),
  time: 0.3,
  staysMirrored: true,
  within: 1e-6,
  energyDrift: 1e-9,
});

knownAnswer('a dead ball that falls between two on a floor pushes them apart alike', {
  scene: scene(
    [line(0, -50, 0, 50)],
    [
      [0.1, 0.1],
      [0.1, -0.1],
      [1, 0],
    ].map(([x, y]) => ball(x, y, 0, 0, { restitution: 0 })),
    [-9.81, 0],
  ),
  time: 2,
  staysMirrored: true,
  within: 0.02,
});

knownAnswer('a pile without friction comes to rest', {
  scene: scene(
    [room(4, 20)],
    times(150 * Math.min(ROUNDS, 4), (at) =>
      ball(
        0.125 + 0.25 * (at % 15) + 0.06 * (Math.floor(at / 15) % 2),
        0.125 + 0.25 * Math.floor(at / 15),
        0,
        0,
        { restitution: 0.5 },
      ),
    ),
    EARTH,
  ),
  time: 12,
  topSpeed: 0.01,
  overlap: 0.02,
  staysInside: true,
});

knownAnswer(
  'elastic balls that are too large for their box are squeezed evenly, and gain no energy',
  {
    scene: scene(
      [room(2, 2)],
      times(25, (at) =>
        ball(0.2 + 0.4 * (at % 5), 0.2 + 0.4 * Math.floor(at / 5), ...polar(3, at), {
          radius: 0.21,
        }),
      ),
      EARTH,
    ),
    time: 3,
    peakOverlap: 0.35,
    energyGain: 0.02,
    staysInside: true,
  },
);

knownAnswer('two balls that grow and speed up until a ring is full never pass through each other', {
  scene: scene(
    [
      circle([0, 0], 4, {
        rules: [
          { action: 'resize', factor: 1.05 },
          { action: 'speed', factor: 1.05 },
        ],
      }),
    ],
    [ball(-1, 0, 3, 1, { radius: 0.2 }), ball(1, 0, -1, 3, { radius: 0.2 })],
    EARTH,
  ),
  time: 16,
  peakOverlap: 0.15,
});

knownAnswer('a ring without friction does nothing to a ball by turning', {
  scene: scene(
    [circle([0, 0.9], 1, { motion: { spin: 20, pivot: [0, 0.9] } })],
    [ball(0.9 * Math.sin(1), 0.9 - 0.9 * Math.cos(1), 0, 0, { restitution: 0.5 })],
    EARTH,
  ),
  time: 30,
  energyDrift: 0.005,
});

knownAnswer('a ball that turns with a drum keeps doing so', {
  scene: scene(
    [circle([0, 0], 1, { friction: 0.5, motion: { spin: 100 } })],
    [ball(0.9, 0, 0, 90, { restitution: 0.5, spin: 100 })],
  ),
  time: 10,
  balls: [{ speed: 90, spin: 100 }],
  within: 0.1,
});

const inBowl = (angle) =>
  ball(9.8 * Math.sin(angle), 9.8 * (1 - Math.cos(angle)), 0, 0, { radius: 0.2 });
const ballApart = 2 * Math.asin(0.2 / 9.8);

knownAnswer('an elastic cradle in a bowl keeps swinging', {
  scene: scene(
    [circle([0, 9.8], 10)],
    [-0.2, -ballApart, 0, ballApart, 2 * ballApart].map(inBowl),
    EARTH,
  ),
  time: 60,
  energyDrift: 0.02,
});

const boulder = { radius: 1, restitution: 0.3, friction: 0.5 };

knownAnswer('a boulder on another, a millimetre off centre, falls', {
  scene: scene(
    [floor()],
    [ball(0, 1, 0, 0, boulder), ball(0.001, 1 + Math.sqrt(4 - 1e-6), 0, 0, boulder)],
    EARTH,
  ),
  time: 15,
  balls: [{}, { height: 1 }],
  within: 0.01,
});

function withoutFriction(start) {
  const smooth = (each) => ({ ...each, friction: 0 });
  return { ...start, balls: start.balls.map(smooth), walls: start.walls.map(smooth) };
}

describe('a crowd overlaps by little at any step, and by less at rest', () => {
  const crowds = {
    'a pile of 1,000': [pile(1000), 6, 0.15, 0.02],
    'a pile of 1,000 without friction': [withoutFriction(pile(1000)), 8, 0.15, 0.02],
    'a drum': [drum(), ROUNDS > 1 ? 5 : 1.5, 0.15, null],
    'a crush at a mass ratio of 1,000': [crush(), 8, 0.2, 0.04],
    'a shaken box': [shakenBox(), ROUNDS > 1 ? 5 : 1, 0.2, null],
    ...(ROUNDS > 1 && { 'a pile of 5,000': [pile(5000), 10, 0.2, 0.04] }),
  };
  for (const [name, [start, seconds, deepest, atRest]] of Object.entries(crowds)) {
    it(name, () => {
      const world = new World(start);
      while (world.time < Math.min(seconds, 2 * ROUNDS)) {
        world.step();
        expect(overlap(world.toScene())).toBeLessThan(deepest);
      }
      world.advance(Math.max(0, seconds - world.time));
      const end = world.toScene();
      expect([end.balls.length, escapes(end)]).toEqual([start.balls.length, 0]);
      if (atRest === null) return;
      expect(overlap(end)).toBeLessThan(atRest);
      expect(energy(end)).toBeLessThan(energy(start));
      // A ball that lies loose in a hollow of the pile may still be rolling.
      expect(end.balls.filter(speed).length).toBeLessThan(0.01 * end.balls.length);
    });
  }
});

it('no landing overlaps by more than 15% of a radius, and each falls asleep', () => {
  for (let seed = 2; seed <= 1 + 2 * ROUNDS; seed++) {
    expect(peak(pile(1000, 1, seed), 1, overlap)).toBeLessThan(0.15);
    for (const count of [70 + 7 * seed, 140 + 11 * seed]) {
      const { balls } = run(withoutFriction(pile(count, 1, seed)), 15).end;
      expect(balls.filter(speed).length).toBeLessThan(0.2 * count);
    }
  }
});

it('a scene in which nothing can happen takes no work, for however long', () => {
  const bowl = wall([
    [-2, 2],
    [0, 0],
    [2, 2],
  ]);
  const simulation = simulate(
    scene(
      [bowl],
      times(6, (at) => ball(0.05 * at, 1 + 0.3 * at, 0, 0, { restitution: 0.2 })),
      EARTH,
    ),
  );
  simulation.runTo(30);
  const { balls } = simulation.toDoc();
  expect(simulation.runTo(1e9, 1000)).toBe(true);
  expect(simulation.toDoc().balls).toEqual(balls);
});

it('each of several impacts at one instant is reported, with its own impulse', () => {
  const world = new World(scene([], [ball(-1, 0, 1, 0), ball(0, 0.1), ball(0, -0.1)]));
  const impacts = [];
  world.onImpact((impact) => impacts.push(impact));
  world.advance(2);
  expect(impacts.map(({ ball, other, together }) => [ball.index, other.index, together])).toEqual([
    [0, 1, 2],
    [0, 2, 2],
  ]);
  for (const { impulse } of impacts) expect(impulse).toBeCloseTo(0.4 * ROOT_3, 12);
});

it('the user is told once that there is no room', () => {
  const world = new World(
    scene(
      [room(1, 1)],
      times(9, (at) =>
        ball(0.2 + 0.3 * (at % 3), 0.2 + 0.3 * Math.floor(at / 3), 0, 0, { radius: 0.22 }),
      ),
      EARTH,
    ),
  );
  world.advance(10);
  expect(world.takeNotices().map(({ message }) => message)).toEqual([
    'There is no room for all the balls, so they are squeezed.',
  ]);
});

it('a sleeping row passes a blow on to its wall and back, as it does awake', () => {
  const lively = { restitution: 0.9 };
  const row = times(3, (at) => ball(-0.1 - 0.2 * at, 0.1, 0, 0, lively));
  const [awake, asleep] = [0.05, 3].map((wait) => {
    const world = new World(scene([floor(), line(0, 0, 0, 1)], row, [0.01, -G]));
    world.advance(wait);
    expect(world.isAtRest).toBe(wait === 3);
    const id = world.addBall(ball(-0.8, 0.1, 3, 0, lively));
    world.advance(0.1);
    return world.ball(id).velocity[0];
  });
  expect(awake).toBeLessThan(-1.5);
  expect(asleep).toBeCloseTo(awake, 1);
});
