import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFile } from '../../src/formats/read.ts';
import { distanceToSegment } from '../../src/geometry/segment.ts';
import { Bounds } from '../../src/scene/bounds.ts';
import { cornersOf, piecesOf, pointsAlong, strayOf } from '../support/arc-chain.ts';
import { seeded } from '../support/rounds.ts';
import { asChain, drawn, read, rounded, toFile, wallsOf } from './drawings.ts';

/** How far the wall and the curve stray from each other, as a share of the drawing's width. */
function stray(body: string, curve: (t: number) => number[]) {
  const [chain, ...others] = wallsOf(body).map(asChain);
  expect(others).toEqual([]);
  const truth = Array.from({ length: 801 }, (_, n) => curve(n / 800)).map(([x, y]) => [
    x + 50,
    50 - y,
  ]);
  const gap = (point) =>
    Math.min(...truth.slice(1).map((end, n) => distanceToSegment(point, truth[n], end)));
  const some = truth.filter((_, n) => n % 4 === 0);
  return Math.max(strayOf(some, chain), ...pointsAlong(chain, 3).map(gap)) / 100;
}

const path = (d: string) => `<path stroke="red" d="${d}"/>`;

describe('curves', () => {
  test('Bézier curves are followed to within a ten-thousandth of the width', () => {
    const coordinates = fc.array(fc.integer({ min: -49, max: 49 }), { minLength: 8, maxLength: 8 });
    const casteljau = (values: number[], t: number) =>
      values.length === 1
        ? values[0]
        : casteljau(
            values.slice(1).map((v, n) => values[n] + t * (v - values[n])),
            t,
          );
    const property = fc.property(coordinates, fc.constantFrom('C', 'Q'), (all, command) => {
      const values = all.slice(0, command === 'C' ? 8 : 6);
      const body = `<path stroke="red" d="M${values.slice(0, 2)}${command}${values.slice(2)}"/>`;
      const curve = (t) =>
        [0, 1].map((axis) =>
          casteljau(
            values.filter((_, n) => n % 2 === axis),
            t,
          ),
        );
      expect(stray(body, curve)).toBeLessThan(1e-4);
    });
    fc.assert(property, seeded(15));
  });

  test('smooth curves mirror the control point before them', () => {
    const of = (d) => drawn(path(d));
    expect(of('M0 0c0 9 5 9 9 0s5-9 9 0')).toBe(of('M0 0C0 9 5 9 9 0C13-9 14-9 18 0'));
    expect(of('M0 0q5 9 9 0t9 0')).toBe(of('M0 0Q5 9 9 0Q13-9 18 0'));
  });

  test('arcs of any size, direction and tilt are followed, and round ones stay arcs', () => {
    const degrees = fc.integer({ min: -350, max: 350 }).filter((value) => value !== 0);
    const shape = fc.tuple(
      degrees,
      degrees,
      degrees,
      fc.constantFrom(30, 12),
      fc.constantFrom(1, -1),
    );
    const property = fc.property(shape, ([tilt, from, sweep, ry, mirror]) => {
      const [sin, cos] = [Math.sin, Math.cos].map((f) => (angle) => f((angle * Math.PI) / 180));
      const at = (t) => {
        const [x, y] = [30 * cos(from + t * sweep), ry * sin(from + t * sweep)];
        return [5 + x * cos(tilt) - y * sin(tilt), x * sin(tilt) + y * cos(tilt)];
      };
      const flags = `${+(Math.abs(sweep) > 180)}${+(sweep > 0)}`;
      const d = `M${at(0)}A30 ${ry} ${tilt} ${flags}${at(1)}`;
      const body = `<path stroke="red" transform="scale(${mirror} 1)" d="${d}"/>`;
      expect(stray(body, (t) => [mirror * at(t)[0], at(t)[1]])).toBeLessThan(1e-4);
      expect('arc' in wallsOf(body)[0]).toBe(ry === 30);
    });
    fc.assert(property, seeded(15));
  });

  test('radii too short for an arc grow to fit', () => {
    const [{ arc }] = wallsOf('<path stroke="red" d="M0 0a1 1 0 0020 0"/>');
    expect(rounded([...toFile(arc.center), arc.radius])).toBe('10,0,10');
  });

  test.each([
    '<circle cx="5" r="10"/>',
    '<ellipse rx="5" ry="10" transform="translate(5) rotate(30) scale(-2 1)"/>',
    '<path d="M15 0a10 10 0 1 1-20 0 10 10 0 0 1 20 0z"/>',
    '<path d="M15 0C15 5.523 10.523 10 5 10S-5 5.523-5 0-.523-10 5-10 15-5.523 15 0Z"/>',
    '<rect x="-5" y="-10" width="20" height="20" rx="99"/>',
  ])('%s is one true circle', (body) => {
    const circle = { center: [expect.closeTo(55), expect.closeTo(50)], radius: expect.closeTo(10) };
    expect(wallsOf(body).map((wall) => wall.arc)).toEqual([circle]);
  });

  test('a squashed circle is an ellipse', () => {
    const ellipse = (t) => [20 * Math.cos(2 * Math.PI * t), 19 * Math.sin(2 * Math.PI * t)];
    expect(stray('<circle r="20" transform="scale(1 .95)"/>', ellipse)).toBeLessThan(1e-4);
  });

  test('a rounded rectangle is one wall of four sides and four exact corners', () => {
    const [wall, ...others] = wallsOf(
      '<rect width="30" height="20" rx="4" transform="rotate(20)"/>',
    );
    const radii = piecesOf(wall).map(({ radius }) => radius);
    expect([others, wall.closed, cornersOf(wall)]).toEqual([[], true, []]);
    expect(radii).toEqual(
      Array(4)
        .fill([Infinity, expect.closeTo(4, 9)])
        .flat(),
    );
  });

  test('a round corner with rounded numbers stays one arc', () => {
    const [wall] = wallsOf(path('M-30-30L-7.071 7.071A8 8 0 0 0 6.537 7.071L29.466-30'));
    expect([wall.bulges.map(Math.sign), cornersOf(wall)]).toEqual([[0, 1, 0], []]);
  });

  test('the walls span exactly what the curves span', () => {
    const { scene } = readFile(
      '<svg><path d="M3 0C-20 40 90 70 31 9" fill="none" stroke="red"/></svg>',
    );
    const bounds = new Bounds();
    bounds.addWall(scene.walls[0]);
    expect([bounds.minX, bounds.minY, bounds.maxX]).toEqual(
      [0, 0, 10].map((at) => expect.closeTo(at, 12)),
    );
  });
});

