import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, scratchFolder } from '../support/files.ts';

const LAYERS = [
  ['ui'],
  ['render'],
  ['store'],
  ['editor'],
  ['worker', 'cli'],
  ['formats', 'library', 'measure', 'replay'],
  ['engine'],
  ['scene'],
  ['geometry'],
];
const FOLDERS = LAYERS.flat();
const depth = (folder: string) => LAYERS.findIndex((row) => row.includes(folder));

const ENGINE_PARTS = [
  'base',
  'bodies',
  'collision',
  'contacts',
  'schedule',
  'solver',
  'impacts',
  'overlap',
  'population',
  'machines',
  'editing',
  'stepping',
  'snapshot',
];

const PLATFORMS = { 'pixi.js': ['render'], 'zustand/vanilla': ['store', 'ui'], 'node:fs': ['cli'] };
const UNREPEATABLE = [
  ...['sin', 'cos', 'tan', 'acos', 'atan2', 'hypot', 'exp', 'log', 'pow', 'cbrt', 'random'].map(
    (name) => `x = Math.${name}(x);`,
  ),
  'x = x ** 2;',
  'x **= 2;',
  'const { sin } = Math; x = sin(x);',
  'x = Date.now();',
  'x = performance.now();',
];

const importing = (name: string) => `import { a } from '${name}';\nexport const b = a;\n`;
const doing = (code: string) => `export function f(x: number): number { ${code} return x; }\n`;

const layerSamples = FOLDERS.flatMap((folder) => [
  ...FOLDERS.filter((other) => other !== folder).map((other) => ({
    kind: 'layers',
    folder,
    code: importing(`../${other}/a.ts`),
    refused: depth(other) <= depth(folder),
  })),
  ...Object.entries(PLATFORMS).map(([name, homes]) => ({
    kind: 'platforms',
    folder,
    code: importing(name),
    refused: !homes.includes(folder),
  })),
  ...UNREPEATABLE.map((code) => ({
    kind: 'determinism',
    folder,
    code: doing(code),
    refused: ['geometry', 'engine', 'library', 'replay'].includes(folder),
  })),
  { kind: 'determinism', folder, code: doing('x = Math.sqrt(Math.abs(x));'), refused: false },
  { kind: 'return types', folder, code: 'export function f() { return 1; }\n', refused: true },
]);
const engineSamples = ENGINE_PARTS.flatMap((part, place) =>
  ENGINE_PARTS.map((other, otherPlace) => ({
    kind: 'parts of the engine',
    folder: `engine/${part}`,
    code: importing(`../${other}/a.ts`),
    refused: otherPlace > place,
  })),
);
const samples = [...layerSamples, ...engineSamples].map((sample, index) => ({
  ...sample,
  path: `src/${sample.folder}/sample${index}.ts`,
}));

const project = scratchFolder();
let report = '';

beforeAll(() => {
  for (const file of ['biome.json', '.gitignore', 'scripts']) {
    cpSync(join(ROOT, file), join(project, file), { recursive: true });
  }
  for (const { path, code } of samples) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), code);
  }
  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const flags = ['--reporter=github', '--diagnostic-level=error', '--max-diagnostics=none'];
  const run = spawnSync(process.execPath, [biome, 'lint', ...flags, 'src'], { cwd: project });
  report = run.stdout.toString();
});

test.each(['layers', 'parts of the engine', 'platforms', 'determinism', 'return types'])(
  'the linter refuses just what breaks the rule on %s',
  (kind) => {
    const misjudged = samples.filter(
      (sample) => sample.kind === kind && report.includes(sample.path) !== sample.refused,
    );
    expect(misjudged).toEqual([]);
  },
);
