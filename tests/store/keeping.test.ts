/* Random use of the store, the worker and autosave together, against a plain model of the drawing. */

import { expect, test } from 'vitest';
import { clearScene, deleteSelection, transformSelection } from '../../src/editor/actions.ts';
import { listOf, putObjects, withOptional } from '../../src/editor/objects.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { checkBall, checkScene, checkWall } from '../../src/scene/check.ts';
import { type Doc, docFromScene } from '../../src/scene/doc.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { shownDoc } from '../../src/store/state.ts';
import { CAMERA, path } from '../editor/harness.ts';
import { seeded } from '../support/rounds.ts';
import { Profile } from './profile.ts';
import { stage } from './stage.ts';

const MOVES = 150;

/** Each object has a colour of its own, by which it is known also after a reload. */
type Drawing = readonly string[];

function drawingOf(doc: Doc): Drawing {
  return listOf(doc)
    .map(({ color }) => color!)
    .sort();
}

/** The user's drawing with its undo steps, and those that were put aside. It knows nothing of time. */
class Model {
  steps: Drawing[] = [[]];
  at = 0;
  readonly aside: Drawing[] = [];

  get now() {
    return this.steps[this.at];
  }

  edit(next: Drawing = this.now) {
    this.steps = [...this.steps.slice(0, ++this.at), next.toSorted()];
  }

  walk(by: number) {
    if (this.steps[this.at + by]) this.at += by;
  }

  restart(drawing: Drawing) {
    [this.steps, this.at] = [[drawing], 0];
  }
}

async function play(seed: number) {
  const random = seededRandom(seed);
  const any = <T>(list: readonly T[]) => list[Math.floor(random() * list.length)];
  const [profile, model] = [new Profile(), new Model()];
  let page = stage();
  let tab = await profile.visit(page);
  let made = 0;
  const place = () => 16 * random() - 8;

  function add(make: (color: string) => object, list: 'walls' | 'balls' | 'notes') {
    const color = `#${(++made).toString(16).padStart(6, '0')}`;
    const object = { ...make(color), id: page.editor.newId() };
    page.editor.commit(putObjects(page.editor.doc, { [list]: [object] }));
    model.edit([...model.now, color]);
  }
  function withOne(act: (color: string) => void) {
    const object = any(listOf(page.editor.doc));
    if (!object) return;
    page.editor.select([object.id]);
    act(object.color!);
  }
  function seenBall() {
    const { count, x, y } = page.rig.client.frame?.balls ?? { count: 0, x: [], y: [] };
    const row = Math.floor(random() * count);
    return count > 0 ? ([x[row], y[row]] as const) : null;
  }
  async function reload() {
    const session = tab.leave();
    if (random() < 0.7) profile.failure = null;
    page = stage();
    tab = await profile.visit(page, session);
    page.editor.setCamera(CAMERA);
  }

  const wall = () =>
    add((color) => checkWall({ points: path(place(), place(), place(), place()), color }), 'walls');
  const rewind = () =>
    void page.rig.client.seek(random() * (page.rig.client.frame?.timeline.end ?? 0));
  const undo = () => [page.editor.undo(), model.walk(-1)];
  const run = () => [page.rig.client.play(), page.rig.pass(0.2)];
  async function drawAndRewind() {
    run();
    wall();
    run();
    await page.seek(random() * 0.2);
  }
  const moves: (() => unknown)[] = [
    ...[wall, drawAndRewind, drawAndRewind, rewind, undo, run, run, reload],
    () =>
      add(
        (color) =>
          checkBall({ position: [place(), place()], velocity: [1, 0], radius: 0.1, color }),
        'balls',
      ),
    () => add((color) => ({ position: [place(), place()], text: 'Hi', size: 1, color }), 'notes'),
    () =>
      withOne(() => [transformSelection(page.editor, { shift: [random(), 0.1] }), model.edit()]),
    () =>
      withOne((color) => {
        deleteSelection(page.editor);
        model.edit(model.now.filter((other) => other !== color));
      }),
    () => [page.editor.commit(withOptional(page.editor.doc, 'name', `${++made}`)), model.edit()],
    () => [page.editor.redo(), model.walk(1)],
    () => page.rig.client.pause(),
    () => void page.rig.client.seek(0),
    () => page.rig.client.stepBack(),
    () => page.editor.restart(),
    () => page.click(seenBall() ?? [place(), place()]),
    () => [page.down(seenBall() ?? [0, 0]), page.move([place(), place()]), page.input.cancel()],
    () => {
      profile.failure = profile.failure ? null : new DOMException('', 'InvalidStateError');
    },
    () => {
      if (model.now.length < 6) return;
      model.aside.push(model.now);
      clearScene(page.editor);
      model.edit([]);
      return reload();
    },
    () => {
      if (model.now.length < 6) return;
      model.aside.push(model.now);
      page.editor.open(checkScene({}));
      page.editor.setCamera(CAMERA);
      tab.autosave.begin();
      page.editor.commit({ ...page.editor.doc, name: 'Another' });
      model.restart([]);
    },
  ];

  for (let move = 0; move < MOVES; move++) {
    await any(moves)();
    expect(drawingOf(page.editor.doc), `after move ${move}`).toEqual(model.now);
    // Half of the moves come before the worker and storage have got round to the one before.
    if (random() < 0.5) continue;
    const running = await page.running();
    const shown = shownDoc(page.store.getState());
    const inRun = ({ walls, balls }: Doc) => ({
      walls: walls.toSorted((a, b) => a.id - b.id),
      balls: new Set(balls.map(({ id }) => id)),
    });
    expect(inRun(running), `the run after move ${move}`).toEqual(inRun(shown));
  }

  profile.failure = null;
  await tab.autosave.flush();
  const stored = [...profile.records.values()].map(({ text }) =>
    drawingOf(docFromScene(parseScene(text))),
  );
  for (const drawing of [...model.aside, model.now]) expect(stored).toContainEqual(drawing);
}

const { seed: first, numRuns } = seeded(4);

test.each(Array.from({ length: numRuns }, (_, n) => first + n))(
  'nothing that the user did not delete is ever missing, with seed %i',
  play,
);
