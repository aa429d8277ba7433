/* The tracks of a Standard MIDI File. Each is parsed alone, so that a bad one spoils no other. */

import { type MidiEvent, type MidiHeader, parseMidi } from 'midi-file';
import { SceneError } from '../scene/error.ts';

export const MOST_MIDI_BYTES = 1024 * 1024;
const MOST_TRACKS = 256;
/** A chunk's four letters and its length. */
const CHUNK_HEAD = 8;
const ONE_TRACK_HEADER = Uint8Array.of(0x4d, 0x54, 0x68, 0x64, 0, 0, 0, 6, 0, 0, 0, 1, 0, 1);

export interface Tracks {
  readonly header: MidiHeader;
  /** Null for one that is damaged, or that the header promises and the file lacks. */
  readonly tracks: readonly (readonly MidiEvent[] | null)[];
}

/** The parser trusts the lengths in a file, and a negative one would send it round for ever. */
class Bounded extends Uint8Array {
  override slice(start = 0, end = this.length): Uint8Array<ArrayBuffer> {
    if (end < start || end > this.length) throw new RangeError();
    return super.slice(start, end);
  }
}

function lettersOf(bytes: Uint8Array): string {
  return String.fromCharCode(...bytes);
}

function viewOf({ buffer, byteOffset, length }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, length);
}

/** Each with its head. The last may be shorter than it says. */
function* chunksOf(bytes: Uint8Array): Generator<Uint8Array> {
  const view = viewOf(bytes);
  for (let at = 0, end = 0; at + CHUNK_HEAD <= bytes.length; at = end) {
    end = at + CHUNK_HEAD + view.getUint32(at + 4);
    yield bytes.subarray(at, end);
  }
}

function isGarbled(event: MidiEvent): boolean {
  const isNote = event.type === 'noteOn';
  return event.deltaTime < 0 || (isNote && !(event.noteNumber < 128 && event.velocity < 128));
}

function eventsOf(chunk: Uint8Array): MidiEvent[] | null {
  // Some programs pad a track beyond the event that ends it.
  const end = chunk.findLastIndex(
    (byte, at) => byte === 0xff && chunk[at + 1] === 0x2f && !chunk[at + 2],
  );
  const length = end < CHUNK_HEAD ? viewOf(chunk).getUint32(4) : end + 3 - CHUNK_HEAD;
  if (end < CHUNK_HEAD && CHUNK_HEAD + length > chunk.length) return null;
  const file = new Bounded(ONE_TRACK_HEADER.length + CHUNK_HEAD + length);
  file.set(ONE_TRACK_HEADER);
  file.set(chunk.subarray(0, CHUNK_HEAD + length), ONE_TRACK_HEADER.length);
  viewOf(file).setUint32(ONE_TRACK_HEADER.length + 4, length);
  try {
    const [events] = parseMidi(file).tracks;
    return events.some(isGarbled) ? null : events;
  } catch {
    // What it throws speaks only of bytes.
    return null;
  }
}

/** Throws a `SceneError`. */
export function readTracks(bytes: Uint8Array): Tracks {
  if (bytes.length > MOST_MIDI_BYTES) throw new SceneError('a MIDI file may be at most 1 MB long');
  // An .rmi file, or one from an old Mac, has a header of its own in front.
  const start = lettersOf(bytes.subarray(0, 256)).indexOf('MThd');
  if (start < 0) throw new SceneError('this is not a Standard MIDI File');
  const [first, ...others] = chunksOf(bytes.subarray(start));
  if (others.length === 0 || first.length < ONE_TRACK_HEADER.length)
    throw new SceneError('this MIDI file is cut off or damaged before its first track');
  const { header } = parseMidi(first);
  // The standard has a reader pass over the chunks that it does not know.
  const chunks = others.filter((chunk) => lettersOf(chunk.subarray(0, 4)) === 'MTrk');
  const length = Math.max(chunks.length, header.numTracks);
  if (length > MOST_TRACKS)
    throw new SceneError(`a MIDI file may have at most ${MOST_TRACKS} tracks`);
  const tracks = Array.from({ length }, (_, n) => (chunks[n] ? eventsOf(chunks[n]) : null));
  return { header, tracks };
}
