/* Scenes to film. */

import { fitArcs } from '../../src/geometry/fit/arcs.ts';
import { arcCurve, cubicCurve } from '../../src/geometry/fit/curves.ts';
import { scale, TAU, type Vec2 } from '../../src/geometry/vec.ts';
import type { BallInput, WallInput } from '../../src/scene/input.ts';
import { FRAME, NIGHT, neon, pentatonic, STEEL, WHITE } from './film-kit.ts';
import {
  bulgeOf,
  DEGREE,
  DOWN,
  EXACT,
  type Example,
  path,
  polar,
  range,
  region,
  round,
} from './kit.ts';

const escapeRings: Example = {
  id: 'escape',
  pose: [1.2, 0.5],
  scene(random) {
    const rings = range(8).map((n): WallInput => {
      const from = round(1.2 + 0.5 * n);
      return {
        arc: {
          center: [0, 1.5],
          radius: round(1.2 + 0.4 * n),
          from,
          to: round(from + 310 * DEGREE),
        },
        thickness: 0.08,
        motion: { spin: round((n % 2 ? -1 : 1) * (1.3 - 0.08 * n)) },
        rules: [{ action: 'break', after: 5 + n }],
        color: neon(n / 7),
        pitch: pentatonic(5 + n),
      };
    });
    const frame = { thickness: 0.08, color: STEEL, pitch: 'C3' };
    return {
      name: 'Escape from spinning rings',
      view: FRAME,
      gravity: [0, -6],
      walls: [
        ...rings,
        { points: path(-4.3, -4.5, -4.3, 7.7, 4.3, 7.7, 4.3, -4.5), ...frame },
        { points: path(-4.3, -4.5, 0, -7.4, 4.3, -4.5), restitution: 0.2, ...frame },
      ],
      balls: range(2).map((n) => ({
        position: [0.6 * n - 0.3, 1.7],
        velocity: polar(4.5, TAU * random()),
        radius: 0.15,
        color: n ? '#8dffd0' : WHITE,
      })),
      drains: [{ position: [0, -6.5], radius: 0.7 }],
      look: { background: NIGHT, trails: 0.5, glow: 0.7 },
      sound: { pitch: 'wall', voice: 'bell' },
      video: { seconds: 30 },
      lesson: {
        note: 'Two balls look for the gaps in eight spinning rings, and each ring sounds its own note. A ring also breaks once it has been hit often enough, so there is always a way out.',
        try: 'Change the spin of one ring a little, and get a whole new film.',
        predictions: [
          {
            label: 'Balls still inside',
            measure: { kind: 'count', region: FRAME },
            value: 0,
            after: 60,
          },
        ],
      },
    };
  },
};

const growingBall: Example = {
  id: 'growing-ball',
  pose: [17, 2.5],
  scene: () => ({
    name: 'Growing ball',
    view: FRAME,
    gravity: DOWN,
    walls: [
      {
        arc: { center: [0, 0], radius: 4.1 },
        thickness: 0.12,
        color: WHITE,
        rules: [{ action: 'resize', factor: 1.06 }, { action: 'recolor' }],
      },
    ],
    balls: [{ position: [-1, 1], velocity: [8, 5], radius: 0.2, color: neon(0) }],
    look: { background: NIGHT, trails: 1.5, glow: 0.8 },
    // Beethoven's Ode to Joy.
    sound: {
      pitch: 'melody',
      melody: 'E E F G | G F E D | C C D E | E D D | E E F G | G F E D | C C D E | D C C',
    },
    video: { seconds: 30 },
    lesson: {
      note: 'At each bounce the ball grows by 6%, takes a new colour and plays the next note of a tune. The less room it has, the faster the tune goes.',
      try: 'Type a melody of your own, or add a rule that splits the ball.',
      predictions: [
        {
          label: 'Radius after 30 bounces',
          formula: '0.2 m × 1.06³⁰',
          measure: { kind: 'radius', ball: 0, hits: 30 },
          value: range(30).reduce((radius) => radius * 1.06, 0.2),
          tolerance: EXACT,
          after: 22,
        },
      ],
    },
  }),
};

