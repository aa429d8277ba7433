/* A scene's parts as people write them, with everything that has a default left optional. */

export type { BallInput } from './kinds/ball.ts';
export type { LinkInput } from './kinds/link.ts';
export type { WallInput } from './kinds/wall.ts';
export type { PredictionInput } from './lesson.ts';
export type { SceneInput } from './scene.ts';
