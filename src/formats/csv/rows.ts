import Papa from 'papaparse';
import { SceneError } from '../../scene/error.ts';

export interface Row {
  readonly cells: readonly string[];
  /** From 1, as a spreadsheet numbers it. */
  readonly number: number;
}

/** Empty ones included. Spreadsheets stop at a quarter of these rows, and at these columns. */
const MOST_ROWS = 4 * 1_048_576;
const MOST_COLUMNS = 16_384;

/** Visits the rows from index `first` on that are not empty or a mere rule, without keeping them. */
export function forEachRow(
  text: string,
  delimiter: string,
  first: number,
  visit: (row: Row) => void,
): void {
  let number = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    step: ({ data: cells, errors }) => {
      if (++number <= first) return;
      if (number > MOST_ROWS) throw new SceneError('the table has too many rows');
      if (errors.length > 0) throw new SceneError('a quotation mark is unmatched', `row ${number}`);
      if (cells.length > MOST_COLUMNS) throw new SceneError('too many columns', `row ${number}`);
      if (cells.some((cell) => /[^\s:-]/.test(cell))) visit({ cells, number });
    },
  });
}
