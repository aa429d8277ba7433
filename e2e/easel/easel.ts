import type { Vec2 } from '../../src/geometry/vec.ts';
import { createRenderer, drawToCanvas, type Picture } from '../../src/render/renderer.ts';
import { context2d } from '../../src/render/text.ts';

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const renderer = await createRenderer(canvas);

/** A WebGL canvas can be read only in the task that drew it. */
function read(source: HTMLCanvasElement): ImageData {
  const { width, height } = source;
  const context = context2d(Object.assign(document.createElement('canvas'), { width, height }));
  context.drawImage(source, 0, 0);
  return context.getImageData(0, 0, width, height);
}

function colorsAt({ data, width }: ImageData, pixels: Vec2[]): number[] {
  return pixels
    .map(([x, y]) => 4 * (y * width + x))
    .map((at) => (data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
}

function differingPixels(a: ImageData, b: ImageData): number {
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > 80)) {
      count++;
    }
  }
  return count;
}

function draw(picture: Picture, resolution = 1): ImageData {
  renderer.draw(picture, resolution);
  return read(canvas);
}

const easel = {
  kind: renderer.kind,
  colorsAt: (picture: Picture, pixels: Vec2[]) => colorsAt(draw(picture), pixels),
  difference: (a: Picture, b: Picture) => differingPixels(draw(a), draw(b)),
  differenceOffPage: (picture: Picture, resolution: number) =>
    differingPixels(draw(picture, resolution), read(drawToCanvas(picture, resolution))),

  /** The pixels that differ once the context has been lost and restored, with no new draw. */
  async differenceAfterLoss(picture: Picture): Promise<number> {
    const before = draw(picture);
    const context = canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    canvas.addEventListener('webglcontextlost', () => setTimeout(() => context?.restoreContext()));
    const after = new Promise<ImageData>((resolve) => {
      canvas.addEventListener('webglcontextrestored', () => resolve(read(canvas)));
    });
    context?.loseContext();
    renderer.draw(picture);
    return differingPixels(before, await after);
  },
};

declare global {
  interface Window {
    easel: typeof easel;
  }
}

window.easel = easel;
