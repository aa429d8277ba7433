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
  return Math.max(wanted, state.linkSubsteps);
}

function whole(substeps: number): number {
  return clamp(Math.ceil(substeps - 0.01), MIN_SUBSTEPS, MAX_SUBSTEPS);
}

/** For an island that has new bodies. */
export function raiseSubsteps(state: IslandState): void {
  state.substeps = Math.max(state.substeps, whole(substepsFor(state, 0)));
}

/**
 * Any change of stiffness shakes a pile, and the shaking changes its load. So the count falls only if
 * the lower one still has a tenth to spare, or the two would keep each other going.
 */
export function followLoad(state: IslandState, load: number): void {
  const wanted = substepsFor(state, load);
  const fewer = whole(Math.floor(0.9 * state.substeps));
  state.substeps = wanted < 0.9 * fewer ? fewer : Math.max(state.substeps, whole(wanted));
}
