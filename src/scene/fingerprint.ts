/* Tells in which respects a scene's physics has changed, without keeping the scene as it was. */

import type { Doc } from './doc.ts';
import type { Scene } from './types.ts';

/**
 * The respects in which a scene can change. The first nine are fields of its balls, and `balls`
 * is their number and any other field. `motion` is that of the walls.
 */
export const ASPECTS = [
  'position',
  'velocity',
  'radius',
  'mass',
  'restitution',
  'friction',
  'color',
  'inertia',
  'dragCoefficient',
  'balls',
  'walls',
  'motion',
  'links',
  'gravity',
  'air',
  'tableFriction',
  'method',
  'other',
] as const;

export type Aspect = (typeof ASPECTS)[number];

export type Fingerprint = Readonly<Record<Aspect, number>>;

/** Fields that no run depends on. Any other field counts, so a new one needs no entry here. */
const UNFELT = new Set([
  ...['id', 'color', 'locked', 'pitch', 'label', 'picture', 'follow'],
  ...['format', 'version', 'name', 'notes', 'view', 'look', 'sound', 'video', 'lesson', 'origin'],
]);
const OF_BALLS = ASPECTS.slice(0, ASPECTS.indexOf('balls'));

const float = new Float64Array(1);
const words = new Int32Array(float.buffer);

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** An object's fields are summed, so that their order is nothing, and nor is an empty one. */
function hashOf(value: unknown, apart: readonly string[] = []): number {
  if (!value) return 0;
  if (typeof value === 'number') {
    // Veltkamp's split rounds to 41 bits, so a value that is scaled and scaled back is the same.
    const spread = value * 4097;
    float[0] = spread - (spread - value);
    return mix(mix(1, words[0]), words[1]);
  }
  if (typeof value !== 'object') {
    return [...String(value)].reduce((hash, letter) => mix(hash, letter.charCodeAt(0)), 1);
  }
  if (Array.isArray(value))
    return value.reduce((hash, item) => mix(hash + 1, hashOf(item, apart)), 0);
  let sum = 0;
  for (const [key, field] of Object.entries(value)) {
    const hash = UNFELT.has(key) || apart.includes(key) ? 0 : hashOf(field);
    if (hash !== 0) sum = (sum + mix(hashOf(key), hash)) | 0;
  }
  return sum;
}

export function fingerprintOf(scene: Scene): Fingerprint {
  const {
    balls,
    walls,
    links,
    air,
    tableFriction,
    gravity,
    method = 'swept',
    substeps,
    ...rest
  } = scene;
  const ofBalls = OF_BALLS.map((key) => [
    key,
    hashOf(balls.map((ball) => ball[key as keyof typeof ball])),
  ]);
  return {
    ...Object.fromEntries(ofBalls),
    balls: hashOf(balls, OF_BALLS),
    walls: hashOf(walls, ['motion']),
    motion: hashOf(walls.map(({ motion }) => motion)),
    links: hashOf(links),
    gravity: hashOf(gravity),
    air: hashOf(air),
    tableFriction: hashOf(tableFriction),
    method: hashOf([method, substeps]),
    other: hashOf(rest),
  };
}

export function aspectsBetween(before: Fingerprint, after: Fingerprint): Aspect[] {
  return ASPECTS.filter((aspect) => before[aspect] !== after[aspect]);
}

/** The respects in which the document is not the scene that its predictions were made for. */
export function changesSincePredicted(doc: Doc): Aspect[] {
  const edited = doc.origin ? aspectsBetween(doc.origin, fingerprintOf(doc)) : [];
  return [...new Set([...(doc.lesson?.changed ?? []), ...edited])];
}
