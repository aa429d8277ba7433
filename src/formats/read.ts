/* The one way in for Open, drop, paste and `carom convert`. */

import { Gunzip } from 'fflate';
import { SceneError } from '../scene/error.ts';
import { checkFileSize } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import { readAlgs4 } from './algs4.ts';
import { readCsv } from './csv/read.ts';
import { decodeText } from './decode.ts';
import type { Imported } from './imported.ts';
import { inflateWithinLimit } from './inflate.ts';
import { type FileKind, kindOf } from './kind.ts';
import type { PointsChoice } from './question.ts';
import { scaleToWidth } from './scale.ts';
import { readSvg } from './svg/read.ts';

export interface ReadOptions extends PointsChoice {
  /** Scales the content so that its walls span this many metres. */
  readonly width?: number;
}

export interface ReadResult extends Imported {
  readonly kind: FileKind;
}

function readScene(text: string): Imported {
  const lost = 'Some letters could not be read, and show as \uFFFD; save the file as UTF-8.';
  return { scene: parseScene(text), notices: text.includes('\uFFFD') ? [lost] : [] };
}

const READERS = { scene: readScene, csv: readCsv, algs4: readAlgs4 };

function unzipped(bytes: Uint8Array): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return inflateWithinLimit(bytes, new Gunzip());
  } catch (error) {
    throw error instanceof SceneError ? error : new SceneError('this compressed file is damaged');
  }
}

/** Text copied from a chat or a forum often comes inside a Markdown code fence. */
function unfenced(text: string): string {
  const opening = /^\s*```\w*/.exec(text)?.[0];
  return opening ? text.slice(opening.length).trimEnd().replace(/```$/, '') : text;
}

/**
 * Reads a scene, SVG, CSV or algs4 file, or throws a `SceneError`. That is a `PointsQuestion` for
 * a table of plain points, unless the options say what they are.
 */
export function readFile(
  content: Uint8Array | string,
  name = '',
  { width, ...choice }: ReadOptions = {},
): ReadResult {
  checkFileSize(content.length);
  const decoded = typeof content === 'string' ? content : decodeText(unzipped(content));
  const text = unfenced(decoded.replace(/^\uFEFF+/, ''));
  const kind = kindOf(text, name);
  if (kind === 'svg') return { kind, ...readSvg(text, width) };
  const { scene, notices } = READERS[kind](text, choice);
  return { kind, notices, scene: width === undefined ? scene : scaleToWidth(scene, width) };
}
