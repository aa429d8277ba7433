import { Bounds } from '../scene/bounds.ts';
import { checkScene } from '../scene/check.ts';
import { type Rewriter, rewrite } from '../scene/description/rewrite.ts';
import { SceneError } from '../scene/error.ts';
import { SCENE, type Scene } from '../scene/scene.ts';

/** The power of length in each unit. Masses and times stay as they are. */
const POWERS: Readonly<Record<string, number>> = {
  m: 1,
  'm/s': 1,
  'm/s²': 1,
  'kg/m³': -3,
  'Pa s': -1,
};

/**
 * Scales every length about the origin so that the walls span `width`. Speeds, gravity and air
 * are scaled too, so the scene runs just as before, only larger or smaller.
 */
export function scaleToWidth(scene: Scene, width: number): Scene {
  const bounds = new Bounds();
  for (const wall of scene.walls) bounds.addWall(wall);
  if (!(bounds.width > 0)) {
    throw new SceneError('a width is that of the walls, and this file has no walls that span one');
  }
  const factor = width / bounds.width;
  const scale = (value: unknown, by: number): unknown =>
    Array.isArray(value) ? value.map((part) => scale(part, by)) : Number(value) * by;
  const scaler: Rewriter = ({ unit = '', refersTo }) => {
    if (!(unit in POWERS)) return undefined;
    return (value): unknown =>
      refersTo && typeof value === 'number' ? value : scale(value, factor ** POWERS[unit]);
  };
  // Predictions were worked out for the old size.
  const lesson = scene.lesson && { ...scene.lesson, predictions: undefined };
  return checkScene(rewrite(SCENE, { ...scene, lesson }, scaler));
}
