import { expect, test } from 'vitest';
import { ball, scene, star } from '../../bench/scenes.ts';
import { crossesWall } from '../../src/replay/crossing.ts';
import { race } from '../../src/replay/race.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { Wall } from '../../src/scene/types.ts';
import { finish } from './support.ts';

const MATERIAL = { thickness: 0, restitution: 1, friction: 0 };
const FENCE: Wall = {
  ...MATERIAL,
  closed: false,
  points: [
    [0, -1],
    [0, 30],
  ],
};

/** 100 shots of radius 5 cm, whose starts are spread evenly over one step's 0.5 m at 30 m/s. */
function volley(wall: Wall, speed = 30) {
  const shots = Array.from({ length: 100 }, (_, i) =>
    ball([-1 - (i + 0.5) * 0.005, i * 0.2], 0.05, { velocity: [speed, 0] }),
  );
  return docFromScene(scene([wall], shots));
}

const throughCounts = (doc: Parameters<typeof race>[0], seconds: number) =>
  finish(race(doc, seconds)).map(({ method, through }) => [method, through.length]);

// A test sees the wall over one diameter of the 0.5 m, or of the 0.125 m with four substeps.
const EXPECTED = [
  ['discrete', 80],
  ['substeps', 20],
  ['swept', 0],
];

test('at 30 m/s the overlap test misses 80% of hits, four substeps 20% and the sweep none', () => {
  expect(throughCounts(volley(FENCE), 0.2)).toEqual(EXPECTED);
});

test('the same share is missed when it is the wall that moves', () => {
  const moving = { ...FENCE, motion: { velocity: [-30, 0], spin: 0 } } as const;
  expect(throughCounts(volley(moving, 0), 0.2)).toEqual(EXPECTED);
});

test('there is a ghost for each test, and the sweep has one at the contact', () => {
  const doc = docFromScene(scene([FENCE], [ball([-1.2, 0], 0.05, { velocity: [30, 0] })]));
  const [discrete, substeps, swept] = finish(race(doc, 0.1));
  expect(discrete.ghosts).toHaveLength(7);
  for (const [n, ghost] of discrete.ghosts.entries()) {
    expect(ghost.position[0]).toBeCloseTo(-1.2 + 0.5 * n, 9);
  }
  expect(substeps.ghosts).toHaveLength(25);
  const hits = swept.ghosts.filter((ghost) => ghost.hit);
  expect(hits).toHaveLength(1);
  expect(hits[0].position[0]).toBeCloseTo(-0.05, 9);
});

test('the sweep is never accused of a crossing among sharp corners', () => {
  const [discrete, , swept] = finish(race(docFromScene(star(100)), 0.5));
  expect(discrete.through.length).toBeGreaterThan(100);
  expect(swept.through).toEqual([]);
});

test('a move crosses an arc only where the arc is', () => {
  const bowl = { ...MATERIAL, arc: { center: [0, 0], radius: 1, from: Math.PI, to: 0 } } as const;
  expect(crossesWall([0, 0], [0, -2], bowl)).toBe(true);
  expect(crossesWall([0, 0], [0, 2], bowl)).toBe(false);
  expect(crossesWall([0, 0], [0, -0.9], bowl)).toBe(false);
  expect(crossesWall([-2, -0.5], [2, -0.5], bowl)).toBe(true);
});
