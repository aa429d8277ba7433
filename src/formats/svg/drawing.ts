/* Finds what an SVG file shows. */

import type { XmlElement } from '@rgrove/parse-xml';
import type { Vec2 } from '../../geometry/vec.ts';
import { SceneError } from '../../scene/error.ts';
import { checkSegmentCount, LIMITS } from '../../scene/limits.ts';
import { type Style, Styles } from './css.ts';
import { mapOutline, type Outline } from './outline.ts';
import {
  INITIAL_PAINT,
  inheritPaint,
  isFilled,
  isHidden,
  isStroked,
  keyword,
  type Paint,
} from './paint.ts';
import { shapeOutlines } from './shapes.ts';
import {
  compose,
  IDENTITY,
  type Matrix,
  transformOf,
  translation,
  viewBoxOf,
  viewBoxTransform,
} from './transform.ts';
import { Lengths } from './values.ts';
import { childrenOf, type SvgDocument } from './xml.ts';

/**
 * A visible part of the drawing. Every `use` of an element shares one figure, so the size of a
 * nest of them is known, and can be refused, before anything is copied.
 */
interface Figure {
  readonly matrix: Matrix;
  readonly outlines: readonly Outline[];
  readonly parts: readonly Figure[];
  /** Pieces and figures in all, once copied out. */
  readonly pieces: number;
  readonly figures: number;
}

interface Context {
  readonly paint: Paint;
  readonly viewport: Vec2;
  /** The width and height that a `use` gives to the `svg` or `symbol` that it shows. */
  readonly use?: readonly [number | undefined, number | undefined];
}

const DEEPEST = 400;
const MOST_FIGURES = 4 * LIMITS.segments;
/** What browsers give a drawing that states no size. */
const DEFAULT_VIEWPORT: Vec2 = [300, 150];

const TEXT = 'Text was skipped; turn it into paths in the drawing program to keep it.';
const SKIPPED = new Map([
  ['text', TEXT],
  ['flowRoot', TEXT],
  ['foreignObject', 'Embedded content was skipped.'],
  ['image', 'Images were skipped, as they have no outlines.'],
]);
const NOT_APPLIED = Object.entries({
  'clip-path': 'Clipping was not applied: clipped shapes come in whole.',
  mask: 'Masks were not applied: masked shapes come in whole.',
  'stroke-dasharray': 'Dashed lines come in as unbroken walls.',
  'marker-start': 'Arrowheads and other markers were skipped.',
  'marker-end': 'Arrowheads and other markers were skipped.',
  'transform-box': 'transform-box was not applied: some shapes may be out of place.',
});
const DRAWN = /^(a|g|svg|switch|use|path|rect|circle|ellipse|line|polyline|polygon)$/;

function figure(matrix: Matrix, outlines: Outline[], parts: Figure[]): Figure | undefined {
  const own = outlines.reduce((sum, outline) => sum + outline.pieces.length, 0);
  const pieces = parts.reduce((sum, part) => sum + part.pieces, own);
  const figures = parts.reduce((sum, part) => sum + part.figures, 1);
  checkSegmentCount(pieces);
  if (figures > MOST_FIGURES) throw new SceneError('it expands to too many elements');
  const isFlattened = matrix[0] * matrix[3] === matrix[1] * matrix[2];
  return pieces === 0 || isFlattened ? undefined : { matrix, outlines, parts, pieces, figures };
}

/** A stroke shows the outline as it is drawn. A fill alone shows it closed, if it has an inside. */
function painted(outlines: Outline[], paint: Paint): Outline[] {
  if (isStroked(paint)) return outlines;
  if (!isFilled(paint)) return [];
  return outlines
    .filter(({ pieces }) => pieces.length > 1 || pieces[0].kind !== 'line')
    .map((outline) => ({ ...outline, closed: true }));
}

/** As an English-speaking browser without extensions would decide. */
function meetsConditions({ attributes }: XmlElement): boolean {
  const { requiredExtensions, systemLanguage = 'en' } = attributes;
  return requiredExtensions === undefined && /(^|,)\s*en\b/i.test(systemLanguage);
}

