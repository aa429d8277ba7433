import { TAU } from '../geometry/vec.ts';
import { cssColor } from '../scene/color.ts';
import { BALL_LOOK, type Discs, DOT_STRIDE, type Dots, STRIDE, type Strokes } from './batch.ts';
import { FrameCache } from './frame-cache.ts';
import {
  type Brush,
  type Decal,
  devicePixels,
  type Fill,
  glowAt,
  IN_PLACE,
  LINE_GLOW,
  type Painter,
  type Placement,
  type Sheet,
} from './painter.ts';
import {
  type AnyCanvas,
  context2d,
  drawText,
  newCanvas,
  type TextBlock,
  textCorner,
} from './text.ts';

/** All of a batch's lines that look alike. `at` is where the record of one of them starts. */
interface PenPath {
  readonly path: Path2D;
  readonly at: number;
}

/** A canvas strokes a path at one opacity, so a fading line is drawn in this many shades. */
const SHADES = 32;
/** Under this radius a square of the same area looks like a disc, and is far quicker to draw. */
const SQUARE_BELOW = 1.6;

/** A canvas has no soft lines, so a glow is this many clear ones, each wider than the last. */
const GLOW_COATS = 12;
const GLOW_SPRITE = 64;
/** Glows share a sprite if their colours agree in these bits. */
const GLOW_COLORS = 0xf8f8f8;

function glowSprite(color: number): AnyCanvas {
  const sprite = newCanvas(GLOW_SPRITE, GLOW_SPRITE);
  const context = context2d(sprite);
  const middle = GLOW_SPRITE / 2;
  const gradient = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
  for (let share = 0; share <= 1; share += 1 / 16) {
    const alpha = Math.round(255 * glowAt(share));
    gradient.addColorStop(share, cssColor(color) + alpha.toString(16).padStart(2, '0'));
  }
  context.fillStyle = gradient;
  context.fillRect(0, 0, GLOW_SPRITE, GLOW_SPRITE);
  return sprite;
}

function pathsByPen({ data, count }: Strokes): PenPath[] {
  const paths = new Map<string, PenPath>();
  const shade = (at: number): number => Math.round(data[at + 5] * SHADES);
  let path: Path2D | undefined;
  for (let at = STRIDE; at < count * STRIDE; at += STRIDE) {
    const before = at - STRIDE;
    if (data[at + 3] === 0) continue;
    if (!path || data[before + 3] === 0 || shade(at) !== shade(before)) {
      const key = `${data[at + 2]} ${data[at + 4]} ${shade(at)} ${data[at + 6]} ${data[at + 7]}`;
      const entry = paths.get(key) ?? { path: new Path2D(), at };
      paths.set(key, entry);
      path = entry.path;
      path.moveTo(data[before], data[before + 1]);
    }
    // Browsers drop a line of no length, and its round ends with it.
    const isPoint = data[at] === data[before] && data[at + 1] === data[before + 1];
    path.lineTo(data[at] + (isPoint ? 0.01 : 0), data[at + 1]);
  }
  return [...paths.values()];
}

/** Draws where WebGL is missing, and for pictures off the page. */
export class CanvasPainter implements Painter, Brush {
  readonly kind = 'canvas';
  private readonly context: CanvasRenderingContext2D;
  private readonly kept = new FrameCache<Strokes, { version: number; paths: PenPath[] }>();
  private readonly colorNames = new FrameCache<number, string>();
  private readonly sprites = new FrameCache<number, AnyCanvas>();
  private color = -1;

  constructor(canvas: AnyCanvas) {
    this.context = context2d(canvas);
  }

  paint(sheet: Sheet, draw: (brush: Brush) => void): void {
    const { context } = this;
    const [width, height] = devicePixels(sheet);
    if (context.canvas.width !== width) context.canvas.width = width;
    if (context.canvas.height !== height) context.canvas.height = height;
    this.color = -1;
    this.dip(sheet.paper, 1);
    context.resetTransform();
    context.fillRect(0, 0, width, height);
    context.scale(sheet.resolution, sheet.resolution);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    draw(this);
    this.kept.endFrame();
    this.colorNames.endFrame();
    this.sprites.endFrame();
  }

  strokes(batch: Strokes, placement: Placement = IN_PLACE): void {
    this.strokePaths(batch, placement, 1, 0);
  }

