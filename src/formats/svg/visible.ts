/* Leaves out of a drawing what the eye does not take for a part of it. */

import { lerp, type Vec2 } from '../../geometry/vec.ts';
import type { Bounds } from '../../scene/bounds.ts';
import { overlap } from './area.ts';
import { Clipper } from './clip.ts';
import { cutPiece } from './cut.ts';
import { type Shape, ShapeList, windowOf } from './drawing.ts';
import { FigureBuilder } from './figures.ts';
import { boundsOf, bridge, isCurved } from './outline.ts';
import { BLACK, fillOf, strokeOf } from './paint.ts';
import type { Page } from './viewport.ts';
import type { SvgDocument } from './xml.ts';

/** Of the page: how far a background may fall short of its sides, and of its corners. */
const SIDE_GAP = 0.01;
const CORNER_GAP = 0.07;
/** Of its shorter side, for a rounded one behind other shapes. That is a radius of 27%. */
const ROUNDED_GAP = 0.2;
/** A rectangle of 100% starts at the origin, and misses the margin that a view box adds there. */
const MARGIN_GAP = 0.1;
/** Beyond so many shapes, one in the background's colour is taken to lie on another. */
const MOST_COMPARED = 2000;

const BACKGROUND = "The page's background was left out; give it an outline to keep it as a frame.";
const UNSEEN = 'Shapes in the colour of the background were left out.';
const CLIPPED = "What a clip, a mask or the page's edge hides was left out.";

/** The page without its very rim, as an octagon. */
function middleOf({ minX, minY, width, height }: Bounds, near: number, isRounded: boolean): Vec2[] {
  const [xs, ys] = [width, height].map((side) => {
    const rounding = isRounded ? (ROUNDED_GAP * Math.min(width, height)) / side : 0;
    const far = Math.max(CORNER_GAP, 2 * near, rounding);
    const shares = [near, near, far, 1 - far, 1 - near, 1 - near, 1 - far, far];
    return shares.map((share) => share * side);
  });
  return xs.map((x, n) => [minX + x, minY + ys[(n + 2) % 8]]);
}

/** Whether it is the first of several shapes, and lies behind all the others. */
function isBackdrop(shape: Shape, bounds: Bounds, all: readonly Shape[]): boolean {
  if (shape !== all[0] || all.length === 1) return false;
  const whole = boundsOf(all.flatMap(({ outlines }) => outlines));
  return whole.width === bounds.width && whole.height === bounds.height;
}

/** Its one colour, or '' if it has an outline that stands out from its fill. */
function soleColor({ paint }: Shape): string {
  const [fill, stroke] = [fillOf(paint), strokeOf(paint)];
  return fill && stroke && fill !== stroke ? '' : fill || stroke;
}

function isBackground(
  shape: Shape,
  bounds: Bounds,
  all: readonly Shape[],
  page: Page,
  clipper: Clipper,
): boolean {
  if (!fillOf(shape.paint) || !soleColor(shape)) return false;
  const { box, size } = page;
  const shares = [bounds.width / box.width, bounds.height / box.height];
  if (shares.some((share) => share < 1 - 2 * SIDE_GAP)) return false;
  // Without an edge, a larger shape shows its own.
  const isLarger = !size && shares.some((share) => share > 1 + 2 * SIDE_GAP);
  if (isLarger && (fillOf(shape.paint) === BLACK || !isBackdrop(shape, bounds, all))) return false;
  const { width, height } = shape.element.attributes;
  const isRounded = all.length > 1 && shape.outlines[0].pieces.some(isCurved);
  const rim = middleOf(
    box,
    width === '100%' && height === '100%' ? MARGIN_GAP : SIDE_GAP,
    isRounded,
  );
  const center = lerp(rim[0], rim[4], 0.5);
  const areas = [clipper.areaOf(shape), ...clipper.areasOf(shape.clips)];
  const isCrossed = (from: Vec2, n: number): boolean =>
    bridge(from, rim[(n + 1) % 8]).some((side) => cutPiece(side, areas, 0).length > 1);
  const isHole = ([x, y]: Vec2): boolean =>
    x > rim[2][0] && x < rim[3][0] && y > rim[0][1] && y < rim[1][1];
  return (
    clipper.covers(shape, center) &&
    !rim.some(isCrossed) &&
    !areas.some(({ outlines }) => outlines.some(({ pieces }) => isHole(pieces[0].start)))
  );
}

/**
 * The shapes that a file shows, with just their visible outlines, in pixels and y down. In Carom's
 * own picture a ball counts even if it has the colour of the paper.
 */
export function visibleShapes(svg: SvgDocument, isOwn: boolean): Shape[] {
  const builder = new FigureBuilder(svg);
  const { figure, page } = builder.drawing();
  const list = new ShapeList();
  const edge = page.size ? [list.clip(windowOf(svg.root, page.size))] : [];
  const clipper = new Clipper();
  const shown: { shape: Shape; bounds: Bounds }[] = [];
  let paper = isOwn ? '' : page.paper;
  const all = list.of(figure);
  for (const shape of all) {
    const bounds = boundsOf(shape.outlines);
    if (!Number.isFinite(bounds.width + bounds.height)) {
      builder.leaveOut(shape.element, 'its numbers are too large to work with');
      continue;
    }
    const liesOnAnother = (): boolean =>
      shown.length > MOST_COMPARED || shown.some((other) => overlap(bounds, other.bounds));
    if (isBackground(shape, bounds, all, page, clipper)) {
      paper = soleColor(shape);
      svg.notices.add(BACKGROUND);
    } else if (/^#\w{6}$/.test(paper) && soleColor(shape) === paper && !liesOnAnother()) {
      svg.notices.add(UNSEEN);
    } else {
      const outlines = clipper.outlinesOf({ ...shape, clips: [...edge, ...shape.clips] });
      if (outlines !== shape.outlines) svg.notices.add(CLIPPED);
      if (outlines.length > 0) shown.push({ shape: { ...shape, outlines }, bounds });
    }
  }
  builder.noteUnnamed();
  return shown.map(({ shape }) => shape);
}
