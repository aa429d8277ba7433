/* Safari's ways, as its documentation gives them, acted out in Chromium. */

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openLane } from './main-flow.ts';
import { RED } from './picture.ts';
import { expect, test } from './sandbox.ts';

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true, isMobile: true });

declare global {
  interface Window {
    audio: AudioContext;
    shared: string[];
  }
}

test('sound comes back at the next tap, a trackpad pinches, and no file is greyed out', async ({
  app,
  page,
}) => {
  await expect(page.locator('[type=file]')).not.toHaveAttribute('accept');
  await expect(page.getByText('This browser is too old')).toBeHidden();
  const { at, scale } = await openLane(app);
  await page.evaluate(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  const state = () => page.evaluate(() => window.audio.state);
  await app.menu('Sound on or off');
  await expect.poll(state).toBe('running');
  await page.evaluate(() => window.audio.suspend());
  await app.button('Select').tap();
  await expect.poll(state).toBe('running');

  await page.locator('canvas').evaluate(
    (canvas, [clientX, clientY]) => {
      for (const [type, scale] of Object.entries({ gesturestart: 1, gesturechange: 2 })) {
        canvas.dispatchEvent(Object.assign(new MouseEvent(type, { clientX, clientY }), { scale }));
      }
    },
    at(1, 2.5),
  );
  const width = async () => (await app.picture()).extent(RED).width;
  await expect.poll(async () => Math.abs((await width()) - 0.8 * scale)).toBeLessThan(3);
});

test('on the home screen of iPadOS 16, menus open and a late file waits for a press', async ({
  app,
  page,
}) => {
  await page.addInitScript(() => {
    for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) {
      Reflect.deleteProperty(HTMLElement.prototype, name);
    }
    window.shared = [];
    Object.defineProperties(navigator, {
      vendor: { value: 'Apple Computer, Inc.' },
      standalone: { value: true },
      userActivation: { value: { isActive: false } },
      canShare: { value: () => true },
      share: { value: async ({ files }: ShareData) => window.shared.push(files![0].name) },
    });
  });
  await app.visit();
  // Chromium's own style sheet still knows of popovers, and hides all that it did not open.
  await page.addStyleTag({ content: '[class~=":popover-open"] { display: block }' });
  await app.button('Pause').tap();
  await app.menu('Export PNG');
  await expect(page.getByText('scene.png is ready.')).toBeVisible();
  await expect(app.button('Export PNG')).toBeHidden();
  expect(await page.evaluate(() => window.shared)).toEqual([]);
  await app.button('Download').tap();
  expect(await page.evaluate(() => window.shared)).toEqual(['scene.png']);
});

test('a picture of a zoomed-out page stays within the largest canvas of an iPad', async ({
  app,
  page,
}) => {
  await app.button('Pause').tap();
  await page.setViewportSize({ width: 2732, height: 2048 });
  const { bytes } = await app.download('Export PNG');
  const area = bytes.readUInt32BE(16) * bytes.readUInt32BE(20);
  expect(area).toBeLessThanOrEqual(4096 ** 2);
  expect(area).toBeGreaterThan(4000 ** 2);
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern
test('no script imports a worker’s entry, which Safari would then run twice', async ({}, {
  config,
}) => {
  const assets = join(config.metadata.site, 'assets');
  const code = readdirSync(assets)
    .map((name) => readFileSync(join(assets, name), 'utf8'))
    .join();
  const entries = [...code.matchAll(/new Worker\(new URL\([^)]*?([\w-]+\.js)/g)].map(
    ([, name]) => name,
  );
  expect(entries.length).toBeGreaterThanOrEqual(3);
  expect(entries.filter((name) => code.includes(`./${name}`))).toEqual([]);
});
