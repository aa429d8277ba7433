import type { Page } from '@playwright/test';
import { encodeLink } from '../src/formats/link.ts';
import { checkScene } from '../src/scene/check.ts';
import { LANE } from './main-flow.ts';
import { expect, test } from './sandbox.ts';

/** Keeps the readers' code from their worker, so that a read lasts as long as a test needs. */
async function holdReaders(page: Page) {
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route(/assets\/(read|link)-[\w-]+\.js/, async (route) => {
    await held;
    await route.continue();
  });
  return release;
}

test('while a file is read the page says so and goes on, and Cancel drops the file', async ({
  app,
  page,
}) => {
  const release = await holdReaders(page);
  await app.choose('slow.json', JSON.stringify({ ...LANE, name: 'Slow' }));
  const sign = page.getByText('Reading slow.json…');
  await expect(sign).toBeVisible();
  await app.runFor(0.2);
  await app.drag([500, 400], [700, 400]);
  const drawn = await app.saved();
  expect(page.workers()).toHaveLength(2);

  await app.button('Cancel').click();
  await expect(sign).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(1);
  release();
  expect(await app.saved()).toEqual(drawn);
  await app.open(LANE);
  await expect.poll(() => page.workers().length).toBe(1);
});

test('a link that is being read on arrival can be cancelled for one’s own scene', async ({
  app,
  page,
}) => {
  await app.drag([500, 400], [700, 400]);
  const mine = await app.saved();
  await page.goto('about:blank');
  const release = await holdReaders(page);
  await page.goto(`./${encodeLink(checkScene(LANE))}`, { waitUntil: 'commit' });
  await expect(page.getByText('Reading the link…')).toBeVisible();
  await app.button('Cancel').click();
  release();
  expect(await app.saved()).toEqual(mine);
});

test('a scene that crosses in many parts is whole after a file, a reload and a link', async ({
  app,
  page,
}) => {
  await app.button('Pause').click();
  const scene = checkScene({
    name: 'Parts',
    balls: Array.from({ length: 5003 }, (_, i) => ({ position: [i, 5], radius: 0.25 })),
    walls: Array.from({ length: 3 }, (_, y) => ({
      points: Array.from({ length: 2600 }, (_, x) => [x, y]),
    })),
  });
  await app.open(scene, 'Parts');
  expect(await app.saved()).toEqual(scene);
  expect(new URL(await app.link()).hash).toBe(encodeLink(scene));
  await page.reload();
  await app.button('Pause').click();
  expect(await app.saved()).toEqual(scene);
});
