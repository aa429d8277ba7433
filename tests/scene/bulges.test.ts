import { expect, test } from 'vitest';
import { atan2 } from '../../src/geometry/atan.ts';
import { checkScene, checkWall } from '../../src/scene/check.ts';
import { formatScene } from '../../src/scene/format.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { bulgeArc, wallCenter } from '../../src/scene/wall-shape.ts';

const points = [
  [0, 0],
  [2, 0],
  [4, 0],
  [4, 2],
];

test('the arctangent agrees with the platform all round the circle', () => {
  for (let angle = -3.14; angle < 3.14; angle += 0.0137) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    expect(Math.abs(atan2(y, x) / Math.atan2(y, x) - 1)).toBeLessThan(1e-15);
  }
});

test.each([1e-7, 1e-4, 0.4, 1, 3, 1000].flatMap((bulge) => [bulge, -bulge]))(
  'the arc of bulge %d joins its ends and rises by half the bulge, in chords',
  (bulge) => {
    const arc = bulgeArc([1, 2], [4, 6], bulge);
    if (!arc) throw new Error('straight');
    const miss = (share: number, x: number, y: number) =>
      Math.hypot(
        arc.center[0] + arc.radius * Math.cos(arc.from + share * arc.span) - x,
        arc.center[1] + arc.radius * Math.sin(arc.from + share * arc.span) - y,
      );
    expect(miss(0, 1, 2)).toBeLessThan(1e-8);
    expect(miss(0.5, 2.5 + 2 * bulge, 4 - 1.5 * bulge)).toBeLessThan(1e-8);
    expect(miss(1, 4, 6)).toBeLessThan(1e-8);
  },
);

test('a segment with next to no bulge, or no length, is straight', () => {
  expect(bulgeArc([0, 0], [1, 0], 1e-300)).toBeNull();
  expect(bulgeArc([1, 1], [1, 1], 1)).toBeNull();
});

test("a wall's centre takes its arcs into account", () => {
  const [x, y] = wallCenter(checkWall({ points: points.slice(0, 2), bulges: [1] }));
  expect(x).toBeCloseTo(1, 12);
  expect(y).toBeCloseTo(-0.5, 12);
});

test('bulges are saved whole', () => {
  const scene = checkScene({ walls: [{ points, bulges: [0.4, -0, -1 / 3] }] });
  expect(scene.walls[0]).toMatchObject({ bulges: [0.4, -0, -1 / 3] });
  expect(parseScene(formatScene(scene))).toEqual(scene);
});

test.each([
  [{ points, bulges: [0, 0] }, 'bulges: must have one number for each segment: 3, not 2'],
  [
    { points, closed: true, bulges: [0, 0, 0] },
    'bulges: must have one number for each segment: 4, not 3',
  ],
  [{ points, bulges: [0, 2000, 0] }, 'bulges[1]: must be from -1000 to 1000, not 2000'],
  [{ arc: { center: [0, 0], radius: 1 }, bulges: [1] }, 'bulges: is for "points"'],
])('wrong bulges are named: %j', (wall, message) => {
  expect(() => checkScene({ walls: [wall] })).toThrow(`walls[0].${message}`);
});
