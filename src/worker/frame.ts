import type { BallReadout, Forces, Game, NearestWall, WallPose } from '../engine/readout.ts';
import type { Vec2 } from '../geometry/vec.ts';
import type { Energy } from '../measure/energy.ts';
import type { Outcome } from '../measure/trial.ts';
import type { Hit } from '../replay/beats.ts';
import type { Focus } from '../replay/follower.ts';
import type { PredictedPath } from '../replay/prediction.ts';
import type { Found } from '../replay/search.ts';
import type { Trails } from '../replay/trails.ts';
import type { Id } from '../scene/doc.ts';
import type { Mark } from './marks.ts';
import type { Image } from './stroboscope.ts';

/** What the engine knows about the watched ball, at a frame's time. */
export interface Lens {
  readonly ball: Id;
  readonly position: Vec2;
  readonly radius: number;
  /** Null unless they were asked for. */
  readonly forces: Forces | null;
  /** From the ball's centre. Null in a scene without walls. */
  readonly nearestWall: NearestWall | null;
  /** The pieces of wall that the selector hands over for its next step. */
  readonly consideredWalls: readonly { readonly wall: Id; readonly points: readonly Vec2[] }[];
  /** Null unless bounces were asked for. */
  readonly path: PredictedPath | null;
}

/** The true state of the run at one instant. Its typed arrays are lent until the next frame. */
export interface Frame {
  readonly time: number;
  readonly collisions: number;
  readonly energy: Energy;
  /** Of the balls at time 0, in newtons. */
  readonly startWeight: number;
  readonly balls: BallReadout;
  readonly wallPoses: readonly WallPose[];
  /** Those that rules have broken, which are no longer drawn. */
  readonly brokenWalls: readonly Id[];
  /** Null unless rules count, decide the run, or have changed a wall. */
  readonly game: Game | null;
  /** The first few impacts since the last frame, and all that play a tune. A seek reports none. */
  readonly impacts: readonly Hit[];
  /** Contacts recent enough to be shown. */
  readonly marks: readonly Mark[];
  /** Null unless watched. */
  readonly trails: Trails | null;
  /** Empty unless watched. */
  readonly strobe: readonly Image[];
  /** Null unless the view follows something. */
  readonly focus: Focus | null;
  /** Null unless a ball that is in the run is watched. */
  readonly lens: Lens | null;
  /** The lesson's predictions, with what had been measured by this time. */
  readonly outcomes: readonly Outcome[];
  /** The collision that a search stopped at, while the run stands there. An edit may redo it. */
  readonly stop: (Found & { readonly revision: number }) | null;
  /** The share of the asked rate that is achieved. */
  readonly pace: number;
  /** Whether the run has been falling behind for long enough to say so. */
  readonly slow: boolean;
  /** The times that can be sought. It starts at 0 unless very many edits pushed that out. */
  readonly timeline: { readonly start: number; readonly end: number };
}
