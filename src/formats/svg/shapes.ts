import { TAU, type Vec2 } from '../../geometry/vec.ts';
import type { Style } from './css.ts';
import type { Outline } from './outline.ts';
import { parsePath } from './path.ts';
import type { Frame } from './transform.ts';
import { Lengths } from './values.ts';

function ellipse(center: Vec2, rx = 0, ry = 0): Outline[] {
  if (!(rx > 0 && ry > 0)) return [];
  const end: Vec2 = [center[0] + rx, center[1]];
  const shape = { center, u: [rx, 0], v: [0, ry], from: 0, sweep: TAU } as const;
  return [{ pieces: [{ kind: 'arc', ...shape, start: end, end }], closed: true }];
}

/** One radius stands for both. */
function radii(lengths: Lengths): Vec2 {
  const [rx, ry] = [lengths.get('rx'), lengths.get('ry')];
  return [rx ?? ry ?? 0, ry ?? rx ?? 0];
}

export function rectangle({ corner: [left, top], size: [width, height] }: Frame): Outline[] {
  return parsePath(`M${left} ${top}H${left + width}V${top + height}H${left}Z`);
}

function rect(lengths: Lengths): Outline[] {
  const [left, top] = lengths.point('x', 'y');
  const [width, height] = lengths.point('width', 'height');
  if (!(width > 0 && height > 0)) return [];
  const [right, bottom] = [left + width, top + height];
  const [givenRx, givenRy] = radii(lengths);
  const [rx, ry] = [Math.min(givenRx, width / 2), Math.min(givenRy, height / 2)];
  if (!(rx > 0 && ry > 0)) return rectangle({ corner: [left, top], size: [width, height] });
  const corner = `A${rx} ${ry} 0 0 1`;
  return parsePath(`M${left + rx} ${top}
    H${right - rx} ${corner} ${right} ${top + ry} V${bottom - ry} ${corner} ${right - rx} ${bottom}
    H${left + rx} ${corner} ${left} ${bottom - ry} V${top + ry} ${corner} ${left + rx} ${top} Z`);
}

function polyline(points: string | undefined, ending: string): Outline[] {
  return points?.trim() ? parsePath(`M${points}${ending}`) : [];
}

/** The outlines of a path or a basic shape in its own coordinates; undefined for other elements. */
export function shapeOutlines(tag: string, style: Style, viewport: Vec2): Outline[] | undefined {
  const lengths = new Lengths(style, viewport);
  switch (tag) {
    case 'path':
      return parsePath(style.d?.replace(/^path\(\s*["'](.*)["']\s*\)$/s, '$1') ?? '');
    case 'rect':
      return rect(lengths);
    case 'circle':
      return ellipse(lengths.point('cx', 'cy'), lengths.get('r'), lengths.get('r'));
    case 'ellipse':
      return ellipse(lengths.point('cx', 'cy'), ...radii(lengths));
    case 'line': {
      const [start, end] = [lengths.point('x1', 'y1'), lengths.point('x2', 'y2')];
      return [{ pieces: [{ kind: 'line', start, end }], closed: false }];
    }
    case 'polyline':
      return polyline(style.points, '');
    case 'polygon':
      return polyline(style.points, 'Z');
    default:
      return undefined;
  }
}
