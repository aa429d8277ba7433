/* Pendulums and springs. */

import { cos, sin } from '../../src/geometry/trig.ts';
import { TAU, type Vec2 } from '../../src/geometry/vec.ts';
import { pendulumPeriod, periodOf } from '../../src/measure/laws/swings.ts';
import type { LinkInput } from '../../src/scene/input.ts';
import {
  BLUE,
  DEGREE,
  DOWN,
  type Example,
  G,
  GREEN,
  GREY,
  label,
  ORANGE,
  path,
  polar,
  range,
  region,
  round,
} from './kit.ts';

/** Where a bob hangs at this many degrees from straight down. */
function hanging(pivot: Vec2, length: number, degrees: number): Vec2 {
  return polar(length, (degrees - 90) * DEGREE, pivot);
}

const SWINGS = [
  { degrees: 5, color: BLUE, name: 'Blue' },
  { degrees: 45, color: GREEN, name: 'Green' },
  { degrees: 120, color: ORANGE, name: 'Orange' },
];

const pendulum: Example = {
  id: 'pendulum',
  pose: [2.3, 0.9],
  scene: () => ({
    name: 'Pendulum',
    view: region(-1.3, -0.3, 1.3, 1.8),
    gravity: DOWN,
    ballCollisions: false,
    balls: SWINGS.map(({ degrees, color }) => ({
      position: hanging([0, 1], 1, degrees),
      radius: 0.07,
      color,
    })),
    links: SWINGS.map(({ color }, from) => ({ type: 'rod', from, to: [0, 1], length: 1, color })),
    lesson: {
      note: 'Three pendulums of 1 m start from 5°, 45° and 120°, and pass in front of each other. The school formula gives the period of a small swing, and a wide one takes longer.',
      try: 'Select the blue rod, make its Length 0.25 m and press Reset. Does the period halve?',
      ball: 1,
      balls: [0, 1, 2],
      components: ['x'],
      plots: ['position'],
      predictions: SWINGS.map(({ degrees, name }, ball) => ({
        label: `${name} period`,
        measure: { kind: 'period', ball },
        law: 'pendulum',
        ...(ball === 0
          ? // The next term, θ² / 16 of the period, is 1 ms at 5°.
            { formula: '2π √(L / g)', ...periodOf(TAU / Math.sqrt(G)), tolerance: 2e-3 }
          : {
              formula: '2π √(L / g) (1 + θ² / 16 + …)',
              ...periodOf(pendulumPeriod(1, G, cos((degrees * DEGREE) / 2))),
            }),
      })),
    },
  }),
};

const doublePendulum: Example = {
  id: 'double-pendulum',
  pose: [5.2, 1.6],
  scene() {
    const pivot: Vec2 = [0, 2];
    const elbow = hanging(pivot, 1, 120);
    return {
      name: 'Double pendulum',
      view: region(-2.2, -0.2, 2.2, 3.7),
      gravity: DOWN,
      ballCollisions: false,
      balls: [BLUE, ORANGE].flatMap((color, twin) =>
        [elbow, hanging(elbow, 1, 120 + (twin * 0.001) / DEGREE)].map((position) => ({
          position,
          radius: 0.09,
          color,
        })),
      ),
      links: [BLUE, ORANGE].flatMap((color, twin): LinkInput[] => [
        { type: 'rod', from: 2 * twin, to: pivot, length: 1, color },
        { type: 'rod', from: 2 * twin, to: 2 * twin + 1, length: 1, color },
      ]),
      look: { trails: 0.6 },
      lesson: {
        note: 'Two double pendulums start with their tips a millimetre apart. The gap multiplies as they swing, so they soon go their own ways, though each keeps its energy.',
        try: 'Select all four rods, set their angle to 20° and press Reset. Then try 20.1° on one of them.',
        balls: [1, 3],
        components: ['x'],
        plots: ['position', 'bars'],
        predictions: [
          {
            label: 'Gap in the first second',
            measure: { kind: 'separation', ball: 1, other: 3, until: 1 },
            relation: 'below',
            value: 0.01,
            after: 1,
          },
          {
            label: 'Gap within 12 s',
            measure: { kind: 'separation', ball: 1, other: 3, until: 12 },
            relation: 'above',
            value: 1,
            after: 12,
          },
          {
            label: 'Energy kept',
            measure: { kind: 'energyKept' },
            value: 100,
            tolerance: 0.2,
            after: 12,
          },
        ],
      },
    };
  },
};

