import type { Vec2 } from '../../src/geometry/vec.ts';
import type { Ball, Scene } from '../../src/scene/types.ts';

export const STEP = 1 / 60;

export type BallState = Pick<Ball, 'position' | 'velocity' | 'spin'>;

/** One scene in one engine. Only `step` is timed. */
export interface Run {
  step(): void;
  read(): BallState[];
}

export type Engine = (scene: Scene) => Promise<Run>;

/** The scene's one closed wall, clockwise. The peers are given no other kind of scene. */
export function outline({ walls: [wall] }: Scene): Vec2[] {
  if (!('points' in wall)) throw new Error('The peers are only given polygons.');
  return wall.points.toReversed();
}

export function isElastic(scene: Scene): boolean {
  return scene.balls[0].restitution === 1;
}

export function density({ mass, radius }: Ball): number {
  return mass / (Math.PI * radius * radius);
}
