import { expect, test } from 'vitest';
import { Simulation } from '../../src/engine/simulation.ts';
import { hottestSpeed, SpeedColors } from '../../src/render/speed-colors.ts';
import { checkScene } from '../../src/scene/check.ts';
import { docFromScene } from '../../src/scene/doc.ts';

const brightness = (color: number) =>
  0.3 * (color >> 16) + 0.59 * ((color >> 8) & 255) + 0.11 * (color & 255);

test('a dropped ball grows lighter all the way, and is hottest at the floor', () => {
  const doc = docFromScene(
    checkScene({
      gravity: [0, -10],
      walls: [
        {
          points: [
            [-1, 0],
            [1, 0],
          ],
        },
      ],
      balls: [{ position: [0, 5], radius: 0.01 }],
    }),
  );
  expect(hottestSpeed(doc)).toBe(10);
  const [simulation, colors] = [new Simulation(doc), new SpeedColors()];
  const shades = [0, 0.2, 0.4, 0.6, 0.8, 0.99].map((time) => {
    simulation.runTo(time);
    return brightness(colors.paint(simulation.readBalls(), doc).color[0]);
  });
  for (let i = 1; i < shades.length; i++) expect(shades[i]).toBeGreaterThan(shades[i - 1]);
});
