import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const SOURCE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Loading axe costs more than running it, so a page gets it only once. */
export async function expectAccessible(page: Page) {
  if (await page.evaluate(() => !('axe' in window))) {
    await page.evaluate(readFileSync(SOURCE, 'utf8'));
  }
  const violations = await page.evaluate(async () => {
    const { violations } = await axe.run({ resultTypes: ['violations'] });
    return violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)]);
  });
  expect(violations).toEqual([]);
}
