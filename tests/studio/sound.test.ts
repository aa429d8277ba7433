import { afterEach, expect, test, vi } from 'vitest';
import type { Impact } from '../../src/engine/readout.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { SceneInput } from '../../src/scene/input.ts';
import { VOICES } from '../../src/scene/show.ts';
import { showingOf } from '../../src/store/showing.ts';
import { Mixer } from '../../src/ui/studio/sound/mixer.ts';
import { Score } from '../../src/ui/studio/sound/score.ts';
import { Speaker } from '../../src/ui/studio/sound/speaker.ts';
import { noteSamples, SAMPLE_RATE } from '../../src/ui/studio/sound/voices.ts';
import { Film } from '../../src/ui/studio/video/film.ts';

const BALL = { position: [0, 0], radius: 0.1 } as const;
const docOf = (scene: Partial<SceneInput>) => docFromScene(checkScene({ balls: [BALL], ...scene }));
const blow = (time: number, impulse = 6, ball = 0, wall?: number) =>
  ({ time, impulse, ball: { id: ball }, wall: wall === undefined ? null : { id: wall } }) as Impact;
const peakOf = (samples: Float32Array) =>
  samples.reduce((peak, one) => Math.max(peak, Math.abs(one)), 0);

function tones(scene: Partial<SceneInput>, impacts: Impact[]) {
  const [score, doc] = [new Score(), docOf(scene)];
  return impacts.flatMap((impact) => score.hear(impact, impact.time, doc));
}

const pitches = (...args: Parameters<typeof tones>) => tones(...args).map(({ pitch }) => pitch);
const beats = (count: number) => Array.from({ length: count }, (_, n) => ({ ...blow(n), beat: n }));

afterEach(() => vi.unstubAllGlobals());

test('a melody plays a note or chord for each beat, and starts over', () => {
  const sound = { pitch: 'melody', melody: 'E4 F#4 Bb3+D4' } as const;
  expect(pitches({ sound }, beats(4))).toEqual([64, 66, 58, 62, 64]);
  expect(pitches({ sound }, [blow(0)])).toEqual([]);
});

test('a scale climbs two octaves and comes down again', () => {
  expect(pitches({ sound: { pitch: 'scale', root: 'C3' } }, beats(13))).toEqual([
    48, 50, 52, 55, 57, 60, 62, 64, 67, 69, 72, 69, 67,
  ]);
});

test('a ball or wall sounds its own note, or else one by its place', () => {
  const balls = [{ ...BALL, pitch: 'A4' }, BALL];
  const walls = [{ points: [[1, 1]], pitch: 'C2' }] as const;
  const impacts = [blow(0, 6, 0, 2), blow(1, 6, 1)];
  expect(pitches({ balls, walls }, impacts)).toEqual([69, 62]);
  expect(pitches({ balls, walls, sound: { pitch: 'wall' } }, impacts)).toEqual([36, 62]);
});

test('a harder blow is louder, and a mere touch is silent', () => {
  const [soft, hard, ...rest] = tones({}, [blow(0, 0.5), blow(5, 20), blow(10, 1e-4)]);
  expect(hard.gain).toBeGreaterThan(2 * soft.gain);
  expect(rest).toEqual([]);
});

test('A4 rings at 440 Hz', () => {
  const tail = noteSamples('marimba', 69).subarray(0.2 * SAMPLE_RATE, 0.7 * SAMPLE_RATE);
  const rises = tail.filter((value, i) => value > 0 && tail[i - 1] <= 0).length;
  expect(Math.abs(rises - 220)).toBeLessThanOrEqual(1);
});

test.each(VOICES)(
  'a thousand hard hits a second on the %s are thinned, heard and not clipped',
  (voice) => {
    const balls = Array(50).fill(BALL);
    const hail = Array.from({ length: 2000 }, (_, n) => blow(n / 1000, 1e6, (7 * n) % 50));
    const heard = tones({ balls, sound: { voice, volume: 1 } }, hail);
    expect(heard.length).toBeLessThan(150);
    const mixer = new Mixer();
    for (const tone of heard) mixer.add(tone);
    for (let tenth = 1; tenth <= 20; tenth++) {
      const stretch = mixer.takeUntil(tenth / 10);
      expect(peakOf(stretch)).toBeGreaterThan(0.1);
      expect(peakOf(stretch)).toBeLessThan(0.9);
      // Squeezed flat against the ceiling would be clipping by another name.
      expect(stretch.filter((value) => Math.abs(value) > 0.75).length).toBeLessThan(
        0.05 * stretch.length,
      );
    }
  },
);

test('in a film, a sound starts on the sample of its impact, at either frame rate', () => {
  const doc = docOf({ balls: [{ ...BALL, velocity: [7, 0] }], walls: [{ points: [[1, 0]] }] });
  const [slow, quick] = [30, 60].map((fps) => {
    const film = new Film(doc, {}, showingOf(doc), true);
    return Array.from({ length: fps / 2 }, (_, n) => {
      film.runTo((n + 1) / fps);
      return [...film.mixer.takeUntil((n + 1) / fps)];
    }).flat();
  });
  // The first sample of a note is 0.
  expect(quick.findIndex((value) => value !== 0)).toBe(Math.round((0.9 / 7) * SAMPLE_RATE) + 1);
  expect(slow).toEqual(quick);
});

test('on the page, notes keep the spacing of their impacts though frames come unevenly', () => {
  const starts: number[] = [];
  class Node {
    connect = () => this;
    copyToChannel() {}
    start = (time: number) => starts.push(time);
  }
  for (const name of ['AudioBuffer', 'AudioBufferSourceNode', 'GainNode', 'WaveShaperNode'])
    vi.stubGlobal(name, Node);
  const context = { currentTime: 50, state: 'running' };
  const speaker = new Speaker(context as BaseAudioContext);
  const [doc, rate, times] = [docOf({}), 0.5, [0.003, 0.041, 0.0777, 0.149]];
  for (let n = 0; n <= 20; n++) {
    const [from, time] = [(rate * (n - 1)) / 60, (rate * n) / 60];
    context.currentTime = 50 + n / 60 + (n % 3) * 0.001;
    const impacts = times.filter((at) => at > from && at <= time).map((at) => blow(at));
    speaker.hear({ time, impacts }, doc, rate);
    for (const start of starts.slice(starts.length - impacts.length))
      expect(start).toBeGreaterThanOrEqual(context.currentTime);
  }
  expect(starts).toHaveLength(times.length);
  starts.forEach((start, i) => {
    expect(start - starts[0]).toBeCloseTo((times[i] - times[0]) / rate, 9);
  });
});
