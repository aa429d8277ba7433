import { describe, expect, test } from 'vitest';
import { TOOLS, type ToolName } from '../../src/editor/tools/index.ts';
import type { Vec2 } from '../../src/geometry/vec.ts';
import { path, rounded, testEditor } from './harness.ts';

const finger = { device: 'touch' } as const;
const square = { points: path(0, 0, 2, 0, 2, 2, 0, 2), closed: true };
const ramp = Array.from({ length: 41 }, (_, i): Vec2 => [i / 10, (1 - i / 40) ** 2 * 2]);
/** 200 balls that lie on the ramp in five layers. */
const heap = ramp
  .slice(1)
  .flatMap(([x, y]) =>
    [1, 2, 3, 4, 5].map((layer) => ({ position: [x, y + 0.09 * layer] as const, radius: 0.04 })),
  );

type TestEditor = ReturnType<typeof testEditor>;

function doubleTap(e: TestEditor, at: Vec2) {
  e.click(at, { ...finger, time: 0 });
  e.click(at, { ...finger, time: 200 });
}

describe('the selection wins', () => {
  test('a ramp among 200 balls moves whole, wherever along it the finger lands', () => {
    const e = testEditor({ walls: [{ points: ramp }], balls: heap }, 'select');
    const { balls } = e.editor.doc;
    e.click([2, 0.47], finger);
    for (const [x, y] of ramp) {
      for (const miss of [-0.05, 0, 0.05]) {
        e.drag([x, y + miss], [x, y + miss - 1], finger);
        expect(rounded(e.points())).toEqual(rounded(ramp.map(([x, y]) => [x, y - 1])));
        expect(e.editor.doc.balls).toEqual(balls);
        e.editor.undo();
      }
    }
  });

  test('a ball is dragged although the finger lands on its neighbour, which a tap picks', () => {
    const balls = [0, 0.2].map((x) => ({ position: [x, 0] as const, radius: 0.1 }));
    const e = testEditor({ balls }, 'select');
    e.click([0, 0], finger);
    e.drag([0.15, 0], [0.15, 1], finger);
    expect(rounded(e.editor.doc.balls.map(({ position }) => position))).toEqual(path(0, 1, 0.2, 0));
    e.editor.undo();
    e.click([0.15, 0], finger);
    expect([...e.editor.selection]).toEqual([1]);
  });

  test('a tap inside the frame picks what lies there', () => {
    const e = testEditor({ walls: [square], balls: [{ position: [1, 1], radius: 0.2 }] }, 'select');
    e.click([1, 0], finger);
    e.click([1, 1], finger);
    expect([...e.editor.selection]).toEqual([e.editor.doc.balls[0].id]);
  });

  test('a wall shorter than two fingers still moves by its middle', () => {
    const e = testEditor({ walls: [{ points: path(0, 0, 0.3, 0) }] }, 'select');
    e.click([0.15, 0], finger);
    e.drag([0.12, 0], [0.12, 1], finger);
    expect(rounded(e.points())).toEqual(path(0, 1, 0.3, 1));
  });

  test('a handle moves as far as the finger, and does not jump to it', () => {
    const e = testEditor({ walls: [{ points: path(0, 0, 2, 0) }] }, 'select');
    e.click([1, 0], finger);
    e.drag([2.1, 0.1], [3.1, 0.1], finger);
    expect(rounded(e.points())).toEqual(path(0, 0, 3, 0));
  });

  test('the knob hangs below a frame whose top is out of reach', () => {
    const e = testEditor(
      { walls: [{ ...square, points: path(0, 8, 2, 8, 2, 10, 0, 10) }] },
      'select',
    );
    e.click([1, 8], finger);
    e.drag([1, 7.6], [3, 9], finger);
    expect(rounded(e.points())).toEqual(path(2, 8, 2, 10, 0, 10, 0, 8));
  });
});