  strokeGlow(batch: Strokes, strength: number, placement: Placement = IN_PLACE): void {
    for (let coat = 0; coat < GLOW_COATS; coat++) {
      const [inner, outer] = [coat / GLOW_COATS, (coat + 1) / GLOW_COATS];
      // Each coat adds what the glow gains between its edge and that of the next one in.
      const opacity = 1 - (1 - strength * glowAt(inner)) / (1 - strength * glowAt(outer));
      this.strokePaths(batch, placement, opacity, (LINE_GLOW * (inner + outer)) / 2);
    }
  }

  discGlow({ data, count }: Discs): void {
    for (let at = 0; at < count * STRIDE; at += STRIDE) {
      const [x, y, radius, color] = [
        data[at],
        data[at + 1],
        data[at + 2],
        data[at + 4] & GLOW_COLORS,
      ];
      const sprite = this.sprites.get(color, () => glowSprite(color));
      this.context.globalAlpha = data[at + 5];
      this.context.drawImage(sprite, x - radius, y - radius, 2 * radius, 2 * radius);
    }
  }

  dots({ data, length }: Dots): void {
    for (let at = 0; at < length; at += DOT_STRIDE) {
      this.dip(data[at + 3], 1);
      this.fillDisc(data[at], data[at + 1], data[at + 2], 0);
    }
  }

  discs({ data, count }: Discs): void {
    for (let at = 0; at < count * STRIDE; at += STRIDE) {
      this.dip(data[at + 4], data[at + 5]);
      const [x, y, radius, ring] = [data[at], data[at + 1], data[at + 2], data[at + 3]];
      this.fillDisc(x, y, radius, ring > 0 ? radius - ring : 0);
      if (data[at + 6] > 0) {
        const reach = radius * BALL_LOOK.spotDistance;
        const [dx, dy] = [reach * Math.cos(data[at + 7]), -reach * Math.sin(data[at + 7])];
        this.dip(0xffffff, data[at + 6]);
        this.fillDisc(x + dx, y + dy, radius * BALL_LOOK.spotRadius, 0);
      }
    }
  }

  fills(fills: readonly Fill[]): void {
    const { context } = this;
    for (const { outline, color, alpha } of fills) {
      this.dip(color, alpha);
      context.beginPath();
      for (let i = 0; i < outline.length; i += 2) context.lineTo(outline[i], outline[i + 1]);
      context.fill();
    }
  }

  text(block: TextBlock): void {
    const { context } = this;
    const { a: resolution } = context.getTransform();
    const [x, y] = textCorner(block, resolution);
    context.save();
    context.setTransform(resolution, 0, 0, resolution, x, y);
    drawText(context, block);
    context.restore();
  }

  decal({ image, x, y, radius, angle }: Decal): void {
    const { context } = this;
    context.save();
    context.globalAlpha = 1;
    context.imageSmoothingQuality = 'medium';
    context.translate(x, y);
    context.rotate(-angle);
    context.drawImage(image, -radius, -radius, 2 * radius, 2 * radius);
    context.restore();
  }

  destroy(): void {
    this.kept.endFrame();
  }

  private strokePaths(
    batch: Strokes,
    { zoom, x, y }: Placement,
    opacity: number,
    margin: number,
  ): void {
    const { context } = this;
    const { data, version } = batch;
    const kept = this.kept.get(batch, () => ({ version: -1, paths: [] }));
    if (kept.version !== version) Object.assign(kept, { version, paths: pathsByPen(batch) });
    context.save();
    context.transform(zoom, 0, 0, zoom, x, y);
    for (const { path, at } of kept.paths) {
      const halo = data[at + 7] + margin;
      context.strokeStyle = cssColor(data[at + 4]);
      context.globalAlpha = data[at + 5] * opacity;
      // Round ends would overlap as beads where one shade of a fading line meets the next.
      context.lineCap = data[at + 5] < 1 && halo === 0 ? 'butt' : 'round';
      context.lineWidth = (Math.max(data[at + 2] * zoom, data[at + 6]) + 2 * halo) / zoom;
      context.stroke(path);
    }
    context.restore();
  }

  private dip(color: number, alpha: number): void {
    this.context.globalAlpha = alpha;
    if (color === this.color) return;
    this.color = color;
    this.context.fillStyle = this.colorNames.get(color, () => cssColor(color));
  }

  private fillDisc(x: number, y: number, radius: number, hole: number): void {
    const { context } = this;
    if (radius < SQUARE_BELOW) {
      const side = radius * Math.sqrt(Math.PI);
      context.fillRect(x - side / 2, y - side / 2, side, side);
      return;
    }
    context.beginPath();
    context.arc(x, y, radius, 0, TAU);
    if (hole > 0) context.arc(x, y, hole, TAU, 0, true);
    context.fill();
  }
}
