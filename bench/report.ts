import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { World } from '../src/index.ts';
import type { Result } from './measure.ts';
import { CLOSE_RIVALS, CONTESTS, GROWTH } from './trials.ts';

const ENGINES: Record<string, string> = {
  carom: 'Carom',
  box2d: 'Box2D v3',
  rapier: 'Rapier',
  matter: 'Matter.js',
  planck: 'Planck',
  textbook: 'Textbook loop',
  release: 'First release',
};
const USUAL_PEERS = ['box2d', 'rapier', 'matter', 'planck'];
/** For an engine that gets stuck inside one step. */
const GIVE_UP_MS = 120_000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engines: { type: 'string', default: Object.keys(ENGINES).join() },
    rounds: { type: 'string', default: '3' },
  },
});
const chosen = values.engines.split(',');
const isWanted = (trial: string): boolean =>
  positionals.length === 0 || positionals.some((name) => trial.startsWith(name));

function measure(engine: string, trial: string): Result | null {
  const script = fileURLToPath(new URL('./measure.js', import.meta.url));
  const child = spawnSync(process.execPath, ['--expose-gc', script, engine, trial], {
    encoding: 'utf8',
    timeout: GIVE_UP_MS,
  });
  if (child.signal) return null;
  if (child.status !== 0) throw new Error(`${engine} failed on ${trial}:\n${child.stderr}`);
  return JSON.parse(child.stdout.trim().split('\n').at(-1) ?? '');
}

/** Takes turns, so that a slow spell of the machine hits all alike, and keeps each one's best. */
function bestOf(entrants: readonly (readonly [string, string])[]): (Result | null)[] {
  const best = entrants.map(([engine, trial]) => measure(engine, trial));
  for (let round = 1; round < Number(values.rounds); round++) {
    entrants.forEach(([engine, trial], index) => {
      if (!CLOSE_RIVALS.has(engine)) return;
      const next = measure(engine, trial);
      if (next && next.msPerStep < (best[index]?.msPerStep ?? Infinity)) best[index] = next;
    });
  }
  return best;
}

function printRow(cells: readonly (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

function printHead(cells: readonly string[]): void {
  console.log();
  printRow(cells);
  printRow(cells.map(() => '---'));
}

function figure(value: number): string {
  return String(Number(value.toPrecision(value >= 100 ? 3 : 2)));
}

function share(value: number): string {
  if (value === 0) return '0';
  return Math.abs(value) < 1e-4 ? value.toExponential(0) : `${figure(100 * value)}%`;
}

function reportContests(): void {
  const columns = [
    'ms a step',
    '× the first peer',
    'balls lost',
    'energy change',
    'overlap',
    'rms m/s',
  ];
  printHead(['scene', 'engine', ...columns]);
  for (const trial of Object.keys(CONTESTS).filter(isWanted)) {
    const { peers = USUAL_PEERS } = CONTESTS[trial];
    const engines = ['carom', ...peers].filter((engine) => chosen.includes(engine));
    const results = bestOf(engines.map((engine) => [engine, trial]));
    const yardstick = results[engines.indexOf(peers[0])];
    for (const [index, result] of results.entries()) {
      const name = ENGINES[engines[index]];
      if (!result) {
        printRow([trial, name, 'stuck', '', '', '', '', '']);
        continue;
      }
      const isCut = result.seconds < CONTESTS[trial].seconds - 1e-9;
      printRow([
        trial,
        isCut ? `${name}, first ${figure(result.seconds)} s` : name,
        figure(result.msPerStep),
        yardstick ? figure(yardstick.msPerStep / result.msPerStep) : '',
        result.escapes,
        share(result.energyChange),
        share(result.overlap),
        figure(result.rmsSpeed),
      ]);
    }
  }
}

function reportGrowth(): void {
  printHead(['variant', 'of', 'cost a ball, as a multiple', 'bytes a ball, walls included']);
  for (const [trial, { against }] of Object.entries(GROWTH)) {
    if (!isWanted(trial)) continue;
    const [base, variant] = bestOf([against, trial].map((name) => ['carom', name]));
    if (!base || !variant) throw new Error(`Carom got stuck on ${trial}.`);
    const ratio = variant.msPerStep / variant.balls / (base.msPerStep / base.balls);
    printRow([trial, against, figure(ratio), Math.round(variant.bytesPerBall)]);
  }
}

function reportAddedWall(): void {
  const scene = GROWTH['far-walls'].make(1);
  const beforeBuild = performance.now();
  const world = new World(scene);
  const buildMs = performance.now() - beforeBuild;
  world.advance(1);
  const walls = 200;
  const beforeAdding = performance.now();
  for (let wall = 0; wall < walls; wall++) {
    const x = wall / 20 - 5;
    world.addWall({
      points: [
        [x, 0],
        [x, 0.1],
      ],
    });
  }
  const addMs = (performance.now() - beforeAdding) / walls;
  console.log(
    `\nAmong 100,000 segments, adding a wall takes ${figure(addMs)} ms;`,
    `building that world takes ${figure(buildMs)} ms.`,
  );
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}`);
if (Object.keys(CONTESTS).some(isWanted)) reportContests();
if (Object.keys(GROWTH).some(isWanted)) reportGrowth();
if (isWanted('add-wall')) reportAddedWall();
