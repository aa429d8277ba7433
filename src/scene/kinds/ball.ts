import { ASSUMED } from '../assumptions.ts';
import {
  APPEARANCE,
  MATERIAL,
  PITCH,
  point,
  ROLLING_RESISTANCE,
  radius,
  velocity,
} from '../common.ts';
import { record } from '../description/compounds.ts';
import { assumed, type Checked, defaulted, required, type Written } from '../description/fields.ts';
import { between, upTo } from '../description/values.ts';
import { LABELS } from '../label.ts';
import { LIMITS } from '../limits.ts';
import { type Kind, kind } from './kind.ts';

/** The smallest ball, rolling at the top speed, turns at 1e10 rad/s. */
const TOP_SPIN = 1e11;

export const BALL_FIELDS = {
  position: required(point, { label: 'Position' }),
  velocity: defaulted(velocity, [0, 0], { label: 'Velocity' }),
  radius: required(radius, { label: 'Radius', slider: { range: [0.01, 0.5] } }),
  mass: defaulted(between(LIMITS.minMass, LIMITS.maxMass, 'kg'), 1, {
    label: 'Mass',
    slider: { range: [0.01, 1000] },
  }),
  spin: defaulted(upTo(TOP_SPIN, 'rad/s'), 0, { about: 'Counter-clockwise.', label: 'Spin' }),
  ...MATERIAL,
  rollingResistance: ROLLING_RESISTANCE,
  inertia: assumed(between(0.1, 1e12), ASSUMED.inertia, {
    about: 'Over m r². A sphere has 0.4, a disc 0.5 and a hoop 1; 1e12 slides like a block.',
    label: 'Inertia',
    slider: { range: [0.1, 1], step: 0.01 },
  }),
  dragCoefficient: assumed(between(0, 100), ASSUMED.dragCoefficient, {
    about: "In the scene's air.",
    label: 'Drag coefficient',
    slider: { range: [0, 2], step: 0.01 },
  }),
  ...APPEARANCE,
  pitch: PITCH,
  ...LABELS,
};

/** A checked ball, with its defaults filled in. */
export interface Ball extends Checked<typeof BALL_FIELDS> {}
/** A ball as people write it: only `position` and `radius` are needed. */
export interface BallInput extends Written<typeof BALL_FIELDS> {}

export const BALL: Kind<'ball', Ball, BallInput> = kind('ball', record(BALL_FIELDS), LIMITS.balls);
