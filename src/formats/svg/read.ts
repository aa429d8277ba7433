import { scale, subtract, type Vec2 } from '../../geometry/vec.ts';
import { Bounds } from '../../scene/bounds.ts';
import { checkScene } from '../../scene/check.ts';
import { SceneError } from '../../scene/error.ts';
import type { BallInput, WallInput } from '../../scene/input.ts';
import type { Scene } from '../../scene/types.ts';
import type { Imported } from '../imported.ts';
import type { Shape } from './drawing.ts';
import { DASHES } from './figures.ts';
import { boundsOf, mapOutline, type Outline } from './outline.ts';
import { strokeOf } from './paint.ts';
import { isBall, isMachine, isPicture, PictureReader, statedScale } from './picture.ts';
import type { Matrix } from './transform.ts';
import { visibleShapes } from './visible.ts';
import { isFaceted, WallBuilder } from './walls.ts';
import { SvgDocument } from './xml.ts';

const DEFAULT_WIDTH = 10;
/** In characters, so that a refusal stays one line. */
const LONGEST_REASONS = 200;

function outlinesOf(shapes: readonly Shape[]): Outline[] {
  return shapes.flatMap(({ outlines }) => outlines);
}

/** Makes the shapes `width` metres across and the right way up, from the origin. */
function spanning(shapes: readonly Shape[], width: number, notices: Set<string>): Matrix {
  const bounds = boundsOf(outlinesOf(shapes));
  if (!Number.isFinite(bounds.width + bounds.height)) {
    throw new SceneError('the drawing has numbers too large to work with');
  }
  const isUpright = bounds.width < 1e-9 * bounds.height;
  if (isUpright) notices.add('The drawing has no width, so its height was scaled instead.');
  const zoom = width / ((isUpright ? bounds.height : bounds.width) || 1);
  return [zoom, 0, 0, -zoom, -bounds.minX * zoom, bounds.maxY * zoom];
}

function fittedWalls(shapes: readonly Shape[], toMetres: Matrix): WallInput[] {
  const outlines = shapes.flatMap((shape) => {
    const color = strokeOf(shape.paint);
    return shape.outlines.map((outline) => ({ ...mapOutline(toMetres, outline), color }));
  });
  return new WallBuilder(boundsOf(outlines)).wallsOf(outlines);
}

/** The fit moves the outermost curves by a hair, which this takes back. */
function spanningExactly(scene: Scene, width: number): Scene {
  const bounds = new Bounds();
  for (const wall of scene.walls) bounds.addWall(wall);
  const { minX, minY } = bounds;
  const stray = Math.max(...[minX, minY, bounds.width - width].map(Math.abs)) / width;
  // Only a drawing without a width is farther off.
  if (stray < 1e-14 || stray > 0.01) return scene;
  const zoom = width / bounds.width;
  const move = (point: Vec2): Vec2 => scale(subtract(point, [minX, minY]), zoom);
  const walls = scene.walls.map((wall) =>
    'arc' in wall
      ? {
          ...wall,
          arc: { ...wall.arc, center: move(wall.arc.center), radius: zoom * wall.arc.radius },
        }
      : { ...wall, points: wall.points.map(move) },
  );
  return checkScene({ walls });
}

function readPicture(svg: SvgDocument, all: readonly Shape[], width?: number): Imported {
  const { notices } = svg;
  const shapes = all.filter((shape) => !isMachine(shape));
  if (shapes.length < all.length) notices.add('Links and the signs of machines were left out.');
  // Carom dashes only its signs.
  notices.delete(DASHES);
  const lines = shapes.filter((shape) => !isBall(shape));
  const stated = width === undefined ? statedScale(svg) : undefined;
  const measured = [lines, shapes, all].find((some) => some.length > 0) ?? [];
  const toMetres = stated ?? spanning(measured, width ?? DEFAULT_WIDTH, notices);
  const reader = new PictureReader(toMetres);
  const balls: BallInput[] = [];
  const walls: WallInput[] = [];
  const foreign = shapes.filter((shape) => {
    const ball = reader.ball(shape);
    const wall = ball ? undefined : reader.wall(shape);
    if (ball) balls.push(ball);
    if (wall) walls.push(wall);
    return !ball && !wall;
  });
  notices.add('A picture holds no gravity, speeds or materials; the saved scene file does.');
  const scene = checkScene({ walls: [...walls, ...fittedWalls(foreign, toMetres)], balls });
  return { scene, notices: [...notices], isUnscaled: !stated };
}

/** The visible outlines as walls, `width` metres across, with their lower left at the origin. */
export function readSvg(text: string, width?: number): Imported {
  const svg = new SvgDocument(text);
  const isOwn = isPicture(svg);
  const shapes = visibleShapes(svg, isOwn);
  if (shapes.length === 0) {
    const [reason = 'Hidden shapes and those with no fill or stroke are left out.', ...others] =
      svg.notices;
    const reasons = others.reduce(
      (all, next) => (all.length + next.length < LONGEST_REASONS ? `${all} ${next}` : all),
      reason,
    );
    throw new SceneError(`the drawing has no visible outlines. ${reasons}`);
  }
  if (isOwn) return readPicture(svg, shapes, width);
  const walls = fittedWalls(shapes, spanning(shapes, width ?? DEFAULT_WIDTH, svg.notices));
  if (outlinesOf(shapes).some(isFaceted)) {
    svg.notices.add(
      'A curve is drawn as many short lines; Smooth in the page rounds their corners.',
    );
  }
  const scene = spanningExactly(checkScene({ walls }), width ?? DEFAULT_WIDTH);
  return { scene, notices: [...svg.notices], isUnscaled: true };
}
