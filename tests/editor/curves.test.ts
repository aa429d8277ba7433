import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canSmooth, smoothSelection, transformSelection } from '../../src/editor/actions.ts';
import { idsInside } from '../../src/editor/hit.ts';
import { transformObjects } from '../../src/editor/kinds/index.ts';
import { transformWall } from '../../src/editor/kinds/wall.ts';
import { withClosed, withPointPulled } from '../../src/editor/reshape.ts';
import { endsOf } from '../../src/editor/snap.ts';
import { distanceToWall } from '../../src/editor/wall-distance.ts';
import { bendRow, SEGMENT_ROWS } from '../../src/editor/wall-quantities.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { reachInside } from '../../src/measure/enclosure.ts';
import { checkScene, checkWall } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { PolylineWall } from '../../src/scene/types.ts';
import { cornersOf, kinksOf, pointsAlong, strayOf } from '../support/arc-chain.ts';
import { seeded } from '../support/rounds.ts';
import { path, rounded, testEditor } from './harness.ts';

const QUARTER = Math.SQRT2 - 1;
const wallOf = (wall: object) => checkWall(wall) as PolylineWall;
const BOWL = wallOf({ points: path(-2, 0, 2, 0), bulges: [1] });
const STADIUM = wallOf({
  points: path(-1, -1, 1, -1, 1, 1, -1, 1),
  bulges: [0, 1, 0, 1],
  closed: true,
});
const RING = wallOf({
  points: path(2, 0, -1, Math.sqrt(3), -1, -Math.sqrt(3)),
  bulges: Array(3).fill(Math.tan(Math.PI / 6)),
  closed: true,
});
/** A half-pipe with a flat bottom, and a deck on either side. */
const PIPE = wallOf({
  points: path(-5, 2, -3, 2, -1, 0, 1, 0, 3, 2, 5, 2),
  bulges: [0, QUARTER, 0, QUARTER, 0],
});
const WAVE = wallOf({
  points: path(0, 0, 1, 0, 2, 0, 3, 0, 4, 0, 5, 0),
  bulges: [0.3, -0.3, 0.3, -0.3, 0.3],
});
const curves = fc.constantFrom(BOWL, STADIUM, RING, PIPE, WAVE);
const pair = (most: number) =>
  fc.tuple(...[0, 1].map(() => fc.integer({ min: -100, max: 100 }).map((n) => (n * most) / 100)));
const cornerCount = (wall: PolylineWall) => kinksOf(wall).filter((kink) => !(kink < 1e-9)).length;

describe('a bulged wall is where its arcs are, and not where its chords are', () => {
  test('for distances', () => {
    const property = fc.property(curves, pair(6), fc.constantFrom(1, -1, 3), (wall, at, factor) => {
      const bent = { ...wall, bulges: wall.bulges?.map((bulge) => bulge * factor) };
      expect(distanceToWall(at, bent)).toBeCloseTo(strayOf([at], bent), 9);
    });
    fc.assert(property, seeded(200));
  });

  test('for a click, the eraser and a marquee', () => {
    const e = testEditor({ walls: [BOWL] }, 'select');
    e.click([0, 0]);
    expect(e.editor.selection.size).toBe(0);
    e.click([0, -2]);
    expect(e.editor.selection.size).toBe(1);
    expect(idsInside(e.editor, { min: [-3, -1.9], max: [3, 1] })).toEqual([]);
    expect(idsInside(e.editor, { min: [-3, -2.1], max: [3, 0.1] })).toEqual([0]);
    e.input.useTool('erase');
    e.drag([0, 1], [0, -1]);
    expect(e.editor.doc.walls).toHaveLength(1);
    e.drag([0, -1], [0, -3]);
    expect(e.editor.doc.walls).toHaveLength(0);
  });

  test('for the Fill tool', () => {
    const e = testEditor({ walls: [BOWL] }, 'fill');
    e.editor.setToolDefaults({ fill: { ...e.editor.toolDefaults.fill, count: 500 } });
    e.drag([-3, -3], [3, 1]);
    const { balls } = e.editor.doc;
    for (const { position, radius } of balls)
      expect(strayOf([position], BOWL)).toBeGreaterThan(radius);
    expect(
      balls.some(({ position: [x, y], radius }) => Math.abs(x) < 1 && Math.abs(y) < radius),
    ).toBe(true);
  });

  test('for the room inside it', () => {
    expect(rounded(reachInside(RING, 0.5))).toEqual(
      rounded({ area: Math.PI * 1.5 ** 2, perimeter: 3 * Math.PI }),
    );
    const stadium = { area: Math.PI * 0.75 ** 2 + 2 * 1.5, perimeter: 1.5 * Math.PI + 4 };
    expect(rounded(reachInside(STADIUM, 0.25))).toEqual(rounded(stadium));
    const clockwise = transformWall(STADIUM, { stretch: [-1, 1] });
    expect(rounded(reachInside(clockwise, 0.25))).toEqual(rounded(stadium));
  });
});

