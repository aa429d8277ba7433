/* The exact values of objects that the inspector shows and sets. Angles are in degrees. */

import { distance, TAU, type Vec2 } from '../geometry/vec.ts';
import type { DocBall, DocNote, DocWall } from '../scene/doc.ts';
import { BALL_FIELDS } from '../scene/kinds/ball.ts';
import { MOTION_FIELDS, OSCILLATION_FIELDS } from '../scene/kinds/wall.ts';
import { LIMITS } from '../scene/limits.ts';
import type { Arc, Motion, Oscillation, PolylineWall } from '../scene/types.ts';
import { arcSpan } from '../scene/wall-shape.ts';
import { withOptional } from './objects.ts';
import { pivotOf, withFixedPivot } from './transform.ts';
import { add, angleOf, DEGREE, length, ORIGIN, polar, subtract } from './vectors.ts';

export interface Quantity<T> {
  readonly label: string;
  /** Tells it from the others in its row. */
  readonly prefix?: string;
  readonly unit: string;
  readonly limits?: Vec2;
  readonly whole?: boolean;
  get(object: T): number;
  set(object: T, value: number): T;
}

export interface QuantityRow<T> {
  readonly label: string;
  readonly quantities: readonly Quantity<T>[];
}

export type Polyline = DocWall & PolylineWall;
export type Curve = DocWall & { readonly arc: Arc };

const either = (limit: number): Vec2 => [-limit, limit];
const PLACE = { unit: 'm', limits: either(LIMITS.coordinate) };
const VELOCITY = { unit: 'm/s', limits: either(LIMITS.speed) };
export const ANGLE = { unit: '°', limits: either(360) };

export function single<T>(quantity: Quantity<T>): QuantityRow<T> {
  return { label: quantity.label, quantities: [quantity] };
}

function vectorRow<T>(
  label: string,
  measure: Pick<Quantity<T>, 'unit' | 'limits'>,
  get: (object: T) => Vec2,
  set: (object: T, vector: Vec2) => T,
): QuantityRow<T> {
  const quantities = ['x', 'y'].map(
    (prefix, axis): Quantity<T> => ({
      ...measure,
      label: `${label} ${prefix}`,
      prefix,
      get: (object) => get(object)[axis],
      set: (object, value) => set(object, axis ? [get(object)[0], value] : [value, get(object)[1]]),
    }),
  );
  return { label, quantities };
}

export function positionRow<T extends { readonly position: Vec2 }>(): QuantityRow<T> {
  return vectorRow<T>(
    'Position',
    PLACE,
    (one) => one.position,
    (one, position) => ({ ...one, position }),
  );
}

export const BALL_ROWS: readonly QuantityRow<DocBall>[] = [
  positionRow(),
  vectorRow<DocBall>(
    'Velocity',
    VELOCITY,
    (ball) => ball.velocity,
    (ball, velocity) => ({ ...ball, velocity }),
  ),
  single<DocBall>({
    label: 'Spin',
    unit: 'rad/s',
    limits: BALL_FIELDS.spin.limits,
    get: (ball) => ball.spin,
    set: (ball, spin) => ({ ...ball, spin }),
  }),
];

export const NOTE_ROWS: readonly QuantityRow<DocNote>[] = [
  positionRow(),
  single<DocNote>({
    label: 'Text size',
    unit: 'm',
    limits: [LIMITS.minNoteSize, LIMITS.maxNoteSize],
    get: (note) => note.size,
    set: (note, size) => ({ ...note, size }),
  }),
];

function withPoint(wall: Polyline, index: number, point: Vec2): Polyline {
  return { ...withFixedPivot(wall), points: wall.points.with(index, point) };
}

export function pointRow(label: string, index: number): QuantityRow<Polyline> {
  return vectorRow<Polyline>(
    label,
    PLACE,
    (wall) => wall.points[index],
    (wall, point) => withPoint(wall, index, point),
  );
}

const span = ({ points }: Polyline): Vec2 => subtract(points[1], points[0]);
const withSpan = (wall: Polyline, to: Vec2): Polyline =>
  withPoint(wall, 1, add(wall.points[0], to));

