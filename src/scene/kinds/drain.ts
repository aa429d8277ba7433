import { APPEARANCE, point, radius } from '../common.ts';
import { record } from '../description/compounds.ts';
import { type Checked, required, type Written } from '../description/fields.ts';
import { LIMITS } from '../limits.ts';
import { type Kind, kind } from './kind.ts';

const FIELDS = {
  position: required(point, { label: 'Position' }),
  radius: required(radius, { label: 'Drain radius' }),
  ...APPEARANCE,
};

/** A disc that removes each ball whose centre enters it. */
export interface Drain extends Checked<typeof FIELDS> {}

export const DRAIN: Kind<'drain', Drain, Written<typeof FIELDS>> = kind(
  'drain',
  record(FIELDS),
  LIMITS.machines,
);
