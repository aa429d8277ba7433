import type { Page } from '@playwright/test';
import { LANE } from './main-flow.ts';
import { GREEN, INK, RED } from './picture.ts';
import { expect, type Sandbox, test } from './sandbox.ts';

/** The share of a rectangle, or of the window, at which a finger would reach the scene. */
function shareOfScene(
  page: Page,
  box?: { left: number; top: number; width: number; height: number },
) {
  return page.evaluate((box) => {
    const { left, top, width, height } = box ?? new DOMRect(0, 0, innerWidth, innerHeight);
    const steps = Array.from({ length: 40 }, (_, i) => (i + 0.5) / 40);
    const hits = steps.flatMap((x) =>
      steps.map((y) => document.elementFromPoint(left + x * width, top + y * height)),
    );
    return hits.filter((element) => element?.matches('canvas')).length / hits.length;
  }, box);
}

/** The names of the controls that are too small for a finger, off the screen or under another. */
function outOfReach(page: Page) {
  return page.locator('button:visible, [type=range]:visible, select').evaluateAll((controls) =>
    controls
      .filter((control) => {
        const { x, y, width, height, right, bottom } = control.getBoundingClientRect();
        const isOnTop = control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
        const isInside = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
        return !isOnTop || !isInside || Math.min(width, height) < 44;
      })
      .map(({ ariaLabel }) => ariaLabel),
  );
}

/** The fields that cut their figure short, or stick out of their panel. */
function clipped(page: Page) {
  return page.locator('.inspector input[type=text]').evaluateAll((fields) =>
    fields
      .filter((field) => {
        const panel = (field.closest('.island') as Element).getBoundingClientRect();
        const { left, right } = field.getBoundingClientRect();
        return field.scrollWidth > field.clientWidth || left < panel.left || right > panel.right;
      })
      .map(({ ariaLabel }) => ariaLabel),
  );
}

function expectInSight(app: Sandbox) {
  const share = async () => {
    const ball = (await app.picture()).extent(RED);
    return ball.area > 0 && shareOfScene(app.page, ball);
  };
  return expect.poll(share).toBe(1);
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [820, 1180],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('the scene has 70% of the screen, and the main controls are at hand', async ({
      app,
      page,
    }) => {
      await app.button('Pause').tap();
      expect(await shareOfScene(page)).toBeGreaterThan(0.7);
      const table = (await app.picture()).extent(INK);
      expect((table.width * table.height) / (width * height)).toBeGreaterThan(0.69);
      for (const name of ['Play', 'Step', 'Reset', 'Undo', 'Next collision', 'Menu', 'Settings']) {
        await expect(app.button(name)).toBeVisible();
      }
      for (const name of ['Speed', 'Radius', 'Timeline', 'Speed (m/s)', 'Collisions', 'Energy']) {
        await expect(app.figure(name)).toBeInViewport({ ratio: 1 });
      }
      expect(await outOfReach(page)).toEqual([]);
      const overflows = await page
        .locator('.figure')
        .evaluateAll((figures) => figures.map((figure) => figure.scrollWidth - figure.clientWidth));
      expect(overflows).toEqual([0, 0, 0]);
    });

    test('nothing hides the ball that is being changed, or cuts its figures short', async ({
      app,
      page,
    }) => {
      const ball = {
        ...LANE.balls[0],
        position: [0.93456e-4, -1.23456e-5],
        radius: 1.23e-3,
      } as const;
      // The view has the room's shape, and the ball lies in the corner that panels grow from.
      const { width: across, height: down } = (await page.locator('.shell-room').boundingBox())!;
      const view = { min: [(24 - across) / 1e4, -24e-4], max: [24e-4, (down - 24) / 1e4] } as const;
      const velocity = [-1234.5, -0.00012345] as const;
      await app.open({ balls: [{ ...ball, velocity, mass: 1.23e-5 }], view });
      await app.rewind();
      await app.button('Select').tap();
      const { center } = (await app.picture()).extent(RED);
      await page.touchscreen.tap(...center);
      await expect(app.figure('Selection')).toHaveText('1 ball');
      await expectInSight(app);
      expect(await outOfReach(page)).toEqual([]);

      await app.button('Settings').tap();
      await expect(page.locator('.inspector input[type=text]').nth(6)).toBeAttached();
      await expectInSight(app);
      expect(await clipped(page)).toEqual([]);

      await app.button('Settings').tap();
      await app.button('Wall').tap();
      await expect.poll(async () => (await app.picture()).extent(RED).center).toEqual(center);
    });
  });
}

for (const [width, height] of [
  [360, 640],
  [820, 1180],
]) {
  test.describe(`beside a lesson at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test('selecting leaves the scene in place, and Settings leaves it in sight', async ({
      app,
      page,
    }) => {
      await app.open({ ...LANE, lesson: { note: 'A lane.', paused: true } });
      await expect(page.getByText('A lane.')).toBeVisible();
      await app.button('Select').tap();
      const before = await app.picture();
      await page.touchscreen.tap(...before.extent(RED).center);
      await expect(app.figure('Selection')).toHaveText('1 ball');
      expect((await app.picture()).extent(GREEN).top).toBe(before.extent(GREEN).top);
      await app.button('Settings').tap();
      await expectInSight(app);
      expect((await app.picture()).extent(GREEN).width).toBeGreaterThan(0.78 * width);
    });
  });
}

test('on a desktop the inspector moves a selection out from under it', async ({ app, page }) => {
  await app.open({ ...LANE, balls: [{ ...LANE.balls[0], position: [9.5, 1] }] });
  await app.rewind();
  const lane = async () => (await app.picture()).extent(GREEN).width;
  const before = await lane();
  await app.button('Select').click();
  await page.mouse.click(...(await app.picture()).extent(RED).center);
  await expect(app.figure('Selection')).toHaveText('1 ball');
  await expectInSight(app);
  await page.keyboard.press('Escape');
  await expect.poll(lane).toBe(before);
});
