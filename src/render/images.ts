/* The balls' pictures, decoded and cut round. A worker that draws a video has its own. */

import { memoize } from '../editor/memo.ts';
import { TAU } from '../geometry/vec.ts';
import type { DocBall } from '../scene/doc.ts';
import { type AnyCanvas, context2d, newCanvas } from './text.ts';

/** In pixels. A coarser picture is enlarged, so that its rim is still round. */
const SIDE = 256;
/** Of different pictures in one scene. Each takes a quarter of a megabyte. */
const MOST_IMAGES = 500;

/** `loading` goes when it has ended. */
const images = new Map<string, { canvas?: AnyCanvas; loading?: Promise<unknown> }>();

/** Draws the largest square in the middle of a bitmap over the whole of a square canvas. */
export function drawMiddle(context: CanvasRenderingContext2D, bitmap: ImageBitmap): void {
  const { width, height } = bitmap;
  const [from, to] = [Math.min(width, height), context.canvas.width];
  context.imageSmoothingQuality = 'high';
  context.drawImage(bitmap, (width - from) / 2, (height - from) / 2, from, from, 0, 0, to, to);
}

async function decode(url: string): Promise<AnyCanvas> {
  const bytes = Uint8Array.from(atob(url.split(',')[1]), (letter) => letter.charCodeAt(0));
  const bitmap = await createImageBitmap(new Blob([bytes]));
  const context = context2d(newCanvas(SIDE, SIDE));
  drawMiddle(context, bitmap);
  bitmap.close();
  context.globalCompositeOperation = 'destination-in';
  context.arc(SIDE / 2, SIDE / 2, SIDE / 2, 0, TAU);
  context.fill();
  return context.canvas;
}

const urlsOf = memoize((balls: readonly DocBall[]): ReadonlySet<string> => {
  const urls = new Set<string>();
  for (const { picture } of balls) if (picture && urls.size < MOST_IMAGES) urls.add(picture);
  return urls;
});

function load(url: string): Promise<unknown> {
  const loading = decode(url).then(
    (canvas) => images.set(url, { canvas }),
    // The ball is drawn plain, and the inspector says why.
    () => images.set(url, {}),
  );
  images.set(url, { loading });
  return loading;
}

export function imageOf(url: string): AnyCanvas | undefined {
  return images.get(url)?.canvas;
}

export function lacksImages(balls: readonly DocBall[]): boolean {
  return [...urlsOf(balls)].some((url) => !images.has(url) || images.get(url)?.loading);
}

/** Settles when `imageOf` has every picture of these balls that can be read. */
export function loadImages(balls: readonly DocBall[]): Promise<unknown> {
  const urls = urlsOf(balls);
  for (const url of images.keys()) {
    if (images.size > MOST_IMAGES && !urls.has(url)) images.delete(url);
  }
  return Promise.all(
    [...urls].map((url) => (images.has(url) ? images.get(url)?.loading : load(url))),
  );
}
