import { gzipSync } from 'node:zlib';
import { gas } from '../bench/scenes.ts';
import { LANE, mainFlow, openLane } from './main-flow.ts';
import { GREEN, INK, RED } from './picture.ts';
import { expect, Sandbox, test } from './sandbox.ts';

test('walls are drawn, speed and radius change, and nothing gets through @webgl', async ({
  app,
}) => {
  await mainFlow(app);
  const canvas = app.page.locator('canvas');
  expect(await canvas.boundingBox()).toEqual({ x: 0, y: 0, ...app.page.viewportSize() });
  expect(await canvas.evaluate((it: HTMLCanvasElement) => !!it.getContext('webgl2'))).toBe(true);
});

test('the first view loads at most 250 kB of gzipped script @webgl', async ({ page, request }) => {
  const scripts = new Set<string>();
  page.context().on('request', (asked) => asked.url().endsWith('.js') && scripts.add(asked.url()));
  const app = await new Sandbox(page).visit();
  await expect.poll(async () => (await app.picture()).extent(INK).area).toBeGreaterThan(0);
  await app.runFor(0.2);
  for (const worker of page.workers()) scripts.add(worker.url());
  let bytes = 0;
  for (const url of scripts) bytes += gzipSync(await (await request.get(url)).body()).length;
  test.info().annotations.push({ type: 'gzipped bytes', description: String(bytes) });
  expect(page.workers()).toHaveLength(1);
  expect(bytes).toBeLessThanOrEqual(250_000);
});

test('the kernel is fetched only for a scene with enough balls to gain by it', async ({ app }) => {
  const [worker] = app.page.workers();
  const hasKernel = () =>
    worker.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.includes('kernel')),
    );
  await app.runFor(0.1);
  expect(await hasKernel()).toBe(false);
  await app.open(gas(100));
  await expect.poll(hasKernel).toBe(true);
  await app.runFor(0.1);
});

test('Undo, Redo, Clear and Reset show on the canvas', async ({ app }) => {
  const { at } = await openLane(app);
  const wallDrawn = async () => (await app.picture()).has(INK, at(6, 2));
  await app.drag(at(6, 1), at(6, 4));
  await expect.poll(wallDrawn).toBe(true);
  await app.button('Undo').click();
  await expect.poll(wallDrawn).toBe(false);
  await app.button('Redo').click();
  await expect.poll(wallDrawn).toBe(true);

  await app.button('Play').click();
  await app.runFor(0.3);
  await app.menu('Clear');
  await expect.poll(async () => (await app.picture()).extent(RED).area).toBe(0);
  await app.button('Undo').click();
  await app.rewind();
  await expect.poll(async () => (await app.picture()).has(RED, at(1, 2.5))).toBe(true);
});

test('a slider drag is one undo step, and Escape takes it back', async ({ app }) => {
  await openLane(app);
  const speed = app.slider('Speed');
  const { x, y, width, height } = (await speed.boundingBox())!;
  const along = (share: number) => [x + share * width, y + height / 2] as const;
  await app.drag(along(0.4), along(0.9), async () => {
    await expect(speed).not.toHaveAttribute('aria-valuetext', '4 m/s');
    await app.page.keyboard.press('Escape');
    await app.page.mouse.move(...along(0.7));
  });
  await expect(speed).toHaveAttribute('aria-valuetext', '4 m/s');
  await expect(app.button('Undo')).toBeDisabled();

  await app.drag(along(0.4), along(0.9));
  await expect(speed).not.toHaveAttribute('aria-valuetext', '4 m/s');
  await app.button('Undo').click();
  await expect(speed).toHaveAttribute('aria-valuetext', '4 m/s');
  await expect(app.button('Undo')).toBeDisabled();
});

