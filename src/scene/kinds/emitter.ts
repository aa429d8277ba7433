import { TAU } from '../../geometry/vec.ts';
import { APPEARANCE, angle, MATERIAL, point, seconds, speed } from '../common.ts';
import { record } from '../description/compounds.ts';
import { type Checked, defaulted, required, type Written } from '../description/fields.ts';
import { between, whole } from '../description/values.ts';
import { LIMITS } from '../limits.ts';
import { BALL_FIELDS } from './ball.ts';
import { type Kind, kind } from './kind.ts';

export const EMITTER_FIELDS = {
  position: required(point, { label: 'Position' }),
  direction: defaulted(angle, -TAU / 4, {
    about: 'Counter-clockwise from +x.',
    label: 'Direction',
  }),
  spread: defaulted(between(0, TAU, 'rad'), 0, {
    about: 'The full width of the fan.',
    label: 'Spread',
  }),
  speed: defaulted(speed, 1, { label: 'Speed', slider: { range: [0.1, 1000] } }),
  rate: defaulted(between(1e-3, 1000, 'a second'), 2, {
    about: 'A turn is missed while another ball is in the way.',
    label: 'Rate',
  }),
  delay: defaulted(seconds, 0, { about: 'Until its first turn.', label: 'Starts at' }),
  cap: defaulted(whole(0, LIMITS.count, 'balls'), 100, {
    about: 'It stops after this many.',
    label: 'Stops after',
  }),
  radius: defaulted(BALL_FIELDS.radius, 0.1),
  mass: BALL_FIELDS.mass,
  ...MATERIAL,
  ...APPEARANCE,
};

/** Sends out balls. Its radius, mass, material and colour are theirs. */
export interface Emitter extends Checked<typeof EMITTER_FIELDS> {}

export const EMITTER: Kind<'emitter', Emitter, Written<typeof EMITTER_FIELDS>> = kind(
  'emitter',
  record(EMITTER_FIELDS),
  LIMITS.machines,
);
