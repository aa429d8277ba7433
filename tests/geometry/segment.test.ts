import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  closestPointOnSegment,
  distanceToSegment,
  signedDistanceToLine,
  sweepCircleSegment,
} from '../../src/index.ts';

const number = (most) =>
  fc.integer({ min: -1000 * most, max: 1000 * most }).map((whole) => whole / 1000);
const vector = (most) => fc.tuple(number(most), number(most));
const SEEDED = { seed: 1, numRuns: 1000 };

/** The three cases: before a, beyond b, and between, where it is a triangle's height. */
function threeCaseDistance([px, py], [ax, ay], [bx, by]) {
  if ((px - ax) * (bx - ax) + (py - ay) * (by - ay) <= 0) return Math.hypot(px - ax, py - ay);
  if ((px - bx) * (ax - bx) + (py - by) * (ay - by) <= 0) return Math.hypot(px - bx, py - by);
  return Math.abs((ax - px) * (by - py) - (ay - py) * (bx - px)) / Math.hypot(bx - ax, by - ay);
}

it('the clamped projection agrees with the three-case form', () => {
  const agrees = fc.property(vector(9), vector(9), vector(9), (point, a, b) => {
    const closest = closestPointOnSegment(point, a, b);
    expect(distanceToSegment(point, a, b)).toBeCloseTo(threeCaseDistance(point, a, b), 10);
    expect(threeCaseDistance(closest, a, b)).toBeLessThan(1e-10);
  });
  fc.assert(agrees, SEEDED);
});

it('a segment of zero length is its point', () => {
  expect(closestPointOnSegment([4, 5], [1, 1], [1, 1])).toEqual([1, 1]);
  expect(distanceToSegment([4, 5], [1, 1], [1, 1])).toBe(5);
  expect(signedDistanceToLine([4, 5], [1, 1], [1, 1])).toBe(5);
});

it('the signed distance is positive to the left, also beyond the ends', () => {
  expect(signedDistanceToLine([9, 2], [0, 0], [4, 0])).toBe(2);
  expect(signedDistanceToLine([9, 2], [4, 0], [0, 0])).toBe(-2);
});

describe('a swept circle', () => {
  const [a, b] = [
    [1, -1],
    [1, 1],
  ];
  const sweep = (position, velocity, maxTime = 10) =>
    sweepCircleSegment({ position, velocity, radius: 0.25 }, a, b, maxTime);

  it('gives the time, the point on the segment and the normal towards itself', () => {
    expect(sweep([0, 0.5], [1, 0])).toEqual({ time: 0.75, point: [1, 0.5], normal: [-1, 0] });
    expect(sweep([1, 3], [0, -1], Infinity)).toEqual({ time: 1.75, point: [1, 1], normal: [0, 1] });
  });

  it('misses what is too late, behind it or beside it', () => {
    expect(sweep([0, 0], [1, 0], 0.7)).toBeNull();
    expect(sweep([0, 0], [-1, 0], Infinity)).toBeNull();
    expect(sweep([0, 1.26], [1, 0], Infinity)).toBeNull();
    expect(sweep([0, 0], [0, 0], Infinity)).toBeNull();
  });

  it('that overlaps hits at once only if it is approaching', () => {
    expect(sweep([0.9, 0], [1, 0]).time).toBe(0);
    expect(sweep([0.9, 0], [-1, 0])).toBeNull();
    expect(sweep([0.9, 0], [0, 1])).toBeNull();
  });

  it('on a line or a parabola first touches where a fine march does', () => {
    const pull = fc.oneof(fc.constant([0, 0]), vector(10));
    const agrees = fc.property(
      vector(2),
      vector(5),
      pull,
      vector(2),
      vector(2),
      (position, velocity, acceleration, from, to) => {
        const at = (time) =>
          position.map((x, axis) => x + (velocity[axis] + (acceleration[axis] * time) / 2) * time);
        const gap = (time) => threeCaseDistance(at(time), from, to) - 0.3;
        fc.pre(gap(0) > 0);
        const hit = sweepCircleSegment(
          { position, velocity, acceleration, radius: 0.3 },
          from,
          to,
          1,
        );
        let least = Infinity;
        for (let time = 0; time < (hit?.time ?? 1); time += 0.002)
          least = Math.min(least, gap(time));
        expect(least).toBeGreaterThan(-1e-12);
        if (hit) expect(Math.abs(gap(hit.time))).toBeLessThan(1e-12);
      },
    );
    fc.assert(agrees, SEEDED);
  });
});
