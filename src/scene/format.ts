import { isObject, type Value } from './description/fields.ts';
import { LIMITS } from './limits.ts';
import { SCENE, type Scene } from './scene.ts';

/** `JSON.stringify` drops the sign of −0, and a saved scene keeps every bit. */
function exactly(value: number): string {
  return Object.is(value, -0) ? '-0' : JSON.stringify(value);
}

function isSame(a: unknown, b: unknown): boolean {
  if (!Array.isArray(a) || !Array.isArray(b)) return Object.is(a, b);
  return a.length === b.length && a.every((item, index) => Object.is(item, b[index]));
}

/** Given a description, it leaves out the values that reading would fill in again. */
function inline(value: unknown, space: string, described?: Value): string {
  if (typeof value === 'number') return exactly(value);
  if (Array.isArray(value)) {
    // Most lists are points.
    if (value.length === 2 && typeof value[0] === 'number') {
      return `[${exactly(value[0])},${space}${exactly(value[1])}]`;
    }
    return `[${value.map((item) => inline(item, space, described?.item)).join(`,${space}`)}]`;
  }
  if (!isObject(value)) return JSON.stringify(value);
  const texts: string[] = [];
  for (const key in value) {
    const field = described?.fields?.[key];
    const isImplied =
      described !== SCENE && field?.presence === 'defaulted' && isSame(value[key], field.default);
    if (value[key] === undefined || isImplied) continue;
    texts.push(`"${key}":${space}${inline(value[key], space, field)}`);
  }
  return `{${space}${texts.join(`,${space}`)}${space}}`;
}

/** The scene without white space, and its parts without their default values. */
export function formatTerseScene(scene: Scene): string {
  return inline(scene, '', SCENE);
}

/** A line to each field, and to each object in a list. */
function section(fields: object, outer: string): string {
  const indent = `${outer}  `;
  const block = (key: string, value: unknown): string => {
    if (key === 'lesson') return section(value as object, indent);
    if (!Array.isArray(value) || typeof value[0] !== 'object') return inline(value, ' ');
    const items = value.map((item) => inline(item, ' '));
    return `[\n${indent}  ${items.join(`,\n${indent}  `)}\n${indent}]`;
  };
  const lines = Object.entries(fields)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${indent}"${key}": ${block(key, value)}`);
  return `{\n${lines.join(',\n')}\n${outer}}`;
}

/** Whether the text, in UTF-8, is within the limit on a file's size. */
function fitsInFile(text: string): boolean {
  let bytes = text.length;
  if (3 * bytes <= LIMITS.fileBytes) return true;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    // Each half of a surrogate pair stands for two of its four bytes.
    if (code >= 0x80) bytes += code < 0x800 || (code & 0xf800) === 0xd800 ? 1 : 2;
  }
  return bytes <= LIMITS.fileBytes;
}

/**
 * The text of a scene file, one line to each ball and wall. A scene that would pass the limit on
 * a file's size in that form is written tersely. No digit is ever dropped, so it may still be too
 * large: see `sizeWarning`.
 */
export function formatScene(scene: Scene): string {
  const { format, version, name, walls, balls, links, notes, emitters, drains, ...rest } = scene;
  const fields = { format, version, name, ...rest, emitters, drains, walls, balls, links, notes };
  const readable = `${section(fields, '')}\n`;
  return fitsInFile(readable) ? readable : `${formatTerseScene(scene)}\n`;
}

/** What to tell whoever saves this text, if it is too large to be opened again. */
export function sizeWarning(text: string): string | null {
  if (fitsInFile(text)) return null;
  return 'The saved scene is larger than 64 MB, so Carom cannot open it again. Joining walls, or removing walls or balls, makes it smaller.';
}
