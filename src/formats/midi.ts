/* The tunes in a Standard MIDI File. Only the order of its notes is kept, as impacts set the time. */

import { type MidiData, type MidiEvent, parseMidi } from 'midi-file';
import { SceneError } from '../scene/error.ts';
import { type Chord, formatMelody, LARGEST_CHORD, NOTE_RANGE } from '../scene/pitch.ts';
import { SHOW_LIMITS } from '../scene/show.ts';
import { decodeText } from './decode.ts';

export const MOST_MIDI_BYTES = 4 * 1024 * 1024;

/** General MIDI keeps this channel for drums, whose notes name instruments and not pitches. */
const DRUMS = 9;
/** Notes that start within this many seconds of the first are one chord, as a hand plays it. */
const CHORD_SPREAD = 0.03;
/** At MIDI's default tempo. */
const BEATS_PER_SECOND = 2;
const LONGEST_NAME = 60;
const DAMAGED = 'this MIDI file is cut off or damaged';

export interface Tune {
  readonly name: string;
  /** As in a scene's `sound.melody`. */
  readonly melody: string;
  /** The impacts that it takes to play. */
  readonly beats: number;
  /** Whether its end was left out, to fit in a scene. */
  readonly isCut: boolean;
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

/** The parser trusts the lengths in a file, and a negative one would send it round for ever. */
class Bounded extends Uint8Array {
  override slice(start = 0, end = this.length): Uint8Array<ArrayBuffer> {
    if (end < start || end > this.length) throw new RangeError(DAMAGED);
    return super.slice(start, end);
  }
}

function parse(bytes: Uint8Array): MidiData {
  if (bytes.length > MOST_MIDI_BYTES) throw new SceneError('a MIDI file may be at most 4 MB long');
  // An .rmi file, or one from an old Mac, has a header of its own in front.
  const start = String.fromCharCode(...bytes.subarray(0, 256)).indexOf('MThd');
  if (start < 0) throw new SceneError('this is not a MIDI file');
  try {
    const midi = parseMidi(new Bounded(bytes.subarray(start)));
    if (midi.tracks.length >= midi.header.numTracks) return midi;
  } catch {
    // What it throws speaks of bytes and chunks.
  }
  throw new SceneError(DAMAGED);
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
    if (event.type !== 'noteOn' || !(event.velocity > 0)) continue;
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

/** Each track that has notes, then all of them together, and drums last. Throws a `SceneError`. */
export function readTunes(bytes: Uint8Array): Tune[] {
  const { header, tracks } = parse(bytes);
  const { format, ticksPerBeat, framesPerSecond = 0, ticksPerFrame = 0 } = header;
  const ticksPerSecond = ticksPerBeat
    ? ticksPerBeat * BEATS_PER_SECOND
    : framesPerSecond * ticksPerFrame;
  const parts = tracks.flatMap(partsOf);
  if (parts.length === 0) throw new SceneError('this MIDI file has no notes');
  const pitched = parts.filter(({ notes }) => notes[0].channel !== DRUMS);
  const drums = parts.filter(({ notes }) => notes[0].channel === DRUMS);
  // The tracks of format 2 are separate pieces.
  if (pitched.length > 1 && format !== 2) {
    const notes = pitched.flatMap((part) => part.notes).sort((a, b) => a.tick - b.tick);
    pitched.push({ name: 'All together', notes });
  }
  return [...pitched, ...drums].map((part) => tuneOf(part, CHORD_SPREAD * ticksPerSecond));
}
