import { ACCENT, GREEN, INK, RED } from './picture.ts';
import { expect, pointsOf, type Sandbox } from './sandbox.ts';

/** A green box of 10 by 5 m, with one red ball flying along its middle. */
export const LANE = {
  walls: [
    {
      points: [
        [0, 0],
        [10, 0],
        [10, 5],
        [0, 5],
      ],
      closed: true,
      color: '#00ff00',
    },
  ],
  balls: [{ position: [1, 2.5], velocity: [4, 0], radius: 0.2, color: '#ff0000' }],
} as const;

/** Opens the lane, paused at its start, and gives the pixel at which a point of it is drawn. */
export async function openLane(app: Sandbox) {
  await app.open(LANE);
  await app.rewind();
  await expect.poll(async () => (await app.picture()).extent(GREEN).area).toBeGreaterThan(1000);
  const { center, width } = (await app.picture()).extent(GREEN);
  const scale = (width - 2) / 10;
  const at = (x: number, y: number) =>
    [center[0] + (x - 5) * scale, center[1] - (y - 2.5) * scale] as const;
  return { at, scale };
}

/** The main job, from the first view to a ball at 1,000 m/s that stays behind a new wall. */
export async function mainFlow(app: Sandbox) {
  const hint = app.page.getByText('Drag anywhere to draw a wall');
  await expect(hint).toBeVisible();
  await expect(app.button('Wall')).toHaveAttribute('aria-pressed', 'true');
  await expect.poll(() => app.read('Collisions')).toBeGreaterThan(0);
  await expect.poll(async () => (await app.picture()).extent(INK).width).toBeGreaterThan(1200);

  const before = await app.saved();
  await app.drag([500, 200], [700, 400], async () => {
    await expect.poll(async () => (await app.picture()).has(ACCENT, [600, 300])).toBe(true);
  });
  await expect.poll(async () => (await app.picture()).has(INK, [600, 300])).toBe(true);
  await expect(hint).toBeHidden();
  const after = await app.saved();
  expect({ ...after, walls: after.walls.slice(0, -1) }).toEqual(before);
  expect(pointsOf(after, -1)).toHaveLength(2);

  const { at, scale } = await openLane(app);
  const ball = async () => (await app.picture()).extent(RED);
  await app.button('Step').click();
  await expect(app.figure('Time')).toHaveText('0.02 s');
  await app.button('Reset').click();
  await app.stepTo(0.25);
  expect(Math.abs((await ball()).center[0] - at(2, 0)[0])).toBeLessThan(2);
  expect(Math.abs((await ball()).width - 0.4 * scale)).toBeLessThan(3);

  await app.drag(at(4, 0.5), at(4, 4.5));
  await app.type('Radius (m)', '0,5');
  await expect.poll(async () => Math.abs((await ball()).width - scale)).toBeLessThan(3);
  await app.slider('Speed').press('End');
  await expect(app.slider('Speed')).toHaveAttribute('aria-valuetext', '1000 m/s');
  await app.button('Play').click();
  await expect(app.figure('Energy')).toHaveText('500000 J');
  for (let look = 0; look < 4; look++) {
    await app.runFor(0.2);
    const { left, right, area } = await ball();
    expect(area).toBeGreaterThan(0);
    expect(left).toBeGreaterThan(at(0, 0)[0] - 2);
    expect(right).toBeLessThan(at(4, 0)[0] + 2);
  }
  expect(await app.read('Collisions')).toBeGreaterThan(250);
}
