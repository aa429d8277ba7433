import { mainFlow } from './main-flow.ts';
import { expect, test } from './sandbox.ts';

test('without WebGL the page draws all the same @no-webgl', async ({ app }) => {
  await mainFlow(app);
  const canvas = app.page.locator('canvas');
  expect(await canvas.evaluate((it: HTMLCanvasElement) => !!it.getContext('2d'))).toBe(true);
});
