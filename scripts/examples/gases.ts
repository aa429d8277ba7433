/* Many balls as a gas. A tolerance is any known bias plus about four standard errors. */

import {
  BLUE,
  box,
  type Example,
  GREEN,
  GREY,
  label,
  ORANGE,
  path,
  region,
  round,
  SKY,
  scatter,
} from './kit.ts';

const ROOM = region(0, 0, 8, 5);
const VIEW = region(-0.25, -0.25, 8.25, 5.25);
const WALL = 0.08;

const gas: Example = {
  id: 'gas',
  pose: [3, 0],
  scene: (random) => ({
    name: 'Gas from one speed',
    view: VIEW,
    walls: [box(ROOM, WALL)],
    balls: scatter(random, ROOM, 400, { radius: 0.05, speed: 2, color: BLUE }),
    look: { colorBySpeed: true },
    lesson: {
      note: 'Every ball starts at 2 m/s, and within a few collisions the speeds spread into Maxwell’s curve. The energy stays the same, yet the mean speed falls, because a few fast balls hold so much of it.',
      try: 'Heat the gas by doubling Speed. What happens to the pressure?',
      plots: ['histogram', 'pressure', 'temperature'],
      wall: 0,
      predictions: [
        {
          label: 'Mean speed over rms speed',
          formula: '√π / 2',
          measure: { kind: 'meanSpeed', from: 3 },
          law: 'maxwell',
          value: Math.sqrt(Math.PI) / 2,
          // At a fixed energy one reading strays by 0.135 / √400, and 7 s hold about 12 fresh ones.
          tolerance: 0.008,
          after: 10,
        },
      ],
    },
  }),
};

const pressure: Example = {
  id: 'pressure',
  pose: [1, 0],
  scene(random) {
    const [count, radius] = [600, 0.064];
    const f = (count * Math.PI * radius * radius) / ((8 - 2 * radius) * (5 - 2 * radius));
    return {
      name: 'Pressure',
      view: VIEW,
      walls: [{ ...box(ROOM, WALL), color: ORANGE }],
      balls: scatter(random, ROOM, count, { radius, speed: 3, color: GREEN }),
      lesson: {
        note: 'Pressure is nothing but the blows on the wall, added up. Points would give PA = NkT, but these discs cover a fifth of the area, get in each other’s way, and push more than half as hard again.',
        try: 'Shrink Radius to a tenth, and watch the ratio fall to the ideal gas’s 1.',
        plots: ['pressure', 'collisionRate'],
        wall: 0,
        predictions: [
          {
            label: `PA / NkT at f = ${round(f, 2)}`,
            formula: '(1 + f² / 8) / (1 − f)²',
            measure: { kind: 'gasLaw', wall: 0, from: 1 },
            law: 'hardDiscs',
            value: (1 + (f * f) / 8) / ((1 - f) * (1 - f)),
            // The formula is for an endless gas. A disc by a wall has fewer neighbours, which
            // takes 0.026 off in this box, and seeds differ by 0.0035.
            tolerance: 0.04,
            after: 15,
          },
        ],
      },
    };
  },
};

const piston: Example = {
  id: 'piston',
  pose: [9, 0],
  scene(random) {
    const oscillation = { amplitude: [-2, 0] as const, period: 40, phase: -Math.PI / 2 };
    return {
      name: 'Piston',
      view: region(-0.3, -0.3, 8.8, 4.7),
      walls: [
        { points: path(8.1, 0, 8.1, 4), thickness: 0.2, motion: { oscillation }, color: ORANGE },
        { points: path(-0.04, -0.04, -0.04, 4.04), thickness: WALL },
        ...[-0.04, 4.04].map((y) => ({ points: path(-0.04, y, 8.6, y), thickness: WALL })),
      ],
      balls: scatter(random, region(0, 0, 8, 4), 200, { radius: 0.022, speed: 6, color: BLUE }),
      notes: [label('half the area', 3.3, 4.55, 0.3)],
      look: { colorBySpeed: true, trails: 0.05 },
      lesson: {
        note: 'A ball comes off an advancing wall faster than it arrived, so squeezing a gas heats it. Done slowly in two dimensions, half the area means twice the temperature, and drawing back undoes it.',
        try: 'Select the piston, shorten its period to 2 s and press Reset. Does the gas still cool to where it began?',
        plots: ['temperature', 'pressure'],
        wall: 0,
        predictions: [
          {
            label: 'T × A, over its first value',
            measure: { kind: 'adiabat', wall: 0, back: 1 },
            value: 1,
            // The discs' own area adds 2 Δf = 0.02, the piston's haste 0.005, and seeds differ
            // by 0.007.
            tolerance: 0.055,
            after: 20,
          },
        ],
      },
    };
  },
};

const diffusion: Example = {
  id: 'diffusion',
  pose: [1, 0],
  scene(random) {
    const ball = { radius: 0.045, speed: 4 };
    const right = region(4, 0, 8, 5);
    const blue = scatter(random, region(0, 0, 4, 5), 200, { ...ball, color: BLUE });
    return {
      name: 'Diffusion',
      view: VIEW,
      walls: [box(ROOM, WALL)],
      balls: scatter(random, right, 200, { ...ball, color: ORANGE }, blue),
      lesson: {
        note: 'A ball could cross this box in two seconds, but collisions turn its flight into a random walk. Nothing pushes the colours to mix: there are just far more ways to be mixed than apart.',
        try: 'Draw a wall down the middle with a small gap in it, and press Reset.',
        region: right,
        plots: ['freePath'],
        predictions: [
          {
            label: 'Blue balls in the right half',
            measure: { kind: 'share', color: BLUE, region: right, from: 30 },
            value: 50,
            // Dealing 200 of 400 balls strays by 2.5%. The gas forgets a deal in about 9 s, so this
            // average lessens that to 1.8%, and begins when the first one has worn off.
            tolerance: 9,
            after: 60,
          },
        ],
      },
    };
  },
};

const brownian: Example = {
  id: 'brownian',
  pose: [2, 0],
  scene(random) {
    const grains = scatter(random, region(1, 1, 7, 4), 6, {
      radius: 0.25,
      mass: 20,
      speed: 0,
      color: ORANGE,
    });
    return {
      name: 'Brownian motion',
      view: VIEW,
      walls: [{ ...box(ROOM, WALL), color: GREY }],
      balls: scatter(random, ROOM, 400, { radius: 0.03, speed: 4, color: SKY }, grains),
      lesson: {
        note: 'Six heavy grains start at rest, and uneven blows from the molecules set them wandering. Though twenty times as heavy, each ends up with the same mean energy as one molecule.',
        try: 'Make one grain four times as heavy, and press Reset. Its speed should halve.',
        ball: 0,
        plots: ['position', 'speed'],
        predictions: [
          {
            label: 'Energy of a grain over a molecule’s',
            formula: '½ M V² = ½ m v²',
            measure: { kind: 'energyRatio', color: ORANGE, from: 2 },
            law: 'equipartition',
            value: 1,
            // An energy strays by its own mean, and six grains give about 300 fresh ones in 28 s.
            tolerance: 0.23,
            after: 30,
          },
        ],
      },
    };
  },
};

export const GASES = [gas, pressure, piston, diffusion, brownian];
