import { expect, test } from 'vitest';
import { gas } from '../../bench/scenes.ts';
import { centerOn } from '../../src/replay/follower.ts';
import { checkScene } from '../../src/scene/check.ts';
import { type Doc, docFromScene, sceneFromDoc } from '../../src/scene/doc.ts';
import { showingOf } from '../../src/store/showing.ts';
import { SAMPLE_RATE } from '../../src/ui/studio/sound/voices.ts';
import { Film } from '../../src/ui/studio/video/film.ts';
import { plainRun, SHUTTLE, shuttleImpact, stateOf } from '../replay/support.ts';
import { Rig } from '../worker/rig.ts';

const docOf = (scene: object) => docFromScene(checkScene(scene));
const ball = (position: number[], velocity: number[]) => ({ position, velocity, radius: 0.1 });
const filmOf = (doc: Doc, video = {}) => new Film(doc, video, showingOf(doc), true);

/** The middle of a view of 10 m, at each frame of a film. */
function pathOfView(doc: Doc, seconds: number, video = {}) {
  const film = filmOf(doc, video);
  return Array.from({ length: 60 * seconds + 1 }, (_, n) => {
    film.runTo(n / 60);
    return centerOn(film.frame().focus!, doc.follow!, [0, 0], [10, 10]);
  });
}

const differences = (values: number[]) => values.slice(1).map((value, n) => value - values[n]);
const largest = (values: number[]) => Math.max(...values.map(Math.abs));

function rigOf(doc: Doc) {
  const rig = new Rig(doc);
  rig.client.watch(showingOf(doc));
  return rig;
}

test('slow motion from a later start shows the same run, and sounds each impact when it is seen', () => {
  const film = filmOf(
    { ...SHUTTLE, sound: docOf({ sound: { voice: 'click' } }).sound },
    { start: 1.9, rate: 0.125 },
  );
  for (let n = 1; n <= 30; n++) film.runTo(n / 60);
  expect(stateOf(film.frame().balls)).toEqual(plainRun(SHUTTLE, 1.9 + 0.5 / 8));
  const onset = film.mixer.takeUntil(0.5).findIndex((value) => value !== 0);
  expect(onset).toBe(Math.round((shuttleImpact(1) - 1.9) * 8 * SAMPLE_RATE) + 1);
});

test('the view trails a steady ball by half the smoothing, and never loses a fast one', () => {
  const behind = (speed: number, axes = 'both') => {
    const doc = docOf({
      balls: [ball([0, 3], [speed, 0])],
      follow: { target: 'ball', ball: 0, axes },
    });
    const [x, y] = pathOfView(doc, 2).at(-1)!;
    return [2 * speed - x, y];
  };
  expect(behind(0.1)).toEqual([expect.closeTo(0.05, 4), expect.closeTo(3, 9)]);
  expect(behind(0.1, 'x')[1]).toBe(0);
  expect(behind(1000)[0]).toBeLessThan(3.5);
});

test.each([1, 0.1])(
  'the view glides through a change of leader and its loss, at the rate %d',
  (rate) => {
    const doc = docOf({
      balls: [ball([-2, 0], [0, -1]), ball([2, 1], [0, -2])],
      drains: [
        { position: [2, -5], radius: 0.2 },
        { position: [-2, -4.5], radius: 0.2 },
      ],
      follow: { target: 'leader' },
    });
    const xs = pathOfView(doc, 6 / rate, { rate }).map(([x]) => x);
    expect([0.9, 2.5, 4.2, 6].map((time) => xs[Math.round((60 * time) / rate)])).toEqual(
      [-2, 2, -2, 0].map((x) => expect.closeTo(x, 9)),
    );
    // A pan of 4 m in 1 s under the biweight kernel peaks at 4 × 10 / √3 = 23.1 m/s².
    expect(largest(differences(differences(xs))) * (60 / rate) ** 2).toBeLessThan(30);
  },
);

test('a scene that has lost the ball that it followed is saved without following', () => {
  const doc = docOf({
    balls: [ball([0, 0], [0, 0]), ball([1, 0], [0, 0])],
    follow: { target: 'ball', ball: 1 },
  });
  expect(sceneFromDoc({ ...doc, balls: doc.balls.slice(1) }).follow).toMatchObject({ ball: 0 });
  expect(sceneFromDoc({ ...doc, balls: doc.balls.slice(0, 1) })).not.toHaveProperty('follow');
});

test('the view, the flashes and the trails are the same by playing, by the timeline and in a film', async () => {
  const doc = docOf({
    ...gas(60, [0, -9.81]),
    look: { impacts: 'flash', trails: 0.5 },
    follow: { target: 'leader', heading: 'up', smoothing: 1.5 },
  });
  const shown = ({ focus, marks, trails }) => ({ focus, marks, trails: [...trails.points] });
  const rig = rigOf(doc);
  rig.client.play();
  rig.pass(3.3, 144);
  rig.client.pause();
  rig.settle();
  const [played, { time }] = [shown(rig.frame), rig.frame];
  expect(played.marks.length).toBeGreaterThan(10);
  for (const stop of [5, time]) await rig.answer(rig.client.seek(stop));
  expect(shown(rig.frame)).toEqual(played);
  expect(shown(filmOf(doc, { start: time }).frame() as never)).toEqual(played);
});

test('an impact has the same place in a tune however it is reached', async () => {
  const rig = rigOf({ ...SHUTTLE, sound: docOf({ sound: { pitch: 'scale' } }).sound });
  const beatsFrom = async (time: number) => {
    await rig.answer(rig.client.seek(time));
    const beats: unknown[] = [];
    const stop = rig.client.onFrame(({ impacts }) =>
      beats.push(...impacts.map(({ beat }) => beat)),
    );
    rig.client.play();
    rig.pass(2);
    rig.client.pause();
    stop();
    return beats;
  };
  expect(await beatsFrom(shuttleImpact(7) - 0.1)).toEqual([7, 8]);
  expect(await beatsFrom(shuttleImpact(3) - 0.1)).toEqual([3, 4]);
  expect(await beatsFrom(shuttleImpact(6) - 0.1)).toEqual([6, 7]);
  expect(await beatsFrom(0)).toEqual([0, 1]);

  // Half as fast from the middle of the box, after three impacts.
  await rig.answer(rig.client.seek(27 / 7));
  rig.client.apply({ changeBalls: [{ id: 0, speedFactor: 0.5 }] }, SHUTTLE);
  rig.settle();
  expect(await beatsFrom(27 / 7 + 9 / 7 + 2 * (18 / 7) - 0.1)).toEqual([5]);
  expect(await beatsFrom(27 / 7 + 9 / 7 + 18 / 7 - 0.1)).toEqual([4]);
});

test('each of 3,000 falling balls has a trail along its parabola, within a bound on all points', () => {
  const balls = Array.from({ length: 3000 }, (_, n) => ball([n, 0], [0.1, 0]));
  const doc = docOf({ gravity: [0, -10], balls, look: { trails: 1.5 } });
  const { trails } = filmOf(doc, { start: 2 }).frame();
  expect(trails!.balls).toHaveLength(3 * 3000);
  expect(trails!.points.length / 3).toBeLessThan(160_000);
  const last = trails!.points.subarray(-3 * trails!.balls.at(-1)!);
  expect(last[2]).toBe(1);
  for (let at = 0; at < last.length; at += 3) {
    const time = 2 - 1.5 * last[at + 2];
    expect([last[at], last[at + 1]]).toEqual([
      expect.closeTo(2999 + 0.1 * time, 6),
      expect.closeTo(-5 * time * time, 6),
    ]);
  }
});
