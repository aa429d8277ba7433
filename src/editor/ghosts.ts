import type { Shape, ShapeStyle } from '../geometry/shapes.ts';
import type { Doc, Id } from '../scene/doc.ts';
import { placedLinks } from './links.ts';
import { bodyRadius } from './machines.ts';
import { memoize } from './memo.ts';
import { byId, machinesOf, type Selection } from './objects.ts';
import { outlineOf } from './outlines.ts';
import { hasSameShape } from './present.ts';

/** Each is drawn on every frame. More would say nothing that these do not. */
const MOST_GHOSTS = 2000;

const laterThan = memoize((past: Doc) =>
  memoize((drawing: Doc) => {
    const walls = drawing.walls.filter((wall) => {
      const old = byId(past.walls).get(wall.id);
      return !old || !hasSameShape(old, wall);
    });
    const oldMachines = byId(machinesOf(past));
    const discs = [
      ...machinesOf(drawing)
        .filter(({ id, position }) => oldMachines.get(id)?.position !== position)
        .map((machine) => ({ ...machine, radius: bodyRadius(machine) })),
      ...drawing.balls.filter(({ id }) => !byId(past.balls).has(id)),
    ];
    const oldLinks = byId(past.links ?? []);
    const links = placedLinks(drawing).filter(({ link }) => !oldLinks.has(link.id));
    return {
      walls: walls.slice(0, MOST_GHOSTS),
      discs: discs.slice(0, MOST_GHOSTS),
      links: links.slice(0, MOST_GHOSTS),
    };
  }),
);

/** What is in the drawing and has yet to arrive in a rewound run, in dashes. */
export function ghostsOf(drawing: Doc, past: Doc, selection: Selection): Shape[] {
  const { walls, discs, links } = laterThan(past)(drawing);
  const style = (id: Id): ShapeStyle => ({
    dashed: true,
    width: 2,
    color: selection.has(id) ? 'accent' : 'ink',
  });
  return [
    ...walls.map(
      (wall): Shape => ({ kind: 'polyline', points: outlineOf(wall), ...style(wall.id) }),
    ),
    ...links.map(
      ({ link, ends }): Shape => ({ kind: 'polyline', points: ends, ...style(link.id) }),
    ),
    ...discs.map(
      ({ id, position, radius }): Shape => ({
        kind: 'circle',
        center: position,
        radius,
        ...style(id),
      }),
    ),
  ];
}
