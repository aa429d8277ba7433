import { LANE, openLane } from './main-flow.ts';
import { GREEN, INK, Picture, RED } from './picture.ts';
import { expect, Sandbox, test } from './sandbox.ts';

const FUNNEL = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 60">
  <g fill="none" stroke="#000"><path d="M0 0 C10 30 40 30 44 60"/><path d="M100 0 C90 30 60 30 56 60"/></g>
  <text y="10">funnel</text></svg>`;

test('a marble run is built, reloaded, shared, and runs the same in a clean profile', async ({
  app,
  page,
  browser,
}) => {
  await app.menu('New scene');
  await app.button('Rectangle').click();
  await app.drag([300, 90], [900, 570]);
  await app.drop('funnel.svg', FUNNEL, [600, 380]);
  await expect(page.getByText(/text/i).filter({ hasText: /skipped|left out/i })).toBeVisible();
  await app.button('Fill').click();
  await app.type('Radius (m)', '0.07');
  await app.type('Count', '200');
  await app.drag([430, 130], [770, 250]);
  await app.button('Settings').click();
  await app.button('Earth').click();
  const built = await app.saved();
  expect([built.walls.length, built.balls.length]).toEqual([3, 200]);

  await page.reload();
  expect(await app.saved()).toEqual(built);
  const link = await app.link();
  const visitor = await new Sandbox(await browser.newPage()).visit(link);
  expect(await visitor.saved()).toEqual(built);

  const outcomes = [];
  for (const side of [app, visitor]) {
    await side.rewind();
    await side.stepTo(1);
    const picture = (await side.download('Export SVG')).bytes.toString();
    // The theme colours a ball that has no colour of its own by its id, which is not saved.
    outcomes.push([await side.read('Collisions'), picture.replace(/ fill="#\w+"/g, '')]);
  }
  expect(outcomes[0][0]).toBeGreaterThan(100);
  expect(outcomes[1]).toEqual(outcomes[0]);
  await visitor.page.close();
});

test('a reload straight after a stroke keeps it, and the view, in the one scene', async ({
  app,
  page,
}) => {
  await app.button('Zoom out').click();
  for (const y of [200, 300]) {
    await app.drag([500, y], [700, y]);
    await page.reload();
    await expect.poll(async () => (await app.picture()).has(INK, [600, y])).toBe(true);
  }
  await app.menu('Recent scenes');
  await expect(page.getByRole('listitem')).toHaveText([/5 walls/]);
});

test('two tabs keep their own work', async ({ app, context }) => {
  await app.drag([500, 200], [700, 200]);
  await app.menu('Recent scenes');
  await expect(app.page.getByRole('listitem')).toHaveCount(1);
  await app.button('Close').click();
  const other = await new Sandbox(await context.newPage()).visit();
  expect((await other.saved()).walls).toHaveLength(4);
  await other.menu('Clear');
  await app.drag([500, 300], [700, 300]);
  for (const { page } of [app, other]) await page.reload();
  expect([(await app.saved()).walls.length, (await other.saved()).walls.length]).toEqual([5, 0]);
});

test('a link opens beside the visitor’s own drawing, and a cut one is explained', async ({
  app,
  page,
}) => {
  await app.open(LANE, 'Theirs');
  const link = await app.link();
  await app.open({}, '<b>Mine</b>');
  await app.drag([500, 200], [700, 200]);
  const mine = await app.saved();

  await page.goto('about:blank');
  await app.visit(link.slice(0, -12));
  await expect(page.getByRole('alert')).toContainText(/link/);
  expect(await app.saved()).toEqual(mine);

  await app.visit(link);
  await expect(page).toHaveTitle('Theirs · Carom');
  await app.menu('Recent scenes');
  await page.getByRole('button', { name: '<b>Mine</b>' }).click();
  await expect(page).toHaveTitle('<b>Mine</b> · Carom');
  expect(await app.saved()).toEqual(mine);
});

test('a scene too long for a link is offered as a file', async ({ app, page }) => {
  await app.button('Pause').click();
  const balls = Array.from({ length: 6000 }, (_, i) => ({
    position: [i * Math.PI, Math.sin(i)] as const,
    radius: 0.1,
  }));
  await app.open({ balls });
  await app.button('Share').click();
  await expect(page.getByText('too large for a link')).toBeVisible();
  const arriving = page.waitForEvent('download');
  await app.button('Download the file').click();
  expect((await arriving).suggestedFilename()).toBe('Test scene.carom.json');
});

test('Start from here makes the present the start', async ({ app }) => {
  await openLane(app);
  await app.stepTo(0.25);
  await app.menu('Start from here');
  await expect(app.figure('Time')).toHaveText('0.00 s');
  expect((await app.saved()).balls[0].position[0]).toBeCloseTo(2, 9);
});

const STORAGE_FAULTS = {
  blocking: () => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  },
  full: () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  },
};

for (const [fault, script] of Object.entries(STORAGE_FAULTS)) {
  test(`storage that is ${fault} is reported, and the page goes on`, async ({ app, page }) => {
    await page.addInitScript(script);
    await app.visit();
    await app.drag([500, 300], [700, 300]);
    await expect(page.getByRole('alert')).toContainText(fault);
    await app.open(LANE);
    await app.menu('Recent scenes');
    await page.getByRole('button', { name: 'Untitled scene' }).click();
    await expect(page).toHaveTitle('Carom');
    expect((await app.saved()).walls).toHaveLength(4);
  });
}

test('a bad file gets one line that names the place, and the scene is untouched', async ({
  app,
}) => {
  const before = await app.saved();
  await app.choose('bad.json', '{"balls":[{"position":[0,0],"radius":-1}]}');
  await expect(app.page.getByRole('alert')).toContainText('bad.json: balls[0].radius');
  expect(await app.saved()).toEqual(before);
});

test('pasted cells are added as one undo step, and a particle file opens', async ({
  app,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openLane(app);
  await page.evaluate(() => navigator.clipboard.writeText('X\tY\tRadius\n3\t1,5\t0,3\n'));
  await page.keyboard.press('ControlOrMeta+v');
  await expect(app.figure('Selection')).toHaveText('1 ball');
  expect((await app.saved()).balls[1]).toMatchObject({ position: [3, 1.5], radius: 0.3 });
  await app.button('Undo').click();
  await expect(app.button('Undo')).toBeDisabled();

  await app.drop('two.txt', '2\n.2 .5 .01 0 .05 1 255 0 0\n.8 .5 0 0 .05 1 0 0 0\n', [600, 300]);
  await expect(page).toHaveTitle('two · Carom');
  expect((await app.saved()).balls).toHaveLength(2);
});

test('the exported PNG shows the view at twice its size', async ({ app }) => {
  const { at } = await openLane(app);
  const picture = new Picture((await app.download('Export PNG')).bytes);
  const doubled = (x: number, y: number) => [2 * at(x, y)[0], 2 * at(x, y)[1]] as const;
  expect(picture.has(RED, doubled(1, 2.5))).toBe(true);
  expect(picture.has(GREEN, doubled(5, 5))).toBe(true);
});
