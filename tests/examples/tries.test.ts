import { describe, expect, test } from 'vitest';
import { EXAMPLES } from '../../scripts/examples/catalogue.ts';
import { path } from '../../scripts/examples/kit.ts';
import { play } from '../../scripts/examples/play.ts';
import { withAngle, withLength, withLink } from '../../src/editor/link-values.ts';
import { temperatureOf } from '../../src/measure/gas.ts';
import { checkWall } from '../../src/scene/check.ts';
import type { Doc, DocLink, DocWall } from '../../src/scene/doc.ts';
import { stage } from '../store/stage.ts';
import { ROUNDS } from '../support/rounds.ts';
import { type BallEdit, faster, open, shared, withBalls } from './support.ts';

type Run = ReturnType<typeof play>;

interface Try {
  readonly edit: (doc: Doc) => Doc;
  /** For each prediction: the value that it follows to, or null if it no longer applies. */
  readonly predicts: readonly (number | null)[];
  /** How long the answer takes where no verdict is due, and what it is. */
  readonly answer?: readonly [seconds: number, check: (run: Run) => void];
}

const balls = (change: BallEdit) => (doc: Doc) => withBalls(doc, change);
const ball = (index: number, change: object) => balls((_, i) => i === index && change);
const walls = (change: (wall: DocWall, index: number) => object | false) => (doc: Doc) => ({
  ...doc,
  walls: doc.walls.map((wall, i) => ({ ...wall, ...change(wall, i) })),
});
const drawing =
  (...lines: number[][]) =>
  (doc: Doc) => ({
    ...doc,
    walls: [
      ...doc.walls,
      ...lines.map((line, i) => ({ ...checkWall({ points: path(...line) }), id: 9000 + i })),
    ],
  });
const links = (places: number[], change: (doc: Doc, link: DocLink) => Doc) => (doc: Doc) =>
  places.reduce((edited, place) => change(edited, edited.links![place]), doc);
const turned = (places: number[], degrees: number) =>
  links(places, (doc, link) => withAngle(doc, link, (degrees * Math.PI) / 180));
const stiffened = (places: number[], stiffness: number) =>
  links(places, (doc, link) => withLink(doc, { ...link, stiffness }));
const measured = ({ outcomes }: Run, index = 0) => outcomes[index].value!;
const isWon = ({ simulation }: Run) => expect(simulation.readGame()?.result?.winner).toBeTruthy();

