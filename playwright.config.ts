import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './scripts/browser.mjs';

// Set both to run several copies of the tests side by side.
const port = Number(process.env.CAROM_E2E_PORT ?? 4173);
const output = process.env.CAROM_E2E_OUT ?? 'test-results';

const site = JSON.stringify(join(output, 'site'));
/** The site is built as for release, and served from a folder as a project page would be. */
const folder = '/some/folder/';
const url = `http://localhost:${port}${folder}`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: join(output, 'tests'),
  workers: 1,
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
    launchOptions: { executablePath: findBrowser(), args: BROWSER_ARGS },
  },
  webServer: {
    command: `vite build --logLevel warn --outDir ${site} && vite preview --outDir ${site} --base ${folder} --port ${port} --strictPort`,
    url,
    timeout: 180_000,
  },
});
