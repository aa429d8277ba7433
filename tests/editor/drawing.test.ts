import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/geometry/random.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { toScreen } from '../../src/geometry/view.ts';
import type { PolylineWall } from '../../src/scene/types.ts';
import { prefer } from '../../src/store/state.ts';
import { cornersOf } from '../support/arc-chain.ts';
import { path, rounded, testEditor } from './harness.ts';

describe('the Wall tool', () => {
  test('a drag previews its length and angle, then leaves one wall of two points', () => {
    const e = testEditor();
    e.down([0, 0]);
    e.move([3, 4]);
    expect(e.labels()).toEqual(['5 m · 53°']);
    expect(e.editor.doc.walls).toEqual([]);
    e.up([3, 4]);
    expect(e.editor.doc.walls).toMatchObject([{ points: path(0, 0, 3, 4), closed: false }]);
    expect(e.undoSteps()).toBe(1);
  });

  test('clicks chain one polyline, which closes on its first point, as one undo step', () => {
    const e = testEditor();
    for (const at of path(0, 0, 2, 0, 2, 2, 0.03, 0.02)) e.click(at);
    expect(e.editor.doc.walls).toMatchObject([{ points: path(0, 0, 2, 0, 2, 2), closed: true }]);
    expect([e.undoSteps(), e.input.unfinished]).toEqual([1, false]);
  });

  test('a second click on the last point ends the chain open', () => {
    const e = testEditor();
    for (const at of path(0, 0, 2, 0, 2, 2, 2, 2)) e.click(at);
    expect(e.editor.doc.walls).toMatchObject([{ points: path(0, 0, 2, 0, 2, 2), closed: false }]);
    expect(e.input.unfinished).toBe(false);
  });

  test('a stray click before a drag leaves no trace', () => {
    const e = testEditor();
    e.click([5, 5]);
    e.drag([0, 0], [1, 0]);
    expect(e.editor.doc.walls).toMatchObject([{ points: path(0, 0, 1, 0) }]);
  });

  test('a click that slides a little still adds to the chain', () => {
    const e = testEditor();
    e.click([0, 0]);
    e.drag([2, 0], [2.06, 0]);
    expect([e.points(), e.input.unfinished]).toEqual([path(0, 0, 2, 0), true]);
  });

  test('a cancelled drag leaves nothing, even when the button comes up later', () => {
    const e = testEditor();
    e.down([0, 0]);
    e.move([1, 1]);
    expect(e.input.cancel()).toBe(true);
    e.up([2, 2]);
    expect([e.editor.doc.walls, e.undoSteps()]).toEqual([[], 0]);
  });

  test('running balls bounce off a new wall at once', () => {
    const e = testEditor({ balls: [{ position: [0, 0], velocity: [1, 0], radius: 0.1 }] });
    e.advance(1);
    e.drag([2.1, -1], [2.1, 1]);
    e.advance(2);
    expect(rounded(e.running().balls[0])).toMatchObject({ position: [1, 0], velocity: [-1, 0] });
  });
});

describe('snapping', () => {
  const scene = { walls: [{ points: path(0.123, 0.456, 2, 2) }] };

  test('an end near another becomes that very point', () => {
    const e = testEditor(scene);
    e.drag([-3, 0], [0.16, 0.41]);
    expect(e.points(1)[1]).toEqual([0.123, 0.456]);
  });

  test('the end of an arc is an end too', () => {
    const e = testEditor({ walls: [{ arc: { center: [0, 0], radius: 1, from: 0, to: 1 } }] });
    e.drag([3, 3], [1.04, -0.03]);
    expect(e.points(1)[1]).toEqual([1, 0]);
  });

  test('Mod turns ends off and flips the grid', () => {
    const e = testEditor(scene);
    e.drag([-3.2, 0.1], [0.16, 0.41], { mod: true });
    expect(rounded(e.points(1))).toEqual(path(-3, 0, 0, 0));
    prefer(e.store, { snapToGrid: true });
    e.drag([4.2, 4.1], [5.9, 4.8]);
    e.drag([4.5, 7.5], [5.5, 7.5], { mod: true });
    expect([e.points(2), e.points(3)]).toEqual([path(4, 4, 6, 5), path(4.5, 7.5, 5.5, 7.5)]);
  });

  test('Shift holds multiples of 15°, and an upright wall is exactly upright', () => {
    const e = testEditor();
    e.drag([0, 0], [2, 1.1], { shift: true });
    const [x, y] = e.points()[1];
    expect(Math.atan2(y, x)).toBeCloseTo(Math.PI / 6, 12);
    e.drag([5, 0], [5.1, 3], { shift: true });
    expect(e.points(1)[1][0]).toBe(5);
  });
});

