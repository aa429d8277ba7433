import type { Impact } from '../../src/engine/readout.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { STEPS_PER_SECOND } from '../../src/engine/tolerances.ts';
import { type Outcome, Trial } from '../../src/measure/trial.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { Scene } from '../../src/scene/types.ts';

/** Runs a scene as the page does, by default until its last prediction is due. */
export function play(
  scene: Scene,
  seconds = Math.max(0, ...(scene.lesson?.predictions ?? []).map(({ after }) => after)),
): { outcomes: Outcome[]; simulation: Simulation } {
  const doc = docFromScene(scene);
  const simulation = new Simulation(doc);
  const trial = new Trial(simulation, doc);
  if (trial.needsImpacts) {
    simulation.onImpact = (impact: Impact): void => trial.addImpact(impact, simulation);
  }
  for (let step = 1; simulation.time < seconds; step++) {
    simulation.runTo(step / STEPS_PER_SECOND);
    trial.sample(simulation);
  }
  return { outcomes: trial.outcomes(), simulation };
}
