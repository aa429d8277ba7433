import type { Doc } from '../scene/doc.ts';
import type { Aspect } from '../scene/fingerprint.ts';
import type { LawName, Prediction } from '../scene/lesson.ts';
import { conservation, galperin, stackedDrop, wedge } from './laws/bounces.ts';
import {
  closestPoint,
  dyingBounce,
  projectile,
  reflection,
  straightFlight,
  stride,
} from './laws/flight.ts';
import { confinement, equipartition, hardDiscs, maxwell } from './laws/gases.ts';
import type { Law } from './laws/law.ts';
import { LONGEST_WAIT } from './laws/layout.ts';
import { braking, draggedFlight, terminal } from './laws/resistance.ts';
import { incline, loop, tautochrone } from './laws/slopes.ts';
import { ballistic, hooke, pendulum } from './laws/swings.ts';

const LAWS: Readonly<Record<LawName, Law>> = {
  stride,
  closestPoint,
  straightFlight,
  reflection,
  wedge,
  galperin,
  conservation,
  stackedDrop,
  dyingBounce,
  projectile,
  incline,
  tautochrone,
  loop,
  pendulum,
  ballistic,
  hooke,
  terminal,
  draggedFlight,
  braking,
  maxwell,
  hardDiscs,
  equipartition,
  confinement,
};

/** Those of the changes that the prediction's measurement could notice. */
export function changesFelt({ measure }: Prediction, changed: readonly Aspect[]): Aspect[] {
  return changed.filter((aspect) => aspect !== 'color' || 'color' in measure);
}

/**
 * What a prediction claims of a scene that has been edited in these respects: itself, what its law
 * makes of it, or null if it does not speak of this scene.
 */
export function claimFor(
  prediction: Prediction,
  doc: Doc,
  edited: readonly Aspect[],
): Prediction | null {
  const changed = changesFelt(prediction, edited);
  if (changed.length === 0) return prediction;
  const law = prediction.law && LAWS[prediction.law];
  if (!law?.kinds.includes(prediction.measure.kind)) return null;
  if (changed.some((aspect) => !law.follows.includes(aspect))) return null;
  const revision = law.revise(prediction.measure, doc, { prediction, changed });
  const claim = revision && { ...prediction, ...revision };
  return claim && Number.isFinite(claim.value) && claim.after < LONGEST_WAIT ? claim : null;
}

export function isSteady({ law }: Prediction): boolean {
  return Boolean(law && LAWS[law].isSteady);
}
