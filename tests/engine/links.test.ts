import { describe, expect, it } from 'vitest';
import { energy, escapes, linkError, overlap } from '../../bench/quality.ts';
import { World } from '../../src/index.ts';
import {
  apart,
  ball,
  EARTH,
  floor,
  G,
  line,
  peak,
  polar,
  rod,
  room,
  run,
  scene,
  simulate,
  spring,
  string,
  times,
} from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const linked = (walls, balls, links, gravity = EARTH, rest = {}) =>
  scene(walls, balls, gravity, { links, ...rest });
const ROUGH = { restitution: 0.3, friction: 0.4 };

/** Of a pendulum 1 m long, by the arithmetic-geometric mean. */
function period(amplitude) {
  let [a, b] = [1, Math.cos(amplitude / 2)];
  while (a - b > 1e-15) [a, b] = [(a + b) / 2, Math.sqrt(a * b)];
  return (2 * Math.PI) / (a * Math.sqrt(G));
}

/** Runge and Kutta's method, on the two angles of a double pendulum of like rods and masses. */
function doublePendulum(angles, seconds) {
  const rates = ([a, b, va, vb]) => {
    const [sin, cos] = [Math.sin(a - b), Math.cos(a - b)];
    const [first, second] = [-vb * vb * sin - 2 * G * Math.sin(a), va * va * sin - G * Math.sin(b)];
    const determinant = 2 - cos * cos;
    return [va, vb, (first - cos * second) / determinant, (2 * second - cos * first) / determinant];
  };
  const step = seconds / 4000;
  const ahead = (state, rate, time) => state.map((value, at) => value + time * rate[at]);
  let state = [...angles, 0, 0];
  for (let done = 0; done < 4000; done++) {
    const k1 = rates(state);
    const k2 = rates(ahead(state, k1, step / 2));
    const k3 = rates(ahead(state, k2, step / 2));
    const k4 = rates(ahead(state, k3, step));
    state = ahead(
      state,
      times(4, (at) => k1[at] + 2 * k2[at] + 2 * k3[at] + k4[at]),
      step / 6,
    );
  }
  const [[x, y], [dx, dy]] = state.slice(0, 2).map((angle) => polar(1, angle - Math.PI / 2));
  return [{ position: [x, y] }, { position: [x + dx, y + dy] }];
}

const hanging = (angle, x = 0) => ball(x + Math.sin(angle), -Math.cos(angle));
const double = linked([], [ball(1, 0), ball(2, 0)], [rod(0, [0, 0]), rod(0, 1)]);

for (const amplitude of [0.05, Math.PI / 2, 2.8]) {
  knownAnswer(`a pendulum from ${amplitude.toFixed(2)} rad is at the bottom after 2¼ periods`, {
    scene: linked([], [hanging(amplitude)], [rod(0, [0, 0])]),
    time: 2.25 * period(amplitude),
    balls: [{ position: [0, -1] }],
    within: 0.002,
  });
}

knownAnswer('a double pendulum follows its equations', {
  scene: double,
  time: 2,
  balls: doublePendulum([Math.PI / 2, Math.PI / 2], 2),
  within: 0.001,
});

knownAnswer('a mass on a spring swings as a cosine', {
  scene: linked([], [ball(1.2, 0)], [spring(0, [0, 0], 40, { length: 1 })], [0, 0]),
  time: 4,
  balls: [{ position: [1 + 0.2 * Math.cos(4 * Math.sqrt(40)), 0] }],
  within: 1e-4,
});

{
  const rate = Math.sqrt(40 - 0.25);
  const swing = 0.2 * Math.exp(-1.5) * (Math.cos(3 * rate) + (0.5 / rate) * Math.sin(3 * rate));
  knownAnswer('a damper takes the swing down by its exponential', {
    scene: linked([], [ball(1.2, 0)], [spring(0, [0, 0], 40, { length: 1, damping: 1 })], [0, 0]),
    time: 3,
    balls: [{ position: [1 + swing, 0] }],
    within: 1e-4,
  });
}