describe('reshaping is a step of its own', () => {
  test('a corner moves the whole box until a double tap, and then only itself', () => {
    const e = testEditor({ walls: [square] }, 'select');
    e.click([1, 0], finger);
    e.drag([2, 2], [2, 3], finger);
    expect(rounded(e.points())).toEqual(path(0, 1, 2, 1, 2, 3, 0, 3));
    doubleTap(e, [1, 1]);
    e.drag([2, 3], [3, 4], finger);
    expect(rounded(e.points())).toEqual(path(0, 1, 2, 1, 3, 4, 0, 3));
  });

  test('a curve bends in a bump and not a spike', () => {
    const e = testEditor({ walls: [{ points: ramp }] }, 'select');
    doubleTap(e, ramp[20]);
    const { at } = e.input.overlay().filter((shape) => shape.kind === 'handle')[4] as { at: Vec2 };
    e.drag(at, [at[0], at[1] + 0.5], finger);
    const lifts = e.points().map(([, y], i) => y - ramp[i][1]);
    expect(Math.max(...lifts)).toBeCloseTo(0.5, 9);
    expect([lifts[0], lifts[40]]).toEqual([0, 0]);
    for (let i = 1; i <= 40; i++) expect(Math.abs(lifts[i] - lifts[i - 1])).toBeLessThan(0.25);
  });

  test('it outlasts a pinch and Undo, and ends with the selection', () => {
    const e = testEditor({ walls: [square] }, 'select');
    doubleTap(e, [1, 0]);
    e.drag([2, 2], [3, 3], finger);
    e.editor.undo();
    e.down([5, 5], finger);
    e.move([6, 6], finger);
    e.down([7, 7], { ...finger, id: 2 });
    for (const id of [1, 2]) e.input.lose(id);
    expect(e.input.reshaping).toBe(true);
    e.click([5, 5], finger);
    e.click([1, 0], finger);
    expect(e.input.reshaping).toBe(false);
  });
});

describe('a press that moves nothing is no edit', () => {
  const scene = {
    walls: [square, { points: path(2, 0, 4, 0) }],
    balls: [{ position: [0.5, 1], velocity: [0.5, 0], radius: 0.2 }],
  } as const;

  test.each([
    ['a ball', [1, 1]],
    ['a wall', [3, 0]],
    ['nothing', [6, 6]],
  ] as const)('a tap or a trembling finger on %s', (_, [x, y]) => {
    const e = testEditor(scene, 'select');
    e.advance(1);
    e.run.playing = true;
    e.click([x, y], finger);
    e.drag([x, y], [x + 0.05, y], finger);
    expect([e.undoSteps(), e.run.edits]).toEqual([0, []]);
  });

  test('a drag that snapping holds in place, with running balls in hand', () => {
    const e = testEditor(scene, 'select');
    e.advance(1);
    e.run.playing = true;
    e.drag([-1, -1], [2.5, 2.5], finger);
    expect(e.editor.selection.size).toBe(2);
    e.drag([1.5, 0], [1.62, 0], finger);
    expect([e.undoSteps(), e.run.edits]).toEqual([0, []]);
  });
});

describe('a gesture that the system takes away', () => {
  const scene = {
    walls: [square],
    balls: [{ position: [1, 1], radius: 0.2 }],
    drains: [{ position: [5, 5], radius: 0.5 }],
  } as const;

  test.each(Object.keys(TOOLS) as ToolName[])('leaves nothing of a drag with %s', (tool) => {
    for (const from of path(1, 0, 1, 1, 5, 5, -1, -1)) {
      const e = testEditor(scene, tool);
      const state = () => {
        const { doc, history, selection, camera, noteDraft } = e.store.getState();
        return [rounded([doc, history, camera, noteDraft, e.running()]), selection];
      };
      const before = state();
      e.down(from, finger);
      e.move([3, 3], finger);
      e.input.lose(1);
      e.up([3, 3], finger);
      expect(state()).toEqual(before);
    }
  });

  test('leaves a chain of walls open', () => {
    const e = testEditor();
    for (const at of path(0, 0, 1, 0)) e.click(at, finger);
    e.down([3, 3], finger);
    e.move([4, 4], finger);
    e.input.lose(1);
    e.click([1, 1], finger);
    expect(e.points()).toEqual(path(0, 0, 1, 0, 1, 1));
  });
});
