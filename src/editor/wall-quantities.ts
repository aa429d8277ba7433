/* The values of a wall's shape and motion, which depend on each other and so are no plain fields. */

import { TAU, type Vec2 } from '../geometry/vec.ts';
import { wallLength } from '../measure/pressure.ts';
import { angle, point } from '../scene/common.ts';
import type { DocWall } from '../scene/doc.ts';
import { ARC_FIELDS, MOTION_FIELDS, OSCILLATION_FIELDS } from '../scene/kinds/wall.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Arc, Motion, Oscillation, PolylineWall } from '../scene/types.ts';
import { arcSpan } from '../scene/wall-shape.ts';
import { controlsOf, within } from './controls.ts';
import { withOptional } from './objects.ts';
import { numberRow, type QuantityRow, rowOf, vectorRow } from './quantities.ts';
import { withBulge, withPointPulled } from './reshape.ts';
import { pivotOf, withFixedPivot } from './transform.ts';
import { add, angleOf, DEGREE, length, ORIGIN, polar, samePoint, subtract } from './vectors.ts';

const MOST_BEND = 359.5 * DEGREE;

export type Line = DocWall & PolylineWall;
export type Curve = DocWall & { readonly arc: Arc };

/** Pulling a curve fits it anew, so `onMoved` hears the number that the point has then. */
export function pointRow(
  label: string,
  index: number,
  onMoved?: (index: number) => void,
): QuantityRow<Line> {
  return vectorRow<Line>(
    { ...point, label },
    (wall) => wall.points[index],
    (wall, to) => {
      const moved = withPointPulled(wall, index, to);
      if (wall.bulges) onMoved?.(moved.points.findIndex((each) => samePoint(each, to)));
      return moved;
    },
  );
}

/** The angle through which a segment turns. */
export function bendRow(label: string, index: number): QuantityRow<Line> {
  return numberRow<Line>(
    { label, unit: 'rad', limits: [-MOST_BEND, MOST_BEND] },
    ({ bulges }) => 4 * Math.atan(bulges?.[index] ?? 0),
    (wall, turn) => withBulge(wall, index, Math.tan(turn / 4)),
  );
}

const span = ({ points }: Line): Vec2 => subtract(points[1], points[0]);
const withSpan = (wall: Line, to: Vec2): Line => ({
  ...withFixedPivot(wall),
  points: [wall.points[0], add(wall.points[0], to)],
});

export const SEGMENT_ROWS: readonly QuantityRow<Line>[] = [
  pointRow('From', 0),
  pointRow('To', 1),
  numberRow<Line>(
    { label: 'Length', unit: 'm', limits: [0, LIMITS.coordinate] },
    wallLength,
    (wall, size) => {
      const chordShare = length(span(wall)) / wallLength(wall) || 1;
      return withSpan(wall, polar(size * chordShare, angleOf(span(wall))));
    },
  ),
  numberRow<Line>(
    { ...angle, label: 'Angle' },
    (wall) => angleOf(span(wall)),
    (wall, direction) => withSpan(wall, polar(length(span(wall)), direction)),
  ),
  bendRow('Bend', 0),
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
