/* What a ball wears: a label and a picture. Neither touches the physics. */

import { norm } from '../geometry/vec.ts';
import { refined } from './description/compounds.ts';
import { optional } from './description/fields.ts';
import { textUpTo } from './description/values.ts';
import { grouped, SceneError } from './error.ts';

/** In characters. */
export const LABEL_LIMITS = { label: 100, picture: 50_000, allPictures: 20_000_000 } as const;

/** Pixels only, held in the scene itself: a picture can fetch nothing and run nothing. */
const PICTURE = /^data:image\/(png|jpeg|webp);base64,[A-Za-z0-9+/]+={0,2}$/;

const picture = refined(
  textUpTo(LABEL_LIMITS.picture),
  (text) => {
    if (PICTURE.test(text)) return text;
    throw new SceneError('must be a PNG, JPEG or WebP picture, as "data:image/png;base64,…"');
  },
  { pattern: PICTURE.source },
);

export const LABELS = {
  label: optional(textUpTo(LABEL_LIMITS.label), { about: 'A name, a number or an emoji.' }),
  picture: optional(picture, { about: 'A data URL. Its middle is cut round, and turns with it.' }),
};

/** Each copy of a ball is saved with its picture, and the file must still open. */
export function checkPictureTotal(balls: readonly { readonly picture?: string }[]): void {
  let total = 0;
  for (const ball of balls) total += ball.picture?.length ?? 0;
  if (total <= LABEL_LIMITS.allPictures) return;
  const limit = grouped(LABEL_LIMITS.allPictures);
  throw new SceneError(`more than the limit of ${limit} characters of pictures on balls`);
}

export function oneLine(label: string): string {
  return label.replace(/\s+/g, ' ').trim();
}

/** Of a line's height, the share that its letters fill. */
const LETTER_HEIGHT = 0.7;
/** Of a ball's radius, the share that text on it may reach. */
const REACH = 0.92;
/** An emoji or two letters get a line of at least this many radii, and so never leave the ball. */
const BRIEF = 1.25;
/** A line's height in pixels: the least that reads well, and the most for a name over a ball. */
const LEGIBLE = 13;
const LARGEST_TAG = 24;

export interface LabelPlace {
  readonly lineHeight: number;
  /** From the ball's centre up to the middle of the line. At 0 the text is on the ball. */
  readonly rise: number;
}

/**
 * On the ball if it can be read there, and else just above. All in pixels, but for `aspect`, which
 * is the text's width in line heights.
 */
export function placeLabel(aspect: number, radius: number, hasPicture: boolean): LabelPlace {
  // The corners of the letters' box lie on a circle.
  const fitted = (2 * REACH * radius) / norm(aspect, LETTER_HEIGHT);
  const fits = fitted >= Math.min(LEGIBLE, BRIEF * radius);
  if (fits && !hasPicture) return { lineHeight: Math.min(fitted, 2 * REACH * radius), rise: 0 };
  const lineHeight = Math.max(LEGIBLE, Math.min(radius, LARGEST_TAG));
  return { lineHeight, rise: radius + 0.6 * lineHeight };
}
