import type { Impact } from '../../../engine/readout.ts';
import { Simulation } from '../../../engine/simulation.ts';
import { STEPS_PER_SECOND } from '../../../engine/tolerances.ts';
import type { Picture } from '../../../render/picture.ts';
import { TrailRecorder } from '../../../replay/trails.ts';
import type { Doc } from '../../../scene/doc.ts';
import { Marks } from '../../../worker/marks.ts';
import { Mixer } from '../sound/mixer.ts';
import { Score } from '../sound/score.ts';

/** A scene's run from time 0, as pictures and a sound track. No clock has any part in it. */
export class Film {
  readonly mixer = new Mixer();
  private readonly doc: Doc;
  private readonly simulation: Simulation;
  private readonly trails: TrailRecorder | null;
  private readonly marks = new Marks();
  private readonly score = new Score();
  private steps = 0;

  constructor(doc: Doc, trailSeconds: number, hasSound: boolean) {
    this.doc = doc;
    this.simulation = new Simulation(doc);
    this.trails = trailSeconds > 0 ? new TrailRecorder(trailSeconds) : null;
    this.trails?.addStep(this.simulation.readBalls(), 0);
    this.simulation.onImpact = (impact: Impact): void => {
      this.trails?.addImpact(impact);
      this.marks.add(impact);
      const tone = hasSound && this.score.hear(impact, impact.time, this.doc);
      if (tone) this.mixer.add(tone);
    };
  }

  /** Plays on to a time that is a whole number of steps. */
  runTo(time: number): void {
    const { simulation } = this;
    while (this.steps < Math.round(time * STEPS_PER_SECOND)) {
      simulation.runTo(++this.steps / STEPS_PER_SECOND);
      this.trails?.addStep(simulation.readBalls(), simulation.time);
    }
  }

  frame(): NonNullable<Picture['frame']> {
    const { simulation } = this;
    const balls = simulation.readBalls();
    return {
      balls,
      wallPoses: simulation.readWallPoses(),
      brokenWalls: simulation.readBrokenWalls(),
      marks: this.marks.read(simulation.time, 1),
      trails: this.trails?.read(balls, simulation.time) ?? null,
    };
  }
}
