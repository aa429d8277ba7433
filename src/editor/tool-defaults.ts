import type { Vec2 } from '../geometry/vec.ts';
import type { Doc } from '../scene/doc.ts';
import type { Ball, Material } from '../scene/types.ts';
import { type BallValues, meanValues } from './ball-values.ts';

export interface WallStyle extends Material {
  readonly thickness: number;
}

export interface FillSettings {
  readonly count: number;
  readonly seed: number;
  /** How far a ball may differ from the mean, as a share of it. */
  readonly speedSpread: number;
  readonly sizeSpread: number;
}

/** What new objects are made of. */
export interface ToolDefaults {
  /** Used while the scene has no balls to take after. */
  readonly ball: BallValues;
  readonly wall: WallStyle;
  readonly fill: FillSettings;
  readonly curve: 'circle' | 'arc';
}

export const FIRST_TOOL_DEFAULTS: ToolDefaults = {
  ball: { speed: 3, radius: 0.2, mass: 1, restitution: 1, friction: 0 },
  wall: { thickness: 0, restitution: 1, friction: 0 },
  fill: { count: 50, seed: 1, speedSpread: 0.3, sizeSpread: 0 },
  curve: 'circle',
};

/** What the sliders show with nothing selected, and so what a new ball gets. */
export function newBallValues(doc: Doc, toolDefaults: ToolDefaults): BallValues {
  return doc.balls.length > 0 ? meanValues(doc.balls) : toolDefaults.ball;
}

export function newBall(values: BallValues, position: Vec2, velocity: Vec2): Ball {
  const { radius, mass, restitution, friction } = values;
  return { position, velocity, radius, mass, spin: 0, restitution, friction };
}
