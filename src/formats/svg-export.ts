import { colord } from 'colord';
import { TAU, type Vec2 } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import type { KindName } from '../scene/kinds/index.ts';
import { endsOf } from '../scene/kinds/link.ts';
import { oneLine, placeLabel } from '../scene/label.ts';
import { linkLine } from '../scene/link-shape.ts';
import type { Drain, Emitter } from '../scene/machines.ts';
import type { Arc, Ball, Link, Note, PolylineWall, Region, Scene, Wall } from '../scene/types.ts';
import {
  arcSpan,
  pointOnArc,
  type SegmentArc,
  segmentArc,
  segmentCount,
} from '../scene/wall-shape.ts';

export interface SvgTheme {
  /** The scene's own background comes first. Transparent without either. */
  readonly background?: string;
  readonly wall?: string;
  readonly text?: string;
  /** Taken in turn by the balls that have no colour of their own. */
  readonly balls?: readonly string[];
}

/** What a picture shows, and at what size. */
export interface Sheet {
  /** Fitted into the middle of it. */
  readonly region: Region;
  /** In pixels, as is the width of a wall without thickness. */
  readonly size: Vec2;
  readonly hairline: number;
  readonly decimals: number;
}

/** In pixels: the scene's longer side, the space round it, and a wall without thickness. */
export const SIZE = 1000;
export const MARGIN = 20;
export const HAIRLINE = 2;
/** Enough for arcs that meet at a common tangent to be read back as such. */
const DECIMALS = 13;

/** Of a line's height: the font's size, and a generous guess at a letter's width. */
const FONT_SIZE = 0.8;
const LETTER_WIDTH = 0.5;
/** From the baseline to the middle of a capital, in font sizes. */
const MIDDLE = 0.36;

const DARK_INK = '#1f2937';
const LIGHT_INK = '#dde2ec';

/** For walls and notes on a background that the theme did not choose. */
function inkOn(background: string): string {
  return colord(background).isLight() ? DARK_INK : LIGHT_INK;
}

