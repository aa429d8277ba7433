/* A scene as people write it, with everything that has a default left optional. */

import type { ArcWall, Ball, Motion, Note, Oscillation, PolylineWall, Scene } from './types.ts';

type Needing<T, Key extends keyof T> = Pick<T, Key> & Partial<Omit<T, Key>>;

interface MotionInput extends Partial<Omit<Motion, 'oscillation'>> {
  readonly oscillation?: Needing<Oscillation, 'amplitude' | 'period'>;
}

export type BallInput = Needing<Ball, 'position' | 'radius'>;

export type WallInput = (
  | Needing<Omit<PolylineWall, 'motion'>, 'points'>
  | Needing<Omit<ArcWall, 'motion'>, 'arc'>
) & { readonly motion?: MotionInput };

export interface SceneInput extends Partial<Omit<Scene, 'walls' | 'balls' | 'notes'>> {
  readonly walls?: readonly WallInput[];
  readonly balls?: readonly BallInput[];
  readonly notes?: readonly Needing<Note, 'position' | 'text'>[];
}
