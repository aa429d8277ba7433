/* Follows the headers down a sheet, which may hold several tables one below the other. */

import { quote, SceneError } from '../../scene/error.ts';
import { LIMITS } from '../../scene/limits.ts';
import { type DecimalMark, evidentMark } from '../numbers.ts';
import { cellAt, cellPlace, splitQuantity } from './cells.ts';
import { type Column, isUnitless, readHeader, type Table, tableKind } from './header.ts';
import { findLayout, forEachRow, type Layout, type Row } from './layout.ts';
import { unitSize } from './units.ts';
import { isAligned, startsLikeNumber } from './words.ts';

const SUMMARY = /^\s*((grand |sub)?totals?|sum|average|mean)\s*:?\s*$/i;
/** A line between two frames, such as "Frame 2", "# t = 0.1 s" or "ITEM: TIMESTEP". */
const FRAME_MARK =
  /^(timestep|(frame|step|time ?step|time|t|iteration)[\s:=#]{1,5}[-+.]?\d[\d.,e+-]*( ?m?s)?:?)$/i;
const REPEATED =
  'The table repeats, and all rows were read; if they are several frames, put a line such as "Frame 2" between them.';

function clockOf({ columns }: Table): Column | undefined {
  return columns.get('frame') ?? columns.get('time');
}

/** A table and its rows. Of a table of several frames only the first is kept. */
export class Block {
  readonly table: Table;
  /** The column that tells the frames apart. */
  readonly clock: Column | undefined;
  rows: Row[] = [];
  rowCount = 0;
  /** All the rows, as long as each has a frame to itself, as on the path of one thing. */
  path: Row[] | undefined;
  private first: number | string | undefined;
  private readonly frames = new Set<number | string>();

  constructor(table: Table) {
    this.table = table;
    this.clock = clockOf(table);
    this.path = this.clock && [];
  }

  add(row: Row): void {
    this.rowCount++;
    const frame = this.clock ? this.frameOf(row, this.clock) : 0;
    if (this.frames.has(frame) || this.frames.size > LIMITS.segments) this.path = undefined;
    if (this.path) this.frames.add(frame);
    this.path?.push(row);
    // Trackers sort by particle as often as by frame. Dates and clock times are taken as they come.
    const isEarlier = typeof frame === 'number' && frame < Number(this.first);
    if (this.first === undefined || isEarlier) [this.first, this.rows] = [frame, []];
    if (frame === this.first) this.rows.push(row);
  }

  private frameOf(row: Row, clock: Column): number | string {
    const cell = cellAt(row, clock);
    if (cell === '') throw new SceneError('is empty', cellPlace(row, clock));
    const number = Number(cell.replace(/ ?s$/, '').replace(',', '.').replace('−', '-') || cell);
    return Number.isNaN(number) ? cell : number;
  }
}

export interface Sheet {
  readonly blocks: readonly Block[];
  readonly notices: readonly string[];
  /** The one that settles cells such as 1,250. */
  readonly mark: DecimalMark | undefined;
}

function measures({ columns }: Table): Column[] {
  return [...columns.values()].filter(({ field }) => !isUnitless(field));
}

/** The table with the units that fill this row, if they do. */
function withUnits(row: Row, table: Table): Table | undefined {
  const given = measures(table).filter((column) => !/^-?$/.test(cellAt(row, column)));
  if (given.length === 0 || !given.every((column) => unitSize(cellAt(row, column), column.units))) {
    return undefined;
  }
  const columns = new Map(table.columns);
  for (const column of given) columns.set(column.field, { ...column, unit: cellAt(row, column) });
  return { ...table, columns };
}

function checkWidth(row: Row, { headings }: Table, { delimiter }: Layout): void {
  const { cells, number } = row;
  if (isAligned(delimiter) && cells.length !== headings.length) {
    throw new SceneError(
      `the header has ${headings.length} cells and this row ${cells.length}; between spaces, none may be empty or hold a space`,
      `row ${number}`,
    );
  }
  const extra = cells.findIndex((cell, at) => at >= headings.length && /\S/.test(cell));
  if (extra < 0) return;
  throw new SceneError(
    'more cells than the header has; between commas, a decimal comma needs quotes',
    `row ${number}, column ${extra + 1}`,
  );
}

function forEachDataRow(
  text: string,
  layout: Layout,
  notices: Set<string>,
  visit: (row: Row, table: Table) => void,
): void {
  let table = layout.hasHeader ? undefined : readHeader(['x', 'y'], 'points', '');
  let telling = table ? measures(table) : [];
  // A lone cell of text is a title if a header comes next, and otherwise a faulty row.
  let title: Row | undefined;
  // Right below a header that is no comment, a comment may speak of its columns.
  let isUnderHeader = false;
  let hasRows = false;
  // From this mark on, the table's rows are those of later frames.
  let nextFrame: Row | undefined;
  const visitTitle = (): void => {
    if (title && table) visit(title, table);
    title = undefined;
  };
  forEachRow(text, layout, (row, isBroken) => {
    if (isBroken) throw new SceneError('a quotation mark is unmatched', `row ${row.number}`);
    const isData =
      !row.isComment && telling.some((column) => startsLikeNumber(cellAt(row, column)));
    const kind = isData || (row.isComment && isUnderHeader) ? undefined : tableKind(row.cells);
    if (kind) {
      const headings = layout.hasRowNumbers ? ['', ...row.cells] : row.cells;
      const next = readHeader(headings, kind, `row ${row.number}`);
      if (next.headings.join() !== table?.headings.join())
        [hasRows, nextFrame] = [false, undefined];
      table = next;
      [telling, title, isUnderHeader] = [measures(table), undefined, !row.isComment];
      return;
    }
    if (!table) return;
    if (!isData && FRAME_MARK.test(row.cells.join(' ').trim())) {
      if (hasRows && !clockOf(table)) nextFrame ??= row;
      return;
    }
    if (nextFrame) {
      if (isData)
        notices.add(`Read only the first frame; the next starts at row ${nextFrame.number}.`);
      return;
    }
    const withUnitsRow = isData ? undefined : withUnits(row, table);
    const isLone =
      isAligned(layout.delimiter) || row.cells.filter((cell) => /\S/.test(cell)).length === 1;
    if (withUnitsRow) table = withUnitsRow;
    else if (row.isComment) {
      const hasNumbers = telling.every((column) => startsLikeNumber(cellAt(row, column)));
      if (hasNumbers)
        notices.add('Rows of numbers behind a comment mark, such as #, were skipped.');
    } else if (!isUnderHeader && SUMMARY.test(row.cells[0])) {
      notices.add(`Skipped the row ${quote(row.cells[0].trim())}, which sums up the others.`);
    } else if (!isData && isLone) title ??= row;
    else {
      [isUnderHeader, hasRows] = [false, true];
      visitTitle();
      visit(row, table);
    }
  });
  visitTitle();
}

/** `checkSize` sees a block after each row, so that too long a table is refused early. */
export function readSheet(text: string, checkSize: (block: Block) => void): Sheet {
  const layout = findLayout(text);
  if (!layout) {
    throw new SceneError(
      'no header row; name the columns x, y, vx, vy, radius, mass for balls or x1, y1, x2, y2 for walls',
    );
  }
  const notices = new Set<string>();
  if (!layout.hasHeader) notices.add('There is no header, so the columns were read as x and y.');
  if (layout.hasRowNumbers) {
    notices.add('The header is one cell short, so the first column was taken for row numbers.');
  }
  const blocks: Block[] = [];
  const marks = new Set<DecimalMark | undefined>();
  const signature = (table: Table): string => JSON.stringify([table.headings, measures(table)]);
  let current: Table | undefined;
  let measured: Column[] = [];
  forEachDataRow(text, layout, notices, (row, table) => {
    if (table !== current) {
      // Some programs write the header again above each frame.
      const goesOn = current && blocks.at(-1)?.clock && signature(table) === signature(current);
      if (!goesOn) blocks.push(new Block(table));
      [current, measured] = [table, measures(table)];
    }
    checkWidth(row, table, layout);
    const block = blocks[blocks.length - 1];
    block.add(row);
    checkSize(block);
    for (const column of measured) marks.add(evidentMark(splitQuantity(row, column)[0]));
  });
  if (blocks.length === 0) throw new SceneError('no rows below the header');
  const isRepeat = (block: Block, n: number): boolean =>
    block.rowCount === blocks[n].rowCount && signature(block.table) === signature(blocks[n].table);
  if (blocks.length > 1 && blocks.slice(1).every(isRepeat)) notices.add(REPEATED);
  // Spreadsheets part cells with semicolons just where the comma is the decimal mark.
  const usual = marks.has('.') || layout.delimiter !== ';' ? '.' : ',';
  const mark = marks.has(',') ? (marks.has('.') ? undefined : ',') : usual;
  return { blocks, notices: [...notices], mark };
}
