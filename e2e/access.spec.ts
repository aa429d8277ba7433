import { expect, test } from './sandbox.ts';

const LOOKS = [
  { colorScheme: 'light', viewport: { width: 1280, height: 720 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
] as const;

for (const look of LOOKS) {
  test.describe(`${look.colorScheme} at ${look.viewport.width} px`, () => {
    test.use(look);

    test('no view breaks a rule of axe', async ({ app, page }) => {
      await app.button('Pause').click();
      await app.expectAccessible();
      await app.tool('Fill');
      await app.button('Settings').click();
      await app.expectAccessible();
      for (const tab of ['Look', 'Sound']) {
        await app.tab(tab).click();
        await app.expectAccessible();
      }

      await page.keyboard.press('ControlOrMeta+a');
      await app.choose('bad.json', '{');
      await expect(page.getByRole('alert')).toBeVisible();
      await app.button('Menu').click();
      await app.expectAccessible();
      await page.keyboard.press('Escape');

      const openers = [
        () => app.share(),
        () => app.menu('Recent scenes'),
        () => page.keyboard.press('?'),
      ];
      for (const open of openers) {
        await open();
        await expect(page.getByRole('dialog')).toBeVisible();
        await app.expectAccessible();
        await page.keyboard.press('Escape');
        await expect(page.getByRole('dialog')).toBeHidden();
      }
    });
  });
}

test('with reduced motion the controls do not animate', async ({ app, page }) => {
  await app.button('Settings').click();
  const toggle = page.getByRole('checkbox', { name: 'Balls hit each other' });
  await expect(toggle).toHaveCSS('transition-duration', '0.1s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(toggle).toHaveCSS('transition-duration', '0s');
});

test('a script finds each main control by its name alone, and can work the sliders', async ({
  app,
  page,
}) => {
  const find = (role: 'button' | 'slider' | 'textbox', name: string) =>
    page.getByRole(role, { name });
  await expect(page.locator('canvas')).toHaveCount(1);
  await app.runFor(0.6);
  await find('button', 'Pause').click();
  await find('slider', 'Timeline').fill('0.5');
  await expect(app.figure('Time')).toHaveText('0.50 s');
  await find('button', 'Next collision').click();
  await expect(page.getByLabel('Impact at')).toBeVisible();
  for (const name of ['Play', 'Step', 'Reset', 'Undo', 'Examples']) {
    await expect(find('button', name)).toBeVisible();
  }
  await expect(page.getByLabel('Collisions')).toHaveText(/^\d+$/);

  for (const [name, least] of [
    ['Speed', '0.1 m/s'],
    ['Radius', '0.01 m'],
  ]) {
    const slider = find('slider', name);
    await slider.fill((await slider.getAttribute('min'))!);
    await expect(slider).toHaveAttribute('aria-valuetext', least);
    await slider.press('ArrowRight');
    await expect(slider).not.toHaveAttribute('aria-valuetext', least);
  }

  await find('button', 'Menu').click();
  for (const name of ['Open', 'Save', 'Export video', 'Dark']) {
    await expect(find('button', name)).toBeInViewport({ ratio: 1 });
  }
  await find('button', 'Share').click();
  await expect(find('textbox', 'Link')).toHaveValue(/#scene=/);
});
