import { CanvasPainter } from './canvas-painter.ts';
import { Composer } from './composer.ts';
import { lacksImages, loadImages } from './images.ts';
import type { Painter } from './painter.ts';
import type { Picture } from './picture.ts';

export type { Picture };

/** Draws pictures on one canvas, each when it is asked to and never by itself. */
export class Renderer {
  private readonly painter: Painter;
  private readonly composer = new Composer();
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private readonly lifetime = new AbortController();
  private redraw: (() => void) | undefined;

  constructor(canvas: HTMLCanvasElement, painter: Painter) {
    this.painter = painter;
    // A restored context is blank, and a paused page would not draw again.
    for (const event of ['webglcontextrestored', 'contextrestored']) {
      canvas.addEventListener(event, () => this.redraw?.(), { signal: this.lifetime.signal });
    }
  }

  get kind(): Painter['kind'] {
    return this.painter.kind;
  }

  /** Gives the canvas the camera's size times `resolution` in pixels. Its CSS size is left alone. */
  draw(picture: Picture, resolution: number = devicePixelRatio): void {
    const marks = picture.marks ?? !this.reducedMotion.matches;
    this.redraw = (): void => this.composer.paint(this.painter, { ...picture, marks }, resolution);
    this.redraw();
    const { balls } = picture.doc;
    if (lacksImages(balls)) loadImages(balls).then(() => this.redraw?.());
  }

  destroy(): void {
    this.redraw = undefined;
    this.lifetime.abort();
    this.painter.destroy();
  }
}

/**
 * Uses WebGL where the browser has it, and loads Pixi only then.
 */
export async function createRenderer(canvas: HTMLCanvasElement): Promise<Renderer> {
  // A canvas keeps the first kind of context that it gives out, so Pixi must arrive before it is
  // asked: should the download fail, Canvas 2D can still take over.
  const gl = hasWebGl() ? await import('./gl/painter.ts').catch(() => null) : null;
  const context =
    gl && canvas.getContext('webgl2', { alpha: false, antialias: false, stencil: true });
  const painter = context ? await gl.createGlPainter(canvas, context) : new CanvasPainter(canvas);
  return new Renderer(canvas, painter);
}

function hasWebGl(): boolean {
  const probe = document.createElement('canvas').getContext('webgl2');
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  return probe !== null;
}

/** One picture on a new canvas off the page, for a PNG or a thumbnail. */
export function drawToCanvas(picture: Picture, resolution = 1): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const renderer = new Renderer(canvas, new CanvasPainter(canvas));
  renderer.draw(picture, resolution);
  renderer.destroy();
  return canvas;
}
