/* The part of CSS that drawing programs write: tag, class, id and attribute selectors, nested. */

import { XmlElement } from '@rgrove/parse-xml';
import { quote, SceneError } from '../../scene/error.ts';
import type { SvgDocument } from './xml.ts';

/** An element's own properties, from its attributes, the style sheets and its `style`. */
export type Style = Readonly<Partial<Record<string, string>>>;

interface Declarations {
  readonly normal: Style;
  readonly important: Style;
}

interface Compound {
  /** Such as `path`, `.st0`, `#logo` and `[fill=none]`. */
  readonly tests: readonly string[];
  /** Whether the compound before it must match the parent, and not just any ancestor. */
  readonly isChild: boolean;
}

interface Rule extends Declarations {
  readonly selector: readonly Compound[];
  readonly specificity: number;
  readonly order: number;
}

const TEST = /\*|:root|[.#]?[\w\u0080-\uffff-]+|\[[\w:-]+(?:=[^\]]*)?\]/g;
const LONGEST_SELECTOR = 1000;
/** Rules times elements is not bounded by the file's size. */
const MOST_MATCHES = 10_000_000;

function withoutComments(css: string): string {
  return css.replace(/\/\*[\s\S]*?(?:\*\/|$)/g, ' ');
}

function parseDeclarations(block: string): Declarations {
  const normal: Record<string, string> = {};
  const important: Record<string, string> = {};
  for (const declaration of block.split(';')) {
    const colon = declaration.indexOf(':');
    if (colon < 0) continue;
    const [value, priority] = declaration.slice(colon + 1).split('!');
    const name = declaration.slice(0, colon).trim().toLowerCase();
    (priority === undefined ? normal : important)[name] = value.trim();
  }
  return { normal, important };
}

function parseSelector(text: string): Compound[] | undefined {
  if (text.length > LONGEST_SELECTOR) return undefined;
  const words = text.match(/>|(?:\[[^\]]*\]|[^\s>])+/g) ?? [];
  const selector: Compound[] = [];
  for (const [index, word] of words.entries()) {
    if (word === '>') continue;
    const tests = word.match(TEST) ?? [];
    if (tests.join('') !== word) return undefined;
    selector.push({ tests, isChild: words[index - 1] === '>' });
  }
  return selector.length > 0 ? selector : undefined;
}

function specificity(selector: readonly Compound[]): number {
  const weight = (test: string): number =>
    test === '*' ? 0 : test[0] === '#' ? 1e6 : '.[:'.includes(test[0]) ? 1e3 : 1;
  return selector.flatMap(({ tests }) => tests).reduce((sum, test) => sum + weight(test), 0);
}

/** Each outermost `prelude { block }`. */
function* blocks(css: string): Generator<[string, string]> {
  let start = 0;
  let open = 0;
  let depth = 0;
  for (const { 0: mark, index } of css.matchAll(/[{};]/g)) {
    if (mark === '{' && depth++ === 0) open = index;
    if (mark === '}' && depth > 0 && --depth === 0) {
      yield [css.slice(start, open).trim(), css.slice(open + 1, index)];
    }
    if (depth === 0) start = index + 1;
  }
}

function classesOf(element: XmlElement): string[] {
  return element.attributes.class?.match(/\S+/g) ?? [];
}

export class Styles {
  private readonly svg: SvgDocument;
  /** Filed under one test that a matching element must pass. */
  private readonly rules = new Map<string, Rule[]>();
  private ruleCount = 0;
  private matchCount = 0;

  constructor(svg: SvgDocument) {
    this.svg = svg;
    for (const sheet of svg.styleSheets) this.addSheet(withoutComments(sheet));
  }

  of(element: XmlElement): Style {
    const { attributes } = element;
    if (this.ruleCount === 0 && attributes.style === undefined) return attributes;
    const classes = classesOf(element).map((name) => `.${name}`);
    const keys = new Set(['*', this.svg.tag(element), `#${attributes.id ?? ''}`, ...classes]);
    const matching: Declarations[] = [...keys]
      .flatMap((key) => this.rules.get(key) ?? [])
      .filter(({ selector }) => this.matches(element, selector, selector.length - 1))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order);
    matching.push(parseDeclarations(withoutComments(attributes.style ?? '')));
    const style = { ...attributes };
    for (const { normal } of matching) Object.assign(style, normal);
    for (const { important } of matching) Object.assign(style, important);
    return style;
  }

  private addSheet(css: string): void {
    for (const [prelude, block] of blocks(css)) {
      if (/^@media\s+(all|screen)$/i.test(prelude) && !block.includes('@media'))
        this.addSheet(block);
      if (prelude.startsWith('@')) continue;
      const declarations = parseDeclarations(block);
      for (const text of prelude.split(',')) this.addRule(text.trim(), declarations);
    }
  }

  private addRule(text: string, declarations: Declarations): void {
    const selector = parseSelector(text);
    if (!selector) {
      const isAtRest = !/:(hover|focus|active)/.test(text);
      if (isAtRest) this.svg.notices.add(`The style rule ${quote(text)} was not applied.`);
      return;
    }
    const key = selector.at(-1)?.tests.findLast((test) => !'[:'.includes(test[0])) ?? '*';
    const filed = this.rules.get(key) ?? [];
    const order = this.ruleCount++;
    filed.push({ ...declarations, selector, specificity: specificity(selector), order });
    this.rules.set(key, filed);
  }

  private matches(element: XmlElement, selector: readonly Compound[], last: number): boolean {
    if (++this.matchCount > MOST_MATCHES) throw new SceneError('its style sheet is too complex');
    const { tests, isChild } = selector[last];
    if (!tests.every((test) => this.passes(element, test))) return false;
    if (last === 0) return true;
    for (let above = element.parent; above instanceof XmlElement; above = above.parent) {
      if (this.matches(above, selector, last - 1)) return true;
      if (isChild) break;
    }
    return false;
  }

  private passes(element: XmlElement, test: string): boolean {
    if (test === '*') return true;
    if (test === ':root') return element === this.svg.root;
    if (test[0] === '#') return element.attributes.id === test.slice(1);
    if (test[0] === '.') return classesOf(element).includes(test.slice(1));
    if (test[0] !== '[') return this.svg.tag(element) === test;
    const [name, wanted] = test.slice(1, -1).split(/=(.*)/s);
    const value = element.attributes[name];
    return wanted === undefined
      ? value !== undefined
      : value === wanted.replace(/^["']|["']$/g, '');
  }
}
