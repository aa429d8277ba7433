import { RED } from './picture.ts';
import { expect, type Sandbox, test } from './sandbox.ts';

/** The ball's centre meets x = 4.5 at 0.9 s. */
const SHOT = {
  walls: [
    {
      points: [
        [5, -9],
        [5, 9],
      ],
    },
  ],
  balls: [{ position: [0, 0], velocity: [5, 2], radius: 0.5, mass: 2, color: '#ff0000' }],
} as const;

async function openPaused(app: Sandbox, scene: Parameters<Sandbox['open']>[0]) {
  await app.open(scene);
  await app.rewind();
}

test('a programmer sees why a fast ball tunnels, and slows it until it does not', async ({
  app,
}) => {
  await app.example('Tunnelling race');
  await expect(app.figure('Through under discrete')).toHaveText('16 of 20');
  await expect(app.figure('Through under substeps')).toHaveText('4 of 20');
  await expect(app.figure('Through under swept')).toHaveText('0 of 20');
  await expect(app.figure('Measured: Missed by the overlap test')).toHaveText('80%');
  await expect(app.figure('Stride')).toHaveText('0.5 m');

  await app.type('Speed (m/s)', '5');
  await app.type('Race lasts (s)', '0.5');
  await expect(app.page.getByText('0.500 s')).toBeVisible();
  await expect(app.figure('Through under discrete')).toHaveText('0 of 20');
  await app.type('Speed (m/s)', '30');
  await expect(app.figure('Through under discrete')).not.toHaveText('0 of 20');
  await app.slider('Race progress').press('Home');
  await expect(app.figure('Through under discrete')).toHaveText('0 of 20');
});

test('dragging the ball takes the lens through its three cases', async ({ app, page }) => {
  await openPaused(app, {
    view: { min: [-6, -3], max: [8, 5] },
    walls: [
      {
        points: [
          [-1, 0],
          [1, 0],
        ],
      },
    ],
    balls: [{ position: [4, 4], radius: 0.5, color: '#ff0000' }],
  });
  await app.button('Select').click();
  await app.menu('Explain');
  await expect(app.figure('Projection')).toHaveText('2.5');
  await expect(app.figure('Closest point')).toHaveText('(1, 0)');
  await expect(app.figure('Unit normal')).toHaveText('(0.6, 0.8)');
  await expect(app.figure('Distance')).toHaveText('5 m');
  await expect(app.figure('Case')).toContainText('t > 1');

  const { center, width: metre } = (await app.picture()).extent((r, g, b) => r > 240 && g + b < 60);
  await page.mouse.move(...center);
  await page.mouse.down();
  await page.mouse.move(center[0] - 4 * metre, center[1], { steps: 3 });
  await expect(app.figure('Case')).toContainText('0 ≤ t ≤ 1');
  await expect(app.figure('Unit normal')).toHaveText('(0, 1)');
  await page.mouse.move(center[0] - 7 * metre, center[1], { steps: 3 });
  await expect(app.figure('Case')).toContainText('t < 0');
  await expect(app.figure('Closest point')).toHaveText('(−1, 0)');
});

test('the run stops at the instant of impact, forward and back', async ({ app, page }) => {
  await openPaused(app, SHOT);
  await app.button('Next collision').click();
  await expect(app.figure('Impact at')).toHaveText('0.900000 s');
  await expect(app.figure('Contact')).toHaveText('(5, 1.8) m');
  await expect(app.figure('Normal')).toHaveText('(−1, 0)');
  await expect(app.figure('Impulse')).toHaveText('20 N s');
  const parts = page.getByRole('table', { name: 'Velocity of ball 0' }).getByRole('cell');
  await expect(parts).toHaveText(['−5', '−2', '5.385', '5', '−2', '5.385']);

  await app.button('Next collision').click();
  await expect(page.getByText('No collision in the next 1000 s.')).toBeVisible();
  await expect(app.figure('Time')).toHaveText('0.9000 s');
  await page.keyboard.press('.');
  await expect(app.figure('Impact at')).toBeHidden();
  await page.keyboard.press('[');
  await expect(app.figure('Impact at')).toHaveText('0.900000 s');

  await app.button('Settings').click();
  const bounciness = page
    .getByRole('group', { name: 'All balls' })
    .getByRole('textbox', { name: 'Bounciness' });
  await bounciness.fill('0.5');
  await bounciness.press('Enter');
  await expect(app.figure('Impulse')).toHaveText('15 N s');
  await app.button('Back by 1/60 s').click();
  await expect(app.figure('Impulse')).toBeHidden();
  await app.button('Next collision').click();
  await expect(app.figure('Impulse')).toHaveText('15 N s');
});

