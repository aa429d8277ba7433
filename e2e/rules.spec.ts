import { expect, test } from './sandbox.ts';

const RED = '#ff0000';

test('a race with a score is built in the inspector, plotted and won', async ({ app, page }) => {
  const balls = [
    { position: [-0.2, 0.5], velocity: [4, 0], radius: 0.1 },
    { position: [-0.6, -0.5], velocity: [4, 0], radius: 0.1, color: RED },
  ] as const;
  await app.open({
    balls,
    walls: [
      {
        points: [
          [0, -1],
          [0, 1],
        ],
      },
    ],
  });
  await app.rewind();
  await app.tool('Select');
  await app.menu('Select all');
  const pick = (name: string, option: string) =>
    page.getByRole('combobox', { name, exact: true }).selectOption(option);
  await pick('Lets through', 'all (a sensor)');
  await pick('Add a rule', 'Add to a counter');
  await app.type('Counter', '{bad}');
  await expect(page.getByText('without braces')).toBeVisible();
  await app.type('Counter', 'Red team');
  await app.press('Options of rule 1');
  await pick('Only balls of', 'Red');
  await app.type('Points to add', '5');
  await app.press('Settings');
  await app.tab('Rules').click();
  await app.type('Start of Red team', '5');
  await pick('Add a rule for both', 'Grow the ball');
  await pick('Add a timed rule', 'Freeze it');
  await app.type('Its time (s)', '60');
  await page.getByRole('checkbox', { name: 'When a counter reaches a score' }).check();
  await app.expectAccessible();
  expect(await app.saved()).toMatchObject({
    walls: [{ sensor: true, rules: [{ action: 'count', counter: 'Red team', only: RED, by: 5 }] }],
    counters: [{ name: 'Red team', start: 5 }],
    ballRules: { onHit: [{ action: 'resize' }], onTimer: [{ action: 'freeze' }], timer: 60 },
    ending: { score: 10 },
  });

  await app.menu('Measure');
  await app.press('Counters');
  await expect(app.figure('Counters, Red team')).toHaveText('5');
  await app.press('Play');
  await expect(app.figure('Counters, Red team')).toHaveText('10');
  await expect(page.getByText('Red team wins')).toBeAttached();
  await expect(app.figure('Collisions')).toHaveText('0');
});
