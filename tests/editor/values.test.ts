import { describe, expect, test } from 'vitest';
import { type BallKey, previewBallValue } from '../../src/editor/ball-values.ts';
import { formatNumber, readingsOf } from '../../src/editor/numbers.ts';
import { RHYTHM_ROWS, SWING_ROW } from '../../src/editor/wall-quantities.ts';
import { path, rounded, testEditor } from './harness.ts';

const pair = [
  { position: [0, 0], velocity: [1, 0], radius: 0.1 },
  { position: [0, 5], velocity: [0, 3], radius: 0.3 },
] as const;
const wall = { points: path(1, -1, 1, 1) };

function slide({ editor }: ReturnType<typeof testEditor>, key: BallKey, ...values: number[]) {
  for (const value of values) previewBallValue(editor, key, value);
  editor.commit();
}

const velocities = ({ balls }: { balls: readonly { velocity: unknown }[] }) =>
  rounded(balls.map(({ velocity }) => velocity));

describe('the Speed and Radius sliders', () => {
  test('speeds scale in proportion, and a ball that has bounced keeps its new direction', () => {
    const e = testEditor({ balls: pair, walls: [wall] });
    e.advance(2);
    slide(e, 'speed', 1000, 0.1, 4);
    expect(velocities(e.editor.doc)).toEqual(path(2, 0, 0, 6));
    expect(velocities(e.running())).toEqual(path(-2, 0, 0, 6));
    expect(e.undoSteps()).toBe(1);
  });

  test('undo during play is one more live edit, which leaves the balls where they are', () => {
    const e = testEditor({ balls: pair, walls: [wall] });
    e.advance(2);
    slide(e, 'speed', 4);
    e.editor.undo();
    expect(rounded(e.running().balls[0])).toMatchObject({ position: [-0.2, 0], velocity: [-1, 0] });
  });

  test('only the selected balls change, and only the changed field reaches the run', () => {
    const e = testEditor({ balls: pair });
    e.advance(1);
    e.editor.select([1]);
    slide(e, 'radius', 0.5);
    expect(e.run.edits).toEqual([{ changeBalls: [{ id: 1, radius: 0.5 }] }]);
  });

  test('balls stopped by a speed of zero move again', () => {
    const e = testEditor({ balls: pair });
    e.advance(1);
    slide(e, 'speed', 0);
    expect(velocities(e.running())).toEqual(path(0, 0, 0, 0));
    slide(e, 'speed', 5);
    expect(rounded(e.running().balls.map(({ velocity }) => Math.hypot(...velocity)))).toEqual([
      5, 5,
    ]);
  });

  test('a ball that has come to rest takes the new speed', () => {
    const e = testEditor({
      balls: [{ ...pair[0], velocity: [1, 0], restitution: 0 }],
      walls: [wall],
    });
    e.advance(2);
    slide(e, 'speed', 4);
    expect(e.run.edits).toEqual([{ changeBalls: [{ id: 0, velocity: [4, 0] }] }]);
  });

  test('a ball dropped from rest gets the speed on the slider, however long the drag takes', () => {
    const e = testEditor({ gravity: [0, -10], balls: [{ position: [0, 0], radius: 0.1 }] });
    for (const speed of [0.1, 1, 5]) {
      e.advance(0.5);
      previewBallValue(e.editor, 'speed', speed);
    }
    expect(velocities(e.running())).toEqual(path(0, -5));
  });

  test('scaling stops where the first ball reaches a limit, and keeps the proportions', () => {
    const e = testEditor({ balls: pair });
    slide(e, 'speed', 1e6);
    slide(e, 'radius', 1e-4);
    const [small, large] = e.editor.doc.balls;
    expect(large.velocity[1] / small.velocity[0]).toBeCloseTo(3, 9);
    expect(large.velocity[1] / 1e6).toBeCloseTo(1, 9);
    expect(rounded([small.radius, large.radius])).toEqual([1e-4, 3e-4]);
    expect(e.messages()).toEqual([]);
  });

  test('with no balls they set what a new ball gets', () => {
    const e = testEditor({}, 'ball');
    slide(e, 'radius', 0.7);
    e.click([0, 0]);
    expect([e.editor.doc.balls[0].radius, e.undoSteps()]).toEqual([0.7, 1]);
  });
});

test('a swing makes a wall oscillate, and taking it away leaves a still wall', () => {
  const still = testEditor({ walls: [wall] }).editor.doc.walls[0];
  const [swingX] = SWING_ROW.quantities;
  const piston = RHYTHM_ROWS[0].quantities[0].set(swingX.set(still, 0.5), 4);
  expect(piston.motion?.oscillation).toEqual({ amplitude: [0.5, 0], period: 4, phase: 0 });
  expect(swingX.set(piston, 0)).toStrictEqual(still);
});

test.each([
  ['1.5', 1.5],
  ['1,5', 1.5],
  [' −2,25 ', -2.25],
  ['.5', 0.5],
  ['2E-3', 0.002],
  ['1 000', 1000],
  ['3 m/s', 3],
  ['', null],
  ['1,2,3', null],
  ['0x10', null],
  ['1e999', null],
  ['3 kg', null],
])('the typed text "%s" reads as %s', (text, value) => {
  expect(readingsOf(text, 'm/s')).toEqual(value === null ? [] : [value]);
});

test.each([
  ['1,000', [1000, 1], [1000]],
  ['-12,500', [-12500, -12.5], [-12500]],
  ['1.000', [1], [1000]],
  ['0,125', [0.125], [0.125]],
  ['1234,567', [1234.567], [1234.567]],
  ['1,000,000', [1e6], [1e6]],
  ['1.000.000', [1e6], [1e6]],
  ['1,000.5', [1000.5], [1000.5]],
  ['1.000,5', [1000.5], [1000.5]],
  ['1’000', [1000], [1000]],
  ['1\u202f000,5', [1000.5], [1000.5]],
  ['１２', [12], [12]],
  ['1 5', [], []],
  ['1,00,0', [], []],
  [',', [], []],
])('the typed text "%s" can mean %j, and as a count %j', (text, any, count) => {
  expect([readingsOf(text), readingsOf(text, '', true)]).toEqual([any, count]);
});

test.each([
  [0.1 + 0.2, '0.3'],
  [12345.6, '12346'],
  [1e-12, '1e-12'],
  [1e10, '1e10'],
  [-2.5e9, '-2.5e9'],
  [-0, '0'],
])('%s is shown as %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});
