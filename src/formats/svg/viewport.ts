/* The page that a drawing's outermost element sets up. */

import { add, clamp, scale, type Vec2 } from '../../geometry/vec.ts';
import { Bounds } from '../../scene/bounds.ts';
import type { Style } from './css.ts';
import { keyword } from './paint.ts';
import { type Matrix, mapPoint, viewBoxOf, viewBoxTransform } from './transform.ts';
import { parseLength } from './values.ts';

/** In pixels, y down. */
export interface Page {
  /** Beyond it nothing shows. Undefined if the page has no edge. */
  readonly size: Vec2 | undefined;
  /** What a background covers: the view box, or else the page. */
  readonly box: Bounds;
  /** The colour behind the drawing, or '' if it has none. */
  readonly paper: string;
}

/** What browsers give a drawing that states no size. */
const DEFAULT_SIZE: Vec2 = [300, 150];

export function showsOverflow(style: Style): boolean {
  return /^(visible|auto)$/.test(keyword(style.overflow));
}

/** A size such as 100%, 100vw or calc(…) depends on the web page that the drawing stood in. */
function ownLength(text: string | undefined): number | undefined {
  try {
    return parseLength(text ?? '', 0) || undefined;
  } catch {
    return undefined;
  }
}

export function pageOf(
  style: Style,
  attributes: Style,
): Omit<Page, 'paper'> & { matrix: Matrix; viewport: Vec2 } {
  const view = viewBoxOf(style);
  const [width, height] = [ownLength(attributes.width), ownLength(attributes.height)];
  const stated: Vec2 | undefined = width && height ? [width, height] : undefined;
  const zoom = view && (width ? width / view.size[0] : height ? height / view.size[1] : 1);
  const size = stated ?? (view && scale(view.size, zoom ?? 1));
  const shown = size ?? DEFAULT_SIZE;
  const matrix = viewBoxTransform(style, shown);
  const { corner, size: viewport } = view ?? { corner: [0, 0], size: shown };
  const box = new Bounds();
  for (const share of [0, 1]) {
    const [x, y] = mapPoint(matrix, add(corner, scale(viewport, share)));
    box.add([clamp(x, 0, shown[0]), clamp(y, 0, shown[1])]);
  }
  return { size: showsOverflow(style) ? undefined : size, box, matrix, viewport };
}
