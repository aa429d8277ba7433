import { BROWSER_ARGS, findBrowser } from '../scripts/browser.mjs';
import { mainFlow } from './main-flow.ts';
import { expect, test } from './sandbox.ts';

test.use({
  launchOptions: { executablePath: findBrowser(), args: [...BROWSER_ARGS, '--disable-3d-apis'] },
});

test('without WebGL the page draws all the same', async ({ app }) => {
  await mainFlow(app);
  const canvas = app.page.locator('canvas');
  expect(await canvas.evaluate((it: HTMLCanvasElement) => !!it.getContext('2d'))).toBe(true);
});