test('gravity and bounciness bring a ball to rest on the floor', async ({ app }) => {
  const { at } = await openLane(app);
  await app.button('Settings').click();
  await app.button('Earth').click();
  const balls = app.page.getByRole('group', { name: 'All balls' });
  await balls.getByRole('slider', { name: 'Bounciness' }).press('Home');
  await balls.getByRole('slider', { name: 'Friction' }).press('End');
  await app.type('Mass (kg)', '2');
  await app.type('Speed (m/s)', '0');
  await app.button('Play').click();
  await expect.poll(async () => (await app.picture()).has(RED, at(1, 0.05))).toBe(true);
  expect(await app.saved()).toMatchObject({
    gravity: [0, -9.81],
    balls: [{ mass: 2, friction: 1, restitution: 0 }],
  });
});

test('the discrete method lets a fast ball through, and its loss is announced', async ({ app }) => {
  await openLane(app);
  await app.button('Settings').click();
  await app.button('Discrete').click();
  await app.type('Speed (m/s)', '1e6');
  await app.button('Play').click();
  await expect(app.page.getByText(/ball.*removed|removed.*ball/i)).toBeVisible();
  expect((await app.picture()).extent(RED).area).toBe(0);
});

test('trails follow the ball once they are asked for', async ({ app }) => {
  const { at } = await openLane(app);
  await app.button('Settings').click();
  await app.tab('Look').click();
  await app.type('Trails (s)', '1');
  await app.stepTo(0.25);
  const tinted = (r: number, g: number) => r - g > 25;
  await expect.poll(async () => (await app.picture()).has(tinted, at(1.7, 2.5))).toBe(true);
});

test('a hidden tab waits, and goes on when it is shown again', async ({ app, page }) => {
  // A driven browser never hides its pages, so the page is only told that it is hidden.
  const setHidden = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  const timeAfterRepaints = async () => {
    await page.evaluate(async () => {
      for (let n = 0; n < 30; n++) await new Promise(requestAnimationFrame);
    });
    return app.read('Time');
  };
  await app.runFor(0.1);
  await setHidden(true);
  await expect
    .poll(async () => (await app.read('Time')) === (await timeAfterRepaints()))
    .toBe(true);
  await expect(app.button('Pause')).toBeVisible();
  await setHidden(false);
  await app.runFor(0.1);
});

test('an overloaded scene says so and still answers', async ({ app }) => {
  const balls = Array.from({ length: 400 }, (_, i) => ({
    position: [0.25 + (i % 40) * 0.24, 0.25 + Math.floor(i / 40) * 0.4] as const,
    velocity: [7e5 * Math.cos(i), 7e5 * Math.sin(i)] as const,
    radius: 0.1,
  }));
  await app.open({ ...LANE, balls });
  await expect(app.page.getByText('Slower than real time')).toBeVisible();
  await app.button('Pause').click();
  await expect(app.button('Play')).toBeVisible();
});

test('the view zooms at the pointer, pans, and fits again @webgl', async ({ app }) => {
  const { at, scale } = await openLane(app);
  const { mouse, keyboard } = app.page;
  const ball = async () => (await app.picture()).extent(RED);
  const away = async (x: number, y: number) => {
    const { center } = await ball();
    return Math.hypot(center[0] - x, center[1] - y);
  };
  const [x, y] = at(1, 2.5);
  await mouse.move(x, y);
  await keyboard.down('Control');
  for (let notch = 0; notch < 3; notch++) await mouse.wheel(0, -100);
  await keyboard.up('Control');
  await expect.poll(async () => (await ball()).width).toBeGreaterThan(0.7 * scale);
  expect(await away(x, y)).toBeLessThan(3);

  await keyboard.down('Space');
  await app.drag([600, 300], [700, 350]);
  await keyboard.up('Space');
  await expect.poll(() => away(x + 100, y + 50)).toBeLessThan(3);
  await expect(app.button('Play')).toBeVisible();
  await keyboard.press('Shift+Digit1');
  await expect.poll(() => away(x, y)).toBeLessThan(2);
  expect((await app.picture()).has(GREEN, at(10, 2))).toBe(true);
});

test('canvas and controls follow the system into the dark', async ({ app }) => {
  await app.runFor(0.1);
  await app.page.emulateMedia({ colorScheme: 'dark' });
  await expect
    .poll(async () => Math.max(...(await app.picture()).colorAt([5, 300])))
    .toBeLessThan(60);
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
