/* A drawing as a tree of figures, and as the flat list of the shapes that they come to. */

import type { XmlElement } from '@rgrove/parse-xml';
import type { Vec2 } from '../../geometry/vec.ts';
import { SceneError } from '../../scene/error.ts';
import { checkSegmentCount, LIMITS } from '../../scene/limits.ts';
import { boundsOf, mapOutline, type Outline } from './outline.ts';
import { INITIAL_PAINT, type Paint } from './paint.ts';
import { rectangle } from './shapes.ts';
import { compose, type Frame, IDENTITY, type Matrix } from './transform.ts';

/** What one path or basic shape draws. */
interface Mark {
  readonly element: XmlElement;
  readonly paint: Paint;
  readonly outlines: readonly Outline[];
}

/** A clip path or a mask. In a mask of luminance, black hides. */
export interface Stencil {
  readonly kind: 'clip' | 'alpha' | 'luminance';
  readonly figure: Figure | undefined;
}

/**
 * A visible part of the drawing. Every `use` of an element shares one figure, so the size of a
 * nest of them is known, and can be refused, before anything is copied.
 */
export interface Figure {
  readonly matrix: Matrix;
  readonly parts: readonly Figure[];
  readonly mark: Mark | undefined;
  /** In the coordinates of its parts. */
  readonly stencils: readonly Stencil[];
  /** Pieces and figures in all, once copied out. */
  readonly pieces: number;
  readonly figures: number;
}

/** A mark in the page's pixels. */
export interface Shape extends Mark {
  readonly strokeWidth: number;
  readonly clips: readonly Clip[];
}

/** A stencil in the page's pixels. */
export interface Clip {
  readonly kind: Stencil['kind'];
  readonly layers: readonly Shape[];
}

const MOST_FIGURES = 4 * LIMITS.segments;

export function checkFigureCount(count: number): void {
  if (count > MOST_FIGURES) throw new SceneError('it expands to too many elements');
}

/** Undefined if it shows nothing. */
export function figure(
  matrix: Matrix,
  candidates: readonly (Figure | undefined)[],
  mark?: Mark,
  stencils: readonly Stencil[] = [],
): Figure | undefined {
  const parts = candidates.filter((part) => part !== undefined);
  const own = mark?.outlines.reduce((sum, outline) => sum + outline.pieces.length, 0) ?? 0;
  const pieces = parts.reduce((sum, part) => sum + part.pieces, own);
  const figures = parts.reduce((sum, part) => sum + part.figures, 1);
  checkSegmentCount(pieces);
  checkFigureCount(figures);
  const isFlattened = matrix[0] * matrix[3] === matrix[1] * matrix[2];
  return pieces === 0 || isFlattened
    ? undefined
    : { matrix, parts, mark, stencils, pieces, figures };
}

/** The clip at the edge of an `svg`, a `symbol` or a mask. */
export function windowOf(element: XmlElement, size: Vec2, corner: Vec2 = [0, 0]): Stencil {
  const outlines = rectangle({ corner, size });
  return {
    kind: 'clip',
    figure: figure(IDENTITY, [], { element, paint: INITIAL_PAINT, outlines }),
  };
}

/** Copies figures out. Shapes that lie under one stencil in one place share its clip. */
export class ShapeList {
  private readonly clips = new Map<Figure | undefined, Map<string, Clip>>();
  private work = 0;

  of(top: Figure | undefined, around: Matrix = IDENTITY): Shape[] {
    const shapes: Shape[] = [];
    const copyOut = (each: Figure, outer: Matrix, outerClips: readonly Clip[]): void => {
      const { mark, parts, stencils } = each;
      checkFigureCount(++this.work + (mark ? each.pieces : 0));
      const matrix = compose(outer, each.matrix);
      const own = stencils.map((stencil) => this.clip(stencil, matrix));
      const clips = own.length > 0 ? [...outerClips, ...own] : outerClips;
      for (const part of parts) copyOut(part, matrix, clips);
      if (!mark) return;
      this.work += each.pieces;
      const zoom = Math.sqrt(Math.abs(matrix[0] * matrix[3] - matrix[1] * matrix[2]));
      const outlines = mark.outlines.map((outline) => mapOutline(matrix, outline));
      shapes.push({ ...mark, outlines, strokeWidth: zoom * mark.paint.strokeWidth, clips });
    };
    if (top) copyOut(top, around, []);
    return shapes;
  }

  clip({ kind, figure: content }: Stencil, matrix: Matrix = IDENTITY): Clip {
    const places = this.clips.get(content) ?? new Map<string, Clip>();
    const place = matrix.join();
    const clip = places.get(place) ?? { kind, layers: this.of(content, matrix) };
    this.clips.set(content, places.set(place, clip));
    return clip;
  }
}

/** The bounding box of a figure's outlines, whatever clips them. */
export function boxOf(content: Figure): Frame {
  const shapes = new ShapeList().of(content);
  const { minX, minY, width, height } = boundsOf(shapes.flatMap(({ outlines }) => outlines));
  return { corner: [minX, minY], size: [width, height] };
}
