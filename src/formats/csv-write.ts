export type Cell = number | string | null;

function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return Number.isFinite(cell) ? String(cell) : '';
  // A spreadsheet would run text that starts like a formula.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line with its end. Numbers keep every digit; null and non-finite numbers are empty. */
export function formatCsvRow(cells: readonly Cell[]): string {
  return `${cells.map(formatCell).join(',')}\n`;
}

export function formatCsv(header: readonly string[], rows: Iterable<readonly Cell[]>): string {
  return formatCsvRow(header) + Array.from(rows, formatCsvRow).join('');
}

/** With tabs between cells, as a spreadsheet takes them from the clipboard in its own language. */
export function formatForPasting(rows: readonly (readonly Cell[])[], decimalMark: string): string {
  const format = (cell: Cell): string =>
    typeof cell === 'number' ? formatCell(cell).replace('.', decimalMark) : formatCell(cell);
  return rows.map((cells) => `${cells.map(format).join('\t')}\n`).join('');
}
