/* Air, friction and rolling. */

import type { Vec2 } from '../../src/geometry/vec.ts';
import { dragOf, rangeInAir } from '../../src/measure/laws/resistance.ts';
import { loopSummit } from '../../src/measure/laws/slopes.ts';
import {
  BLUE,
  box,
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
  PINK,
  path,
  polar,
  rainbow,
  ramp,
  range,
  region,
  round,
  TRACK,
} from './kit.ts';

const AIR = 1.2;

/** By Lambert's continued fraction, since `Math.tanh` differs in its last bit between engines. */
function tanh(x: number): number {
  return x / range(30).reduceRight((rest, n) => 2 * n + 1 + (x * x) / rest, 61);
}

const FALLERS = [
  { mass: 0.08, color: ORANGE, label: '80 g' },
  { mass: 0.32, color: BLUE, label: '320 g' },
];

const terminalSpeed: Example = {
  id: 'terminal-speed',
  pose: [1.8, 1.8],
  scene: () => ({
    name: 'Terminal speed',
    view: region(-4, -0.8, 4, 13.4),
    gravity: DOWN,
    air: { density: AIR },
    ballCollisions: false,
    walls: [{ points: path(-3.5, -0.35, 3.5, -0.35), thickness: 0.1, restitution: 0 }],
    balls: FALLERS.map(({ mass, color }, n) => ({
      position: [3 * n - 1.5, 12],
      radius: 0.3,
      mass,
      color,
    })),
    notes: FALLERS.map(({ label: text, color }, n) => label(text, 3 * n - 2.1, 13.1, 0.5, color)),
    lesson: {
      note: 'Drag grows with the square of the speed until it carries the whole weight, and from then on the strobe’s images are evenly spaced. Four times the mass falls twice as fast.',
      try: 'Give the blue ball the orange one’s Mass, 0.08 kg, and half of its Radius. Which lands first?',
      rate: 0.5,
      ball: 1,
      balls: [0, 1],
      interval: 0.25,
      overlays: ['forces', 'strobe'],
      plots: ['speed'],
      predictions: FALLERS.map(({ mass }, ball) => {
        const top = Math.sqrt(G / dragOf({ radius: 0.3, mass }, AIR));
        return {
          label: `${ball ? 'Blue' : 'Orange'} speed`,
          formula: 'V tanh(g t / V), V = √(2 m g / ρ C A)',
          measure: { kind: 'speed', ball, until: 2 },
          law: 'terminal',
          value: top * tanh((2 * G) / top),
          tolerance: 2e-3,
          after: 2,
        };
      }),
    },
  }),
};

const throwInAir: Example = {
  id: 'throw-in-air',
  pose: [2, 2],
  scene() {
    const ball = {
      position: [0, 0],
      velocity: polar(15, 45 * DEGREE),
      radius: 0.25,
      mass: 0.6,
    } as const;
    const marks = [0, 5, 10, 15, 20, 25];
    return {
      name: 'A throw with and without air',
      view: region(-1, -1.8, 26, 7.5),
      gravity: DOWN,
      air: { density: AIR },
      ballCollisions: false,
      walls: [
        {
          points: path(-1, -0.3, 120, -0.3),
          thickness: 0.1,
          restitution: 0,
          friction: 1,
          rollingResistance: 3,
        },
        ...marks.map((x) => ({ points: path(x, -0.4, x, -0.7), color: GREY })),
      ],
      balls: [
        { ...ball, dragCoefficient: 0, color: BLUE },
        { ...ball, color: ORANGE },
      ],
      notes: [
        ...marks.map((x) => label(`${x} m`, x - 0.6, -0.85, 0.7)),
        label('without air', 14.5, 6.8, 0.8, BLUE),
        label('in air', 4.2, 1.8, 0.8, ORANGE),
      ],
      lesson: {
        note: 'Two beach balls leave at 15 m/s and 45°, but the blue one feels no air. The other loses its sideways speed, so it comes down more steeply than it rose, and much sooner.',
        try: 'Double Speed, press Reset and zoom out. Which range is now four times as long?',
        rate: 0.5,
        ball: 1,
        balls: [0, 1],
        overlays: ['strobe'],
        plots: ['velocity'],
        predictions: [0, dragOf(ball, AIR)].map((drag, index) => ({
          label: drag ? 'Range in air' : 'Range without air',
          formula: drag ? 'a = g − k |v| v, in small steps' : 'v² sin 2θ / g',
          measure: { kind: 'range', ball: index },
          law: 'draggedFlight',
          value: drag ? rangeInAir(ball.velocity, G, drag) : (15 * 15) / G,
          tolerance: drag ? 5e-3 : EXACT,
          after: 2.3,
        })),
      },
    };
  },
};

