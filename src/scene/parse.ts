import { checkScene } from './check.ts';
import { isObject } from './description/fields.ts';
import { SceneError } from './error.ts';
import { parseJson } from './json.ts';
import { checkFileSize } from './limits.ts';
import type { Scene } from './types.ts';

/** Reads the text of a scene file. Throws a `SceneError` that names the place of the first fault. */
export function parseScene(text: string): Scene {
  if (typeof text !== 'string') throw new TypeError('parseScene takes the text of a scene file');
  checkFileSize(text.length);
  const json = text.replace(/^\uFEFF+/, '');
  if (!/\S/.test(json)) throw new SceneError('the file is empty');
  const value = parseJson(json);
  if (isObject(value) && !['format', 'walls', 'balls'].some((key) => key in value)) {
    throw new SceneError('not a Carom scene: it has no "format", "walls" or "balls"');
  }
  return checkScene(value);
}
