import { expect, test } from 'vitest';
import { type Box, encloses } from '../../src/editor/box.ts';
import { pan } from '../../src/editor/camera.ts';
import { objectsBox } from '../../src/editor/kinds/index.ts';
import { onScreen } from '../../src/editor/reveal.ts';
import { ViewKeeper } from '../../src/store/view-keeper.ts';
import { path, testEditor } from '../editor/harness.ts';

const BARS = { top: 50, right: 0, bottom: 130, left: 0 };
const SHEET = { ...BARS, bottom: 400 };
const ABOVE_SHEET: Box = { min: [-1, 49], max: [361, 241] };
const PANEL: Box = { min: [0, 460], max: [360, 560] };

/** A phone at 100 pixels to the metre, with one wall near the top and one near the bottom. */
function phone() {
  const e = testEditor({ walls: [2, -1.6].map((y) => ({ points: path(-1, y, 1, y) })) });
  const keeper = new ViewKeeper(e.store, e.editor);
  const layOut = (insets = BARS, covers: Box[] = []) => keeper.layOut(360, 640, insets, covers);
  layOut();
  const drawing = objectsBox(e.editor.doc, e.editor.measureNote)!;
  return { ...e, keeper, layOut, drawing, seen: () => onScreen(e.editor.camera, drawing) };
}

test.each([
  ['fitted', true],
  ['moved', false],
])('a sheet keeps a %s view in sight, and gives it back', (_, isFitted) => {
  const { editor, layOut, drawing, seen } = phone();
  if (isFitted) editor.show(drawing);
  const before = seen();
  layOut({ ...BARS, bottom: 300 });
  layOut(SHEET);
  expect(encloses(ABOVE_SHEET, seen())).toBe(true);
  layOut();
  expect(seen().min[1]).toBeCloseTo(before.min[1], 6);
  expect(seen().max[1]).toBeCloseTo(before.max[1], 6);
  expect(editor.isFitted).toBe(isFitted);
});

test('what was drawn outside the fitted part stays in sight too, also when the phone is turned', () => {
  const { editor, keeper, layOut, drag } = phone();
  editor.show({ min: [-2, -2], max: [2, 2] });
  drag([0, 2.4], [1, 2.4]);
  const seen = () => onScreen(editor.camera, objectsBox(editor.doc, editor.measureNote)!);
  layOut(SHEET);
  expect(encloses(ABOVE_SHEET, seen())).toBe(true);
  layOut();
  keeper.layOut(640, 360, BARS, []);
  expect(encloses({ min: [-1, 49], max: [641, 231] }, seen())).toBe(true);
});

test('a view that was moved while the sheet was open stays', () => {
  const { editor, layOut } = phone();
  layOut(SHEET);
  const moved = pan(editor.camera, [30, 30]);
  editor.setCamera(moved);
  layOut();
  expect(editor.camera).toEqual(moved);
});

test('a floating panel moves the view only for a selection that it hides, and only while it lasts', () => {
  const { editor, keeper, layOut, seen } = phone();
  const { camera } = editor;
  layOut(BARS, [PANEL]);
  const select = (...ids: number[]) => {
    editor.select(ids);
    keeper.uncoverSelection();
  };
  select(0);
  expect(editor.camera).toBe(camera);
  select(1);
  expect(seen().max[1]).toBeLessThan(PANEL.min[1]);
  expect(editor.camera.scale).toBe(100);
  select();
  expect(editor.camera).toEqual(camera);
});

test('a thing that is larger than the window is left as it is', () => {
  const { editor, keeper, layOut } = phone();
  editor.setCamera({ ...editor.camera, center: [0, -1.4], scale: 800 });
  const { camera } = editor;
  layOut(BARS, [PANEL]);
  editor.select([1]);
  keeper.uncoverSelection();
  expect(editor.camera).toBe(camera);
});
