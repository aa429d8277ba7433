import {
  between,
  color,
  flag,
  ifGiven,
  mismatch,
  object,
  oneOf,
  optional,
  textUpTo,
} from './fields.ts';
import { noteNumber, parseMelody } from './pitch.ts';
import {
  DEFAULT_SOUND,
  DEFAULT_VIDEO,
  type Look,
  PITCH_SOURCES,
  SCALES,
  SHOW_LIMITS,
  type Sound,
  VIDEO_SHAPES,
  type Video,
  VOICES,
} from './show.ts';

export function checkPitch(value: unknown): string {
  if (typeof value === 'string' && noteNumber(value) !== null) return value.trim();
  throw mismatch('a note such as "C4", "F#3" or "Bb5"', value);
}

function checkMelody(value: unknown): string {
  const text = textUpTo(SHOW_LIMITS.melodyLength)(value);
  parseMelody(text);
  return text;
}

export function checkLook(value: unknown): Look {
  const fields = object(value, ['trails', 'glow', 'colorBySpeed', 'background']);
  return {
    ...ifGiven(fields, 'trails', between(0, SHOW_LIMITS.trailSeconds, 's')),
    ...ifGiven(fields, 'glow', between(0, 1)),
    ...ifGiven(fields, 'colorBySpeed', flag),
    ...ifGiven(fields, 'background', color),
  };
}

export function checkSound(value: unknown): Sound {
  const fields = object(value, ['pitch', 'scale', 'root', 'melody', 'voice', 'volume']);
  return {
    ...DEFAULT_SOUND,
    ...ifGiven(fields, 'pitch', oneOf(PITCH_SOURCES)),
    ...ifGiven(fields, 'scale', oneOf(Object.keys(SCALES) as Sound['scale'][])),
    ...ifGiven(fields, 'root', checkPitch),
    ...ifGiven(fields, 'melody', checkMelody),
    ...ifGiven(fields, 'voice', oneOf(VOICES)),
    ...ifGiven(fields, 'volume', between(0, 1)),
  };
}

function checkFrameRate(value: unknown): Video['fps'] {
  if (value === 30 || value === 60) return value;
  throw mismatch('30 or 60', value);
}

export function checkVideo(value: unknown): Video {
  const fields = object(value, ['shape', 'fps', 'seconds']);
  const seconds = between(SHOW_LIMITS.minVideoSeconds, SHOW_LIMITS.maxVideoSeconds, 's');
  return {
    shape: optional(fields, 'shape', oneOf(VIDEO_SHAPES)) ?? DEFAULT_VIDEO.shape,
    fps: optional(fields, 'fps', checkFrameRate) ?? DEFAULT_VIDEO.fps,
    seconds: optional(fields, 'seconds', seconds) ?? DEFAULT_VIDEO.seconds,
  };
}
