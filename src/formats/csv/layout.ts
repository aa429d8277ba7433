/* Finds how a table's cells are parted and where it starts, and splits it into rows. */

import Papa from 'papaparse';
import { SceneError } from '../../scene/error.ts';
import { tableKind } from './header.ts';
import { isUnit } from './units.ts';

export interface Row {
  readonly cells: readonly string[];
  /** From 1, as a spreadsheet numbers it. */
  readonly number: number;
}

export interface Layout {
  readonly delimiter: string;
  /** The number of the first header's row, or of the first row of two numbers if there is none. */
  readonly firstRow: number;
  readonly hasHeader: boolean;
}

/** Stands for any run of white space. */
export const SPACES = ' ';
const DELIMITERS = [',', ';', '\t', '|', SPACES];
const MOST_TITLE_ROWS = 200;
/** Empty ones included. Spreadsheets stop at a quarter of these rows, and at these columns. */
const MOST_ROWS = 4 * 1_048_576;
const MOST_COLUMNS = 16_384;

export function startsLikeNumber(cell: string): boolean {
  return /^\s*[^a-z\s#]{0,2}\d/i.test(cell);
}

/** A unit stays with the heading or the number before it, as in "x (cm)" and "5 cm". */
function wordsOf(line: string): string[] {
  const isComment = /^\s*(#(?![\da-f]{6}\b)|%|\/\/)/i.test(line);
  // NumPy writes its header as it is given, which is often with commas, above rows without any.
  const text = isComment ? line.replace(/^[\s#%/]+/, '').replace(/[,;]/g, ' ') : line;
  const cells: string[] = [];
  for (const word of text.match(/"[^"]*"|(?:[([][^()[\]]*[)\]]|\S)+/g) ?? []) {
    const before = cells.at(-1) ?? '';
    const isSuffix = /^[([]/.test(word)
      ? /\p{L}$/u.test(before)
      : /\d$/.test(before) && startsLikeNumber(before) && isUnit(word);
    if (isSuffix) cells.push(`${cells.pop()} ${word}`);
    else cells.push(word.replace(/^"(.*)"$/, '$1'));
  }
  return isComment ? [`# ${cells[0] ?? ''}`, ...cells.slice(1)] : cells;
}

/** Visits the rows from `firstRow` on that are not empty or a mere rule, without keeping them. */
export function forEachRow(
  text: string,
  { delimiter, firstRow }: Omit<Layout, 'hasHeader'>,
  visit: (row: Row, isBroken: boolean) => void,
): void {
  const isAligned = delimiter === SPACES;
  let number = 0;
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    ...(isAligned ? { delimiter: '\0', fastMode: true } : { delimiter }),
    newline: '\n',
    step: ({ data, errors }) => {
      if (++number < firstRow) return;
      if (number > MOST_ROWS) throw new SceneError('the table has too many rows');
      const cells = isAligned ? wordsOf(data[0]) : data;
      if (cells.length > MOST_COLUMNS) throw new SceneError('too many columns', `row ${number}`);
      const isBroken = errors.length > 0;
      if (isBroken || cells.some((cell) => /[^\s:=-]/.test(cell)))
        visit({ cells, number }, isBroken);
    },
  });
}

export function isComment({ cells }: Row): boolean {
  return /^\s*(#(?![\da-f]{3,8}\s*$)|\/\/)/i.test(cells[0]);
}

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => /\S/.test(cell));
}

/** The more of it there is under this delimiter, the likelier it is the table's. */
function weigh(head: string, delimiter: string): (Layout & { weight: number }) | undefined {
  const rows: Row[] = [];
  forEachRow(head, { delimiter, firstRow: 1 }, (row) => rows.push(row));
  const isData = (row: Row): boolean =>
    !isComment(row) && row.cells.filter(startsLikeNumber).length > 1;
  const first = rows.findIndex((row, index) => {
    if (index > MOST_TITLE_ROWS || !tableKind(row.cells)) return false;
    // Any sentence falls into words, so these count as a header only with numbers right below.
    const below = rows.slice(index + 1, index + 3);
    return delimiter !== SPACES || (below.some(isData) && !below.some((r) => tableKind(r.cells)));
  });
  if (first >= 0) {
    const { number, cells } = rows[first];
    const borneOut = rows.slice(first).some(isData) ? MOST_COLUMNS : 0;
    const weight = 2 + borneOut + (delimiter === SPACES ? 0 : cells.length);
    return { delimiter, firstRow: number, hasHeader: true, weight };
  }
  const isPair = (row: Row): boolean =>
    filled(row).length === 2 &&
    row.cells.slice(0, 2).every((cell) => /^\s*[+−-]?[.,]?\d[\d.,e+-]*\s*$/i.test(cell));
  const titles = rows.findIndex(isPair);
  // The last row may be cut short, and a row of two names is a header that is not understood.
  const pairs = rows.slice(titles, Math.max(titles + 2, rows.length - 1));
  const isNamed = rows
    .slice(0, titles)
    .some((row) => delimiter !== SPACES && filled(row).length > 1);
  if (titles < 0 || pairs.length < 2 || isNamed || !pairs.every(isPair)) return undefined;
  return { delimiter, firstRow: rows[titles].number, hasHeader: false, weight: 1 };
}

export function findLayout(text: string): Layout | undefined {
  const head = text
    .slice(0, 65_536)
    .split(/\r\n?|\n/, 4 * MOST_TITLE_ROWS)
    .join('\n');
  const candidates = DELIMITERS.flatMap((delimiter) => weigh(head, delimiter) ?? []);
  return candidates.sort((a, b) => b.weight - a.weight)[0];
}