const polyrhythm: Example = {
  id: 'polyrhythm',
  pose: [2.6, 0.4],
  scene() {
    const [count, fewest, seconds, speed, radius] = [15, 12, 20, 4.5, 0.25];
    const height = (lane: number): number => round(0.95 * (lane - (count - 1) / 2));
    const color = (lane: number): string => neon(lane / (count - 1));
    return {
      name: 'Polyrhythm',
      view: FRAME,
      walls: range(count).flatMap((lane) => {
        const end = (speed * seconds) / (fewest + lane) / 2 + radius + 0.05;
        const [low, high] = [round(height(lane) - 0.3), round(height(lane) + 0.3)];
        return [-end, end].map((x) => ({
          points: path(x, low, x, high),
          thickness: 0.1,
          color: color(lane),
        }));
      }),
      balls: range(count).map((lane) => ({
        position: [0, height(lane)],
        velocity: [speed, 0],
        radius,
        color: color(lane),
        pitch: pentatonic(lane + 2),
      })),
      look: { background: NIGHT, trails: 0.4, glow: 0.6 },
      sound: { pitch: 'ball' },
      video: { seconds: 2 * seconds },
      lesson: {
        note: 'All the balls have one speed, and each lane is cut to give one more beat in 20 s than the lane below. They fall into waves and apparent disorder, and every 20 s they meet again in the middle.',
        try: 'Go to 10 s on the timeline. Which balls are in the middle, and why just those?',
        predictions: [0, count - 1].map((lane) => ({
          label: `Beats of the ${lane ? 'top' : 'bottom'} ball in 20 s`,
          measure: { kind: 'hits', ball: lane, until: seconds },
          value: fewest + lane,
          after: seconds,
        })),
      },
    };
  },
};

const hexagon: Example = {
  id: 'hexagon',
  pose: [2.2, 0.6],
  scene: (random) => ({
    name: 'Spinning hexagon',
    view: FRAME,
    gravity: DOWN,
    walls: range(6).map((n) => ({
      points: [polar(4.1, (n * TAU) / 6), polar(4.1, (((n + 1) % 6) * TAU) / 6)],
      thickness: 0.14,
      friction: 0.4,
      motion: { spin: 1.1, pivot: [0, 0] },
      color: neon(n / 5),
      pitch: pentatonic(5 + n),
    })),
    balls: range(6).map((n) => ({
      position: polar(1.4, (n * TAU) / 6),
      velocity: polar(3, TAU * random()),
      radius: round(0.22 + 0.04 * n),
      mass: round((1 + 0.18 * n) * (1 + 0.18 * n)),
      restitution: 0.9,
      color: neon(n / 5),
    })),
    look: { background: NIGHT, trails: 0.6, glow: 0.6 },
    sound: { pitch: 'wall', voice: 'pluck' },
    video: { seconds: 20 },
    lesson: {
      note: 'The turning walls grip the balls, spin them and throw them, making up for what each bounce loses. The walls are swept like everything else, so no ball slips out at a corner.',
      try: 'Select all six sides and raise their spin, until the balls are pinned to the walls.',
      predictions: [
        {
          label: 'Balls inside',
          measure: { kind: 'count', region: region(-4.1, -4.1, 4.1, 4.1) },
          law: 'confinement',
          value: 6,
          after: 20,
        },
      ],
    },
  }),
};

const hourglass: Example = {
  id: 'hourglass',
  pose: [4, 0],
  scene(random) {
    const [neck, bulb, shoulder, tall] = [0.5, 3.4, 5.4, 6.8];
    // Half the width at a height: a smooth step from the neck out to the bulb.
    const width = (y: number): number => {
      const t = Math.min(1, Math.abs(y) / shoulder);
      return round(neck + (bulb - neck) * t * t * (3 - 2 * t), 4);
    };
    // That step is a cubic Bézier curve with its handles a third of the way along.
    const glass = [1, -1].flatMap((way) => {
      const at = (x: number, y: number): Vec2 => scale([x, y], way);
      const third = shoulder / 3;
      return [
        arcCurve(at(bulb, -tall), at(bulb, -shoulder), 0),
        cubicCurve(at(bulb, -shoulder), at(bulb, -2 * third), at(neck, -third), at(neck, 0)),
        cubicCurve(at(neck, 0), at(neck, third), at(bulb, 2 * third), at(bulb, shoulder)),
        arcCurve(at(bulb, shoulder), at(bulb, tall), 0),
        arcCurve(at(bulb, tall), at(-bulb, tall), 0),
      ];
    });
    const balls = range(19).flatMap((row) => {
      const y = round(1.2 + 0.29 * row);
      const across = Math.floor((2 * width(y - 0.15) - 0.2) / 0.29);
      return range(across).map(
        (n): BallInput => ({
          position: [round((n - (across - 1) / 2) * 0.29 + 0.01 * (random() - 0.5), 4), y],
          radius: round(0.115 + 0.02 * random(), 4),
          restitution: 0.2,
          color: neon(row / 18),
        }),
      );
    });
    return {
      name: 'Hourglass',
      view: FRAME,
      gravity: [0, -5],
      walls: [
        {
          ...fitArcs(glass, true, { tolerance: 2e-3 }),
          thickness: 0.1,
          color: '#aab4e0',
        },
        ...[-7.05, 7.05].map((y) => ({
          points: path(-3.7, y, 3.7, y),
          thickness: 0.4,
          color: STEEL,
        })),
      ],
      balls,
      look: { background: NIGHT, glow: 0.2 },
      sound: { pitch: 'ball', voice: 'click', volume: 0.5 },
      video: { seconds: 20 },
      lesson: {
        note: 'Layers of coloured beads run through a neck less than four beads wide. The middle drains first, so the layers fold into each other on the way down.',
        try: 'Give the beads a friction of 0.6, and they may arch over the neck. Or turn gravity round once they are through.',
        predictions: [
          {
            label: 'Beads in the lower half',
            measure: { kind: 'count', region: region(-3.5, -7, 3.5, 0) },
            value: balls.length,
            after: 20,
          },
        ],
      },
    };
  },
};

