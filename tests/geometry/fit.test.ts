import { describe, expect, test } from 'vitest';
import { fitArcs, mapArcs } from '../../src/geometry/fit/arcs.ts';
import { arcCurve, cubicCurve } from '../../src/geometry/fit/curves.ts';
import { smoothPolyline } from '../../src/geometry/fit/polyline.ts';
import { fitStroke } from '../../src/geometry/fit/stroke.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { cornersOf, piecesOf, pointsAlong, strayOf } from '../support/arc-chain.ts';
import { ROUNDS } from '../support/rounds.ts';

const sampled = (count: number, at: (t: number) => Vec2) =>
  Array.from({ length: count + 1 }, (_, n) => at(n / count));
const pairs = (...numbers: number[]) =>
  numbers.flatMap((x, at): Vec2[] => (at % 2 ? [] : [[x, numbers[at + 1]]]));
const circle =
  (radius: number) =>
  (t: number): Vec2 => [radius * Math.cos(2 * Math.PI * t), radius * Math.sin(2 * Math.PI * t)];
const along =
  (corners: Vec2[]) =>
  (t: number): Vec2 => {
    const leg = Math.min(Math.floor(t * (corners.length - 1)), corners.length - 2);
    const share = t * (corners.length - 1) - leg;
    const [[x, y], [toX, toY]] = corners.slice(leg);
    return [x + share * (toX - x), y + share * (toY - y)];
  };

describe('arcs fitted to curves', () => {
  test('stay within the tolerance of any cubic, both ways, and are tangent', () => {
    const random = seededRandom(1);
    for (let round = 0; round < 20 * ROUNDS; round++) {
      const [a, b, c, d] = sampled(3, () => [10 * random(), 10 * random()]);
      const truth = sampled(1500, (t) => {
        const s = 1 - t;
        const blend = (i: number) =>
          s ** 3 * a[i] + 3 * s * s * t * b[i] + 3 * s * t * t * c[i] + t ** 3 * d[i];
        return [blend(0), blend(1)];
      });
      const chain = fitArcs([cubicCurve(a, b, c, d)], false, { tolerance: 1e-3 });
      expect(
        strayOf(
          truth.filter((_, n) => n % 5 === 0),
          chain,
        ),
      ).toBeLessThan(1e-3);
      if (round < 2) expect(strayOf(pointsAlong(chain, 4), { points: truth })).toBeLessThan(1e-3);
      expect(cornersOf(chain)).toEqual([]);
      expect(chain.points.length).toBeLessThan(30);
    }
  });

  test('keep a cusp as a corner', () => {
    const [a, b, c, d] = pairs(0, 0, 4, 4, 0, 4, 4, 0);
    const chain = fitArcs([cubicCurve(a, b, c, d)], false, { tolerance: 1e-3 });
    expect(strayOf([[2, 3]], chain)).toBeLessThan(1e-3);
    expect(Math.max(...pointsAlong(chain).map(([, y]) => y))).toBeLessThan(3.001);
    expect(chain.points.length).toBeLessThan(30);
  });

  test('take a small kink out of the curve, and leave the line and a real corner alone', () => {
    const [a, b, c, d, e, f] = pairs(-5, 0, 0, 0, 1, 0.01, 2, 1, 2, 2, 4, 2);
    const curves = [arcCurve(a, b, 0), cubicCurve(b, c, d, e), arcCurve(e, f, 0)];
    const chain = fitArcs(curves, false, { tolerance: 1e-3, slack: () => 0.02 });
    expect(cornersOf(chain)).toEqual([90]);
    expect([...chain.points.slice(0, 2), chain.bulges?.[0]]).toEqual([a, b, 0]);
  });

  test('give a closed shape of two pieces a third point', () => {
    const [a, b] = pairs(-1, 0, 1, 0);
    const chain = fitArcs([arcCurve(a, b, 0), arcCurve(b, a, 1)], true, { tolerance: 1e-3 });
    expect(chain).toMatchObject({ points: [a, b, [0, 1]], closed: true });
    expect(cornersOf(chain)).toEqual([90, 90]);
  });

  test('follow an uneven scaling', () => {
    const stadium = { points: pairs(0, -1, 2, -1, 2, 1, 0, 1), bulges: [0, 1, 0, 1], closed: true };
    const map = ([x, y]: Vec2): Vec2 => [-3 * x + 7, 0.5 * y];
    const chain = mapArcs(stadium, map, 1e-3);
    expect(strayOf(pointsAlong(stadium, 100).map(map), chain)).toBeLessThan(1e-3);
    expect(cornersOf(chain)).toEqual([]);
    expect(chain.bulges?.filter((bulge) => bulge === 0)).toHaveLength(2);
  });
});

