// `npm run bench:page`: builds the site and measures it in Chromium, through its own controls.
// Script time is the main thread's processor time, so neither the GPU nor a busy machine counts.
// `--against FOLDER` measures another built site in turn; `--parts` and `--rounds` choose how much.
// `--skip-draws` drops WebGL's draw calls, which take seconds a frame without a graphics card.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { BROWSER_ARGS, findLightBrowser } from '../scripts/browser.mjs';

const BALLS = 50_000;
const SEGMENTS = 100_000;
const FRAMES = 60;

/** A lattice of balls in a wobbly loop, and a comb of walls that are one segment each. */
function crowd() {
  const across = Math.ceil(Math.sqrt(BALLS));
  const balls = Array.from({ length: BALLS }, (_, i) => ({
    position: [0.4 * ((i % across) - across / 2), 0.4 * (Math.floor(i / across) - across / 2)],
    velocity: [3 * Math.cos(i * i), 3 * Math.sin(i * i)],
    radius: 0.1,
  }));
  const ring = (radius, angle) => [radius * Math.cos(angle), radius * Math.sin(angle)];
  const angles = Array.from({ length: SEGMENTS / 2 }, (_, i) => (4 * Math.PI * i) / SEGMENTS);
  const loop = {
    points: angles.map((angle) => ring(66 + Math.sin(40 * angle), angle)),
    closed: true,
  };
  const comb = angles.map((angle) => ({ points: [ring(68, angle), ring(68.5, angle)] }));
  return { format: 'carom', version: 1, balls, walls: [loop, ...comb] };
}

/** Runs in the page. Every picture begins by clearing the canvas once. */
function countPictures() {
  const { clear } = WebGL2RenderingContext.prototype;
  window.pictures = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.pictures++;
    clear.call(this, mask);
  };
}

function skipDraws() {
  WebGL2RenderingContext.prototype.drawElements = () => {};
}

/** The page's own meters. */
async function metersOf(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const pictures = () => page.evaluate(() => window.pictures);
  const scriptMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'ScriptDuration').value;
  };
  return {
    pictures,
    scriptMs,
    awaitPictures: (count) =>
      page.evaluate(async (count) => {
        const last = window.pictures + count;
        while (window.pictures < last) await new Promise((resolve) => setTimeout(resolve, 50));
      }, count),
    async megabytes() {
      await devtools.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
      return (usedSize + backingStorageSize) / 1e6;
    },
    async scriptPerPicture(act) {
      const [ms, count] = [await scriptMs(), await pictures()];
      await act();
      return ((await scriptMs()) - ms) / ((await pictures()) - count);
    },
  };
}

/** Each part starts on a first visit, and gives its figures by name. */
const PARTS = {
  async first({ awaitPictures, scriptPerPicture, scripts }) {
    await awaitPictures(FRAMES);
    const sizes = [...scripts].map((path) => gzipSync(readFileSync(path)).length);
    return {
      'first view, gzipped script with the worker (kB)': sizes.reduce((a, b) => a + b) / 1e3,
      'first scene, script a frame (ms)': await scriptPerPicture(() => awaitPictures(4 * FRAMES)),
    };
  },

  async memory({ awaitPictures, megabytes }) {
    await awaitPictures(12 * FRAMES);
    const before = await megabytes();
    await awaitPictures(20 * FRAMES);
    return {
      'first scene, page memory (MB)': before,
      [`  ${20 * FRAMES} frames later (MB)`]: await megabytes(),
    };
  },

  async crowd({ page, awaitPictures, scriptPerPicture, scriptMs, pictures }) {
    const figures = {};
    const buffer = Buffer.from(JSON.stringify({ ...crowd(), name: 'Crowd' }));
    await awaitPictures(FRAMES);
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'crowd.json', mimeType: 'application/json', buffer });
    await page.waitForFunction(() => document.title.includes('Crowd'));
    await awaitPictures(FRAMES / 2);
    // The scene is autosaved once, by a second worker. The last figure has what that costs.
    while (page.workers().length > 1) await awaitPictures(1);
    await awaitPictures(2);
    const name = `${BALLS.toLocaleString('en')} balls, ${SEGMENTS.toLocaleString('en')} segments`;
    figures[`${name}, script a frame (ms)`] = await scriptPerPicture(() => awaitPictures(FRAMES));
    const turnWheel = async () => {
      for (let turn = 0; turn < FRAMES / 2; turn++) {
        await page.mouse.wheel(0, turn < FRAMES / 4 ? -16 : 16);
        await awaitPictures(1);
      }
    };
    // The first hover indexes the walls' ends for snapping, which is no part of panning.
    await page.mouse.move(640, 360);
    await awaitPictures(3);
    figures['  while panning (ms)'] = await scriptPerPicture(turnWheel);
    await page.keyboard.down('Control');
    figures['  while zooming in and out by ten (ms)'] = await scriptPerPicture(turnWheel);
    await page.keyboard.up('Control');

    await page.getByRole('button', { name: 'Pause' }).click();
    await page.waitForTimeout(3000);
    const drawn = await pictures();
    await page.waitForTimeout(3000);
    figures['  pictures drawn in 3 s of pause'] = (await pictures()) - drawn;

    await page.getByRole('button', { name: 'Wall', exact: true }).click();
    await page.waitForTimeout(1000);
    const ms = await scriptMs();
    await page.mouse.move(600, 300);
    await page.mouse.down();
    await page.mouse.move(680, 400);
    await page.mouse.up();
    await page.waitForTimeout(3000);
    figures['  one more wall, all script with the autosave (ms)'] = (await scriptMs()) - ms;
    return figures;
  },
};

async function measure(browser, outDir, part) {
  const server = await preview({ configFile: false, build: { outDir }, preview: { port: 0 } });
  // The service worker would fetch the rest of the site, for use offline.
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const scripts = new Set();
  context.on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(join(outDir, new URL(request.url()).pathname));
  });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.addInitScript(countPictures);
    if (options['skip-draws']) await page.addInitScript(skipDraws);
    await page.goto(server.resolvedUrls.local[0]);
    return await PARTS[part]({ page, scripts, ...(await metersOf(page)) });
  } finally {
    await context.close();
    await server.close();
  }
}

const { values: options } = parseArgs({
  options: {
    against: { type: 'string', multiple: true, default: [] },
    parts: { type: 'string', default: Object.keys(PARTS).join() },
    rounds: { type: 'string', default: '1' },
    'skip-draws': { type: 'boolean', default: false },
  },
});
const folder = mkdtempSync(join(tmpdir(), 'carom-page-'));
const root = fileURLToPath(new URL('..', import.meta.url));
await build({ root, logLevel: 'warn', build: { outDir: folder } });
const sites = [folder, ...options.against.map((site) => resolve(site))];
const browser = await chromium.launch({ executablePath: findLightBrowser(), args: BROWSER_ARGS });
try {
  const row = (name, cells) =>
    console.log(name.padEnd(54) + cells.map((cell) => cell.padStart(14)).join(''));
  row('', ['this build', ...options.against.map((site) => basename(site))]);
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const part of options.parts.split(',')) {
      const results = [];
      for (const site of sites) results.push(await measure(browser, site, part));
      for (const name of Object.keys(results[0])) {
        row(
          name,
          results.map((figures) => String(Number(figures[name].toPrecision(3)))),
        );
      }
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