const marbleRun: Example = {
  id: 'marble-run',
  pose: [12, 0.3],
  scene(random) {
    const piece = (n: number): Pick<WallInput, 'thickness' | 'color' | 'pitch'> => ({
      thickness: 0.12,
      color: neon(n / 9),
      pitch: pentatonic(14 - n),
    });
    const keys = range(5).map((n) => {
      const [x, y] = [3.9 - 1.25 * n, 3.9 - 0.55 * n];
      return { points: path(round(x), round(y), round(x - 1.1), round(y - 0.2)), ...piece(1 + n) };
    });
    const pegs = range(11).map((n) => ({
      points: path(round(-1.1 + 0.42 * n), n % 2 ? -4.5 : -3.7),
      ...piece(7 + (n % 3)),
      thickness: 0.22,
    }));
    const lip = polar(2.3, 255 * DEGREE, [-1.9, 1.1]);
    const motion = { spin: 1.5 };
    return {
      name: 'Marble run',
      view: FRAME,
      gravity: DOWN,
      seed: Math.floor(1e6 * random()),
      walls: [
        { points: path(-4, 6.3, 2.6, 5.3), rules: [{ action: 'recolor' }], ...piece(0) },
        ...keys,
        {
          points: [[-4.2, 1.1], lip, polar(2.2, -15 * DEGREE, lip)],
          bulges: [bulgeOf(75 * DEGREE), 0],
          ...piece(6),
        },
        { points: path(0.8, -2, 2.8, -2), motion, ...piece(7) },
        { points: path(1.8, -3, 1.8, -1), motion, ...piece(7) },
        ...pegs,
        {
          points: path(
            -4.2,
            7.7,
            -4.2,
            -4.9,
            -1.5,
            -6,
            -1.5,
            -7.6,
            1.5,
            -7.6,
            1.5,
            -6,
            4.2,
            -4.9,
            4.2,
            7.7,
          ),
          thickness: 0.12,
          color: STEEL,
          pitch: 'C3',
        },
      ],
      emitters: [
        {
          position: [-3.5, 7.2],
          direction: -1,
          spread: 0.3,
          rate: 2,
          cap: 30,
          radius: 0.19,
          restitution: 0.5,
          friction: 0.1,
          color: WHITE,
        },
      ],
      look: { background: NIGHT, trails: 0.3, glow: 0.5 },
      sound: { pitch: 'wall' },
      video: { seconds: 30 },
      lesson: {
        note: 'Thirty marbles take a colour on the first ramp, play their way down the steps and meet a paddle wheel. The scene’s seed decides all that is left to chance, so every run and every film is the same.',
        try: 'Draw a ramp of your own, and give it a note.',
        predictions: [
          {
            label: 'Marbles in the cup',
            measure: { kind: 'count', region: region(-1.5, -7.6, 1.5, -5.5) },
            value: 30,
            after: 32,
          },
        ],
      },
    };
  },
};

export const VIDEOS = [escapeRings, growingBall, polyrhythm, hexagon, hourglass, marbleRun];
