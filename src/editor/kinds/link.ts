import { distanceToSegment } from '../../geometry/segment.ts';
import type { DocLink } from '../../scene/doc.ts';
import { linkLine } from '../../scene/link-shape.ts';
import { holds } from '../box.ts';
import { seenLinks } from '../links.ts';
import { growth, transformPoint } from '../transform.ts';
import type { Handling } from './handling.ts';

export const linkHandling: Handling<DocLink> = {
  extend(bounds, { to }): void {
    if (typeof to !== 'number') bounds.add(to);
  },
  // It yields to the ball or the wall that it ends on.
  gap(link, point, reach, scenery): number {
    const ends = seenLinks(scenery).get(link.id)?.ends;
    if (!ends) return Infinity;
    const line = linkLine(link, ends);
    const gaps = line.slice(1).map((end, i) => distanceToSegment(point, line[i], end));
    return Math.max(reach / 4, Math.min(...gaps));
  },
  isInside: ({ id }, box, scenery) =>
    Boolean(
      seenLinks(scenery)
        .get(id)
        ?.ends.every((end) => holds(box, end)),
    ),
  transform: (link, transform) => ({
    ...link,
    to: typeof link.to === 'number' ? link.to : transformPoint(link.to, transform),
    length: link.length * growth(transform),
  }),
  canSquash: () => false,
};
