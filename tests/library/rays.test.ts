import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sweepCircleSegment, type Vec2 } from '../../src/index.ts';
import { seeded } from '../support/rounds.ts';

test('a ray hits a wall ahead of it at every speed and slope', () => {
  for (let i = 0; i < 200; i++) {
    const velocity = [1 + i / 7, 0.001 * i] as const;
    const hit = sweepCircleSegment({ position: [0, 0], velocity, radius: 0 }, [1, -1], [1, 1], 2);
    expect(hit?.time, `ray ${i}`).toBeCloseTo(1 / velocity[0], 12);
    expect(hit?.normal, `ray ${i}`).toEqual([-1, 0]);
  }
});

const between = (min: number, max: number) =>
  fc.integer({ min: 0, max: 1e6 }).map((share) => min + ((max - min) * share) / 1e6);

test('a ray or a speck, on a line or a parabola, hits the point that it was aimed at', () => {
  const aims = fc.record({
    radius: fc.constantFrom(0, 1e-300, 1e-18),
    size: fc.constantFrom(1e-6, 1, 1e6),
    offset: fc.constantFrom(0, 1e3),
    turn: between(0, 7),
    along: between(-0.99, 0.99),
    side: fc.constantFrom(-1, 1),
    slope: between(-20, 20),
    pull: fc.oneof(fc.constant(0), between(-1, 1)),
    time: between(1e-3, 10),
  });
  const hits = fc.property(
    aims,
    ({ radius, size, offset, turn, along, side, slope, pull, time }) => {
      // In the wall's own axes the circle starts at height 1, and its height falls to 0 at `time`.
      const [cos, sin] = [size * Math.cos(turn), size * Math.sin(turn)];
      const turned = (x: number, y: number): Vec2 => [
        cos * x - sin * side * y,
        sin * x + cos * side * y,
      ];
      const placed = (x: number, y: number) => turned(x + offset, y);
      const circle = {
        position: placed(along - slope, 1),
        velocity: turned(slope / time, -(1 + pull / 2) / time),
        acceleration: turned(0, pull / time ** 2),
        radius,
      };
      const hit = sweepCircleSegment(circle, placed(-1, 0), placed(1, 0), 2 * time);
      expect(hit!.time / time).toBeCloseTo(1, 8);
      for (const axis of [0, 1]) {
        expect(hit!.point[axis] / size).toBeCloseTo(placed(along, 0)[axis] / size, 6);
        expect(hit!.normal[axis]).toBeCloseTo(turned(0, 1)[axis] / size, 8);
      }
      expect(
        sweepCircleSegment(circle, placed(along + 1e-3, 0), placed(2, 0), 1.01 * time),
      ).toBeNull();
    },
  );
  fc.assert(hits, seeded(1000));
});
