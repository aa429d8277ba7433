/* The exact values of emitters and drains. An emitter's balls are left to the ball sliders. */

import { TAU } from '../geometry/vec.ts';
import type { DocDrain, DocEmitter } from '../scene/doc.ts';
import { EMITTER_FIELDS } from '../scene/kinds/emitter.ts';
import { LIMITS } from '../scene/limits.ts';
import { BALL_RANGES } from './ball-values.ts';
import { ANGLE, positionRow, type Quantity, type QuantityRow, single } from './quantities.ts';
import { DEGREE } from './vectors.ts';

function emitterRow(
  key: 'direction' | 'spread' | 'rate' | 'cap' | 'delay',
  field: Omit<Quantity<DocEmitter>, 'get' | 'set'>,
): QuantityRow<DocEmitter> {
  const isAngle = field.unit === ANGLE.unit;
  return single<DocEmitter>({
    ...field,
    get: (emitter) => (isAngle ? emitter[key] / DEGREE : emitter[key]),
    set: (emitter, value) => ({ ...emitter, [key]: isAngle ? (value / 360) * TAU : value }),
  });
}

export const EMITTER_ROWS: readonly QuantityRow<DocEmitter>[] = [
  positionRow(),
  emitterRow('direction', { label: 'Direction', ...ANGLE }),
  emitterRow('spread', { label: 'Spread', ...ANGLE, limits: [0, 360] }),
  emitterRow('rate', {
    label: 'Rate',
    unit: 'a second',
    limits: EMITTER_FIELDS.rate.limits,
  }),
  emitterRow('cap', {
    label: 'Stops after',
    unit: 'balls',
    limits: [0, LIMITS.count],
    whole: true,
  }),
  emitterRow('delay', { label: 'Starts at', unit: 's', limits: [0, LIMITS.seconds] }),
];

export const DRAIN_ROWS: readonly QuantityRow<DocDrain>[] = [
  positionRow(),
  single<DocDrain>({
    label: 'Drain radius',
    unit: 'm',
    limits: BALL_RANGES.radius,
    get: (drain) => drain.radius,
    set: (drain, radius) => ({ ...drain, radius }),
  }),
];
