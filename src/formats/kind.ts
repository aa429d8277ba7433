/* Tells what a file is. */

import { SceneError } from '../scene/error.ts';
import { findLayout } from './csv/layout.ts';
import { refuseForeign } from './foreign.ts';

export type FileKind = 'scene' | 'svg' | 'csv' | 'algs4';

/** The content decides. The name only chooses whose complaint a broken file gets. */
export function kindOf(text: string, name: string): FileKind {
  const start = text.trimStart().slice(0, 4096);
  if (start === '') throw new SceneError('the file is empty');
  refuseForeign(start);
  if (start.startsWith('{')) return 'scene';
  if (start.startsWith('<')) return 'svg';
  const rows = start.split(/[\r\n]+/).filter((line) => /^\s*[^#\s]/.test(line));
  const widths = rows.slice(0, 2).map((line) => line.replace(/#.*/, '').match(/\S+/g)?.length);
  const isCounted = /^\s*[+-]?\d+(\s|$)/.test(rows[0] ?? '');
  // A comment that names the nine numbers of a particle is no table's header.
  if (isCounted && widths[0] === 1 && widths[1] === 9 && !/[a-z]{2}/i.test(rows[1])) return 'algs4';
  if (findLayout(text)) return 'csv';
  if (/\.(json|carom)$/i.test(name) || /^(\[|\/[/*])/.test(start)) return 'scene';
  if (/\.svgz?$/i.test(name)) return 'svg';
  if (/\.[ct]sv$/i.test(name)) return 'csv';
  // Rows of one width are cells, unless all the numbers of a particle file stand in a column.
  const isGrid = widths[0] === widths[1] && widths[0] !== 1;
  const isShortRow = rows.length === 1 && widths[0] !== 1 && (widths[0] ?? 0) < 10;
  if (isCounted && !isGrid && !isShortRow) return 'algs4';
  if (isGrid ? /^[\s\d.+-]+$/.test(rows[0] ?? '') : isShortRow && isCounted) return 'csv';
  if (/[,;\t]/.test(start)) return 'csv';
  throw new SceneError(
    'this is not a scene, an SVG drawing, a CSV table or an algs4 particle file',
  );
}