describe('joints', () => {
  test.each([
    ['an ellipse', '<ellipse rx="40" ry="9" transform="rotate(25)"/>', []],
    ['corners of two radii', '<rect width="40" height="30" rx="9" ry="4"/>', []],
    ['a line and a curve, rounded', path('M-40-30L-20 0.1C-10 15 0 20 20 20.1H45'), []],
    ['two curves, rounded', path('M-40 0C-30 20-10 20.1 0 20C10 20.1 30 20 40 0'), []],
    ['an arc between lines, rounded', path('M-30-30L-7.07 7.07A8 8 0 0 0 6.5 7.07L30-30.2'), []],
    ['two lines beside a curve', path('M-40 0L-20 0.1L0 0Q20 0 20 20'), []],
    ['a handle of no length', path('M-40 0H0C0 0 20 0 20 20'), []],
    ['a gap that rounding left', path('M-30 0C-30-20 30-20 30 0C30 9-30.02 9-30.02 0.01Z'), []],
    ['a leaf', path('M-20 0Q0 20 20 0Q0-20-20 0Z'), [90, 90]],
    ['a slight corner', path('M-40-2.1L0 0Q20 0 20 20'), [3]],
    [
      'a line, an arc and a line as CAD writes them',
      path('M10 10H40') + path('M0-30V0') + path('M0 0A10 10 0 0 0 10 10'),
      [],
    ],
  ])('of %s are tangent, but for real corners', (_, body, corners) => {
    expect(wallsOf(body).map(cornersOf)).toEqual([corners]);
  });

  test('outlines that meet at a corner, or differ in colour, stay apart', () => {
    const bend = path('M0 0A10 10 0 0 0 10 10');
    expect(wallsOf(path('M-30 0H0') + bend)).toHaveLength(2);
    expect(wallsOf(path('M0-30V0').replace('red', 'blue') + bend)).toHaveLength(2);
  });

  test('a polyline stays as it is drawn, with a notice if it looks like a curve', () => {
    const plot = Array.from({ length: 30 }, (_, x) => [x, (x * x) / 30]);
    expect(read(path(`M${plot}`)).notices).toEqual([expect.stringContaining('Smooth')]);
    expect(drawn(path('M-40 0L0 0.1L40 0'))).toBe('-40,0 0,0.1 40,0');
  });
});
