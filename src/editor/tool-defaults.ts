import type { Vec2 } from '../geometry/vec.ts';
import type { Doc } from '../scene/doc.ts';
import { BALL_FIELDS } from '../scene/kinds/ball.ts';
import { WALL_FIELDS } from '../scene/kinds/wall.ts';
import type { Ball, Link, Wall } from '../scene/types.ts';
import {
  BALL_SLIDERS,
  type BallKey,
  type BallValues,
  forEachKey,
  meanValues,
} from './ball-values.ts';
import { type SliderKey, sliderKeys, valuesFor } from './controls.ts';
import { densityOf, withDensity } from './density.ts';

export const WALL_KEYS = sliderKeys(WALL_FIELDS);

export type WallStyle = Pick<Wall, SliderKey<typeof WALL_FIELDS>>;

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
  readonly link: Link['type'];
  /** Whether a ball's mass follows its size and its material. */
  readonly massFromDensity: boolean;
}

/** Where a new ball differs from one in a file. */
const FIRST_BALL: Partial<Record<BallKey, number>> = { speed: 3, radius: 0.2 };

export const FIRST_TOOL_DEFAULTS: ToolDefaults = {
  ball: forEachKey((key) => FIRST_BALL[key] ?? BALL_SLIDERS[key].default ?? 0),
  wall: valuesFor(
    WALL_FIELDS,
    Object.fromEntries(WALL_KEYS.map((key) => [key, WALL_FIELDS[key].default])),
  ) as WallStyle,
  fill: { count: 50, seed: 1, speedSpread: 0.3, sizeSpread: 0 },
  curve: 'circle',
  link: 'rod',
  massFromDensity: false,
};

/** What the sliders show with nothing selected, and so what a new ball gets. */
export function newBallValues(doc: Doc, toolDefaults: ToolDefaults): BallValues {
  const { balls } = doc;
  if (balls.length === 0) return toolDefaults.ball;
  // There is no shape between a block and a sphere.
  const { inertia = BALL_FIELDS.inertia.default } = balls[balls.length - 1];
  const values = { ...meanValues(balls), inertia };
  if (!toolDefaults.massFromDensity) return values;
  const density = balls.reduce((sum, ball) => sum + densityOf(ball), 0) / balls.length;
  return withDensity(values, density);
}

export function newBall(values: BallValues, position: Vec2, velocity: Vec2): Ball {
  const { radius, mass, ...material } = valuesFor(BALL_FIELDS, values);
  return { position, velocity, radius, mass, spin: 0, ...material };
}
