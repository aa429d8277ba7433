import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8').replaceAll('\r', '');

const PARTS = [
  'lanes.as',
  'grid.as',
  'plan.as',
  'prefetch.as',
  'flight.as',
  'bodies.as',
  'pairs.as',
];

const CONSTANTS_FROM = [
  'geometry/box-grid.ts',
  'geometry/distance-query.ts',
  'geometry/sweep.ts',
  'engine/base/clock.ts',
  'engine/collision/time-of-impact.ts',
  'engine/collision/wall-selector.ts',
  'engine/schedule/agenda.ts',
  'engine/schedule/kernel-flight.ts',
  'engine/schedule/scheduler.ts',
  'engine/bodies/balls.ts',
  'engine/contacts/rows.ts',
  'engine/solver/crowd-solver.ts',
  'engine/tolerances.ts',
];

/** The kernel, after those of the engine's constants that it names. */
export function kernelSource() {
  const kernel = PARTS.map(read).join('\n');
  const constants = CONSTANTS_FROM.flatMap((path) => [
    ...read(`../src/${path}`).matchAll(/^(?:export )?(const (\w+) = -?\d[\w. */-]*;)$/gm),
  ]).filter(([, , name]) => new RegExp(`\\b${name}\\b`).test(kernel));
  // AssemblyScript would divide whole numbers without a remainder.
  const lines = constants.map(([, line]) => line.replace('= 1 /', '= 1.0 /'));
  return [...new Set(lines), kernel].join('\n');
}

export function sourceHash() {
  return createHash('sha256').update(kernelSource()).digest('hex').slice(0, 16);
}
