/* How a scene looks and sounds, and how it is filmed. None of it touches the physics. */

import { color, pitch } from './common.ts';
import {
  type CheckedVariant,
  record,
  refined,
  variant,
  type WrittenVariant,
} from './description/compounds.ts';
import { check } from './description/faults.ts';
import {
  assumed,
  type Checked,
  defaulted,
  optional,
  required,
  type Value,
  type Written,
} from './description/fields.ts';
import { between, flag, oneOf, reference, textUpTo } from './description/values.ts';
import { parseMelody } from './pitch.ts';

export const SHOW_LIMITS = {
  trailSeconds: 10,
  melodyLength: 40_000,
  minVideoSeconds: 0.1,
  maxVideoSeconds: 600,
  latestVideoStart: 3600,
} as const;

export const LOOK_FIELDS = {
  trails: assumed(between(0, SHOW_LIMITS.trailSeconds, 's'), 0, {
    about: "The length of each ball's trail.",
    label: 'Trails',
    slider: { range: [0, 2], step: 0.05 },
  }),
  glow: assumed(between(0, 1), 0, { label: 'Glow', slider: { range: [0, 1], step: 0.05 } }),
  colorBySpeed: assumed(flag, false, { label: 'Colour by speed' }),
  impacts: assumed(oneOf(['none', 'ring', 'ripple', 'flash']), 'ring', {
    about: 'What marks each impact.',
    label: 'Impacts',
  }),
  background: optional(color, { about: 'Without it the theme chooses.' }),
};

export interface Look extends Checked<typeof LOOK_FIELDS> {}

export const LOOK: Value<Look> = record(LOOK_FIELDS);

export const CAMERA_FIELDS = {
  axes: assumed(oneOf(['both', 'x', 'y']), 'both', {
    about: 'Those along which the view moves.',
    label: 'Along',
  }),
  smoothing: assumed(between(0, 5, 's'), 1, {
    about: 'The view is centred on the mean place over this much of the past.',
    label: 'Smoothing',
    slider: { range: [0, 3], step: 0.1 },
  }),
};

export const HEADINGS = { down: [0, -1], up: [0, 1], left: [-1, 0], right: [1, 0] } as const;

const TARGETS = {
  ball: { ball: required(reference('balls')), ...CAMERA_FIELDS },
  leader: {
    heading: defaulted(oneOf(Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]), 'down', {
      about: 'The leader is the ball that is farthest this way.',
    }),
    ...CAMERA_FIELDS,
  },
};

export type Follow = CheckedVariant<'target', typeof TARGETS>;

export const FOLLOW: Value<Follow, WrittenVariant<'target', typeof TARGETS>> = variant(
  'target',
  TARGETS,
);

/** Semitones above the root. */
export const SCALES = {
  pentatonic: [0, 2, 4, 7, 9],
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  blues: [0, 3, 5, 6, 7, 10],
  chromatic: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
} as const;

export const VOICES = ['marimba', 'bell', 'pluck', 'click'] as const;

const melody = refined(textUpTo(SHOW_LIMITS.melodyLength), (text) => {
  parseMelody(text);
  return text;
});

const SOUND_FIELDS = {
  pitch: defaulted(oneOf(['ball', 'wall', 'scale', 'melody']), 'ball', {
    about: "What picks a hit's note: the ball, the wall, or the next of the scale or the melody.",
  }),
  scale: defaulted(oneOf(Object.keys(SCALES) as (keyof typeof SCALES)[]), 'pentatonic'),
  root: defaulted(pitch, 'C4', { about: "The scale's first note." }),
  voice: defaulted(oneOf(VOICES), 'marimba'),
  volume: defaulted(between(0, 1), 0.8),
  melody: optional(melody, { about: 'Notes and chords, such as "E4 D4 C4+E4+G4".' }),
};

export interface Sound extends Checked<typeof SOUND_FIELDS> {}

export const SOUND: Value<Sound, Written<typeof SOUND_FIELDS>> = record(SOUND_FIELDS);
export const DEFAULT_SOUND = check(SOUND, {});

export const VIDEO_FIELDS = {
  shape: defaulted(oneOf(['portrait', 'square', 'landscape']), 'portrait'),
  fps: defaulted(oneOf([30, 60]), 60),
  seconds: defaulted(between(SHOW_LIMITS.minVideoSeconds, SHOW_LIMITS.maxVideoSeconds, 's'), 10),
  start: assumed(between(0, SHOW_LIMITS.latestVideoStart, 's'), 0, {
    about: 'The time of the run in its first frame.',
  }),
  rate: assumed(between(0.001, 16), 1, { about: 'Seconds of the run in a second of video.' }),
};

export interface Video extends Checked<typeof VIDEO_FIELDS> {}

export const VIDEO: Value<Video, Written<typeof VIDEO_FIELDS>> = record(VIDEO_FIELDS);
export const DEFAULT_VIDEO = check(VIDEO, {});
