/* Falling, sliding and rolling. */

import { cos, sin } from '../../src/geometry/trig.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import {
  BLUE,
  bulgeOf,
  DEGREE,
  DOWN,
  EXACT,
  type Example,
  G,
  GREEN,
  GREY,
  label,
  ORANGE,
  path,
  polar,
  ramp,
  range,
  region,
  SKY,
  TRACK,
} from './kit.ts';

const dyingBounce: Example = {
  id: 'dying-bounce',
  pose: [3.4, 3.4],
  scene: () => ({
    name: 'Dying bounce',
    view: region(-0.6, -0.4, 3.1, 1.4),
    gravity: DOWN,
    walls: [
      { points: path(-0.5, -0.08, 3, -0.08), thickness: 0.04 },
      { points: path(3, -0.08, 3, 1.1), thickness: 0.04, restitution: 0 },
    ],
    balls: [
      { position: [0, 1], radius: 0.06, restitution: 0.8, color: ORANGE },
      { position: [0.3, 1], velocity: [0.6, 0], radius: 0.06, restitution: 0.8, color: SKY },
    ],
    notes: [
      label('1 m', -0.36, 1.06, 0.12),
      label('the same drop, drifting sideways', 0.55, 1.2, 0.12),
    ],
    look: { trails: 5 },
    lesson: {
      note: 'Each bounce keeps 0.8 of the speed, so each flight lasts 0.8 of the one before. There is no last bounce, and yet all of them together take a finite time.',
      try: 'Set the bounciness to 0.9. Work out the new time before you press Reset.',
      ball: 0,
      plots: ['position', 'energy'],
      predictions: [
        {
          label: 'Still after',
          formula: '√(2h / g) (1 + e) / (1 − e)',
          measure: { kind: 'restTime', ball: 0 },
          law: 'dyingBounce',
          value: Math.sqrt(2 / G) * 9,
          // The engine ends at a flight of 0.1 ms, and those after it sum to 0.1 ms / (1 − e).
          tolerance: 5e-4,
          after: 4.2,
        },
      ],
    },
  }),
};

const SHOTS = [
  { angle: 45, color: ORANGE },
  { angle: 30, color: GREEN },
  { angle: 60, color: BLUE },
];

const MARKS = [0, 2, 4, 6, 8, 10, 20, 30, 40];

const projectile: Example = {
  id: 'projectile',
  pose: [1.7, 1.7],
  scene: () => ({
    name: 'Projectile',
    view: region(-0.7, -1.1, 12.4, 4.6),
    gravity: DOWN,
    ballCollisions: false,
    walls: [
      // The floor runs on past the first stop, far enough for twice the speed.
      { points: path(-0.5, -0.2, 45, -0.2, 45, 3), thickness: 0.1, restitution: 0 },
      { points: path(12, -0.2, 12, 0.6), thickness: 0.1, restitution: 0 },
      ...MARKS.map((x) => ({ points: path(x, -0.25, x, -0.42), color: GREY })),
    ],
    balls: SHOTS.map(({ angle, color }) => ({
      position: [0, 0],
      velocity: polar(10, angle * DEGREE),
      radius: 0.15,
      color,
    })),
    notes: [
      ...MARKS.map((x) => label(`${x} m`, x - 0.26, -0.5, x > 10 ? 1 : 0.34)),
      label('45°', 4.9, 3.1, 0.38, ORANGE),
      label('30°', 4.2, 1.82, 0.38, GREEN),
      label('60°', 4.2, 4.4, 0.38, BLUE),
    ],
    look: { trails: 6 },
    lesson: {
      note: 'Three balls leave at 10 m/s, keep their sideways speed, and fall as they would from rest. The one at 45° flies farthest, and the two that are 15° to either side land on the same spot.',
      try: 'Double Speed, press Reset and zoom out. Does the range double?',
      rate: 0.5,
      ball: 0,
      overlays: ['velocities'],
      plots: ['position'],
      predictions: SHOTS.map(({ angle }, ball) => ({
        label: `Range at ${angle}°`,
        formula: 'v² sin 2θ / g',
        measure: { kind: 'range', ball },
        law: 'projectile',
        value: (100 * sin(2 * angle * DEGREE)) / G,
        tolerance: EXACT,
        after: 1.8,
      })),
    },
  }),
};

/**
 * Tangent arcs that lie `clear` outside the cycloid from (0, 0) to (π, −2). Where it has turned by
 * φ from straight down, its radius of curvature is 4 sin φ. Arcs of radius a sin φ + b follow it,
 * with a and b chosen so that they end exactly where it does.
 */
