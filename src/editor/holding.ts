/* Taking hold of objects together with what their links bring along. */

import type { Doc, DocBall, Id } from '../scene/doc.ts';
import { ballsOf, linkageOf, withLinksHeld } from './linkage.ts';
import { byId, type Objects, pick, putObjects, unlocked } from './objects.ts';
import { grab, toCopy } from './present.ts';
import type { Transform } from './transform.ts';
import type { Workspace } from './workspace.ts';

/** A link is nowhere without its balls, so they are moved and copied with it. */
export function withTheirBalls(doc: Doc, objects: Objects): Objects {
  if (!objects.links?.length) return objects;
  const ids = new Set([...objects.balls.map(({ id }) => id), ...objects.links.flatMap(ballsOf)]);
  return { ...objects, balls: pick(doc, ids).balls };
}

/** What a copy of these objects holds: also each link whose balls are all among them. */
export function withTheirLinks(doc: Doc, objects: Objects): Objects {
  if (!doc.links?.length) return objects;
  const whole = withTheirBalls(doc, objects);
  const links = doc.links.filter((link) => ballsOf(link).every((id) => byId(whole.balls).has(id)));
  return { ...whole, links };
}

/** These balls and all that are tied to them, where they are seen, and with their links exact. */
function seenTogether({ doc, present }: Workspace, ids: readonly Id[]): readonly DocBall[] {
  const held = new Set([...ids, ...linkageOf(doc, ids).balls]);
  const { balls } = toCopy(unlocked(pick(doc, held)), present);
  return unlocked(pick(withLinksHeld(putObjects(doc, { balls }), ids), held)).balls;
}

/** Takes them in hand for the gesture under way, and gives the document in which they start there. */
export function catchBalls(workspace: Workspace, ids: readonly Id[]): Doc {
  const balls = seenTogether(workspace, ids);
  workspace.grip(balls.map(({ id }) => id));
  return putObjects(workspace.doc, { balls });
}

/** For a copy to start as its original is seen. */
export function copiesOf(workspace: Workspace, objects: Objects): Objects {
  const whole = withTheirLinks(workspace.doc, objects);
  const copies = toCopy(whole, workspace.present);
  if (!whole.links?.length) return copies;
  const ids = whole.balls.map(({ id }) => id);
  const held = withLinksHeld(putObjects(workspace.doc, { balls: copies.balls }), ids);
  return { ...copies, balls: pick(held, new Set(ids)).balls };
}

/**
 * Takes objects in hand as they are now, and gives the document for any transform of what is seen.
 * Rods keep their lengths, so a pendulum's bob swings and a chain trails.
 */
export function takeHold(workspace: Workspace, objects: Objects): (transform: Transform) => Doc {
  const taken = unlocked(withTheirBalls(workspace.doc, objects));
  const ids = taken.balls.map(({ id }) => id);
  const place = grab(taken, workspace.present);
  const tied = [...linkageOf(workspace.doc, ids).balls];
  const balls = tied.length > 0 ? seenTogether(workspace, tied) : [];
  workspace.grip([...ids, ...balls.map(({ id }) => id)]);
  return (transform): Doc =>
    withLinksHeld(putObjects(putObjects(workspace.doc, { balls }), place(transform)), ids);
}
