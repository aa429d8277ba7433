import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findLightBrowser } from './scripts/browser.mjs';
import { ROUNDS } from './tests/support/rounds.ts';

// Set both to run several copies of the tests side by side.
const port = Number(process.env.CAROM_E2E_PORT ?? 4173);
const output = process.env.CAROM_E2E_OUT ?? 'test-results';

const site = resolve(output, 'site');
/** The site is built as for release, and served from a folder as a project page would be. */
const folder = '/some/folder/';
const url = `http://localhost:${port}${folder}`;

const browser = (...flags: string[]) => ({
  launchOptions: { executablePath: findLightBrowser(), args: [...BROWSER_ARGS, ...flags] },
});

export default defineConfig({
  testDir: 'e2e',
  outputDir: join(output, 'tests'),
  // A test waits on the run's own time for a part of its length, so one more than the cores.
  workers: Math.min(4, availableParallelism() + 1),
  fullyParallel: true,
  metadata: { site },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only there to end a hang: software WebGL on a busy machine is slow.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    // Only the tests of offline use wait for a copy of the whole site.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
  // Without a graphics card a WebGL frame costs three times what a Canvas 2D one does, so only the
  // tests tagged @webgl have it. A long run plays all the others with it too.
  projects: [
    {
      name: 'webgl',
      grep: ROUNDS > 1 ? undefined : /@webgl/,
      grepInvert: /@no-webgl/,
      use: browser(),
    },
    { name: 'canvas', grepInvert: /@webgl/, use: browser('--disable-gpu', '--disable-3d-apis') },
  ],
  webServer: {
    command: `vite build --logLevel warn --outDir "${site}" && vite preview --outDir "${site}" --base ${folder} --port ${port} --strictPort`,
    url,
    timeout: 180_000,
  },
});
