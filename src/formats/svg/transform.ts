import { add, type Vec2 } from '../../geometry/vec.ts';
import { quote } from '../../scene/error.ts';
import type { Style } from './css.ts';
import { keyword } from './paint.ts';
import { listItems, parseAngle, parseLength, Unreadable } from './values.ts';

/** As in SVG: x' = a x + c y + e, y' = b x + d y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function translation([x, y]: Vec2): Matrix {
  return [1, 0, 0, 1, x, y];
}

export function mapVector(m: Matrix, [x, y]: Vec2): Vec2 {
  return [m[0] * x + m[2] * y, m[1] * x + m[3] * y];
}

export function mapPoint(m: Matrix, [x, y]: Vec2): Vec2 {
  return [m[0] * x + m[2] * y + m[4], m[1] * x + m[3] * y + m[5]];
}

/** `inner` acts first. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  if (inner === IDENTITY) return outer;
  const [a, b, c, d, e, f] = inner;
  return [...mapVector(outer, [a, b]), ...mapVector(outer, [c, d]), ...mapPoint(outer, [e, f])];
}

function about(matrix: Matrix, [x, y]: Vec2): Matrix {
  return compose(translation([x, y]), compose(matrix, translation([-x, -y])));
}

function operation(name: string, items: string[], viewport: Vec2): Matrix | undefined {
  const number = (at: number): number => parseLength(items[at], 1);
  const length = (at: number, axis: number): number =>
    parseLength(items[at] ?? '0', viewport[axis]);
  const slope = (at: number): number => Math.tan(parseAngle(items[at] ?? '0'));
  switch (`${name}/${items.length}`) {
    case 'matrix/6':
      return [number(0), number(1), number(2), number(3), number(4), number(5)];
    case 'translate/1':
    case 'translatex/1':
    case 'translate/2':
      return translation([length(0, 0), length(1, 1)]);
    case 'translatey/1':
      return translation([0, length(0, 1)]);
    case 'scale/1':
    case 'scale/2':
      return [number(0), 0, 0, number(items.length - 1), 0, 0];
    case 'scalex/1':
      return [number(0), 0, 0, 1, 0, 0];
    case 'scaley/1':
      return [1, 0, 0, number(0), 0, 0];
    case 'rotate/1':
    case 'rotate/3': {
      const angle = parseAngle(items[0]);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      return about([cos, sin, -sin, cos, 0, 0], [length(1, 0), length(2, 1)]);
    }
    case 'skewx/1':
    case 'skew/1':
    case 'skew/2':
      return [1, slope(1), slope(0), 1, 0, 0];
    case 'skewy/1':
      return [1, slope(0), 0, 1, 0, 0];
    default:
      return undefined;
  }
}

const SIDES = new Map(
  Object.entries({ left: '0%', top: '0%', center: '50%', right: '100%', bottom: '100%' }),
);

function origin(text: string, viewport: Vec2): Vec2 {
  const [first, second = 'center'] = listItems(text);
  const isSwapped = /top|bottom/.test(first) || /left|right/.test(second);
  const [x, y] = (isSwapped ? [second, first] : [first, second]).map((item, axis) =>
    parseLength(SIDES.get(item) ?? item, viewport[axis]),
  );
  return [x, y];
}

/** What percentages are taken of. */
export interface Frame {
  readonly corner: Vec2;
  readonly size: Vec2;
}

/** An element's `transform`, in the attribute's syntax or that of CSS. */
export function transformOf(style: Style, { corner, size }: Frame): Matrix {
  const text = keyword(style.transform);
  if (text === '' || text === 'none') return IDENTITY;
  const step = /([a-z]+)\s*\(([^()]*)\)[\s,]*/y;
  let matrix = IDENTITY;
  while (step.lastIndex < text.length) {
    const match = step.exec(text);
    const next = match && operation(match[1], listItems(match[2]), size);
    if (!next) throw new Unreadable(`cannot read the transform ${quote(match?.[0] ?? text)}`);
    matrix = compose(matrix, next);
  }
  const pivot = keyword(style['transform-origin']);
  return about(matrix, /\w/.test(pivot) ? add(corner, origin(pivot, size)) : corner);
}

export function viewBoxOf(style: Style): Frame | undefined {
  const [x, y, width, height] = listItems(style.viewBox ?? '').map(Number.parseFloat);
  return width > 0 && height > 0 ? { corner: [x, y], size: [width, height] } : undefined;
}

/** Fits the `viewBox` of an `svg` or `symbol` into a viewport of the given size. */
export function viewBoxTransform(style: Style, [width, height]: Vec2): Matrix {
  const box = viewBoxOf(style);
  if (!box) return IDENTITY;
  const fit = keyword(style.preserveAspectRatio);
  let [sx, sy] = [width / box.size[0], height / box.size[1]];
  if (!fit.includes('none')) {
    sx = fit.includes('slice') ? Math.max(sx, sy) : Math.min(sx, sy);
    sy = sx;
  }
  const share = (axis: string): number =>
    fit.includes(`${axis}min`) ? 0 : fit.includes(`${axis}max`) ? 1 : 0.5;
  const left = share('x') * (width - box.size[0] * sx) - box.corner[0] * sx;
  const top = share('y') * (height - box.size[1] * sy) - box.corner[1] * sy;
  return [sx, 0, 0, sy, left, top];
}
