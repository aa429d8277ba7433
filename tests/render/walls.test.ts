import { expect, test } from 'vitest';
import type { WallPose } from '../../src/engine/readout.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import type { Camera } from '../../src/geometry/view.ts';
import type { Strokes } from '../../src/render/batch.ts';
import { PLAIN_INK, WallLayer } from '../../src/render/layers/walls.ts';
import type { Brush, Placement } from '../../src/render/painter.ts';
import { THEMES } from '../../src/render/theme.ts';
import { viewOf } from '../../src/render/view.ts';
import type { DocWall } from '../../src/scene/doc.ts';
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