const ballisticPendulum: Example = {
  id: 'ballistic-pendulum',
  pose: [0.42, 0.42],
  scene() {
    const [m, M, v, gap] = [0.05, 0.95, 40, 1];
    const height = (m * v * m * v) / ((m + M) * (m + M) * 2 * G);
    return {
      name: 'Ballistic pendulum',
      view: region(-1.7, -0.9, 1.5, 1.7),
      gravity: DOWN,
      walls: [
        {
          points: path(-40, -0.75, 40, -0.75),
          thickness: 0.04,
          restitution: 0,
          friction: 0.8,
          rollingResistance: 0.3,
        },
      ],
      balls: [
        {
          position: [-gap - 0.25, 0],
          velocity: [v, 0],
          radius: 0.04,
          mass: m,
          restitution: 0,
          color: ORANGE,
        },
        { position: [0, 0], radius: 0.21, mass: M, color: BLUE },
      ],
      links: [{ type: 'rod', from: 1, to: [0, 1.5] }],
      notes: [
        label('50 g of clay at 40 m/s', -1.6, 0.3, 0.11, ORANGE),
        label('950 g', 0.1, -0.3, 0.11, BLUE),
      ],
      lesson: {
        note: 'The clay does not bounce, so it leaves the bob with the speed that keeps their momentum, and most of its energy as heat. The height of the swing then tells how fast it flew.',
        try: 'Double Speed and press Reset. How much higher does the bob swing?',
        rate: 0.25,
        ball: 1,
        plots: ['bars', 'momentum'],
        predictions: [
          {
            label: 'Height of the swing',
            formula: '(m v / (m + M))² / 2g',
            measure: { kind: 'summit', ball: 1 },
            law: 'ballistic',
            value: height,
            tolerance: 1e-3,
            after: 0.8,
          },
          {
            label: 'Energy left',
            formula: 'm / (m + M)',
            measure: { kind: 'energyKept' },
            law: 'ballistic',
            value: (100 * m) / (m + M),
            tolerance: 0.1,
            after: 0.2,
          },
        ],
      },
    };
  },
};

const hungCradle: Example = {
  id: 'hung-cradle',
  pose: [0.95, 0.4],
  scene() {
    const pivots = range(5).map((n): Vec2 => [(n - 2) / 4, 1]);
    return {
      name: 'Hung cradle',
      view: region(-1.4, -0.3, 1.4, 1.2),
      gravity: DOWN,
      balls: pivots.map((pivot, n) => ({
        position: n === 0 ? hanging(pivot, 1, -40) : [pivot[0], 0],
        // They hang a tenth of a millimetre apart, as real ones do.
        radius: 0.12495,
        color: [ORANGE, GREY, GREY, GREY, BLUE][n],
      })),
      links: pivots.map((to, from) => ({ type: 'rod', from, to, length: 1 })),
      lesson: {
        note: 'Each ball hands all of its momentum to the next, so only the last one leaves. It has all of the energy too, and rises as high as the first began.',
        try: 'Select the two rods on the left, set their angle to −30° and press Reset. How many balls leave?',
        rate: 0.5,
        balls: [0, 4],
        components: ['x'],
        plots: ['velocity'],
        predictions: [
          {
            label: 'The last ball rises',
            formula: 'L (1 − cos 40°)',
            measure: { kind: 'summit', ball: 4 },
            value: 1 - cos(40 * DEGREE),
            tolerance: 1e-3,
            after: 1.2,
          },
        ],
      },
    };
  },
};

