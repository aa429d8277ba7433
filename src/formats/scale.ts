import type { Vec2 } from '../geometry/vec.ts';
import { Bounds } from '../scene/bounds.ts';
import { checkScene } from '../scene/check.ts';
import { SceneError } from '../scene/error.ts';
import type { Motion, Scene, Wall } from '../scene/types.ts';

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
  return checkScene({
    ...scene,
    gravity: scale(scene.gravity),
    walls: scene.walls.map(scaleWall),
    balls: scene.balls.map((ball) => ({
      ...ball,
      position: scale(ball.position),
      velocity: scale(ball.velocity),
      radius: ball.radius * factor,
    })),
    notes: scene.notes?.map((note) => ({
      ...note,
      position: scale(note.position),
      size: note.size * factor,
    })),
  });
}