describe('shapes', () => {
  test('a rectangle is closed, and Shift makes it square', () => {
    const e = testEditor({}, 'rectangle');
    e.drag([2, 1], [0, 0]);
    e.drag([5, 5], [6, 3], { shift: true });
    expect(e.editor.doc.walls).toMatchObject([
      { points: path(0, 0, 2, 0, 2, 1, 0, 1), closed: true },
      { points: path(5, 3, 7, 3, 7, 5, 5, 5), closed: true },
    ]);
  });

  test('a circle is a true circle, and an arc dragged to the right is a bowl', () => {
    const e = testEditor({}, 'circle');
    e.drag([1, 1], [4, 5]);
    e.editor.setToolDefaults({ curve: 'arc' });
    e.drag([-1, -5], [1, -5]);
    expect(e.arc(0)).toEqual({ center: [1, 1], radius: 5 });
    expect(e.arc(1)).toEqual({ center: [0, -5], radius: 1, from: Math.PI, to: 2 * Math.PI });
  });

  test('a shaky freehand bowl comes out smooth enough for a ball to slide through', () => {
    const random = seededRandom(3);
    const shaky = Array.from({ length: 300 }, (_, i): Vec2 => {
      const x = i / 50 - 3;
      return [x, Math.round(100 * ((x * x) / 4) + 2 * random() - 1) / 100];
    });
    const balls = [{ position: [-2.4, 1.6] as const, radius: 0.1, restitution: 0 }];
    const e = testEditor({ gravity: [0, -9.81], balls }, 'freehand');
    e.stroke(shaky);
    expect(e.points().length).toBeLessThan(shaky.length / 3);
    for (const [x, y] of e.points()) expect(Math.abs(y - (x * x) / 4)).toBeLessThan(0.02);

    let highest = 0;
    for (let i = 0; i < 150; i++) {
      e.advance(1 / 60);
      const [x, y] = e.running().balls[0].position;
      if (x > 0) highest = Math.max(highest, y);
    }
    expect(cornersOf(e.editor.doc.walls[0] as PolylineWall)).toEqual([]);
    expect(highest).toBeGreaterThan(0.98 * 1.6);
  });

  test('a corner that is drawn freehand stays a corner', () => {
    const e = testEditor({}, 'freehand');
    e.stroke(Array.from({ length: 81 }, (_, i): Vec2 => [i / 20 - 2, Math.abs(i / 20 - 2)]));
    expect(cornersOf(e.editor.doc.walls[0] as PolylineWall)).toEqual([90]);
  });

  test('a freehand stroke that comes back to its start is closed', () => {
    const e = testEditor({}, 'freehand');
    e.stroke(path(0, 0, 2, 0, 2, 2, 0, 2, 0.02, 0.03));
    expect(e.editor.doc.walls).toMatchObject([{ closed: true }]);
  });
});

describe('the Ball tool', () => {
  test('a click places a ball like those that the sliders show', () => {
    const balls = [0.2, 0.4].map((radius, x) => ({
      position: [x, 5] as const,
      velocity: [0, 10 * radius] as const,
      radius,
    }));
    const e = testEditor({ balls }, 'ball');
    e.click([1, 1]);
    const { position, velocity, radius } = e.editor.doc.balls[2];
    expect(rounded([position, Math.hypot(...velocity), radius])).toEqual([[1, 1], 3, 0.3]);
  });

  test('a drag throws it along the arrow', () => {
    const e = testEditor({}, 'ball');
    e.drag([0, 0], [1, 2]);
    expect(rounded(e.editor.doc.balls)).toMatchObject([{ position: [0, 0], velocity: [3, 6] }]);
  });
});

describe('the Erase tool', () => {
  const walls = [1, 2, 3].map((x) => ({ points: path(x, -1, x, 1), locked: x === 2 }));

  test('one quick stroke takes every unlocked wall that it crosses, as one undo step', () => {
    const e = testEditor({ walls }, 'erase');
    e.stroke(path(0, 0, 4, 0));
    expect([e.editor.doc.walls.length, e.editor.doc.walls[0].locked, e.undoSteps()]).toEqual([
      1,
      true,
      1,
    ]);
  });

  test('cancelling brings back what the stroke took, in the run too', () => {
    const e = testEditor({ walls }, 'erase');
    e.advance(1);
    e.down([0, 0]);
    e.move([4, 0]);
    expect(e.running().walls).toHaveLength(1);
    e.input.cancel();
    expect([e.editor.doc.walls.length, e.running().walls.length]).toEqual([3, 3]);
  });

  test('a ball is erased where it is now, not where it started', () => {
    const e = testEditor({ balls: [{ position: [0, 0], velocity: [2, 0], radius: 0.1 }] }, 'erase');
    e.advance(1);
    e.click([0, 0]);
    expect(e.editor.doc.balls).toHaveLength(1);
    e.click([2, 0]);
    expect([e.editor.doc.balls, e.running().balls]).toEqual([[], []]);
  });
});

describe('fingers', () => {
  test('a second finger cancels the stroke, and the two then pan and pinch', () => {
    const e = testEditor();
    const [first, second] = [1, 2].map((id) => ({ id, device: 'touch' as const }));
    e.down([-1, 0], first);
    e.move([-1, 1], first);
    e.down([1, 1], second);
    e.move([0, 0], { ...first, pixel: [700, 500] });
    e.move([0, 0], { ...second, pixel: [1100, 500] });
    e.up([0, 0], first);
    e.up([0, 0], second);
    expect(e.editor.doc.walls).toEqual([]);
    expect(rounded(path(-1, 1, 1, 1).map((at) => toScreen(e.editor.camera, at)))).toEqual(
      path(700, 500, 1100, 500),
    );
  });

  test('a palm does not disturb a pen', () => {
    const e = testEditor();
    e.down([0, 0], { device: 'pen' });
    for (const id of [2, 3]) e.down([id, 5], { id, device: 'touch' });
    e.move([4, 4], { id: 2, device: 'touch' });
    e.up([1, 0], { device: 'pen' });
    expect(e.points()).toEqual(path(0, 0, 1, 0));
  });
});

test.each(['wall', 'freehand', 'rectangle', 'circle', 'ball', 'fill'] as const)(
  'the keyboard adds and selects something with the %s tool',
  (tool) => {
    const e = testEditor({}, tool);
    e.input.stamp();
    const made = [...e.editor.doc.balls, ...e.editor.doc.walls].map(({ id }) => id);
    expect(made).toHaveLength(tool === 'fill' ? 50 : 1);
    expect([[...e.editor.selection], e.undoSteps()]).toEqual([made, 1]);
  },
);