const TRIES: Record<string, Try> = {
  tunnelling: { edit: balls(faster(6 / 30)), predicts: [0, 0, 0] },
  distance: { edit: ball(0, { position: [-2.1, 0.8] }), predicts: [1] },
  nearest: {
    edit: ball(0, { velocity: [2, -0.2] }),
    predicts: [null],
    answer: [0.6, ({ simulation }) => expect(simulation.collisionCount).toBe(1)],
  },
  'wall-tip': { edit: ball(0, { position: [-3.2, 0.4 * Math.SQRT1_2] }), predicts: [90] },
  wedge: { edit: ball(0, { position: [9.8, 0.2] }), predicts: [18] },
  'counting-pi': { edit: ball(1, { mass: 16 }), predicts: [12, 31, 314, 3141] },
  cradle: { edit: ball(0, { mass: 2 }), predicts: [100, 100, null] },
  'stacked-drop': { edit: ball(1, { mass: 300 }), predicts: [8.92] },
  'dying-bounce': {
    edit: balls(() => ({ restitution: 0.9 })),
    predicts: [8.58],
    answer: [9, ({ simulation }) => expect(simulation.readBalls().y[1]).toBeCloseTo(0, 3)],
  },
  projectile: {
    edit: balls(faster(2)),
    predicts: [40.77, 35.31, 35.31],
    answer: [20, ({ simulation }) => expect(simulation.readBalls().y[0]).toBeCloseTo(0, 3)],
  },
  brachistochrone: { edit: ball(0, { position: [0.58, -0.99] }), predicts: [1, 1.19] },
  rolling: { edit: ball(0, { friction: 0.05 }), predicts: [0.83] },
  gas: { edit: balls(faster(2)), predicts: [0.89] },
  pressure: { edit: balls(() => ({ radius: 0.0064 })), predicts: [1] },
  piston: {
    edit: walls(
      ({ motion }) =>
        !!motion && { motion: { ...motion, oscillation: { ...motion.oscillation, period: 2 } } },
    ),
    predicts: [null],
    answer: [
      4,
      ({ simulation }) => expect(temperatureOf(simulation.readBalls())).toBeGreaterThan(1.5 * 18),
    ],
  },
  diffusion: {
    edit: drawing([4, 0, 4, 2.3], [4, 2.7, 4, 5]),
    predicts: [null],
    answer: [5, (run) => expect(measured(run)).toBeLessThan(15)],
  },
  brownian: { edit: ball(0, { mass: 80 }), predicts: [1] },
  galton: {
    edit: (doc) => ({ ...doc, walls: doc.walls.slice(0, -99) }),
    predicts: [null],
    answer: [6, (run) => expect(measured(run)).toBeGreaterThan(0)],
  },
  stadium: {
    edit: drawing([-2.6, -0.3, -2, 0.3]),
    predicts: [null, null, null],
    answer: [15, (run) => expect(measured(run)).toBeGreaterThan(0)],
  },
  escape: {
    edit: walls(({ motion }, i) => i === 0 && { motion: { ...motion, spin: 1.4 } }),
    predicts: [null],
  },
  'growing-ball': {
    edit: walls(({ rules = [] }) => ({ rules: [...rules, { action: 'split', factor: 0.7 }] })),
    predicts: [null],
    answer: [3, ({ simulation }) => expect(simulation.readBalls().count).toBeGreaterThan(1)],
  },
  pendulum: {
    edit: links([0], (doc, link) => withLength(doc, link, 0.25)),
    predicts: [1, 2.09, 2.75],
  },
  'double-pendulum': {
    edit: (doc) => turned([3], 20.1)(turned([0, 1, 2, 3], 20)(doc)),
    predicts: [null, null, null],
    answer: [12, (run) => expect(measured(run, 1)).toBeLessThan(0.01)],
  },
  'ballistic-pendulum': { edit: balls(faster(2)), predicts: [0.82, 5] },
  'hung-cradle': {
    edit: turned([0, 1], -30),
    predicts: [null],
    answer: [
      1,
      ({ simulation }) => {
        const heights = [...simulation.readBalls().y.subarray(0, 5)];
        expect(heights.map((y) => y > 0.01)).toEqual([false, false, false, true, true]);
      },
    ],
  },
  spring: { edit: (doc) => stiffened([0], 80)(ball(0, { mass: 4 })(doc)), predicts: [1.4] },
  'coupled-springs': { edit: stiffened([1, 4, 7], 4.5), predicts: [1.57, 1.26, null] },
  'terminal-speed': { edit: ball(1, { mass: 0.08, radius: 0.15 }), predicts: [3.14, 6.25] },
  'throw-in-air': { edit: balls(faster(2)), predicts: [91.74, 16.47] },
  'rolling-race': { edit: ball(2, { mass: 100 }), predicts: [2.47, 2.56, 2.96] },
  'block-on-slope': { edit: ball(1, { friction: 0.7 }), predicts: [2.94, 0.59] },
  'loop-the-loop': { edit: ball(1, { position: [-2.8, 2.4] }), predicts: [2, 1.99] },
  'pool-table': { edit: balls(faster(2)), predicts: [38.4] },
  hexagon: { edit: walls(({ motion }) => ({ motion: { ...motion, spin: 4 } })), predicts: [6] },
  hourglass: { edit: balls(() => ({ friction: 0.6 })), predicts: [null] },
  'marble-run': { edit: drawing([-1, -2.5, 0.5, -3]), predicts: [null] },
  song: {
    edit: (doc) => ({ ...doc, sound: { ...doc.sound!, melody: 'C E G' } }),
    predicts: [72],
  },
  'two-for-one': {
    edit: (doc) => ({ ...doc, ballCollisions: true }),
    predicts: [null],
    answer: [12, (run) => expect(measured(run)).toBeGreaterThan(1)],
  },
  'shrinking-ring': {
    edit: walls(() => ({
      rules: ['resizeWall', 'resize'].map((action) => ({ action, factor: 1.05 })),
    })),
    predicts: [null],
    answer: [5, ({ simulation }) => expect(simulation.readBalls().radius[0]).toBeGreaterThan(0.33)],
  },
  freeze: {
    edit: (doc) => ({ ...doc, ballRules: { ...doc.ballRules, timer: 1 } }),
    predicts: [null],
    answer: [5.5, ({ simulation }) => expect(simulation.readGame()!.frozen).toHaveLength(5)],
  },
  'marble-race': {
    edit: walls((_, i) => i === 1 && { points: [[-3, 3.5]] }),
    predicts: [null],
    answer: [30, isWon],
  },
  elimination: {
    edit: walls(({ rules }) => !rules && { rules: [{ action: 'speed', factor: 1.05 }] }),
    predicts: [null],
    answer: [30, isWon],
  },
  'colour-war': { edit: ball(0, { velocity: [-25, -36] }), predicts: [null] },
  plinko: { edit: (doc) => ({ ...doc, seed: 7 }), predicts: [null] },
};
/** These ask only to look or to listen. */
const WITHOUT_EDIT = ['pool-break', 'polyrhythm'];
/** A long run plays these to their verdicts too. */
const SLOW = ['gas', 'brownian'];

