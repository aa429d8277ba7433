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
    // The only list of numbers in a scene is a point or a vector.
    if (typeof value[0] === 'number') return `[${exactly(value[0])},${space}${exactly(value[1])}]`;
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

function block(value: unknown): string {
  if (!Array.isArray(value) || typeof value[0] !== 'object') return inline(value, READABLE);
  return `[\n    ${value.map((item) => inline(item, READABLE)).join(',\n    ')}\n  ]`;
}

/**
 * The text of a scene file, one line to each ball and wall. A scene that would pass the limit on
 * a file's size in that form is written tersely.
 */
export function formatScene(scene: Scene): string {
  const { format, version, name, walls, balls, notes, ...settings } = scene;
  const lines = Object.entries({ format, version, name, ...settings, walls, balls, notes })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `  "${key}": ${block(value)}`);
  const text = `{\n${lines.join(',\n')}\n}\n`;
  return text.length <= LIMITS.fileBytes ? text : `${formatTerseScene(scene)}\n`;
}
