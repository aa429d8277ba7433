/* Where links are and how they look, which follows from where their balls are. */

import type { Shape, ShapeStyle } from '../geometry/shapes.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { DocLink, Id, Objects } from '../scene/doc.ts';
import { linkLine } from '../scene/link-shape.ts';
import type { Link } from '../scene/types.ts';
import type { Scenery } from './kinds/handling.ts';
import { ballsOf } from './linkage.ts';
import { memoize } from './memo.ts';
import { byId } from './objects.ts';
import type { Present } from './present.ts';

type RunningBalls = Pick<NonNullable<Present>['balls'], 'count' | 'id' | 'x' | 'y'>;

export interface PlacedLink<L extends Link = DocLink> {
  readonly link: L;
  readonly ends: readonly [Vec2, Vec2];
}

/** In pixels. */
const WIDTHS = { rod: 3, string: 1.25, spring: 1.5 };

const linkedBalls = memoize(
  (links: readonly DocLink[]): ReadonlySet<Id> => new Set(links.flatMap(ballsOf)),
);

function placesIn(balls: RunningBalls, wanted: ReadonlySet<Id>): Map<Id, Vec2> {
  const places = new Map<Id, Vec2>();
  for (let i = 0; i < balls.count && places.size < wanted.size; i++) {
    if (wanted.has(balls.id[i])) places.set(balls.id[i], [balls.x[i], balls.y[i]]);
  }
  return places;
}

/** As they start, or as a run has them. Those that lack a ball are left out. */
export function placedLinks({ links = [], balls }: Objects, running?: RunningBalls): PlacedLink[] {
  const places = running && placesIn(running, linkedBalls(links));
  const placeOf = (end: Id | Vec2): Vec2 | undefined => {
    if (typeof end !== 'number') return end;
    return places ? places.get(end) : byId(balls).get(end)?.position;
  };
  return links.flatMap((link) => {
    const [from, to] = [placeOf(link.from), placeOf(link.to)];
    return from && to ? [{ link, ends: [from, to] as const }] : [];
  });
}

const seenIn = memoize((doc: Objects) =>
  memoize((running: RunningBalls) => byLink(placedLinks(doc, running))),
);
const startingIn = memoize((doc: Objects) => byLink(placedLinks(doc)));

function byLink(links: readonly PlacedLink[]): ReadonlyMap<Id, PlacedLink> {
  return new Map(links.map((placed) => [placed.link.id, placed]));
}

/** As they are on screen, by id. */
export function seenLinks({ doc, present }: Scenery): ReadonlyMap<Id, PlacedLink> {
  return present ? seenIn(doc)(present.balls) : startingIn(doc);
}

export function linkShapes(
  { link, ends }: PlacedLink<Link>,
  color = (link.color ?? 'muted') as ShapeStyle['color'],
): Shape[] {
  const line: Shape = {
    kind: 'polyline',
    points: linkLine(link, ends),
    color,
    width: WIDTHS[link.type],
  };
  return typeof link.to === 'number'
    ? [line]
    : [line, { kind: 'handle', at: link.to, color, size: 4 }];
}
