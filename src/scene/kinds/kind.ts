import { listOf } from '../description/compounds.ts';
import type { Fields, Value } from '../description/fields.ts';

export interface Kind<Noun extends string = string, Output = unknown, Input = unknown> {
  readonly noun: Noun;
  readonly fields: Fields;
  /** One object. */
  readonly one: Value<Output, Input>;
  /** All that a scene has. */
  readonly all: Value<readonly Output[], readonly Input[]>;
}

/** A kind of object, of which a scene may have at most so many. */
export function kind<Noun extends string, Output, Input>(
  noun: Noun,
  one: Value<Output, Input>,
  most: number,
): Kind<Noun, Output, Input> {
  return { noun, fields: one.fields ?? {}, one, all: listOf(one, most, `${noun}s`) };
}
