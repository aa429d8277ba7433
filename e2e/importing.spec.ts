import { expect, test } from './sandbox.ts';

const VALLEY = 'x,y\n0,2\n1,0.5\n2,0\n3,0.5\n4,2\n';

test('plain points are asked about, and become balls, a wall or nothing', async ({ app, page }) => {
  await app.open({ balls: [{ position: [9, 9], radius: 1 }] });
  const before = await app.saved();
  const question = page.getByRole('dialog', { name: 'Balls or a wall?' });

  await app.drop('valley.csv', VALLEY, [400, 300]);
  await expect(question.locator('.points-choices svg')).toHaveCount(2);
  await app.expectAccessible();
  await page.keyboard.press('Escape');
  await expect(question).toBeHidden();
  expect(await app.saved()).toEqual(before);

  await app.drop('valley.csv', VALLEY, [400, 300]);
  for (const radius of ['refused', '0.3']) {
    await question.getByRole('textbox', { name: 'Ball radius' }).fill(radius);
    await question.getByRole('button', { name: '5 balls' }).click();
  }
  await expect.poll(async () => (await app.saved()).balls.length).toBe(6);
  expect((await app.saved()).balls[5]).toMatchObject({ position: [4, 2], radius: 0.3 });

  // Its own picture gives the scene back, and a broken file leaves it as it is.
  const picture = (await app.download('Export SVG')).bytes.toString();
  await app.choose('picture.svg', picture);
  await expect(page).toHaveTitle(/Test scene/);
  await expect(page.getByText('A picture holds no gravity')).toBeVisible();
  await app.choose('broken.csv', 'x,y,r\n1,two,3');
  await expect(page.getByText('broken.csv: row 2, column 2 (y)')).toBeVisible();
  expect((await app.saved()).balls.map(({ radius }) => radius)).toEqual([1, ...Array(5).fill(0.3)]);
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test('one group of a table becomes a wall', async ({ app, page }) => {
    await app.choose('sets.csv', 'set,x,y\na,0,0\na,1,0\na,2,1\nb,5,5\nb,6,5\nb,7,6\nb,9,9');
    await page.getByRole('combobox', { name: 'Rows' }).selectOption('b');
    await page.getByRole('button', { name: 'One wall through 4 points' }).tap();
    await expect(page).toHaveTitle('sets · Carom');
    expect(JSON.stringify((await app.saved()).walls)).toContain('[[5,5],[6,5],[7,6],[9,9]]');
  });
});
