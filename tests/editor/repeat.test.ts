import { expect, test } from 'vitest';
import { firstPattern, type Pattern, repeat } from '../../src/editor/repeat.ts';
import { path, rounded, testEditor } from './harness.ts';

const BALL = { position: [1, 0], velocity: [0, 2], radius: 0.1, label: 'A', locked: true } as const;
const RING = { arc: { center: [3, 4], radius: 1, from: 0, to: 2 }, motion: { spin: 1 } } as const;

function repeated(pattern: Pattern, scene: object = { balls: [BALL] }) {
  const rig = testEditor(scene);
  repeat(rig.editor, rig.editor.doc, pattern);
  return { ...rig, ...rounded(rig.editor.doc) };
}

test('a row and a staggered grid put unlocked copies a step apart', () => {
  const row = repeated({ name: 'row', count: 3, step: [2, 1] }).balls;
  expect(row.map(({ position }) => position)).toEqual(path(1, 0, 3, 1, 5, 2));
  expect(row.map(({ label, locked }) => `${label} ${locked}`)).toEqual([
    'A true',
    'A undefined',
    'A undefined',
  ]);
  const grid = repeated({ name: 'grid', columns: 2, rows: 3, step: [2, -1], staggered: true });
  expect(grid.balls.map(({ position }) => position)).toEqual(
    path(1, 0, 3, 0, 2, -1, 4, -1, 1, -2, 3, -2),
  );
});

test.each([
  [true, path(0, 2, -2, 0, 0, -2, 2, 0)],
  [false, path(0, 2, 0, 2, 0, 2, 0, 2)],
])('a ring with turned copies: %s', (turned, velocities) => {
  const { balls } = repeated({ name: 'ring', count: 4, center: [0, 0], turned });
  expect(balls.map(({ position }) => position)).toEqual(path(1, 0, 0, 1, -1, 0, 0, -1));
  expect(balls.map(({ velocity }) => velocity)).toEqual(velocities);
});

test('nested arcs share the centre of the first, with even gaps and turned openings', () => {
  const { walls } = repeated({ name: 'nest', count: 3, gap: 0.5, twist: 0.25 }, { walls: [RING] });
  expect(walls).toMatchObject(
    [0, 1, 2].map((n) => ({
      arc: { center: [3, 4], radius: 1 + n / 2, from: n / 4, to: 2 + n / 4 },
    })),
  );
});

test.each(['row', 'grid', 'ring'] as const)(
  'the balls of a first %s are clear of each other',
  (name) => {
    const { editor } = testEditor({ balls: [{ ...BALL, radius: 3 }] });
    repeat(editor, editor.doc, firstPattern(editor, editor.doc, name));
    const places = editor.doc.balls.map(({ position }) => position);
    const gaps = places.flatMap(([x, y], n) =>
      places.slice(0, n).map(([a, b]) => Math.hypot(x - a, y - b)),
    );
    expect(gaps.length).toBeGreaterThanOrEqual(10);
    expect(Math.min(...gaps)).toBeGreaterThan(6);
  },
);

test('adjusting a pattern in a running scene replaces its copies, within one undo step', () => {
  const { editor, advance, running, undoSteps } = testEditor({ balls: [BALL] });
  const originals = editor.doc;
  advance(1);
  const first = repeat(editor, originals, { name: 'row', count: 9, step: [1, 0] }, [], 'key')!;
  repeat(editor, originals, { name: 'row', count: 2, step: [5, 0] }, first, 'key');
  expect(rounded(running().balls.map(({ position }) => position))).toEqual(path(1, 2, 6, 0));
  expect(undoSteps()).toBe(1);
});

test.each<[Pattern, string]>([
  [
    { name: 'grid', columns: 10_000, rows: 10_000, step: [1, 1], staggered: false },
    '10,000 places',
  ],
  [{ name: 'row', count: 3, step: [1e6, 0] }, 'past a limit'],
  [{ name: 'nest', count: 4, gap: -0.4, twist: 0 }, 'do not fit inside'],
])('a pattern that cannot be made says why, and changes nothing (%#)', (pattern, reason) => {
  const { messages, undoSteps } = repeated(pattern, { walls: [RING] });
  expect(messages()[0]).toContain(reason);
  expect(undoSteps()).toBe(0);
});

test('a row of one pendulum is a cradle, with each ball on a string of its own', () => {
  const scene = { balls: [BALL], links: [{ type: 'string', from: 0, to: [1, 2] }] };
  const { balls, links } = repeated({ name: 'row', count: 3, step: [0.2, 0] }, scene);
  expect(links.map(({ from }) => from)).toEqual(balls.map(({ id }) => id));
  expect(links.map(({ to }) => to)).toEqual(path(1, 2, 1.2, 2, 1.4, 2));
});
