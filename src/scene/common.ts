/* The values and fields that several parts of a scene have. */

import { record, refined } from './description/compounds.ts';
import {
  assumed,
  type Checked,
  defaulted,
  optional,
  required,
  type Value,
} from './description/fields.ts';
import {
  between,
  flag,
  matching,
  pointWithin,
  upTo,
  vectorUpTo,
  withShortcut,
} from './description/values.ts';
import { SceneError } from './error.ts';
import { LIMITS } from './limits.ts';
import { NOTE_NAME } from './pitch.ts';

export const point = pointWithin(LIMITS.coordinate, 'm');
export const velocity = vectorUpTo(LIMITS.speed, 'm/s');
export const speed = between(0, LIMITS.speed, 'm/s');
export const radius = between(LIMITS.minRadius, LIMITS.maxRadius, 'm');
export const angle = upTo(LIMITS.angle, 'rad');
export const seconds = between(0, LIMITS.seconds, 's');

const anyColor = refined(
  matching(/^#([\da-fA-F]{3}){1,2}$/, 'a colour such as "#3b82f6"'),
  (text) => (text.length === 4 ? text.replace(/\w/g, '$&$&') : text).toLowerCase(),
);

export const color: Value<string> = {
  schema: withShortcut(anyColor.schema, (input) =>
    typeof input === 'string' && /^#[\da-f]{6}$/.test(input) ? input : undefined,
  ),
};

export const pitch = refined(matching(NOTE_NAME, 'a note such as "C4", "F#3" or "Bb5"'), (text) =>
  text.trim(),
);

const CORNERS = { min: required(point), max: required(point) };

/** An upright rectangle. It holds its left and lower sides, so that neighbours share no ball. */
export interface Region extends Checked<typeof CORNERS> {}

export const region: Value<Region> = refined(record(CORNERS), (corners) => {
  const { min, max } = corners;
  if (max[0] > min[0] && max[1] > min[1]) return corners;
  throw new SceneError('must lie above and to the right of "min"', 'max');
});

/** Of balls, of walls, and of the balls that an emitter sends. */
export const MATERIAL = {
  restitution: defaulted(between(0, 1), 1, {
    about: 'The share of the approach that a bounce gives back. The smaller one decides.',
    label: 'Bounciness',
    slider: { range: [0, 1], step: 0.01 },
  }),
  friction: defaulted(between(0, LIMITS.friction), 0, {
    about: "Coulomb's coefficient. The larger one decides.",
    label: 'Friction',
    slider: { range: [0, 1], step: 0.01 },
  }),
};

/** Of balls and walls. */
export const ROLLING_RESISTANCE = assumed(between(0, LIMITS.friction), 0, {
  about: 'Gives a torque of up to c N r against rolling. The larger one decides.',
  label: 'Rolling resistance',
  slider: { range: [0, 0.2], step: 0.001 },
});

/** Of every object. Only the editor and the renderer care about it. */
export const APPEARANCE = {
  color: optional(color, { about: '"#rrggbb" or "#rgb". Without it the theme chooses.' }),
  locked: assumed(flag, false, { about: 'Guards it from changes in the editor.' }),
};

export const PITCH = optional(pitch, {
  about: 'Its note, when the pitch of a sound comes from it.',
});

export interface Material extends Checked<typeof MATERIAL> {}
