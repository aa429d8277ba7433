import type { Page } from '@playwright/test';
import type { Vec2 } from '../src/geometry/vec.ts';
import { LANE, openLane } from './main-flow.ts';
import { GREEN, INK, RED } from './picture.ts';
import { expect, pointsOf, test } from './sandbox.ts';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

/** Plays a list of moments, each with the places of the fingers that are down, then lifts them. */
async function touch(page: Page, ...moments: Vec2[][]) {
  const browser = await page.context().newCDPSession(page);
  let down = 0;
  for (const fingers of moments) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    const type = fingers.length > down ? 'touchStart' : 'touchMove';
    await browser.send('Input.dispatchTouchEvent', { type, touchPoints });
    down = fingers.length;
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('on a phone the scene fills the room, and controls are in view and finger-sized', async ({
  app,
}) => {
  await expect.poll(async () => (await app.picture()).extent(INK).width).toBeGreaterThan(330);
  expect((await app.picture()).extent(INK).height).toBeGreaterThan(400);
  const controls = await app.page.getByRole('button').or(app.page.getByRole('slider')).all();
  expect(controls.length).toBeGreaterThanOrEqual(16);
  for (const control of controls) {
    await expect(control).toBeInViewport({ ratio: 1 });
    const { width, height } = (await control.boundingBox())!;
    expect(
      Math.min(width, height),
      (await control.getAttribute('aria-label'))!,
    ).toBeGreaterThanOrEqual(44);
    const onTop = await control.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
    expect(onTop).toBe(true);
  }
  await expect(app.figure('Energy')).toBeInViewport({ ratio: 1 });
});

test('a finger draws, chains, selects and deletes', async ({ app, page }) => {
  const { length } = (await app.saved()).walls;
  await touch(page, [[60, 300]], [[120, 320]], [[180, 340]]);
  await expect.poll(async () => (await app.picture()).has(INK, [120, 320])).toBe(true);
  for (const [x, y] of [
    [190, 345],
    [280, 300],
    [280, 220],
  ])
    await page.touchscreen.tap(x, y);
  await app.button('Done').tap();
  const scene = await app.saved();
  expect(pointsOf(scene, -1)).toHaveLength(3);
  expect(pointsOf(scene, -1)[0]).toEqual(pointsOf(scene, -2)[1]);

  await app.button('Pause').tap();
  await app.button('Reset').tap();
  await app.button('Select').tap();
  await page.touchscreen.tap(120, 320);
  await app.button('Delete').tap();
  expect((await app.saved()).walls).toHaveLength(length + 1);
});

test('a second finger cancels the stroke, then pans and pinches', async ({ app, page }) => {
  const { at, scale } = await openLane(app);
  const [x, y] = at(1, 2.5);
  await touch(
    page,
    [[x - 20, y - 40]],
    [[x - 20, y]],
    [
      [x - 20, y],
      [x + 20, y],
    ],
    [
      [x + 30, y + 20],
      [x + 90, y + 20],
    ],
    [
      [x + 60, y + 50],
      [x + 180, y + 50],
    ],
  );
  const ball = async () => (await app.picture()).extent(RED);
  await expect.poll(async () => Math.abs((await ball()).width - 3 * 0.4 * scale)).toBeLessThan(3);
  const { center } = await ball();
  expect(Math.hypot(center[0] - x - 120, center[1] - y - 50)).toBeLessThan(5);
  await expect(app.button('Undo')).toBeDisabled();
});

test('a tap opens a note that keeps the focus', async ({ app, page }) => {
  await app.tool('Text note');
  await page.touchscreen.tap(100, 300);
  await expect(page.getByRole('textbox', { name: 'Note' })).toBeFocused();
  await page.keyboard.type('hi');
  await page.touchscreen.tap(250, 420);
  expect((await app.saved()).notes).toMatchObject([{ text: 'hi' }]);
});

test('a pen draws a wall', async ({ app, page }) => {
  const browser = await page.context().newCDPSession(page);
  const pen = { pointerType: 'pen', button: 'left', clickCount: 1, y: 300 } as const;
  await browser.send('Input.dispatchMouseEvent', { ...pen, type: 'mousePressed', x: 60 });
  await browser.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseMoved', x: 200 });
  await browser.send('Input.dispatchMouseEvent', { ...pen, type: 'mouseReleased', x: 200 });
  await expect.poll(async () => (await app.picture()).has(INK, [130, 300])).toBe(true);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
]) {
  test(`at ${viewport.width} × ${viewport.height} a lesson leaves room for its scene, and gives way to the sliders`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await app.open({ ...LANE, lesson: { note: 'A lane.', paused: true } });
    await expect(page.getByText('A lane.')).toBeInViewport({ ratio: 1 });
    await expect.poll(async () => (await app.picture()).extent(GREEN).width).toBeGreaterThan(300);
    const lane = (await app.picture()).extent(GREEN);
    const panel = (await page.getByRole('tabpanel').boundingBox())!;
    const isClear = lane.right < panel.x || lane.center[1] + lane.height / 2 < panel.y;
    expect(isClear).toBe(true);

    await app.button('Show the sliders').tap();
    await app.type('Speed (m/s)', '8');
    await expect(app.figure('Energy')).toHaveText('32 J');
    await app.tab('Explain').tap();
    await expect(page.getByText('A lane.')).toBeVisible();
  });
}
