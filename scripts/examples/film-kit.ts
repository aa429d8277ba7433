/* What the scenes to film share: a portrait frame of 9 m by 16 m, colours and notes. */

import { noteName } from '../../src/scene/pitch.ts';
import { SCALES } from '../../src/scene/show.ts';
import type { Note } from '../../src/scene/types.ts';
import { blend, label, region } from './kit.ts';

export const FRAME = region(-4.5, -8, 4.5, 8);
export const NIGHT = '#0d1020';
export const STEEL = '#59628a';
export const WHITE = '#f4f6ff';

export function neon(share: number): string {
  return blend(['#4cc9ff', '#7c83ff', '#e86bff', '#ff6b8b', '#ffb347', '#ffe95c'], share);
}

/** The note this many steps up the pentatonic scale from C3. */
export function pentatonic(steps: number): string {
  return noteName(48 + 12 * Math.floor(steps / 5) + SCALES.pentatonic[steps % 5]);
}

/** A line of text from the frame's left margin, whose names in braces show their values. */
export function caption(text: string, y: number, size = 0.8, color = WHITE, x = -4): Note {
  return { ...label(text, x, y, size, color), live: true };
}