/** A size such as 100vw or calc(…) depends on the web page that the drawing was copied from. */
function withoutPageLayout({ width, height, ...rest }: Style): Style {
  const isOfPage = /\(|\d[dsl]?v(w|h|min|max)|-content|inherit/i.test(`${width} ${height}`);
  return isOfPage ? rest : { ...rest, width, height };
}

class FigureBuilder {
  private readonly svg: SvgDocument;
  private readonly styles: Styles;
  private readonly used = new Map<string, Figure | undefined>();
  private readonly open = new Set<XmlElement>();
  private visits = 0;

  constructor(svg: SvgDocument) {
    this.svg = svg;
    this.styles = new Styles(svg);
  }

  build(element: XmlElement, context: Context): Figure | undefined {
    const tag = this.svg.tag(element);
    const isShown = DRAWN.test(tag) || SKIPPED.has(tag) || (tag === 'symbol' && context.use);
    if (!isShown || !meetsConditions(element)) return undefined;
    try {
      if (this.open.has(element)) throw new SceneError('it contains a "use" of itself');
      if (this.open.size > DEEPEST) throw new SceneError('the drawing is nested too deeply');
      if (++this.visits > MOST_FIGURES) throw new SceneError('it expands to too many elements');
      this.open.add(element);
      const style = this.styles.of(element);
      const built = isHidden(style) ? undefined : this.content(element, style, context);
      if (built) this.noteEffects(style);
      this.open.delete(element);
      return built;
    } catch (error) {
      if (!(error instanceof SceneError) || error.place) throw error;
      throw new SceneError(error.problem, this.svg.place(element));
    }
  }

  private content(element: XmlElement, style: Style, parent: Context): Figure | undefined {
    const tag = this.svg.tag(element);
    const { viewport } = parent;
    const paint = inheritPaint(parent.paint, style);
    const skipped = SKIPPED.get(tag);
    if (skipped) {
      if (paint.visibility) this.svg.notices.add(skipped);
      return undefined;
    }
    const matrix = transformOf(style, viewport);
    const outlines = shapeOutlines(tag, style, viewport);
    if (outlines) return figure(matrix, painted(outlines, paint), []);
    if (tag === 'use') return this.use(element, matrix, { paint, viewport });
    if (tag === 'svg' || tag === 'symbol') {
      return this.frame(element, style, matrix, { ...parent, paint });
    }
    return this.group(element, matrix, { paint, viewport });
  }

  private group(element: XmlElement, matrix: Matrix, context: Context): Figure | undefined {
    let children = childrenOf(element);
    if (this.svg.tag(element) === 'switch') {
      const isChoice = (child: XmlElement): boolean =>
        (DRAWN.test(this.svg.tag(child)) || SKIPPED.has(this.svg.tag(child))) &&
        meetsConditions(child);
      children = children.filter(isChoice).slice(0, 1);
    }
    const parts = children.flatMap((child) => this.build(child, context) ?? []);
    return figure(matrix, [], parts);
  }

  private frame(
    element: XmlElement,
    style: Style,
    matrix: Matrix,
    { paint, viewport, use }: Context,
  ): Figure | undefined {
    const { attributes } = element;
    const lengths = new Lengths(
      element === this.svg.root ? withoutPageLayout(attributes) : attributes,
      viewport,
    );
    const size: Vec2 = [
      use?.[0] ?? lengths.get('width') ?? viewport[0],
      use?.[1] ?? lengths.get('height') ?? viewport[1],
    ];
    const fitted = compose(translation(lengths.point('x', 'y')), viewBoxTransform(style, size));
    const inner = { paint, viewport: viewBoxOf(style)?.size ?? size };
    return this.group(element, compose(matrix, fitted), inner);
  }

  private use(element: XmlElement, matrix: Matrix, context: Context): Figure | undefined {
    const target = this.svg.target(element);
    if (!target) {
      this.svg.notices.add('A "use" of something that is not in this file was skipped.');
      return undefined;
    }
    const lengths = new Lengths(element.attributes, context.viewport);
    const use = [lengths.get('width'), lengths.get('height')] as const;
    const key = [target.start, Object.values(context.paint), context.viewport, use].join();
    if (!this.used.has(key)) this.used.set(key, this.build(target, { ...context, use }));
    const part = this.used.get(key);
    return part && figure(compose(matrix, translation(lengths.point('x', 'y'))), [], [part]);
  }

  private noteEffects(style: Style): void {
    for (const [property, notice] of NOT_APPLIED) {
      if (!/^(|none|0|view-box)$/.test(keyword(style[property]))) this.svg.notices.add(notice);
    }
  }
}

/** Every outline that the file shows, in the drawing's pixels, y down. */
export function visibleOutlines(svg: SvgDocument): Outline[] {
  const found: Outline[] = [];
  const copyOut = ({ matrix, outlines, parts }: Figure, outer: Matrix): void => {
    const whole = compose(outer, matrix);
    for (const outline of outlines) found.push(mapOutline(whole, outline));
    for (const part of parts) copyOut(part, whole);
  };
  const viewport = viewBoxOf(svg.root.attributes)?.size ?? DEFAULT_VIEWPORT;
  const drawing = new FigureBuilder(svg).build(svg.root, { paint: INITIAL_PAINT, viewport });
  if (drawing) copyOut(drawing, IDENTITY);
  return found;
}