const RACERS = [
  { name: 'Sphere', inertia: 0.4, color: BLUE },
  { name: 'Disc', inertia: 0.5, color: GREEN },
  { name: 'Hoop', inertia: 1, color: ORANGE },
];

const rollingRace: Example = {
  id: 'rolling-race',
  pose: [2.1, 2.1],
  scene() {
    // 6 m at a slope of 7 in 25.
    const [run, drop, length] = [5.76, 1.68, 6];
    const startOf = (lane: number): number => round(drop + 0.9 * (2 - lane));
    return {
      name: 'Sphere, disc and hoop',
      view: region(-0.6, -0.5, 6.5, 4.1),
      gravity: DOWN,
      walls: RACERS.flatMap(({ color }, lane) =>
        ramp([0, startOf(lane)], [run, startOf(lane) - drop], 0.25, color),
      ).map((wall) => ({ ...wall, restitution: 0 })),
      balls: RACERS.map(({ name, inertia, color }, lane) => ({
        position: [0, startOf(lane)],
        radius: 0.25,
        friction: 0.6,
        inertia,
        color,
        label: name,
      })),
      lesson: {
        note: 'The farther a body’s mass lies from its axis, the more of its fall goes into spin. So the sphere wins and the hoop comes last, whatever their masses and sizes.',
        try: 'Make the hoop’s Mass 100 kg and press Reset. Does it do any better?',
        rate: 0.5,
        ball: 2,
        balls: [0, 1, 2],
        plots: ['speed', 'bars'],
        predictions: RACERS.map(({ name, inertia }, ball) => ({
          label: `${name} arrives`,
          formula: '√(2L (1 + I / m r²) / g sin θ)',
          measure: { kind: 'hitTime', ball, wall: 2 * ball + 1 },
          law: 'incline',
          value: Math.sqrt((2 * length * length * (1 + inertia)) / (G * drop)),
          tolerance: EXACT,
          after: 3.1,
        })),
      },
    };
  },
};

const BLOCKS = [
  { friction: 0.5, color: ORANGE, name: 'Orange' },
  { friction: 0.8, color: PINK, name: 'Pink' },
];

const blockOnSlope: Example = {
  id: 'block-on-slope',
  pose: [1.7, 1.7],
  scene() {
    const startOf = (lane: number): Vec2 => [2.4 * lane, 3];
    return {
      name: 'Block on a slope',
      view: region(-0.8, -0.5, 7, 3.8),
      gravity: DOWN,
      walls: BLOCKS.flatMap(({ color }, lane) =>
        ramp(startOf(lane), [startOf(lane)[0] + 4, 0], 0.22, color),
      ).map((wall) => ({ ...wall, restitution: 0 })),
      balls: BLOCKS.map(({ friction, color }, lane) => ({
        position: startOf(lane),
        radius: 0.22,
        friction,
        inertia: 1e12,
        color,
      })),
      notes: BLOCKS.map(({ friction, color }, lane) =>
        label(`μ = ${friction}`, 2.4 * lane + 0.35, 3.55, 0.24, color),
      ),
      lesson: {
        note: 'These balls cannot turn, so they slide like blocks on a slope of 3 in 4. Friction takes up to μ times the normal force, which slows the orange one and is enough to hold the pink.',
        try: 'Lower the pink one’s Friction to 0.7 and press Reset. At what value does it begin to slide?',
        rate: 0.5,
        ball: 0,
        overlays: ['forces'],
        plots: ['bars', 'speed'],
        predictions: BLOCKS.map(({ friction, name }, ball) => ({
          label: `${name} speed`,
          formula: ball ? 'μ > tan θ' : 'g (sin θ − μ cos θ) t',
          measure: { kind: 'speed', ball, until: 1.5 },
          law: 'incline',
          value: Math.max(0, G * (0.6 - 0.8 * friction) * 1.5),
          tolerance: EXACT,
          after: 1.5,
        })),
      },
    };
  },
};

