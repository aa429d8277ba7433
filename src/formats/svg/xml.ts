import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { lineAndColumn, quote, SceneError } from '../../scene/error.ts';
import { LIMITS } from '../../scene/limits.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const MOST_TAGS = 3 * LIMITS.segments;
const MOST_ENTITY_TEXT = 16 * 1024 * 1024;
const DEEPEST_ENTITY = 32;

const DECLARATION = /<!ENTITY\s+([\w.:-]+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)/g;
const REFERENCE = /&([\w.:-]+);/g;
const PREDEFINED = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

/** The DOCTYPE's own entities, in which Illustrator keeps namespaces and styles. */
class Entities {
  /** Undefined for an external entity. */
  private readonly declared = new Map<string, string | undefined>();
  private readonly expanded = new Map<string, string>();
  private readonly notices: Set<string>;
  private spent = 0;

  constructor(subset: string, notices: Set<string>) {
    this.notices = notices;
    for (const [, name, double, single] of subset.matchAll(DECLARATION)) {
      if (!this.declared.has(name)) this.declared.set(name, double ?? single);
    }
  }

  holdsMarkup(name: string): boolean {
    return this.expand(name)?.includes('<') ?? false;
  }

  expand(name: string, depth = 0): string | undefined {
    if (!this.declared.has(name)) return undefined;
    if (depth > DEEPEST_ENTITY) throw new SceneError(`the entity ${quote(name)} contains itself`);
    const value = this.declared.get(name);
    if (value === undefined) this.notices.add(`The external entity ${quote(name)} was not loaded.`);
    const text =
      this.expanded.get(name) ??
      (value ?? '')
        .replace(/\s/g, ' ')
        .replace(REFERENCE, (whole, inner) => this.expand(inner, depth + 1) ?? whole);
    this.expanded.set(name, text);
    this.spent += text.length;
    if (this.spent > MOST_ENTITY_TEXT) throw new SceneError('its entities expand past 16 MB');
    return text;
  }

  asText(name: string): string | undefined {
    return this.expand(name)?.replace(REFERENCE, (whole, inner) => PREDEFINED.get(inner) ?? whole);
  }
}

function checkTagCount(text: string): void {
  let tags = 0;
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (++tags > MOST_TAGS) throw new SceneError('the drawing has too many elements');
  }
}

/** A parsed SVG file, and the answers that need the whole of it. */
export class SvgDocument {
  readonly root: XmlElement;
  readonly styleSheets: string[] = [];
  readonly hasVariables: boolean;
  readonly notices = new Set<string>();
  private readonly text: string;
  private readonly ids = new Map<string, XmlElement>();

  constructor(source: string) {
    const doctype = source.indexOf('<!DOCTYPE');
    const bodyStart = doctype < 0 ? 0 : doctype + source.slice(doctype).search(/\]\s*>/) + 1;
    const prologue = source.slice(0, bodyStart);
    const entities = new Entities(prologue, this.notices);
    // The parser takes an entity for text, so those that hold elements are put in beforehand.
    const body = source
      .slice(bodyStart)
      .replace(
        REFERENCE,
        (whole, name) => (entities.holdsMarkup(name) && entities.expand(name)) || whole,
      );
    // Pasted text often has white space before its XML declaration, where XML allows none.
    this.text = (prologue + body).replace(/^\s*<\?xml\s[^>]*>/, (all) => all.replace(/./g, ' '));
    this.hasVariables = this.text.includes('var(');
    checkTagCount(this.text);
    this.root = this.parse(entities);
    if (this.tag(this.root) !== 'svg') {
      throw new SceneError(
        `not an SVG drawing: it starts with the element ${quote(this.root.name)}`,
      );
    }
    this.index(this.root);
  }

  /** An element's name in SVG, or '' if it belongs to another vocabulary, such as Inkscape's. */
  tag({ name, attributes }: XmlElement): string {
    const colon = name.indexOf(':');
    if (colon < 0) return name;
    const binding = `xmlns:${name.slice(0, colon)}`;
    const namespace = attributes[binding] ?? this.root.attributes[binding];
    return namespace === SVG_NAMESPACE ? name.slice(colon + 1) : '';
  }

  /** What a `use` points at, if that is in this file. */
  target({ attributes }: XmlElement): XmlElement | undefined {
    const linked = Object.keys(attributes).find((name) => name.endsWith(':href'));
    const href = (attributes.href ?? attributes[linked ?? ''] ?? '').trim();
    return href.startsWith('#') ? this.ids.get(href.slice(1)) : undefined;
  }

  /** What a property such as `url(#a)` points at, if that is in this file. */
  referent(value: string): XmlElement | undefined {
    return this.ids.get(/^url\(\s*["']?#([^"')]*)/.exec(value.trim())?.[1].trim() ?? '');
  }

  place(element: XmlElement): string {
    const { id } = element.attributes;
    const name = id ? `${this.tag(element)} ${quote(id)}` : this.tag(element);
    return `${lineAndColumn(this.text, element.start)} (${name})`;
  }

  private parse(entities: Entities): XmlElement {
    try {
      return parseXml(this.text, {
        includeOffsets: true,
        ignoreUndefinedEntities: true,
        resolveUndefinedEntity: (reference) => entities.asText(reference.slice(1, -1)),
      }).root as XmlElement;
    } catch (error) {
      if (error instanceof SceneError) throw error;
      // The parser calls itself for each level, and has no other way to fail.
      if (!(error instanceof XmlError)) throw new SceneError('the drawing is nested too deeply');
      const problem = error.message.replace(/ \(line \d+, column \d+\)\n.*/s, '').slice(0, 120);
      throw new SceneError(`not valid XML: ${problem}`, lineAndColumn(this.text, error.pos));
    }
  }

  private index(root: XmlElement): void {
    const waiting = [root];
    for (let element = waiting.pop(); element; element = waiting.pop()) {
      const { id } = element.attributes;
      if (id !== undefined && !this.ids.has(id)) this.ids.set(id, element);
      if (this.tag(element) === 'style') this.styleSheets.push(element.text);
      for (const child of childrenOf(element).reverse()) waiting.push(child);
    }
  }
}

export function childrenOf(element: XmlElement): XmlElement[] {
  return element.children.filter((child) => child instanceof XmlElement);
}
