import { expect, it } from 'vitest';
import { ball, EARTH, floor, G, line, polar, run, scene, spring } from './support/build.ts';
import { knownAnswer } from './support/known-answer.ts';

const STILL = [0, 0];

{
  const terminal = Math.sqrt((0.05 * G) / (0.5 * 1.2 * 0.47 * Math.PI * 0.01));
  const phase = (3 * G) / terminal;
  knownAnswer('a light ball nears its terminal speed as a tanh', {
    scene: scene([], [ball(0, 0, 0, 0, { mass: 0.05 })], EARTH, { air: { density: 1.2 } }),
    time: 3,
    balls: [
      {
        position: [0, (-(terminal ** 2) / G) * Math.log(Math.cosh(phase))],
        velocity: [0, -terminal * Math.tanh(phase)],
      },
    ],
    within: 2e-4,
  });
}

for (const viscosity of [0.5, 1e3]) {
  const rate = 6 * Math.PI * viscosity * 0.1;
  const way = (1 - Math.exp(-2 * rate)) / rate;
  knownAnswer(`a throw through a viscosity of ${viscosity} follows Stokes's law`, {
    scene: scene([], [ball(0, 0, 8, 6)], EARTH, { air: { viscosity } }),
    time: 2,
    balls: [{ position: [8 * way, (6 + G / rate) * way - (2 * G) / rate] }],
    within: 2e-4,
  });
}

knownAnswer('without gravity, a viscous fluid stops a ball at v over its rate', {
  scene: scene([], [ball(0, 0, 2, 0)], STILL, { air: { viscosity: 2 } }),
  time: 10,
  balls: [{ position: [2 / (1.2 * Math.PI), 0] }],
  within: 1e-6,
  topSpeed: 1e-300,
});

knownAnswer('a putt goes v² / 2a, a cushion included', {
  scene: scene([line(3.1, -1, 3.1, 1)], [ball(0, 0, 2, 0)], STILL, { tableFriction: 0.5 }),
  time: 5,
  balls: [{ position: [2, 0] }],
  within: 1e-9,
  topSpeed: 1e-300,
  collisions: 1,
});

knownAnswer('on a table, a ball that is hit takes over the rest of the way', {
  scene: scene([], [ball(0, 0, 2, 0), ball(1.2, 0)], STILL, { tableFriction: 0.5 }),
  time: 5,
  balls: [{ position: [1, 0] }, { position: [4.2, 0] }],
  within: 1e-7,
  topSpeed: 1e-300,
  collisions: 1,
});

knownAnswer('a table holds a ball on a gentle tilt, once it has stopped', {
  scene: scene([], [ball(0, 0, 0, 2)], [0, -0.3], { tableFriction: 0.5 }),
  time: 5,
  balls: [{ position: [0, 2.5] }],
  within: 1e-9,
  topSpeed: 1e-300,
});

knownAnswer('a table takes 2 a m / k off each swing of a spring, and then holds it', {
  scene: scene([], [ball(1.65, 0)], STILL, {
    tableFriction: 1,
    links: [spring(0, [0, 0], 10, { length: 1 })],
  }),
  time: 4,
  balls: [{ position: [0.95, 0] }],
  within: 0.001,
  topSpeed: 1e-300,
});

for (const inertia of [0.4, 1]) {
  const rolling = { restitution: 0, spin: -20, friction: 0.5, inertia };
  knownAnswer(`rolling resistance c slows a ball of inertia k = ${inertia} by c g / (1 + k)`, {
    scene: scene([floor({ rollingResistance: 0.2 })], [ball(0, 0.1, 2, 0, rolling)], EARTH),
    time: 3,
    balls: [{ position: [(2 * (1 + inertia)) / (0.2 * G), 0.1] }],
    within: 2e-4,
    topSpeed: 1e-300,
  });
}

function onSlope(angle, rest) {
  const start = ball(...polar(0.1, Math.PI / 2 - angle), 0, 0, { restitution: 0, ...rest });
  return scene([line(...polar(-1, -angle), ...polar(30, -angle))], [start], EARTH);
}

for (const inertia of [0.4, 0.5, 1]) {
  knownAnswer(`a ball of inertia k = ${inertia} rolls down at g sin θ / (1 + k)`, {
    scene: onSlope(0.5, { friction: 0.5, inertia }),
    time: 2,
    balls: [{ speed: (2 * G * Math.sin(0.5)) / (1 + inertia) }],
    within: 1e-9,
  });
}

knownAnswer('a block slides down at g (sin θ − μ cos θ)', {
  scene: onSlope(0.5, { friction: 0.3, inertia: 1e12 }),
  time: 2,
  balls: [{ speed: 2 * G * (Math.sin(0.5) - 0.3 * Math.cos(0.5)) }],
  within: 1e-9,
});

it.each([
  ['friction holds a block', { friction: 0.3, inertia: 1e12 }],
  ['rolling resistance holds a ball', { friction: 0.5, rollingResistance: 0.25 }],
])('%s on a gentle slope', (_, rest) => {
  const input = onSlope(0.2, rest);
  const [{ position }] = run(input, 5).balls;
  expect(position[0]).toBeCloseTo(input.balls[0].position[0], 4);
});
