/* Changes that are typed for links. Each works on where the balls start. */

import { add, distance, subtract, type Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, DocLink, Id } from '../scene/doc.ts';
import { linkageOf, startOf, withLengthsFollowing, withLinksHeld } from './linkage.ts';
import { byId, putObjects } from './objects.ts';
import { angleOf, polar, rotate } from './vectors.ts';

const QUARTER_TURN = Math.PI / 2;

/** The end that stays, and the ball that swings about it: a fixed point, or else the first ball. */
function armOf(link: DocLink, doc: Doc): { pivot: Vec2; ball: Id; arm: Vec2 } {
  const [from, to] = startOf(link, doc);
  return typeof link.to === 'number'
    ? { pivot: from, ball: link.to, arm: subtract(to, from) }
    : { pivot: to, ball: link.from, arm: subtract(from, to) };
}

/** Counter-clockwise from straight down. */
export function angleOfLink(link: DocLink, doc: Doc): number {
  return angleOf(rotate(armOf(link, doc).arm, QUARTER_TURN));
}

export function spanOf(link: DocLink, doc: Doc): number {
  return distance(...startOf(link, doc));
}

/** Whatever hangs from the ball by other links goes along, unless it is held elsewhere too. */
function withArm(doc: Doc, link: DocLink, span: number, angle: number): Doc {
  const { pivot, ball, arm } = armOf(link, doc);
  const wanted = polar(span, angle - QUARTER_TURN);
  const beyond = linkageOf({ ...doc, links: doc.links?.filter(({ id }) => id !== link.id) }, [
    ball,
  ]);
  const isFree =
    beyond.links.every(({ to }) => typeof to === 'number') &&
    (ball === link.from || !beyond.balls.has(link.from));
  const balls = [...new Set([ball, ...(isFree ? beyond.balls : [])])]
    .map((id) => byId(doc.balls).get(id) as DocBall)
    .filter(({ locked }) => !locked)
    .map((each) => ({
      ...each,
      position: each.id === ball ? add(pivot, wanted) : add(each.position, subtract(wanted, arm)),
    }));
  return withLinksHeld(putObjects(doc, { balls }), [ball]);
}

export function withAngle(doc: Doc, link: DocLink, angle: number): Doc {
  return withArm(doc, link, spanOf(link, doc), angle);
}

export function withSpan(doc: Doc, link: DocLink, span: number): Doc {
  return withArm(doc, link, span, angleOfLink(link, doc));
}

/** A rod or a taut string takes its ball along. A spring's length is the one that it has at rest. */
export function withLength(doc: Doc, link: DocLink, length: number): Doc {
  const changed = putObjects(doc, { links: [{ ...link, length }] });
  const span = spanOf(link, doc);
  const isSlack = link.type === 'string' && span < Math.min(length, link.length * (1 - 1e-9));
  return link.type === 'spring' || isSlack ? changed : withSpan(changed, link, length);
}

/** Another type, or other ends. The balls stay where they are. */
export function withLink(doc: Doc, link: DocLink): Doc {
  return withLengthsFollowing(doc, putObjects(doc, { links: [link] }));
}
