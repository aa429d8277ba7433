import { hexColor } from '../color.ts';
import type { Style } from './css.ts';
import { parseLength } from './values.ts';

/** The inherited properties that decide what shows. */
export interface Paint {
  readonly visibility: boolean;
  /** `#rrggbb` for a plain colour, the text as written for another paint, and '' for none. */
  readonly fill: string;
  readonly stroke: string;
  readonly color: string;
  readonly fillOpacity: boolean;
  readonly strokeOpacity: boolean;
  readonly strokeWidth: number;
  readonly fillRule: string;
  readonly clipRule: string;
}

export const BLACK = '#000000';

export const INITIAL_PAINT: Paint = {
  visibility: true,
  fill: BLACK,
  stroke: '',
  color: BLACK,
  fillOpacity: true,
  strokeOpacity: true,
  strokeWidth: 1,
  fillRule: 'nonzero',
  clipRule: 'nonzero',
};

export function keyword(value: string | undefined): string {
  return value?.trim().toLowerCase() ?? '';
}

export function colorOf(value: string): string {
  const color = value === 'none' ? '' : (hexColor(value) ?? value);
  return /^#\w{6}00$/.test(color) ? '' : color;
}

/** A browser passes over a width that it cannot read. */
function widthOf(value: string): number | undefined {
  try {
    return parseLength(value, 100);
  } catch {
    return undefined;
  }
}

const isAboveZero = (value: string): boolean => !(Number.parseFloat(value) <= 0);
const isVisible = (value: string): boolean => value !== 'hidden' && value !== 'collapse';

export function inheritPaint(parent: Paint, style: Style): Paint {
  const own = <T>(name: string, read: (value: string) => T): T | undefined => {
    const value = keyword(style[name]);
    return value === '' || value === 'inherit' || value === 'unset' ? undefined : read(value);
  };
  return {
    visibility: own('visibility', isVisible) ?? parent.visibility,
    fill: own('fill', colorOf) ?? parent.fill,
    stroke: own('stroke', colorOf) ?? parent.stroke,
    color: own('color', colorOf) ?? parent.color,
    fillOpacity: own('fill-opacity', isAboveZero) ?? parent.fillOpacity,
    strokeOpacity: own('stroke-opacity', isAboveZero) ?? parent.strokeOpacity,
    strokeWidth: own('stroke-width', widthOf) ?? parent.strokeWidth,
    fillRule: own('fill-rule', keyword) ?? parent.fillRule,
    clipRule: own('clip-rule', keyword) ?? parent.clipRule,
  };
}

/** Hidden with all that it holds, whatever its children say. */
export function isHidden(style: Style): boolean {
  return keyword(style.display) === 'none' || !isAboveZero(keyword(style.opacity));
}

/** The paint of the outline, or '' if none shows. */
export function strokeOf({ visibility, stroke, strokeOpacity, strokeWidth, color }: Paint): string {
  if (!(visibility && strokeOpacity && strokeWidth > 0)) return '';
  return stroke === 'currentcolor' ? color : stroke;
}

/** The paint of the inside, or '' if none shows. */
export function fillOf({ visibility, fill, fillOpacity, color }: Paint): string {
  if (!(visibility && fillOpacity)) return '';
  return fill === 'currentcolor' ? color : fill;
}
