/* Momentum and energy. */

import type { BallInput, PredictionInput } from '../../src/scene/input.ts';
import {
  BLUE,
  box,
  DOWN,
  EXACT,
  type Example,
  GREY,
  label,
  ORANGE,
  path,
  rainbow,
  range,
  region,
  round,
  SKY,
} from './kit.ts';

function kept(after: number): PredictionInput[] {
  const all = { law: 'conservation', value: 100, tolerance: EXACT, after } as const;
  return [
    { label: 'Momentum, until a wall is hit', measure: { kind: 'momentumKept' }, ...all },
    { label: 'Energy', measure: { kind: 'energyKept' }, ...all },
  ];
}

const LANES = [
  { mass: 1, name: '1', hits: 3 },
  { mass: 1e2, name: '100', hits: 31 },
  { mass: 1e4, name: '10,000', hits: 314 },
  { mass: 1e6, name: '1,000,000', hits: 3141 },
];

const pi: Example = {
  id: 'counting-pi',
  pose: [0.8, 0.8],
  scene() {
    const height = (lane: number): number => round(3.6 - 1.2 * lane);
    return {
      name: 'Counting pi',
      view: region(-0.4, -0.8, 8, 4.3),
      walls: [{ points: path(-0.05, -0.6, -0.05, 4.1), thickness: 0.1 }],
      balls: LANES.flatMap(({ mass }, lane): BallInput[] => [
        { position: [1.5, height(lane)], radius: 0.15, color: GREY },
        {
          position: [4, height(lane)],
          velocity: [-1, 0],
          radius: round(0.15 + 0.11 * lane),
          mass,
          color: rainbow(lane / 4),
        },
      ]),
      notes: LANES.map(({ name }, lane) =>
        label(`${name} to 1`, 5.4, height(lane) + 0.17, 0.34, rainbow(lane / 4)),
      ),
      lesson: {
        note: 'A heavy ball drives a light one against a wall, and their collisions count out the digits of π. Energy keeps the two velocities on a circle, and each collision steps round it by the same small angle.',
        try: 'Make the top blue ball 16 times as heavy as its partner, and press Reset. Is the count π × √16, rounded down?',
        predictions: LANES.map(({ name, hits }, lane) => ({
          label: `Collisions at ${name} to 1`,
          formula: 'π √(M / m)',
          measure: { kind: 'hits', ball: 2 * lane, until: 3600 },
          law: 'galperin',
          value: hits,
          after: 12,
        })),
      },
    };
  },
};

const cradle: Example = {
  id: 'cradle',
  pose: [0.35, 0.35],
  scene: () => ({
    name: 'Newton’s cradle',
    view: region(-3.6, -1.2, 3.6, 1.4),
    gravity: DOWN,
    walls: [
      { points: path(-3.3, -0.3, 3.3, -0.3), thickness: 0.1 },
      ...[-3.3, 3.3].map((x) => ({ points: path(x, -0.3, x, 0.4), thickness: 0.1 })),
    ],
    balls: range(5).map((n) => ({
      position: [n === 0 ? -3 + 0.25 : 0.5 * n - 1, 0],
      velocity: [n === 0 ? 2 : 0, 0],
      radius: 0.25,
      color: rainbow(n / 4),
    })),
    lesson: {
      note: 'Equal balls swap velocities when they meet head on, which keeps both momentum and energy. The blow is handed down the row, and only the last ball leaves.',
      try: 'Double the first ball’s mass, and press Reset. Momentum and energy are still kept, but how many balls move now?',
      overlays: ['velocities'],
      plots: ['momentum', 'energy'],
      predictions: [
        ...kept(2),
        {
          label: 'The last ball reaches the end',
          formula: '(1.75 m + 2 m) / (2 m/s)',
          measure: { kind: 'hitTime', ball: 4, wall: 2 },
          value: 1.875,
          tolerance: EXACT,
          after: 2,
        },
      ],
    },
  }),
};

const POOL_COLORS = ['#f5c431', '#3f7fe0', '#e5483d', '#9a6bd6', '#f28a2e', '#58c98b', '#b5523f'];

const pool: Example = {
  id: 'pool-break',
  pose: [0.52, 0.3],
  scene(random) {
    const ball = { radius: 0.0286, mass: 0.17 };
    // No rack is perfect: hair-wide gaps decide the order in which the blow spreads.
    const pitch = 2 * ball.radius + 2e-4;
    const nudge = (place: number): number => round(place + 1e-4 * (random() - 0.5));
    const rack = range(5).flatMap((row) =>
      range(row + 1).map(
        (n) =>
          [nudge(1.905 + (row * pitch * Math.sqrt(3)) / 2), nudge((n - row / 2) * pitch)] as const,
      ),
    );
    return {
      name: 'Pool break',
      view: region(-0.12, -0.76, 2.66, 0.76),
      walls: [{ ...box(region(0, -0.635, 2.54, 0.635), 0.07), color: '#a9713f' }],
      balls: [
        { ...ball, position: [0.635, 0.04], velocity: [4, -0.12], color: '#f7f4ea' },
        ...rack.map((position, n) => ({
          ...ball,
          position,
          color: n === 4 ? '#0b0d10' : POOL_COLORS[n % POOL_COLORS.length],
        })),
      ],
      look: { background: '#12553f', trails: 0.3 },
      lesson: {
        note: 'The cue ball’s momentum is shared among sixteen balls, and their sum stays the same until a cushion takes some. This cloth has no friction, so the energy stays for good.',
        try: 'Press Next collision again and again to follow the blow through the rack.',
        rate: 0.25,
        plots: ['momentum', 'energy'],
        predictions: kept(1),
      },
    };
  },
};

const stackedDrop: Example = {
  id: 'stacked-drop',
  pose: [1.1, 0.6],
  scene: () => ({
    name: 'Stacked drop',
    view: region(-2.2, -0.9, 2.2, 4.4),
    gravity: DOWN,
    walls: [
      { points: path(-1.8, -0.65, 1.8, -0.65), thickness: 0.1 },
      ...range(5).map((metres) => ({ points: path(0.5, metres, 0.8, metres), color: GREY })),
    ],
    balls: [
      { position: [0, 1], radius: 0.12, mass: 1, color: ORANGE },
      { position: [0, 0.64], radius: 0.24, mass: 3, color: BLUE },
      { position: [-1.1, 0.52], radius: 0.12, color: SKY },
    ],
    notes: [
      ...range(5).map((metres) => label(`${metres} m`, 0.9, metres + 0.12, 0.24)),
      label('1 m, alone', -1.6, 1.02, 0.24),
    ],
    lesson: {
      note: 'The lower ball bounces first and meets the upper one head on. At masses of 3 to 1 it stops dead, and the upper ball leaves at twice the speed with the energy of both.',
      try: 'Make the lower ball a hundred times as heavy, and press Reset. The limit is nine times the height.',
      rate: 0.5,
      ball: 0,
      overlays: ['velocities'],
      plots: ['position', 'energy'],
      predictions: [
        {
          label: 'Rise over drop',
          formula: '((3M − m) / (M + m))²',
          measure: { kind: 'rebound', ball: 0 },
          law: 'stackedDrop',
          value: 4,
          tolerance: EXACT,
          after: 1.4,
        },
      ],
    },
  }),
};

export const MOMENTUM = [pi, cradle, pool, stackedDrop];
