/* Scenes to film that have a winner. */

import { TAU, type Vec2 } from '../../src/geometry/vec.ts';
import type { WallInput } from '../../src/scene/input.ts';
import { caption, FRAME, NIGHT, neon, pentatonic, STEEL, WHITE } from './film-kit.ts';
import {
  box,
  DEGREE,
  DOWN,
  type Example,
  label,
  path,
  polar,
  range,
  region,
  round,
} from './kit.ts';

const RIVALS = Object.entries({
  Ruby: '#ff5c6c',
  Amber: '#ffa53d',
  Lemon: '#ffe95c',
  Jade: '#4fe08c',
  Sky: '#4cc9ff',
  Iris: '#8f8bff',
  Rose: '#ff8fe0',
  Pearl: WHITE,
}).map(([name, color]) => ({ label: name, color }));

const TEAMS = [
  { name: 'Blue', color: '#4cc9ff' },
  { name: 'Orange', color: '#ffa53d' },
];

/** Staggered rows, from the top row's middle down. */
function pegs([x, y]: Vec2, columns: number, rows: number, step: number): WallInput[] {
  return range(rows).flatMap((row) => {
    const across = columns - (row % 2);
    return range(across).map((n) => ({
      points: path(round(x + step * (n - (across - 1) / 2)), round(y - 0.87 * step * row)),
      thickness: 0.2,
      color: neon(row / (rows - 1)),
      pitch: pentatonic(14 - row),
    }));
  });
}

const marbleRace: Example = {
  id: 'marble-race',
  pose: [2.2, 0.4],
  scene(random) {
    const [side, finish, floor] = [4.3, -40, -43];
    const rail = { thickness: 0.14, color: STEEL, pitch: 'C3' };
    const ramp = (way: number, y: number, n: number): WallInput => ({
      points: path(-way * side, y, way * 2.6, y - 1.8),
      thickness: 0.14,
      color: neon(n / 3),
      pitch: pentatonic(5 + n),
    });
    const wheel = (x: number, y: number, spin: number): WallInput[] =>
      [path(x - 1.3, y, x + 1.3, y), path(x, y - 1.3, x, y + 1.3)].map((points) => ({
        points,
        thickness: 0.16,
        motion: { spin },
        color: neon(0.6),
      }));
    const funnel = (y: number): WallInput[] =>
      [-1, 1].map((way) => ({ points: path(way * side, y, way * 1.1, y - 2.2), ...rail }));
    return {
      name: 'Marble race',
      view: FRAME,
      gravity: DOWN,
      walls: [
        { points: path(-side, 7.5, -side, floor, side, floor, side, 7.5), ...rail },
        ...pegs([0, 3.5], 5, 5, 1.6),
        ...funnel(-3.5),
        ...wheel(0, -8.2, 2),
        ramp(1, -10.5, 0),
        ramp(-1, -13.8, 1),
        ...wheel(-2, -18.5, -2.5),
        ...wheel(2, -20, 2.5),
        ...pegs([0, -23], 5, 5, 1.6),
        ramp(1, -30, 2),
        ...funnel(-33.5),
        ...wheel(0, -37.9, -2),
        {
          points: path(-side, finish, side, finish),
          thickness: 0.1,
          color: WHITE,
          sensor: true,
          rules: [{ action: 'finish' }],
        },
      ],
      balls: RIVALS.map((rival, n) => ({
        ...rival,
        position: [n - 3.5, 6 + 0.6 * (n % 2)],
        velocity: [round(random() - 0.5, 3), 0],
        radius: 0.36,
        restitution: 0.55,
      })),
      notes: [label('FINISH', -3.9, finish + 0.9, 0.7, WHITE)],
      follow: { target: 'leader', heading: 'down', axes: 'y' },
      look: { background: NIGHT, trails: 0.4, glow: 0.5, impacts: 'none' },
      sound: { pitch: 'wall' },
      video: { seconds: 22 },
      lesson: {
        note: 'Eight marbles race down 46 m of pegs, ramps and wheels, and the camera follows whichever leads. The finish line is a sensor, which names the first across it.',
        try: 'Give the marbles your friends’ names or pictures. Move one peg, and another may win.',
        predictions: [
          {
            label: 'Marbles past the line',
            measure: { kind: 'count', region: region(-side, floor, side, finish) },
            value: RIVALS.length,
            after: 35,
          },
        ],
      },
    };
  },
};

const elimination: Example = {
  id: 'elimination',
  pose: [0.9, 0.4],
  scene(random) {
    const ring = { center: [0, -0.5], radius: 4.1 } as const;
    const [cut, motion] = [round(24 * DEGREE), { spin: 0.9 }];
    return {
      name: 'Elimination',
      view: FRAME,
      walls: [
        { arc: { ...ring, from: cut, to: TAU }, thickness: 0.14, motion, color: STEEL },
        {
          arc: { ...ring, from: 0, to: cut },
          thickness: 0.3,
          motion,
          color: '#ff3b4e',
          rules: [{ action: 'remove' }],
        },
      ],
      balls: RIVALS.map((rival, n) => ({
        ...rival,
        position: polar(2.2, (n * TAU) / RIVALS.length, ring.center),
        velocity: polar(7, TAU * random()),
        radius: 0.5,
      })),
      ending: { lastLeft: 'ball' },
      notes: [caption('Still in: {balls}', 7.2, 1)],
      look: { background: NIGHT, trails: 0.3, glow: 0.5, impacts: 'flash' },
      sound: { pitch: 'ball' },
      video: { seconds: 30 },
      lesson: {
        note: 'Whichever ball touches the red arc is out. The run is decided when one is left, and that one is then safe.',
        try: 'Lengthen the red arc, or add a rule that makes each bounce faster.',
        predictions: [
          {
            label: 'Balls left',
            measure: { kind: 'count', region: FRAME },
            value: 1,
            after: 20,
          },
        ],
      },
    };
  },
};

