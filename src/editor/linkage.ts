/*
 * Balls that rods and strings hold together, and how they give when one of them is moved. This is
 * only geometry: it finds starts at which every rod has its length, and no string more than its own.
 */

import { clamp, distance, norm, type Vec2 } from '../geometry/vec.ts';
import type { Doc, DocBall, DocLink, Id } from '../scene/doc.ts';
import { endsOf } from '../scene/kinds/link.ts';
import { memoize } from './memo.ts';
import { byId, putObjects } from './objects.ts';

/** A length that is off by this share is off only by rounding. */
const ROUNDING = 1e-12;
/** The corrections of single links that one stage may make, which a moving pointer waits for. */
const EFFORT = 100_000;
const MOST_SWEEPS = 2000;

export interface Linkage {
  readonly balls: ReadonlySet<Id>;
  readonly links: readonly DocLink[];
}

type Places = Map<Id, Vec2>;

export function ballsOf({ from, to }: DocLink): Id[] {
  return typeof to === 'number' ? [from, to] : [from];
}

/** The rods and strings at each ball. A spring can have any length, and so holds nothing in place. */
const tiesOf = memoize((links: readonly DocLink[]): ReadonlyMap<Id, DocLink[]> => {
  const ties = new Map<Id, DocLink[]>();
  for (const link of links.filter(({ type }) => type !== 'spring')) {
    for (const ball of ballsOf(link)) if (!ties.get(ball)?.push(link)) ties.set(ball, [link]);
  }
  return ties;
});

/** Those of these balls that are tied, with all that are tied to them, the nearest first. */
export function linkageOf({ links: all }: Doc, ids: readonly Id[]): Linkage {
  const ties = all && tiesOf(all);
  const [balls, links] = [new Set(ties && ids.filter((id) => ties.has(id))), new Set<DocLink>()];
  for (const ball of balls) {
    for (const link of ties?.get(ball) ?? []) {
      links.add(link);
      for (const end of ballsOf(link)) balls.add(end);
    }
  }
  return { balls, links: [...links] };
}

/** How much farther apart than it allows its ends are; negative for a rod that is squeezed. */
function misfit({ type, length }: DocLink, span: number): number {
  const excess = type === 'rod' ? span - length : Math.max(0, span - length);
  return Math.abs(excess) > ROUNDING * length ? excess : 0;
}

/** A running link is this far off its length only if it has been put where it does not fit. */
const STRAIN = 0.01;

/** The balls of those links that could not be put between them where they now are. */
export function strainedBalls(links: readonly DocLink[], now: ReadonlyMap<Id, DocBall>): Id[] {
  return links.flatMap((link) => {
    const balls = ballsOf(link);
    if (link.type === 'spring' || !balls.every((id) => now.has(id))) return [];
    const span = distance(...endsOf(link, (id) => (now.get(id) as DocBall).position));
    return Math.abs(misfit(link, span)) > STRAIN * link.length ? balls : [];
  });
}

/** Moves its free ends along it, by equal parts, until it fits. False if nothing moved. */
function tighten(link: DocLink, places: Places, isFixed: (ball: Id) => boolean): boolean {
  const ends = endsOf(link, (ball) => places.get(ball) as Vec2);
  const [dx, dy] = [ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]];
  const span = norm(dx, dy);
  const free = ballsOf(link).filter((ball) => !isFixed(ball));
  const excess = misfit(link, span);
  if (excess === 0) return false;
  const [x, y] = span > 0 ? [dx / span, dy / span] : [0, 1];
  for (const ball of free) {
    const [at, way] = ball === link.from ? [ends[0], excess] : [ends[1], -excess];
    places.set(ball, [at[0] + (x * way) / free.length, at[1] + (y * way) / free.length]);
  }
  return free.length > 0;
}

/** Gauss-Seidel sweeps, which converge on loops too, but slowly on a long chain. */
function relax(links: readonly DocLink[], places: Places, isFixed: (ball: Id) => boolean): void {
  let sweeps = clamp(EFFORT / links.length, 1, MOST_SWEEPS);
  for (let hasMoved = true; hasMoved && sweeps-- > 0; ) {
    hasMoved = false;
    for (const link of links) hasMoved = tighten(link, places, isFixed) || hasMoved;
  }
}

/** Places each ball from the one before it, outward from the roots. Without loops that is exact. */
function comb(doc: Doc, places: Places, roots: Iterable<Id>, placed: Set<Id>): void {
  const reached = new Set(roots);
  for (const ball of reached) {
    placed.add(ball);
    for (const link of tiesOf(doc.links ?? []).get(ball) ?? []) {
      const next = ballsOf(link).find((end) => !placed.has(end) && !reached.has(end));
      if (next === undefined) continue;
      tighten(link, places, (end) => end !== next);
      reached.add(next);
    }
  }
}

/**
 * The document with these balls as near to where it has them as their rods and strings allow, and
 * the rest of their linkage drawn after them. Locked balls stay.
 */
export function withLinksHeld(doc: Doc, led: readonly Id[]): Doc {
  const { balls: ids, links } = linkageOf(doc, led);
  if (links.length === 0) return doc;
  const balls = [...ids].map((id) => byId(doc.balls).get(id) as DocBall);
  const places: Places = new Map(balls.map(({ id, position }) => [id, position]));
  const locked = new Set(balls.filter((ball) => ball.locked).map(({ id }) => id));
  const leading = new Set(led);
  const isLocked = (ball: Id): boolean => locked.has(ball);

  relax(links, places, (ball) => leading.has(ball) || isLocked(ball));
  const anchored = links.filter(({ to }) => typeof to !== 'number');
  for (const link of anchored) tighten(link, places, isLocked);
  const placed = new Set<Id>();
  comb(doc, places, [...locked, ...anchored.map(({ from }) => from)], placed);
  for (const ball of ids) if (!placed.has(ball)) comb(doc, places, [ball], placed);
  relax(links, places, isLocked);

  const moved = balls.flatMap((ball) => {
    const position = places.get(ball.id) as Vec2;
    return position === ball.position ? [] : [{ ...ball, position }];
  });
  return putObjects(doc, { balls: moved });
}

/** Where a link's ends start. */
export function startOf(link: DocLink, { balls }: Doc): [Vec2, Vec2] {
  return endsOf(link, (ball) => (byId(balls).get(ball) as DocBall).position);
}

/**
 * For an edit that names exact places. A rod whose ends it has moved takes their distance as its
 * length, and so does a string that was taut, or would now be too short.
 */
export function withLengthsFollowing(before: Doc, after: Doc): Doc {
  const links = (after.links ?? []).flatMap((link) => {
    const old = byId(before.links ?? []).get(link.id);
    if (!old || link.type === 'spring' || old.length !== link.length) return [];
    const [was, length] = [distance(...startOf(old, before)), distance(...startOf(link, after))];
    const isTaut = misfit({ ...old, type: 'rod' }, was) === 0;
    const isOff = misfit(isTaut ? { ...link, type: 'rod' } : link, length) !== 0;
    return isOff && (length !== was || link.type !== old.type) ? [{ ...link, length }] : [];
  });
  return putObjects(after, { links });
}
