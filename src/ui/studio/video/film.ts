import type { Impact } from '../../../engine/readout.ts';
import type { Picture } from '../../../render/picture.ts';
import { BeatLog } from '../../../replay/beats.ts';
import { Playhead } from '../../../replay/playhead.ts';
import type { Doc } from '../../../scene/doc.ts';
import type { Video } from '../../../scene/show.ts';
import { Effects, type Showing } from '../../../worker/effects.ts';
import { Mixer } from '../sound/mixer.ts';
import { Score } from '../sound/score.ts';

/** No note rings for longer, in seconds. */
const LONGEST_NOTE = 3;

/**
 * A stretch of a scene's run, as pictures and a sound track. Its times are the video's, from its
 * first frame. No clock has any part in it.
 */
export class Film {
  readonly mixer = new Mixer();
  private readonly playhead: Playhead;
  private readonly effects: Effects;
  private readonly start: number;
  private readonly rate: number;

  constructor(
    doc: Doc,
    { start = 0, rate = 1 }: Partial<Video>,
    showing: Showing,
    hasSound: boolean,
  ) {
    const playhead = Playhead.begin(doc);
    const [effects, score] = [new Effects(playhead, new BeatLog()), new Score()];
    [this.playhead, this.effects, this.start, this.rate] = [playhead, effects, start, rate];
    effects.gather(showing);
    effects.marks.rate = rate;
    playhead.laysKeyframes = false;
    playhead.onStep = (steps: number): void => effects.addStep(steps);
    playhead.simulation.onImpact = (impact: Impact): void => {
      const hit = effects.addImpact(impact, true);
      for (const tone of hasSound ? score.hear(hit, impact.time / rate, doc) : []) {
        const time = tone.time - start / rate;
        if (time > -LONGEST_NOTE) this.mixer.add({ ...tone, time });
      }
    };
    this.runTo(0);
  }

  runTo(time: number): void {
    for (const _ of this.playhead.travel(this.start + time * this.rate));
  }

  frame(): NonNullable<Picture['frame']> {
    const { simulation } = this.playhead;
    const balls = simulation.readBalls();
    return {
      time: simulation.time,
      balls,
      wallPoses: simulation.readWallPoses(),
      brokenWalls: simulation.readBrokenWalls(),
      game: simulation.readGame(),
      ...this.effects.read(balls),
    };
  }
}
