import type { Page } from '@playwright/test';
import { LANE, openLane } from './main-flow.ts';
import { INK } from './picture.ts';
import { expect, pointsOf, Sandbox, test } from './sandbox.ts';

function paste(page: Page, text: string) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function reload(app: Sandbox) {
  await app.page.reload();
  await expect(app.button('Pause')).toBeVisible();
}

test('rewinding, a click and a video’s shape take no wall out of the drawing', async ({
  app,
  page,
}) => {
  const { at } = await openLane(app);
  const inkAlong = async (y: number) => {
    const picture = await app.picture();
    const [left, top] = at(3, y);
    const inked = Array.from({ length: 100 }, (_, n) =>
      [-1, 0, 1].some((down) => INK(...picture.colorAt([left + n, top + down]))),
    );
    return ['none', 'dashed', 'solid'][
      Number(inked.includes(true)) + Number(!inked.includes(false))
    ];
  };
  await app.stepTo(0.25);
  await app.drag(at(2, 4), at(6, 4));
  await expect.poll(() => inkAlong(4)).toBe('solid');
  await app.slider('Timeline').fill('0.1');
  await expect(page.getByText('Before later edits')).toBeVisible();
  await expect.poll(() => inkAlong(4)).toBe('dashed');

  await app.menu('Export video');
  await app.button('Square').click();
  await app.button('Close').click();
  await app.button('Select').click();
  await page.getByRole('combobox', { name: 'Play rate' }).selectOption('1/1000×');
  await app.button('Play').click();
  await page.mouse.click(...at(1.4, 2.5));
  await expect(app.figure('Selection')).toHaveText('1 ball');
  await expect(app.slider('Timeline')).toHaveAttribute('max', '0.25');

  await app.slider('Timeline').press('Home');
  await app.button('Wall').click();
  await app.drag(at(2, 1), at(6, 1));
  await expect.poll(async () => [await inkAlong(4), await inkAlong(1)]).toEqual(['solid', 'solid']);
  await reload(app);
  expect(await app.saved()).toMatchObject({ walls: { length: 3 }, video: { shape: 'square' } });
});

test('a box that is dragged aside while it runs comes back with its balls, and with its Undo', async ({
  app,
}) => {
  const { at } = await openLane(app);
  await app.button('Select').click();
  await app.button('Play').click();
  await app.runFor(0.1);
  await app.drag(at(2, 5), at(6, 5));
  await reload(app);
  const scene = await app.saved();
  const [[left]] = pointsOf(scene, 0);
  expect(left).toBeCloseTo(4, 1);
  expect(scene.balls[0].position[0] - left).toBeCloseTo(1, 6);
  await app.button('Undo').click();
  expect(await app.saved()).toMatchObject({ walls: LANE.walls, balls: LANE.balls });
});

test('the inspector says how many of the balls that it counts are gone', async ({ app, page }) => {
  const resting = { position: [5, 1], radius: 0.2 } as const;
  const drains = [{ position: [2, 2.5], radius: 0.5 }] as const;
  await app.open({ ...LANE, balls: [...LANE.balls, resting], drains });
  await expect(page.getByText('All 2 balls, 1 gone')).toBeVisible();
  await app.rewind();
  await expect(page.getByText('All 2 balls', { exact: true })).toBeVisible();
});

test('a drawing that was cleared or deleted is brought back', async ({ app, page }) => {
  await app.open(LANE, 'Mine');
  await app.drag([500, 300], [700, 300]);
  const mine = await app.saved();
  await app.menu('Clear');
  await reload(app);
  await expect(page.getByText(/seven days/)).toBeHidden();
  await app.menu('Recent scenes');
  await expect(page.getByText(/may clear it all/)).toBeVisible();
  const entries = page.getByRole('dialog').getByRole('listitem');
  await expect(entries).toHaveText([/0 walls/, /2 walls/]);
  await expect(entries.locator('img')).toHaveCount(2);
  await app.expectAccessible();
  await entries.last().getByRole('button', { name: 'Mine' }).click();
  await expect(app.page.getByText('The ball', { exact: true })).toBeVisible();

  await app.menu('New scene');
  await app.menu('Recent scenes');
  await entries.filter({ hasText: '2 walls' }).getByRole('button', { name: 'Delete' }).dblclick();
  await expect(app.button('Restore')).toHaveCount(1);
  await reload(app);
  await app.menu('Recent scenes');
  await app.button('Restore').click();
  await entries.filter({ hasText: '0 walls' }).getByRole('button', { name: 'Delete' }).click();
  page.once('dialog', (question) => question.accept());
  await app.button('Empty the bin').click();
  await expect(entries).toHaveText([/2 walls/]);
  await entries.getByRole('button', { name: 'Mine' }).click();
  await expect(page).toHaveTitle('Mine · Carom');
  expect(await app.saved()).toEqual(mine);
});

