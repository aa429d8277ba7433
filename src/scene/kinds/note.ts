import { APPEARANCE, point } from '../common.ts';
import { record } from '../description/compounds.ts';
import { assumed, type Checked, defaulted, required, type Written } from '../description/fields.ts';
import { between, flag, textUpTo } from '../description/values.ts';
import { LIMITS } from '../limits.ts';
import { type Kind, kind } from './kind.ts';

const MOST_NOTES = 10_000;

const FIELDS = {
  position: required(point, { about: 'Its top left corner.', label: 'Position' }),
  text: required(textUpTo(LIMITS.noteLength)),
  size: defaulted(between(LIMITS.minNoteSize, LIMITS.maxNoteSize, 'm'), 0.25, {
    about: "A line's height.",
    label: 'Text size',
  }),
  live: assumed(flag, false, {
    about: "Shows {time}, {countdown}, {balls}, {winner} and a counter's {name} as their values.",
    label: 'Live values',
  }),
  ...APPEARANCE,
};

/** Text on the canvas. It takes no part in the physics. */
export interface Note extends Checked<typeof FIELDS> {}

export const NOTE: Kind<'note', Note, Written<typeof FIELDS>> = kind(
  'note',
  record(FIELDS),
  MOST_NOTES,
);
