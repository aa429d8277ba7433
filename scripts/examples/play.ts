import type { Impact } from '../../src/engine/readout.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { STEPS_PER_SECOND } from '../../src/engine/tolerances.ts';
import { type Outcome, Trial } from '../../src/measure/trial.ts';
import { docFromScene } from '../../src/scene/doc.ts';
import type { Scene } from '../../src/scene/types.ts';

/** When the last of the predictions that speak of this scene is due. */
export function dueTime(outcomes: readonly Outcome[]): number {
  const claims = outcomes.filter(({ verdict }) => verdict !== 'void');
  return Math.max(1 / STEPS_PER_SECOND, ...claims.map(({ prediction }) => prediction.after));
}

/** Runs a scene as the page does, by default until its last prediction is due. */
export function play(
  scene: Scene,
  seconds?: number,
): { outcomes: Outcome[]; simulation: Simulation } {
  const doc = docFromScene(scene);
  const simulation = new Simulation(doc);
  const trial = new Trial(simulation, doc);
  const hear = (impact: Impact): void => trial.addImpact(impact, simulation);
  const end = seconds ?? dueTime(trial.outcomes());
  for (let step = 1; simulation.time < end; step++) {
    simulation.onImpact = trial.needsImpacts ? hear : null;
    simulation.runTo(step / STEPS_PER_SECOND);
    trial.sample(simulation);
  }
  return { outcomes: trial.outcomes(), simulation };
}
