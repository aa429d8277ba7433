import { readFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';

test('the site carries the licences of its pages and its workers, and no others', async ({
  request,
}) => {
  const text = await (await request.get('licences.txt')).text();
  // Only workers bundle the last two.
  const folders = ['pixi.js', 'preact', 'uplot', 'papaparse', 'mediabunny'];
  for (const folder of ['.', ...folders.map((name) => `node_modules/${name}`)]) {
    expect(text).toContain((await readFile(`${folder}/LICENSE`, 'utf8')).trim());
  }
  expect(text).not.toMatch(/^vitest /m);
});
