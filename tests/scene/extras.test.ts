import { expect, test } from 'vitest';
import { scaleToWidth } from '../../src/formats/scale.ts';
import { World } from '../../src/index.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { noteName, noteNumber, parseMelody } from '../../src/scene/pitch.ts';
import { refusal } from '../support/arbitrary-scene.ts';

const post = (x: number, more = {}) => ({ points: [[x, 5]], ...more });
const ball = (x: number, more = {}) => ({ position: [x, 0], radius: 0.1, ...more });
const predict = (measure: object) => ({ label: 'It', measure, value: 1 });
const SCENE = checkScene({
  seed: 7,
  walls: [post(0), post(4, { pitch: 'G3', rules: [{ action: 'split' }] })],
  balls: [ball(0), ball(1, { pitch: 'C#5' }), ball(2)],
  emitters: [{ position: [9, 9], delay: 5 }],
  drains: [{ position: [-9, 9], radius: 1 }],
  view: { min: [0, 0], max: [4, 5] },
  look: { glow: 0.5 },
  sound: { pitch: 'melody', melody: 'C D E' },
  video: { shape: 'square' },
  lesson: {
    ball: 2,
    wall: 0,
    predictions: [
      predict({ kind: 'hitTime', ball: 1, wall: 1 }),
      predict({ kind: 'turn', ball: 0 }),
    ],
  },
});

test('a world gives back everything that its scene held', () => {
  expect(new World(SCENE).toScene()).toEqual(SCENE);
});

test('a lesson follows its objects through edits, and forgets those that are erased', () => {
  const doc = docFromScene(SCENE);
  const { lesson } = sceneFromDoc({ ...doc, balls: doc.balls.slice(1), walls: doc.walls.slice(1) });
  expect(lesson).toEqual({
    ball: 1,
    changed: expect.arrayContaining(['balls', 'walls']),
    predictions: [expect.objectContaining({ measure: { kind: 'hitTime', ball: 0, wall: 0 } })],
  });
});

test('a new width scales machines and the view, and drops the predictions', () => {
  const { emitters, drains, view, lesson } = scaleToWidth(SCENE, 8);
  expect(emitters?.[0]).toMatchObject({ position: [18, 18], radius: 0.2, speed: 2, delay: 5 });
  expect(drains).toEqual([{ position: [-18, 18], radius: 2 }]);
  expect(view).toEqual({ min: [0, 0], max: [8, 10] });
  expect(lesson).toEqual({ ball: 2, wall: 0 });
});

test.each([
  [{ seed: 1.5 }, 'seed: must be a whole number'],
  [{ emitters: [{ position: [0, 0], rate: 0 }] }, 'emitters[0].rate: must be from 1e-3'],
  [{ emitters: Array(1001).fill({}) }, 'emitters: more than the limit of 1,000 emitters'],
  [{ drains: [{ position: [0, 0] }] }, 'drains[0].radius: is missing'],
  [
    { walls: [post(0, { rules: [{ action: 'eval' }] })] },
    'walls[0].rules[0].action: must be "resize"',
  ],
  [{ walls: [post(0, { rules: [{ action: 'remove', factor: 2 }] })] }, 'rules[0].factor: unknown'],
  [{ balls: [ball(0, { pitch: 'H2' })] }, 'balls[0].pitch: must be a note such as "C4"'],
  [{ sound: { melody: 'C D X9' } }, 'sound.melody: note 3, "X9", is not a note'],
  [{ video: { fps: 25 } }, 'video.fps: must be 30 or 60, not 25'],
  [{ view: { min: [0, 0], max: [1, 0] } }, 'view.max: must lie above and to the right'],
  [{ lesson: { ball: 0 } }, 'lesson.ball: the scene has no balls'],
  [{ balls: [ball(0)], lesson: { ball: 1 } }, 'lesson.ball: must be from 0 to 0, not 1'],
  [{ lesson: { predictions: [predict({ kind: 'count' })] } }, '[0].measure.region: is missing'],
  [{ lesson: { predictions: [predict({ kind: 'constructor' })] } }, 'measure.kind: must be'],
  [{ lesson: { plots: ['presure'] } }, 'did you mean "pressure"?'],
])('fault %# is refused, with its place', (scene, message) => {
  expect(refusal(() => checkScene(scene))).toContain(message);
});

test('notes are read as people type them', () => {
  expect(parseMelody(' A4, c | F#3 - bb;E♭5\nb ')).toEqual([[69], [60], [54], [70], [75], [71]]);
  expect(parseMelody('C+E + G3 D')).toEqual([[60, 64, 55], [62]]);
  expect(() => parseMelody('C E+')).toThrow('note 2');
  for (let note = 12; note < 120; note++) expect(noteNumber(noteName(note))).toBe(note);
});
