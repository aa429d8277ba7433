import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { WallPose } from '../../src/engine/readout.ts';
import { distanceToSegment } from '../../src/geometry/segment.ts';
import { distance, type Vec2 } from '../../src/geometry/vec.ts';
import { type Camera, toWorld } from '../../src/geometry/view.ts';
import type { Strokes } from '../../src/render/batch.ts';
import { PLAIN_INK, WallLayer } from '../../src/render/layers/walls.ts';
import type { Brush, Placement } from '../../src/render/painter.ts';
import { THEMES } from '../../src/render/theme.ts';
import { viewOf } from '../../src/render/view.ts';
import type { DocWall } from '../../src/scene/doc.ts';
import { bulgeArc } from '../../src/scene/wall-shape.ts';
import { seeded } from '../support/rounds.ts';
import { segmentsOf } from './support.ts';

const CAMERA: Camera = { center: [0, 0], scale: 10, width: 800, height: 600 };

function wall(id: number, ...points: Vec2[]): DocWall {
  return { id, points, closed: false, thickness: 0, restitution: 1, friction: 0 };
}

/** Draws walls as a painter would, and counts the segments that it would have to upload. */
function easel() {
  const layer = new WallLayer(PLAIN_INK);
  const versions = new Map<Strokes, number>();
  return (walls: DocWall[], camera = CAMERA, poses: WallPose[] = []) => {
    const drawn = { segments: [] as [Vec2, Vec2][], traced: 0, batches: 0 };
    const strokes = (batch: Strokes, placement?: Placement) => {
      const segments = segmentsOf(batch, placement);
      if (versions.get(batch) !== batch.version) drawn.traced += segments.length;
      versions.set(batch, batch.version);
      drawn.segments.push(...segments);
      drawn.batches++;
    };
    layer.draw({ strokes } as Brush, viewOf(camera, THEMES.light, 1), walls, poses);
    return drawn;
  };
}

const MANY = Array.from({ length: 100_000 }, (_, id) => wall(id, [id / 1e4, 0], [id / 1e4, 1]));

test('still walls are traced once, and not again for a small pan or zoom', () => {
  const draw = easel();
  expect(draw(MANY).traced).toBe(100_000);
  expect(draw(MANY).traced).toBe(0);
  const moved = draw(MANY, { ...CAMERA, center: [10, 0], scale: 15 });
  expect(moved.traced).toBe(0);
  expect(moved.segments[0]).toEqual([
    [250, 300],
    [250, 285],
  ]);
});

test('adding, moving or erasing one wall of 100,000 traces only its neighbours again', () => {
  const draw = easel();
  const extra = wall(-1, [0, 0], [1, 1]);
  draw(MANY);
  for (const walls of [[...MANY, extra], MANY.with(50_000, extra), MANY.slice(1)]) {
    const { traced, segments } = draw(walls);
    expect(segments).toHaveLength(walls.length);
    expect(traced).toBeLessThan(12_500);
  }
});

test('walls drawn one at a time share a few batches', () => {
  const draw = easel();
  for (let count = 1; count < 300; count++) draw(MANY.slice(0, count));
  expect(draw(MANY.slice(0, 300)).batches).toBeLessThanOrEqual(2);
});

test('a wall 2,000 km long is in its place at a micrometre a pixel, far from the origin', () => {
  const camera: Camera = { ...CAMERA, center: [900_000, 900_000 - 1e-4], scale: 1e6 };
  const [[a, b]] = easel()([wall(0, [-1e6, -1e6], [1e6, 1e6])], camera).segments;
  // The line y = x passes 100 pixels above the middle of the screen.
  for (const [x, y] of [a, b]) expect(x + y).toBeCloseTo(400 + 200, 2);
});

test('a moving wall is drawn at its pose', () => {
  const spinning = { ...wall(3, [0, 0], [1, 0]), motion: { velocity: [0, 0], spin: 1 } } as const;
  const pose: WallPose = { id: 3, angle: Math.PI / 2, shift: [2, 0] };
  expect(easel()([spinning], CAMERA, [pose]).segments).toEqual([
    [
      [420, 300],
      [420, 290],
    ],
  ]);
});

test('a bulge is drawn on its true circle at any zoom, and through the point in view', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const cases = fc.tuple(between(-4, 3), fc.boolean(), between(0, 1), between(0, 6));
  const check = ([size, isClockwise, share, zoom]: [number, boolean, number, number]) => {
    const bulge = (isClockwise ? -1 : 1) * 10 ** size;
    const { center, radius, from, span } = bulgeArc([3, 1], [-1, 4], bulge)!;
    const angle = from + share * span;
    const [x, y] = [center[0] + radius * Math.cos(angle), center[1] + radius * Math.sin(angle)];
    const camera: Camera = { ...CAMERA, center: [x, y], scale: 10 ** zoom };
    const { segments } = easel()([{ ...wall(0, [3, 1], [-1, 4]), bulges: [bulge] }], camera);
    const offCircle = (pixel: Vec2) =>
      Math.abs(distance(toWorld(camera, pixel), center) - radius) * camera.scale;
    const middles = segments.map(([a, b]): Vec2 => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2]);
    expect(Math.max(...[...segments.flat(), ...middles].map(offCircle))).toBeLessThan(0.05);
    const gaps = segments.map(([a, b]) => distanceToSegment([400, 300], a, b));
    expect(Math.min(...gaps)).toBeLessThan(0.35);
    expect(segments.length).toBeLessThan(600);
  };
  fc.assert(fc.property(cases, check), seeded(100));
});

test('the bulge of a closing segment turns and shifts with its wall', () => {
  const points: Vec2[] = [
    [2, 0],
    [0, 2],
    [-2, 0],
  ];
  const motion = { velocity: [0, 0], spin: 1 } as const;
  const drop = { ...wall(3, ...points), closed: true, bulges: [0, 0, 1], motion };
  const pose: WallPose = { id: 3, angle: Math.PI / 2, shift: [1, 0] };
  const [, , ...arc] = easel()([drop], CAMERA, [pose]).segments;
  // The half circle below the origin now lies to the right of (1, 0).
  for (const point of arc.flat()) expect(distance(point, [410, 300])).toBeCloseTo(20, 3);
  expect(Math.max(...arc.flat().map(([x]) => x))).toBeCloseTo(430, 3);
});
