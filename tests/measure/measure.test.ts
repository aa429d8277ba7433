import { expect, test } from 'vitest';
import { Simulation } from '../../src/engine/simulation.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { collisionRate, FreePaths, flightLength } from '../../src/measure/collisions.ts';
import { energyOf } from '../../src/measure/energy.ts';
import { meanSpeedOf, speedHistogram, temperatureOf } from '../../src/measure/gas.ts';
import { momentumOf } from '../../src/measure/momentum.ts';
import { forceOn, pressureOn } from '../../src/measure/pressure.ts';
import { countIn } from '../../src/measure/region.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';

const start = (scene: object) => new Simulation(docFromScene(checkScene(scene)));
const box = (side: number) => ({
  points: [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ],
  closed: true,
});

function readingAt(simulation: Simulation, time: number) {
  simulation.runTo(time);
  return {
    time,
    impulses: simulation.readWallImpulses(),
    collisionCount: simulation.collisionCount,
  };
}

const PAIR = [
  { position: [0, 2], velocity: [3, 4], radius: 0.5, mass: 2, spin: 4 },
  { position: [5, -1], velocity: [-1, 0], radius: 1, mass: 3 },
];

test('energy, momentum and temperature of two balls are as worked by hand', () => {
  const run = start({ gravity: [1, -10], balls: PAIR });
  const balls = run.readBalls();
  expect(energyOf(run)).toMatchObject({ kinetic: 26.5, spin: 2, potential: -5, total: 23.5 });
  expect(momentumOf(balls)).toEqual([3, 8]);
  expect([temperatureOf(balls), meanSpeedOf(balls)]).toEqual([13.25, 3]);
});

test('a ball on the line between two regions is counted in one', () => {
  const balls = start({ balls: PAIR }).readBalls();
  expect(countIn(balls, { min: [0, -9], max: [5, 9] })).toBe(1);
  expect(countIn(balls, { min: [5, -9], max: [9, 9] })).toBe(1);
});

test('each mass adds its own Maxwell curve to the histogram', () => {
  const { counts, maxwell, beyond } = speedHistogram(start({ balls: PAIR }).readBalls(), 2, 4);
  expect([counts, beyond]).toEqual([[1, 0], 1]);
  expect(maxwell[0]).toBeCloseTo(2 - Math.exp(-4 / 13.25) - Math.exp(-6 / 13.25), 12);
});

test('no balls, or balls at rest, give zeros and not NaN', () => {
  const none = start({}).readBalls();
  expect([temperatureOf(none), meanSpeedOf(none), ...speedHistogram(none, 2).maxwell]).toEqual([
    0, 0, 0, 0,
  ]);
  const still = start({ balls: [{ position: [0, 0], radius: 1 }] }).readBalls();
  expect(speedHistogram(still, 2)).toMatchObject({ counts: [1, 0], maxwell: [1, 0] });
});

test('a floor bears the weight of a ball that rests on it', () => {
  const ball = { position: [2, 0.5], radius: 0.5, mass: 3, restitution: 0 };
  const simulation = start({ gravity: [0, -10], walls: [box(4)], balls: [ball] });
  const [from, to] = [readingAt(simulation, 1), readingAt(simulation, 3)];
  expect(forceOn(simulation.toDoc().walls, from, to)).toBeCloseTo(30, 6);
});

test('a ball in a circle has the chord, rate and pressure that geometry gives', () => {
  // Its centre runs round a square in a circle of radius 1, with a hit at 45° every second.
  const ball = { position: [0, Math.SQRT1_2], velocity: [Math.SQRT2, 0], radius: 0.25 };
  const simulation = start({ walls: [{ arc: { center: [0, 0], radius: 1.25 } }], balls: [ball] });
  const paths = new FreePaths('any impact');
  simulation.onImpact = (impact) => paths.add(impact);
  const [from, to] = [readingAt(simulation, 0), readingAt(simulation, 10)];
  expect(paths.count).toBe(9);
  expect(paths.mean).toBeCloseTo(Math.SQRT2, 9);
  expect(collisionRate(from, to)).toBe(1);
  expect(pressureOn(simulation.toDoc().walls, from, to)).toBeCloseTo(2 / (2.5 * Math.PI), 9);
});

test('a flight under gravity is as long as its parabola', () => {
  expect(flightLength([0, 10], [0, -10], 2)).toBeCloseTo(10, 12);
  // y = x² / 2 from 0 to 1.
  expect(flightLength([1, 0], [1, 1], 1)).toBeCloseTo((Math.SQRT2 + Math.asinh(1)) / 2, 12);
  expect(flightLength([0, 0], [0, 0], 1)).toBe(0);
});

test('a gas started at one speed follows Maxwell, Henderson and Enskog', () => {
  const random = seededRandom(6);
  const [count, side, radius] = [1600, 40, 0.15];
  const balls = Array.from({ length: count }, (_, n) => {
    const angle = 2 * Math.PI * random();
    const position = [0.5 + (n % side), 0.5 + Math.floor(n / side)];
    return { position, velocity: [10 * Math.cos(angle), 10 * Math.sin(angle)], radius };
  });
  const simulation = start({ walls: [box(side)], balls });
  const from = readingAt(simulation, 2);
  const paths = new FreePaths('balls');
  simulation.onImpact = (impact) => paths.add(impact);
  const to = readingAt(simulation, 42);
  const gas = simulation.readBalls();

  // Each bound is about four standard errors, plus the walls' share of a box this small.
  expect(Math.abs(meanSpeedOf(gas) / 10 - Math.sqrt(Math.PI) / 2)).toBeLessThan(0.015);
  const { counts, maxwell } = speedHistogram(gas, 10, 22);
  const chiSquared = counts.reduce(
    (sum, seen, n) => sum + (seen - maxwell[n]) ** 2 / maxwell[n],
    0,
  );
  expect(chiSquared).toBeLessThan(30);

  const density = count / side ** 2;
  const fraction = density * Math.PI * radius ** 2;
  const pressure = (density * temperatureOf(gas) * (1 + fraction ** 2 / 8)) / (1 - fraction) ** 2;
  expect(Math.abs(pressureOn(simulation.toDoc().walls, from, to)! / pressure - 1)).toBeLessThan(
    0.03,
  );
  const crowding = (1 - (7 * fraction) / 16) / (1 - fraction) ** 2;
  const freePath = 1 / (4 * Math.SQRT2 * density * radius * crowding);
  expect(Math.abs(paths.mean! / freePath - 1)).toBeLessThan(0.03);
});
