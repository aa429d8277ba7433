import type { Vec2 } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import { checkScene } from '../scene/check.ts';
import { SceneError } from '../scene/error.ts';
import type { Motion, Region, Scene, Wall } from '../scene/types.ts';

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
  const scale = ([x, y]: Vec2): Vec2 => [x * factor, y * factor];
  const scaleMotion = ({ velocity, spin, pivot, oscillation }: Motion): Motion => ({
    velocity: scale(velocity),
    spin,
    pivot: pivot && scale(pivot),
    oscillation: oscillation && { ...oscillation, amplitude: scale(oscillation.amplitude) },
  });
  const scaleWall = (wall: Wall): Wall => ({
    ...wall,
    ...('arc' in wall
      ? { arc: { ...wall.arc, center: scale(wall.arc.center), radius: wall.arc.radius * factor } }
      : { points: wall.points.map(scale) }),
    thickness: wall.thickness * factor,
    motion: wall.motion && scaleMotion(wall.motion),
  });
  const scaleDisc = <T extends { position: Vec2; radius: number }>(disc: T): T => ({
    ...disc,
    position: scale(disc.position),
    radius: disc.radius * factor,
  });
  const scaleRegion = (region?: Region): Region | undefined =>
    region && { min: scale(region.min), max: scale(region.max) };
  const { lesson } = scene;
  return checkScene({
    ...scene,
    gravity: scale(scene.gravity),
    walls: scene.walls.map(scaleWall),
    balls: scene.balls.map((ball) => ({
      ...scaleDisc(ball),
      velocity: scale(ball.velocity),
    })),
    emitters: scene.emitters?.map((each) => ({ ...scaleDisc(each), speed: each.speed * factor })),
    drains: scene.drains?.map(scaleDisc),
    view: scaleRegion(scene.view),
    // Predictions were worked out for the old size.
    lesson: lesson && { ...lesson, region: scaleRegion(lesson.region), predictions: undefined },
    notes: scene.notes?.map((note) => ({
      ...note,
      position: scale(note.position),
      size: note.size * factor,
    })),
  });
}
