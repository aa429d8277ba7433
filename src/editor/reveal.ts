/* The geometry of keeping things out from under panels. Areas and covers are boxes of pixels. */

import type { Vec2 } from '../geometry/vec.ts';
import { type Camera, toScreen } from '../geometry/view.ts';
import { type Box, boxAround, centerOf, sizeOf } from './box.ts';
import { pan, zoomAt } from './camera.ts';

/** In pixels. Less than this is rounding, and not worth moving the view for. */
const UNNOTICED = 0.5;

export function onScreen(camera: Camera, { min, max }: Box): Box {
  return boxAround([toScreen(camera, min), toScreen(camera, max)]);
}

/** Null if the two are apart. */
export function intersection(a: Box, b: Box): Box | null {
  const min: Vec2 = [Math.max(a.min[0], b.min[0]), Math.max(a.min[1], b.min[1])];
  const max: Vec2 = [Math.min(a.max[0], b.max[0]), Math.min(a.max[1], b.max[1])];
  return min[0] <= max[0] && min[1] <= max[1] ? { min, max } : null;
}

export function areaOf(box: Box | null): number {
  const [width, height] = box ? sizeOf(box) : [0, 0];
  return width * height;
}

/** The largest part of `area` that lies wholly to one side of `cover`. */
export function beside(area: Box, cover: Box): Box {
  const hidden = intersection(area, cover);
  if (!hidden || areaOf(hidden) === 0) return area;
  const { min, max } = area;
  const sides: Box[] = [
    { min, max: [hidden.min[0], max[1]] },
    { min, max: [max[0], hidden.min[1]] },
    { min: [hidden.max[0], min[1]], max },
    { min: [min[0], hidden.max[1]], max },
  ];
  return sides.reduce((best, side) => (areaOf(side) > areaOf(best) ? side : best));
}

/** The least move that takes `box` into `area`. Of a box too large, the far corner comes in. */
export function shiftInto(box: Box, area: Box): Vec2 {
  const along = (axis: 0 | 1): number =>
    Math.min(Math.max(0, area.min[axis] - box.min[axis]), area.max[axis] - box.max[axis]);
  return [along(0), along(1)];
}

/** The least pan, and then the least zoom out, that shows a box of the world within `area`. */
export function bringInto(camera: Camera, box: Box, area: Box): Camera {
  const seen = onScreen(camera, box);
  const [[width, height], [across, down]] = [sizeOf(seen), sizeOf(area)];
  const fits = width <= across + UNNOTICED && height <= down + UNNOTICED;
  const zoomed = fits
    ? camera
    : zoomAt(camera, centerOf(seen), Math.min(across / width, down / height));
  const shift = shiftInto(onScreen(zoomed, box), area);
  return fits && Math.hypot(...shift) < UNNOTICED ? camera : pan(zoomed, shift);
}
