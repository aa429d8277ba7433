/* Which impacts sound, at what pitch and how loud. The page and the video go by the same score. */

import { memoize } from '../../../editor/memo.ts';
import type { Hit } from '../../../replay/beats.ts';
import type { Doc, DocBall, DocWall, Id } from '../../../scene/doc.ts';
import { FIRST_MADE_ID } from '../../../scene/machines.ts';
import { type Chord, noteNumber, parseMelody } from '../../../scene/pitch.ts';
import { DEFAULT_SOUND, SCALES, type Sound } from '../../../scene/show.ts';
import { INSTRUMENTS } from './voices.ts';

export interface Tone {
  /** In seconds, on the listener's clock. */
  readonly time: number;
  readonly voice: Sound['voice'];
  /** MIDI's number. */
  readonly pitch: number;
  readonly gain: number;
}

/** A ball of the scene's mean mass whose speed changes by this, in m/s, sounds at half power. */
const FIRM_BLOW = 6;
const FAINTEST = 0.03;
const LOUDEST = 0.5;
/** Past a chord of so many notes, only so many a second sound. The ear would not part more. */
const CHORD = 24;
const NOTES_PER_SECOND = 60;
/** The same note this soon after the last is heard as one with it. */
const SAME_MOMENT = 0.025;
/** With this much power ringing, a new note has half of its amplitude. */
const CROWDED = 0.15;
const OCTAVES = 2;
const MIDDLE_C = 60;

const placesIn = memoize(
  (list: readonly (DocBall | DocWall)[]) => new Map(list.map(({ id }, place) => [id, place])),
);

const meanMass = memoize(({ balls, emitters = [] }: Doc): number => {
  const sources = [...balls, ...emitters];
  return sources.reduce((sum, { mass }) => sum + mass, 0) / sources.length || 1;
});

/** From the root up to the same note, two octaves higher. */
const scaleOf = memoize(({ scale, root }: Sound): number[] => {
  const steps = SCALES[scale];
  return Array.from(
    { length: OCTAVES * steps.length + 1 },
    (_, n) =>
      (noteNumber(root) ?? MIDDLE_C) + 12 * Math.floor(n / steps.length) + steps[n % steps.length],
  );
});

/** What successive impacts play: the melody, or else the scale, up and down again. */
const tuneOf = memoize((sound: Sound): Chord[] => {
  const melody = sound.pitch === 'melody' ? parseMelody(sound.melody ?? '') : [];
  const scale = scaleOf(sound);
  return melody.length > 0
    ? melody
    : [...scale, ...scale.slice(1, -1).reverse()].map((note) => [note]);
});

function chordAt(beat: number | undefined, sound: Sound): Chord {
  const tune = tuneOf(sound);
  return beat === undefined ? [] : tune[beat % tune.length];
}

/** Its own note, or one by its place in the scene, which unlike its id is the same in a link. */
function pitchOf(list: readonly (DocBall | DocWall)[], id: Id, sound: Sound): number {
  const place = placesIn(list).get(id) ?? list.length + (id % FIRST_MADE_ID);
  const scale = scaleOf(sound);
  return noteNumber(list.at(place)?.pitch ?? '') ?? scale[place % scale.length];
}

export class Score {
  private now = 0;
  private allowance = CHORD;
  /** The sum of the squares of all ringing notes' amplitudes. */
  private power = 0;
  /** When each pitch last sounded. */
  private readonly lastHeard = new Map<number, number>();

  /** The tones of an impact that is heard at `time`: none if it is too faint or one too many. */
  hear(impact: Hit, time: number, doc: Doc): Tone[] {
    const sound = doc.sound ?? DEFAULT_SOUND;
    const loudness = Math.sqrt(impact.impulse / (impact.impulse + FIRM_BLOW * meanMass(doc)));
    this.advance(time, INSTRUMENTS[sound.voice].decay);
    if (this.allowance < 1) return [];
    const isTune = sound.pitch === 'scale' || sound.pitch === 'melody';
    const chord = isTune ? chordAt(impact.beat, sound) : this.ownChord(impact, time, doc, loudness);
    if (chord.length === 0) return [];

    const gain = (LOUDEST * loudness) / (1 + this.power / CROWDED);
    this.power += gain * gain;
    this.allowance--;
    // A chord has the power of one note.
    const each = (gain * sound.volume) / Math.sqrt(chord.length);
    return chord.map((pitch) => ({ time, voice: sound.voice, pitch, gain: each }));
  }

  private ownChord({ ball, wall }: Hit, time: number, doc: Doc, loudness: number): Chord {
    const sound = doc.sound ?? DEFAULT_SOUND;
    const pitch =
      sound.pitch === 'wall' && wall
        ? pitchOf(doc.walls, wall.id, sound)
        : pitchOf(doc.balls, ball.id, sound);
    const isEcho = Math.abs(time - (this.lastHeard.get(pitch) ?? -Infinity)) < SAME_MOMENT;
    if (!(loudness >= FAINTEST) || isEcho) return [];
    this.lastHeard.set(pitch, time);
    return [pitch];
  }

  private advance(time: number, decay: number): void {
    const passed = time - this.now;
    if (passed <= 0) return;
    this.now = time;
    this.allowance = Math.min(CHORD, this.allowance + passed * NOTES_PER_SECOND);
    this.power *= Math.exp((-2 * passed) / decay);
  }
}
