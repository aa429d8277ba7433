import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSong } from '../../src/formats/midi.ts';
import { checkScene } from '../../src/scene/check.ts';
import { refusal, SEEDED } from '../support/arbitrary-scene.ts';

const ascii = (text: string) => [...Buffer.from(text)];
const word = (value: number) => [value >> 8, value & 255];
const chunk = (id: string, body: number[]) => [
  ...ascii(id),
  ...word(body.length >> 16),
  ...word(body.length & 0xffff),
  ...body,
];
const named = (name: string) => [0, 0xff, 3, ascii(name).length, ...ascii(name)];
const on = (wait: number, pitch: number, channel = 0) => [wait, 0x90 + channel, pitch, 64];

/** Written byte by byte from the standard, with 96 ticks to the beat. */
function midi(format: number, ...tracks: number[][][]) {
  const bodies = tracks.map((events) => chunk('MTrk', [...events.flat(), 0, 0xff, 0x2f, 0]));
  return Uint8Array.from([
    ...chunk('MThd', [format, tracks.length, 96].flatMap(word)),
    ...bodies.flat(),
  ]);
}

const readTunes = (bytes: Uint8Array) => readSong(bytes).tunes;
const read = (bytes: Uint8Array) =>
  readTunes(bytes).map(({ name, melody }) => `${name}: ${melody}`);

const DUET = midi(
  1,
  [named('Tempo')],
  [named('Kit'), on(0, 36, 9)],
  // Running status, and a note that is ended by playing it with no force.
  [named('Flûte'), on(0, 72), [48, 72, 0], [48, 74, 64], [96, 127, 64]],
  [on(0, 55, 1), on(2, 48, 1), on(2, 52, 1), on(92, 0, 1)],
);

test('each track is a tune of notes and chords, then all together, and drums last', () => {
  expect(read(DUET)).toEqual([
    'Flûte: C5 D5 G8',
    'Track 4: C3+E3+G3 C0',
    'All together: C3+E3+G3+C5 C0+D5 G8',
    'Kit (drums): C2',
  ]);
});

test.each([
  ['a header in front', [...ascii('RIFF....RMIDdata....'), ...DUET]],
  ['an unknown chunk', [...DUET.subarray(0, 14), ...chunk('XFIH', [1, 2]), ...DUET.subarray(14)]],
  ['too few tracks counted', [...DUET.with(11, 2)]],
  ['junk at the end', [...DUET, ...Array(20).fill(0x1a)]],
  ['no last byte', [...DUET.subarray(0, -1)]],
  ['a padded track', [...DUET.with(-21, DUET.at(-21)! + 3), 0, 0xf5, 0]],
])('a file with %s is read as without', (_, bytes) => {
  expect(readSong(Uint8Array.from(bytes))).toEqual(readSong(DUET));
});

test('the whole tracks of a cut file are offered, and the loss is told', () => {
  const cut = DUET.subarray(0, -10);
  expect(read(cut)).toEqual(['Flûte: C5 D5 G8', 'Kit (drums): C2']);
  expect(readSong(cut).loss).toMatch(/in track 4$/);
});

test('a file of one track is parted by channel', () => {
  expect(read(midi(0, [on(0, 60), on(50, 62, 3)]))).toEqual([
    'Track 1, channel 1: C4',
    'Track 1, channel 4: D4',
    'All together: C4 D4',
  ]);
});

test('a tune too long for a scene is cut at a whole note', () => {
  const [{ melody, beats, isCut }] = readTunes(midi(0, Array(12_000).fill(on(24, 61))));
  expect([beats, isCut]).toEqual([10_000, true]);
  expect(checkScene({ sound: { melody } }).sound?.melody).toMatch(/ C#4$/);
});

test.each([
  [Uint8Array.from(ascii('C4 E4 G4')), 'not a Standard MIDI File'],
  [midi(1, [named('Silence')]), 'has no notes'],
  [DUET.subarray(0, 50), 'cut off or damaged in track 2 and 2 more'],
  [midi(0, [on(0, 200)]), 'damaged in track 1'],
  [midi(1, ...Array(257).fill([on(0, 60)])), 'at most 256 tracks'],
  [new Uint8Array(2 ** 20 + 1), 'at most 1 MB'],
  // A length that overflows to -8, and so points back at its own event.
  [midi(0, [[0, 0xff, 1, 0x8f, 0xff, 0xff, 0xff, 0x78]]), 'cut off or damaged'],
])('a bad file is refused in plain words (%#)', (bytes, message) => {
  expect(refusal(() => readTunes(bytes))).toContain(message);
});

test('a damaged file is refused, or gives tunes that a scene takes', () => {
  const damage = fc.array(fc.tuple(fc.nat(DUET.length - 1), fc.nat(255)), { maxLength: 4 });
  const property = fc.property(fc.noBias(damage), (changes) => {
    const bytes = DUET.slice();
    for (const [at, byte] of changes) bytes[at] = byte;
    if (refusal(() => readTunes(bytes))) return;
    for (const { melody } of readTunes(bytes)) checkScene({ sound: { melody } });
  });
  fc.assert(property, SEEDED);
});
