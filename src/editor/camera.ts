import { clamp, type Vec2 } from '../geometry/vec.ts';
import { type Camera, toWorld } from '../geometry/view.ts';
import { LIMITS } from '../scene/limits.ts';
import { meanValues } from './ball-values.ts';
import { type Box, boxAround, centerOf, grow, type MeasureNote, sizeOf } from './box.ts';
import { objectsBox } from './kinds/index.ts';
import type { Objects } from './objects.ts';
import { add, subtract } from './vectors.ts';

// Pixels per metre: from all of the allowed world on a phone to the smallest ball as a large disc.
const MIN_SCALE = 1e-4;
const MAX_SCALE = 1e7;

/** The pixels along each edge of the view that controls cover. */
export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

export const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** The camera at `scale` that shows the world point `point` at `pixel`. */
function pin(camera: Camera, scale: number, point: Vec2, pixel: Vec2): Camera {
  const zoomed = { ...camera, scale: clamp(scale, MIN_SCALE, MAX_SCALE) };
  const [x, y] = add(zoomed.center, subtract(point, toWorld(zoomed, pixel)));
  const edge = LIMITS.coordinate;
  return { ...zoomed, center: [clamp(x, -edge, edge), clamp(y, -edge, edge)] };
}

/** Moves the picture by `pixels`. */
export function pan(camera: Camera, pixels: Vec2): Camera {
  return pin(camera, camera.scale, toWorld(camera, [0, 0]), pixels);
}

/** What is under `pixel` stays under it. */
export function zoomAt(camera: Camera, pixel: Vec2, factor: number): Camera {
  return pin(camera, camera.scale * factor, toWorld(camera, pixel), pixel);
}

/** The part of the view that controls leave free, in pixels. A tiny window gives up its insets. */
export function freeArea({ width, height }: Camera, { top, right, bottom, left }: Insets): Box {
  const across = Math.min(1, (0.7 * width) / (left + right));
  const down = Math.min(1, (0.8 * height) / (top + bottom));
  return {
    min: [left * across, top * down],
    max: [width - right * across, height - bottom * down],
  };
}

/** The same area in the world. */
export function visibleBox(camera: Camera, insets: Insets): Box {
  const { min, max } = freeArea(camera, insets);
  return boxAround([toWorld(camera, min), toWorld(camera, max)]);
}

/** A view is at least this many ball radii across, so that a lone ball does not fill it. */
const LEAST_RADII = 20;

/** The box to fit in order to see these objects; null if there are none. */
export function viewOf(objects: Objects, measure: MeasureNote): Box | null {
  const box = objectsBox(objects, measure);
  if (!box || objects.balls.length === 0) return box;
  const wanted = LEAST_RADII * meanValues(objects.balls).radius;
  return grow(box, Math.max(0, wanted - Math.max(...sizeOf(box))) / 2);
}

export function fit(camera: Camera, box: Box, insets: Insets = NO_INSETS): Camera {
  const area = freeArea(camera, insets);
  const [[width, height], [spanX, spanY]] = [sizeOf(area), sizeOf(box)];
  const scale = Math.min(width / spanX, height / spanY);
  return pin(camera, Number.isFinite(scale) ? scale : camera.scale, centerOf(box), centerOf(area));
}
