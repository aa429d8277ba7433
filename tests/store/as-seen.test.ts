import { describe, expect, test } from 'vitest';
import {
  deleteSelection,
  duplicateSelection,
  insertScene,
  selectAll,
  selectionAsScene,
  transformSelection,
} from '../../src/editor/actions.ts';
import { putObjects } from '../../src/editor/objects.ts';
import type { Transform } from '../../src/editor/transform.ts';
import { distance, type Vec2 } from '../../src/geometry/vec.ts';
import type { SceneInput } from '../../src/scene/check.ts';
import type { Doc } from '../../src/scene/doc.ts';
import type { PolylineWall } from '../../src/scene/types.ts';
import { path, rounded } from '../editor/harness.ts';
import { stage } from './stage.ts';

const CORNERS = path(-2, -1, 2, -1, 2, 1, -2, 1);
const BOX = { points: CORNERS, closed: true };
const SIDES = [0, 2, 1, 3].map((n) => ({ points: [CORNERS[n], CORNERS[(n + 1) % 4]] }));
const GAS = Array.from({ length: 20 }, (_, n) => ({
  position: [-1.6 + 0.8 * (n % 5), -0.75 + 0.5 * Math.floor(n / 5)] as Vec2,
  velocity: [Math.cos(n), Math.sin(n)] as Vec2,
  radius: 0.06,
}));

/** How many balls lie to the left of every side of a convex polygon. */
function countIn(corners: readonly Vec2[], { balls }: Doc) {
  return balls.filter(({ position: [x, y] }) =>
    corners.every(([ax, ay], i) => {
      const [bx, by] = corners[(i + 1) % corners.length];
      return (bx - ax) * (y - ay) - (by - ay) * (x - ax) > 0;
    }),
  ).length;
}

const pointsOf = ({ walls }: Doc, index = 0) => (walls[index] as PolylineWall).points;

function closestPair({ balls }: Doc) {
  return Math.min(
    ...balls.flatMap((a, i) => balls.slice(0, i).map((b) => distance(a.position, b.position))),
  );
}

async function underWay(scene: Partial<SceneInput>) {
  const s = stage(scene);
  await s.seek(1);
  /** Moves the selection in small steps, between which the run goes on, as a hand does. */
  async function inSteps(step: Transform, count: number) {
    for (let n = 0; n < count; n++) {
      transformSelection(s.editor, step, { mergeKey: 'one move' });
      await s.settle();
      await s.seek(s.rig.frame.time + 1 / 60);
    }
  }
  return { ...s, inSteps, wallIds: s.editor.doc.walls.map(({ id }) => id) };
}

