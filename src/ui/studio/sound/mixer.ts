import type { Tone } from './score.ts';
import { noteSamples, SAMPLE_RATE, soften } from './voices.ts';

/** Adds tones up into a sound track, a stretch at a time. Each starts on its own sample. */
export class Mixer {
  /** The samples handed out so far. */
  private done = 0;
  private ringing: Tone[] = [];

  add(tone: Tone): void {
    this.ringing.push(tone);
  }

  /** The next stretch, which ends at a time in seconds. */
  takeUntil(until: number): Float32Array<ArrayBuffer> {
    const track = new Float32Array(Math.round(until * SAMPLE_RATE) - this.done);
    this.ringing = this.ringing.filter(({ time, voice, pitch, gain }) => {
      const samples = noteSamples(voice, pitch);
      const start = Math.round(time * SAMPLE_RATE) - this.done;
      const end = Math.min(track.length, start + samples.length);
      for (let i = Math.max(0, start); i < end; i++) track[i] += gain * samples[i - start];
      return start + samples.length > track.length;
    });
    this.done += track.length;
    return track.map(soften);
  }
}
