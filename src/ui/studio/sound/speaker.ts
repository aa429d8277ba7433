import { memoize } from '../../../editor/memo.ts';
import type { Doc } from '../../../scene/doc.ts';
import type { Frame } from '../../../worker/frame.ts';
import { Score, type Tone } from './score.ts';
import { noteSamples, SAMPLE_RATE, soften } from './voices.ts';

// A frame tells of impacts that are already past. They are played a little late, all by the same
// delay, so that they keep their true spacing. In seconds:
const LEAD = 0.02;
const LONGEST_LEAD = 0.1;
/** A frame that spans more than this followed a stall or a jump, and only its end is played. */
const LONGEST_SPAN = 0.5;
/** A wave shaper takes −1 to 1, so the mix goes in this many times smaller. */
const HEADROOM = 8;

const bufferOf = memoize((samples: Float32Array<ArrayBuffer>): AudioBuffer => {
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
});

/** Plays a run's impacts through Web Audio. Make the context inside a click, or it stays mute. */
export class Speaker {
  private readonly context: BaseAudioContext;
  private readonly output: AudioNode;
  private readonly score = new Score();
  /** The last frame's time in the run, and when that moment sounds. */
  private runTime = Infinity;
  private audioTime = 0;

  constructor(context: BaseAudioContext) {
    this.context = context;
    const curve = Float32Array.from({ length: 4097 }, (_, i) => soften(HEADROOM * (i / 2048 - 1)));
    this.output = new WaveShaperNode(context, { curve });
    this.output.connect(context.destination);
  }

  /** Call it for every frame. `rate` is the seconds of the run in a real second. */
  hear({ time, impacts }: Pick<Frame, 'time' | 'impacts'>, doc: Doc, rate: number): void {
    const from = Math.max(Math.min(this.runTime, time), time - LONGEST_SPAN * rate);
    const { currentTime, state } = this.context;
    const lead = this.audioTime - currentTime;
    const start = lead >= 0 && lead <= LONGEST_LEAD ? this.audioTime : currentTime + LEAD;
    this.runTime = time;
    this.audioTime = start + (time - from) / rate;
    // A context that is held up would save its notes, and play them all at once.
    if (state !== 'running') return;
    for (const impact of impacts) {
      const when = start + Math.max(0, impact.time - from) / rate;
      for (const tone of this.score.hear(impact, when, doc)) this.play(tone);
    }
  }

  private play({ time, voice, pitch, gain }: Tone): void {
    const { context } = this;
    const buffer = bufferOf(noteSamples(voice, pitch));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: gain / HEADROOM })).connect(this.output);
    source.start(time);
  }
}
