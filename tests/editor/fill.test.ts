import { expect, test } from 'vitest';
import { previewBallValue } from '../../src/editor/ball-values.ts';
import { firstScene } from '../../src/editor/first-scene.ts';
import { distanceToSegment } from '../../src/geometry/segment.ts';
import { distance } from '../../src/geometry/vec.ts';
import { World } from '../../src/library/world.ts';
import type { Ball, PolylineWall } from '../../src/scene/types.ts';
import { path, testEditor } from './harness.ts';

function smallestGap(balls: readonly Ball[]) {
  return Math.min(
    ...balls.map((a, i) =>
      Math.min(
        ...balls.slice(0, i).map((b) => distance(a.position, b.position) - a.radius - b.radius),
      ),
    ),
  );
}

function filled(seed: number, count = 200) {
  const e = testEditor(
    {
      walls: [
        { points: path(-9, -9, 9, 9), thickness: 0.4 },
        { arc: { center: [2, -2], radius: 1 } },
      ],
      balls: [{ position: [-2, 2], velocity: [2, 0], radius: 0.15 }],
    },
    'fill',
  );
  e.editor.setToolDefaults({ fill: { count, seed, speedSpread: 0.5, sizeSpread: 0.3 } });
  e.advance(1);
  e.drag([-4, -4], [4, 4]);
  return e;
}

test.each([1, 2, 3, 4, 5])('seed %i fills the region clear of walls and of all balls', (seed) => {
  const e = filled(seed);
  const added = e.editor.doc.balls.slice(1);
  expect(added).toHaveLength(200);
  expect(smallestGap(e.editor.doc.balls)).toBeGreaterThan(0);
  expect(smallestGap(e.running().balls)).toBeGreaterThan(0);
  for (const { position, radius, velocity } of added) {
    expect(Math.max(...position.map(Math.abs)) + radius).toBeLessThanOrEqual(4);
    expect(distanceToSegment(position, [-9, -9], [9, 9])).toBeGreaterThan(radius + 0.2);
    expect(Math.abs(distance(position, [2, -2]) - 1)).toBeGreaterThan(radius);
    expect(Math.abs(radius / 0.15 - 1)).toBeLessThanOrEqual(0.3);
    expect(Math.abs(Math.hypot(...velocity) / 2 - 1)).toBeLessThanOrEqual(0.5);
  }
});

test('the same seed gives the same balls, and another seed others', () => {
  expect(filled(1).editor.doc).toEqual(filled(1).editor.doc);
  expect(filled(1).editor.doc).not.toEqual(filled(2).editor.doc);
});

test('a region that is too small takes what fits and says so', () => {
  const e = filled(1, 5000);
  const added = e.editor.doc.balls.length - 1;
  expect(smallestGap(e.editor.doc.balls)).toBeGreaterThan(0);
  expect(e.messages()[0]).toContain(`room for ${added} of 5,000 balls`);
});

test.each([0.3, 0.8, 1, 2, 5])(
  'the first scene for an aspect of %s keeps its balls at 1,000 m/s',
  (aspect) => {
    const scene = firstScene(aspect);
    expect(scene.balls).toHaveLength(24);
    expect(smallestGap(scene.balls)).toBeGreaterThan(0);
    const balls = scene.balls.map((ball) => ({
      ...ball,
      velocity: [ball.velocity[0] * 334, ball.velocity[1] * 334] as const,
    }));
    const world = new World({ ...scene, balls });
    world.advance(3);
    const corners = (scene.walls[0] as PolylineWall).points;
    const [width, height] = [0, 1].map((axis) =>
      Math.max(...corners.map((corner) => corner[axis])),
    );
    const inside = world
      .toScene()
      .balls.filter(({ position: [x, y] }) => x > 0 && x < width && y > 0 && y < height);
    expect(inside).toHaveLength(24);
  },
);

test.each([0.8, 2])(
  'the first scene for an aspect of %s is still lively at the end of the Radius slider',
  (aspect) => {
    const e = testEditor(firstScene(aspect));
    const energy = () =>
      e.running().balls.reduce((sum, { velocity: [x, y] }) => sum + x * x + y * y, 0);
    e.advance(2);
    const before = energy();
    previewBallValue(e.editor, 'radius', 0.5);
    e.advance(3);
    expect(e.running().balls).toHaveLength(24);
    expect(energy() / before).toBeCloseTo(1, 6);
  },
);
