/* The cascade: which of a drawing's attributes and style rules decide an element's properties. */

import { XmlElement, type XmlNode } from '@rgrove/parse-xml';
import { compile as compileSelector, type Options } from 'css-select';
import { parse as parseSelector, type Selector } from 'css-what';
import { type Element as CssNode, compile as parseCss } from 'stylis';
import { quote, SceneError } from '../../scene/error.ts';
import { childrenOf, type SvgDocument } from './xml.ts';

/** An element's own properties, from its attributes, the style sheets and its `style`. */
export type Style = Readonly<Partial<Record<string, string>>>;

interface Declarations {
  readonly normal: Style;
  readonly important: Style;
}

interface Rule extends Declarations {
  readonly matches: (element: XmlElement) => boolean;
  readonly specificity: number;
  readonly order: number;
}

/** Rules times elements is not bounded by the file's size. */
const MOST_STEPS = 20_000_000;

const VARIABLE = /^var\(\s*(--[\w-]+)\s*(?:,(.*))?\)$/s;
const DEEPEST_VARIABLE = 16;

function nodesOf(css: string): CssNode[] {
  try {
    return parseCss(css);
  } catch {
    // The parser calls itself for each level, and has no other way to fail.
    throw new SceneError('its style sheet is nested too deeply');
  }
}

function declarationsIn(nodes: readonly CssNode[]): Declarations {
  const normal: Record<string, string> = {};
  const important: Record<string, string> = {};
  for (const { type, props, children } of nodes) {
    if (type !== 'decl') continue;
    const [value, priority] = String(children).split('!');
    (priority === undefined ? normal : important)[String(props).toLowerCase()] = value;
  }
  return { normal, important };
}

/** `#id`, `.class` or a tag, if that is what this part of a selector asks for. */
function keyOf(part: Selector): string | undefined {
  if (part.type === 'tag') return part.name;
  if (part.type !== 'attribute' || part.ignoreCase !== 'quirks') return undefined;
  return (part.name === 'id' ? '#' : '.') + part.value;
}

function weightOf(part: Selector): number {
  if (part.type === 'tag') return 1;
  if (keyOf(part)?.startsWith('#')) return 1e6;
  return part.type === 'attribute' || part.type === 'pseudo' ? 1e3 : 0;
}

export class Styles {
  private readonly svg: SvgDocument;
  private readonly options: Options<XmlNode, XmlElement>;
  /** Filed under one test that a matching element must pass. */
  private readonly rules = new Map<string, Rule[]>();
  private ruleCount = 0;
  private steps = 0;

  constructor(svg: SvgDocument) {
    this.svg = svg;
    const isTag = (node: XmlNode | null): node is XmlElement => node instanceof XmlElement;
    const getChildren = (node: XmlNode | null): XmlElement[] =>
      isTag(node) ? this.counted(childrenOf(node), node.children.length) : [];
    this.options = {
      xmlMode: true,
      relativeSelector: false,
      adapter: {
        isTag,
        getChildren,
        getSiblings: (node) => (isTag(node.parent) ? getChildren(node.parent) : [node]),
        getParent: ({ parent }) => this.counted(isTag(parent) ? parent : null),
        getName: (element) => svg.tag(element),
        getAttributeValue: ({ attributes }, name) => attributes[name],
        hasAttrib: ({ attributes }, name) => name in attributes,
        getText: (node) => (isTag(node) ? node.text : ''),
        removeSubsets: (nodes) => nodes,
      },
    };
    for (const sheet of svg.styleSheets) this.addSheet(nodesOf(sheet));
  }

  of(element: XmlElement): Style {
    const style = this.cascaded(element);
    if (!this.svg.hasVariables) return style;
    return Object.fromEntries(
      Object.entries(style).map(([name, value = '']) => [name, this.substituted(value, element)]),
    );
  }

  /** A variable that is not set and has no fallback leaves the property unset. */
  private substituted(value: string, element: XmlElement, depth = 0): string {
    const [, name, fallback = ''] = VARIABLE.exec(this.counted(value).trim()) ?? [];
    if (!name) return value;
    if (depth > DEEPEST_VARIABLE) return '';
    for (let at: XmlNode | null = element; at instanceof XmlElement; at = at.parent) {
      const set = this.cascaded(this.counted(at))[name.toLowerCase()];
      if (set !== undefined) return this.substituted(set, at, depth + 1);
    }
    return this.substituted(fallback, element, depth + 1);
  }

  private cascaded(element: XmlElement): Style {
    const { attributes } = element;
    if (this.ruleCount === 0 && attributes.style === undefined) return attributes;
    const classes = attributes.class?.match(/\S+/g)?.map((name) => `.${name}`) ?? [];
    const keys = new Set(['*', this.svg.tag(element), `#${attributes.id ?? ''}`, ...classes]);
    const matching: Declarations[] = [...keys]
      .flatMap((key) => this.rules.get(key) ?? [])
      .filter(({ matches }) => matches(this.counted(element)))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order);
    matching.push(declarationsIn(nodesOf(attributes.style ?? '')));
    const style = { ...attributes };
    for (const { normal } of matching) Object.assign(style, normal);
    for (const { important } of matching) Object.assign(style, important);
    return style;
  }

  private counted<T>(value: T, steps = 1): T {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw new SceneError('its style sheet is too complex');
    return value;
  }

  private addSheet(nodes: readonly CssNode[]): void {
    for (const { type, props, children } of nodes) {
      if (typeof children === 'string') continue;
      if (type === '@media' && /^(all|screen)$/i.test(String(props))) this.addSheet(children);
      if (type !== 'rule') continue;
      const declarations = declarationsIn(children);
      for (const text of props) this.addRule(text, declarations);
    }
  }

  private addRule(text: string, declarations: Declarations): void {
    try {
      const [parts] = parseSelector(text);
      const specificity = parts.reduce((sum, part) => sum + weightOf(part), 0);
      const subject = parts.slice(parts.findLastIndex((part) => !('name' in part)) + 1);
      const key = subject.map(keyOf).findLast(Boolean) ?? '*';
      const matches = compileSelector([parts], this.options);
      const filed = this.rules.get(key) ?? [];
      filed.push({ ...declarations, matches, specificity, order: this.ruleCount++ });
      this.rules.set(key, filed);
    } catch {
      if (/:focus/.test(text)) return;
      this.svg.notices.add(`The style rule ${quote(text)} was not applied.`);
    }
  }
}
