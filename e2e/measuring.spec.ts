import { readFile } from 'node:fs/promises';
import { ROUNDS } from '../tests/support/rounds.ts';
import { expect, Sandbox, test } from './sandbox.ts';

async function csvOf(app: Sandbox, plot: string) {
  const arriving = app.page.waitForEvent('download');
  await app.button(`${plot} as CSV`).click();
  const text = await readFile(await (await arriving).path(), 'utf8');
  const [header, ...rows] = text.trim().split(/\r?\n/);
  return { header, rows: rows.map((row) => row.split(',').map(Number)) };
}

test('a teacher heats the gas, reads the pressure, rewinds, exports and shares', async ({
  app,
  page,
  context,
}) => {
  await app.example('Gas from one speed');
  await expect(page).toHaveURL(/#example=gas$/);
  await app.runFor(3);
  await app.button('Pause').click();
  const [cold, temperature] = [await app.read('Pressure'), await app.read('Temperature')];

  await app.type('Speed (m/s)', '4');
  await expect.poll(() => app.read('Temperature')).toBeCloseTo(4 * temperature, 2);
  await expect(page).not.toHaveURL(/#/);
  expect((await csvOf(app, 'Temperature')).rows.at(-1)![1]).toBeCloseTo(4 * temperature, 2);
  await app.button('Close the panel').click();
  await app.button('Play').click();
  await app.runFor(2.5);
  await app.button('Pause').click();
  await app.menu('Measure');
  // Two means of some 400 blows each agree to well within a fifth.
  expect(Math.abs((await app.read('Pressure')) / cold / 4 - 1)).toBeLessThan(0.2);

  await app.slider('Timeline').fill('2');
  await expect.poll(() => app.read('Temperature')).toBeCloseTo(temperature, 2);
  await expect(page.getByRole('textbox', { name: 'Speed' })).toHaveValue('4');
  const { header, rows } = await csvOf(app, 'Pressure');
  expect(header).toBe('time (s),pressure (N/m),pressure over 2 s (N/m)');
  expect(rows).toHaveLength(61);
  const mean = rows.slice(1).reduce((sum, row) => sum + row[1], 0) / 60;
  expect(rows[60][2]).toBeCloseTo(mean, 8);
  expect(await app.read('Pressure')).toBeCloseTo(mean, 1);

  await page.getByText('Choose what to measure').click();
  await app.button('Collision rate').click();
  const pupil = await new Sandbox(await context.newPage()).visit(await app.link());
  await expect.poll(() => pupil.read('Temperature')).toBeCloseTo(4 * temperature, 2);
  await expect(pupil.button('Collision rate as CSV')).toBeAttached();
});

test('the region counts and the ruler measures, by pointer and by key', async ({ app, page }) => {
  await app.open({
    walls: [
      {
        points: [
          [0, 0],
          [8, 6],
        ],
      },
    ],
    balls: [
      { position: [4.5, 2.5], radius: 0.1 },
      { position: [0.5, 5], radius: 0.1 },
    ],
  });
  await app.menu('Measure');
  await app.button('Counting region').click();
  await expect(app.figure('Counting region')).toHaveText('1');
  const middleOf = async (name: string) => {
    const { x, y, width, height } = (await app.button(name).boundingBox())!;
    return [x + width / 2, y + height / 2] as const;
  };
  const [x, y] = await middleOf('Region, middle');
  await app.drag([x, y], [x + 300, y]);
  await expect(app.figure('Counting region')).toHaveText('0');

  // The wall is fitted to the height of the room, and its ends are near enough to snap to.
  await app.button('Ruler').click();
  const { height } = (await page.locator('.shell-room').boundingBox())!;
  const [across, up] = [(height * 2) / 3, height / 2];
  await app.drag(await middleOf('Ruler, start'), [x - across + 3, y + up - 3]);
  await app.drag(await middleOf('Ruler, end'), [x + across - 3, y - up + 3]);
  await expect(app.figure('Ruler length')).toHaveText('10 m at 36.9°');
  await app.button('Ruler, end').press('ArrowRight');
  await expect.poll(() => app.read('Ruler length')).toBeGreaterThan(10);
  expect((await app.saved()).walls).toHaveLength(1);
});

test('every card of the gallery has a picture, and opens its scene with its note', async ({
  app,
  page,
}) => {
  const { examples } = JSON.parse(await readFile('public/examples/index.json', 'utf8'));
  await app.button('Examples').click();
  for (const { id, title } of examples) {
    const card = page.getByRole('link', { name: title, exact: true });
    await expect(card).toHaveAttribute('href', `#example=${id}`);
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('img')).toHaveJSProperty('naturalWidth', 320);
  }
  await page.keyboard.press('Escape');
  const opened = examples.filter((_: unknown, index: number) => ROUNDS > 1 || index % 8 === 0);
  for (const { id, title, file } of opened) {
    const { lesson } = JSON.parse(await readFile(`public/examples/${file}`, 'utf8'));
    await page.goto(`./#example=${id}`);
    await expect(page).toHaveTitle(`${title} · Carom`);
    await expect(page.getByText(lesson.note)).toBeVisible();
    await expect(app.button(lesson.paused ? 'Play' : 'Pause')).toBeVisible();
    await expect(page.getByLabel(/^Measured: /)).toHaveCount(lesson.predictions?.length ?? 0);
  }
});

test("an example's link works on a first visit, and a wrong one says so", async ({ app, page }) => {
  await page.goto('about:blank');
  await app.visit('./#example=dying-bounce');
  await expect(page.getByRole('img', { name: 'Agrees' })).toBeVisible();
  await expect(page.getByLabel(/^Measured: /)).toHaveText(/^4\.06\d*\ss$/);
  await page.goto('./#example=perpetual-motion');
  await expect(page.getByRole('alert')).toContainText('no example called "perpetual-motion"');
  await expect(page).toHaveTitle('Dying bounce · Carom');
});

for (const look of [
  { colorScheme: 'light', viewport: { width: 1280, height: 720 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
] as const) {
  test.describe(`${look.colorScheme} at ${look.viewport.width} px`, () => {
    test.use(look);

    test('no view of the panel breaks a rule of axe', async ({ app, page }) => {
      await page.goto('./#example=wall-tip');
      await expect(app.figure('Case')).toBeAttached();
      await app.button('Next impact').click();
      await expect(app.figure('Impact at')).toBeAttached();
      await app.expectAccessible();
      await app.tab('Measure').click();
      for (const name of ['Histogram', 'Pressure', 'Counting region', 'Ruler'])
        await app.button(name).click();
      await app.expectAccessible();
      await app.tab('Race').click();
      await expect(app.figure('Through under swept')).toBeVisible();
      await app.expectAccessible();
      await app.menu('Examples');
      await expect(page.getByRole('dialog')).toBeVisible();
      await app.expectAccessible();
    });
  });
}
