import { clamp } from '../../geometry/vec.ts';
import type { IslandState } from '../contacts/island.ts';
import {
  CROWD_SUBSTEP,
  MAX_SUBSTEPS,
  MIN_SUBSTEPS,
  STEP,
  STIRRED_SUBSTEP,
  SUBSTEP_SHARE,
} from '../tolerances.ts';

/** The acceleration under which the island's smallest ball needs just the fewest substeps, or more. */
export function referenceAcceleration({ acceleration, smallestCore }: IslandState): number {
  const rate = (SUBSTEP_SHARE * MIN_SUBSTEPS) / STEP;
  return Math.max(acceleration, rate * rate * smallestCore);
}

/**
 * How many substeps a step an island needs if its heaviest load, as an acceleration of the balls
 * that bear it, is `load`.
 *
 * A soft contact sinks by load × substep², so a substep that follows √(radius / gravity) gives piles
 * of any scale the same share of overlap. Following only the fourth root of the load lets deep piles
 * sink a little more, and lets a jam, whose load grows with the stiffness, come to a balance.
 */
function substepsFor(state: IslandState, load: number): number {
  const reference = referenceAcceleration(state);
  const share =
    SUBSTEP_SHARE * (state.isCrowd ? (state.isDriven ? STIRRED_SUBSTEP : CROWD_SUBSTEP) : 1);
  const unloaded = STEP / (share * Math.sqrt(state.smallestCore / reference));
  const wanted = unloaded * Math.sqrt(Math.sqrt(Math.max(1, load / reference)));
  return clamp(Math.ceil(Math.max(wanted, state.linkSubsteps) - 0.01), MIN_SUBSTEPS, MAX_SUBSTEPS);
}

/** For an island that has new bodies. */
export function raiseSubsteps(state: IslandState): void {
  state.substeps = Math.max(state.substeps, substepsFor(state, 0));
}

/** Any change of stiffness shakes a pile, so the count falls only when it is clearly too high. */
export function followLoad(state: IslandState, load: number): void {
  const wanted = substepsFor(state, load);
  if (wanted > state.substeps) state.substeps = wanted;
  else if (wanted < 0.85 * state.substeps) state.substeps = Math.floor(0.9 * state.substeps);
}
