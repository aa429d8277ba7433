import { expect, test } from 'vitest';
import { objectsAt } from '../../src/editor/hit.ts';
import { ruledWalls } from '../../src/editor/present.ts';
import { namedColors } from '../../src/editor/rule-choices.ts';
import { readFile } from '../../src/formats/read.ts';
import { sceneToSvg } from '../../src/formats/svg-export.ts';
import { notesAsRead, verdictOf } from '../../src/render/live-text.ts';
import { THEMES } from '../../src/render/theme.ts';
import { checkScene } from '../../src/scene/check.ts';
import { colorWord } from '../../src/scene/color.ts';
import { type Doc, docFromScene } from '../../src/scene/doc.ts';
import { showingOf } from '../../src/store/showing.ts';
import { Film } from '../../src/ui/studio/video/film.ts';
import { testEditor } from '../editor/harness.ts';
import { open } from '../examples/support.ts';
import { Rig } from '../worker/rig.ts';

const docOf = (scene: object) => docFromScene(checkScene(scene));
const frameAt = (doc: Doc, start: number) =>
  new Film(doc, { start }, showingOf(doc), false).frame();
const wallsOf = (doc: Doc, { game, brokenWalls }) =>
  ruledWalls(doc.walls, { ...game, brokenWalls });
const note = (text: string, live = true) => ({ position: [0, 0], text, live });

/** The ball meets the ring at 1 s, and then every 2 s while the ring keeps its size. */
const inRing = (rules: object[], more = {}) =>
  docOf({
    walls: [{ arc: { center: [0, 0], radius: 1.1 }, rules }],
    balls: [{ position: [0, 0], velocity: [1, 0], radius: 0.1, color: '#ff0000', label: 'Ada' }],
    ...more,
  });

test('a live note reads the run, and any other text stays as it was typed', () => {
  const doc = inRing([{ action: 'count', counter: 'my $& score', by: -0.1 }], {
    ending: { seconds: 6 },
    notes: [note('{my $& score} {time} {countdown} {balls} {constructor}'), note('{time}', false)],
  });
  const read = (frame?) => notesAsRead(doc, frame).map(({ text }) => text);
  expect(read()).toEqual(['0 0.0 6.0 1 {constructor}', '{time}']);
  expect(read(frameAt(doc, 5.5))[0]).toBe('−0.3 5.5 0.5 1 {constructor}');
  expect(read(frameAt(doc, 9))[0]).toBe('−0.3 6.0 0.0 1 {constructor}');
  expect([5.9, 6.1].map((time) => verdictOf(doc, frameAt(doc, time).game))).toEqual([
    null,
    'The end',
  ]);
});

test('the page names a winner by its label, and forgets it under the timeline', async () => {
  const doc = inRing([{ action: 'finish' }], { notes: [note('[{winner}]')] });
  const rig = new Rig(doc);
  const at = async (time: number) => {
    await rig.answer(rig.client.seek(time));
    return [verdictOf(doc, rig.frame.game), notesAsRead(doc, rig.frame)[0].text];
  };
  expect(await at(1.5)).toEqual(['Ada wins!', '[Ada]']);
  expect(await at(0.5)).toEqual([null, '[]']);
});

test('a wall is drawn and picked as rules have made it', () => {
  const doc = inRing([{ action: 'resizeWall', factor: 2 }, { action: 'recolorWall' }]);
  const frame = frameAt(doc, 1.5);
  expect(wallsOf(doc, frame)).toMatchObject([{ arc: { radius: 2.2 }, color: '#ff0000' }]);
  const workspace = { ...testEditor({}).editor, doc, present: frame };
  const picked = (y: number) => objectsAt(workspace as never, [0, y], 0.05).length;
  expect([picked(2.2), picked(1.1)]).toEqual([1, 0]);
});

test('a film’s frame is not changed by what breaks later', () => {
  const doc = inRing([{ action: 'break' }]);
  const film = new Film(doc, {}, showingOf(doc), false);
  const first = film.frame();
  film.runTo(2);
  expect([first.brokenWalls, film.frame().brokenWalls]).toEqual([[], [doc.walls[0].id]]);
});

test('a frozen ball is drawn where it stopped', () => {
  const doc = inRing([], { ballRules: { timer: 0.5, onTimer: [{ action: 'freeze' }] } });
  const [, frozen] = wallsOf(doc, frameAt(doc, 2));
  expect(frozen).toMatchObject({ points: [[0.5, 0]], thickness: 0.2, color: '#ff0000' });
});

test('no ball is spawned into those that have frozen', () => {
  const onTimer = [{ action: 'spawn', position: [0.5, 0], speed: 0 }, { action: 'freeze' }];
  const { balls, game } = frameAt(inRing([], { ballRules: { timer: 0.2, onTimer } }), 2);
  // The first freezes clear of the place, and the second on it, as the third appears there.
  expect([game!.frozen.length, balls.count]).toEqual([3, 0]);
});

test('the last ball left is safe from the rule that took the others', () => {
  const balls = [1, -0.5].map((speed) => ({
    position: [speed / 4, 0],
    velocity: [speed, 0],
    radius: 0.1,
  }));
  const doc = inRing([{ action: 'remove' }], { balls, ending: { lastLeft: 'ball' } });
  const frame = frameAt(doc, 20);
  expect([frame.balls.count, verdictOf(doc, frame.game)]).toEqual([1, 'Ball 2 wins!']);
});

test('the war’s counters are the numbers of its bricks', () => {
  const doc = docFromScene(open('colour-war'));
  const frame = frameAt(doc, 29);
  const walls = wallsOf(doc, frame);
  expect(frame.game!.changedWalls.length).toBeGreaterThan(20);
  expect(frame.game!.counters.map(([, value]) => value)).toEqual(
    doc.balls.map((ball) => walls.filter(({ color }) => color === ball.color).length),
  );
});

test('rules and winners call a swatch what the inspector calls it', () => {
  const swatches = { Blue: '#0072b2', Sky: '#5ab4e8' };
  expect([...namedColors(inRing([]), '#0000ff', swatches)]).toEqual([
    ['Red', '#ff0000'],
    ['Blue #0000ff', '#0000ff'],
    ...Object.entries(swatches),
  ]);
  const { yellow, orange } = THEMES.light;
  expect([yellow, orange].map(colorWord)).toEqual(['Yellow', 'Orange']);
});

test('a sensor in an SVG does not come back as a solid wall', () => {
  const line = (y: number) => [
    [0, y],
    [1, y],
  ];
  const svg = sceneToSvg(
    checkScene({ walls: [{ points: line(0) }, { points: line(1), sensor: true }] }),
  );
  expect(readFile(svg, 'a.svg').scene.walls).toMatchObject([{ points: line(0) }]);
});
