import type { Locator } from '@playwright/test';
import type { Vec2 } from '../src/geometry/vec.ts';
import { Fingers } from './fingers.ts';
import { LANE, openLane } from './main-flow.ts';
import { GREEN, INK, RED } from './picture.ts';
import { expect, pointsOf, test } from './sandbox.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

/** The pixel a share of the way across a control. */
async function along(control: Locator, share = 0.5): Promise<Vec2> {
  const { x, y, width, height } = (await control.boundingBox())!;
  return [x + share * width, y + 0.6 * height];
}

test('a finger draws, chains, selects and deletes', async ({ app, page }) => {
  const { length } = (await app.saved()).walls;
  await new Fingers(page).drag([60, 300], [180, 340]);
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
  const fingers = new Fingers(page);
  await fingers.play(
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
  await fingers.lift();
  const ball = async () => (await app.picture()).extent(RED);
  await expect.poll(async () => Math.abs((await ball()).width - 3 * 0.4 * scale)).toBeLessThan(3);
  const { center } = await ball();
  expect(Math.hypot(center[0] - x - 120, center[1] - y - 50)).toBeLessThan(5);
  await expect(app.button('Undo')).toBeDisabled();
});

for (const [width, height] of [
  [360, 640],
  [820, 1180],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height } });

    test('a freehand ramp among 200 balls moves whole, and bends after a double tap', async ({
      app,
      page,
    }) => {
      const fingers = new Fingers(page);
      const balls = Array.from({ length: 200 }, (_, i) => ({
        position: [0.25 + (i % 20) / 2, 0.25 + Math.floor(i / 20) / 2] as const,
        radius: 0.1,
      }));
      await app.open({ ...LANE, balls });
      await app.rewind();
      const {
        center: [x, y],
      } = (await app.picture()).extent(GREEN);
      const stroke = Array.from(
        { length: 13 },
        (_, i): Vec2 => [x - 90 + 15 * i, y + 20 - (i - 9) ** 2],
      );
      await app.button('Freehand').tap();
      await fingers.play(...stroke.map((place) => [place]));
      await fingers.lift();
      await app.button('Select').tap();
      const drawn = await app.saved();
      await page.touchscreen.tap(...stroke[0]);
      await expect(app.figure('Selection')).toHaveText('1 wall');

      await fingers.drag(stroke[6], [stroke[6][0], stroke[6][1] + 30]);
      const moved = await app.saved();
      const drops = pointsOf(drawn, 1).map(([, y], i) => y - pointsOf(moved, 1)[i][1]);
      expect(drops[0]).toBeGreaterThan(0.3);
      for (const drop of drops) expect(drop).toBeCloseTo(drops[0], 6);
      expect(moved.balls).toEqual(drawn.balls);

      const end: Vec2 = [stroke[12][0], stroke[12][1] + 30];
      await fingers.doubleTap([stroke[6][0], stroke[6][1] + 30]);
      await expect(app.button('Reshape')).toHaveAttribute('aria-pressed', 'true');
      await fingers.drag(end, [end[0], end[1] - 40]);
      const bent = pointsOf(await app.saved(), 1);
      expect(bent[0]).toEqual(pointsOf(moved, 1)[0]);
      expect(bent.at(-1)![1]).toBeGreaterThan(pointsOf(moved, 1).at(-1)![1] + 0.3);
    });

    test('a slider minds only a finger that means it, and a flick costs no tap', async ({
      app,
      page,
    }) => {
      const fingers = new Fingers(page);
      await app.open({ ...LANE, gravity: [0, -9.81] });
      await app.runFor(0.2);
      await app.button('Pause').tap();
      await app.menu('Select all');
      await app.button('Settings').tap();
      const [gravity, list] = [app.slider('Gravity'), page.locator('.inspector-sections')];
      await gravity.scrollIntoViewIfNeeded();
      const scrolled = () => list.evaluate(({ scrollTop }) => scrollTop);
      const [[x, y], top] = [await along(gravity, 0.9), await scrolled()];
      await fingers.slide([x, y], [x + 4, y + 60]);
      await expect.poll(scrolled).toBeLessThan(top - 20);
      await fingers.cancel();
      await expect(gravity).toHaveAttribute('aria-valuetext', '9.81 m/s²');
      await expect(app.button('Undo')).toBeDisabled();

      await app.tool('Fill');
      for (const name of ['Speed', 'Count', 'Timeline']) {
        const slider = app.slider(name);
        const before = (await slider.getAttribute('aria-valuetext'))!;
        await fingers.slide(await along(slider, 0.3), await along(slider, 0.7));
        await expect(slider).not.toHaveAttribute('aria-valuetext', before);
        await fingers.cancel();
        await expect(slider).toHaveAttribute('aria-valuetext', before);
      }
      await expect(app.button('Undo')).toBeDisabled();
      await app.button('Settings').tap();

      const radius = app.slider('Radius');
      await page.touchscreen.tap(...(await along(radius, 0.02)));
      await expect(radius).toHaveAttribute('aria-valuetext', '0.01 m');
      await fingers.flickAndTap(await along(radius, 0.1), 110, await along(app.button('Wall')));
      await expect(app.button('Wall')).toHaveAttribute('aria-pressed', 'true');
      await fingers.flickAndTap([60, 200], 200, await along(app.button('Select')));
      await expect(app.button('Select')).toHaveAttribute('aria-pressed', 'true');
      expect((await app.saved()).walls).toHaveLength(2);
    });

    test('a note near the right edge stays in view, and a tap that closes a menu draws nothing', async ({
      app,
      page,
    }) => {
      await openLane(app);
      await app.button('Ball').tap();
      await app.button('More tools').tap();
      await page.touchscreen.tap(40, 150);
      await expect(app.button('Drain')).toBeHidden();
      await expect(app.button('Undo')).toBeDisabled();

      await app.tool('Text note');
      await page.touchscreen.tap(width - 20, 100);
      const note = page.getByRole('textbox', { name: 'Note' });
      await expect(note).toBeFocused();
      await page.keyboard.insertText('The end of the lane');
      await expect(note).toBeInViewport({ ratio: 1 });
      expect(await note.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
      await page.touchscreen.tap(100, 450);
      const written = (await app.picture()).extent(INK);
      expect(written.width).toBeGreaterThan(140);
      expect(written.right).toBeLessThan(width - 8);
      expect((await app.saved()).notes).toMatchObject([{ text: 'The end of the lane' }]);
    });
  });
}

test('a cancelled drag of the ruler, or choice of a colour, is taken back', async ({
  app,
  page,
}) => {
  await openLane(app);
  await app.menu('Select all');
  await app.button('Settings').tap();
  // A test cannot reach into the system's chooser, so it sends what a cancelled one does.
  await page.getByLabel('Any colour').evaluate((well: HTMLInputElement) => {
    well.dispatchEvent(new Event('click'));
    for (const value of ['#123456', well.value]) {
      well.value = value;
      well.dispatchEvent(new Event('input'));
    }
    well.dispatchEvent(new Event('blur'));
  });
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Settings').tap();

  await app.menu('Measure');
  await app.button('Ruler').tap();
  const [end, fingers] = [app.button('Ruler, end'), new Fingers(page)];
  const [x, y] = await along(end);
  await fingers.slide([x, y], [x - 60, y - 40]);
  await expect.poll(() => along(end)).not.toEqual([x, y]);
  await fingers.cancel();
  await expect.poll(() => along(end)).toEqual([x, y]);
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
