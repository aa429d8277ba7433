/* A scene as people write it, with everything that has a default left optional. */

import type { Lesson, Prediction } from './lesson.ts';
import type { Emitter, Rule } from './machines.ts';
import type { Sound, Video } from './show.ts';
import type { ArcWall, Ball, Motion, Note, Oscillation, PolylineWall, Scene } from './types.ts';

type Needing<T, Key extends keyof T> = Pick<T, Key> & Partial<Omit<T, Key>>;

interface MotionInput extends Partial<Omit<Motion, 'oscillation'>> {
  readonly oscillation?: Needing<Oscillation, 'amplitude' | 'period'>;
}

type RuleInput = Rule | { readonly action: 'split' | 'break' };

export type PredictionInput = Needing<Prediction, 'label' | 'measure' | 'value'>;

interface LessonInput extends Omit<Lesson, 'predictions'> {
  readonly predictions?: readonly PredictionInput[];
}

export type BallInput = Needing<Ball, 'position' | 'radius'>;

export type WallInput = (
  | Needing<Omit<PolylineWall, 'motion' | 'rules'>, 'points'>
  | Needing<Omit<ArcWall, 'motion' | 'rules'>, 'arc'>
) & { readonly motion?: MotionInput; readonly rules?: readonly RuleInput[] };

interface PartsInput {
  readonly walls?: readonly WallInput[];
  readonly balls?: readonly BallInput[];
  readonly notes?: readonly Needing<Note, 'position' | 'text'>[];
  readonly emitters?: readonly Needing<Emitter, 'position'>[];
  readonly sound?: Partial<Sound>;
  readonly video?: Partial<Video>;
  readonly lesson?: LessonInput;
}

export interface SceneInput extends Partial<Omit<Scene, keyof PartsInput>>, PartsInput {}
