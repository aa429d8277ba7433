// `npm run bench:page`: builds the site and measures it in Chromium, through its own controls.
// Script time is the main thread's processor time, so neither the GPU nor a busy machine counts.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build, preview } from 'vite';
import { BROWSER_ARGS, findBrowser } from '../scripts/browser.mjs';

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

async function measure(page, site) {
  const scripts = new Set();
  page.context().on('request', (request) => {
    // The service worker fetches the rest of the site later, for use offline.
    if (request.url().endsWith('.js') && !request.serviceWorker())
      scripts.add(new URL(request.url()).pathname);
  });
  const devtools = await page.context().newCDPSession(page);
  const pictures = () => page.evaluate(() => window.pictures);
  const awaitPictures = (count) =>
    page.evaluate(async (count) => {
      const last = window.pictures + count;
      while (window.pictures < last) await new Promise((resolve) => setTimeout(resolve, 50));
    }, count);
  const metric = async (wanted) =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)
      .value;
  const heap = async () => {
    await devtools.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await devtools.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  };
  const scriptPerPicture = async (act) => {
    const [seconds, count] = [await metric('ScriptDuration'), await pictures()];
    await act();
    const spent = (await metric('ScriptDuration')) - seconds;
    return `${((1000 * spent) / ((await pictures()) - count)).toFixed(2)} ms`;
  };
  const row = (name, value) => console.log(`${name.padEnd(58)}${value}`);

  await page.addInitScript(countPictures);
  await page.goto(site.url);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  await awaitPictures(FRAMES);
  const sizes = [...scripts].map((path) => gzipSync(readFileSync(join(site.folder, path))).length);
  row(
    'first view, gzipped script with the worker',
    `${(sizes.reduce((a, b) => a + b) / 1e3).toFixed(0)} kB`,
  );
  row('first scene, script a frame', await scriptPerPicture(() => awaitPictures(FRAMES)));
  await awaitPictures(10 * FRAMES);
  const before = await heap();
  await awaitPictures(20 * FRAMES);
  row(
    `first scene, page memory ${20 * FRAMES} frames apart`,
    `${before.toFixed(1)} → ${(await heap()).toFixed(1)} MB`,
  );

  const buffer = Buffer.from(JSON.stringify({ ...crowd(), name: 'Crowd' }));
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'crowd.json', mimeType: 'application/json', buffer });
  await page.waitForFunction(() => document.title.includes('Crowd'));
  await awaitPictures(FRAMES / 2);
  // The scene is autosaved once, by a second worker. The last row gives what that costs.
  while (page.workers().length > 1) await awaitPictures(1);
  await awaitPictures(2);
  const name = `${BALLS.toLocaleString('en')} balls, ${SEGMENTS.toLocaleString('en')} segments`;
  row(`${name}, script a frame`, await scriptPerPicture(() => awaitPictures(FRAMES)));
  const turnWheel = async () => {
    for (let turn = 0; turn < FRAMES / 2; turn++) {
      await page.mouse.wheel(0, turn < FRAMES / 4 ? -16 : 16);
      await awaitPictures(1);
    }
  };
  // The first hover indexes the walls' ends for snapping, which is no part of panning.
  await page.mouse.move(640, 360);
  await awaitPictures(3);
  row('  while panning', await scriptPerPicture(turnWheel));
  await page.keyboard.down('Control');
  row('  while zooming in and out by ten', await scriptPerPicture(turnWheel));
  await page.keyboard.up('Control');

  await page.getByRole('button', { name: 'Pause' }).click();
  await page.waitForTimeout(3000);
  const drawn = await pictures();
  await page.waitForTimeout(3000);
  row('  pictures drawn in 3 s of pause', (await pictures()) - drawn);

  const seconds = await metric('ScriptDuration');
  await page.mouse.move(600, 300);
  await page.mouse.down();
  await page.mouse.move(680, 400);
  await page.mouse.up();
  await page.waitForTimeout(3000);
  const spent = 1000 * ((await metric('ScriptDuration')) - seconds);
  row('  drawing one more wall, all script with the autosave', `${spent.toFixed(0)} ms`);
}

const folder = mkdtempSync(join(tmpdir(), 'carom-page-'));
const root = fileURLToPath(new URL('..', import.meta.url));
const config = { root, logLevel: 'warn', build: { outDir: folder } };
await build(config);
const server = await preview({ ...config, preview: { port: 0 } });
const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  page.setDefaultTimeout(120_000);
  await measure(page, { url: server.resolvedUrls.local[0], folder });
} finally {
  await browser.close();
  await server.close();
  rmSync(folder, { recursive: true });
}
