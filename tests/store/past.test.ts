import { describe, expect, test } from 'vitest';
import { clearScene } from '../../src/editor/actions.ts';
import { ghostsOf } from '../../src/editor/ghosts.ts';
import { putObjects } from '../../src/editor/objects.ts';
import type { Doc } from '../../src/scene/doc.ts';
import { DEFAULT_VIDEO } from '../../src/scene/show.ts';
import type { PolylineWall } from '../../src/scene/types.ts';
import { shownDoc } from '../../src/store/state.ts';
import { rounded } from '../editor/harness.ts';
import { stateOf } from '../replay/support.ts';
import { stage } from './stage.ts';

const BALL = { position: [0, 0], velocity: [1, 0], radius: 0.2 } as const;

function heights({ walls }: Doc) {
  return rounded(walls.map((wall) => (wall as PolylineWall).points[0][1]));
}

/** A run of 3 s, in which a wall was drawn at 2 s, rewound to 1 s. */
async function rewound() {
  const s = stage({ balls: [BALL] });
  const draw = (y: number) => {
    s.input.useTool('wall');
    s.drag([-2, y], [2, y]);
    s.input.useTool('select');
  };
  await s.seek(2);
  draw(5);
  await s.seek(3);
  await s.seek(1);
  const both = async () => [heights(s.editor.doc), heights(await s.running())];
  return { ...s, draw, both };
}

describe('rewinding takes nothing out of the drawing', () => {
  test('the past is played as it was, with later walls in dashes', async () => {
    const { store, seek, both } = await rewound();
    const { doc, past } = store.getState();
    expect([await both(), heights(shownDoc(store.getState()))]).toEqual([[[5], []], []]);
    expect(ghostsOf(doc, past!, new Set())).toMatchObject([{ kind: 'polyline', dashed: true }]);
    await seek(2.5);
    expect([await both(), store.getState().past]).toEqual([[[5], [5]], null]);
  });

  test.each([0, 1])('an edit at %i s starts a run from there with every wall', async (time) => {
    const { rig, editor, seek, draw, both } = await rewound();
    await seek(time);
    draw(6);
    expect((await both()).flat()).toEqual([5, 6, 5, 6]);
    expect(rig.frame).toMatchObject({ time, timeline: { end: time } });
    editor.undo();
    expect(await both()).toEqual([[5], [5]]);
  });

  test('an edit that is undone in the past does not come back with play', async () => {
    const { editor, seek, both } = await rewound();
    editor.undo();
    await seek(3);
    expect(await both()).toEqual([[], []]);
  });

  test('Reset, Start from here and a cancelled drag keep the later edits', async () => {
    type Rewound = Awaited<ReturnType<typeof rewound>>;
    for (const act of [
      ({ editor }: Rewound) => editor.restart(),
      ({ editor }: Rewound) => void editor.startFromHere(),
      ({ down, move, input }: Rewound) => [down([1, 0]), move([1, 1]), input.cancel()],
    ]) {
      const s = await rewound();
      act(s);
      expect(await s.both()).toEqual([[5], [5]]);
    }
  });

  test('Clear takes the later edits too', async () => {
    const { editor, both } = await rewound();
    clearScene(editor);
    expect(await both()).toEqual([[], []]);
  });

  test('a wall that was moved later is dragged from where it is seen', async () => {
    const { drag, seek, both } = await rewound();
    await seek(3);
    drag([1, 5], [1, 7]);
    await seek(2.5);
    drag([1, 5], [1, 4]);
    expect(await both()).toEqual([[4], [4]]);
  });

  test('an edit in the middle of an old drag lets go of its ball', async () => {
    const { rig, down, move, up, seek, draw } = await rewound();
    down([1, 0]);
    move([1, 1]);
    await seek(2);
    up([1, 1]);
    await seek(1.5);
    draw(6);
    await seek(2.5);
    expect(rig.frame.balls.x[0]).toBeCloseTo(2, 9);
  });
});

describe('the run is left as it was', () => {
  test.each([0, 1])('by the name, look, video and notes, changed at %i s', async (time) => {
    const { rig, store, editor, seek, both } = await rewound();
    await seek(time);
    const notes = [{ id: editor.newId(), position: [0, 0], text: 'Hi', size: 1 }] as const;
    const video = { ...DEFAULT_VIDEO, shape: 'square' } as const;
    editor.commit({ ...putObjects(editor.doc, { notes }), name: 'A', look: { trails: 1 }, video });
    expect([await both(), rig.frame.timeline.end]).toEqual([[[5], []], 3]);
    expect(shownDoc(store.getState())).toMatchObject({ name: 'A', notes, video, walls: [] });
  });

  test('by a click or a long press on a ball while the past plays', async () => {
    const { rig, store, down, up, input, seek, both } = await rewound();
    const { history } = store.getState();
    await seek(3);
    const end = stateOf(rig.frame.balls);
    await seek(1);
    rig.client.play();
    for (const lift of [up, () => input.cancel()]) {
      const at = [rig.frame.balls.x[0], 0] as const;
      down(at);
      rig.pass(0.2);
      lift(at);
    }
    rig.client.pause();
    expect([store.getState().selection, rig.frame.timeline.end]).toEqual([new Set([0]), 3]);
    await seek(3);
    expect(store.getState().history).toBe(history);
    expect([await both(), stateOf(rig.frame.balls)]).toEqual([[[5], [5]], end]);
  });

  test('by choosing what is chosen already', async () => {
    const { rig, store, editor, settle } = await rewound();
    const { history } = store.getState();
    editor.commit(structuredClone(editor.doc));
    await settle();
    expect(store.getState().history).toBe(history);
    expect(rig.frame.timeline.end).toBe(3);
  });
});

test('a cancelled drag puts the ball back where it was caught', async () => {
  const { editor, input, down, move, seek, running } = stage({ balls: [BALL] });
  const before = editor.doc;
  await seek(2);
  down([2, 0]);
  move([2, 3]);
  input.cancel();
  await seek(3);
  expect(rounded((await running()).balls[0].position)).toEqual([3, 0]);
  expect(editor.doc).toBe(before);
});
