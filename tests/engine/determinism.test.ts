import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { beforeAll, describe, expect, it } from 'vitest';
import { pile } from '../../bench/scenes.ts';
import { BROWSER_ARGS, findBrowser, findOnPath } from '../../scripts/browser.mjs';
import { Simulation } from '../../src/engine/simulation.ts';
import { World } from '../../src/index.ts';
import { checkWall } from '../../src/scene/check.ts';
import { scratchFolder } from '../support/files.ts';
import { line, run, simulate } from './support/build.ts';
import { busyHash, busyScene, PINNED_HASH } from './support/busy-scene.ts';
import { busyScript } from './support/busy-script.ts';

describe('a scene gives the same bits', () => {
  let script = '';
  beforeAll(async () => {
    script = await busyScript();
  });

  it('in Node', () => {
    expect(busyHash()).toBe(PINNED_HASH);
  });

  it('in Chromium', async () => {
    const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
    try {
      const page = await browser.newPage();
      expect(await page.evaluate(`${script}; busy.busyHash()`)).toBe(PINNED_HASH);
    } finally {
      await browser.close();
    }
  });

  const jsc = findOnPath('jsc');
  it.skipIf(!jsc)('in JavaScriptCore', () => {
    const file = join(scratchFolder(), 'busy.js');
    writeFileSync(file, `${script}; print(busy.busyHash());`);
    expect(execFileSync(jsc, [file], { encoding: 'utf8' }).trim()).toBe(PINNED_HASH);
  });
});

const stateOf = (simulation) => [simulation.collisionCount, simulation.toDoc()];

it('frame rates, interruptions and questions make no difference to a run', () => {
  const straight = simulate(busyScene());
  straight.runTo(1.5);
  for (const [rate, budget] of [
    [30, Infinity],
    [144, Infinity],
    [61.3, 500],
  ]) {
    const watched = simulate(busyScene());
    watched.onImpact = () => budget < Infinity && watched.halt();
    for (let frame = 1; frame / rate < 1.5; frame++) {
      while (!watched.runTo(frame / rate, budget));
      watched.readBalls();
      watched.nearestWall([frame % 8, 3]);
      watched.consideredWalls(frame);
    }
    while (!watched.runTo(1.5));
    expect(stateOf(watched)).toEqual(stateOf(straight));
  }
});

it('a stop just before an emitter’s turn does not bring the turn forward', () => {
  const start = { emitters: [{ position: [0, 0], speed: 3, rate: 7, radius: 0.1 }] };
  const [straight, stopped] = [simulate(start), simulate(start)];
  stopped.runTo(1 / 7 - 1e-10);
  for (const each of [straight, stopped]) each.runTo(0.5);
  expect(stateOf(stopped)).toEqual(stateOf(straight));
});

it('steps one at a time and all at once agree', () => {
  const world = new World(busyScene());
  for (let step = 0; step < 120; step++) world.step();
  expect(world.time).toBe(2);
  expect(world.toScene()).toEqual(run(busyScene(), 2).end);
});

describe('a restored world continues bit for bit', () => {
  const copies = {
    cloned: structuredClone,
    'through JSON': (data) => JSON.parse(JSON.stringify(data)),
  };
  for (const [name, start] of Object.entries({
    'a busy scene': busyScene(),
    'a pile': pile(300),
  })) {
    for (const [how, copy] of Object.entries(copies)) {
      it(`${name}, ${how}`, () => {
        const world = new World(start);
        for (const wait of [0.5, 0.3071, 0.2, 1, 4]) {
          world.advance(wait);
          const snapshot = world.snapshot();
          const restored = World.restore(copy(snapshot));
          world.advance(0.4);
          restored.advance(0.4);
          expect(JSON.stringify(restored.toScene())).toBe(JSON.stringify(world.toScene()));
          expect([restored.time, restored.collisionCount]).toEqual([
            world.time,
            world.collisionCount,
          ]);
        }
      });
    }
  }
});

it('edits replay from their stamps, also from a snapshot taken between them', () => {
  const edits = [
    { putWalls: [{ ...checkWall(line(1, 0.5, 3, 1)), id: 900 }] },
    { changeBalls: [{ id: 3, radius: 0.3 }], grip: [5] },
    { putWalls: [{ ...checkWall(line(1, 1, 3, 1.5)), id: 900 }], remove: [10] },
    { remove: [900], grip: [] },
  ];
  const live = simulate(busyScene());
  const stamps = edits.map((edit, index) => {
    live.runTo(0.4 * index + 0.21);
    live.runTo(9, 3000);
    return live.apply(edit);
  });
  live.runTo(2.5);
  let replay = simulate(busyScene());
  edits.forEach((edit, index) => {
    replay.runTo(stamps[index]);
    replay.apply(edit);
    replay = Simulation.restore(replay.snapshot());
  });
  replay.runTo(2.5);
  expect(stateOf(replay)).toEqual(stateOf(live));
});
