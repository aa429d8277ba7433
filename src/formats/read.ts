/* The one way in for Open, drop, paste and `carom convert`. */

import { Gunzip } from 'fflate';
import { SceneError } from '../scene/error.ts';
import { checkFileSize } from '../scene/limits.ts';
import { parseScene } from '../scene/parse.ts';
import { readAlgs4 } from './algs4.ts';
import { findHeader } from './csv/header.ts';
import { readCsv } from './csv/read.ts';
import { decodeText, startsWith } from './decode.ts';
import type { Imported } from './imported.ts';
import { inflateWithinLimit } from './inflate.ts';
import { scaleToWidth } from './scale.ts';
import { readSvg } from './svg/read.ts';

export type FileKind = 'scene' | 'svg' | 'csv' | 'algs4';

export interface ReadOptions {
  /** Scales the content so that its walls span this many metres. */
  readonly width?: number;
  /** The width for an SVG, which has no size in metres of its own, if `width` is not given. */
  readonly fitWidth?: number;
}

export interface ReadResult extends Imported {
  readonly kind: FileKind;
}

const DEFAULT_DRAWING_WIDTH = 10;

const READERS = {
  scene: (text: string): Imported => ({ scene: parseScene(text), notices: [] }),
  csv: readCsv,
  algs4: readAlgs4,
};

function unzipped(bytes: Uint8Array): Uint8Array {
  if (!startsWith(bytes, '\x1f\x8b')) return bytes;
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

/** The content decides. The name only chooses whose complaint a broken file gets. */
function kindOf(text: string, name: string): FileKind {
  const start = text.trimStart().slice(0, 4096);
  if (start === '') throw new SceneError('the file is empty');
  if (start.startsWith('{')) return 'scene';
  if (start.startsWith('<')) return 'svg';
  if (findHeader(text)) return 'csv';
  if (/\.(json|carom)$/i.test(name) || /^(\[|\/[/*])/.test(start)) return 'scene';
  if (/\.svgz?$/i.test(name)) return 'svg';
  if (/\.[ct]sv$/i.test(name)) return 'csv';
  if (/^(#.*\s+)*[+-]?\d+(\s|$)/.test(start)) return 'algs4';
  if (/[,;\t]/.test(start)) return 'csv';
  throw new SceneError(
    'this is not a scene, an SVG drawing, a CSV table or an algs4 particle file',
  );
}

/** Reads a scene, SVG, CSV or algs4 file, or throws a `SceneError`. */
export function readFile(
  content: Uint8Array | string,
  name = '',
  { width, fitWidth = DEFAULT_DRAWING_WIDTH }: ReadOptions = {},
): ReadResult {
  checkFileSize(content.length);
  const decoded = typeof content === 'string' ? content : decodeText(unzipped(content));
  const text = unfenced(decoded.replace(/^\uFEFF+/, ''));
  const kind = kindOf(text, name);
  if (kind === 'svg') return { kind, ...readSvg(text, width ?? fitWidth) };
  const { scene, notices } = READERS[kind](text);
  return { kind, notices, scene: width === undefined ? scene : scaleToWidth(scene, width) };
}
