export type {
  BallState,
  CastHit,
  Crossing,
  Impact,
  NearestWall,
  Notice,
  Removal,
  Result,
  Touch,
  Winner,
  WorldEvents,
} from './engine/readout.ts';
export type { Snapshot } from './engine/snapshot/snapshot.ts';
export type { MovingCircle, SweepHit } from './geometry/circle-sweep.ts';
export type { Vec2 } from './geometry/vec.ts';
export { type AnimateOptions, animate } from './library/animate.ts';
export type { WallTarget } from './library/changes.ts';
export {
  closestPointOnSegment,
  distanceToSegment,
  signedDistanceToLine,
  sweepCircleSegment,
} from './library/geometry.ts';
export {
  type BallArrays,
  type CastOptions,
  type Changes,
  type Ids,
  World,
} from './library/world.ts';
export { SceneError } from './scene/error.ts';
export type { BallInput, LinkInput, SceneInput, WallInput } from './scene/input.ts';
export { parseScene } from './scene/parse.ts';
export type { Ball, Scene, Wall } from './scene/types.ts';