test('what is being typed survives a reload, and is one undo step', async ({ app, page }) => {
  await app.button('Text note').click();
  await page.mouse.click(500, 300);
  await page.keyboard.type('First');
  await page.keyboard.press('Enter');
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Text note').click();
  await page.mouse.click(500, 300);
  await page.keyboard.type('So far');
  await reload(app);
  await page.getByRole('textbox', { name: 'Speed (m/s)' }).fill('7');
  await reload(app);
  await expect(app.slider('Speed')).toHaveAttribute('aria-valuetext', '7 m/s');
  expect((await app.saved()).notes).toMatchObject([{ text: 'So far' }]);
});

test('a typed number is never guessed at, and Undo works from its field', async ({ app, page }) => {
  await app.open(LANE);
  const speed = page.getByRole('textbox', { name: 'Speed (m/s)' });
  await app.type('Speed (m/s)', '1,000');
  await expect(page.getByText(/ambiguous.*1000 or 1/)).toBeVisible();
  await speed.click();
  await page.keyboard.type('12');
  await page.keyboard.press('Enter');
  await expect(app.slider('Speed')).toHaveAttribute('aria-valuetext', '12 m/s');
  for (const [chord, text] of [
    ['z', '4'],
    ['Shift+z', '12'],
    ['z', '4'],
  ]) {
    await page.keyboard.press(`ControlOrMeta+${chord}`);
    await expect(speed).toHaveValue(text);
  }
  await speed.blur();
  await expect(app.button('Undo')).toBeDisabled();
  await app.button('Fill').click();
  await app.type('Count', '1,000');
  await expect(page.getByRole('textbox', { name: 'Count', exact: true })).toHaveValue('1000');
});

test('a closed storage connection is made again, and a user of Safari hears once that storage may go', async ({
  app,
  page,
  context,
}) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (this: IDBDatabase, ...args) {
      addEventListener('drop-connections', () => this.close());
      return transaction.apply(this, args);
    };
  });
  await reload(app);
  const notice = page.getByText(/seven days/);
  await app.drag([500, 300], [700, 300]);
  await expect(notice).toBeVisible();
  await reload(app);
  await page.evaluate(() => dispatchEvent(new Event('drop-connections')));
  await app.drag([500, 400], [700, 400]);
  const other = new Sandbox(await context.newPage());
  await expect.poll(async () => (await (await other.visit()).saved()).walls.length).toBe(5);
  expect([await notice.count(), await page.getByRole('alert').count()]).toEqual([0, 0]);
});

test('pasted text adds copies, opens a scene, or says what is wrong with it', async ({
  app,
  page,
}) => {
  await app.open(LANE);
  await app.drag([500, 300], [700, 300]);
  for (const [text, problem] of [
    ['0', /particles, found "0"/],
    ['1\t2\t0.1\n3\t4\t0.1', /header/],
    ['{"format":"carom"}', /no balls/],
  ] as const) {
    await paste(page, text);
    await expect(page.getByRole('alert')).toContainText(problem);
  }
  await expect(app.button('Undo')).toBeEnabled();

  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+c');
  await page.keyboard.press('ControlOrMeta+v');
  await expect(page.getByText('1 selected ball')).toBeVisible();
  await expect.poll(async () => (await app.saved()).walls.length).toBe(4);

  const theirs = { ...(await app.saved()), name: 'Theirs', gravity: [0, -3] };
  await paste(page, JSON.stringify(theirs));
  await expect(page.getByText(/own drawing.*Recent scenes/)).toBeVisible();
  expect(await app.saved()).toEqual(theirs);
});

test('a link opens playing and says where the drawing is, and a damaged one gives way to edits', async ({
  app,
  page,
}) => {
  await app.open(LANE, 'Theirs');
  const link = await app.link();
  await app.open({}, 'Mine');
  await page.goto('about:blank');
  await app.visit(link.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText(/link/);
  await app.drag([500, 300], [700, 300]);
  await reload(app);
  expect([(await app.saved()).walls.length, await page.getByRole('alert').count()]).toEqual([1, 0]);

  await app.button('Pause').click();
  await app.visit(link);
  await expect(page).toHaveTitle('Theirs · Carom');
  await expect(page.getByText(/own drawing.*Recent scenes/)).toBeVisible();
  await app.runFor(0.1);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('a double tap on the bin deletes one scene, which Restore brings back', async ({
    app,
    page,
  }) => {
    for (const name of ['One', 'Two', 'Three']) await app.open(LANE, name);
    await app.menu('Recent scenes');
    const bin = (await app.button('Delete').first().boundingBox())!;
    for (const _ of [1, 2])
      await page.touchscreen.tap(bin.x + bin.width / 2, bin.y + bin.height / 2);
    await expect(app.button('Restore')).toHaveCount(1);
    await app.button('Restore').tap();
    await expect(app.button('Empty the bin')).toBeDisabled();
    await page.getByRole('button', { name: 'Two' }).tap();
    await expect(page).toHaveTitle('Two · Carom');
  });
});
