/* Numbers, lengths and angles as SVG attributes write them. */

import type { Vec2 } from '../../geometry/vec.ts';
import { quote, SceneError } from '../../scene/error.ts';

/** A fault in one element, without which the rest of the drawing can still be read. */
export class Unreadable extends SceneError {}

const NUMBER = String.raw`[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?`;

const WITH_UNIT = new RegExp(`^(${NUMBER})([a-z%]*)$`, 'i');

/** Font-relative units go by the initial font size. */
const PIXELS = new Map(
  Object.entries({
    '': 1,
    px: 1,
    in: 96,
    cm: 96 / 2.54,
    mm: 96 / 25.4,
    q: 96 / 101.6,
    pt: 96 / 72,
    pc: 16,
    em: 16,
    rem: 16,
    ex: 8,
  }),
);
const DEGREES = new Map(
  Object.entries({ '': 1, deg: 1, rad: 180 / Math.PI, grad: 0.9, turn: 360 }),
);

function measure(text: string, what: string, sizeOf: (unit: string) => number | undefined): number {
  const match = WITH_UNIT.exec(text.trim());
  const size = match ? sizeOf(match[2].toLowerCase()) : undefined;
  if (!match || size === undefined) throw new Unreadable(`${quote(text)} is not ${what}`);
  const value = Number(match[1]) * size;
  if (!Number.isFinite(value)) throw new Unreadable(`${quote(text)} is too large`);
  return value;
}

/** In pixels. `whole` is the length that 100% stands for. */
export function parseLength(text: string, whole: number): number {
  return measure(text, 'a length', (unit) => (unit === '%' ? whole / 100 : PIXELS.get(unit)));
}

/** In radians. */
export function parseAngle(text: string): number {
  return (measure(text, 'an angle', (unit) => DEGREES.get(unit)) * Math.PI) / 180;
}

/** The items of a list such as "10,20 -5-3.5.5 45deg", where a sign or a second point parts two. */
export function listItems(text: string): string[] {
  return text.match(new RegExp(String.raw`${NUMBER}[a-z%]*|[^\s,]+`, 'gi')) ?? [];
}

/** Reads an element's lengths, with percentages taken of its viewport's size. */
export class Lengths {
  private readonly source: Readonly<Partial<Record<string, string>>>;
  private readonly viewport: Vec2;

  constructor(source: Readonly<Partial<Record<string, string>>>, viewport: Vec2) {
    this.source = source;
    this.viewport = viewport;
  }

  get(name: string): number | undefined {
    const text = this.source[name]?.trim();
    if (!text || text === 'auto') return undefined;
    const [width, height] = this.viewport;
    if (name === 'r') return parseLength(text, Math.hypot(width, height) / Math.SQRT2);
    return parseLength(text, /x|width/.test(name) ? width : height);
  }

  point(x: string, y: string): Vec2 {
    return [this.get(x) ?? 0, this.get(y) ?? 0];
  }
}
