/* Parts the lines that no delimiter parts: columns aligned with white space, and comments. */

import { isUnit } from './units.ts';

/** Stands for any run of white space. */
export const SPACES = ' ';
/** Stands for a tab or several spaces, so that a cell may hold single spaces. */
export const GAPS = '  ';

/** A colour such as #f00 is no comment. A LAMMPS dump has "ITEM:" before all that is not numbers. */
const COMMENT =
  /^\s*(#(?![\da-f]{6}\b|[\da-f]{3,8}\s*$)|%|\/\/|ITEM: (ATOMS|(?=[A-Z]{3})))[\s#%/]*/i;
/** Nor is a spreadsheet's error, such as #N/A or #REF!, which is in capitals and has no words after it. */
const SHEET_ERROR = /^\s*#(N\/A|NV|[\p{Lu}\d/]+[!?])(?!\s*\p{L})/u;
const LEAD_IN = /^(columns?|cols|fields|format|header|variables)\s*[:=]\s*/i;

export function isAligned(delimiter: string): boolean {
  return delimiter === SPACES || delimiter === GAPS;
}

export function startsLikeNumber(cell: string): boolean {
  return /^\s*[^a-z\s#]{0,2}\d/i.test(cell);
}

/** What a comment says after its mark and any "Columns:". Undefined if the text is no comment. */
export function commentIn(text: string): string | undefined {
  const isComment = COMMENT.test(text) && !SHEET_ERROR.test(text);
  return isComment ? text.replace(COMMENT, '').replace(LEAD_IN, '') : undefined;
}

/** A unit stays with the heading or the number before it, as in "x (cm)" and "5 cm". */
function wordsOf(text: string): string[] {
  const cells: string[] = [];
  for (const word of text.match(/"[^"]*"|(?:[([][^()[\]]*[)\]]|\S)+/g) ?? []) {
    const before = cells.at(-1) ?? '';
    const isSuffix = /^[([]/.test(word)
      ? /\p{L}$/u.test(before)
      : /\d$/.test(before) && startsLikeNumber(before) && isUnit(word);
    if (isSuffix) cells.push(`${cells.pop()} ${word}`);
    else cells.push(word.replace(/^"(.*)"$/, '$1'));
  }
  return cells;
}

export function alignedCells(text: string, delimiter: string): string[] {
  const line = text.replace(/\s#\s.*/, '');
  if (delimiter !== GAPS) return wordsOf(line);
  return line
    .split(/\t|\s\s/)
    .map((cell) => cell.trim())
    .filter(Boolean);
}

/** NumPy writes a header as it is given, so it need not be parted like the rows below it. */
export function commentCells(comment: string, delimiter: string): string[] {
  return /[,;]/.test(comment) ? comment.split(/[,;]/) : alignedCells(comment, delimiter);
}