test('a collision that the panel would cover is brought into view', async ({ app, page }) => {
  await openPaused(app, SHOT);
  await app.button('More tools').click();
  await app.button('Hand').click();
  await app.drag([900, 300], [400, 300]);
  await app.button('Next collision').click();
  const panel = (await page.getByRole('tabpanel').boundingBox())!;
  await expect
    .poll(async () => (await app.picture()).extent(RED).center[0])
    .toBeGreaterThan(panel.x + panel.width);
});

test('a search is for the selected ball, and a long one can be cancelled', async ({
  app,
  page,
}) => {
  const crowd = Array.from({ length: 3000 }, (_, i) => ({
    position: [1 + (i % 60), 1 + Math.floor(i / 60)] as const,
    velocity: [20 * Math.cos(i), 20 * Math.sin(i)] as const,
    radius: 0.3,
  }));
  await openPaused(app, {
    walls: [
      {
        points: [
          [0, 0],
          [61, 0],
          [61, 51],
          [0, 51],
        ],
        closed: true,
      },
    ],
    balls: [{ position: [-5, 5], radius: 1 }, ...crowd],
  });
  // Past the wall, to the ball that lies outside it.
  await page.keyboard.type('nn');
  await expect(page.getByText('1 selected ball')).toBeVisible();
  await app.button('Next collision').click();
  await app.button('Cancel').click();
  await expect(page.getByText('Searching…')).toBeHidden();
  await expect(app.figure('Time')).toHaveText('0.00 s');
});

test('the timeline works by keyboard, and the play rate slows the run', async ({ app, page }) => {
  await openPaused(app, SHOT);
  await app.stepTo(1.5);
  await page.keyboard.press(',');
  await expect(app.figure('Time')).toHaveText('1.48 s');
  const keys = {
    Home: '0.00',
    ArrowRight: '0.02',
    'Shift+ArrowRight': '1.02',
    End: '1.50',
    PageDown: '1.35',
  };
  for (const [key, time] of Object.entries(keys)) {
    await app.slider('Timeline').press(key);
    await expect(app.figure('Time')).toHaveText(`${time} s`);
  }
  await app.slider('Timeline').fill('0.5');
  await expect(app.figure('Collisions')).toHaveText('0');

  await page.getByRole('combobox', { name: 'Play rate' }).selectOption('1/1000×');
  await app.button('Play').click();
  await expect(app.figure('Time')).toHaveText(/^0\.50[1-9]\d s$/);
});

test('each overlay draws on the scene, and leaves nothing when it is off', async ({ app }) => {
  await openPaused(app, { ...SHOT, balls: [{ ...SHOT.balls[0], position: [4.45, 0] }] });
  await app.menu('Explain');
  await app.button('Lens').click();
  await expect(app.figure('Case')).toBeHidden();
  const { data: plain } = (await app.picture()).png;
  const isPlain = async () => (await app.picture()).png.data.equals(plain);
  for (const name of ['Velocities', 'Path ahead', 'Walls considered']) {
    await app.button(name).click();
    await expect.poll(isPlain, name).toBe(false);
    await app.button(name).click();
    await expect.poll(isPlain, name).toBe(true);
  }
});
