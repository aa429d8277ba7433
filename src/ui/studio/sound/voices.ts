/* The instruments, as samples that the page and the video both play. */

import { TAU } from '../../../geometry/vec.ts';
import type { Sound } from '../../../scene/show.ts';

export const SAMPLE_RATE = 48_000;

type Voice = Sound['voice'];

/** Its frequency in fundamentals, its amplitude, and how many times faster it dies away. */
type Overtone = readonly [ratio: number, amplitude: number, haste: number];

interface Instrument {
  /** The seconds in which the fundamental falls to 1/e. */
  readonly decay: number;
  readonly overtones: readonly Overtone[];
}

export const INSTRUMENTS: Readonly<Record<Voice, Instrument>> = {
  // A marimba's bars are carved until their overtones lie at 4 and 10 times the note.
  marimba: {
    decay: 0.16,
    overtones: [
      [1, 1, 1],
      [4, 0.3, 4],
      [10, 0.08, 12],
    ],
  },
  // Those of a plain metal bar are not harmonic.
  bell: {
    decay: 0.42,
    overtones: [
      [1, 1, 1],
      [2, 0.3, 1.4],
      [2.756, 0.35, 2.2],
      [5.404, 0.15, 5],
    ],
  },
  pluck: { decay: 0.26, overtones: [1, 2, 3, 4, 5, 6, 7].map((n) => [n, 1 / n, n]) },
  click: {
    decay: 0.009,
    overtones: [
      [3, 1, 1],
      [7.3, 0.7, 1.5],
      [12.7, 0.4, 2],
    ],
  },
};

/** Just long enough that the start does not pop. */
const ATTACK_SECONDS = 0.001;
/** A note ends after this many times its decay, at under 1% of its peak. */
const DECAYS = 5;
const HIGHEST_HERTZ = 18_000;

const made = new Map<string, Float32Array<ArrayBuffer>>();

function synthesize({ decay, overtones }: Instrument, hertz: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(DECAYS * decay * SAMPLE_RATE));
  const total = overtones.reduce((sum, [, amplitude]) => sum + amplitude, 0);
  for (const [ratio, amplitude, haste] of overtones) {
    // A dying sine is a point that turns and shrinks by the same amount at every sample.
    const turn = (TAU * Math.min(ratio * hertz, HIGHEST_HERTZ)) / SAMPLE_RATE;
    const shrink = Math.exp(-haste / (decay * SAMPLE_RATE));
    const along = shrink * Math.cos(turn);
    const across = shrink * Math.sin(turn);
    let x = amplitude / total;
    let y = 0;
    const audible = samples.length * Math.min(1, 2 / haste);
    for (let i = 0; i < audible; i++) {
      samples[i] += y;
      const turned = x * along - y * across;
      y = x * across + y * along;
      x = turned;
    }
  }
  const attack = ATTACK_SECONDS * SAMPLE_RATE;
  const release = samples.length / DECAYS;
  return samples.map((value, i) => value * Math.min(1, i / attack, (samples.length - i) / release));
}

/** One note, by its MIDI number, with a peak of at most 1. */
export function noteSamples(voice: Voice, pitch: number): Float32Array<ArrayBuffer> {
  const key = `${voice} ${pitch}`;
  const samples = made.get(key) ?? synthesize(INSTRUMENTS[voice], 440 * 2 ** ((pitch - 69) / 12));
  made.set(key, samples);
  return samples;
}

const KNEE = 0.5;
/** Well under full scale, since a lossy codec overshoots. */
const CEILING = 0.8;

/** Leaves a quiet signal as it is, and bends a loud one so that it never reaches the ceiling. */
export function soften(value: number): number {
  const excess = Math.abs(value) - KNEE;
  if (excess <= 0) return value;
  return Math.sign(value) * (KNEE + (CEILING - KNEE) * Math.tanh(excess / (CEILING - KNEE)));
}