{
  // From v² = 3.5 g at the bottom, the string goes slack 30° above level, at v² = g / 2.
  const [x, y] = polar(1, Math.PI / 6);
  const speed = Math.sqrt(G / 2);
  const steps = times(20_000, (at) => ((at + 0.5) * (2 * Math.PI)) / 3 / 20_000);
  const climb = steps.reduce(
    (sum, angle) => sum + (2 * steps[0]) / Math.sqrt(G * (1.5 + 2 * Math.cos(angle))),
    0,
  );
  knownAnswer('a ball too slow for the circle leaves its string and flies', {
    scene: linked([], [ball(0, -1, Math.sqrt(3.5 * G), 0)], [string(0, [0, 0])]),
    time: climb + 0.5,
    balls: [{ position: [x - 0.5 * speed * y, y + 0.5 * speed * x - G / 8] }],
    within: 0.001,
  });
}

{
  const fall = Math.sqrt((2 * 0.8) / G);
  knownAnswer('a string that snaps taut gives back its share of the speed', {
    scene: linked([], [ball(0, -0.2)], [string(0, [0, 0], { length: 1, restitution: 0.6 })]),
    time: 1.6 * fall,
    balls: [{ position: [0, -1 + 0.36 * 0.8], velocity: [0, 0] }],
    within: 1e-6,
    collisions: 0,
  });
}

knownAnswer('a hung cradle passes its blow to the last ball', {
  scene: linked(
    [],
    times(5, (at) => hanging(at === 0 ? -0.5 : 0, 0.2 * at)),
    times(5, (at) => rod(at, [0.2 * at, 0])),
  ),
  time: period(0.5) / 2,
  balls: times(5, (at) => ({ position: hanging(at === 4 ? 0.5 : 0, 0.2 * at).position })),
  within: 0.001,
  collisions: 4,
});

knownAnswer('a blow along a rod moves both its balls, as one of twice the mass', {
  scene: linked([], [ball(-1, 0, 3, 0), ball(0, 0), ball(1, 0)], [rod(1, 2)], [0, 0]),
  time: 1,
  balls: [{ velocity: [-1, 0] }, { velocity: [2, 0] }, { velocity: [2, 0] }],
  within: 1e-9,
  collisions: 1,
});

knownAnswer('a fast dumbbell passes no wall', {
  scene: linked([room(5, 4)], [ball(1, 1, 400, 130), ball(1.5, 1, 400, 90)], [rod(0, 1)], [0, 0]),
  time: 0.1,
  staysInside: true,
  linkError: 0.001,
  energyDrift: 0.001,
});

describe('over a long time', () => {
  it('a double pendulum neither runs down nor winds up', () => {
    const input = { ...double, ballCollisions: false };
    expect(peak(input, 30, (now) => Math.abs(energy(now)))).toBeLessThan(0.001 * 3 * G);
  });

  it('an overbraced frame bounces with its energy and its shape', () => {
    const balls = [ball(1, 1, 3, 0), ball(2, 1, 3, 2), ball(2, 2, 1, 2), ball(1, 2, 1, 0)];
    const rods = balls.flatMap((_, from) => times(from, (to) => rod(from, to)));
    const input = linked([room(5, 4)], balls, rods);
    const { end, collisions } = run(input, 6);
    expect(collisions).toBeGreaterThan(5);
    expect(energy(end) / energy(new World(input).toScene())).toBeCloseTo(1, 3);
    expect(linkError(end)).toBeLessThan(1e-4);
  });

  it('a damped spring comes to true rest', () => {
    const { world } = run(linked([], [ball(0, -1)], [spring(0, [0, 0], 40, { damping: 8 })]), 8);
    expect(world.isAtRest).toBe(true);
    expect(world.balls.y[0]).toBeCloseTo(-1 - G / 40, 5);
  });
});

