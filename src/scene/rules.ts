/* What happens at a hit, a crossing or a ball's timer, and when a run is over. */

import { color, point, seconds } from './common.ts';
import { type CheckedVariant, listOf, record, variant } from './description/compounds.ts';
import {
  assumed,
  type Checked,
  defaulted,
  type Fields,
  optional,
  required,
  type Value,
  type Written,
} from './description/fields.ts';
import { between, matching, oneOf, upTo, whole } from './description/values.ts';
import { LIMITS } from './limits.ts';
import { DEFAULT_TIMER, MACHINE_LIMITS } from './machines.ts';

const MOST_RULES = 16;
const MOST_COUNTERS = 100_000;

const factor = between(0.01, 100);
const points = upTo(LIMITS.count);

/** A note shows a counter as {name}, so a name holds no brace. */
const counterName = matching(
  /^[^{}\s]([^{}\r\n]{0,38}[^{}\s])?$/,
  'a name of 1 to 40 characters, without braces or outer spaces',
);

const BALL_ACTIONS = {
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
  freeze: {},
  spawn: {
    count: defaulted(whole(1, 100, 'balls'), 1, { about: 'Copies of the ball.' }),
    position: optional(point, {
      about: "Without it, the centre of a ring or a closed wall, or else the ball's.",
    }),
    speed: defaulted(between(0, MACHINE_LIMITS.speed, 'm/s'), 2, {
      about: "In a direction that the scene's seed picks.",
    }),
  },
  count: { counter: required(counterName), by: assumed(points, 1) },
  finish: {},
};

const WALL_ACTIONS = {
  break: {
    after: defaulted(whole(1, LIMITS.count, 'hits'), 1, { about: 'Then the wall is gone.' }),
  },
  recolorWall: {
    color: optional(color, { about: "Without it, the ball's, or else one that the seed picks." }),
  },
  resizeWall: {
    factor: required(factor, { about: 'About its pivot.' }),
    limit: optional(between(LIMITS.minRadius, LIMITS.maxRadius, 'm'), {
      about: 'It stops when its furthest point is this far from its pivot.',
    }),
  },
};

export const ACTIONS = { ...BALL_ACTIONS, ...WALL_ACTIONS };

export const CONDITIONS = {
  only: optional(color, { about: 'It acts only on balls of this colour.' }),
  every: assumed(whole(1, LIMITS.count), 1, { about: 'It acts only on every n-th occasion.' }),
};

const PAIR_CONDITIONS = {
  ...CONDITIONS,
  other: optional(color, { about: 'It acts only if the other ball has this colour.' }),
};

type With<Actions, More> = { [Name in keyof Actions]: Actions[Name] & More };

function eachWith<Actions extends Record<string, Fields>, More extends Fields>(
  actions: Actions,
  more: More,
): With<Actions, More> {
  const entries = Object.entries(actions).map(([name, fields]) => [name, { ...fields, ...more }]);
  return Object.fromEntries(entries);
}

export type Rule = CheckedVariant<'action', With<typeof ACTIONS, typeof CONDITIONS>>;
export type PairRule = CheckedVariant<'action', With<typeof BALL_ACTIONS, typeof PAIR_CONDITIONS>>;

export const RULES = listOf(variant('action', eachWith(ACTIONS, CONDITIONS)), MOST_RULES, 'rules');

export const BALL_RULE_FIELDS = {
  onHit: optional(
    listOf(variant('action', eachWith(BALL_ACTIONS, PAIR_CONDITIONS)), MOST_RULES, 'rules'),
    { about: 'They act on both balls, when two hit each other.' },
  ),
  timer: assumed(between(0.01, LIMITS.seconds, 's'), DEFAULT_TIMER, {
    about: "Each ball's timer runs out this often, from when the ball appears.",
  }),
  onTimer: optional(
    listOf(variant('action', eachWith(BALL_ACTIONS, CONDITIONS)), MOST_RULES, 'rules'),
    { about: 'They act on a ball whose timer has run out.' },
  ),
};

export interface BallRules extends Checked<typeof BALL_RULE_FIELDS> {}

export const BALL_RULES: Value<BallRules, Written<typeof BALL_RULE_FIELDS>> = record(
  BALL_RULE_FIELDS,
);

export const COUNTER_FIELDS = { name: required(counterName), start: required(upTo(1e15)) };

export const COUNTERS = listOf(record(COUNTER_FIELDS), MOST_COUNTERS, 'counters');

export const ENDING_FIELDS = {
  lastLeft: optional(oneOf(['ball', 'color']), {
    about: 'The last ball or the last colour that is left wins. No rule takes it out then.',
  }),
  score: optional(points, { about: 'The first counter to reach this wins.' }),
  seconds: optional(seconds, { about: 'At this time the highest counter wins, if there is one.' }),
};

export interface Ending extends Checked<typeof ENDING_FIELDS> {}

export const ENDING: Value<Ending> = record(ENDING_FIELDS);
