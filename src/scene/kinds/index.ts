import type { InputOf, OutputOf } from '../description/fields.ts';
import { BALL } from './ball.ts';
import { DRAIN } from './drain.ts';
import { EMITTER } from './emitter.ts';
import { LINK } from './link.ts';
import { NOTE } from './note.ts';
import { WALL } from './wall.ts';

/** Every kind of object, under the name of its list in a scene. */
export const KINDS = {
  walls: WALL,
  balls: BALL,
  notes: NOTE,
  emitters: EMITTER,
  drains: DRAIN,
  links: LINK,
};

export type KindName = keyof typeof KINDS;
export type ObjectOf<Name extends KindName> = OutputOf<(typeof KINDS)[Name]['one']>;
export type InputFor<Name extends KindName> = InputOf<(typeof KINDS)[Name]['one']>;

export const KIND_NAMES = Object.keys(KINDS) as readonly KindName[];
