import { describe, expect, test } from 'vitest';
import { ball, gas, pile } from '../../bench/scenes.ts';
import { seededRandom } from '../../src/geometry/random.ts';
import { headFor, Playhead } from '../../src/replay/playhead.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { Edit } from '../../src/scene/edit.ts';
import { ROUNDS } from '../support/rounds.ts';
import { finish, plainRun, SHUTTLE, stateOf } from './support.ts';

const ROOMY = { keyframes: 200, keyframeBytes: 1e9, editBytes: 1e9 };
const stateAt = (playhead: Playhead) => stateOf(playhead.simulation.readBalls());

function seek(present: Playhead, time: number) {
  const playhead = headFor(present, time);
  finish(playhead.travel(time));
  return playhead;
}

function editNumber(n: number, random: () => number): Edit {
  const place = () => [0.5 + 2 * random(), 0.5 + 2 * random()] as const;
  const wall = { id: 900, closed: false, thickness: 0.05, restitution: 0.5, friction: 0.2 };
  return [
    { putWalls: [{ ...wall, points: [place(), place()] }] },
    { changeBalls: [{ id: n, speedFactor: 2, radius: 0.13 }] },
    { addBalls: [{ ...ball(place(), 0.1, { restitution: 0.5 }), id: 1000 + n }] },
    { remove: [n, 900] },
    { putWalls: [{ ...wall, points: [place(), place()], motion: { velocity: [0, 0], spin: 1 } }] },
  ][n % 5] as Edit;
}

describe.each([
  ['an elastic gas', gas(60, [0, -9.81])],
  ['a settling pile', pile(60)],
])('in %s', (_, scene) => {
  const doc = docFromScene(scene);

  test('keeping a timeline does not change the run', () => {
    const playhead = Playhead.begin(doc);
    for (const time of [0.123, 1, 1.001, 3.21]) finish(playhead.travel(time));
    expect(stateAt(playhead)).toEqual(plainRun(doc, 3.21));
  });

  test('seeks in any order give the bits first seen, across edits and thinned keyframes', () => {
    const random = seededRandom(4);
    let playhead = Playhead.begin(doc, 0, { ...ROOMY, keyframes: 4 });
    const seen = [];
    for (let n = 1; n <= (ROUNDS > 1 ? 40 : 20); n++) {
      const time = n % 4 === 0 ? n / 4 : n / 4 - 0.2 * random();
      finish(playhead.travel(time));
      if (n % 3 === 0) playhead.edit(editNumber(n, random), n);
      seen.push({ time, state: stateAt(playhead), order: random() });
    }
    for (const { time, state } of seen.sort((a, b) => a.order - b.order)) {
      playhead = seek(playhead, time);
      expect(stateAt(playhead), `at ${time} s`).toEqual(state);
    }
  });
});

test('an edit made while a long step is interrupted replays bit for bit', () => {
  const playhead = Playhead.begin(docFromScene(gas(100)));
  const faster = Array.from({ length: 100 }, (_, id) => ({ id, speedFactor: 3000 }));
  playhead.edit({ changeBalls: faster }, 1);
  playhead.travel(1).next();
  expect(playhead.time).toBeLessThan(1 / 60);
  playhead.edit({ changeBalls: faster.map(({ id }) => ({ id, speedFactor: 0.001 })) }, 2);
  finish(playhead.travel(0.5));
  const state = stateAt(playhead);
  expect(stateAt(seek(seek(playhead, 0), 0.5))).toEqual(state);
});

test('an edit in the past replaces the future, with its edits and keyframes', () => {
  let playhead = Playhead.begin(SHUTTLE);
  finish(playhead.travel(2));
  playhead.edit({ remove: [0] }, 1);
  finish(playhead.travel(5));
  playhead = seek(playhead, 0.5);
  playhead.edit({ changeBalls: [{ id: 0, velocity: [0, 0] }] }, 2);
  expect(playhead.timeline.end).toBe(0.5);
  const later = seek(playhead, 4.5);
  expect(later.revision).toBe(2);
  expect(later.simulation.readBalls().count).toBe(1);
  expect(later.simulation.readBalls().x[0]).toBeCloseTo(8.5, 12);
});

test('an hour stays within its allowance, with keyframes near the present and all along', () => {
  const playhead = Playhead.begin(SHUTTLE, 0, { ...ROOMY, keyframeBytes: 1e6 });
  const { timeline } = playhead;
  finish(playhead.travel(3600));
  expect(timeline.bytes).toBeLessThanOrEqual(1e6);
  expect(timeline.keyframeAt(3598.5).time).toBeGreaterThan(3590);
  for (let time = 0; time < 3600; time += 50) {
    expect(time - timeline.keyframeAt(time).time).toBeLessThan(300);
  }
  expect(stateAt(seek(playhead, 1234.5))).toEqual(plainRun(SHUTTLE, 1234.5));
});

test('endless edits push the start on, and what is left still replays', () => {
  const playhead = Playhead.begin(SHUTTLE, 0, {
    keyframes: 50,
    keyframeBytes: 1e6,
    editBytes: 1e5,
  });
  const { timeline } = playhead;
  for (let n = 1; n <= 2000; n++) {
    finish(playhead.travel(n / 50));
    playhead.edit({ changeBalls: [{ id: 0, speedFactor: n % 2 ? 1.5 : 1 / 1.5 }] }, n);
    expect(timeline.bytes).toBeLessThanOrEqual(1.1e6);
  }
  expect(timeline.first.time).toBeGreaterThan(30);
  expect(timeline.first.time).toBeLessThan(39);
  const replay = Playhead.at(timeline, timeline.first);
  finish(replay.travel(40));
  expect(stateAt(replay)).toEqual(stateAt(playhead));
});
