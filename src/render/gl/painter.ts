import 'pixi.js/unsafe-eval';
import {
  CanvasSource,
  Container,
  earcut,
  Mesh,
  MeshGeometry,
  RenderContainer,
  Sprite,
  Texture,
  Ticker,
  WebGLRenderer,
} from 'pixi.js';
import type { Batch, Discs, Dots, Strokes } from '../batch.ts';
import { FrameCache } from '../frame-cache.ts';
import {
  type Brush,
  type Decal,
  devicePixels,
  type Fill,
  IN_PLACE,
  type Painter,
  type Placement,
  type Sheet,
} from '../painter.ts';
import {
  type AnyCanvas,
  context2d,
  drawText,
  newCanvas,
  type TextBlock,
  textCorner,
} from '../text.ts';
import { Quads } from './quads.ts';
import { DISC_GLOW, DISCS, DOTS, type ShaderSource, STROKES } from './shaders.ts';

/** Batches that follow each other in a picture, for our own shaders to draw. */
class Pass extends RenderContainer {
  readonly draws: (() => void)[] = [];

  constructor() {
    super({});
  }

  override render(): void {
    for (const draw of this.draws.splice(0)) draw();
  }
}

function meshOf({ outline, color, alpha }: Fill): Mesh {
  const indices = Uint32Array.from(earcut(outline));
  const geometry = new MeshGeometry({ positions: Float32Array.from(outline), indices });
  geometry.batchMode = 'batch';
  return new Mesh({ geometry, texture: Texture.WHITE, tint: color, alpha });
}

/** Meshes, since `Graphics` would add a fifth to what the page loads of Pixi. */
class Fills extends Container<Mesh> {
  private shown: readonly Fill[] = [];

  show(fills: readonly Fill[]): void {
    if (fills === this.shown) return;
    this.shown = fills;
    for (const mesh of this.removeChildren()) {
      const { geometry } = mesh;
      mesh.destroy();
      geometry.destroy(true);
    }
    for (const fill of fills) if (fill.outline.length > 0) this.addChild(meshOf(fill));
  }

  override destroy(): void {
    this.show([]);
    super.destroy();
  }
}

/** Pixi draws fills and text. Lines and discs, which come by the 100,000, have shaders of ours. */
class GlPainter implements Painter, Brush {
  readonly kind = 'webgl';
  private readonly renderer: WebGLRenderer;
  private readonly stage = new Container();
  private readonly quads: Quads;
  /** The stage's children for the picture in hand. */
  private stack: Container[] = [];
  private readonly nodes = new FrameCache<string, Container>((node) => node.destroy());
  private readonly stamps = new FrameCache<string | AnyCanvas, Texture>((stamp) =>
    stamp.destroy(true),
  );

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.quads = new Quads(renderer);
  }

  paint(sheet: Sheet, draw: (brush: Brush) => void): void {
    const { renderer, stage } = this;
    if (renderer.context.isLost) return;
    const { resolution } = sheet;
    const { canvas } = renderer;
    const [width, height] = devicePixels(sheet);
    if (canvas.width !== width || canvas.height !== height || renderer.resolution !== resolution) {
      renderer.resize(width / resolution, height / resolution, resolution);
    }
    this.quads.beginFrame(width, height, resolution);
    this.stack = [];
    draw(this);
    // Any change of its children has Pixi plan the whole stage again.
    const { children } = stage;
    if (
      children.length !== this.stack.length ||
      this.stack.some((node, i) => node !== children[i])
    ) {
      stage.removeChildren();
      for (const node of this.stack) stage.addChild(node);
    }
    renderer.background.color = sheet.paper;
    renderer.render(stage);
    this.endFrame();
  }

  strokes(batch: Strokes, placement?: Placement): void {
    this.shade(STROKES, batch, placement);
  }

  discs(batch: Discs): void {
    this.shade(DISCS, batch);
  }

  dots(batch: Dots): void {
    this.shade(DOTS, batch);
  }

  strokeGlow(batch: Strokes, strength: number, placement?: Placement): void {
    this.shade(STROKES, batch, placement, strength);
  }

  discGlow(batch: Discs): void {
    this.shade(DISC_GLOW, batch);
  }

  fills(fills: readonly Fill[]): void {
    if (fills.length > 0) this.add('fills', Fills).show(fills);
  }

  /** Only the part in view is set, so text is sharp at any size and its texture stays small. */
  text(block: TextBlock): void {
    const { resolution, canvas } = this.renderer;
    const [x, y] = textCorner(block, resolution);
    const overhang = Math.ceil(block.lineHeight * resolution * 0.2);
    const [left, top] = [Math.max(0, x - overhang), Math.max(0, y - overhang)];
    const right = Math.min(canvas.width, x + Math.ceil(block.width * resolution) + overhang);
    const bottom = Math.min(canvas.height, y + Math.ceil(block.height * resolution) + overhang);
    const [width, height] = [right - left, bottom - top];
    if (width <= 0 || height <= 0) return;
    const key = JSON.stringify([{ ...block, x: x - left, y: y - top }, width, height, resolution]);
    const sprite = this.add('text', Sprite);
    sprite.position.set(left / resolution, top / resolution);
    sprite.texture = this.stamps.get(key, () => {
      const context = context2d(newCanvas(width, height));
      context.setTransform(resolution, 0, 0, resolution, x - left, y - top);
      drawText(context, block);
      return new Texture({ source: new CanvasSource({ resource: context.canvas, resolution }) });
    });
  }

  decal({ image, x, y, radius, angle }: Decal): void {
    const sprite = this.add('decal', Sprite);
    sprite.texture = this.stamps.get(image, () => {
      // A texture empties its canvas when it is destroyed, so it gets a copy.
      const context = context2d(newCanvas(image.width, image.height));
      context.drawImage(image, 0, 0);
      const source = new CanvasSource({ resource: context.canvas, autoGenerateMipmaps: true });
      return new Texture({ source });
    });
    sprite.anchor.set(0.5);
    sprite.position.set(x, y);
    sprite.scale.set((2 * radius) / image.width);
    sprite.rotation = -angle;
  }

  destroy(): void {
    this.endFrame();
    this.renderer.destroy();
  }

  /** Puts a node on top: the one that had this place in the last picture, if it is of this sort. */
  private add<Node extends Container>(sort: string, Sort: new () => Node): Node {
    const node = this.nodes.get(`${sort} ${this.stack.length}`, () => new Sort()) as Node;
    this.stack.push(node);
    return node;
  }

  private shade(program: ShaderSource, batch: Batch, placement = IN_PLACE, glow = 0): void {
    if (batch.count === 0) return;
    const top = this.stack.at(-1);
    const pass = top instanceof Pass ? top : this.add('pass', Pass);
    pass.draws.push(() => this.quads.draw(program, batch, placement, glow));
  }

  private endFrame(): void {
    this.quads.endFrame();
    this.nodes.endFrame();
    this.stamps.endFrame();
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
