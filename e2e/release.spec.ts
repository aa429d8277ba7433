import { recorded } from '../tests/release/fixtures.ts';
import { expect, test } from './sandbox.ts';

const { link, embed, saved, session, localStorage, indexedDB } = recorded('page');
const scenes = recorded('scenes');

test.use({
  storageState: ({ baseURL }, use) =>
    use({ cookies: [], origins: [{ origin: new URL(baseURL!).origin, localStorage, indexedDB }] }),
});

test('what the released page stored comes back, and its links open', async ({ app, page }) => {
  await expect(page).toHaveTitle('Lane · Carom');
  expect(await app.saved()).toEqual(JSON.parse(saved));
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(page.getByText(/to draw a wall/)).toBeHidden();
  await app.button('Settings').click();
  await app.tab('Look').click();
  await expect(page.getByRole('checkbox', { name: 'Grid', exact: true })).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: 'Snap to grid' })).toBeChecked();

  for (const file of ['every-field.json', 'lesson.json']) {
    const { scene } = scenes[file];
    await app.menu('Recent scenes');
    const entries = page.getByRole('dialog').getByRole('listitem');
    await expect(entries).toHaveText([/Lane.*2 balls, 2 walls/, /Lesson/, /Every field/]);
    await page.getByRole('dialog').getByRole('button', { name: scene.name }).click();
    await expect(page).toHaveTitle(`${scene.name} · Carom`);
    expect(await app.saved()).toEqual(scene);
  }

  // The tab's own note leads back to the scene that it had open.
  await page.goto('player.html#example=wall-tip');
  await page.evaluate((notes) => Object.assign(sessionStorage, notes), session);
  await app.visit();
  await expect(page).toHaveTitle('Lane · Carom');

  const { scene } = scenes['every-field.json'];
  await app.visit(link);
  await expect(page).toHaveTitle(`${scene.name} · Carom`);
  expect(await app.saved()).toEqual(scene);

  await page.route('**/article.html', (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: embed }),
  );
  await page.goto('article.html');
  const player = page.frameLocator('iframe');
  await expect(player.getByRole('img', { name: scene.name })).toBeVisible();
  await expect(player.locator('html')).toHaveAttribute('data-theme', 'dark');
  await player.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(player.getByLabel('Collisions')).not.toHaveText('0');
});
