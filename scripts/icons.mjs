// `node scripts/icons.mjs`: draws the installed app's icons from public/icon.svg.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { BROWSER_ARGS, findBrowser } from './browser.mjs';

const svg = readFileSync('public/icon.svg', 'utf8');
const [, fill] = /<rect[^>]* fill="([^"]+)"/.exec(svg);

// A system that cuts its own shape needs colour to the edges, and a margin that it may cut into.
const ICONS = [
  { name: '192', size: 192 },
  { name: '512', size: 512 },
  { name: '180', size: 180, background: fill },
  { name: 'maskable', size: 512, background: fill, margin: '12%' },
];

const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
const page = await browser.newPage();
for (const { name, size, background = 'none', margin = 0 } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(
    `<body style="display: grid; margin: ${margin}; background: ${background}">${svg}`,
  );
  await page.screenshot({ path: `public/icon-${name}.png`, omitBackground: true });
}
await browser.close();
