/* Chance and chaos. */

import { TAU } from '../../src/geometry/vec.ts';
import type { BallInput } from '../../src/scene/input.ts';
import {
  BLUE,
  DOWN,
  type Example,
  GREY,
  label,
  path,
  polar,
  rainbow,
  range,
  region,
  round,
} from './kit.ts';

const galton: Example = {
  id: 'galton',
  pose: [30, 0],
  scene(random) {
    const [pitch, rows, bins] = [0.3, 12, 19];
    const half = (bins * pitch) / 2;
    // The middle bin must not overflow, even when chance favours it.
    const [top, floor] = [6.2, -0.6];
    // Thin or lifeless pegs let balls skate down the diagonals, so that one row's chance decides
    // the next, and the heap has two humps. These stop a ball at every row.
    const peg = { thickness: 0.145, friction: 0.3, color: GREY };
    const pegs = range(rows).flatMap((row) =>
      range(bins - 2 - (row % 2)).map((n) => ({
        points: path(round((n + 1.5 + (row % 2) / 2) * pitch - half), round(top - 0.26 * row)),
        ...peg,
      })),
    );
    const dividers = range(bins - 1).map((n) => round((n + 1) * pitch - half));
    return {
      name: 'Galton board',
      view: region(-3.1, floor - 0.25, 3.1, 7),
      gravity: DOWN,
      seed: Math.floor(1e6 * random()),
      walls: [
        {
          points: path(-half, top, -half, floor, half, floor, half, top),
          thickness: 0.04,
          restitution: 0,
        },
        ...dividers.map((x) => ({ points: path(x, floor, x, 3), thickness: 0.02, restitution: 0 })),
        ...pegs,
      ],
      emitters: [
        {
          position: [0, top + 0.45],
          speed: 1.5,
          spread: 0.3,
          rate: 10,
          cap: 300,
          radius: 0.055,
          color: BLUE,
          restitution: 0.4,
        },
      ],
      lesson: {
        note: 'Each row of pegs knocks a ball a little to the left or to the right. A sum of many small chances makes a bell, whatever the shape of each one.',
        try: 'Erase the lower half of the pegs, and press Reset. Fewer chances make a narrower bell.',
        predictions: [
          {
            label: 'Within one standard deviation',
            formula: 'erf(1 / √2); a flat heap has 58%',
            measure: { kind: 'bell', region: region(-half, floor, half, 3) },
            value: 68.27,
            // For a normal sample this share strays by 31.5% / √300, and four of those is 7.3%.
            tolerance: 7.3,
            after: 36,
          },
        ],
      },
    };
  },
};

const billiards: Example = {
  id: 'stadium',
  pose: [3.2, 0.8],
  scene(random) {
    const [count, radius, thickness] = [60, 0.06, 0.06];
    // Of the region that centres can reach: the round ends' radius, and half the straight.
    const [reach, half] = [1.8, 1.3];
    const rim = round(reach + radius + thickness / 2);
    const heading = 0.9 + 0.2 * random();
    const fan = (x: number): BallInput[] =>
      range(count).map((n) => ({
        position: [x, 0.5],
        velocity: polar(8, heading + 1e-4 * n),
        radius,
        color: rainbow(n / (count - 1)),
      }));
    const [left, right] = [round(3.3 - half), round(3.3 + half)];
    const area = Math.PI * reach * reach + 4 * half * reach;
    return {
      name: 'Circle against stadium',
      view: region(-4.5, -2.2, 6.8, 2.7),
      ballCollisions: false,
      walls: [
        { arc: { center: [-2.3, 0], radius: rim }, thickness },
        { arc: { center: [left, 0], radius: rim, from: TAU / 4, to: (3 * TAU) / 4 }, thickness },
        { arc: { center: [right, 0], radius: rim, from: -TAU / 4, to: TAU / 4 }, thickness },
        ...[-rim, rim].map((y) => ({ points: path(left, y, right, y), thickness })),
      ],
      balls: [...fan(-1.5), ...fan(3.3)],
      notes: [label('order', -2.65, 2.5, 0.36), label('chaos', 2.9, 2.5, 0.36)],
      look: { trails: 0.3 },
      lesson: {
        note: 'Sixty balls leave one spot in each table, each aimed 0.006° from the last. In the circle neighbours drift apart only slowly, but in the stadium every few bounces multiply the gap, until the balls are everywhere.',
        try: 'Draw one short wall inside the circle. Does its order survive?',
        predictions: [
          {
            label: 'Neighbours after 15 s, in the circle',
            measure: { kind: 'separation', ball: 0, other: 1, until: 15 },
            relation: 'below',
            value: 0.05,
            after: 15,
          },
          {
            label: 'Neighbours after 15 s, in the stadium',
            measure: { kind: 'separation', ball: count, other: count + 1, until: 15 },
            relation: 'above',
            value: 1,
            after: 15,
          },
          {
            label: 'Mean free path in the stadium',
            formula: 'π × area / perimeter',
            measure: { kind: 'freePath', region: region(0, -2, 7, 2) },
            value: (Math.PI * area) / (TAU * reach + 4 * half),
            // The first seconds' paths are all alike, so the mean strays by 0.06 m with the aim.
            tolerance: 0.24,
            after: 40,
          },
        ],
      },
    };
  },
};

export const CHANCE = [galton, billiards];
