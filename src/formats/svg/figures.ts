/* Walks an SVG file's elements, and finds the figures that they draw. */

import { XmlElement } from '@rgrove/parse-xml';
import type { Vec2 } from '../../geometry/vec.ts';
import { grouped, SceneError } from '../../scene/error.ts';
import { type Style, Styles } from './css.ts';
import { boxOf, checkFigureCount, type Figure, figure, type Stencil, windowOf } from './drawing.ts';
import { closedUp, isCurved, type Outline } from './outline.ts';
import {
  BLACK,
  colorOf,
  fillOf,
  INITIAL_PAINT,
  inheritPaint,
  isHidden,
  keyword,
  type Paint,
  strokeOf,
} from './paint.ts';
import { shapeOutlines } from './shapes.ts';
import {
  type Frame,
  IDENTITY,
  transformOf,
  translation,
  viewBoxOf,
  viewBoxTransform,
} from './transform.ts';
import { Lengths, Unreadable } from './values.ts';
import { type Page, pageOf, showsOverflow } from './viewport.ts';
import { childrenOf, type SvgDocument } from './xml.ts';

interface Context {
  readonly paint: Paint;
  readonly viewport: Vec2;
  /** In a clip path only the shapes' geometry counts. */
  readonly stencil?: Stencil['kind'];
  /** The width and height that a `use` gives to the `svg` or `symbol` that it shows. */
  readonly use?: readonly [number | undefined, number | undefined];
}

const DEEPEST = 400;
/** The width of a usual screen, in pixels. */
const SCREEN = 1000;
const MOST_FAULTS_NAMED = 5;

const TEXT = 'Text was skipped; turn it into paths in the drawing program to keep it.';
const SKIPPED = new Map([
  ['text', TEXT],
  ['flowRoot', TEXT],
  ['foreignObject', 'Embedded content was skipped.'],
  ['image', 'Images were skipped, as they have no outlines.'],
]);
export const DASHES = 'Dashed lines come in as unbroken walls.';
const MARKERS = 'Arrowheads and other markers were skipped.';
const NOT_APPLIED = Object.entries({
  'stroke-dasharray': DASHES,
  marker: MARKERS,
  'marker-start': MARKERS,
  'marker-mid': MARKERS,
  'marker-end': MARKERS,
});
const UNFIT_STENCIL =
  'A clip or mask that is not made of filled shapes was not applied: what it hides comes in too.';
const LOST_PAINT = 'A gradient or pattern is not in the file, so what it would paint is left out.';
const DRAWN = /^(a|g|svg|switch|use|path|rect|circle|ellipse|line|polyline|polygon)$/;

function hasInside({ pieces, closed }: Outline): boolean {
  return pieces.length > (closed ? 2 : 1) || pieces.some(isCurved);
}

/** A stroke shows the outline as it is drawn. A fill alone shows it closed, if it has an inside. */
function painted(outlines: Outline[], paint: Paint): Outline[] {
  if (strokeOf(paint)) return outlines;
  if (!fillOf(paint)) return [];
  return outlines.filter(hasInside).map(({ pieces }) => closedUp(pieces));
}

/** Whether a mask would be misread from the shape's fill alone. */
function isStrokeTelling(outlines: Outline[], paint: Paint): boolean {
  const [fill, stroke] = [fillOf(paint), strokeOf(paint)];
  if (!stroke) return false;
  return !fill || (fill === BLACK) !== (stroke === BLACK) || !outlines.every(hasInside);
}

/** As an English-speaking browser without extensions would decide. */
function meetsConditions({ attributes }: XmlElement): boolean {
  const { requiredExtensions, systemLanguage = 'en' } = attributes;
  return requiredExtensions === undefined && /(^|,)\s*en\b/i.test(systemLanguage);
}

/** Beyond it a mask hides everything. The region of one that states none lies well outside. */
function maskRegion(mask: XmlElement, content: Figure, viewport: Vec2): Stencil[] {
  const { attributes } = mask;
  const isInShares = attributes.maskUnits !== 'userSpaceOnUse';
  const lengths = new Lengths(attributes, isInShares ? [1, 1] : viewport);
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => lengths.get(name));
  if (x === undefined || y === undefined || !width || !height) return [];
  const { kind, figure: region } = windowOf(mask, [width, height], [x, y]);
  if (!isInShares) return [{ kind, figure: region }];
  const { corner, size } = boxOf(content);
  return [{ kind, figure: figure([size[0], 0, 0, size[1], ...corner], [region]) }];
}

export class FigureBuilder {
  private readonly svg: SvgDocument;
  private readonly styles: Styles;
  /** What each `use`, clip path and mask has shown so far. */
  private readonly shared = new Map<string, { built: Figure | undefined; gaps: number }>();
  private readonly open = new Set<XmlElement>();
  private readonly faulty = new Set<XmlElement>();
  private visits = 0;
  /** How often something was met whose extent is unknown, such as text. */
  private gaps = 0;

