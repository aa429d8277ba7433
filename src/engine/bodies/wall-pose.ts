import { TAU } from '../../geometry/vec.ts';
import type { DocWall } from '../../scene/doc.ts';
import { arcSpan } from '../../scene/wall-shape.ts';
import type { WallBody } from './walls.ts';

/** The wall drawn afresh where it now lies, so that a run from there carries on the same motion. */
export function wallAsItLies({ wall, kinematic }: WallBody): DocWall {
  if (!kinematic) return wall;
  kinematic.poseNow();
  const { oscillation } = kinematic.motion;
  const motion = {
    ...kinematic.motion,
    pivot: [kinematic.x, kinematic.y] as const,
    ...(oscillation && { oscillation: { ...oscillation, phase: kinematic.phase % TAU } }),
  };
  if (!('arc' in wall)) {
    return { ...wall, motion, points: wall.points.map((point) => kinematic.toWorld(point)) };
  }
  const span = arcSpan(wall.arc);
  const from = (wall.arc.from ?? 0) + kinematic.angle;
  const center = kinematic.toWorld(wall.arc.center);
  const { radius } = wall.arc;
  return { ...wall, motion, arc: { center, radius, ...(span < TAU && { from, to: from + span }) } };
}
