import type { Page } from '@playwright/test';
import { encodeLink } from '../src/formats/link.ts';
import { checkScene } from '../src/scene/check.ts';
import { LANE } from './main-flow.ts';
import { GREEN, Picture, RED } from './picture.ts';
import { expect, Sandbox, test } from './sandbox.ts';

const playerFor = (scene: object, query = '') =>
  `player.html${query}${encodeLink(checkScene({ ...LANE, ...scene }))}`;

/** An article on the site's own origin, where a player could reach the visitor's storage. */
async function publish(page: Page, html: string) {
  await page.route('**/article.html', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: `<!doctype html>${html}` }),
  );
  await page.goto('/article.html');
  const frame = page.frameLocator('iframe');
  return {
    frame,
    button: (name: string) => frame.getByRole('button', { name, exact: true }),
    time: async () => Number.parseFloat(await frame.getByLabel('Time').innerText()),
    picture: async () => new Picture(await frame.locator('canvas').screenshot()),
  };
}

test('the code from Share plays the scene in an article, and touches no storage', async ({
  app,
  page,
  context,
}) => {
  const name = '"><b>Lane</b> & co';
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(LANE, name);
  await app.button('Share').click();
  await expect(page.getByLabel('Link')).toHaveCount(1);
  await page.getByRole('dialog').getByRole('button', { name: 'Dark' }).click();
  await page.getByRole('checkbox', { name: 'Start paused' }).check();
  await app.button('Copy code').click();
  await expect(app.button('Copied')).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await app.button('Close').click();
  await app.open({}, 'Mine');
  await app.drag([500, 200], [700, 200]);
  const mine = await app.saved();

  await page.addInitScript(() => {
    if (self === top) return;
    for (const storage of ['indexedDB', 'localStorage', 'sessionStorage', 'caches']) {
      Object.defineProperty(self, storage, { get: () => console.error(`${storage} was used`) });
    }
  });
  const { frame, button, time, picture } = await publish(page, code);
  await expect(page.locator('iframe')).toHaveAttribute('title', `${name} · Carom`);
  await expect.poll(async () => (await picture()).extent(GREEN).width).toBeGreaterThan(600);
  const start = await picture();
  expect(start.colorAt([5, 5])).toEqual([0x14, 0x17, 0x1d]);
  const box = start.extent(GREEN);
  expect((start.extent(RED).center[0] - box.left) / box.width).toBeCloseTo(0.1, 2);

  await button('Play').click();
  await expect(frame.getByLabel('Collisions')).not.toHaveText('0');
  await button('Pause').click();
  // The ball has 8.8 m to go at 4 m/s.
  expect(await time()).toBeGreaterThanOrEqual(2.2);
  await button('Reset').click();
  await expect.poll(time).toBe(0);
  await button('Full screen').click();
  await button('Leave full screen').click();

  await app.visit();
  expect(await app.saved()).toEqual(mine);
});

test('a player shows the scene’s look and machines, and sounds once it is asked to @webgl', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      document.body.dataset.sounded = 'yes';
      start.apply(this, times);
    };
  });
  await page.setViewportSize({ width: 640, height: 420 });
  const emitters = [{ position: [5, 2.5], speed: 20, radius: 0.2, color: '#ff0000' }];
  const look = { background: '#102030' };
  const player = await new Sandbox(page).visit(playerFor({ balls: [], emitters, look, sound: {} }));
  await expect.poll(() => player.read('Collisions')).toBeGreaterThan(0);
  const picture = await player.picture();
  expect(picture.colorAt([5, 5])).toEqual([0x10, 0x20, 0x30]);
  expect(picture.extent(RED).area).toBeGreaterThan(100);
  await expect(page.locator('body')).not.toHaveAttribute('data-sounded');
  await player.button('Sound').click();
  await expect(page.locator('body')).toHaveAttribute('data-sounded');
});

test('Start from here inside Share renews the link and the code', async ({ app, page }) => {
  await app.runFor(0.1);
  await app.button('Pause').click();
  await app.button('Share').click();
  const before = await app.figure('Link').inputValue();
  await page.getByRole('dialog').getByRole('button', { name: 'Start from here' }).click();
  await expect(app.figure('Link')).not.toHaveValue(before);
  const { hash } = new URL(await app.figure('Link').inputValue());
  expect(await app.figure('Embed code').inputValue()).toContain(`player.html${hash}"`);
});

test('Open in Carom gives the editor the same scene', async ({ page, context }) => {
  await new Sandbox(page).visit(playerFor({ name: 'Lane' }));
  const opening = context.waitForEvent('page');
  await page.getByRole('link', { name: 'Open in Carom' }).click();
  const editor = new Sandbox(await opening);
  await expect(editor.page).toHaveTitle('Lane · Carom');
  expect(await editor.saved()).toMatchObject(LANE);
});

test('a player waits while it is out of sight', async ({ page, baseURL }) => {
  const tall = '<div style="height: 3000px"></div>';
  const html = `${tall}<iframe width="640" height="420" src="${baseURL}${playerFor({})}"></iframe>`;
  const { button, time } = await publish(page, html);
  await expect(button('Pause')).toBeEnabled();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 60; frame++) await new Promise(requestAnimationFrame);
  });
  expect(await time()).toBe(0);
  await page.locator('iframe').scrollIntoViewIfNeeded();
  await expect.poll(time).toBeGreaterThan(0);
});

test('with reduced motion a player starts paused, and it follows a change of scene', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  for (const name of ['First', 'Second']) {
    await page.goto(playerFor({ name }));
    await expect(page).toHaveTitle(`${name} · Carom`);
    await expect(new Sandbox(page).button('Play')).toBeEnabled();
  }
});

test('a player says why it has no scene', async ({ page }) => {
  const faults = [
    [playerFor({}).slice(0, -12), 'cut off or damaged'],
    ['player.html?a#example=nothing', 'no example called "nothing"'],
    ['player.html', 'has no scene'],
  ];
  for (const [address, message] of faults) {
    await page.goto(address);
    await expect(page.getByRole('alert')).toContainText(message);
  }
});

for (const [colorScheme, width] of [
  ['light', 640],
  ['dark', 280],
] as const) {
  test(`a ${colorScheme} player of ${width} px shows all its controls and passes axe`, async ({
    page,
  }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 300 });
    await page.goto(playerFor({ sound: {} }, '?paused'));
    await expect(new Sandbox(page).button('Play')).toBeEnabled();
    for (const control of await page.locator('button, a').all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await new Sandbox(page).expectAccessible();
  });
}