test('every example has its thing to try here', () => {
  expect([...Object.keys(TRIES), ...WITHOUT_EDIT].sort()).toEqual(
    EXAMPLES.map(({ id }) => id).sort(),
  );
});

describe.each(Object.entries(TRIES))('the thing to try in %s', (id, { edit, predicts, answer }) => {
  test('gives no false verdict in mid-run, and an answer to whoever gets the link', async () => {
    const { editor, rig, seek } = stage(open(id));
    await seek(0.2);
    expect(editor.commit(edit(editor.doc))).toBe(true);
    await seek(0.2 + 0.3 * ROUNDS);
    expect(rig.frame.outcomes.filter(({ verdict }) => verdict === 'differs')).toEqual([]);

    const isCut = SLOW.includes(id) && ROUNDS === 1;
    const run = play(shared(editor.doc), isCut ? 1 : answer?.[0]);
    const claims = run.outcomes.map(({ verdict, prediction }) =>
      verdict === 'void' ? null : Number(prediction.value.toFixed(2)),
    );
    expect(claims).toEqual(predicts);
    expect(run.outcomes.map(({ verdict }) => verdict)).toEqual(
      predicts.map((value) => (value === null ? 'void' : isCut ? 'waiting' : 'agrees')),
    );
    answer?.[1](run);
    expect(run.simulation.takeNotices()).toEqual([]);
  });
});

test.runIf(ROUNDS > 1)('with half of the pegs, the Galton board’s bell is narrower', () => {
  const scene = open('galton');
  const [whole, half] = [scene.walls, scene.walls.slice(0, -99)].map((walls) => {
    const { count, x } = play({ ...scene, walls }, 36).simulation.readBalls();
    return x.subarray(0, count).reduce((sum, place) => sum + place * place, 0);
  });
  expect(half).toBeLessThan(whole);
});

test('at 10 s of the polyrhythm, just the balls with an even beat are in the middle', () => {
  const { x } = play(open('polyrhythm'), 10).simulation.readBalls();
  const lanes = Array.from({ length: 15 }, (_, lane) => lane);
  expect(lanes.filter((lane) => Math.abs(x[lane]) < 1e-6)).toEqual(
    lanes.filter((n) => n % 2 === 0),
  );
});
