/* The tunes in a Standard MIDI File. Only the order of its notes is kept, as impacts set the time. */

import type { MidiEvent } from 'midi-file';
import { SceneError } from '../scene/error.ts';
import { type Chord, formatMelody, LARGEST_CHORD, NOTE_RANGE } from '../scene/pitch.ts';
import { SHOW_LIMITS } from '../scene/show.ts';
import { decodeText } from './decode.ts';
import { readTracks } from './midi-tracks.ts';

export { MOST_MIDI_BYTES } from './midi-tracks.ts';

/** General MIDI keeps this channel for drums, whose notes name instruments and not pitches. */
const DRUMS = 9;
/** Notes that start within this many seconds of the first are one chord, as a hand plays it. */
const CHORD_SPREAD = 0.03;
/** At MIDI's default tempo. */
const BEATS_PER_SECOND = 2;
const LONGEST_NAME = 60;

export interface Tune {
  readonly name: string;
  /** As in a scene's `sound.melody`. */
  readonly melody: string;
  /** The impacts that it takes to play. */
  readonly beats: number;
  /** Whether its end was left out, to fit in a scene. */
  readonly isCut: boolean;
}

export interface Song {
  /** Each track that has notes, then all of them together, and drums last. */
  readonly tunes: readonly Tune[];
  /** Which tracks could not be read, if any. */
  readonly loss?: string;
}

interface Note {
  readonly tick: number;
  readonly pitch: number;
  readonly channel: number;
}

interface Part {
  readonly name: string;
  readonly notes: readonly Note[];
}

function nameOf(events: readonly MidiEvent[]): string {
  const [text = ''] = events.flatMap((event) =>
    event.type === 'trackName' || event.type === 'instrumentName' ? [event.text] : [],
  );
  // The parser reads a letter from each byte, which is right unless the bytes are UTF-8.
  const utf8 = decodeText(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
  const name = utf8.includes('\uFFFD') ? text : utf8;
  return name
    .replace(/\p{Cc}/gu, '')
    .trim()
    .slice(0, LONGEST_NAME);
}

/** Moved by whole octaves into the range of the notes that have names. */
function inRange(pitch: number): number {
  const [lowest, highest] = NOTE_RANGE;
  if (pitch > highest) return inRange(pitch - 12);
  return pitch < lowest ? pitch + 12 : pitch;
}

/** One for each channel that the track plays on. */
function partsOf(events: readonly MidiEvent[], place: number): Part[] {
  const channels = new Map<number, Note[]>();
  let tick = 0;
  for (const event of events) {
    tick += event.deltaTime;
    if (event.type !== 'noteOn') continue;
    const { channel } = event;
    const note = { tick, channel, pitch: inRange(event.noteNumber) };
    if (!channels.get(channel)?.push(note)) channels.set(channel, [note]);
  }
  const track = nameOf(events) || `Track ${place + 1}`;
  return [...channels].map(([channel, notes]) => {
    const name = channels.size > 1 ? `${track}, channel ${channel + 1}` : track;
    return { name: channel === DRUMS ? `${name} (drums)` : name, notes };
  });
}

function chordsOf(notes: readonly Note[], spread: number): Chord[] {
  const chords: Set<number>[] = [];
  let start = -Infinity;
  for (const { tick, pitch } of notes) {
    if (tick - start > spread) {
      // No more could fit, as each takes several characters.
      if (chords.length > SHOW_LIMITS.melodyLength / 2) break;
      start = tick;
      chords.push(new Set());
    }
    chords[chords.length - 1].add(pitch);
  }
  // The highest notes carry the tune.
  return chords.map((chord) => [...chord].sort((a, b) => a - b).slice(-LARGEST_CHORD));
}

function tuneOf({ name, notes }: Part, spread: number): Tune {
  const whole = formatMelody(chordsOf(notes, spread));
  const isCut = whole.length > SHOW_LIMITS.melodyLength;
  const melody = isCut ? whole.slice(0, whole.lastIndexOf(' ', SHOW_LIMITS.melodyLength)) : whole;
  return { name, melody, beats: melody.split(' ').length, isCut };
}

function lossOf(tracks: readonly unknown[]): string | undefined {
  const [first, ...more] = tracks.flatMap((events, place) => (events ? [] : [place + 1]));
  if (!first) return undefined;
  const others = more.length > 0 ? ` and ${more.length} more` : '';
  return `this MIDI file is cut off or damaged in track ${first}${others}`;
}

/** Throws a `SceneError`. */
export function readSong(bytes: Uint8Array): Song {
  const { header, tracks } = readTracks(bytes);
  const loss = lossOf(tracks);
  const { format, ticksPerBeat, framesPerSecond = 0, ticksPerFrame = 0 } = header;
  const ticksPerSecond = ticksPerBeat
    ? ticksPerBeat * BEATS_PER_SECOND
    : framesPerSecond * ticksPerFrame;
  const parts = tracks.flatMap((events, place) => partsOf(events ?? [], place));
  if (parts.length === 0) throw new SceneError(loss ?? 'this MIDI file has no notes');
  const pitched = parts.filter(({ notes }) => notes[0].channel !== DRUMS);
  const drums = parts.filter(({ notes }) => notes[0].channel === DRUMS);
  // The tracks of format 2 are separate pieces.
  if (pitched.length > 1 && format !== 2) {
    const notes = pitched.flatMap((part) => part.notes).sort((a, b) => a.tick - b.tick);
    pitched.push({ name: 'All together', notes });
  }
  const spread = CHORD_SPREAD * ticksPerSecond;
  return { tunes: [...pitched, ...drums].map((part) => tuneOf(part, spread)), loss };
}