const war: Example = {
  id: 'colour-war',
  pose: [20, 0],
  scene(random) {
    const [columns, rows, step] = [10, 14, 0.8];
    const field = region(-4, -6.9, 4, 4.3);
    const rules = TEAMS.flatMap(({ name, color: only }, n) => [
      { action: 'count', counter: name, only } as const,
      { action: 'count', counter: TEAMS[1 - n].name, by: -1, only } as const,
    ]);
    const bricks = range(columns * rows).map((n): WallInput => {
      const [column, row] = [n % columns, Math.floor(n / columns)];
      const [x, y] = [field.min[0] + step * (column + 0.5), field.max[1] - step * (row + 0.5)];
      return {
        points: path(round(x - 0.17), round(y), round(x + 0.17), round(y)),
        thickness: 0.3,
        color: TEAMS[row < rows / 2 ? 0 : 1].color,
        passOwnColor: true,
        rules: [...rules, { action: 'recolorWall' }],
      };
    });
    return {
      name: 'War of two colours',
      view: FRAME,
      ballCollisions: false,
      walls: [...bricks, { ...box(field, 0.1), color: STEEL }],
      balls: TEAMS.map(({ name, color }, n) => ({
        position: [0, n ? -4.5 : 1.9],
        velocity: polar(22, (n + 1.25 + 0.1 * random()) * (TAU / 2)),
        radius: 0.42,
        color,
        label: name[0],
      })),
      counters: TEAMS.map(({ name }) => ({ name, start: bricks.length / 2 })),
      ending: { seconds: 30 },
      notes: [
        ...TEAMS.map(({ name, color }, n) =>
          caption(`${name} {${name}}`, 6, 0.85, color, 4 * n - 4),
        ),
        caption('{countdown} s left', 7, 0.6),
      ],
      look: { background: NIGHT, trails: 0.15, glow: 0.3, impacts: 'flash' },
      sound: { pitch: 'ball' },
      video: { seconds: 33 },
      lesson: {
        note: 'Each ball flies through the bricks of its own colour, and turns those of the other that it hits. Whoever has less room hits more often, so the war stays close for all of its 30 s.',
        try: 'Make one ball twice as fast. Does it get twice the bricks?',
        predictions: [
          {
            label: 'Balls on the field',
            measure: { kind: 'count', region: field },
            value: 2,
            after: 30,
          },
        ],
      },
    };
  },
};

const plinko: Example = {
  id: 'plinko',
  pose: [6, 0.3],
  scene(random) {
    const [prizes, width, top, bottom] = [[25, 10, 5, 1, 5, 10, 25], 1.2, -5.6, -6.6];
    const side = (prizes.length * width) / 2;
    const edge = (slot: number): number => round(width * slot - side);
    const rail = { thickness: 0.1, color: STEEL };
    const slots = prizes.map(
      (by, n): WallInput => ({
        points: path(edge(n), bottom, edge(n + 1), bottom),
        thickness: 0.1,
        color: WHITE,
        sensor: true,
        rules: [
          ...TEAMS.map(
            ({ name, color }) => ({ action: 'count', counter: name, by, only: color }) as const,
          ),
          { action: 'remove' },
        ],
      }),
    );
    return {
      name: 'Plinko',
      view: FRAME,
      gravity: DOWN,
      seed: Math.floor(1e6 * random()),
      walls: [
        ...range(prizes.length + 1).map((n) => ({
          points: path(edge(n), n % prizes.length ? top : 4.6, edge(n), bottom),
          ...rail,
        })),
        ...pegs([0, 3], 8, 10, 1),
        ...slots,
      ],
      emitters: TEAMS.map(({ color }, n) => ({
        position: [0.6 * n - 0.3, 4.4],
        spread: 1,
        rate: 1.25,
        delay: 0.4 * n,
        cap: 20,
        radius: 0.2,
        restitution: 0.6,
        color,
      })),
      ending: { seconds: 25 },
      notes: [
        ...TEAMS.map(({ name, color }, n) =>
          caption(`${name} {${name}}`, 7.2, 0.8, color, 4 * n - 4),
        ),
        ...prizes.map((prize, n) =>
          label(`${prize}`, edge(n + 0.5) - 0.15 * `${prize}`.length, bottom - 0.15, 0.6, WHITE),
        ),
      ],
      look: { background: NIGHT, trails: 0.3, glow: 0.5 },
      sound: { pitch: 'wall', volume: 0.6 },
      video: { seconds: 28 },
      lesson: {
        note: 'Each team drops twenty balls, and a sensor in each slot adds its prize to that team’s counter. When the time is up, the higher counter wins.',
        try: 'Change the seed for another match, or make the middle slot cost points.',
        predictions: [
          {
            label: 'Balls still on the board',
            measure: { kind: 'count', region: FRAME },
            value: 0,
            after: 30,
          },
        ],
      },
    };
  },
};

export const CONTESTS = [marbleRace, elimination, war, plinko];
