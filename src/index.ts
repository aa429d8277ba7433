export type { Impact, NearestWall, Notice } from './engine/readout.ts';
export type { Snapshot } from './engine/snapshot.ts';
export { World } from './engine/world.ts';
export {
  closestPointOnSegment,
  distanceToSegment,
  signedDistanceToLine,
} from './geometry/segment.ts';
export { type MovingCircle, type SweepHit, sweepCircleSegment } from './geometry/sweep.ts';
export type { Vec2 } from './geometry/vec.ts';
export { SceneError } from './scene/error.ts';
export type { BallInput, SceneInput, WallInput } from './scene/input.ts';
export { parseScene } from './scene/parse.ts';
export type { Ball, Scene, Wall } from './scene/types.ts';
