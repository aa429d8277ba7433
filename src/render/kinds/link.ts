import { linkShapes, placedLinks } from '../../editor/links.ts';
import type { Shape } from '../../geometry/shapes.ts';
import { linkLine } from '../../scene/link-shape.ts';
import { ShapeLayer } from '../layers/shapes.ts';
import type { Layer } from '../picture.ts';

/** In pixels, of the band under a selected link. */
const HALO = 8;

export function linkLayer(): Layer {
  const shapes = new ShapeLayer();
  return (brush, view, { doc, frame, selection }): void => {
    if (!doc.links?.length) return;
    const links = placedLinks(doc, frame?.balls);
    const halos = links
      .filter(({ link }) => selection.has(link.id))
      .map(
        ({ link, ends }): Shape => ({
          kind: 'polyline',
          points: link.type === 'spring' ? ends : linkLine(link, ends),
          width: HALO,
          opacity: 0.35,
        }),
      );
    shapes.draw(brush, view, [...halos, ...links.flatMap((placed) => linkShapes(placed))]);
  };
}