test('ends and corners are snapped to, and smooth joints are not', () => {
  expect(endsOf(PIPE)).toEqual(path(-5, 2, -3, 2, 3, 2, 5, 2));
  expect(endsOf(STADIUM)).toEqual([]);
});

describe('reshaping', () => {
  test('a point goes where it is pulled, and no smooth joint becomes a corner', () => {
    const property = fc.property(curves, fc.nat(), pair(0.8), (wall, n, [dx, dy]) => {
      const index = n % wall.points.length;
      const to: Vec2 = [wall.points[index][0] + dx, wall.points[index][1] + dy];
      const pulled = withPointPulled(wall, index, to, 0.44);
      expect(checkWall(pulled)).toEqual(pulled);
      expect(pulled.points).toContainEqual(to);
      expect(cornerCount(pulled)).toBe(cornerCount(wall));
      expect(strayOf(pointsAlong(pulled), wall)).toBeLessThanOrEqual(
        1.25 * Math.hypot(dx, dy) + 1e-9,
      );
      expect(pulled.points.length).toBeLessThan(wall.points.length + 30);
    });
    fc.assert(property, seeded(150));
  });

  test('what lies beyond a corner stays exactly as it was', () => {
    const { points, bulges } = withPointPulled(PIPE, 2, [-1, -3]);
    expect([...points.slice(0, 2), ...points.slice(-2)]).toEqual(path(-5, 2, -3, 2, 3, 2, 5, 2));
    expect([bulges?.[0], bulges?.at(-1)]).toEqual([0, 0]);
  });

  test('a handle pulls a curve in one undo step', () => {
    const e = testEditor({ walls: [WAVE] }, 'select');
    e.click([2, 0]);
    e.input.reshape(true);
    e.drag([2, 0], [2, 1]);
    expect(rounded(e.points())).toContainEqual([2, 1]);
    expect([cornerCount(e.editor.doc.walls[0] as PolylineWall), e.undoSteps()]).toEqual([0, 1]);
  });

  test('closing and opening keep one bulge to each segment', () => {
    expect(checkWall(withClosed(WAVE, true))).toMatchObject({
      bulges: [...(WAVE.bulges ?? []), 0],
    });
    expect(withClosed(withClosed(WAVE, true), false)).toEqual(WAVE);
  });

  test('a typed bend makes an arc, whose length is along it, and no bend leaves a plain wall', () => {
    const straight = { ...wallOf({ points: BOWL.points }), id: 0 };
    const [bend] = bendRow('Bend', 0).quantities;
    const [length] = SEGMENT_ROWS[2].quantities;
    const bowl = bend.set(straight, 180);
    expect(rounded([bowl.bulges, length.get(bowl)])).toEqual(rounded([[1], 2 * Math.PI]));
    expect(rounded(length.set(bowl, Math.PI).points)).toEqual(path(-2, 0, 0, 0));
    expect(bend.set(bowl, 0)).toStrictEqual(straight);
  });
});

