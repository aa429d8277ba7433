/* The values of a wall's shape and motion, which depend on each other and so are no plain fields. */

import { distance, TAU, type Vec2 } from '../geometry/vec.ts';
import { angle, point } from '../scene/common.ts';
import type { DocWall } from '../scene/doc.ts';
import { ARC_FIELDS, MOTION_FIELDS, OSCILLATION_FIELDS } from '../scene/kinds/wall.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Arc, Motion, Oscillation, PolylineWall } from '../scene/types.ts';
import { arcSpan } from '../scene/wall-shape.ts';
import { controlsOf, within } from './controls.ts';
import { withOptional } from './objects.ts';
import { numberRow, type QuantityRow, rowOf, vectorRow } from './quantities.ts';
import { pivotOf, withFixedPivot } from './transform.ts';
import { add, angleOf, length, ORIGIN, polar, subtract } from './vectors.ts';

export type Line = DocWall & PolylineWall;
export type Curve = DocWall & { readonly arc: Arc };

function withPoint(wall: Line, index: number, to: Vec2): Line {
  return { ...withFixedPivot(wall), points: wall.points.with(index, to) };
}

export function pointRow(label: string, index: number): QuantityRow<Line> {
  return vectorRow<Line>(
    { ...point, label },
    (wall) => wall.points[index],
    (wall, to) => withPoint(wall, index, to),
  );
}

const span = ({ points }: Line): Vec2 => subtract(points[1], points[0]);
const withSpan = (wall: Line, to: Vec2): Line => withPoint(wall, 1, add(wall.points[0], to));

export const STRAIGHT_ROWS: readonly QuantityRow<Line>[] = [
  pointRow('From', 0),
  pointRow('To', 1),
  numberRow<Line>(
    { label: 'Length', unit: 'm', limits: [0, LIMITS.coordinate] },
    ({ points }) => distance(points[0], points[1]),
    (wall, size) => withSpan(wall, polar(size, angleOf(span(wall)))),
  ),
  numberRow<Line>(
    { ...angle, label: 'Angle' },
    (wall) => angleOf(span(wall)),
    (wall, direction) => withSpan(wall, polar(length(span(wall)), direction)),
  ),
];

function withAngles(wall: Curve, from: number, sweep: number): Curve {
  const { center, radius } = wall.arc;
  return {
    ...wall,
    arc: sweep < TAU ? { center, radius, from, to: from + sweep } : { center, radius },
  };
}

export const ARC_ROWS: readonly QuantityRow<Curve>[] = [
  ...controlsOf(ARC_FIELDS).map((control) => rowOf<Curve>(within('arc', control))),
  numberRow<Curve>(
    { label: 'Arc spans', unit: 'rad', limits: [0, TAU] },
    ({ arc }) => arcSpan(arc),
    (wall, sweep) => withAngles(wall, wall.arc.from ?? 0, sweep),
  ),
];

export const ARC_START_ROW = numberRow<Curve>(
  { ...angle, label: 'Arc begins' },
  ({ arc }) => arc.from ?? 0,
  (wall, from) => withAngles(wall, from, arcSpan(wall.arc)),
);

const STILL: Motion = { velocity: ORIGIN, spin: 0 };
const NO_SWING: Oscillation = { amplitude: ORIGIN, period: 2, phase: 0 };

const motionOf = (wall: DocWall): Motion => wall.motion ?? STILL;
const swingOf = (wall: DocWall): Oscillation => wall.motion?.oscillation ?? NO_SWING;

/** A wall whose motion comes to nothing is saved as a still wall. */
function withMotion(wall: DocWall, change: Partial<Motion>): DocWall {
  const merged = { ...motionOf(wall), ...change };
  const swings = length(merged.oscillation?.amplitude ?? ORIGIN) > 0;
  const motion = swings ? merged : withOptional(merged, 'oscillation', undefined);
  const moves = swings || motion.spin !== 0 || length(motion.velocity) > 0;
  return withOptional(wall, 'motion', moves ? motion : undefined);
}

function motionRow(key: 'velocity' | 'spin'): QuantityRow<DocWall> {
  return rowOf<DocWall>({
    field: MOTION_FIELDS[key],
    get: (wall) => motionOf(wall)[key],
    set: (wall, value) => withMotion(wall, { [key]: value }),
  });
}

function swingRow(key: keyof Oscillation): QuantityRow<DocWall> {
  return rowOf<DocWall>({
    field: OSCILLATION_FIELDS[key],
    get: (wall) => swingOf(wall)[key],
    set: (wall, value) => withMotion(wall, { oscillation: { ...swingOf(wall), [key]: value } }),
  });
}

export const TRAVEL_ROWS = [motionRow('velocity'), motionRow('spin')];
export const PIVOT_ROW = vectorRow<DocWall>(MOTION_FIELDS.pivot, pivotOf, (wall, pivot) =>
  withMotion(wall, { pivot }),
);
export const SWING_ROW = swingRow('amplitude');
export const RHYTHM_ROWS = [swingRow('period'), swingRow('phase')];
