/* What a wall does at each hit, straight after the bounce. */

import { color } from './common.ts';
import { type CheckedVariant, listOf, variant } from './description/compounds.ts';
import { defaulted, optional, required } from './description/fields.ts';
import { between, whole } from './description/values.ts';
import { LIMITS } from './limits.ts';

const MOST_RULES = 16;

const factor = between(0.01, 100);

export const ACTIONS = {
  resize: {
    factor: required(factor, { about: 'On the radius, unless the ball would then not fit.' }),
  },
  speed: { factor: required(factor, { about: 'On the speed, up to 1,000 m/s.' }) },
  recolor: { color: optional(color, { about: "Without it, the scene's seed picks one." }) },
  split: {
    // By default the two halves have the area of the whole.
    factor: defaulted(factor, Math.SQRT1_2, { about: 'On the radius of each half.' }),
  },
  remove: {},
  break: {
    after: defaulted(whole(1, LIMITS.count, 'hits'), 1, { about: 'Then the wall is gone.' }),
  },
};

export type Rule = CheckedVariant<'action', typeof ACTIONS>;

export const RULES = listOf(variant('action', ACTIONS), MOST_RULES, 'rules');