describe('stretching and flipping', () => {
  test('the new wall follows the image of the old, with the same corners', () => {
    const factor = fc.constantFrom(1, -1, 0.1, 0.7, -2, 5);
    const property = fc.property(curves, factor, factor, (wall, across, up) => {
      const moved = transformWall(wall, { stretch: [across, up] });
      const image = pointsAlong(wall).map(([x, y]): Vec2 => [x * across, y * up]);
      const isEven = Math.abs(across) === Math.abs(up);
      expect(strayOf(image, moved)).toBeLessThan(
        isEven ? 1e-12 : 2e-3 * Math.max(Math.abs(across), Math.abs(up)),
      );
      expect(cornerCount(moved)).toBe(cornerCount(wall));
      if (isEven) expect(moved.points).toHaveLength(wall.points.length);
    });
    fc.assert(property, seeded(80));
  });

  test('a flip mirrors everything that has a direction', () => {
    const oscillation = { amplitude: [1, 1], period: 1 };
    const doc = docFromScene(
      checkScene({
        walls: [
          {
            arc: { center: [1, 0], radius: 1, from: 0, to: 1 },
            motion: { velocity: [1, 2], spin: 3, oscillation },
          },
        ],
        balls: [{ position: [1, 2], velocity: [3, 4], spin: 5, radius: 1 }],
        emitters: [{ position: [1, 0], direction: 0.5 }],
      }),
    );
    expect(rounded(transformObjects(doc, { stretch: [-1, 1] }))).toMatchObject(
      rounded({
        walls: [
          {
            arc: { center: [-1, 0], radius: 1, from: Math.PI - 1, to: Math.PI },
            motion: { velocity: [-1, 2], spin: -3, oscillation: { amplitude: [-1, 1] } },
          },
        ],
        balls: [{ position: [-1, 2], velocity: [-3, 4], spin: -5, radius: 1 }],
        emitters: [{ position: [-1, 0], direction: Math.PI - 0.5 }],
      }),
    );
  });

  test('a squashed curve is one that the editor accepts', () => {
    const e = testEditor({ walls: [STADIUM] });
    e.editor.select([0]);
    transformSelection(e.editor, { stretch: [1, 0.5] });
    expect([e.messages(), e.undoSteps()]).toEqual([[], 1]);
  });
});

describe('Smooth', () => {
  test('turns a valley of segments into arcs, and keeps the corners of its decks', () => {
    const valley = Array.from({ length: 21 }, (_, i): Vec2 => [i / 5 - 2, (i / 5 - 2) ** 2 / 2]);
    const e = testEditor({ walls: [{ points: [[-4, 2], ...valley, [4, 2]], friction: 0.3 }] });
    e.editor.select([0]);
    smoothSelection(e.editor);
    const wall = e.editor.doc.walls[0] as PolylineWall;
    // The parabola meets the decks at atan 2.
    expect(cornersOf(wall).map((kink) => Math.abs(kink - 63.4) < 1)).toEqual([true, true]);
    expect(strayOf(valley, wall)).toBeLessThan(0.008);
    expect([wall.friction, e.undoSteps()]).toEqual([0.3, 1]);
  });

  test.each([false, true])(
    'mends the segments and slight kinks among arcs (closed: %s)',
    (closed) => {
      const facets = Array.from(
        { length: 11 },
        (_, i): Vec2 => [2 * Math.sin((i * Math.PI) / 20), -2 * Math.cos((i * Math.PI) / 20)],
      );
      const bulges = [0.9 * QUARTER, ...Array(closed ? 11 : 10).fill(0)];
      const e = testEditor({ walls: [{ points: [[-2, 0], ...facets], bulges, closed }] });
      e.editor.select([0]);
      smoothSelection(e.editor);
      const wall = e.editor.doc.walls[0] as PolylineWall;
      expect(cornersOf(wall)).toEqual(closed ? [90, 94] : []);
      expect(strayOf(facets, wall)).toBeLessThan(0.004);
      expect(canSmooth(e.editor.doc)).toBe(closed);
    },
  );

  test.each([{ points: STADIUM.points, closed: true }, PIPE])(
    'says so when there are only corners',
    (wall) => {
      const e = testEditor({ walls: [wall] });
      e.editor.select([0]);
      smoothSelection(e.editor);
      expect([e.messages()[0], e.undoSteps()]).toEqual([
        expect.stringContaining('nothing to smooth'),
        0,
      ]);
    },
  );
});
