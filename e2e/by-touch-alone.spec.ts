import type { Vec2 } from '../src/geometry/vec.ts';
import { Fingers } from './fingers.ts';
import { expect, pointsOf, Sandbox, test } from './sandbox.ts';

for (const [width, height] of [
  [360, 640],
  [820, 1180],
]) {
  test.describe(`at ${width} × ${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });
    const at = (across: number, down: number): Vec2 => [across * width, down * height];

    test('a scene is built from nothing, changed, explained, measured and shared', async ({
      app,
      page,
      context,
    }) => {
      const fingers = new Fingers(page);
      await app.menu('New scene');
      await app.press('Pause');
      await app.tool('Rectangle');
      await fingers.drag(at(0.1, 0.15), at(0.9, 0.6));
      await app.tool('Circle');
      await fingers.drag(at(0.75, 0.5), at(0.85, 0.5));
      await app.tool('Fill');
      await fingers.drag(at(0.15, 0.18), at(0.85, 0.35));
      await app.tool('Ball');
      await fingers.drag(at(0.2, 0.55), at(0.3, 0.5));
      await app.press('Settings');
      await app.press('Moon');
      await app.press('Settings');
      expect(await app.saved()).toMatchObject({
        gravity: [0, -1.62],
        walls: { length: 2 },
        balls: { length: 51 },
      });

      await app.press('Play');
      await app.runFor(0.7);
      await app.press('Pause');
      const before = await app.saved();
      await app.tool('Wall');
      await fingers.drag(at(0.5, 0.12), at(0.5, 0.68));
      await expect.poll(async () => (await app.saved()).balls).not.toEqual(before.balls);
      await app.tool('Erase');
      await fingers.drag(at(0.46, 0.67), at(0.54, 0.67));
      expect((await app.saved()).walls).toEqual(before.walls);
      await page.reload();
      await app.press('Pause');
      await app.press('Undo');
      const scene = await app.saved();
      expect(pointsOf(scene, 2)).toHaveLength(2);

      await app.press('Next collision');
      await expect(app.figure('Impact at')).toBeInViewport();
      await app.tab('Measure').tap();
      await expect(page.locator('.plot canvas')).toBeInViewport({ ratio: 1 });
      const visitor = await new Sandbox(await context.newPage()).visit(await app.link());
      await expect(visitor.tab('Measure')).toHaveAttribute('aria-selected', 'true');
      expect(await visitor.saved()).toMatchObject(scene);
    });
  });
}
