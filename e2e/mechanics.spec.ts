import { Fingers } from './fingers.ts';
import { expect, type Sandbox, test } from './sandbox.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

const G = 9.81;

async function emptyOnEarth(app: Sandbox) {
  await app.menu('New scene');
  await app.rewind();
  await app.press('Gravity');
  await app.press('Earth');
}

async function stamp(app: Sandbox) {
  await app.page.locator('canvas').focus();
  await app.page.keyboard.press('Enter');
}

/** Plays a second or so, and pastes the table, which then has these columns too. */
async function tabulate(app: Sandbox, ...columns: string[]) {
  const { page } = app;
  await app.menu('Measure');
  await app.press('Data table');
  await page.getByText('Choose what to measure').click();
  await page.getByText('Columns', { exact: true }).click();
  const choices = page.getByRole('group', { name: 'Columns' });
  for (const name of columns) await choices.getByRole('button', { name, exact: true }).click();
  await app.press('Play');
  await expect(
    page.getByRole('table', { name: 'Data table' }).getByRole('cell', { name: '1.1', exact: true }),
  ).toBeAttached();
  await app.press('Pause');
  await app.press('Copy the table');
  await expect(page.getByText(/^Copied \d+ rows/)).toBeVisible();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  const [header, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  expect(rows.length).toBeGreaterThan(10);
  return rows.map((cells) =>
    Object.fromEntries(header.map((name, n) => [name.split(' (')[0], Number(cells[n])])),
  );
}

test('a pendulum that is drawn by mouse has the tension worked by hand', async ({ app }) => {
  await emptyOnEarth(app);
  await app.tool('Link');
  await app.drag([640, 200], [640, 450]);
  await app.tool('Select');
  await app.page.mouse.click(640, 300);
  await app.type('Length (m)', '1');
  await app.type('Angle from below (°)', '60');
  const rows = await tabulate(app, 'speed', 'tension');
  for (const { y, speed, tension } of rows) {
    const fallen = rows[0].y - y;
    expect(speed ** 2).toBeCloseTo(2 * G * fallen, 2);
    expect(tension).toBeCloseTo(G * (3 * (0.5 + fallen) - 1), 1);
  }
  await app.expectAccessible();
});

test('a spring that is hung by keyboard swings as worked by hand', async ({ app }) => {
  await emptyOnEarth(app);
  await app.page.keyboard.press('k');
  await app.button('Spring').press('Enter');
  await stamp(app);
  await app.type('Rest length (m)', '-1');
  await expect(app.page.getByText('Rest length must be from 0 to')).toBeVisible();
  await app.type('Rest length (m)', '1');
  await app.type('Stretch (m)', '0');
  await app.type('Stiffness (N/m)', '40');
  const rate = Math.sqrt(40);
  for (const { time, vy } of await tabulate(app)) {
    expect(vy).toBeCloseTo((-G / rate) * Math.sin(rate * time), 2);
  }
});

test('a ball falls through air as worked by hand, and the energy bars add up', async ({
  app,
  page,
}) => {
  await emptyOnEarth(app);
  await app.press('Settings');
  await page.getByRole('combobox', { name: 'Air' }).selectOption('Normal');
  await app.type('Speed (m/s)', '0');
  await app.type('Radius (m)', '0.1');
  await app.type('Mass (kg)', '0.05');
  await app.tool('Ball');
  await stamp(app);
  const top = Math.sqrt((0.05 * G) / (0.5 * 1.2 * 0.47 * Math.PI * 0.1 ** 2));
  const rows = await tabulate(app, 'speed');
  for (const { time, speed } of rows)
    expect(speed).toBeCloseTo(top * Math.tanh((G * time) / top), 2);

  await page.getByText('Choose what to measure').click();
  await app.press('Energy bars');
  await app.type('Zero of height (m)', String(rows[0].y - 100));
  await expect(app.figure('Energy bars, Sum')).toHaveText('49.05');
  expect(await app.read('Energy bars, Heat')).toBeGreaterThan(0.5);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a finger hangs a chain, and finds a lesson by a search', async ({ app, page }) => {
    const fingers = new Fingers(page);
    await emptyOnEarth(app);
    await app.tool('Link');
    await fingers.drag([100, 150], [200, 150]);
    await fingers.drag([200, 150], [300, 200]);
    expect((await app.saved()).links).toMatchObject([{ from: 0 }, { from: 0 }]);

    await app.menu('Examples');
    await page.getByRole('searchbox').fill('hoop');
    await expect(page.getByRole('dialog').getByRole('link')).toHaveText(['Sphere, disc and hoop']);
  });
});
