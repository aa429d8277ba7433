import type { Scene } from '../src/scene/types.ts';
import { type Engine, type Run, STEP } from './engines/engine.ts';
import { energy, escapes, overlap, rmsSpeed } from './quality.ts';
import { CLOSE_RIVALS, CONTESTS, GROWTH } from './trials.ts';

/* One engine on one scene, in a process of its own: `measure ENGINE TRIAL` prints a Result. */

const WARM_UP_MS = 2000;
/** For the engines that are far behind. */
const CUT_OFF_MS = 8000;

export interface Result {
  readonly balls: number;
  readonly msPerStep: number;
  /** Simulated. Less than the trial's if the run was cut off. */
  readonly seconds: number;
  readonly escapes: number;
  readonly energyChange: number;
  readonly overlap: number;
  readonly rmsSpeed: number;
  readonly bytesPerBall: number;
}

function time(run: Run, steps: number, limit: number): { steps: number; ms: number } {
  const start = performance.now();
  let done = 0;
  for (; done < steps && performance.now() - start < limit; done++) run.step();
  return { steps: done, ms: performance.now() - start };
}

function memoryInUse(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

const [engineName, trialName] = process.argv.slice(2);
const { start }: { start: Engine } = await import(`./engines/${engineName}.js`);
const trial = CONTESTS[trialName] ?? GROWTH[trialName];
const steps = Math.round(trial.seconds / STEP);
const cutOff = CLOSE_RIVALS.has(engineName) ? Infinity : CUT_OFF_MS;

/** With no world left alive, V8 would drop its compiled code at the next collection. */
const warmedUp: Run[] = [];

/** Returns the bytes a ball of the first world. Later ones would find the kernel's memory there already. */
async function warmUp(): Promise<number> {
  const scene = trial.make(1);
  const memoryBefore = memoryInUse();
  let bytes = 0;
  for (let round = 0, spent = 0; round < 4 && spent < WARM_UP_MS; round++) {
    warmedUp[round] = await start(scene);
    spent += time(warmedUp[round], steps, WARM_UP_MS).ms;
    if (round === 0) bytes = memoryInUse() - memoryBefore;
  }
  return bytes / scene.balls.length;
}

async function measure(scene: Scene): Promise<Result> {
  const run = await start(scene);
  const timed = time(run, steps, cutOff);
  const end: Scene = {
    ...scene,
    balls: run.read().map((state, index) => ({ ...scene.balls[index], ...state })),
  };
  return {
    balls: scene.balls.length,
    msPerStep: timed.ms / timed.steps,
    seconds: timed.steps * STEP,
    escapes: escapes(end) + scene.balls.length - end.balls.length - escapes(scene),
    energyChange: energy(end) / energy(scene) - 1,
    overlap: overlap(end),
    rmsSpeed: rmsSpeed(end),
    bytesPerBall,
  };
}

const bytesPerBall = trial.isCold ? 0 : await warmUp();
const results: Result[] = [];
for (let seed = 1; seed <= (trial.seeds ?? 1); seed++) {
  results.push(await measure(trial.make(seed)));
  // An engine this far behind has shown enough.
  if (results[0].msPerStep * steps > cutOff / 2) break;
}
const worst = (key: keyof Result): number => Math.max(...results.map((result) => result[key]));
const summary: Result = {
  ...results[0],
  msPerStep: results.reduce((sum, result) => sum + result.msPerStep, 0) / results.length,
  seconds: Math.min(...results.map((result) => result.seconds)),
  escapes: worst('escapes'),
  overlap: worst('overlap'),
  rmsSpeed: worst('rmsSpeed'),
};
console.log(JSON.stringify(summary));
process.exit(0);
