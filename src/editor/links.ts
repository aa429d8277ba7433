/* Where links are and how they look, which follows from where their balls are. */

import type { Shape, ShapeStyle } from '../geometry/shapes.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { DocLink, Id, Objects } from '../scene/doc.ts';
import { linkLine } from '../scene/link-shape.ts';
import type { Scenery } from './kinds/handling.ts';
import { memoize } from './memo.ts';
import { byId } from './objects.ts';
import type { Present } from './present.ts';

type RunningBalls = Pick<NonNullable<Present>['balls'], 'count' | 'id' | 'x' | 'y'>;

export interface PlacedLink {
  readonly link: DocLink;
  readonly ends: readonly [Vec2, Vec2];
}

/** In pixels. */
const WIDTHS = { rod: 3, string: 1.25, spring: 1.5 };

const linkedBalls = memoize(
  (links: readonly DocLink[]): ReadonlySet<Id> =>
    new Set(links.flatMap(({ from, to }) => (typeof to === 'number' ? [from, to] : [from]))),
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
  memoize(
    (frame: object): ReadonlyMap<Id, PlacedLink> =>
      new Map(
        placedLinks(doc, (frame as Present)?.balls as RunningBalls | undefined).map((placed) => [
          placed.link.id,
          placed,
        ]),
      ),
  ),
);
const NO_RUN = {};

/** As they are on screen, by id. */
export function seenLinks({ doc, present }: Scenery): ReadonlyMap<Id, PlacedLink> {
  return seenIn(doc)(present ?? NO_RUN);
}

export function linkShapes({ link, ends }: PlacedLink, isSelected = false): Shape[] {
  const color = (link.color ?? 'muted') as ShapeStyle['color'];
  const line = { kind: 'polyline', points: linkLine(link, ends) } as const;
  const width = WIDTHS[link.type];
  const shapes: Shape[] = [{ ...line, color, width }];
  if (isSelected) shapes.unshift({ ...line, width: width + 6, opacity: 0.4 });
  if (typeof link.to !== 'number') shapes.push({ kind: 'handle', at: link.to, color, size: 4 });
  return shapes;
}
