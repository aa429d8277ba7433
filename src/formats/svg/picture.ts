/* Reads a picture that Carom exported: its balls are balls, and its walls need no fitting. */

import { XmlElement } from '@rgrove/parse-xml';
import { clamp, distance, type Vec2 } from '../../geometry/vec.ts';
import type { BallInput, WallInput } from '../../scene/input.ts';
import { LIMITS } from '../../scene/limits.ts';
import { HAIRLINE, MARGIN, SIZE } from '../svg-export.ts';
import { asArc, asCircle, circularTurn } from './circles.ts';
import type { Shape } from './drawing.ts';
import { isCurved, mapOutline, type Outline } from './outline.ts';
import { fillOf, strokeOf } from './paint.ts';
import type { Matrix } from './transform.ts';
import { childrenOf, type SvgDocument } from './xml.ts';

/** Of the picture's size. Carom 0.1 wrote six decimals of a pixel. */
const WRITTEN_PRECISION = 1e-6;
const ROUNDING = 2e-15;

/** From a picture's pixels to the scene's metres, if the picture states that. */
export function statedScale({ root }: SvgDocument): Matrix | undefined {
  const [size, left, top] = root.attributes['data-carom']?.split(' ').map(Number) ?? [];
  return size > 0 && Number.isFinite(size + left + top)
    ? [size, 0, 0, -size, left, top]
    : undefined;
}

/** Carom 0.1 did not sign its pictures, but gave them all one size and one layout. */
export function isPicture(svg: SvgDocument): boolean {
  const { width, height, viewBox } = svg.root.attributes;
  const group = childrenOf(svg.root).find(({ name }) => name !== 'title');
  return (
    statedScale(svg) !== undefined ||
    (Math.max(Number(width), Number(height)) === SIZE + 2 * MARGIN &&
      viewBox === `0 0 ${width} ${height}` &&
      Object.keys(group?.attributes ?? {}).join() === 'fill,stroke,stroke-linecap,stroke-linejoin')
  );
}

export function isBall({ element, paint }: Shape): boolean {
  return element.name === 'circle' && !strokeOf(paint);
}

/** An emitter or a link is a group with a stroke of its own, and drains and sensors are dashed. */
export function isMachine({ element: { parent, attributes } }: Shape): boolean {
  const isInSign = parent instanceof XmlElement && 'stroke-width' in parent.attributes;
  return isInSign || 'stroke-dasharray' in attributes;
}

const plainColor = (paint: string): string | undefined => /^#\w{6}$/.exec(paint)?.[0];

export class PictureReader {
  private readonly toMetres: Matrix;
  private readonly pixel: number;

  constructor(toMetres: Matrix) {
    this.toMetres = toMetres;
    [this.pixel] = toMetres;
  }

  /** Undefined for a shape that is not a whole disc. */
  ball(shape: Shape): BallInput | undefined {
    const { pieces } = mapOutline(this.toMetres, shape.outlines[0]);
    const [disc] = pieces;
    if (!isBall(shape) || pieces.length > 1 || disc.kind !== 'arc') return undefined;
    if (circularTurn(disc, this.slack) === undefined) return undefined;
    const radius = clamp(this.tidy(Math.hypot(...disc.u)), LIMITS.minRadius, LIMITS.maxRadius);
    return { position: this.place(disc.center), radius, color: plainColor(fillOf(shape.paint)) };
  }

  /** Undefined for a shape that another program has added or bent. */
  wall({ element, paint, outlines, strokeWidth }: Shape): WallInput | undefined {
    const { attributes } = element;
    const outline = mapOutline(this.toMetres, outlines[0]);
    const geometry = outlines.length === 1 && this.geometry(outline, 'data-bulged' in attributes);
    if (!geometry) return undefined;
    const pixels = strokeWidth > HAIRLINE ? strokeWidth : Number(attributes['data-width']) || 0;
    const color = 'stroke' in attributes ? plainColor(strokeOf(paint)) : undefined;
    return { ...geometry, thickness: this.tidy(pixels * this.pixel), color };
  }

  private get slack(): number {
    return WRITTEN_PRECISION * SIZE * this.pixel;
  }

  private geometry(outline: Outline, isBulged: boolean): WallInput | undefined {
    const { pieces, closed } = outline;
    const arc = !isBulged && (asArc(outline, this.slack) ?? asCircle(outline, this.slack));
    if (arc)
      return { arc: { ...arc, center: this.place(arc.center), radius: this.tidy(arc.radius) } };
    const turns = pieces.map((piece) => (isCurved(piece) ? circularTurn(piece, this.slack) : 0));
    if (!turns.every((turn) => turn !== undefined)) return undefined;
    const [{ start, end }] = pieces;
    if (pieces.length === 1 && distance(start, end) === 0) return { points: [this.place(start)] };
    const isLoop = closed && pieces.length > 2;
    const points = [start, ...pieces.slice(0, isLoop ? -1 : undefined).map((piece) => piece.end)];
    const bulges = turns.map((turn) => Number(Math.tan(turn / 4).toPrecision(14)));
    return {
      points: points.map((point) => this.place(point)),
      closed: isLoop,
      bulges: pieces.some(isCurved) ? bulges : undefined,
    };
  }

  /** The way through pixels leaves 0.1 as 0.10000000000000014. */
  private tidy(metres: number): number {
    const round = Number(metres.toFixed(6)) + 0;
    const noise = ROUNDING * (SIZE * this.pixel + Math.abs(metres));
    return Math.abs(round - metres) <= noise ? round : metres;
  }

  private place([x, y]: Vec2): Vec2 {
    return [this.tidy(x), this.tidy(y)];
  }
}
