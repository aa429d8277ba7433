import { GREEN, type Match, RED } from './picture.ts';
import { expect, test } from './sandbox.ts';

const VIEW = { min: [-3, -2], max: [3, 2] } as const;
const GATE = {
  points: [
    [1, -1],
    [1, 1],
  ],
  thickness: 0.1,
  color: '#00ff00',
} as const;
const SHOT = { position: [0, 0], velocity: [4, 0], radius: 0.2, color: '#ff0000' } as const;

test('an emitter and a drain are drawn from More tools, edited and saved', async ({
  app,
  page,
}) => {
  await app.open({ view: VIEW });
  await app.rewind();
  const draw = async (tool: string, from: [number, number], to: [number, number]) => {
    await app.button('More tools').click();
    await app.button(tool).click();
    await app.drag(from, to);
  };
  await draw('Emitter', [300, 300], [420, 300]);
  await draw('Drain', [700, 300], [760, 300]);
  await app.button('Select').click();
  await page.mouse.click(300, 300);
  await expect(app.figure('Selection')).toHaveText('1 emitter');
  await app.type('Rate (a second)', '5');
  await app.type('Spread (°)', '0');
  await page.getByLabel('Any colour').fill('#ff0000');
  await app.button('Settings').click();
  await app.type('Seed of the scene', '42');
  await app.button('Settings').click();
  await page.mouse.click(500, 500);

  await app.button('Play').click();
  await app.runFor(2);
  await app.button('Pause').click();
  const { right } = (await app.picture()).extent(RED);
  expect(right).toBeGreaterThan(520);
  expect(right).toBeLessThan(680);
  expect(await app.saved()).toMatchObject({
    seed: 42,
    emitters: [{ rate: 5, spread: 0 }],
    drains: [{}],
  });
});

test('rules are picked in the inspector, and a broken wall is gone until Reset', async ({
  app,
  page,
}) => {
  await app.open({ view: VIEW, walls: [GATE], balls: [SHOT] });
  await app.rewind();
  const start = await app.picture();
  await page.keyboard.press('n');
  const add = page.getByRole('combobox', { name: 'Add a rule' });
  for (const rule of ['Remove it', 'Grow the ball', 'Break the wall']) await add.selectOption(rule);
  await app.button('Delete rule 1').click();
  await app.type('Factor on the radius', '2');
  await app.type('Break after (hits)', '1');
  await page.keyboard.press('Escape');
  await app.stepTo(0.3);
  const after = await app.picture();
  expect(after.extent(GREEN).area).toBe(0);
  expect(after.extent(RED).width / start.extent(RED).width).toBeCloseTo(2, 1);
  await app.button('Reset').click();
  await expect
    .poll(async () => (await app.picture()).extent(GREEN).area)
    .toBe(start.extent(GREEN).area);
});

test('a look and a melody are kept by Start from here, and a bad note is refused', async ({
  app,
  page,
}) => {
  await app.open({ view: VIEW, balls: [SHOT] });
  await app.rewind();
  await app.stepTo(0.1);
  await app.button('Settings').click();
  await app.tab('Look').click();
  await app.button('Black').click();
  await app.type('Trails (s)', '0.5');
  await app.tab('Sound').click();
  await app.button('Melody').click();
  await app.type('Melody', 'C4 H4');
  await expect(page.getByText('note 2, "H4", is not a note')).toBeVisible();
  await app.type('Melody', 'C4 Bb3');
  for (let step = 0; step < 12; step++) await app.button('Step').click();
  await expect(app.figure('Time')).toHaveText('0.30 s');
  const picture = await app.picture();
  const TAIL: Match = (red, green, blue) => red > 60 && green < 20 && blue < 20;
  expect(picture.colorAt([3, 3])[0]).toBeLessThan(30);
  expect(picture.extent(TAIL).width).toBeGreaterThan(1.8 * picture.extent(RED).width);
  await app.menu('Start from here');
  await expect(app.figure('Time')).toHaveText('0.00 s');
  expect(await app.saved()).toMatchObject({
    look: { trails: 0.5, background: '#000000' },
    sound: { pitch: 'melody', melody: 'C4 Bb3' },
  });
});

test('Present hides the controls and fills the window, until Escape', async ({ app, page }) => {
  await app.open({ view: VIEW, balls: [SHOT] });
  await app.rewind();
  const before = (await app.picture()).extent(RED);
  await app.menu('Present');
  await expect(app.button('Menu')).toBeHidden();
  // 4 m of height in 720 pixels.
  expect((await app.picture()).extent(RED).width).toBeCloseTo(72, -0.6);
  await page.keyboard.press('Escape');
  await expect(app.button('Menu')).toBeVisible();
  expect((await app.picture()).extent(RED)).toEqual(before);
});

test.describe('on a dark phone', () => {
  test.use({ colorScheme: 'dark', viewport: { width: 360, height: 740 } });

  test('the rules, More tools and Export video break no rule of axe', async ({ app, page }) => {
    const rules = [{ action: 'recolor', color: '#123456' }, { action: 'split' }] as const;
    await app.open({ walls: [{ ...GATE, rules }], sound: { pitch: 'wall' } });
    await app.rewind();
    await page.keyboard.press('n');
    await app.button('Settings').click();
    await app.button('More tools').click();
    await app.expectAccessible();
    await app.menu('Export video');
    await expect(app.button('Export')).toBeEnabled();
    await app.expectAccessible();
  });
});
