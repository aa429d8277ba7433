import { openLane } from './main-flow.ts';
import { INK, RED } from './picture.ts';
import { expect, pointsOf, test } from './sandbox.ts';

test('each drawing tool leaves its shape, and clicks chain a closed wall', async ({ app }) => {
  const { at } = await openLane(app);
  const { mouse, keyboard } = app.page;
  for (const corner of [at(2, 1), at(3, 1), at(3, 2), at(2.03, 1.03)]) await mouse.click(...corner);
  await keyboard.press('r');
  await app.drag(at(4, 1), at(5, 2));
  await keyboard.press('o');
  await app.drag(at(7, 3), at(8, 3));
  await app.button('Arc').click();
  await app.drag(at(3, 4), at(5, 4));
  await keyboard.press('p');
  await app.drag(at(1, 4), at(2, 4.5));
  await keyboard.press('b');
  await app.drag(at(6, 1), at(7, 1));

  const { walls, balls } = await app.saved();
  const near = (value: number) => expect.closeTo(value, 1);
  expect(walls.slice(1)).toMatchObject([
    { closed: true, points: { length: 3 } },
    { closed: true, points: { length: 4 } },
    { arc: { center: [near(7), near(3)], radius: near(1) } },
    { arc: { center: [near(4), near(4)], from: near(Math.PI) } },
    { closed: false },
  ]);
  expect(balls[1].velocity).toEqual([near(3), near(0)]);
  const picture = await app.picture();
  for (const point of [at(2.5, 1.5), at(4.5, 2), at(7, 4), at(4, 3), at(1.5, 4.25)]) {
    expect(picture.has(INK, point)).toBe(true);
  }

  await keyboard.press('e');
  await app.drag(at(1.5, 1.5), at(5.5, 1.5));
  expect((await app.saved()).walls).toHaveLength(4);
});

test('Escape cancels a drag', async ({ app }) => {
  await app.drag([400, 300], [600, 400], () => app.page.keyboard.press('Escape'));
  await expect(app.button('Undo')).toBeDisabled();
});

test('a ball is caught, moved and recoloured in a run that has begun', async ({ app }) => {
  const { at } = await openLane(app);
  await app.stepTo(0.25);
  await app.button('Select').click();
  await app.drag(at(2, 2.5), at(5, 4));
  await expect.poll(async () => (await app.picture()).has(RED, at(4.9, 4))).toBe(true);
  await expect(app.page.getByText('1 selected ball')).toBeVisible();
  await app.button('Blue').click();
  await expect.poll(async () => (await app.picture()).extent(RED).area).toBe(0);
  await expect(app.figure('Time')).toHaveText('0.25 s');
});

test('the inspector sets exact values, refuses bad ones, and makes a piston', async ({ app }) => {
  const { at } = await openLane(app);
  await app.drag(at(4, 1), at(4, 4));
  await app.button('Select').click();
  await app.page.mouse.click(...at(4, 2));
  for (const [name, text] of Object.entries({
    'From x (m)': '4',
    'From y (m)': '1,5',
    'Angle (°)': '90',
    'Length (m)': '2.5',
    'Thickness (m)': '0.2',
    'Swing x (m)': '2',
    'Period (s)': '1',
  })) {
    await app.type(name, text);
  }
  await app.button('Settings').click();
  await expect(app.slider('Gravity')).toBeInViewport();
  await app.button('Settings').click();
  await app.type('Period (s)', '-1');
  await expect(app.page.getByText('Period must be from 0.001')).toBeVisible();
  expect((await app.saved()).walls[1]).toMatchObject({
    points: [
      [4, 1.5],
      [4, 4],
    ],
    thickness: 0.2,
    motion: { oscillation: { amplitude: [2, 0], period: 1 } },
  });
  await app.stepTo(0.25);
  await app.page.keyboard.press('Escape');
  await expect.poll(async () => (await app.picture()).has(INK, at(6, 3.5))).toBe(true);
});

test('copy, paste, duplicate and delete work while the scene runs', async ({ app, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { at } = await openLane(app);
  const { keyboard, mouse } = app.page;
  await app.button('Play').click();
  await app.drag(at(2, 4), at(3, 4));
  await keyboard.press('v');
  await app.drag(at(1.5, 3.5), at(3.5, 4.5));
  await keyboard.press('ControlOrMeta+c');
  await mouse.move(...at(6, 1));
  await keyboard.press('ControlOrMeta+v');
  await expect.poll(async () => (await app.saved()).walls.length).toBe(3);
  await keyboard.press('ControlOrMeta+d');
  const scene = await app.saved();
  expect(scene.walls).toHaveLength(4);
  expect(pointsOf(scene, 2)[0]).toEqual([expect.closeTo(5.5, 1), expect.closeTo(1, 1)]);
  await keyboard.press('Delete');
  expect((await app.saved()).walls).toEqual(scene.walls.slice(0, 3));
});

test('a note is typed without firing shortcuts, and stays text', async ({ app }) => {
  const { at } = await openLane(app);
  const text = 'vlb <img src=x> & ?';
  await app.page.keyboard.press('t');
  await app.page.mouse.click(...at(3, 4));
  await expect(app.page.getByRole('textbox', { name: 'Note' })).toBeFocused();
  await app.page.keyboard.type(text);
  await app.page.keyboard.press('Enter');
  expect((await app.saved()).notes).toMatchObject([{ text }]);
  await expect(app.button('Play')).toBeVisible();
  const svg = (await app.download('Export SVG')).bytes.toString();
  const parsed = await app.page.evaluate((source) => {
    const picture = new DOMParser().parseFromString(source, 'image/svg+xml');
    return [picture.querySelector('text')?.textContent, picture.querySelector('img')];
  }, svg);
  expect(parsed).toEqual([text, null]);
});

test('the keyboard alone adds, selects and edits', async ({ app }) => {
  const { keyboard } = app.page;
  const tabTo = async (name: string) => {
    const focused = () => app.page.evaluate(() => document.activeElement?.ariaLabel);
    for (let tabs = 0; tabs < 80 && (await focused()) !== name; tabs++) await keyboard.press('Tab');
    expect(await focused()).toBe(name);
  };
  const before = await app.saved();
  await keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
  await keyboard.press('Enter');
  await keyboard.press('Shift+ArrowUp');
  await tabTo('Length (m)');
  await keyboard.type('2,5');
  await keyboard.press('Enter');
  await keyboard.press('Escape');
  await keyboard.press('b');
  await keyboard.press('Enter');
  await tabTo('Radius');
  await keyboard.press('Home');
  await keyboard.press('n');
  await keyboard.press('Delete');

  const after = await app.saved();
  const [from, to] = pointsOf(after, -1);
  expect(to[0] - from[0]).toBeCloseTo(2.5, 9);
  expect(from[1] - after.balls.at(-1)!.position[1]).toBeCloseTo(1, 9);
  expect(after.balls).toEqual([...before.balls, expect.objectContaining({ radius: 0.01 })]);
  expect(after.walls.slice(0, -1)).toEqual(before.walls.slice(1));
});

test('Space pauses after a button was clicked, and keys work in another script', async ({
  app,
}) => {
  await app.button('Erase').click();
  await app.page.keyboard.press('Space');
  await expect(app.button('Play')).toBeVisible();
  await app.page.locator('body').dispatchEvent('keydown', { key: 'м', code: 'KeyV' });
  await expect(app.button('Select')).toHaveAttribute('aria-pressed', 'true');
});