describe('many links', () => {
  const chain = (link, rest = {}) => [
    times(50, (at) => ball(0.1 * (at + 1), 1, 0, 0, { radius: 0.04, ...rest })),
    times(50, (at) => link(at, at === 0 ? [0, 1] : at - 1)),
  ];

  it('a chain of 50 rods swings without stretching', () => {
    const input = linked([], ...chain(rod), EARTH, { ballCollisions: false });
    const { end } = run(input, 1.5);
    expect(linkError(end)).toBeLessThan(0.001);
    expect(energy(end) / (50 * G)).toBeCloseTo(1, 2);
  });

  for (const link of [rod, string]) {
    it(`a chain of 50 ${link.name}s falls onto a floor`, () => {
      const { end } = run(linked([floor()], ...chain(link, ROUGH)), 1.5);
      expect(linkError(end)).toBeLessThan(0.002);
      expect(overlap(end)).toBeLessThan(0.02);
      expect(Math.min(...end.balls.map(({ position }) => position[1]))).toBeGreaterThan(0.039);
      expect(energy(end)).toBeLessThan(0.3 * 50 * G);
    });
  }

  it('a light chain holds a ball of a thousand times its mass', () => {
    const balls = times(10, (at) => ball(0.3 * (at + 1), 0, 0, 0, { mass: at === 9 ? 1000 : 1 }));
    const input = linked(
      [],
      balls,
      times(10, (at) => rod(at, at === 0 ? [0, 0] : at - 1)),
    );
    expect(peak(input, 1.2, linkError)).toBeLessThan(1e-4);
  });

  it('a soft ring lands, and stays a ring', () => {
    const balls = times(12, (at) => ball(...polar(1, (at * Math.PI) / 6), 0, 0, ROUGH));
    const springs = [1, 2, 6].flatMap((skip) =>
      times(12, (at) => spring(at, (at + skip) % 12, 2000, { damping: 10 })),
    );
    const { end } = run(linked([line(-9, -1.5, 9, -1.5)], balls, springs), 2);
    const heights = end.balls.map(({ position }) => position[1]);
    expect(Math.min(...heights)).toBeCloseTo(-1.4, 2);
    expect(Math.max(...heights)).toBeCloseTo(0.6, 1);
  });
});

describe('hard cases', () => {
  it('the stiffest spring is played at its true frequency', () => {
    const input = linked([], [ball(1.01, 0)], [spring(0, [0, 0], 1e9, { length: 1 })], [0, 0]);
    const time = (20.5 * Math.PI) / Math.sqrt(1e9);
    expect(Math.abs(run(input, time).balls[0].position[0] - 1)).toBeLessThan(5e-4);
    expect(peak(input, 0.05, energy)).toBeLessThan(1.01 * 5e4);
  });

  it('a spring that an edit makes too stiff is named, and does not explode', () => {
    const simulation = simulate(
      linked([], [ball(1.001, 0)], [spring(0, [0, 0], 1e9, { length: 1 })], [0, 0]),
    );
    simulation.apply({ changeBalls: [{ id: simulation.readBalls().id[0], mass: 1e-5 }] });
    simulation.runTo(0.002);
    expect(simulation.takeNotices()[0].message).toContain('springs of ball 0 are too stiff');
    expect(Math.abs(simulation.readBalls().x[0] - 1)).toBeLessThan(0.0011);
  });

  it('a rod of the wrong length is mended, and gives no speed', () => {
    const { balls } = run(linked([], [ball(1, 0)], [rod(0, [0, 0], { length: 3 })], [0, 0]), 1);
    expect(apart(balls[0].position, [3, 0])).toBeLessThan(1e-6);
    expect(apart(balls[0].velocity, [0, 0])).toBeLessThan(1e-6);
  });

  it('a rod too long for its box pushes no ball out', () => {
    const input = linked(
      [room(2, 2)],
      [ball(0.5, 0.5), ball(1.5, 1.5)],
      [rod(0, 1, { length: 5 })],
    );
    expect(peak(input, 1, escapes)).toBe(0);
  });

  it('rods that cannot all have their lengths stay bounded', () => {
    const rods = [rod(0, 1, { length: 5 }), rod(1, 2), rod(0, 2)];
    const { balls } = run(linked([], [ball(0, 0), ball(1, 0), ball(0.5, 1)], rods, [0, 0]), 0.5);
    for (const { position } of balls) expect(apart(position, [0.5, 1 / 3])).toBeLessThan(3);
  });

  it('a ball that is removed takes its links, and the other flies on', () => {
    const simulation = simulate(
      linked([], [ball(0, 0, 0, -1), ball(1, 0, 0, 1)], [rod(0, 1)], [0, 0]),
    );
    simulation.runTo(Math.PI / 4);
    simulation.apply({ remove: [simulation.readBalls().id[0]] });
    simulation.runTo(Math.PI / 4 + 1);
    const { links, balls } = simulation.toDoc();
    expect(links).toBeUndefined();
    expect(apart(balls[0].position, [-0.5, 0.5])).toBeLessThan(1e-3);
  });
});