export const STRAIGHT_ROWS: readonly QuantityRow<Polyline>[] = [
  pointRow('From', 0),
  pointRow('To', 1),
  single<Polyline>({
    label: 'Length',
    unit: 'm',
    limits: [0, LIMITS.coordinate],
    get: ({ points }) => distance(points[0], points[1]),
    set: (wall, size) => withSpan(wall, polar(size, angleOf(span(wall)))),
  }),
  single<Polyline>({
    label: 'Angle',
    ...ANGLE,
    get: (wall) => angleOf(span(wall)) / DEGREE,
    set: (wall, angle) => withSpan(wall, polar(length(span(wall)), angle * DEGREE)),
  }),
];

function withAngles(wall: Curve, from: number, sweep: number): Curve {
  const { center, radius } = wall.arc;
  return {
    ...wall,
    arc: sweep < TAU ? { center, radius, from, to: from + sweep } : { center, radius },
  };
}

export const ARC_ROWS: readonly QuantityRow<Curve>[] = [
  vectorRow<Curve>(
    'Centre',
    PLACE,
    ({ arc }) => arc.center,
    (wall, center) => ({ ...wall, arc: { ...wall.arc, center } }),
  ),
  single<Curve>({
    label: 'Arc radius',
    unit: 'm',
    limits: [LIMITS.minRadius, LIMITS.maxRadius],
    get: ({ arc }) => arc.radius,
    set: (wall, radius) => ({ ...wall, arc: { ...wall.arc, radius } }),
  }),
  single<Curve>({
    label: 'Arc spans',
    unit: '°',
    limits: [0, 360],
    get: ({ arc }) => arcSpan(arc) / DEGREE,
    set: (wall, sweep) => withAngles(wall, wall.arc.from ?? 0, sweep * DEGREE),
  }),
];

export const ARC_START_ROW = single<Curve>({
  label: 'Arc begins',
  ...ANGLE,
  get: ({ arc }) => (arc.from ?? 0) / DEGREE,
  set: (wall, from) => withAngles(wall, from * DEGREE, arcSpan(wall.arc)),
});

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

function withSwing(wall: DocWall, change: Partial<Oscillation>): DocWall {
  return withMotion(wall, { oscillation: { ...swingOf(wall), ...change } });
}

export const TRAVEL_ROWS: readonly QuantityRow<DocWall>[] = [
  vectorRow<DocWall>(
    'Travel',
    VELOCITY,
    (wall) => motionOf(wall).velocity,
    (wall, velocity) => withMotion(wall, { velocity }),
  ),
  single<DocWall>({
    label: 'Turning',
    unit: 'rad/s',
    limits: MOTION_FIELDS.spin.limits,
    get: (wall) => motionOf(wall).spin,
    set: (wall, spin) => withMotion(wall, { spin }),
  }),
];

export const PIVOT_ROW = vectorRow<DocWall>('Pivot', PLACE, pivotOf, (wall, pivot) =>
  withMotion(wall, { pivot }),
);

export const SWING_ROW = vectorRow<DocWall>(
  'Swing',
  PLACE,
  (wall) => swingOf(wall).amplitude,
  (wall, amplitude) => withSwing(wall, { amplitude }),
);

export const RHYTHM_ROWS: readonly QuantityRow<DocWall>[] = [
  single<DocWall>({
    label: 'Period',
    unit: 's',
    limits: OSCILLATION_FIELDS.period.limits,
    get: (wall) => swingOf(wall).period,
    set: (wall, period) => withSwing(wall, { period }),
  }),
  single<DocWall>({
    label: 'Phase',
    ...ANGLE,
    get: (wall) => swingOf(wall).phase / DEGREE,
    set: (wall, phase) => withSwing(wall, { phase: phase * DEGREE }),
  }),
];

/** The value that they share, or null if they differ. */
export function commonValue<T>(objects: readonly T[], get: (object: T) => number): number | null {
  const first = get(objects[0]);
  return objects.every((object) => get(object) === first) ? first : null;
}