function escaped(text: string): string {
  const legal = text.replace(/[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, '\uFFFD');
  return legal.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

function linesOf(note: Note): string[] {
  return note.text.split(/\r\n?|\n/);
}

/** In line heights. An emoji or an ideograph is about twice as wide as a letter. */
function guessWidth(text: string): number {
  const signs = [...new Intl.Segmenter().segment(text)];
  const wide = signs.filter(({ segment }) => /[\u2190-\uffff]/.test(segment));
  return LETTER_WIDTH * (signs.length + wide.length);
}

const ROUND =
  '<clipPath id="round" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>';

/** An emitter's arrow reaches this many of its radii. */
const ARROW = 3;

function lineOf(link: Link, { balls }: Scene): Vec2[] {
  return linkLine(
    link,
    endsOf(link, (ball) => balls[ball].position),
  );
}

function boundsOf(scene: Scene): Bounds {
  const { walls, balls, links = [], notes = [], emitters = [], drains = [] } = scene;
  const bounds = new Bounds();
  for (const link of links) for (const point of lineOf(link, scene)) bounds.add(point);
  for (const wall of walls) bounds.addWall(wall, wall.thickness / 2);
  for (const { position, radius } of [...balls, ...drains]) bounds.add(position, radius);
  for (const { position, radius } of emitters) bounds.add(position, ARROW * radius);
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

/** A name above a ball is sized in pixels, so it is measured once the rest has been. */
function withNames(bounds: Bounds, balls: readonly Ball[]): Bounds {
  const scale = SIZE / Math.max(bounds.width, bounds.height);
  for (const { position, radius, label, picture } of balls) {
    if (!label) continue;
    const aspect = guessWidth(oneLine(label));
    const { lineHeight, rise } = placeLabel(aspect, radius * scale, Boolean(picture));
    if (rise === 0) continue;
    const [reach, top] = [(aspect * lineHeight) / 2 / scale, (rise + lineHeight / 2) / scale];
    for (const side of [-reach, reach]) bounds.add([position[0] + side, position[1] + top]);
  }
  return bounds;
}

function wholeSheet(scene: Scene): Sheet {
  const { minX, minY, maxX, maxY, width, height } = withNames(boundsOf(scene), scene.balls);
  const scale = SIZE / Math.max(width, height);
  const margin = MARGIN / scale;
  return {
    region: { min: [minX - margin, minY - margin], max: [maxX + margin, maxY + margin] },
    size: [width * scale + 2 * MARGIN, height * scale + 2 * MARGIN],
    hairline: HAIRLINE,
    decimals: DECIMALS,
  };
}

/** Writes metres, y up, as pixels, y down. */
class Page {
  private readonly sheet: Sheet;
  private readonly scale: number;
  /** Precise enough to be read back, as a thumbnail is not. */
  private readonly isExact: boolean;

  constructor(sheet: Sheet) {
    const { region, size } = sheet;
    this.sheet = sheet;
    this.isExact = sheet.decimals === DECIMALS;
    this.scale = Math.min(
      ...size.map((side, axis) => side / (region.max[axis] - region.min[axis])),
    );
  }

  length(metres: number, extraPixels = 0): number {
    return Number((metres * this.scale + extraPixels).toFixed(this.sheet.decimals));
  }

  place([x, y]: Vec2): Vec2 {
    const { min, max } = this.sheet.region;
    const [width, height] = this.sheet.size;
    return [
      this.length(x - (min[0] + max[0]) / 2, width / 2),
      this.length((min[1] + max[1]) / 2 - y, height / 2),
    ];
  }

  circle(center: Vec2, radius: number): string {
    const [x, y] = this.place(center);
    return `circle cx="${x}" cy="${y}" r="${this.length(radius)}"`;
  }

  /** A pixel's size and the top left corner, in metres, by which the picture is read back. */
  signature(): string {
    const { region, size } = this.sheet;
    const [x, y] = [0, 1].map((axis) => (region.min[axis] + region.max[axis]) / 2);
    const numbers = [1 / this.scale, x - size[0] / 2 / this.scale, y + size[1] / 2 / this.scale];
    return this.isExact ? ` data-carom="${numbers.join(' ')}"` : '';
  }

  wall(wall: Wall): string {
    const pixels = this.length(wall.thickness);
    const thin = this.isExact && pixels > 0 && pixels <= HAIRLINE ? ` data-width="${pixels}"` : '';
    const shape = 'arc' in wall ? this.arc(wall.arc) : this.polyline(wall);
    // The round caps take a width from each gap.
    const dash = wall.sensor
      ? ` stroke-dasharray="${3 * Math.max(this.sheet.hairline, pixels)}"`
      : '';
    return `<${shape}${this.outline(wall.color, wall.thickness)}${thin}${dash}/>`;
  }

  private arc(arc: Arc): string {
    const [from, span] = [arc.from ?? 0, arcSpan(arc)];
    if (span === TAU) return this.circle(arc.center, arc.radius);
    const [start, end] = [from, from + span].map((angle) => pointOnArc(arc, angle));
    return `path d="M${this.place(start)} ${this.bend({ ...arc, from, span }, end, false)}"`;
  }

  private polyline(wall: PolylineWall): string {
    const { points, closed, bulges } = wall;
    const isLoop = closed && points.length > 2;
    const steps = Array.from({ length: segmentCount(wall) }, (_, index) => {
      const end = points[(index + 1) % points.length];
      const arc = segmentArc(wall, index);
      if (arc) return ` ${this.bend(arc, end, this.isExact)}`;
      return index === points.length - 1 ? '' : ` L${this.place(end)}`;
    });
    const ending = isLoop || points.length === 1 ? ' Z' : '';
    return `path d="M${this.place(points[0])}${steps.join('')}${ending}"${bulges ? ' data-bulged=""' : ''}`;
  }

  /** SVG finds the centre from the two ends, which rounding upsets near a half or a whole turn. */
  private bend(arc: SegmentArc, end: Vec2, isInOnePiece: boolean): string {
    const { from, span, radius } = arc;
    const parts = isInOnePiece ? 1 : Math.ceil(Math.abs(span) / (TAU / 3)) || 1;
    const r = this.length(radius);
    const flags = `${Number(Math.abs(span) / parts > Math.PI)} ${Number(span < 0)}`;
    const at = (n: number): Vec2 =>
      n === parts ? end : pointOnArc(arc, from + (n / parts) * span);
    return Array.from(
      { length: parts },
      (_, n) => `A${r},${r} 0 ${flags} ${this.place(at(n + 1))}`,
    ).join(' ');
  }

  /** A ring of the size of its balls, and an arrow the way that they go. */
  emitter({ position, radius, direction, color }: Emitter): string {
    const at = (radii: number, turn = 0): Vec2 =>
      this.place(pointOnArc({ center: position, radius: radii * radius }, direction + turn));
    const [tip, barb] = [at(ARROW), 0.75 * ARROW];
    const arrow = `M${at(1)} L${tip} M${at(barb, 0.25)} L${tip} L${at(barb, -0.25)}`;
    return `<g${this.outline(color)}><${this.circle(position, radius)}/><path d="${arrow}"/></g>`;
  }

  drain({ position, radius, color }: Drain): string {
    const dash = 2 * this.sheet.hairline;
    return `<${this.circle(position, radius)}${this.outline(color)} stroke-dasharray="${dash}"/>`;
  }

  /** With a ring at a fixed end. */
  link({ type, to, color }: Link, line: readonly Vec2[]): string {
    const { hairline } = this.sheet;
    const path = `<path d="M${line.map((point) => this.place(point)).join(' L')}"/>`;
    const ring = typeof to === 'number' ? '' : `<${this.circle(to, (2 * hairline) / this.scale)}/>`;
    const stroke = color ? ` stroke="${escaped(color)}"` : '';
    const width = (type === 'rod' ? 1.5 : 0.75) * hairline;
    return `<g${stroke} stroke-width="${width}">${path}${ring}</g>`;
  }

  private outline(color: string | undefined, width = 0): string {
    const stroke = color ? ` stroke="${escaped(color)}"` : '';
    return `${stroke} stroke-width="${Math.max(this.sheet.hairline, this.length(width))}"`;
  }

  picture({ position, radius, picture }: Ball): string[] {
    if (!picture) return [];
    const [x, y] = this.place([position[0] - radius, position[1] + radius]);
    const side = this.length(2 * radius);
    const box = `x="${x}" y="${y}" width="${side}" height="${side}"`;
    const cut = 'preserveAspectRatio="xMidYMid slice" clip-path="url(#round)"';
    return [`<image ${box} ${cut} href="${escaped(picture)}"/>`];
  }

  /** `face` is the ball's colour, and `ink` that of text beside it. */
  label({ position, radius, label = '', picture }: Ball, face: string, ink: string): string[] {
    const text = oneLine(label);
    if (!text) return [];
    const place = placeLabel(guessWidth(text), this.length(radius), Boolean(picture));
    const size = (FONT_SIZE * place.lineHeight) / this.scale;
    const [x, y] = this.place([position[0], position[1] + place.rise / this.scale - MIDDLE * size]);
    const fill = escaped(place.rise > 0 ? ink : inkOn(face));
    const font = `font-family="sans-serif" font-size="${this.length(size)}" text-anchor="middle"`;
    return [`<text x="${x}" y="${y}" ${font} fill="${fill}">${escaped(text)}</text>`];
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

/** A picture of the scene, with true circles and with its name, notes and labels as text. */
export function sceneToSvg(
  scene: Scene,
  theme: SvgTheme = {},
  sheet: Sheet = wholeSheet(scene),
): string {
  const background = scene.look?.background ?? theme.background;
  const ink = scene.look?.background && inkOn(scene.look.background);
  const wall = ink ?? theme.wall ?? DARK_INK;
  const text = ink ?? theme.text ?? wall;
  const palette = theme.balls ?? ['#0072b2'];
  const faceOf = ({ color }: Ball, index: number): string =>
    color ?? palette[index % palette.length];
  const page = new Page(sheet);
  const [width, height] = sheet.size.map((side) => Number(side.toFixed(6)));
  // A style rather than a rectangle, which would come back as a wall if the picture were opened.
  const style = background ? ` style="background-color: ${escaped(background)}"` : '';
  const { balls, notes, ...outlines }: Record<KindName, readonly string[]> = {
    walls: scene.walls.map((each) => page.wall(each)),
    emitters: (scene.emitters ?? []).map((each) => page.emitter(each)),
    drains: (scene.drains ?? []).map((each) => page.drain(each)),
    links: (scene.links ?? []).map((each) => page.link(each, lineOf(each, scene))),
    balls: scene.balls.flatMap((ball, index) => [
      `<${page.circle(ball.position, ball.radius)} fill="${escaped(faceOf(ball, index))}"/>`,
      ...page.picture(ball),
    ]),
    notes: (scene.notes ?? []).map((note) => page.note(note, note.color ?? text)),
  };
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"${page.signature()}${style}>`,
    ...(scene.name ? [`<title>${escaped(scene.name)}</title>`] : []),
    `<g fill="none" stroke="${escaped(wall)}" stroke-linecap="round" stroke-linejoin="round">`,
    ...Object.values(outlines).flat(),
    '</g>',
    ...(scene.balls.some(({ picture }) => picture) ? [ROUND] : []),
    ...balls,
    ...scene.balls.flatMap((ball, index) => page.label(ball, faceOf(ball, index), text)),
    ...notes,
    '</svg>\n',
  ].join('\n');
}
