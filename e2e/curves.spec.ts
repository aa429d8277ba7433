import type { PolylineWall } from '../src/scene/types.ts';
import { cornersOf, piecesOf } from '../tests/support/arc-chain.ts';
import { Fingers } from './fingers.ts';
import { openLane } from './main-flow.ts';
import { GREEN, INK } from './picture.ts';
import { expect, test } from './sandbox.ts';

const QUARTER = Math.SQRT2 - 1;

test('a chain of segments is smoothed, pulled, squashed and flipped, and stays smooth', async ({
  app,
}) => {
  const { at } = await openLane(app);
  const { mouse, keyboard } = app.page;
  for (const x of [2, 3, 4, 5, 6]) await mouse.click(...at(x, 1 + (x - 4) ** 2 / 8));
  await keyboard.press('Enter');
  await app.tool('Select');
  await mouse.click(...at(4, 1));
  await app.button('Smooth').click();
  await app.button('Reshape').click();
  await app.drag(at(6, 1.5), at(6.5, 3));
  await app.type('Height (m)', '3');
  await app.button('Flip left to right').click();

  const wall = (await app.saved()).walls[1] as PolylineWall;
  expect(wall.bulges).toHaveLength(wall.points.length - 1);
  expect(cornersOf(wall)).toEqual([]);
  const end = wall.points[wall.points.length - 1];
  expect(end).toEqual([expect.closeTo(2, 0), expect.closeTo(3.5, 0)]);
  await app.tool('Wall');
  const middle = piecesOf(wall)[1].at(0.5);
  await expect.poll(async () => (await app.picture()).has(INK, at(...middle))).toBe(true);
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('a finger selects a bowl on its arc, and pulls an end', async ({ app, page }) => {
    const points = [
      [-2, 0],
      [0, -2],
      [2, 0],
    ] as const;
    await app.open({ walls: [{ points, bulges: [QUARTER, QUARTER], color: '#00ff00' }] });
    await app.tool('Select');
    await expect.poll(async () => (await app.picture()).extent(GREEN).area).toBeGreaterThan(100);
    const { center, width } = (await app.picture()).extent(GREEN);
    const at = (x: number, y: number) =>
      [center[0] + (x * width) / 4, center[1] - ((y + 1) * width) / 4] as const;
    const fingers = new Fingers(page);
    await fingers.doubleTap(at(Math.SQRT2, -Math.SQRT2));
    await expect(app.button('Reshape')).toHaveAttribute('aria-pressed', 'true');
    await fingers.drag(at(2, 0), at(1.5, 1));
    const wall = (await app.saved()).walls[0] as PolylineWall;
    expect(wall.points.at(-1)).toEqual([expect.closeTo(1.5, 0), expect.closeTo(1, 0)]);
    expect(cornersOf(wall)).toEqual([]);
  });
});

test('the site has the schema of a scene file', async ({ request }) => {
  const schema = await (await request.get('scene.schema.json')).json();
  expect(schema.properties.walls.items.properties.bulges.type).toBe('array');
});
