import { linkShapes, placedLinks } from '../../editor/links.ts';
import { ShapeLayer } from '../layers/shapes.ts';
import type { Layer } from '../picture.ts';

export function linkLayer(): Layer {
  const shapes = new ShapeLayer();
  return (brush, view, { doc, frame, selection }): void => {
    if (!doc.links?.length) return;
    const marks = placedLinks(doc, frame?.balls).flatMap((placed) =>
      linkShapes(placed, selection.has(placed.link.id)),
    );
    shapes.draw(brush, view, marks);
  };
}
