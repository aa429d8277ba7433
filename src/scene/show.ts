/* How a scene looks and sounds, and how it is filmed. None of it touches the physics. */

import { color, pitch } from './common.ts';
import { record, refined } from './description/compounds.ts';
import { check } from './description/faults.ts';
import {
  assumed,
  type Checked,
  defaulted,
  optional,
  type Value,
  type Written,
} from './description/fields.ts';
import { between, flag, oneOf, textUpTo } from './description/values.ts';
import { parseMelody } from './pitch.ts';

export const SHOW_LIMITS = {
  trailSeconds: 10,
  melodyLength: 10_000,
  minVideoSeconds: 0.1,
  maxVideoSeconds: 600,
} as const;

export const LOOK_FIELDS = {
  trails: assumed(between(0, SHOW_LIMITS.trailSeconds, 's'), 0, {
    about: "The length of each ball's trail.",
    label: 'Trails',
    slider: { range: [0, 2], step: 0.05 },
  }),
  glow: assumed(between(0, 1), 0, { label: 'Glow', slider: { range: [0, 1], step: 0.05 } }),
  colorBySpeed: assumed(flag, false, { label: 'Colour by speed' }),
  background: optional(color, { about: 'Without it the theme chooses.' }),
};

export interface Look extends Checked<typeof LOOK_FIELDS> {}

export const LOOK: Value<Look> = record(LOOK_FIELDS);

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
  melody: optional(melody, { about: 'Notes such as "E4 D4 C4".' }),
};

export interface Sound extends Checked<typeof SOUND_FIELDS> {}

export const SOUND: Value<Sound, Written<typeof SOUND_FIELDS>> = record(SOUND_FIELDS);
export const DEFAULT_SOUND = check(SOUND, {});

const VIDEO_FIELDS = {
  shape: defaulted(oneOf(['portrait', 'square', 'landscape']), 'portrait'),
  fps: defaulted(oneOf([30, 60]), 60),
  seconds: defaulted(between(SHOW_LIMITS.minVideoSeconds, SHOW_LIMITS.maxVideoSeconds, 's'), 10),
};

export interface Video extends Checked<typeof VIDEO_FIELDS> {}

export const VIDEO: Value<Video, Written<typeof VIDEO_FIELDS>> = record(VIDEO_FIELDS);
export const DEFAULT_VIDEO = check(VIDEO, {});
