import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { pile } from '../../bench/scenes.ts';
import { sourceHash } from '../../kernel/source.mjs';
import { World } from '../../src/index.ts';
import { scratchFolder } from '../support/files.ts';
import { run } from './support/build.ts';
import { PINNED_HASH } from './support/busy-scene.ts';
import { busyScript } from './support/busy-script.ts';

it('the kernel has been built from its source and the present constants', () => {
  expect(readFileSync('src/engine/base/kernel-bytes.ts', 'utf8')).toContain(sourceHash());
});

it('a crowd gives the same bits with the kernel and without WebAssembly', async () => {
  const file = join(scratchFolder(), 'busy.cjs');
  const script = await busyScript();
  const hashAfter = (prelude) => {
    writeFileSync(
      file,
      `let made = 0; ${prelude}; ${script}; console.log(busy.busyHash(), made > 0);`,
    );
    return execFileSync(process.execPath, [file], { encoding: 'utf8' }).trim();
  };
  const counted = 'WebAssembly.Instance = class extends WebAssembly.Instance { calls = made++ }';
  expect(hashAfter(counted)).toBe(`${PINNED_HASH} true`);
  expect(hashAfter('globalThis.WebAssembly = undefined')).toBe(`${PINNED_HASH} false`);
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
