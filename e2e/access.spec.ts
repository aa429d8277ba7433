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
      await app.button('Fill').click();
      await app.button('Settings').click();
      await app.expectAccessible();
      await page.keyboard.press('ControlOrMeta+a');
      await app.choose('bad.json', '{');
      await expect(page.getByRole('alert')).toBeVisible();
      await app.button('Menu').click();
      await app.expectAccessible();
      await page.keyboard.press('Escape');

      const openers = [
        () => app.button('Share').click(),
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
  const toggle = page.getByRole('checkbox', { name: 'Trails' });
  await expect(toggle).toHaveCSS('transition-duration', '0.1s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(toggle).toHaveCSS('transition-duration', '0s');
});
