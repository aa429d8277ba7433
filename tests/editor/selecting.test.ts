import { describe, expect, test } from 'vitest';
import {
  deleteSelection,
  duplicateSelection,
  insertScene,
  selectAll,
  selectionAsScene,
  selectNeighbour,
  toggleLock,
} from '../../src/editor/actions.ts';
import { alongArc } from '../../src/editor/box.ts';
import { path, rounded, testEditor } from './harness.ts';

const square = { points: path(0, 0, 2, 0, 2, 2, 0, 2), closed: true };
const rungs = [0, 1, 2].map((y) => ({ points: path(0, y, 2, y) }));
const flying = { position: [0, 0], velocity: [1, 0], radius: 0.2 } as const;

describe('picking', () => {
  test('a click picks one, Shift adds and takes away, and empty space clears', () => {
    const e = testEditor({ walls: rungs }, 'select');
    e.click([1, 0]);
    e.click([1, 2], { shift: true });
    expect([...e.editor.selection]).toEqual([0, 2]);
    e.click([1, 0], { shift: true });
    expect([...e.editor.selection]).toEqual([2]);
    e.click([5, 5]);
    expect([e.editor.selection.size, e.undoSteps()]).toEqual([0, 0]);
  });

  test('a marquee takes what lies inside it, with balls where they are now', () => {
    const e = testEditor({ walls: rungs, balls: [{ ...flying, position: [-5, 0.5] }] }, 'select');
    e.advance(4.5);
    e.drag([-1, -0.5], [3, 1.5]);
    expect(e.editor.selection).toEqual(new Set([0, 1, 2]));
  });

  test('the keyboard walks through every object and round again', () => {
    const e = testEditor({ walls: [square], balls: [flying] }, 'select');
    const visited = ([1, 1, 1, -1] as const).map((step) => {
      selectNeighbour(e.editor, step);
      return [...e.editor.selection];
    });
    expect(visited).toEqual([[1], [0], [1], [0]]);
  });

  test('a double click opens a note', () => {
    const e = testEditor({ notes: [{ position: [0, 1], text: 'hello', size: 1 }] }, 'select');
    e.click([1, 0.5], { time: 0 });
    e.click([1, 0.5], { time: 100 });
    expect(e.store.getState().noteDraft?.text).toBe('hello');
  });
});

