import { LIMITS } from './limits.ts';
import type { Scene } from './types.ts';

interface Layout {
  readonly space: string;
  readonly omitted: Readonly<Record<string, string>>;
}

const READABLE: Layout = { space: ' ', omitted: {} };
const TERSE: Layout = {
  space: '',
  omitted: {
    velocity: '[0,0]',
    mass: '1',
    spin: '0',
    restitution: '1',
    friction: '0',
    thickness: '0',
    closed: 'false',
  },
};

/** `JSON.stringify` drops the sign of −0, and a saved scene keeps every bit. */
function exactly(value: number): string {
  return Object.is(value, -0) ? '-0' : JSON.stringify(value);
}

function inline(value: unknown, layout: Layout): string {
  if (typeof value === 'number') return exactly(value);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const { space, omitted } = layout;
  if (Array.isArray(value)) {
    return `[${value.map((item) => inline(item, layout)).join(`,${space}`)}]`;
  }
  const fields: string[] = [];
  for (const key in value) {
    const field = value[key as keyof typeof value];
    if (field === undefined) continue;
    const text = inline(field, layout);
    if (text !== omitted[key]) fields.push(`"${key}":${space}${text}`);
  }
  return `{${space}${fields.join(`,${space}`)}${space}}`;
}

/** The scene without white space or default values. */
export function formatTerseScene(scene: Scene): string {
  return inline(scene, TERSE);
}

/** A line to each field, and to each object in a list. */
function section(fields: object, outer: string): string {
  const indent = `${outer}  `;
  const block = (key: string, value: unknown): string => {
    if (key === 'lesson') return section(value as object, indent);
    if (!Array.isArray(value) || typeof value[0] !== 'object') return inline(value, READABLE);
    const items = value.map((item) => inline(item, READABLE));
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
  const { format, version, name, walls, balls, notes, emitters, drains, ...settings } = scene;
  const fields = { format, version, name, ...settings, emitters, drains, walls, balls, notes };
  const readable = `${section(fields, '')}\n`;
  return fitsInFile(readable) ? readable : `${formatTerseScene(scene)}\n`;
}

/** What to tell whoever saves this text, if it is too large to be opened again. */
export function sizeWarning(text: string): string | null {
  if (fitsInFile(text)) return null;
  return 'The saved scene is larger than 64 MB, so Carom cannot open it again. Joining walls, or removing walls or balls, makes it smaller.';
}
