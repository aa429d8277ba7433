/* What a video shows, and at what size. */

import { type Box, centerOf, grow, type MeasureNote, sizeOf } from '../../../editor/box.ts';
import { viewOf } from '../../../editor/camera.ts';
import { memoize } from '../../../editor/memo.ts';
import type { Vec2 } from '../../../geometry/vec.ts';
import type { Camera } from '../../../geometry/view.ts';
import type { Doc } from '../../../scene/doc.ts';
import { DEFAULT_VIDEO, type Video } from '../../../scene/show.ts';

export const VIDEO_PIXELS: Readonly<Record<Video['shape'], Vec2>> = {
  portrait: [1080, 1920],
  square: [1080, 1080],
  landscape: [1920, 1080],
};

/** A video is drawn as on a dense screen, so that lines keep their weight beside the balls. */
export const RESOLUTION = 2;

/** Around a scene that names no view, as a share of its size. */
const MARGIN = 0.06;
/** A scene of these proportions fills as much of a square as of 16 by 9. */
const SQUARISH = 4 / 3;
const EMPTY_VIEW: Box = { min: [-5, -5], max: [5, 5] };

const wholeOf = memoize((measure: MeasureNote) =>
  memoize((doc: Doc): Box => {
    const whole = viewOf(doc, measure);
    const extent = whole ? Math.max(...sizeOf(whole)) : 0;
    return whole && extent > 0 ? grow(whole, MARGIN * extent) : EMPTY_VIEW;
  }),
);

/** The scene's own view, or else all of it. */
export function shownPart(doc: Doc, measure: MeasureNote): Box {
  return doc.view ?? wholeOf(measure)(doc);
}

/** The scene's own settings, or else the usual ones in the shape that the scene fills best. */
export function videoOf(doc: Doc, measure: MeasureNote): Video {
  if (doc.video) return doc.video;
  const [width, height] = sizeOf(shownPart(doc, measure));
  const wide = width > SQUARISH * height ? 'landscape' : 'square';
  return { ...DEFAULT_VIDEO, shape: height > SQUARISH * width ? 'portrait' : wide };
}

/** The least box of a video's proportions around this one. */
export function widened(box: Box, shape: Video['shape']): Box {
  const [[width, height], [spanX, spanY]] = [VIDEO_PIXELS[shape], sizeOf(box)];
  return shapedBox(centerOf(box), shape, Math.max(spanX / width, spanY / height));
}

/** A box in which one pixel of the video measures `pixel`. */
export function shapedBox([x, y]: Vec2, shape: Video['shape'], pixel: number): Box {
  const [across, down] = VIDEO_PIXELS[shape].map((pixels) => (pixels * pixel) / 2);
  return { min: [x - across, y - down], max: [x + across, y + down] };
}

/** The part of the world that fills the frame. */
export function frameOf(doc: Doc, shape: Video['shape'], measure: MeasureNote): Box {
  return widened(shownPart(doc, measure), shape);
}

export function cameraFor(frame: Box, shape: Video['shape']): Camera {
  const [width, height] = VIDEO_PIXELS[shape].map((pixels) => pixels / RESOLUTION);
  return { center: centerOf(frame), scale: width / sizeOf(frame)[0], width, height };
}

/** The time of the run at which a video ends. */
export function endOf({ start = 0, rate = 1, seconds }: Video): number {
  return start + rate * seconds;
}

export function frameCount({ seconds, fps }: Video): number {
  return Math.max(1, Math.round(seconds * fps));
}
