/* Finds how a table's cells are parted and where it starts, and splits it into rows. */

import Papa from 'papaparse';
import { SceneError } from '../../scene/error.ts';
import { tableKind } from './header.ts';
import {
  alignedCells,
  commentCells,
  commentIn,
  GAPS,
  isAligned,
  SPACES,
  startsLikeNumber,
} from './words.ts';

export interface Row {
  readonly cells: readonly string[];
  /** From 1, as a spreadsheet numbers it. */
  readonly number: number;
  /** It stands behind a mark such as #, which its cells do not hold. */
  readonly isComment: boolean;
}

export interface Layout {
  readonly delimiter: string;
  /** The number of the first header's row, or of the first row of two numbers if there is none. */
  readonly firstRow: number;
  readonly hasHeader: boolean;
  /** The header has no cell above the rows' own numbers, as R and pandas print a table. */
  readonly hasRowNumbers?: boolean;
}

type Candidate = Layout & { readonly weight: number };

const DELIMITERS = [',', ';', '\t', '|', SPACES, GAPS];
const MOST_TITLE_ROWS = 200;
const ROWS_COMPARED = 50;
/** Empty ones included. Spreadsheets stop at a quarter of these rows, and at these columns. */
const MOST_ROWS = 4 * 1_048_576;
const MOST_COLUMNS = 16_384;

function toRow(parsed: string[], number: number, delimiter: string): Row {
  const comment = commentIn(parsed[0]);
  if (comment === undefined) {
    const cells = isAligned(delimiter) ? alignedCells(parsed[0], delimiter) : parsed;
    return { cells, number, isComment: false };
  }
  const cells =
    parsed.length > 1 ? parsed.with(0, comment || parsed[0]) : commentCells(comment, delimiter);
  return { cells, number, isComment: true };
}

/** Visits the rows from `firstRow` on that are not empty or a mere rule, without keeping them. */
export function forEachRow(
  text: string,
  { delimiter, firstRow }: Omit<Layout, 'hasHeader'>,
  visit: (row: Row, isBroken: boolean) => void,
): void {
  let number = 0;
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    ...(isAligned(delimiter) ? { delimiter: '\0', fastMode: true } : { delimiter }),
    newline: '\n',
    step: ({ data, errors }) => {
      if (++number < firstRow) return;
      if (number > MOST_ROWS) throw new SceneError('the table has too many rows');
      const row = toRow(data, number, delimiter);
      const { cells } = row;
      if (cells.length > MOST_COLUMNS) throw new SceneError('too many columns', `row ${number}`);
      const isBroken = errors.length > 0;
      if (isBroken || cells.some((cell) => /[^\s:=+-]/.test(cell))) visit(row, isBroken);
    },
  });
}

function filled({ cells }: Row): string[] {
  return cells.filter((cell) => /\S/.test(cell));
}

function isData(row: Row): boolean {
  return !row.isComment && row.cells.filter(startsLikeNumber).length > 1;
}

function countsUp(rows: readonly Row[]): boolean {
  const isFrom = (first: number): boolean =>
    rows.every(({ cells }, n) => cells[0] === `${first + n}`);
  return rows.length > 1 && (isFrom(0) || isFrom(1));
}

/** Rows of the header's width count for most, then numbers below it, then its own width. */
function weighHeader([header, ...below]: readonly Row[], delimiter: string): Candidate {
  const next = below.findIndex((row) => !isData(row) && tableKind(row.cells));
  const data = below
    .slice(0, next > 0 ? next : undefined)
    .filter(isData)
    .slice(0, ROWS_COMPARED);
  const areWider = (by: number): boolean =>
    data.length > 0 && data.every(({ cells }) => cells.length === header.cells.length + by);
  const hasRowNumbers = /\s/.test(delimiter) && areWider(1) && countsUp(data);
  const fit = areWider(0) ? 3 : hasRowNumbers ? 2 : below.some(isData) ? 1 : 0;
  const weight = 2 + fit * MOST_COLUMNS + (isAligned(delimiter) ? 0 : header.cells.length);
  return { delimiter, firstRow: header.number, hasHeader: true, hasRowNumbers, weight };
}

/** The more of it there is under this delimiter, the likelier it is the table's. */
function weigh(head: string, delimiter: string): Candidate | undefined {
  const rows: Row[] = [];
  forEachRow(head, { delimiter, firstRow: 1 }, (row) => rows.push(row));
  const first = rows.findIndex((row, index) => {
    if (index > MOST_TITLE_ROWS || !tableKind(row.cells)) return false;
    if (!isAligned(delimiter) && !row.isComment) return true;
    // Any sentence falls into words, so these count as a header only with numbers right below.
    const below = rows.slice(index + 1);
    const data = below.findIndex(isData);
    const between = below.slice(0, data);
    const others = between.filter(({ isComment }) => !isComment);
    const rivals = row.isComment ? between : others;
    return data >= 0 && others.length < 2 && !rivals.some(({ cells }) => tableKind(cells));
  });
  if (first >= 0) return weighHeader(rows.slice(first), delimiter);
  const isPair = (row: Row): boolean =>
    !row.isComment &&
    filled(row).length === 2 &&
    row.cells.slice(0, 2).every((cell) => /^\s*[+−-]?[.,]?\d[\d.,e+-]*\s*$/i.test(cell));
  const titles = rows.findIndex(isPair);
  // The last row may be cut short, and a row of two names is a header that is not understood.
  const pairs = rows.slice(titles, Math.max(titles + 2, rows.length - 1));
  const isNamed = rows
    .slice(0, titles)
    .some((row) => !isAligned(delimiter) && !row.isComment && filled(row).length > 1);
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
