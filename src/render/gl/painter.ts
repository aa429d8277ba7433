import 'pixi.js/unsafe-eval';
import { CanvasSource, earcut, RenderContainer, Ticker, WebGLRenderer } from 'pixi.js';
import { Batch, type Crowd, type Discs, type Strokes } from '../batch.ts';
import { FrameCache } from '../frame-cache.ts';
import {
  type Brush,
  devicePixels,
  type Fill,
  IN_PLACE,
  type Painter,
  type Placement,
  type Sheet,
} from '../painter.ts';
import { context2d, drawText, type TextBlock } from '../text.ts';
import { Quads } from './quads.ts';
import { CROWD, DISC_GLOW, DISCS, STAMP, STROKES, TRIANGLES } from './shaders.ts';

/** A record is two corners; then colour, alpha and the third corner. */
class Triangles extends Batch {
  addFill({ outline, color, alpha }: Fill): void {
    const corners = earcut(outline);
    for (let i = 0; i < corners.length; i += 3) {
      const [a, b, c] = [2 * corners[i], 2 * corners[i + 1], 2 * corners[i + 2]];
      const at = this.append();
      this.data.set([outline[a], outline[a + 1], outline[b], outline[b + 1]], at);
      this.data.set([color, alpha, outline[c], outline[c + 1]], at + 4);
    }
  }
}

class GlPainter implements Painter, Brush {
  readonly kind = 'webgl';
  private readonly renderer: WebGLRenderer;
  private readonly root = new RenderContainer({});
  private readonly quads: Quads;
  private readonly triangles = new Triangles();
  private readonly stamps = new FrameCache<string, CanvasSource>((stamp) => stamp.destroy());
  private resolution = 1;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.quads = new Quads(renderer);
  }

  paint(sheet: Sheet, draw: (brush: Brush) => void): void {
    const { renderer } = this;
    if (renderer.context.isLost) return;
    const [width, height] = devicePixels(sheet);
    if (renderer.width !== width || renderer.height !== height) renderer.resize(width, height);
    this.resolution = sheet.resolution;
    this.quads.beginFrame(width, height, sheet.resolution);
    this.root.render = (): void => draw(this);
    renderer.background.color = sheet.paper;
    renderer.render(this.root);
    this.quads.endFrame();
    this.stamps.endFrame();
  }

  strokes(batch: Strokes, { x, y, zoom }: Placement = IN_PLACE): void {
    this.quads.drawBatch(STROKES, batch, x, y, zoom);
  }

  discs(batch: Discs): void {
    this.quads.drawBatch(DISCS, batch);
  }

  crowd(batch: Crowd, { x, y, zoom }: Placement): void {
    this.quads.drawBatch(CROWD, batch, x, y, zoom);
  }

  strokeGlow(batch: Strokes, strength: number, placement?: Placement): void {
    this.quads.setGlow(strength);
    this.strokes(batch, placement);
    this.quads.setGlow(0);
  }

  discGlow(batch: Discs): void {
    this.quads.drawBatch(DISC_GLOW, batch);
  }

  fills(fills: readonly Fill[]): void {
    this.triangles.clear();
    for (const fill of fills) this.triangles.addFill(fill);
    this.quads.drawBatch(TRIANGLES, this.triangles);
  }

  /** Only the part in view is set, so text is sharp at any size and its texture stays small. */
  text(block: TextBlock): void {
    const { resolution, renderer } = this;
    const [x, y] = [Math.round(block.x * resolution), Math.round(block.y * resolution)];
    const overhang = Math.ceil(block.lineHeight * resolution * 0.2);
    const [left, top] = [Math.max(0, x - overhang), Math.max(0, y - overhang)];
    const right = Math.min(renderer.width, x + Math.ceil(block.width * resolution) + overhang);
    const bottom = Math.min(renderer.height, y + Math.ceil(block.height * resolution) + overhang);
    const [width, height] = [right - left, bottom - top];
    if (width <= 0 || height <= 0) return;
    const key = JSON.stringify([{ ...block, x: x - left, y: y - top }, width, height, resolution]);
    const stamp = this.stamps.get(key, () => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height });
      const context = context2d(canvas);
      context.setTransform(resolution, 0, 0, resolution, x - left, y - top);
      drawText(context, block);
      return new CanvasSource({ resource: canvas });
    });
    this.quads.draw(STAMP, stamp, 1, [left, top, width, height]);
  }

  destroy(): void {
    this.quads.endFrame();
    this.stamps.endFrame();
    this.renderer.destroy();
  }
}

export async function createGlPainter(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Promise<Painter> {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
  // Pixi's housekeeping would wake a paused page on every screen refresh. Textures are released
  // by the frame caches instead.
  Ticker.system.stop();
  return new GlPainter(renderer);
}
