import type { Style } from './css.ts';

/** The inherited properties, each reduced to whether it lets anything show. */
export interface Paint {
  readonly visibility: boolean;
  readonly fill: boolean;
  readonly fillOpacity: boolean;
  readonly stroke: boolean;
  readonly strokeOpacity: boolean;
  readonly strokeWidth: boolean;
}

export const INITIAL_PAINT: Paint = {
  visibility: true,
  fill: true,
  fillOpacity: true,
  stroke: false,
  strokeOpacity: true,
  strokeWidth: true,
};

const NO_COLOR =
  /^(none|transparent|#\w{3}0|#\w{6}00|(rgb|hsl)a?\((([^,]+,){3}|[^/]+\/)\s*[0.]+%?\s*\))$/;

export function keyword(value: string | undefined): string {
  return value?.trim().toLowerCase() ?? '';
}

const isColor = (value: string): boolean => !NO_COLOR.test(value);
const isAboveZero = (value: string): boolean => !(Number.parseFloat(value) <= 0);
const isVisible = (value: string): boolean => value !== 'hidden' && value !== 'collapse';

export function inheritPaint(parent: Paint, style: Style): Paint {
  const own = (name: string, shows: (value: string) => boolean): boolean | undefined => {
    const value = keyword(style[name]);
    return value === '' || value === 'inherit' || value === 'unset' ? undefined : shows(value);
  };
  return {
    visibility: own('visibility', isVisible) ?? parent.visibility,
    fill: own('fill', isColor) ?? parent.fill,
    fillOpacity: own('fill-opacity', isAboveZero) ?? parent.fillOpacity,
    stroke: own('stroke', isColor) ?? parent.stroke,
    strokeOpacity: own('stroke-opacity', isAboveZero) ?? parent.strokeOpacity,
    strokeWidth: own('stroke-width', isAboveZero) ?? parent.strokeWidth,
  };
}

/** Hidden with all that it holds, whatever its children say. */
export function isHidden(style: Style): boolean {
  return keyword(style.display) === 'none' || !isAboveZero(keyword(style.opacity));
}

export function isStroked(paint: Paint): boolean {
  return paint.visibility && paint.stroke && paint.strokeOpacity && paint.strokeWidth;
}

export function isFilled(paint: Paint): boolean {
  return paint.visibility && paint.fill && paint.fillOpacity;
}