describe('a box that is changed while it runs is saved with its balls', () => {
  test('at once when it is dragged aside, in their starting pattern, and Undo brings all back', async () => {
    const { editor, stroke, running } = await underWay({ walls: [BOX], balls: GAS });
    const before = editor.doc;
    stroke(Array.from({ length: 26 }, (_, n) => [1 + n / 5, 1]));
    const starts = editor.doc.balls.map(({ position: [x, y] }) => [x - 5, y]);
    expect(rounded(starts)).toEqual(rounded(GAS.map(({ position }) => position)));
    expect(countIn(pointsOf(editor.doc), await running())).toBe(20);
    editor.undo();
    expect([editor.doc, countIn(CORNERS, await running())]).toEqual([before, 20]);
  });

  const MOVES: Record<string, Transform> = {
    moved: { shift: [0.2, 0.1] },
    turned: { angle: 0.08 },
    shrunk: { about: [2, 1], stretch: [0.97, 0.97] },
  };
  for (const [name, step] of Object.entries(MOVES)) {
    test.each([
      ['one wall', [BOX]],
      ['four walls', SIDES],
    ])(`when it is ${name}, made of %s`, async (_, walls) => {
      const { editor, store, wallIds, inSteps, running } = await underWay({ walls, balls: GAS });
      editor.select(wallIds);
      await inSteps(step, 20);
      const { doc } = editor;
      const corners =
        walls.length > 1 ? [0, 2, 1, 3].map((n) => pointsOf(doc, n)[0]) : pointsOf(doc);
      expect([countIn(corners, await running()), countIn(corners, doc)]).toEqual([20, 20]);
      expect(store.getState().history.past).toHaveLength(1);
    });
  }

  test('when one side is pushed in', async () => {
    const { editor, wallIds, inSteps } = await underWay({ walls: SIDES, balls: GAS });
    editor.select([wallIds[3]]);
    await inSteps({ shift: [0.1, 0] }, 20);
    expect(countIn(path(0, -1, 2, -1, 2, 1, 0, 1), editor.doc)).toBe(20);
  });

  test('when it is an open cup', async () => {
    const walls = [{ points: path(-2, 3, -2, -1, 2, -1, 2, 3) }];
    const balls = GAS.map((ball) => ({ ...ball, velocity: [0, 0] as Vec2, restitution: 0 }));
    const { editor, wallIds, inSteps } = await underWay({ walls, balls, gravity: [0, -10] });
    editor.select(wallIds);
    await inSteps({ shift: [0.1, 0] }, 15);
    expect(countIn(pointsOf(editor.doc), editor.doc)).toBe(20);
  });

  test('when it spins, and is dragged together with them', async () => {
    const walls = [{ ...BOX, motion: { spin: 1.5 } }];
    const { editor, inSteps } = await underWay({ walls, balls: GAS });
    selectAll(editor);
    await inSteps({ shift: [0.01, 0] }, 1);
    expect(countIn(pointsOf(editor.doc), editor.doc)).toBe(20);
  });

  test('when Reset comes before the run has answered', async () => {
    const { editor, input, drag, rig, running } = await underWay({ walls: [BOX], balls: GAS });
    const square = path(-0.9, -0.9, 0.9, -0.9, 0.9, 0.9, -0.9, 0.9);
    const seen = countIn(square, await running());
    expect(seen).not.toBe(countIn(square, editor.doc));
    input.useTool('rectangle');
    drag(square[0], square[2]);
    editor.restart();
    expect([countIn(square, await running()), countIn(square, editor.doc)]).toEqual([seen, seen]);
    expect(rig.frame.time).toBe(0);
    expect(closestPair(editor.doc)).toBeGreaterThan(0.118);
  });

  test.each(['Duplicate', 'Alt+drag'])('when it is copied with them by %s', async (way) => {
    const { editor, stroke, running } = await underWay({ walls: [BOX], balls: GAS });
    selectAll(editor);
    const stretch = Array.from({ length: 26 }, (_, n): Vec2 => [1 + n / 5, 1]);
    if (way === 'Duplicate') duplicateSelection(editor);
    else stroke(stretch, { alt: true });
    for (const doc of [await running(), editor.doc]) {
      expect([0, 1].map((n) => countIn(pointsOf(editor.doc, n), doc))).toEqual([20, 20]);
    }
  });
});

