import { Bounds } from '../scene/bounds.ts';
import { checkScene } from '../scene/check.ts';
import { rewrite } from '../scene/description/rewrite.ts';
import { SceneError } from '../scene/error.ts';
import { SCENE, type Scene } from '../scene/scene.ts';

const BY_LENGTH = ['m', 'm/s', 'm/s²'];

/**
 * Scales every length about the origin so that the walls span `width`. Speeds and gravity are
 * scaled too, so the scene runs just as before, only larger or smaller.
 */
export function scaleToWidth(scene: Scene, width: number): Scene {
  const bounds = new Bounds();
  for (const wall of scene.walls) bounds.addWall(wall);
  if (!(bounds.width > 0)) {
    throw new SceneError('a width is that of the walls, and this file has no walls that span one');
  }
  const factor = width / bounds.width;
  const scale = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(scale) : Number(value) * factor;
  // Predictions were worked out for the old size.
  const lesson = scene.lesson && { ...scene.lesson, predictions: undefined };
  return checkScene(
    rewrite(SCENE, { ...scene, lesson }, ({ unit = '' }) =>
      BY_LENGTH.includes(unit) ? scale : undefined,
    ),
  );
}
