import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r', '');

const CONSTANTS_FROM = [
  'base/clock.ts',
  'bodies/balls.ts',
  'contacts/rows.ts',
  'solver/iteration.ts',
  'tolerances.ts',
];

/** The kernel, after those of the engine's constants that it names. */
export function kernelSource() {
  const kernel = read('crowd.as');
  const constants = CONSTANTS_FROM.flatMap((path) => [
    ...read(`../src/engine/${path}`).matchAll(/^export (const (\w+) = [\d.e]+;)$/gm),
  ]).filter(([, , name]) => new RegExp(`\\b${name}\\b`).test(kernel));
  return [...constants.map(([, line]) => line), kernel].join('\n');
}

export function sourceHash() {
  return createHash('sha256').update(kernelSource()).digest('hex').slice(0, 16);
}
