/* Notes by name. Their numbers are MIDI's: 60 is C4, middle C, and one more is a semitone up. */

import { quote, SceneError } from './error.ts';

const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
export const NOTE_NAME = /^\s*([A-Ga-g])([#♯bB♭]?)([0-8]?)\s*$/;
const MIDDLE_OCTAVE = 4;

/** "F#3", "bb" or "E♭5"; the octave is 4 unless given. Null for anything else. */
export function noteNumber(name: string): number | null {
  const [, letter, accidental, octave] = NOTE_NAME.exec(name) ?? [];
  if (!letter) return null;
  const shift = accidental === '' ? 0 : '#♯'.includes(accidental) ? 1 : -1;
  return 12 * (Number(octave || MIDDLE_OCTAVE) + 1) + NAMES.indexOf(letter.toUpperCase()) + shift;
}

export function noteName(number: number): string {
  return `${NAMES[number % 12]}${Math.floor(number / 12) - 1}`;
}

/** Notes parted by spaces, commas, dashes or bar lines. Throws a `SceneError` at a bad one. */
export function parseMelody(text: string): number[] {
  const names = text.match(/[^\s,;|–—-]+/g) ?? [];
  return names.map((name, index) => {
    const number = noteNumber(name);
    if (number !== null) return number;
    throw new SceneError(`note ${index + 1}, ${quote(name)}, is not a note such as C4, F#3 or Bb`);
  });
}
