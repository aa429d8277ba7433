import { readdirSync, readFileSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import { describe, expect, test } from 'vitest';
import { EXAMPLES, exampleFiles, sceneOf } from '../../scripts/examples/catalogue.ts';
import { BLUE, box, region, scatter } from '../../scripts/examples/kit.ts';
import { dueTime, play } from '../../scripts/examples/play.ts';
import { decodeLink, encodeLink, MAX_LINK_LENGTH } from '../../src/formats/link.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { temperatureOf } from '../../src/measure/gas.ts';
import { checkScene } from '../../src/scene/check.ts';
import { MEASURES } from '../../src/scene/lesson.ts';
import { parseScene } from '../../src/scene/parse.ts';
import { ROOT } from '../support/files.ts';
import { ROUNDS } from '../support/rounds.ts';
import { FOLDER, open, read } from './support.ts';

const ids = EXAMPLES.map(({ id }) => id);

const played = new Map();
function runOf(id: string) {
  if (!played.has(id)) played.set(id, play(open(id)));
  return played.get(id);
}

test('the files are those that `npm run examples` writes', () => {
  const files = exampleFiles();
  const names = [...files.keys(), ...ids.map((id) => `${id}.svg`)];
  expect(readdirSync(FOLDER).sort()).toEqual(names.sort());
  expect([...files].filter(([name, text]) => read(name) !== text).map(([name]) => name)).toEqual(
    [],
  );
});

describe.each(ids)('%s', (id) => {
  test('measures what it predicts', () => {
    const { outcomes, simulation } = runOf(id);
    expect(outcomes.length).toBeGreaterThan(0);
    expect(outcomes.filter(({ verdict }) => verdict !== 'agrees')).toEqual([]);
    expect(simulation.takeNotices()).toEqual([]);
  });

  test.runIf(ROUNDS > 1 || ['cradle', 'counting-pi'].includes(id))(
    'has the same verdicts after ten times as long',
    () => {
      const { outcomes } = runOf(id);
      const later = play(open(id), 10 * dueTime(outcomes)).outcomes;
      expect(later.map(({ value, verdict }) => [value, verdict])).toEqual(
        outcomes.map(({ value }) => [value, 'agrees']),
      );
    },
  );

  test.runIf(ROUNDS > 1)('measures it under another seed, and with other rounding', () => {
    const { outcomes } = play(sceneOf(EXAMPLES[ids.indexOf(id)], 2));
    expect(outcomes.filter(({ verdict }) => verdict !== 'agrees')).toEqual([]);
  });

  test('has a thumbnail, a note of two sentences and a thing to try, and fits in a link', () => {
    const scene = open(id);
    expect(parseXml(read(`${id}.svg`)).root?.attributes.viewBox).toBe('0 0 320 200');
    expect(scene.lesson?.note?.match(/[.?!]( |$)/g)).toHaveLength(2);
    expect(scene.lesson?.try).toBeTruthy();
    const link = encodeLink(scene);
    expect(link.length).toBeLessThan(MAX_LINK_LENGTH);
    expect(decodeLink(link)).toEqual(scene);
  });
});

test.each([
  ['tunnelling', [80, 20, 0]],
  ['wall-tip', [120]],
  ['wedge', [18]],
  ['counting-pi', [3, 31, 314, 3141]],
  ['stacked-drop', [4]],
  ['dying-bounce', [4.064]],
  ['projectile', [10.194, 8.828, 8.828]],
  ['brachistochrone', [1.003, 1.189]],
  ['rolling', [0.667]],
  ['pendulum', [2.006, 2.086, 2.754]],
  ['ballistic-pendulum', [0.204, 5]],
  ['hung-cradle', [0.234]],
  ['spring', [1.405]],
  ['coupled-springs', [1.571, 1.396, 1.27]],
  ['terminal-speed', [3.137, 6.251]],
  ['throw-in-air', [22.936, 9.672]],
  ['rolling-race', [2.473, 2.56, 2.956]],
  ['block-on-slope', [2.943, 0]],
  ['loop-the-loop', [2, 1.852]],
  ['pool-table', [9.6]],
  ['gas', [0.886]],
])('%s predicts the textbook’s %j', (id, values) => {
  expect(open(id).lesson?.predictions?.map(({ value }) => Number(value.toFixed(3)))).toEqual(
    values,
  );
});

test('the counts of the wedge and of pi are final', () => {
  const counts = (id: string) => play(open(id), 120).outcomes.map(({ value }) => value);
  expect([counts('wedge'), counts('counting-pi')]).toEqual([[18], [3, 31, 314, 3141]]);
});

test.each([
  [15, 60],
  [6, 0],
])('at %d m/s the overlap test misses %d in a hundred', (speed, missed) => {
  const scene = open('tunnelling');
  const balls = scene.balls.map((ball) => ({ ...ball, velocity: [speed, 0] }));
  const [{ value }] = play({ ...scene, balls }, 1).outcomes;
  expect(value).toBe(missed);
});

test('the piston doubles the temperature', () => {
  const ratio = temperatureOf(runOf('piston').simulation.readBalls()) / (6 ** 2 / 2);
  expect(Math.abs(ratio - 2)).toBeLessThan(0.13);
});

test.runIf(ROUNDS > 1)(
  'the pressure’s shortfall is the small box’s: one twice as wide has half of it',
  () => {
    const room = region(0, 0, 2 * 7.872 + 0.128, 2 * 4.872 + 0.128);
    const balls = scatter(seededRandom(1), room, 4 * 600, { radius: 0.064, speed: 3, color: BLUE });
    const large = checkScene({ ...open('pressure'), walls: [box(room, 0.08)], balls });
    const [{ value, prediction }] = play(large).outcomes;
    // 0.026 / 2, and four times the spread of 0.0015 between seeds.
    expect(Math.abs(prediction.value - value! - 0.013)).toBeLessThan(0.006);
  },
);

test('the Galton board’s heap is a normal curve by the chi-square test', () => {
  const { count, x, y } = runOf('galton').simulation.readBalls();
  expect(count).toBe(300);
  expect(Math.max(...y.subarray(0, count))).toBeLessThan(3);
  const bins = Array.from(x.subarray(0, count), (place: number) => Math.round(place / 0.3));
  const sigma = Math.sqrt(bins.reduce((sum, bin) => sum + bin * bin, 0) / count);
  const pooled = (bin: number) => Math.max(-4, Math.min(4, bin)) + 4;
  const [seen, expected] = [Array(9).fill(0), Array(9).fill(0)];
  for (const bin of bins) seen[pooled(bin)]++;
  for (let bin = -20; bin <= 20; bin++) {
    expected[pooled(bin)] +=
      (count * Math.exp(-((bin / sigma) ** 2) / 2)) / (sigma * Math.sqrt(2 * Math.PI));
  }
  const chiSquare = seen.reduce((sum, n, bin) => sum + (n - expected[bin]) ** 2 / expected[bin], 0);
  // Passed once in 10,000 times at 7 degrees of freedom.
  expect(chiSquare).toBeLessThan(29.9);
});

test('the manual’s lesson comes true, and the manual lists every measurement', () => {
  const manual = readFileSync(`${ROOT}/docs/examples.md`, 'utf8');
  const scene = parseScene(/```json(.*?)```/s.exec(manual)![1]);
  expect(play(scene, 1.1).outcomes[0].verdict).toBe('agrees');
  expect(Object.keys(MEASURES).filter((kind) => !manual.includes(`\n| \`${kind}\``))).toEqual([]);
});
