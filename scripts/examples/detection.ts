/* How collisions are found. */

import { cos, sin } from '../../src/geometry/trig.ts';
import type { PredictionInput } from '../../src/scene/input.ts';
import type { Method } from '../../src/scene/types.ts';
import {
  BLUE,
  box,
  DEGREE,
  EXACT,
  type Example,
  GREEN,
  label,
  ORANGE,
  PINK,
  path,
  rainbow,
  range,
  region,
  round,
} from './kit.ts';

const tunnelling: Example = {
  id: 'tunnelling',
  pose: [4 / 60, 1 / 60],
  scene() {
    // The balls are spread evenly over one step's 0.5 m, so the shares are exact and not chance.
    const balls = range(20).map((n) => ({
      position: [round(-1.0125 - 0.025 * n), round(0.06 + 0.12 * n)] as const,
      velocity: [30, 0] as const,
      radius: 0.05,
      color: rainbow(n / 19),
    }));
    const missed = (label: string, method: Method, value: number): PredictionInput => ({
      label,
      ...(value > 0 && { formula: '1 − 2r / (v Δt)' }),
      measure: { kind: 'missed', wall: 0, method, until: 10 },
      law: 'stride',
      value,
    });
    return {
      name: 'Tunnelling race',
      view: region(-2.7, -0.2, 2.7, 2.85),
      method: 'discrete',
      ballCollisions: false,
      walls: [
        { points: path(0, -0.05, 0, 2.45) },
        // Thicker than one step's travel, so that even the overlap test finds them.
        ...[-2.3, 2.3].map((x) => ({
          points: path(x, 0, x, 2.4),
          thickness: 0.5,
          color: '#8d96a8',
        })),
      ],
      balls,
      notes: [
        label('30 m/s: 50 cm a step', -1.8, 2.75, 0.15),
        label('a thin wall', -0.28, 2.75, 0.15),
      ],
      lesson: {
        note: 'A ball 10 cm wide jumps 50 cm between two overlap tests, so four times in five no test finds it on the wall. Substeps shorten the jump, but only a sweep of the whole path can never miss.',
        try: 'Lower Speed to 6 m/s, and let the race last 0.3 s. Why is every ball caught now?',
        rate: 0.02,
        race: 0.1,
        predictions: [
          missed('Missed by the overlap test', 'discrete', 80),
          missed('Missed with four substeps', 'substeps', 20),
          missed('Missed by the sweep', 'swept', 0),
        ],
      },
    };
  },
};

const segment: Example = {
  id: 'distance',
  pose: [0, 0],
  scene: () => ({
    name: 'Distance to a segment',
    view: region(-3.6, -1.3, 3.6, 2.2),
    walls: [{ points: path(-1.5, 0, 1.5, 0) }],
    balls: [{ position: [2.4, 1.2], radius: 0.4, color: BLUE }],
    notes: [
      label('before a', -3, -0.7, 0.24),
      label('between', -0.38, -0.7, 0.24),
      label('beyond b', 2.1, -0.7, 0.24),
    ],
    lesson: {
      note: 'Project the centre onto the line through a and b, then clamp the result to the segment: that is the closest point. The ball touches the wall when its distance from that point is its radius.',
      try: 'Drag the ball from beyond b to before a, and watch the clamp let go and take hold again.',
      paused: true,
      ball: 0,
      overlays: ['lens'],
      predictions: [
        {
          label: 'Distance to the wall',
          formula: '√(0.9² + 1.2²)',
          measure: { kind: 'wallDistance', ball: 0 },
          law: 'closestPoint',
          value: 1.5,
          tolerance: EXACT,
        },
      ],
    },
  }),
};

const nearest: Example = {
  id: 'nearest',
  pose: [1.7, 1.7],
  scene: () => ({
    name: 'Nearest is not first',
    view: region(-0.4, -0.8, 6.5, 2.4),
    walls: [
      { points: path(-0.03, -0.03, 6.03, -0.03), thickness: 0.06, color: GREEN },
      { points: path(6.03, -0.03, 6.03, 1.6), thickness: 0.06, color: ORANGE },
      { points: path(-0.03, -0.03, -0.03, 1.6), thickness: 0.06 },
    ],
    balls: [{ position: [0.75, 0.35], velocity: [2, 0], radius: 0.25, color: BLUE }],
    notes: [
      label('nearest, never hit', 2.2, -0.52, 0.24, GREEN),
      label('hit first', 5.55, 2, 0.24, ORANGE),
    ],
    lesson: {
      note: 'The floor is the nearest wall for almost the whole flight, yet the ball never touches it. So the engine sweeps every wall within reach of the path, and keeps the earliest hit.',
      try: 'Press Next collision. Then press Reset, select the ball, and tilt its arrow down until the floor comes first.',
      rate: 0.5,
      ball: 0,
      overlays: ['lens', 'considered', 'path'],
      predictions: [
        {
          label: 'Time of the hit on the far wall',
          formula: '5 m / (2 m/s)',
          measure: { kind: 'hitTime', ball: 0, wall: 1 },
          law: 'straightFlight',
          value: 2.5,
          tolerance: EXACT,
          after: 2.6,
        },
      ],
    },
  }),
};

const tip: Example = {
  id: 'wall-tip',
  pose: [3.1, 3.1],
  scene: () => ({
    name: 'Wall tip',
    view: region(-4.2, -1.7, 3.2, 2.9),
    walls: [{ points: path(0, 0, 2, 0) }, box(region(-4, -1.5, 3, 2.7), 0.05)],
    balls: [{ position: [-3.2, 0.2], velocity: [1.5, 0], radius: 0.4, color: PINK }],
    notes: [label('aimed half a radius above the tip', -3.6, -0.4, 0.22)],
    look: { trails: 3 },
    lesson: {
      note: 'At the end of a wall the closest point is the tip itself, so the normal runs from the tip to the centre. A path half a radius to one side meets that normal at 30°, and is turned by 120°.',
      try: 'Pause, press Reset, and drag the ball up a little. At what height is it turned by a right angle?',
      ball: 0,
      overlays: ['lens', 'path'],
      predictions: [
        {
          label: 'Turn at the tip',
          formula: '180° − 2 asin ½',
          measure: { kind: 'turn', ball: 0 },
          law: 'reflection',
          value: 120,
          tolerance: EXACT,
          after: 2,
        },
      ],
    },
  }),
};

const wedge: Example = {
  id: 'wedge',
  pose: [5.6, 5.6],
  scene() {
    const [x, y] = [round(10 * cos(5 * DEGREE)), round(10 * sin(5 * DEGREE))];
    return {
      name: 'Wedge of 10°',
      view: region(-0.3, -1.6, 10.4, 1.6),
      walls: [{ points: path(x, y, 0, 0, x, -y) }],
      balls: [{ position: [9.8, 0.6], velocity: [-2.5, 0], radius: 0.07, color: ORANGE }],
      notes: [label('10°', 0.3, 0.55, 0.32)],
      look: { trails: 8 },
      lesson: {
        note: 'Each bounce turns the path by a further 10°, until the ball is heading out again. Mirror the wedge at every bounce and the path is one straight line, which crosses 180° / 10° walls.',
        try: 'Pause, press Reset, and drag the ball nearer the middle. It goes deeper, but does the count change?',
        ball: 0,
        overlays: ['path'],
        predictions: [
          {
            label: 'Bounces',
            formula: '180° / 10°',
            measure: { kind: 'hits', ball: 0, until: 3600 },
            law: 'wedge',
            value: 18,
            after: 7,
          },
        ],
      },
    };
  },
};

export const DETECTION = [tunnelling, segment, nearest, tip, wedge];
