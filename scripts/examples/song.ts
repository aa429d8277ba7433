import { readFileSync } from 'node:fs';
import { readSong } from '../../src/formats/midi.ts';
import { cos, sin } from '../../src/geometry/trig.ts';
import { TAU } from '../../src/geometry/vec.ts';
import { FRAME, NIGHT } from './film-kit.ts';
import { type Example, round } from './kit.ts';

const MIDI = new URL('../../docs/fur-elise.mid', import.meta.url);

export const SONG: Example = {
  id: 'song',
  pose: [4.1, 3.6],
  scene() {
    const [ring, thickness, radius, beat] = [4.1, 0.12, 0.35, 0.25];
    // Each chord spans 5/18 of the circle that the ball's centre can reach, so the path is a star.
    const [reach, half] = [ring - thickness / 2 - radius, (5 / 18) * (TAU / 2)];
    const [, , bothHands] = readSong(readFileSync(MIDI)).tunes;
    const seconds = beat * bothHands.beats;
    return {
      name: 'A song from a MIDI file',
      view: FRAME,
      walls: [{ arc: { center: [0, 0], radius: ring }, thickness, color: '#aab4e0' }],
      balls: [
        {
          position: [0, round(reach * cos(half))],
          velocity: [round((2 * reach * sin(half)) / beat), 0],
          radius,
          color: '#4cc9ff',
          label: '♪',
        },
      ],
      look: { background: NIGHT, trails: 4.5, glow: 0.6, impacts: 'ripple' },
      sound: { pitch: 'melody', melody: bothHands.melody, voice: 'pluck' },
      video: { seconds },
      lesson: {
        note: 'Each impact plays the next note or chord of Beethoven’s Für Elise, read from a MIDI file. Every flight across a circle is as long as the last, so the ball keeps perfect time.',
        try: 'Turn the sound on. Then drop a MIDI file of your own on the page, and choose a track.',
        predictions: [
          {
            label: `Notes in ${seconds} s`,
            measure: { kind: 'hits', ball: 0, until: seconds },
            value: bothHands.beats,
            after: seconds,
          },
        ],
      },
    };
  },
};
