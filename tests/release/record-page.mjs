import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium, expect } from '@playwright/test';
import { preview } from 'vite';
import { BROWSER_ARGS, findBrowser } from '../../scripts/browser.mjs';

/** Uses the built site as a visitor would, and gives the links it made and all that it stored. */
export async function recordPage(outDir, inputs) {
  const port = Number(process.env.CAROM_E2E_PORT ?? 4173);
  const server = await preview({ configFile: false, build: { outDir }, preview: { port } });
  const [site] = server.resolvedUrls.local;
  const browser = await chromium.launch({ executablePath: findBrowser(), args: BROWSER_ARGS });
  const page = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  const press = (name) => page.getByRole('button', { name, exact: true }).last().click();
  const textIn = (name) => page.getByRole('textbox', { name }).inputValue();

  async function answerTo(event, command) {
    await press('Menu');
    return (await Promise.all([page.waitForEvent(event), press(command)]))[0];
  }
  async function open(name, title) {
    await (await answerTo('filechooser', 'Open')).setFiles(fileURLToPath(new URL(name, inputs)));
    await expect(page).toHaveTitle(title);
  }

  await page.goto(site);
  await open('every-field.json', /Every field/);
  await press('Share');
  const link = (await textIn('Link')).replace(site, '');
  await press('Dark');
  await page.getByRole('checkbox', { name: 'Start paused' }).check();
  const embed = (await textIn('Embed code')).replace(site, '');
  await press('Close');
  await open('lesson.json', /Lesson/);
  await open('lane.json', /Lane/);
  await press('Zoom out');
  await press('Wall');
  await page.mouse.move(500, 200);
  await page.mouse.down();
  await page.mouse.move(700, 260, { steps: 3 });
  await page.mouse.up();
  await press('Settings');
  await page.getByRole('tab', { name: 'Look' }).click();
  await page.getByRole('checkbox', { name: 'Grid', exact: true }).uncheck();
  await page.getByRole('checkbox', { name: 'Snap to grid' }).check();
  const saved = readFileSync(await (await answerTo('download', 'Save')).path(), 'utf8');
  await press('Menu');
  await press('Dark');

  // Leaving the page is what writes the tab's note.
  await page.goto(`${site}icon.svg`);
  const session = await page.evaluate(() => ({ ...sessionStorage }));
  const [{ localStorage, indexedDB }] = (await page.context().storageState({ indexedDB: true }))
    .origins;
  await browser.close();
  await server.close();
  return { link, embed, saved, session, localStorage, indexedDB };
}
