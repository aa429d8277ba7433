import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { expectAccessible } from './axe.ts';

/** Opens a game on a display whose frames the test gives, so that nothing depends on a clock. */
async function open(page: Page, name: string) {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  await page.addInitScript(() => {
    let [next, now] = [(_: number) => {}, 0];
    Math.random = () => 0.5;
    window.requestAnimationFrame = (callback) => {
      next = callback;
      return 0;
    };
    Reflect.set(window, 'play', (seconds: number) => {
      for (let frame = 0; frame < 10 * seconds; frame++) {
        now += 100;
        next(now);
      }
    });
  });
  await page.goto(`games/${name}.html`);
  const play = async (seconds: number) => {
    await page.evaluate((time) => Reflect.get(window, 'play')(time), seconds);
    expect(errors).toEqual([]);
    return (await page.getByRole('status').textContent())!;
  };
  await play(0.2);
  const { x, y, width, height } = (await page.locator('canvas').boundingBox())!;
  const at = (across: number, down: number) => [x + across * width, y + down * height] as const;
  /** The canvas's red, green and blue there. */
  const colorAt = (across: number, down: number) =>
    page
      .locator('canvas')
      .evaluate(
        (canvas: HTMLCanvasElement, [u, v]) =>
          [
            ...canvas.getContext('2d')!.getImageData(u * canvas.width, v * canvas.height, 1, 1)
              .data,
          ].slice(0, 3),
        [across, down],
      );
  return { play, at, colorAt };
}

test('each game is short, and imports only the library', () => {
  for (const name of ['breakout', 'pinball', 'pool']) {
    const source = readFileSync(`games/${name}.ts`, 'utf8');
    expect(source.split('\n').length).toBeLessThan(150);
    expect(source.match(/from '.*'|import\(/g)).toEqual(["from 'carom'"]);
  }
});

test('the gallery leads to the games', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Examples' }).click();
  const opening = page.waitForEvent('popup');
  await page.getByRole('link', { name: 'Pool', exact: true }).click();
  await expect((await opening).getByRole('status')).toHaveText('Shots 0 · Left 15');
});

test('Breakout: the bat follows the pointer, bricks break, and misses end the game', async ({
  page,
}) => {
  const { play, at, colorAt } = await open(page, 'breakout');
  await page.mouse.click(...at(0.2, 0.9));
  expect(await play(1.5)).toBe('Bricks 1 · Lives 3');
  expect(await colorAt(0.2, 0.92)).toEqual([232, 234, 240]);
  await page.mouse.move(...at(0.64, 0.9));
  expect(await play(2)).toMatch(/Bricks [2-9] · Lives 3/);
  await page.keyboard.down('ArrowLeft');
  let text = '';
  for (let serve = 0; serve < 20 && !text.includes('Game over'); serve++) {
    await page.keyboard.press('Space');
    text = await play(4);
  }
  expect(text).toContain('Game over');
  await page.keyboard.press('Space');
  expect(await play(0.1)).toBe('Bricks 0 · Lives 3');
});

test('pinball: a flipper swings, a launched ball scores, and a drained one is replaced', async ({
  page,
}) => {
  const { play, colorAt } = await open(page, 'pinball');
  const raisedTip = [1.15 / 3, 1 - 1.05 / 5] as const;
  expect(await play(1)).toBe('Score 0 · Balls 3');
  expect(await colorAt(...raisedTip)).toEqual([0, 0, 0]);
  expect(await colorAt(2.8 / 3, 1 - 0.49 / 5)).toEqual([232, 234, 240]);
  await page.keyboard.down('ArrowLeft');
  await play(0.2);
  expect(await colorAt(...raisedTip)).toEqual([235, 169, 28]);
  await page.keyboard.up('ArrowLeft');
  expect(await play(40)).toMatch(/Score [1-9]\d+ · Balls 2/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test('pool: the line ends at the rack, and a tap breaks it', async ({ page }) => {
    const { play, at, colorAt } = await open(page, 'pool');
    const middle = await colorAt(0.5, 0.5);
    expect([middle, await colorAt(0.9, 0.5)]).toEqual([
      [255, 255, 255],
      [29, 122, 85],
    ]);
    await page.touchscreen.tap(...at(0.5, 0.9));
    expect(await play(0.5)).toMatch(/^Shots 1 .* …$/);
    expect(await play(15)).toMatch(/^Shots [12] · Left \d+$/);
    await page.reload();
    await expectAccessible(page);
  });
});