  constructor(svg: SvgDocument) {
    this.svg = svg;
    this.styles = new Styles(svg);
  }

  /** The whole drawing in the page's pixels, y down. */
  drawing(): { figure: Figure | undefined; page: Page } {
    const { root } = this.svg;
    const style = this.styles.of(root);
    const paper = colorOf(keyword(style['background-color'] ?? style.background ?? 'none'));
    const { matrix, viewport, ...page } = pageOf(style, root.attributes);
    const context = { paint: inheritPaint(INITIAL_PAINT, style), viewport };
    const content = this.group(root, context);
    const placed = content && this.placed(content, style, viewport);
    return { figure: figure(matrix, [placed]), page: { ...page, paper } };
  }

  leaveOut(element: XmlElement, problem: string): undefined {
    this.gaps++;
    if (this.faulty.add(element).size > MOST_FAULTS_NAMED) return;
    this.svg.notices.add(`Left out ${this.svg.place(element)}: ${problem}.`);
  }

  /** Counts what was left out beyond the first few. */
  noteUnnamed(): void {
    const unnamed = this.faulty.size - MOST_FAULTS_NAMED;
    if (unnamed > 0)
      this.svg.notices.add(`${grouped(unnamed)} more that cannot be read were left out.`);
  }

  private build(element: XmlElement, context: Context): Figure | undefined {
    const tag = this.svg.tag(element);
    const isCalled = context.use && /^(symbol|clipPath|mask)$/.test(tag);
    if (!(DRAWN.test(tag) || SKIPPED.has(tag) || isCalled) || !meetsConditions(element)) return;
    if (this.open.has(element)) throw new Unreadable('it refers to itself');
    this.open.add(element);
    try {
      if (this.open.size > DEEPEST) throw new SceneError('the drawing is nested too deeply');
      checkFigureCount(++this.visits);
      const style = this.styles.of(element);
      if (isHidden(style)) return undefined;
      const content = this.content(element, style, context);
      return content && this.placed(content, style, context.viewport);
    } catch (error) {
      if (error instanceof Unreadable) return this.leaveOut(element, error.problem);
      if (!(error instanceof SceneError) || error.place) throw error;
      throw new SceneError(error.problem, this.svg.place(element));
    } finally {
      this.open.delete(element);
    }
  }

  /** What the element draws, in its own coordinates. */
  private content(element: XmlElement, style: Style, parent: Context): Figure | undefined {
    const tag = this.svg.tag(element);
    const { viewport, stencil } = parent;
    const paint = inheritPaint(parent.paint, this.withoutLostPaints(style));
    const skipped = SKIPPED.get(tag);
    if (skipped) {
      if (paint.visibility && !stencil) this.svg.notices.add(skipped);
      this.gaps++;
      return undefined;
    }
    const outlines = shapeOutlines(tag, style, viewport);
    if (outlines) {
      const { visibility, clipRule, strokeWidth } = paint;
      // Such a stroke is some pixels wide on the screen, however few units the page has.
      const isHairline = keyword(style['vector-effect']) === 'non-scaling-stroke';
      const drawn = isHairline
        ? { ...paint, strokeWidth: (strokeWidth * viewport[0]) / SCREEN }
        : paint;
      const own = stencil === 'clip' ? { ...INITIAL_PAINT, visibility, fillRule: clipRule } : drawn;
      if (stencil && isStrokeTelling(outlines, own)) this.gaps++;
      return figure(IDENTITY, [], { element, paint: own, outlines: painted(outlines, own) });
    }
    const context = { paint, viewport, stencil };
    if (tag === 'use') return this.use(element, context);
    if (tag === 'svg' || tag === 'symbol') return this.frame(element, style, { ...parent, paint });
    return this.group(element, context);
  }

