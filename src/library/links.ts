/* Checks what a program asks of links against the balls as they now are. */

import type { LiveEdit } from '../engine/editing/live-edits.ts';
import type { BallState } from '../engine/readout.ts';
import type { Simulation } from '../engine/simulation.ts';
import { checkLink } from '../scene/check.ts';
import type { Holder } from '../scene/description/fields.ts';
import { type DocLink, type Id, withoutId } from '../scene/doc.ts';
import { grouped, inside, SceneError } from '../scene/error.ts';
import { checkStiffness, LINK_FIELDS, lengthOf } from '../scene/kinds/link.ts';
import { LIMITS } from '../scene/limits.ts';
import { merged } from './changes.ts';

function linkEdit(simulation: Simulation, id: Id, input: unknown): LiveEdit {
  const link = checkLink(input);
  const ballOf = (end: Id): BallState => {
    const ball = simulation.readBall(end);
    if (ball) return ball;
    throw new SceneError(
      `no ball has the id ${end} now`,
      Object.is(end, link.from) ? 'from' : 'to',
    );
  };
  for (const end of [link.from, link.to]) if (typeof end === 'number') ballOf(end);
  checkStiffness(link, (end) => ballOf(end).mass);
  return { putLinks: [{ ...link, id, length: lengthOf(link, (end) => ballOf(end).position) }] };
}

export function newLinkEdit(simulation: Simulation, id: Id, input: unknown): LiveEdit {
  if (simulation.linkCount >= LIMITS.links)
    throw new SceneError(`more than the limit of ${grouped(LIMITS.links)} links`);
  return linkEdit(simulation, id, input);
}

export function changedLinkEdit(simulation: Simulation, old: DocLink, changes: Holder): LiveEdit {
  return linkEdit(simulation, old.id, merged(LINK_FIELDS, withoutId(old), changes));
}

/** A lighter ball makes its springs ring faster. */
export function checkSprings(simulation: Simulation, { changeBalls = [] }: LiveEdit): void {
  for (const { id, mass } of changeBalls) {
    if (mass === undefined) continue;
    const massOf = (end: Id): number =>
      end === id ? mass : (simulation.readBall(end)?.mass ?? mass);
    try {
      for (const link of simulation.linksOf(id)) checkStiffness(link, massOf);
    } catch (error) {
      throw error instanceof SceneError ? inside('a spring of this ball', error) : error;
    }
  }
}
