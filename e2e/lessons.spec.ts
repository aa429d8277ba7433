import { expect, Sandbox, test } from './sandbox.ts';

const verdicts = (app: Sandbox, name: string) => app.page.getByRole('img', { name, exact: true });

test('a prediction follows an edit or says that it no longer applies, also in a link', async ({
  app,
  page,
  context,
}) => {
  await app.example('Projectile');
  await page.getByRole('combobox', { name: 'Play rate' }).selectOption('4×');
  await expect(verdicts(app, 'Agrees')).toHaveCount(3);
  await app.type('Speed (m/s)', '20');
  await expect(page.getByText('Before the change: 10.1937 m, as predicted.')).toBeVisible();
  await app.button('Measure anew').click();
  await expect(app.figure('Measured: Range at 45°')).toHaveText(/^40\.7747\sm$/);
  await expect(verdicts(app, 'Agrees')).toHaveCount(3);

  await app.type('Radius (m)', '0.1');
  const pupil = await new Sandbox(await context.newPage()).visit(await app.link());
  await expect(pupil.page.getByText('what was predicted no longer applies')).toBeVisible();
  await expect(pupil.figure('Measured: Range at 45°')).toHaveText(/^40\.8\d*\sm$/);
  await expect(verdicts(pupil, 'Differs')).toHaveCount(0);
  await pupil.expectAccessible();
});

test('a link holds the whole panel, and the pressure can go back to all walls', async ({
  app,
  page,
  context,
}) => {
  await app.example('Piston');
  await app.button('Pause').click();
  await app.button('Select').click();
  await page.keyboard.press('Control+a');
  await expect(page.getByText('On the marked walls')).toBeAttached();
  await page.getByText('Choose what to measure').click();
  await app.button('Ruler').click();
  const ruler = (await app.figure('Ruler length').textContent())!;
  await app.tab('Explain').click();

  const pupil = await new Sandbox(await context.newPage()).visit(await app.link());
  await expect(pupil.tab('Explain')).toHaveAttribute('aria-selected', 'true');
  await pupil.tab('Measure').click();
  await expect(pupil.figure('Ruler length')).toHaveText(ruler);
  await pupil.button('All walls').click();
  await expect(pupil.page.getByText('On all walls')).toBeAttached();
});

test('the lens, Ball speed and the race follow the balls of an emitter', async ({ app }) => {
  await app.open({
    walls: [{ arc: { center: [0, 0], radius: 5 } }],
    ballCollisions: false,
    emitters: [{ position: [1, 0], speed: 3, rate: 10, cap: 4 }],
    lesson: { overlays: ['lens'], plots: ['speed'] },
  });
  await expect(app.figure('Arc')).toHaveText('(0, 0), 5 m');
  await app.tab('Measure').click();
  await expect(app.figure('Ball speed')).toHaveText('3');
  await app.button('Follow the newest').click();
  await expect(app.page.getByText('the oldest in the run')).toBeHidden();
  await app.tab('Race').click();
  await expect(app.figure('Through under swept')).toHaveText('0 of 4');
});

test('a gallery that does not load says so, can be left, and can be tried again', async ({
  page,
}) => {
  const app = await new Sandbox(page).visit();
  await page.route('**/examples/index.json*', () => {});
  await app.button('Examples').click();
  await expect(page.getByText('Loading the examples…')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.route('**/examples/index.json*', (route) => route.abort());
  await app.button('Examples').click();
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await app.button('Try again').click();
  await expect(page.getByRole('link', { name: 'Piston' })).toBeAttached();
});

test('the details of a selected ball leave the lens in view', async ({ app, page }) => {
  await page.goto('./#example=distance');
  await expect(app.figure('Case')).toBeAttached();
  await page.keyboard.type('nnnnn');
  const details = (await page.locator('.inspector-details').boundingBox())!;
  const isBall = (r: number, g: number, b: number) => r < 60 && g > 110 && g < 150 && b > 180;
  const ball = (await app.picture()).extent(isBall);
  expect(ball.area).toBeGreaterThan(0);
  expect(ball.right).toBeLessThan(details.x);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('the predictions and a whole plot are in view with the scene', async ({ app, page }) => {
    for (const id of ['cradle', 'rolling', 'piston']) {
      await page.goto(`./#example=${id}`);
      await expect(page).toHaveTitle(new RegExp(id, 'i'));
      await expect(page.getByRole('table', { name: 'Predictions' })).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('img', { name: /^Plot of/ }).first()).toBeInViewport({
        ratio: 1,
      });
      expect((await page.locator('.shell-room').boundingBox())!.height).toBeGreaterThan(180);
    }
    await app.button('Next collision').tap();
    await expect(app.figure('Impulse')).toBeInViewport({ ratio: 1 });
  });
});

test('a run that is decided before its prediction is due plays on to the tick', async ({ app }) => {
  const measure = { kind: 'count', region: { min: [-2, -2], max: [2, 2] } };
  const predictions = [{ label: 'Balls inside', measure, value: 1, after: 1.5 }];
  await app.open({
    balls: [{ position: [0, 0], radius: 0.2 }],
    ending: { seconds: 0.1 },
    lesson: { note: 'One ball stays.', predictions },
  });
  await expect(app.page.getByText('The end')).toBeAttached();
  await expect.poll(() => app.read('Time')).toBeGreaterThan(1.5);
});