  /** A gradient or pattern that is not in the file paints nothing, or the colour named after it. */
  private withoutLostPaints(style: Style): Style {
    const found = (paint: string | undefined): string | undefined => {
      const fallback = /^\s*url\(\s*["']?#[^)]*\)(.*)/s.exec(paint ?? '')?.[1];
      if (fallback === undefined || this.svg.referent(paint ?? '')) return paint;
      if (!fallback.trim()) this.svg.notices.add(LOST_PAINT);
      return fallback.trim() || 'none';
    };
    const [fill, stroke] = [found(style.fill), found(style.stroke)];
    return fill === style.fill && stroke === style.stroke ? style : { ...style, fill, stroke };
  }

  /** The content under the element's clip path, mask and transform. */
  private placed(content: Figure, style: Style, viewport: Vec2): Figure | undefined {
    this.noteEffects(style);
    const stencils = [style['clip-path'], style.mask].flatMap((reference) =>
      reference && keyword(reference) !== 'none' ? this.stencil(reference, content, viewport) : [],
    );
    const isOwnBox = /^(fill|stroke|content|border)-box$/.test(keyword(style['transform-box']));
    const frame: Frame = isOwnBox ? boxOf(content) : { corner: [0, 0], size: viewport };
    const matrix = transformOf(style, frame);
    if (matrix === IDENTITY && stencils.length === 0) return content;
    return figure(matrix, [content], undefined, stencils);
  }

  private group(element: XmlElement, context: Context): Figure | undefined {
    let children = childrenOf(element);
    if (this.svg.tag(element) === 'switch') {
      const isChoice = (child: XmlElement): boolean =>
        (DRAWN.test(this.svg.tag(child)) || SKIPPED.has(this.svg.tag(child))) &&
        meetsConditions(child);
      children = children.filter(isChoice).slice(0, 1);
    }
    const parts = children.map((child) => this.build(child, context));
    return figure(IDENTITY, parts);
  }

  private frame(element: XmlElement, style: Style, context: Context): Figure | undefined {
    const { paint, viewport, stencil, use } = context;
    const lengths = new Lengths(element.attributes, viewport);
    const size: Vec2 = [
      use?.[0] ?? lengths.get('width') ?? viewport[0],
      use?.[1] ?? lengths.get('height') ?? viewport[1],
    ];
    const content = this.group(element, {
      paint,
      stencil,
      viewport: viewBoxOf(style)?.size ?? size,
    });
    const fitted = figure(viewBoxTransform(style, size), [content]);
    const window = showsOverflow(style) ? [] : [windowOf(element, size)];
    return figure(translation(lengths.point('x', 'y')), [fitted], undefined, window);
  }

  private use(element: XmlElement, context: Context): Figure | undefined {
    const target = this.svg.target(element);
    if (!target) {
      this.svg.notices.add('A "use" of something that is not in this file was skipped.');
      return undefined;
    }
    if (/^(clipPath|mask)$/.test(this.svg.tag(target))) return undefined;
    const lengths = new Lengths(element.attributes, context.viewport);
    const use = [lengths.get('width'), lengths.get('height')] as const;
    const part = this.buildOnce(target, { ...context, use });
    return figure(translation(lengths.point('x', 'y')), [part]);
  }

  private buildOnce(element: XmlElement, context: Context): Figure | undefined {
    const { paint, viewport, stencil, use } = context;
    const key = [element.start, Object.values(paint), viewport, stencil, use].join();
    const { gaps } = this;
    const known = this.shared.get(key) ?? {
      built: this.build(element, context),
      gaps: this.gaps - gaps,
    };
    this.shared.set(key, known);
    this.gaps = gaps + Math.min(1, known.gaps);
    return known.built;
  }

  /** None if the reference leads nowhere, as in a browser, or to something of unknown extent. */
  private stencil(reference: string, content: Figure, viewport: Vec2): Stencil[] {
    const element = this.svg.referent(reference);
    const tag = element && this.svg.tag(element);
    if (!element || (tag !== 'clipPath' && tag !== 'mask')) {
      if (!keyword(reference).startsWith('url(')) this.svg.notices.add(UNFIT_STENCIL);
      return [];
    }
    const style = this.styles.of(element);
    const isAlpha = keyword(style['mask-type']) === 'alpha';
    const kind = tag === 'clipPath' ? 'clip' : isAlpha ? 'alpha' : 'luminance';
    const { gaps } = this;
    const paint = this.paintAround(element);
    const built = this.buildOnce(element, { paint, viewport, stencil: kind, use: [0, 0] });
    const region = tag === 'mask' ? maskRegion(element, content, viewport) : [];
    if (this.gaps > gaps) {
      this.svg.notices.add(UNFIT_STENCIL);
      return region;
    }
    if ((style.clipPathUnits ?? style.maskContentUnits) !== 'objectBoundingBox') {
      return [{ kind, figure: built }, ...region];
    }
    const { corner, size } = boxOf(content);
    return [{ kind, figure: figure([size[0], 0, 0, size[1], ...corner], [built]) }, ...region];
  }

  /** A clip path or mask inherits from where it stands, and not from what it is applied to. */
  private paintAround({ parent }: XmlElement): Paint {
    if (!(parent instanceof XmlElement)) return INITIAL_PAINT;
    return inheritPaint(this.paintAround(parent), this.styles.of(parent));
  }

  private noteEffects(style: Style): void {
    for (const [property, notice] of NOT_APPLIED) {
      if (!/^(|none|0)$/.test(keyword(style[property]))) this.svg.notices.add(notice);
    }
  }
}
