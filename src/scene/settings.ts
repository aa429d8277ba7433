import { record } from './description/compounds.ts';
import {
  assumed,
  type Checked,
  defaulted,
  optional,
  stored,
  type Written,
} from './description/fields.ts';
import { between, flag, oneOf, vectorUpTo, whole } from './description/values.ts';
import { DEFAULT_SUBSTEPS, LIMITS, METHODS } from './limits.ts';
import { BALL_RULES, COUNTERS, ENDING } from './rules.ts';

/** How collisions are found. Only `swept` is exact; the others are there to be compared with it. */
export type Method = (typeof METHODS)[number];

export const MOST_GRAVITY = 1e4;

export const AIR_FIELDS = {
  density: defaulted(between(0, 1e12, 'kg/m³'), 0, { about: 'Gives a drag of ½ ρ C π r² v².' }),
  viscosity: defaulted(between(0, 1e12, 'Pa s'), 0, { about: 'Gives a drag of 6 π η r v.' }),
};

export interface Air extends Checked<typeof AIR_FIELDS> {}

/** The fields of a scene that its run depends on. */
export const SETTINGS = {
  gravity: defaulted(vectorUpTo(MOST_GRAVITY, 'm/s²'), [0, 0]),
  air: optional<Air, Written<typeof AIR_FIELDS>>(record(AIR_FIELDS), { about: 'It is still.' }),
  tableFriction: assumed(between(0, MOST_GRAVITY, 'm/s²'), 0, {
    about: 'For scenes seen from above: every ball slows by this much until it rests.',
    label: 'Table friction',
    slider: { range: [0, 3], step: 0.01 },
  }),
  ballCollisions: defaulted(flag, true, { label: 'Balls hit each other' }),
  method: assumed(oneOf(METHODS), 'swept', {
    about: 'How collisions are found. Only "swept" is exact.',
    label: 'Method',
  }),
  substeps: assumed(whole(1, LIMITS.substeps), DEFAULT_SUBSTEPS, {
    about: 'Overlap tests a step, under the method "substeps".',
  }),
  seed: assumed(whole(0, 0xffffffff), 0, { about: 'Decides all that machines leave to chance.' }),
  ballRules: optional(BALL_RULES, { about: 'Rules that every ball has.' }),
  counters: optional(COUNTERS, { about: 'Counters that start from another number than 0.' }),
  ending: optional(ENDING, { about: 'When the run is decided, besides by a "finish" rule.' }),
};

export interface Settings extends Checked<typeof SETTINGS> {}

/** Just the settings of a scene or a document, less those that it would be assumed to have. */
export function settingsOf(scene: Settings): Settings {
  const given = (Object.keys(SETTINGS) as (keyof Settings)[]).filter(
    (key) => stored(SETTINGS[key], scene[key]) !== undefined,
  );
  return Object.fromEntries(given.map((key) => [key, scene[key]])) as unknown as Settings;
}
