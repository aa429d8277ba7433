/* The one door through which every scene comes in. It refuses, or returns a copy with defaults. */

import { pitch } from './common.ts';
import { record } from './description/compounds.ts';
import { check, mustBe } from './description/faults.ts';
import { isObject } from './description/fields.ts';
import { SceneError } from './error.ts';
import { BALL, type Ball } from './kinds/ball.ts';
import { EMITTER, type Emitter } from './kinds/emitter.ts';
import { LINK, type Link } from './kinds/link.ts';
import { WALL, type Wall } from './kinds/wall.ts';
import { HEADER, SCENE, type Scene } from './scene.ts';

const header = record(HEADER);

export function checkBall(input: unknown): Ball {
  return check(BALL.one, input);
}

export function checkWall(input: unknown): Wall {
  return check(WALL.one, input);
}

export function checkEmitter(input: unknown): Emitter {
  return check(EMITTER.one, input);
}

/** Its balls are for the caller to look for, and so is its length: see `lengthOf`. */
export function checkLink(input: unknown): Link {
  return check(LINK.one, input);
}

export function checkPitch(input: unknown): string {
  return check(pitch, input);
}

export function checkScene(input: unknown): Scene {
  if (!isObject(input)) throw new SceneError(`a scene ${mustBe('an object')({ input })}`);
  // These come first: another program's fields, or a newer version's, are not slips to correct.
  check(header, { format: input.format, version: input.version });
  return check(SCENE, input);
}
