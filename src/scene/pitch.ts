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

/** Of the notes that have names. */
export const NOTE_RANGE = [12, 119] as const;
export const LARGEST_CHORD = 10;

/** The notes that sound together, which may be just one. */
export type Chord = readonly number[];

/**
 * Notes parted by spaces, commas, dashes or bar lines, and joined into chords by plus signs.
 * Throws a `SceneError` at a bad one.
 */
export function parseMelody(text: string): Chord[] {
  const beats = text.match(/[^\s,;|–—+-]+(\s*\+\s*[^\s,;|–—+-]*)*|\+/g) ?? [];
  return beats.map((beat, index) => {
    const chord = beat.split('+').map(noteNumber);
    const fault = (what: string): Error =>
      new SceneError(`note ${index + 1}, ${quote(beat)}, is ${what}`);
    if (chord.includes(null)) throw fault('not a note such as C4, F#3 or Bb');
    if (chord.length > LARGEST_CHORD) throw fault(`a chord of more than ${LARGEST_CHORD} notes`);
    return chord as Chord;
  });
}

export function formatMelody(chords: readonly Chord[]): string {
  return chords.map((chord) => chord.map(noteName).join('+')).join(' ');
}