describe('a smoothed polyline', () => {
  test('is the circle that its points lie on', () => {
    for (const sides of [12, 40, 400]) {
      const chain = smoothPolyline(sampled(sides, circle(2)).slice(0, -1), true, 2e-3);
      expect(cornersOf(chain)).toEqual([]);
      expect(strayOf(sampled(200, circle(2)), chain)).toBeLessThan(2e-3);
      expect(chain.points.length).toBeLessThanOrEqual(8);
    }
  });

  test('passes through few points, or through many rounded ones', () => {
    const rounded = sampled(500, (t) => [4 * t, Number((2 * (2 * t - 1) ** 2).toFixed(3))]);
    for (const points of [pairs(0, 2, 1, 0.5, 2, 0, 3, 0.5, 4, 2), rounded]) {
      const chain = smoothPolyline(points, false, 4e-3);
      expect(cornersOf(chain)).toEqual([]);
      expect(strayOf(points, chain)).toBeLessThan(4e-3);
      expect(chain.points.length).toBeLessThan(24);
    }
  });

  test('keeps corners and straight stretches', () => {
    const square = pairs(0, 0, 1, 0, 1, 1, 0, 1);
    expect(smoothPolyline(square, true, 1e-3)).toEqual({ points: square, closed: true });
    const quarter = sampled(16, (t) => circle(1)(0.5 + t / 4));
    const chain = smoothPolyline([[-3, 0], ...quarter, [5, -1]], false, 1e-3);
    expect(cornersOf(chain)).toEqual([90]);
    expect(piecesOf(chain).at(-1)).toMatchObject({ turn: 0, chord: 5 });
  });
});

describe('a freehand stroke', () => {
  const hand = (seed: number, count: number, at: (t: number) => Vec2) => {
    const random = seededRandom(seed);
    const shaken = (value: number) => Math.round(value + 3 * (random() - 0.5));
    return sampled(count, at).map(([x, y]): Vec2 => [shaken(x), shaken(y)]);
  };
  const valley = (t: number): Vec2 => [600 * t, 300 * (2 * t - 1) ** 2];

  test.each([20, 100, 1000])('of %i shaky points is a smooth valley', (count) => {
    for (let seed = 0; seed < 3 * ROUNDS; seed++) {
      const stroke = hand(seed, count, valley);
      const chain = fitStroke(stroke, false, 1);
      expect(cornersOf(chain)).toEqual([]);
      expect(strayOf(sampled(100, valley), chain)).toBeLessThan(3);
      expect([chain.points[0], chain.points.at(-1)]).toEqual([stroke[0], stroke[count]]);
      expect(chain.points.length).toBeLessThan(30);
    }
  });

  test.each([40, 150])('closes a circle of %i pixels without a seam', (radius) => {
    for (let seed = 0; seed < 3 * ROUNDS; seed++) {
      const chain = fitStroke(hand(seed, radius, circle(radius)).slice(0, -1), true, 1);
      expect([chain.closed, cornersOf(chain)]).toEqual([true, []]);
      expect(strayOf(sampled(100, circle(radius)), chain)).toBeLessThan(3.5);
    }
  });

  test('keeps the corners that were drawn', () => {
    const corners = pairs(0, 0, 200, 0, 200, 200, 30, 300, 300, 300);
    for (let seed = 0; seed < 3 * ROUNDS; seed++) {
      const chain = fitStroke(hand(seed, 200, along(corners)), false, 1);
      expect(cornersOf(chain)).toHaveLength(3);
      expect(strayOf(corners, chain)).toBeLessThan(5);
    }
  });

  test('may be a line, a dot, or go back on itself', () => {
    const line = sampled(50, (t) => [Math.round(300 * t), Math.round(70 * t)]);
    expect(fitStroke(line, false, 1)).toEqual({ points: pairs(0, 0, 300, 70), closed: false });
    expect(fitStroke(pairs(1, 1, 1, 1), false, 1).points).toEqual([[1, 1]]);
    const back = fitStroke(sampled(40, along(pairs(0, 0, 100, 0, 0, 0))), true, 1);
    expect(strayOf([[100, 0]], back)).toBeLessThan(3);
  });
});