const DROPS = [
  { height: 2.6, color: ORANGE, name: 'Orange' },
  { height: 2, color: BLUE, name: 'Blue' },
];

const loopTheLoop: Example = {
  id: 'loop-the-loop',
  pose: [1.62, 1.3],
  scene() {
    const radius = 0.1;
    // The track lies this far outside the way of a ball's centre.
    const clear = radius + TRACK / 2;
    const track = { thickness: TRACK, restitution: 0 };
    return {
      name: 'Loop-the-loop',
      view: region(-3.3, -0.4, 1.5, 3.3),
      gravity: DOWN,
      ballCollisions: false,
      walls: [
        {
          ...track,
          points: path(-2.8 - clear, 3.2, -2.8 - clear, 1.5, -1.3, -clear, 0, -clear),
          bulges: [0, bulgeOf(90 * DEGREE), 0],
        },
        {
          ...track,
          arc: { center: [0, 1], radius: 1 + clear, from: -90 * DEGREE, to: 200 * DEGREE },
        },
      ],
      balls: DROPS.map(({ height, color }) => ({ position: [-2.8, height], radius, color })),
      notes: DROPS.map(({ height, color }) =>
        label(`${height} R`, -2.6, height + 0.1, 0.18, color),
      ),
      look: { trails: 1 },
      lesson: {
        note: 'To stay on the track at the top, a sliding ball must start two and a half radii up. From two radii it has the energy to get there but not the speed, so the normal force gives out on the way.',
        try: 'Set the blue ball’s Position y to 2.4 m and press Reset. Then find the least height that works.',
        rate: 0.25,
        ball: 1,
        overlays: ['forces'],
        plots: ['bars'],
        predictions: DROPS.map(({ height, name }, ball) => ({
          label: `${name} gets up to`,
          formula: ball ? '50 R / 27, leaving at 5 R / 3' : '2 R, the top',
          measure: { kind: 'summit', ball },
          law: 'loop',
          value: loopSummit(height),
          tolerance: 1e-3,
          after: 2.5,
        })),
      },
    };
  },
};

const poolTable: Example = {
  id: 'pool-table',
  pose: [1.5, 1.5],
  scene(random) {
    const ball = { radius: 0.0286, mass: 0.17 };
    const pitch = 2 * ball.radius + 0.002;
    const rack = range(3).flatMap((row) =>
      range(row + 1).map(
        (n): Vec2 => [
          round(1.905 + (row * pitch * Math.sqrt(3)) / 2),
          round((n - row / 2) * pitch + 0.001 * (random() - 0.5)),
        ],
      ),
    );
    return {
      name: 'Pool table',
      view: region(-0.12, -0.76, 2.66, 0.76),
      tableFriction: 0.3,
      walls: [{ ...box(region(0, -0.635, 2.54, 0.635), 0.07), color: '#a9713f' }],
      balls: [
        { ...ball, position: [0.635, 0.01], velocity: [2.4, 0], color: '#f7f4ea' },
        ...rack.map((position, n) => ({
          ...ball,
          position,
          color: rainbow(n / (rack.length - 1)),
        })),
      ],
      look: { background: '#12553f', trails: 8 },
      lesson: {
        note: 'The cloth slows every ball by 0.3 m/s², and so takes the same energy for each metre that any of them rolls. However they scatter, their tracks add up to what the cue ball would have rolled alone.',
        try: 'Double Speed and press Reset. How much longer are the tracks?',
        plots: ['bars', 'energy'],
        predictions: [
          {
            label: 'All tracks together',
            formula: 'v² / 2a',
            measure: { kind: 'travel' },
            law: 'braking',
            value: (2.4 * 2.4) / 0.6,
            tolerance: 0.01,
            after: 8.1,
          },
        ],
      },
    };
  },
};

export const RESISTANCE = [
  terminalSpeed,
  throwInAir,
  rollingRace,
  blockOnSlope,
  loopTheLoop,
  poolTable,
];
