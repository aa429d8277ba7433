import { clamp, type Vec2 } from '../geometry/vec.ts';
import { checkScene } from '../scene/check.ts';
import type { Scene } from '../scene/types.ts';
import { fillRegion } from './fill.ts';
import { DEFAULT_PEN } from './pen.ts';

const AREA = 112;
const CHAMFER = 0.7;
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
  const table = checkScene({
    walls: [
      { points: xs.map((x, i) => [x, ys[i]]), closed: true },
      { arc: { center: at(0.2, 0.62), radius: tidy(0.125 * short) } },
      { points: [at(0.74, 0.24), at(0.85, 0.42), at(0.76, 0.68)] },
    ],
  });

  const bumper = { ...DEFAULT_PEN.ball, position: at(0.2, 0.62), radius: 0.125 * short };
  const balls = fillRegion(
    { min: [CHAMFER, CHAMFER], max: [right, top] },
    DEFAULT_PEN.ball,
    { count: BALLS, seed: 7, speedSpread: 0.4, sizeSpread: 0.3 },
    { walls: table.walls, balls: [{ ...bumper, velocity: [0, 0], spin: 0 }] },
  );
  return { ...table, balls };
}
