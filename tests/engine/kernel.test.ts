import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { pile } from '../../bench/scenes.ts';
import { sourceHash } from '../../kernel/source.mjs';
import { World } from '../../src/index.ts';
import { ROUNDS } from '../support/rounds.ts';
import { run } from './support/build.ts';
import { PINNED_HASH } from './support/busy-scene.ts';
import { busyScript } from './support/busy-script.ts';

it('the kernel has been built from its source and the present constants', () => {
  expect(readFileSync('src/engine/base/kernel-bytes.ts', 'utf8')).toContain(sourceHash());
});

const COUNTED = 'WebAssembly.Instance = class extends WebAssembly.Instance { calls = made++ }';
const FORBIDDEN = 'globalThis.WebAssembly = undefined';

/** What the call gives in a process of its own, and whether that has made an instance of the kernel. */
function outcome(prelude, script, call) {
  const input = `let made = 0; ${prelude}; ${script}; console.log(JSON.stringify([busy.${call}, made > 0]));`;
  return JSON.parse(execFileSync(process.execPath, { input, encoding: 'utf8' }));
}

it('the pinned scenes give the same bits with the kernel and without WebAssembly', async () => {
  const script = await busyScript();
  expect(outcome(COUNTED, script, 'busyHash()')).toEqual([PINNED_HASH, true]);
  expect(outcome(FORBIDDEN, script, 'busyHash()')).toEqual([PINNED_HASH, false]);
});

it('random gases and piles end in the same whole state with the kernel and without', async () => {
  const script = await busyScript('./mixed-runs.ts');
  const call = `mixedHashes(${12 * ROUNDS})`;
  const [plain] = outcome(FORBIDDEN, script, call);
  expect(outcome(COUNTED, script, call)).toEqual([plain, true]);
});

it('worlds that take turns in the kernel do not disturb each other', () => {
  const scenes = [100, 110, 120, 130, 140, 300].map((count) => ({
    ...pile(count),
    gravity: [9, -9],
  }));
  const worlds = scenes.map((each) => new World(each));
  for (let step = 0; step < 90; step++) for (const world of worlds) world.step();
  expect(worlds[0].toScene()).toEqual(run(scenes[0], 1.5).end);
  expect(worlds[5].toScene()).toEqual(run(scenes[5], 1.5).end);
});