describe('walls', () => {
  test('a drag moves a wall in one undo step, and its end joins another', () => {
    const e = testEditor({ walls: rungs }, 'select');
    e.drag([1, 0], [3.04, 1.03]);
    expect([e.points(), e.undoSteps()]).toEqual([path(2, 1, 4, 1), 1]);
  });

  test('Alt drags a copy and leaves the original', () => {
    const e = testEditor({ walls: [rungs[0]] }, 'select');
    e.drag([1, 0], [1, 3], { alt: true });
    expect([e.points(0), e.points(1)]).toEqual([path(0, 0, 2, 0), path(0, 3, 2, 3)]);
    expect([[...e.editor.selection], e.undoSteps()]).toEqual([[1], 1]);
  });

  test('a vertex is dragged on its own', () => {
    const e = testEditor({ walls: [square] }, 'select');
    e.click([1, 0]);
    e.drag([2, 2], [3, 4]);
    expect(e.points()).toEqual(path(0, 0, 2, 0, 3, 4, 0, 2));
  });

  test('a corner of the frame scales about the opposite corner', () => {
    const e = testEditor({ walls: [square] }, 'select');
    e.click([1, 0]);
    e.drag([2.14, 2.14], [4.14, 1.14]);
    expect(rounded(e.points())).toEqual(path(0, 0, 4, 0, 4, 1, 0, 1));
  });

  test('a circle stays a circle however its corner is pulled', () => {
    const e = testEditor({ walls: [{ arc: { center: [0, 0], radius: 1 } }] }, 'select');
    e.click([1, 0]);
    e.drag([1.14, 1.14], [5.14, 1.14]);
    expect(rounded(e.arc())).toEqual({ center: [1, 1], radius: 2 });
  });

  test('the knob turns about the middle, in steps of 15° with Shift', () => {
    const e = testEditor({ walls: [square] }, 'select');
    e.click([1, 0]);
    e.drag([1, 2.4], [-2, 1.1], { shift: true });
    expect(rounded(e.points())).toEqual(path(2, 0, 2, 2, 0, 2, 0, 0));
  });

  test('an arc bends by its middle, also to the other side, and keeps its ends', () => {
    const e = testEditor(
      { walls: [{ arc: { center: [0, 0], radius: 1, from: 0, to: Math.PI } }] },
      'select',
    );
    for (const time of [0, 100]) e.click([0.6, 0.8], { time });
    e.drag([0, 1], [0, -0.5]);
    expect(rounded([0, 0.5, 1].map((share) => alongArc(e.arc(), share)))).toEqual(
      path(-1, 0, 0, -0.5, 1, 0),
    );
  });

  test('a moving wall is taken where it is now, and follows the hand', () => {
    const motion = { velocity: [3, 0], spin: Math.PI / 2 } as const;
    const e = testEditor({ walls: [{ points: path(-1, 0, 1, 0), motion }] }, 'select');
    e.advance(1);
    const seen = () => rounded(e.running().walls[0]);
    e.drag([3, 0.5], [4, 2.5]);
    expect(seen()).toMatchObject({ points: path(4, 1, 4, 3) });
    e.drag([4, 3], [5, 4]);
    expect(seen()).toMatchObject({ points: path(4, 1, 5, 4) });
  });

  test('a locked wall can be picked, but neither moved nor deleted', () => {
    const e = testEditor({ walls: [square] }, 'select');
    e.click([1, 0]);
    toggleLock(e.editor);
    e.drag([1, 0], [5, 5]);
    deleteSelection(e.editor);
    expect(e.points()).toEqual(square.points);
    toggleLock(e.editor);
    deleteSelection(e.editor);
    expect([e.editor.doc.walls, e.editor.selection.size]).toEqual([[], 0]);
  });
});

describe('running balls', () => {
  test('a ball is caught where it is, held still, and flies on from where it is left', () => {
    const e = testEditor({ balls: [flying] }, 'select');
    e.advance(2);
    e.down([2, 0]);
    e.move([2, 3]);
    e.advance(1);
    e.up([2, 3]);
    e.advance(1);
    expect(rounded(e.running().balls[0].position)).toEqual([3, 3]);
    expect(rounded(e.editor.doc.balls[0])).toMatchObject({ position: [2, 3], velocity: [1, 0] });
  });

  test('a ball that a wall holds back starts on its own side after a reset too', async () => {
    const e = testEditor({ balls: [flying], walls: [{ points: path(-9, 1, 9, 1) }] }, 'select');
    e.advance(1);
    e.drag([1, 0], [1, 3]);
    await expect.poll(() => e.editor.committed.balls[0].position[1]).toBeCloseTo(0.8, 3);
    expect(e.undoSteps()).toBe(1);
  });

  test('dragging the tip of its arrow aims it', () => {
    const e = testEditor({ balls: [{ ...flying, velocity: [3, 0] }] }, 'select');
    e.advance(1);
    e.click([3, 0]);
    e.drag([4.46, 0], [3, 2.46]);
    expect(rounded([e.running().balls[0].velocity, e.editor.doc.balls[0].velocity])).toEqual(
      path(0, 6, 0, 6),
    );
  });
});

test('copies keep their layout, get ids of their own and become the selection', () => {
  const e = testEditor({ walls: [square], balls: [{ ...flying, position: [1, 1] }] }, 'select');
  selectAll(e.editor);
  insertScene(e.editor, selectionAsScene(e.editor)!, [11, 1]);
  expect([e.points(1), e.editor.doc.balls[1].position]).toEqual([
    path(10, 0, 12, 0, 12, 2, 10, 2),
    [11, 1],
  ]);
  duplicateSelection(e.editor);
  expect(rounded(e.editor.doc.balls[2].position)).toEqual([8.76, 1]);
  expect([[...e.editor.selection], e.undoSteps()]).toEqual([[4, 5], 2]);
});
