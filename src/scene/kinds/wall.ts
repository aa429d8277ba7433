import { distance, norm, TAU } from '../../geometry/vec.ts';
import {
  APPEARANCE,
  angle,
  MATERIAL,
  PITCH,
  point,
  ROLLING_RESISTANCE,
  radius,
  velocity,
} from '../common.ts';
import { listOf, record, refined } from '../description/compounds.ts';
import {
  assumed,
  type Checked,
  defaulted,
  optional,
  required,
  type Value,
  type Written,
} from '../description/fields.ts';
import { between, excess, flag, upTo } from '../description/values.ts';
import { SceneError } from '../error.ts';
import { checkSegmentCount, LIMITS } from '../limits.ts';
import { RULES } from '../rules.ts';
import { segmentCount } from '../wall-shape.ts';
import type { Kind } from './kind.ts';

export const ARC_FIELDS = {
  center: required(point, { label: 'Centre' }),
  radius: required(radius, { label: 'Arc radius' }),
  from: optional(angle),
  to: optional(angle),
};

/** Runs counter-clockwise from `from` to `to`. Without them it is a full circle. */
export interface Arc extends Checked<typeof ARC_FIELDS> {}

const ARC: Value<Arc> = refined(
  record(ARC_FIELDS),
  (arc) => {
    if ('from' in arc === 'to' in arc) return arc;
    throw new SceneError('is missing', 'from' in arc ? 'to' : 'from');
  },
  { dependencies: { from: ['to'], to: ['from'] } },
);

export const OSCILLATION_FIELDS = {
  amplitude: required(point, { label: 'Swing' }),
  period: required(between(1e-3, LIMITS.seconds, 's'), { label: 'Period' }),
  phase: defaulted(angle, 0, { label: 'Phase' }),
};

export interface Oscillation extends Checked<typeof OSCILLATION_FIELDS> {}

const OSCILLATION = refined(record(OSCILLATION_FIELDS), (swing): Oscillation => {
  const problem = excess((TAU * norm(...swing.amplitude)) / swing.period, LIMITS.speed, 'm/s');
  if (problem) throw new SceneError(`its top speed ${problem}`);
  return swing;
});

export const MOTION_FIELDS = {
  velocity: defaulted(velocity, [0, 0], { about: 'Of the pivot.', label: 'Travel' }),
  spin: defaulted(upTo(1e4, 'rad/s'), 0, { about: 'About the pivot.', label: 'Turning' }),
  pivot: optional(point, { about: "Without it, the wall's centre.", label: 'Pivot' }),
  oscillation: optional(OSCILLATION, {
    about: 'A displacement of amplitude × (sin(2π t / period + phase) − sin(phase)).',
  }),
};

export interface Motion extends Checked<typeof MOTION_FIELDS> {}

const SEGMENTS = 'wall segments';

const POLYLINE_FIELDS = {
  points: required(listOf(point, LIMITS.segments + 1, 'points')),
  closed: defaulted(flag, false, { about: 'Joins the last of the points to the first.' }),
  bulges: optional(listOf(upTo(LIMITS.bulge), LIMITS.segments, SEGMENTS), {
    about: 'For each segment, the tangent of a quarter of its turn, counter-clockwise.',
  }),
};

export const WALL_FIELDS = {
  thickness: defaulted(between(0, 2e4, 'm'), 0, {
    about: 'The full width.',
    label: 'Thickness',
    slider: { range: [0, 1], step: 0.01 },
  }),
  ...MATERIAL,
  rollingResistance: ROLLING_RESISTANCE,
  motion: optional<Motion, Written<typeof MOTION_FIELDS>>(record(MOTION_FIELDS)),
  sensor: assumed(flag, false, {
    about: "Balls pass through it. Its rules act when a ball's centre crosses its centre line.",
  }),
  passOwnColor: assumed(flag, false, { about: 'Balls of its own colour pass through it.' }),
  rules: optional(RULES, { about: 'They act in order, straight after each bounce.' }),
  ...APPEARANCE,
  pitch: PITCH,
};

export interface Polyline extends Checked<typeof POLYLINE_FIELDS> {}
export interface PolylineWall extends Polyline, Checked<typeof WALL_FIELDS> {}

export interface ArcWall extends Checked<typeof WALL_FIELDS> {
  readonly arc: Arc;
}

/** A checked wall, which has either `points` or an `arc`. */
export type Wall = PolylineWall | ArcWall;
/** A wall as people write it: only `points` or an `arc` is needed. */
export type WallInput = (Written<typeof POLYLINE_FIELDS> | { readonly arc: Arc }) &
  Written<typeof WALL_FIELDS>;

const EITHER_FIELDS = {
  ...POLYLINE_FIELDS,
  points: optional(POLYLINE_FIELDS.points),
  arc: optional(ARC, { about: 'Counter-clockwise; without "from" and "to", a circle.' }),
  ...WALL_FIELDS,
};

function checkPolyline(line: Polyline): void {
  const { points, bulges } = line;
  if (points.length === 0) throw new SceneError('needs at least one point', 'points');
  const segments = points.length > 1 ? segmentCount(line) : 0;
  checkSegmentCount(segments, 'points');
  if (bulges && bulges.length !== segments) {
    const problem = `must have one number for each segment: ${segments}, not ${bulges.length}`;
    throw new SceneError(problem, 'bulges');
  }
  bulges?.forEach((bulge, i) => {
    const height = (Math.abs(bulge) * distance(points[i], points[(i + 1) % points.length])) / 2;
    const problem = excess(height, LIMITS.coordinate, 'm');
    if (problem) throw new SceneError(`the arc's height ${problem}`, `bulges[${i}]`);
  });
}

function withOneShape(wall: Checked<typeof EITHER_FIELDS>): Wall {
  if ('points' in wall === 'arc' in wall) {
    throw new SceneError(`needs either "points" or "arc"${wall.arc ? ', not both' : ''}`);
  }
  if (!wall.arc) {
    checkPolyline(wall as PolylineWall);
    return wall as PolylineWall;
  }
  const { closed, ...curve } = wall;
  if (wall.bulges) throw new SceneError('is for "points"', 'bulges');
  if (!closed) return curve as ArcWall;
  throw new SceneError('is for "points"; an arc without "from" and "to" is a circle', 'closed');
}

const ONE: Value<Wall, WallInput> = refined(record(EITHER_FIELDS), withOneShape, {
  oneOf: [{ required: ['points'] }, { required: ['arc'] }],
  dependencies: {
    bulges: ['points'],
    points: { properties: { points: { type: 'array', minItems: 1 } } },
    arc: { properties: { closed: { const: false } } },
  },
}) as never;

/** An arc counts as one. */
export function segmentsIn(walls: readonly Wall[]): number {
  return walls.reduce((sum, wall) => sum + ('arc' in wall ? 1 : segmentCount(wall)), 0);
}

export const WALL: Kind<'wall', Wall, WallInput> = {
  noun: 'wall',
  fields: WALL_FIELDS,
  one: ONE,
  all: refined(listOf(ONE, LIMITS.segments, SEGMENTS), (walls) => {
    checkSegmentCount(segmentsIn(walls));
    return walls;
  }),
};
