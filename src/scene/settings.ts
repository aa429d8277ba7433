import { assumed, type Checked, defaulted, stored } from './description/fields.ts';
import { flag, oneOf, vectorUpTo, whole } from './description/values.ts';
import { DEFAULT_SUBSTEPS, LIMITS, METHODS } from './limits.ts';

/** How collisions are found. Only `swept` is exact; the others are there to be compared with it. */
export type Method = (typeof METHODS)[number];

export const MOST_GRAVITY = 1e4;

/** The fields of a scene that its run depends on. */
export const SETTINGS = {
  gravity: defaulted(vectorUpTo(MOST_GRAVITY, 'm/s²'), [0, 0]),
  ballCollisions: defaulted(flag, true, { label: 'Balls hit each other' }),
  method: assumed(oneOf(METHODS), 'swept', {
    about: 'How collisions are found. Only "swept" is exact.',
    label: 'Method',
  }),
  substeps: assumed(whole(1, LIMITS.substeps), DEFAULT_SUBSTEPS, {
    about: 'Overlap tests a step, under the method "substeps".',
  }),
  seed: assumed(whole(0, 0xffffffff), 0, { about: 'Decides all that machines leave to chance.' }),
};

export interface Settings extends Checked<typeof SETTINGS> {}

/** Just the settings of a scene or a document, less those that it would be assumed to have. */
export function settingsOf(scene: Settings): Settings {
  const given = (Object.keys(SETTINGS) as (keyof Settings)[]).filter(
    (key) => stored(SETTINGS[key], scene[key]) !== undefined,
  );
  return Object.fromEntries(given.map((key) => [key, scene[key]])) as unknown as Settings;
}