describe('walls that are drawn across a room keep each ball on the side where it is seen', () => {
  const sidesOf = ({ balls }: Doc, side: (at: Vec2) => unknown) =>
    balls.map(({ position }) => side(position));
  const isRight = ([x]: Vec2) => x > 0.4;
  const OVERSHOT = [
    path(-3, -1, 3, -1),
    path(-3, 1, 3, 1),
    path(-2, -2, -2, 2),
    path(2, -2, 2, 2),
  ].map((points) => ({ points }));

  async function drawn(scene: Partial<SceneInput>, [from, to]: readonly Vec2[]) {
    const s = await underWay({ balls: GAS, ...scene });
    const [before, seen] = [s.editor.doc, await s.running()];
    s.input.useTool('wall');
    s.drag(from, to);
    return { ...s, before, seen };
  }

  test.each([
    ['a partition', { walls: [BOX] }, path(0.4, -1.5, 0.4, 1.5), isRight],
    ['one under gravity', { walls: [BOX], gravity: [0, -1] }, path(0.4, -1, 0.4, 1), isRight],
    ['one that stops just short', { walls: [BOX] }, path(0.4, -0.93, 0.4, 0.93), isRight],
    ['one in a box of crossing walls', { walls: OVERSHOT }, path(0.4, -1.5, 0.4, 1.5), isRight],
    ['a slanted one', { walls: [BOX] }, path(-1.5, -1.5, 1.5, 1.5), ([x, y]: Vec2) => x > y],
    [
      'the last side of a box',
      { walls: SIDES.slice(0, 3) },
      SIDES[3].points,
      ([x]: Vec2) => x > -2,
    ],
  ] as const)('%s', async (_, scene, wall, side) => {
    const { editor, store, running, before } = await drawn(scene, wall);
    const seen = sidesOf(await running(), side);
    expect(sidesOf(before, side)).not.toEqual(seen);
    expect(sidesOf(editor.doc, side)).toEqual(seen);
    expect(closestPair(editor.doc)).toBeGreaterThan(0.118);
    expect(store.getState().history.past).toEqual([before]);
  });

  test('but not one that leaves a gap for a ball', async () => {
    const { editor, settle, before } = await drawn({ walls: [BOX] }, path(0.4, -1.5, 0.4, 0.87));
    await settle();
    expect([editor.doc.walls.length, editor.doc.balls]).toEqual([2, before.balls]);
  });

  test.each(['settle', 'undo'] as const)('also if %s comes before the run answers', async (act) => {
    const { editor, seen } = await drawn({ walls: [BOX] }, path(0.4, -1.5, 0.4, 1.5));
    editor[act]();
    editor.redo();
    expect(sidesOf(editor.doc, isRight)).toEqual(sidesOf(seen, isRight));
  });
});

describe.each([
  ['a gas', {}],
  ['a heap', { gravity: [0, -10], balls: GAS.map((ball) => ({ ...ball, restitution: 0 })) }],
] as const)('a wall that is dragged across a closed box of %s destroys no ball', (_, scene) => {
  test.each([1, 3, 8, 21, 60])('in %i moves, and nor does Undo or Redo', async (moves) => {
    const walls = [BOX, { points: path(-3, -1.5, -3, 1.5) }];
    const { editor, rig, down, move, up, seek, running } = await underWay({
      walls,
      balls: GAS,
      ...scene,
    });
    const told: string[] = [];
    rig.client.onNotice(({ message }) => told.push(message));
    async function expectAllInTheBox() {
      await seek(rig.frame.time + 1);
      for (const doc of [await running(), editor.doc]) {
        expect(countIn(CORNERS, doc)).toBe(20);
        expect(closestPair(doc)).toBeGreaterThan(0.11);
      }
    }
    down([-3, 1.25]);
    for (let n = 1; n <= moves; n++) {
      move([-3 + (6 * n) / moves, 1.25]);
      await seek(rig.frame.time + 1 / 60);
    }
    up([3, 1.25]);
    expect(pointsOf(editor.doc, 1)[0][0]).toBeCloseTo(3);
    await expectAllInTheBox();
    editor.undo();
    await expectAllInTheBox();
    editor.redo();
    await expectAllInTheBox();
    expect(told).toEqual([]);
  });
});

test('the user hears once that there is no room, however often that moment is played', async () => {
  const { editor, rig, seek } = await underWay({ walls: [BOX], balls: GAS });
  const told: string[] = [];
  rig.client.onNotice(({ message }) => told.push(message));
  for (const radius of [0.4, 0.42, 0.45]) {
    editor.commit({ ...editor.doc, balls: editor.doc.balls.map((ball) => ({ ...ball, radius })) });
    await seek(rig.frame.time + 0.3);
  }
  await seek(0.5);
  await seek(2);
  expect(told).toEqual([expect.stringMatching(/no room/)]);
});

