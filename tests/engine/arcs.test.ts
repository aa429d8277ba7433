import { expect, it } from 'vitest';
import { energy } from '../../bench/quality.ts';
import { World } from '../../src/index.ts';
import { arc, ball, circle, EARTH, G, line, run, scene, speed, times } from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const { PI } = Math;
const dead = { restitution: 0 };

/** A pendulum of length 1 released from the horizontal, by Runge–Kutta. */
function pendulum(gravity, time) {
  const steps = 100_000;
  const h = time / steps;
  const pull = (angle) => -gravity * Math.sin(angle);
  let [angle, rate] = [PI / 2, 0];
  for (let step = 0; step < steps; step++) {
    const k1 = pull(angle);
    const k2 = pull(angle + (h / 2) * rate + ((h * h) / 8) * k1);
    const k3 = pull(angle + h * rate + ((h * h) / 2) * k2);
    angle += h * rate + ((h * h) / 6) * (k1 + 2 * k2);
    rate += (h / 6) * (k1 + 4 * k2 + k3);
  }
  return [Math.sin(angle), -Math.cos(angle)];
}

const lap = 30 * Math.sqrt(3);
knownAnswer('in a true circle a ball traces an inscribed triangle a hundred times', {
  scene: scene([circle([0, 0], 1.1)], [ball(0, -0.5, lap, 0)]),
  time: 10,
  balls: [{ position: [0, -0.5], velocity: [lap, 0] }],
  within: 1e-6,
  collisions: 300,
});

const bowls = {
  'a circle': [circle([0, 0], 1.1)],
  'three arcs': [arc([0, 0], 1.1, 3, 4), arc([0, 0], 1.1, 4, 5), arc([0, 0], 1.1, 5, 6.5)],
};
for (const [name, walls] of Object.entries(bowls)) {
  for (const restitution of [0, 1]) {
    knownAnswer(`sliding in a bowl of ${name} at restitution ${restitution} is a pendulum`, {
      scene: scene(walls, [ball(1, 0, 0, 0, { restitution })], EARTH),
      time: 10,
      balls: [{ position: pendulum(G, 10) }],
      within: 0.001,
    });
  }
}

// SIAM's 100-digit challenge, problem 2. Doubles keep about four of the published digits.
knownAnswer('a photon among mirrors ends where it is known to', {
  scene: scene(
    times(81, (at) => circle([(at % 9) - 4, Math.floor(at / 9) - 4], 1 / 3 - 0.01)),
    [ball(0.5, 0.1, 1, 0, { radius: 0.01 })],
  ),
  time: 10,
  balls: [{ distance: 0.9952629194 }],
  within: 0.002,
  isSensitive: true,
});

knownAnswer('a ball passes through the gap of an arc, and hits the far side from within', {
  scene: scene([arc([0, 0], 1, 0.5, 2 * PI - 0.5)], [ball(3, 0, -1, 0)]),
  time: 4.9,
  balls: [{ position: [0.1, 0], velocity: [1, 0] }],
  within: 1e-9,
  collisions: 1,
});

knownAnswer('the end of an arc is round', {
  scene: scene([arc([2, -0.05], 1, PI, 1.5 * PI)], [ball(0, 0, 1, 0)]),
  time: 2,
  balls: [{ velocity: [-0.5, Math.sqrt(0.75)] }],
  within: 1e-9,
  collisions: 1,
});

const stadium = [
  line(0, -1.1, 2, -1.1),
  arc([2, 0], 1.1, -PI / 2, PI / 2),
  line(2, 1.1, 0, 1.1),
  arc([0, 0], 1.1, PI / 2, 1.5 * PI),
];
for (const laps of [1, 40]) {
  const pace = laps * (4 + 2 * PI);
  knownAnswer(`a dead ball goes ${laps} times round a stadium in a second and keeps its speed`, {
    scene: scene(stadium, [ball(1, -1, pace, 0, dead)]),
    time: 1,
    balls: [{ position: [1, -1] }],
    within: 0.001 * laps,
    energyDrift: 1e-5,
  });
}

it('a ball leaves the top of a smooth sphere at two thirds of its height', () => {
  const start = scene([circle([0, 0], 0.9)], [ball(0, 1, 0.001, 0, dead)], EARTH);
  // From there on it keeps the horizontal speed √(g r · 2/3) · 2/3.
  expect(run(start, 4).balls[0].velocity[0]).toBeCloseTo((Math.sqrt((2 * G) / 3) * 2) / 3, 4);
});

it('a ball that rolls in a rough bowl keeps its energy', () => {
  const start = scene([circle([0, 0], 1.1, { friction: 1 })], [ball(0.6, -0.8, 0, 0, dead)], EARTH);
  expect(energy(run(start, 20).end)).toBeCloseTo(energy(new World(start).toScene()), 5);
});

it('friction round the inside of a circle slows a ball until it rolls', () => {
  const start = scene([circle([0, 0], 1.1, { friction: 0.2 })], [ball(0, -1, 9, 0, dead)]);
  expect(speed(run(start, 3).balls[0])).toBeCloseTo(6, 2);
});

it('two balls that slide in a bowl pressed together keep nearly all their energy', () => {
  const at = (angle) => ball(Math.sin(angle), -Math.cos(angle), 0, 0, dead);
  const start = scene([circle([0, 0], 1.1)], [at(1), at(1 + 2 * Math.asin(0.1))], EARTH);
  const swing = (state) => energy(state) + 2 * G;
  expect(swing(run(start, 10).end) / swing(new World(start).toScene())).toBeGreaterThan(0.97);
});
