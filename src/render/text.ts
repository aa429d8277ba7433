import type { Vec2 } from '../geometry/vec.ts';
import { cssColor } from '../scene/color.ts';
import type { Note } from '../scene/types.ts';

/** Text in a box, in pixels. */
export interface TextBlock {
  readonly text: string;
  /** The box's top left corner. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly lineHeight: number;
  /** From the box's left edge and top edge to the text. */
  readonly padding: Vec2;
  readonly color: number;
  readonly alpha: number;
  /** The colour of a rounded plate behind the text. */
  readonly plate?: number;
}

// All text is set at one size and scaled, so that its proportions hold at every zoom.
const FONT = '500 16px Inter, system-ui, sans-serif';
const LINE_HEIGHT = 21;
const BASELINE = 16;
const REMEMBERED_SIZES = 2000;

const sizes = new Map<string, Vec2>();
let ruler: CanvasRenderingContext2D | undefined;

export type AnyCanvas = HTMLCanvasElement | OffscreenCanvas;

/** Works in a worker too, where a video is drawn. */
export function newCanvas(width: number, height: number): AnyCanvas {
  if (typeof document === 'undefined') return new OffscreenCanvas(width, height);
  return Object.assign(document.createElement('canvas'), { width, height });
}

export function context2d(canvas: AnyCanvas): CanvasRenderingContext2D {
  // The two kinds of context differ only in what is not used here.
  const context = (canvas as HTMLCanvasElement).getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

function setFont(context: CanvasRenderingContext2D): CanvasRenderingContext2D {
  context.font = FONT;
  context.textRendering = 'geometricPrecision';
  return context;
}

function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Width and height, in the unit of `lineHeight`. */
export function textSize(text: string, lineHeight: number): Vec2 {
  let size = sizes.get(text);
  if (!size) {
    ruler ??= setFont(context2d(newCanvas(1, 1)));
    const lines = linesOf(text);
    let widest = 0;
    for (const line of lines) widest = Math.max(widest, ruler.measureText(line).width);
    size = [widest / LINE_HEIGHT, lines.length];
    if (sizes.size >= REMEMBERED_SIZES) sizes.clear();
    sizes.set(text, size);
  }
  return [size[0] * lineHeight, size[1] * lineHeight];
}

/** A note's width and height as drawn, in metres. */
export function noteSize(note: Note): Vec2 {
  return textSize(note.text, note.size);
}

/** A block's top left corner in device pixels. It is whole, so that a label is equally sharp anywhere. */
export function textCorner({ x, y }: TextBlock, resolution: number): Vec2 {
  return [Math.round(x * resolution), Math.round(y * resolution)];
}

/** Draws a block with its top left corner at the context's origin. */
export function drawText(context: CanvasRenderingContext2D, block: TextBlock): void {
  context.save();
  if (block.plate !== undefined) {
    context.globalAlpha = 0.88 * block.alpha;
    context.fillStyle = cssColor(block.plate);
    context.beginPath();
    context.roundRect(0, 0, block.width, block.height, 5);
    context.fill();
  }
  context.translate(...block.padding);
  context.scale(block.lineHeight / LINE_HEIGHT, block.lineHeight / LINE_HEIGHT);
  context.globalAlpha = block.alpha;
  context.fillStyle = cssColor(block.color);
  setFont(context);
  for (const [row, line] of linesOf(block.text).entries()) {
    context.fillText(line, 0, BASELINE + row * LINE_HEIGHT);
  }
  context.restore();
}
