import { TAU, type Vec2 } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import type { Arc, Note, Scene, Wall } from '../scene/types.ts';
import { arcSpan, pointOnArc } from '../scene/wall-shape.ts';

export interface SvgTheme {
  /** Transparent without it. */
  readonly background?: string;
  readonly wall?: string;
  readonly text?: string;
  /** Taken in turn by the balls that have no colour of their own. */
  readonly balls?: readonly string[];
}

/** In pixels: the scene's longer side, the space round it, and a wall without thickness. */
const SIZE = 1000;
const MARGIN = 20;
const HAIRLINE = 2;

/** Of a line's height: the font's size, and a generous guess at a letter's width. */
const FONT_SIZE = 0.8;
const LETTER_WIDTH = 0.5;

function escaped(text: string): string {
  const legal = text.replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
  return legal.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function linesOf(note: Note): string[] {
  return note.text.split(/\r\n?|\n/);
}

function boundsOf({ walls, balls, notes = [] }: Scene): Bounds {
  const bounds = new Bounds();
  for (const wall of walls) bounds.addWall(wall, wall.thickness / 2);
  for (const ball of balls) bounds.add(ball.position, ball.radius);
  for (const note of notes) {
    const lines = linesOf(note);
    const letters = Math.max(...lines.map((line) => line.length));
    const [x, y] = note.position;
    bounds.add([x, y]);
    bounds.add([x + letters * LETTER_WIDTH * note.size, y - lines.length * note.size]);
  }
  if (!(Math.max(bounds.width, bounds.height) > 0)) {
    bounds.add(Number.isFinite(bounds.minX) ? [bounds.minX, bounds.minY] : [0, 0], 1);
  }
  return bounds;
}

/** Writes metres, y up, as pixels, y down. */
class Page {
  private readonly bounds: Bounds;
  private readonly scale: number;

  constructor(bounds: Bounds) {
    this.bounds = bounds;
    this.scale = SIZE / Math.max(bounds.width, bounds.height);
  }

  length(metres: number, extraPixels = 0): number {
    return Number((metres * this.scale + extraPixels).toFixed(6));
  }

  place([x, y]: Vec2): Vec2 {
    return [this.length(x - this.bounds.minX, MARGIN), this.length(this.bounds.maxY - y, MARGIN)];
  }

  circle(center: Vec2, radius: number): string {
    const [x, y] = this.place(center);
    return `circle cx="${x}" cy="${y}" r="${this.length(radius)}"`;
  }

  arc(arc: Arc): string {
    const span = arcSpan(arc);
    if (span === TAU) return this.circle(arc.center, arc.radius);
    const at = (share: number): Vec2 => this.place(pointOnArc(arc, (arc.from ?? 0) + share * span));
    // SVG finds the centre from the two ends, which rounding upsets near a half or a whole turn.
    const parts = Math.ceil(span / (TAU / 3)) || 1;
    const r = this.length(arc.radius);
    const steps = Array.from(
      { length: parts },
      (_, n) => `A${r},${r} 0 0 0 ${at((n + 1) / parts)}`,
    );
    return `path d="M${at(0)} ${steps.join(' ')}"`;
  }

  wall(wall: Wall): string {
    const stroke = wall.color ? ` stroke="${escaped(wall.color)}"` : '';
    const paint = `${stroke} stroke-width="${Math.max(HAIRLINE, this.length(wall.thickness))}"`;
    if ('arc' in wall) return `<${this.arc(wall.arc)}${paint}/>`;
    const points = wall.points.map((point) => this.place(point)).join(' L');
    return `<path d="M${points}${wall.closed || wall.points.length === 1 ? ' Z' : ''}"${paint}/>`;
  }

  note(note: Note, fill: string): string {
    const [left, top] = note.position;
    const spans = linesOf(note).map((line, index) => {
      const [x, y] = this.place([left, top - (index + FONT_SIZE) * note.size]);
      return `<tspan x="${x}" y="${y}">${escaped(line)}</tspan>`;
    });
    const font = `font-family="sans-serif" font-size="${this.length(FONT_SIZE * note.size)}"`;
    return `<text xml:space="preserve" ${font} fill="${escaped(fill)}">${spans.join('')}</text>`;
  }
}

/** A picture of the scene, with true circles and with its name and notes as text. */
export function sceneToSvg(scene: Scene, theme: SvgTheme = {}): string {
  const { background, wall = '#1f2937', text = wall, balls: palette = ['#0072b2'] } = theme;
  const bounds = boundsOf(scene);
  const page = new Page(bounds);
  const [width, height] = [bounds.width, bounds.height].map((side) =>
    page.length(side, 2 * MARGIN),
  );
  // A style rather than a rectangle, which would come back as a wall if the picture were opened.
  const style = background ? ` style="background-color: ${escaped(background)}"` : '';
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"${style}>`,
    ...(scene.name ? [`<title>${escaped(scene.name)}</title>`] : []),
    `<g fill="none" stroke="${escaped(wall)}" stroke-linecap="round" stroke-linejoin="round">`,
    ...scene.walls.map((each) => page.wall(each)),
    '</g>',
    ...scene.balls.map(({ position, radius, color }, index) => {
      const fill = escaped(color ?? palette[index % palette.length]);
      return `<${page.circle(position, radius)} fill="${fill}"/>`;
    }),
    ...(scene.notes ?? []).map((note) => page.note(note, note.color ?? text)),
    '</svg>\n',
  ].join('\n');
}
