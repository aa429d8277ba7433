import { PNG } from 'pngjs';
import { LANE } from './main-flow.ts';
import { GREEN, type Match, RED } from './picture.ts';
import { expect, test } from './sandbox.ts';

const WHITE: Match = (r, g, b) => r > 253 && g > 253 && b > 253;

/** Twice as wide as high, red above and green below. */
function flag() {
  const png = new PNG({ width: 400, height: 200 });
  for (let at = 0; at < png.data.length; at += 4)
    png.data.set(at < png.data.length / 2 ? [255, 0, 0, 255] : [0, 255, 0, 255], at);
  return { name: 'flag.png', mimeType: 'image/png', buffer: PNG.sync.write(png) };
}

for (const painter of ['@webgl', '@no-webgl']) {
  test(`a ball wears a label, and a picture that turns with it ${painter}`, async ({
    app,
    page,
  }) => {
    const ball = { position: [0, 0], radius: 1, spin: 2 * Math.PI, color: '#000080' } as const;
    await app.open({ view: { min: [-3, -3], max: [3, 3] }, balls: [ball] });
    await app.rewind();
    await page.keyboard.press('n');
    await app.type('Label', '<b>Red</b>');
    // Unlike the spot, which it replaces, the text is pure white.
    await expect.poll(async () => (await app.picture()).extent(WHITE).width).toBeGreaterThan(100);

    const choosing = page.waitForEvent('filechooser');
    await app.button('Choose a picture').click();
    await (await choosing).setFiles(flag());
    await expect.poll(async () => (await app.picture()).extent(RED).area).toBeGreaterThan(1000);
    const upright = await app.picture();
    const red = upright.extent(RED);
    expect(red.area / red.width ** 2).toBeCloseTo(Math.PI / 8, 1);
    expect(red.center[1]).toBeLessThan(upright.extent(GREEN).center[1]);
    await app.stepTo(0.25);
    const turned = await app.picture();
    expect(turned.extent(GREEN).center[0] - turned.extent(RED).center[0]).toBeGreaterThan(50);
    const svg = (await app.download('Export SVG')).bytes.toString();
    expect(svg).toMatch(/<image .*href="data:image.*>&#60;b&#62;Red/s);
  });
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test('one peg becomes a board, which one Undo takes back', async ({ app, page }) => {
    await app.open({
      walls: [{ points: [[0, 0]], thickness: 0.2 }],
      view: { min: [-1, -4], max: [4, 1] },
    });
    await app.menu('Select all');
    await app.button('Settings').tap();
    await app.button('Grid').tap();
    await app.type('Columns', '7');
    await page.getByRole('checkbox', { name: 'Stagger the rows' }).tap();
    await app.button('Select the whole pattern').tap();
    await expect(app.figure('Selection')).toHaveText('28 walls');
    await app.button('Undo').tap();
    expect((await app.saved()).walls).toHaveLength(1);
  });
});

test('the view follows a ball, and is the same at the same time of the run', async ({
  app,
  page,
}) => {
  const ball = { position: [0, 0], velocity: [30, 0], radius: 0.3, color: '#ff0000' } as const;
  await app.open({ view: { min: [-4, -3], max: [4, 3] }, balls: [ball] });
  await app.rewind();
  const seen = async () => (await app.picture()).extent(RED).center[0];
  await app.button('Settings').click();
  await app.tab('Look').click();
  await app.button('A ball').click();
  await app.button('Settings').click();
  await app.stepTo(0.5);
  const halfway = await seen();
  expect(halfway).toBeGreaterThan(640);
  await app.slider('Timeline').press('Home');
  await expect.poll(seen).toBeLessThan(halfway - 100);
  await app.slider('Timeline').press('End');
  await expect.poll(seen).toBe(halfway);
  await page.goto((await app.link()).replace('#', 'player.html#'));
  await app.runFor(1);
  expect((await app.picture()).extent(RED).area).toBeGreaterThan(1000);
});

test('a track of a MIDI file becomes the tune, and a broken file changes nothing', async ({
  app,
  page,
}) => {
  await app.drop('noise.mid', 'MThd, and then nothing of use', [400, 300]);
  await expect(page.getByText('noise.mid: this MIDI file is cut off or damaged')).toBeVisible();
  const choosing = page.waitForEvent('filechooser');
  await app.menu('Open');
  await (await choosing).setFiles('docs/fur-elise.mid');
  await page.getByRole('button', { name: /^Left hand/ }).click();
  await expect(app.button('Sound')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Settings').click();
  await app.tab('Sound').click();
  await expect(page.getByRole('textbox', { name: 'Melody' })).toHaveValue(/^A2 E3 A3 E2/);
  await app.button('Another track').click();
  await page.getByRole('button', { name: /^All together/ }).press('Enter');
  const { sound, walls } = await app.saved();
  expect(sound?.melody).toMatch(/^E5 D#5 E5 D#5 E5 B4 D5 C5 A2\+A4 E3/);
  expect(walls.length).toBeGreaterThan(0);
});

test('a typed note counts live, and the run pauses under its winner’s name', async ({
  app,
  page,
}) => {
  const rules = [{ action: 'count', counter: 'points', by: 1e9 }, { action: 'finish' }] as const;
  await app.open({
    view: { min: [-4, -3], max: [4, 3] },
    walls: [
      {
        points: [
          [2, -3],
          [2, -1],
        ],
        sensor: true,
        rules,
      },
    ],
    balls: [{ position: [0, -2], velocity: [4, 0], radius: 0.05, color: '#00ff00', label: 'Ada' }],
    notes: [{ position: [-3, 0], text: 'Score', size: 0.6, color: '#ff0000' }],
  });
  await expect(page.getByText('Ada wins!')).toBeAttached();
  await expect(app.button('Play')).toBeVisible();
  await expect.poll(async () => (await app.picture()).extent(GREEN).width).toBeGreaterThan(150);
  await app.press('Reset');
  await expect(page.getByText('Ada wins!')).not.toBeAttached();

  await app.tool('Text note');
  await page.mouse.click(...((await app.picture()).extent(RED).center as [number, number]));
  await page.getByRole('textbox', { name: 'Note' }).fill('{points}');
  await page.keyboard.press('Enter');
  const width = async () => (await app.picture()).extent(RED).width;
  await expect.poll(width).toBeLessThan(50);
  await app.press('Play');
  await expect.poll(width).toBeGreaterThan(200);
  expect((await app.download('Export SVG')).bytes.toString()).toContain('>1000000000<');
});

test('a view that follows downwards takes the middle of the window when a panel closes', async ({
  app,
}) => {
  const follow = { target: 'ball', ball: 0, axes: 'y' } as const;
  const view = { min: [-5, -10], max: [15, 15] } as const;
  await app.open({ ...LANE, view, follow, lesson: { note: 'A lane.' } });
  await app.runFor(0.2);
  const middle = async () => (await app.picture()).extent(GREEN).center[0];
  await expect.poll(middle).toBeGreaterThan(750);
  await app.press('Close the panel');
  await expect.poll(middle).toBeCloseTo(640, -1);
});