describe('starts stay as they are', () => {
  const MARBLES = {
    gravity: [0, -10],
    walls: [
      { points: path(-5, -2, 5, -2, 5, 5, -5, 5), closed: true },
      { points: path(-5, 4, 1, 3.8) },
    ],
    balls: [{ position: [0, 2], radius: 0.1, restitution: 0 }],
  } as const;

  test('when a ramp is dragged down through them', async () => {
    const { editor, wallIds, inSteps } = await underWay(MARBLES);
    const { balls } = editor.doc;
    editor.select([wallIds[1]]);
    await inSteps({ shift: [0, -0.5] }, 6);
    expect(editor.doc.balls).toBe(balls);
  });

  test('when a floor is drawn between a start and the ball that fell from it', async () => {
    const { editor, input, drag, settle } = await underWay(MARBLES);
    const { balls } = editor.doc;
    input.useTool('wall');
    drag([-6, 0], [6, 0]);
    await settle();
    expect([editor.doc.walls.length, editor.doc.balls]).toEqual([3, balls]);
  });

  test('when a wall is clicked out corner by corner, across a start', async () => {
    const { editor, input, click, settle } = await underWay(MARBLES);
    const { balls } = editor.doc;
    input.useTool('wall');
    for (const corner of path(-3, 3, 0, -3, 3, 3, -1, 1.7)) {
      click(corner);
      await settle();
    }
    expect([pointsOf(editor.doc, 2).length, editor.doc.balls]).toEqual([4, balls]);
  });

  test('when a box is drawn round the start of a ball that has fallen out of sight', async () => {
    const { editor, input, drag, seek, settle } = await underWay({ ...MARBLES, walls: [] });
    await seek(3);
    input.useTool('rectangle');
    drag([-1, 1], [1, 3]);
    await settle();
    expect([editor.doc.walls.length, editor.doc.balls[0].position]).toEqual([1, [0, 2]]);
  });
});

test('a ball that is nudged against a wall starts on its side, and one that is typed past it is seen there', async () => {
  const { editor, inSteps, running } = await underWay({
    walls: [BOX],
    balls: [{ position: [1.5, 0], radius: 0.1 }],
  });
  editor.select([0]);
  await inSteps({ shift: [1, 0] }, 1);
  expect(editor.doc.balls[0].position[0]).toBeCloseTo(1.9, 3);
  editor.commit(putObjects(editor.doc, { balls: [{ ...editor.doc.balls[0], position: [3, 0] }] }));
  expect((await running()).balls[0].position).toEqual([3, 0]);
});

test('a ball that is put where a piston has been starts ahead of the piston', async () => {
  const piston = { points: path(0, -0.99, 0, 0.99), motion: { velocity: [1, 0] as Vec2 } };
  const { editor, drag, settle } = await underWay({
    walls: [BOX, piston],
    balls: [{ position: [-1, 0], radius: 0.1 }],
  });
  drag([-1, 0], [0.7, 0]);
  await settle();
  expect(rounded(editor.doc.balls[0].position)).toEqual([-0.3, 0]);
});

test('Undo of an erased box brings back the balls that got out', async () => {
  const { editor, wallIds, seek, running } = await underWay({ walls: [BOX], balls: GAS });
  editor.select(wallIds);
  deleteSelection(editor);
  await seek(3);
  expect(countIn(CORNERS, await running())).toBeLessThan(20);
  editor.undo();
  expect(countIn(CORNERS, await running())).toBe(20);
});

describe('copies', () => {
  const inCorners = path(1.9, -0.9, -1.9, 0.9, 1.9, 0.9, -1.9, -0.9, 0, 0);

  test.each([1, 5])(
    'of %i balls beside walls stay on their side, clear of their originals',
    (count) => {
      const balls = inCorners.slice(0, count).map((position) => ({ position, radius: 0.1 }));
      const { editor } = stage({ walls: [BOX], balls });
      editor.select(balls.keys());
      duplicateSelection(editor);
      expect(countIn(CORNERS, editor.doc)).toBe(2 * count);
      expect(closestPair(editor.doc)).toBeGreaterThan(0.2);
    },
  );

  test('of a locked wall are pasted unlocked', () => {
    const { editor } = stage({ walls: [{ ...BOX, locked: true }] });
    editor.select([0]);
    insertScene(editor, selectionAsScene(editor)!, [5, 5]);
    expect(editor.doc.walls.map(({ locked }) => locked)).toEqual([true, undefined]);
  });
});
