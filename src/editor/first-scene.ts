import { clamp, type Vec2 } from '../geometry/vec.ts';
import { checkScene } from '../scene/check.ts';
import type { Scene } from '../scene/types.ts';
import { withMean } from './ball-values.ts';
import { fillRegion } from './fill.ts';
import { FIRST_TOOL_DEFAULTS, newBall } from './tool-defaults.ts';

const AREA = 112;
const CHAMFER = 0.7;
const THICKNESS = 0.04;
const BALLS = 24;

const tidy = (value: number): number => Math.round(value * 100) / 100;

/** A closed table in the shape of the window, with a few things to bounce off. */
export function firstScene(aspect: number): Scene {
  const shape = clamp(aspect, 0.4, 4);
  const [width, height] = [tidy(Math.sqrt(AREA * shape)), tidy(Math.sqrt(AREA / shape))];
  const [long, short] = [Math.max(width, height), Math.min(width, height)];
  /** A place by its shares of the long and the short side, so that a phone gets the table upright. */
  const at = (along: number, across: number): Vec2 =>
    width >= height
      ? [tidy(along * long), tidy(across * short)]
      : [tidy(across * short), tidy((1 - along) * long)];

  const [right, top] = [tidy(width - CHAMFER), tidy(height - CHAMFER)];
  const xs = [CHAMFER, right, width, width, right, CHAMFER, 0, 0];
  const ys = [0, 0, CHAMFER, top, height, height, top, CHAMFER];
  const bumper = { center: at(0.2, 0.64), radius: tidy(0.11 * short) };
  const bowl = { center: at(0.75, 0.46), radius: tidy(0.2 * short), from: 3.3, to: 6.1 };
  const table = checkScene({
    walls: [
      { points: xs.map((x, i) => [x, ys[i]]), closed: true, thickness: THICKNESS },
      { arc: bumper, thickness: THICKNESS },
      { arc: bowl, thickness: THICKNESS },
    ],
  });

  const { ball } = FIRST_TOOL_DEFAULTS;
  // The bumper counts as a solid ball, so that none starts shut up inside it.
  const solid = newBall({ ...ball, radius: bumper.radius }, bumper.center, [0, 0]);
  const balls = fillRegion(
    { min: [CHAMFER, CHAMFER], max: [right, top] },
    ball,
    { count: BALLS, seed: 7, speedSpread: 0.4, sizeSpread: 0.3 },
    { walls: table.walls, balls: [solid] },
  );
  return { ...table, balls: withMean(withMean(balls, 'speed', ball.speed), 'radius', ball.radius) };
}