function cycloid(count: number, clear: number): { points: Vec2[]; bulges: number[] } {
  const turn = (n: number): number => (n * Math.PI) / 2 / count;
  const shape = (n: number): number => sin(turn(n + 0.5));
  let [across, down] = [0, 0];
  for (const n of range(count)) {
    across += shape(n) * (cos(turn(n)) - cos(turn(n + 1)));
    down += shape(n) * (sin(turn(n + 1)) - sin(turn(n)));
  }
  const a = (Math.PI - 2) / (across - down);
  const b = 2 - a * down;
  const points: Vec2[] = [[-clear, 0]];
  for (const n of range(count)) {
    const radius = a * shape(n) + b + clear;
    points.push(polar(-radius, turn(n + 1), polar(radius, turn(n), points[n])));
  }
  return { points, bulges: range(count).map(() => bulgeOf(turn(1))) };
}

const brachistochrone: Example = {
  id: 'brachistochrone',
  pose: [0.8, 0.8],
  scene() {
    const radius = 0.09;
    const clear = radius + TRACK / 2;
    const [floor, end] = [-2 - clear, Math.PI + clear];
    const curve = cycloid(16, clear);
    // A time is stationary on the fastest curve, so the arcs' small error counts only squared.
    const tolerance = 1e-3;
    return {
      name: 'Brachistochrone',
      view: region(-0.5, -2.4, 3.7, 0.85),
      gravity: DOWN,
      walls: [
        ...ramp([0, 0.5], [Math.PI, -1.5], radius, BLUE),
        { points: path(end, floor, end, -2 + clear), thickness: TRACK },
        {
          points: [[-clear, clear], ...curve.points, [end, floor]],
          bulges: [0, ...curve.bulges, 0],
          thickness: TRACK,
          color: ORANGE,
        },
      ],
      balls: [
        { position: [0, 0], radius, color: ORANGE },
        { position: [0, 0.5], radius, color: BLUE },
      ],
      notes: [
        label('the shortest way', 1.7, -0.15, 0.17, BLUE),
        label('the quickest way', 0, -1.7, 0.17, ORANGE),
      ],
      lesson: {
        note: 'Both balls slide π metres across and 2 m down, with no friction. The cycloid is the longer way, but its steep start buys so much speed that no other curve is quicker.',
        try: 'Pause, press Reset, and put the orange ball halfway down its curve. It takes just as long.',
        rate: 0.4,
        ball: 0,
        plots: ['speed'],
        predictions: [
          {
            label: 'On the cycloid',
            formula: 'π √(R / g)',
            measure: { kind: 'hitTime', ball: 0, wall: 2 },
            law: 'tautochrone',
            value: Math.PI / Math.sqrt(G),
            tolerance,
            after: 1.1,
          },
          {
            label: 'On the straight',
            formula: '√(2 L² / g h)',
            measure: { kind: 'hitTime', ball: 1, wall: 1 },
            law: 'incline',
            value: Math.sqrt((Math.PI * Math.PI + 4) / G),
            tolerance: EXACT,
            after: 1.2,
          },
        ],
      },
    };
  },
};

const rolling: Example = {
  id: 'rolling',
  pose: [1.7, 1.7],
  scene: () => ({
    name: 'Rolling against sliding',
    view: region(-0.6, -2.2, 6.5, 1.8),
    gravity: DOWN,
    walls: [
      ...ramp([0, 0], [5.76, -1.68], 0.25, ORANGE),
      ...ramp([0, 1.2], [5.76, -0.48], 0.25, SKY),
    ].map((wall) => ({ ...wall, restitution: 0 })),
    balls: [
      { position: [0, 0], radius: 0.25, friction: 0.6, color: ORANGE },
      { position: [0, 1.2], radius: 0.25, color: SKY },
    ],
    notes: [
      label('slides on ice', 2.6, 1.25, 0.26, SKY),
      label('grips and rolls', 0.9, -1.15, 0.26, ORANGE),
    ],
    lesson: {
      note: 'A rolling disc must put a third of the energy of its fall into spin. So it gathers speed at two thirds of the rate of one that slides, whatever its size or mass.',
      try: 'Lower the orange ball’s friction, and press Reset. Below what value does it start to slip?',
      rate: 0.5,
      ball: 0,
      overlays: ['velocities'],
      plots: ['energy', 'speed'],
      predictions: [
        {
          label: 'Rolling over sliding acceleration',
          formula: '1 / (1 + I / m r²)',
          measure: { kind: 'speedRatio', ball: 0, other: 1, until: 2 },
          law: 'incline',
          value: 2 / 3,
          tolerance: EXACT,
          after: 2,
        },
      ],
    },
  }),
};

export const GRAVITY = [dyingBounce, projectile, brachistochrone, rolling];