const massOnSpring: Example = {
  id: 'spring',
  pose: [0.1, 0],
  scene: () => ({
    name: 'Mass on a spring',
    view: region(-1.2, -1.3, 1.2, 1.4),
    gravity: DOWN,
    // The spring is at rest with the ball at the origin.
    balls: [{ position: [0, 0], radius: 0.12, color: ORANGE }],
    links: [{ type: 'spring', from: 0, to: [0, 1.2], stiffness: 20 }],
    lesson: {
      note: 'A kilogram is let go on a slack spring of 20 N/m, and swings about the place where the spring would carry it. Its energy passes from height to motion to the spring and back.',
      try: 'Select the ball, make its Mass 4 kg and its spring’s Stiffness 80 N/m. What happens to the period?',
      zeroHeight: -0.981,
      components: ['y'],
      overlays: ['forces'],
      plots: ['bars', 'position'],
      predictions: [
        {
          label: 'Period',
          formula: '2π √(m / k)',
          measure: { kind: 'period', ball: 0 },
          law: 'hooke',
          ...periodOf(TAU / Math.sqrt(20)),
        },
      ],
    },
  }),
};

const PAIRS = [
  { name: 'in step', pulls: [0.3, 0.3] },
  { name: 'against each other', pulls: [0.3, -0.3] },
  { name: 'one alone', pulls: [0.3, 0] },
];

const coupledSprings: Example = {
  id: 'coupled-springs',
  pose: [0, 0],
  scene() {
    const [k, coupling, when] = [16, 2.125, 6.65];
    const [slow, fast] = [Math.sqrt(k), Math.sqrt(k + 2 * coupling)];
    const heightOf = (row: number): number => round(0.8 * (2 - row));
    return {
      name: 'Coupled springs',
      view: region(-2, -0.35, 2, 2.15),
      ballCollisions: false,
      balls: PAIRS.flatMap(({ pulls }, row) =>
        pulls.map((pull, side) => ({
          position: [round(1.2 * side - 0.6 + pull), heightOf(row)] as const,
          radius: 0.12,
          color: side ? BLUE : ORANGE,
        })),
      ),
      links: PAIRS.flatMap((_, row): LinkInput[] => [
        { type: 'spring', from: 2 * row, to: [-1.8, heightOf(row)], length: 1.2, stiffness: k },
        {
          type: 'spring',
          from: 2 * row,
          to: 2 * row + 1,
          length: 1.2,
          stiffness: coupling,
          color: GREEN,
        },
        { type: 'spring', from: 2 * row + 1, to: [1.8, heightOf(row)], length: 1.2, stiffness: k },
      ]),
      notes: PAIRS.map(({ name }, row) => label(name, -1.8, heightOf(row) + 0.34, 0.13)),
      lesson: {
        note: 'Two masses that a weak spring joins have two ways to swing steadily, one a little faster than the other. Pull just one and both ways mix, so the motion passes from mass to mass.',
        try: 'Select the three green springs and make their Stiffness 4.5 N/m. Which period changes?',
        balls: [4, 5],
        components: ['x'],
        plots: ['velocity'],
        predictions: [
          {
            label: 'Period in step',
            formula: '2π √(m / k)',
            measure: { kind: 'period', ball: 0 },
            law: 'hooke',
            ...periodOf(TAU / slow),
          },
          {
            label: 'Period against each other',
            formula: '2π √(m / (k + 2κ))',
            measure: { kind: 'period', ball: 2 },
            law: 'hooke',
            ...periodOf(TAU / fast),
          },
          {
            label: 'Speed handed to the blue',
            formula: '½ A |ω₁ sin ω₁t − ω₂ sin ω₂t|',
            measure: { kind: 'speed', ball: 5, until: when },
            value: 0.15 * Math.abs(slow * sin(slow * when) - fast * sin(fast * when)),
            tolerance: 2e-3,
            after: when,
          },
        ],
      },
    };
  },
};

export const SWINGS_AND_SPRINGS = [
  pendulum,
  doublePendulum,
  ballisticPendulum,
  hungCradle,
  massOnSpring,
  coupledSprings,
];
