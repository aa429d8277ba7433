import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distanceToSegment } from '../../src/geometry/segment.ts';
import { TAU, type Vec2 } from '../../src/geometry/vec.ts';
import { gridSpacing } from '../../src/geometry/view.ts';
import { Strokes } from '../../src/render/batch.ts';
import { clipOutline } from '../../src/render/clip.ts';
import { hintLength } from '../../src/render/layers/grid.ts';
import { arcOutline, Tracer } from '../../src/render/trace.ts';
import { seeded } from '../support/rounds.ts';
import { segmentsOf } from './support.ts';

const BOX = { left: 0, top: 0, right: 800, bottom: 600 };
const PEN = { color: 0, alpha: 1, width: 2 };

test('a circle of any size is within a twentieth of a pixel of true, in few points', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const circles = fc.property(between(0, 12), between(0, TAU), (power, angle) => {
    const radius = 10 ** power;
    const center: Vec2 = [400 - radius * Math.cos(angle), 300 + radius * Math.sin(angle)];
    const strokes = new Strokes();
    new Tracer(strokes, BOX, PEN).outline(arcOutline(BOX, center, radius, 0, TAU));
    const segments = segmentsOf(strokes);
    const nearest = Math.min(...segments.map(([a, b]) => distanceToSegment([400, 300], a, b)));
    expect(nearest).toBeLessThan(0.05);
    expect(segments.length).toBeLessThan(600);
  });
  fc.assert(circles, seeded(100));
});

test('a line that leaves the box and comes back is not joined across it', () => {
  const strokes = new Strokes();
  new Tracer(strokes, BOX, PEN).outline([100, 100, 100, -1e9, 700, -1e9, 700, 100]);
  const segments = segmentsOf(strokes);
  expect(segments).toHaveLength(2);
  for (const [a, b] of segments) expect(a[0]).toBe(b[0]);
});

test('dashes keep their places when the start of the line is far out of view', () => {
  const strokes = new Strokes();
  new Tracer(strokes, BOX, PEN).dashed([-1e9, 50, 25, 50], 6, 4);
  const dashes = segmentsOf(strokes).map(([a, b]) => [Math.round(a[0]) + 0, Math.round(b[0])]);
  expect(dashes).toEqual([
    [0, 6],
    [10, 16],
    [20, 25],
  ]);
});

test('a polygon around the box is cut down to the box', () => {
  const outline = clipOutline(BOX, [-1e6, -1e6, 1e6, -1e6, 0, 1e6]);
  let twiceArea = 0;
  for (let i = 0; i < outline.length; i += 2) {
    const next = (i + 2) % outline.length;
    twiceArea += outline[i] * outline[next + 1] - outline[next] * outline[i + 1];
  }
  expect(Math.abs(twiceArea) / 2).toBeCloseTo(800 * 600, 3);
});

test.each([
  [100, 1, '1 m'],
  [130, 0.1, '50 cm'],
  [0.04, 1000, '2 km'],
  [50_000, 0.001, '2 mm'],
  [1e6, 0.0001, '100 µm'],
])('at %f pixels a metre the grid is %f m and the hint reads %s', (scale, spacing, label) => {
  expect(gridSpacing(scale)).toBe(spacing);
  expect(hintLength(scale).label).toBe(label);
});
