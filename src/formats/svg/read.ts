import { Bounds } from '../../scene/bounds.ts';
import { checkScene } from '../../scene/check.ts';
import { SceneError } from '../../scene/error.ts';
import type { Imported } from '../imported.ts';
import { visibleOutlines } from './drawing.ts';
import { mapOutline, type Outline, pointAt, turningPoints } from './outline.ts';
import type { Matrix } from './transform.ts';
import { WallBuilder } from './walls.ts';
import { SvgDocument } from './xml.ts';

function boundsOf(outlines: readonly Outline[]): Bounds {
  const bounds = new Bounds();
  for (const { start, pieces } of outlines) {
    bounds.add(start);
    for (const piece of pieces) {
      if (piece.kind === 'line') bounds.add(piece.end);
      else for (const t of turningPoints(piece)) bounds.add(pointAt(piece, t));
    }
  }
  return bounds;
}

/** The visible outlines as walls, `width` metres across, with their lower left at the origin. */
export function readSvg(text: string, width: number): Imported {
  const svg = new SvgDocument(text);
  const outlines = visibleOutlines(svg);
  if (outlines.length === 0) {
    const [reason = 'Hidden shapes and those with no fill or stroke are left out.'] = svg.notices;
    throw new SceneError(`the drawing has no visible outlines. ${reason}`);
  }
  const bounds = boundsOf(outlines);
  if (!Number.isFinite(bounds.width + bounds.height)) {
    throw new SceneError('the drawing has numbers too large to work with');
  }
  const isUpright = bounds.width < 1e-9 * bounds.height;
  if (isUpright) svg.notices.add('The drawing has no width, so its height was scaled instead.');
  const scale = width / ((isUpright ? bounds.height : bounds.width) || 1);
  const toMetres: Matrix = [scale, 0, 0, -scale, -bounds.minX * scale, bounds.maxY * scale];
  const builder = new WallBuilder(width);
  for (const outline of outlines) builder.add(mapOutline(toMetres, outline));
  return { scene: checkScene({ walls: builder.walls }), notices: [...svg.notices] };
}
