import { checkBall, checkScene, checkWall } from '../../scene/check.ts';
import { quote, SceneError } from '../../scene/error.ts';
import { checkBallCount, checkSegmentCount } from '../../scene/limits.ts';
import { didYouMean } from '../../scene/suggest.ts';
import type { Ball, Wall } from '../../scene/types.ts';
import type { Imported } from '../imported.ts';
import { type DecimalMark, evidentMark, readNumber } from '../numbers.ts';
import { type Column, findHeader, readHeader, type Table, tableKind } from './header.ts';
import { forEachRow, type Row } from './rows.ts';
import { unitSize } from './units.ts';

type Values = Partial<Record<string, number | string>>;

/** The column behind each place that the scene's checks may name. */
const FIELD_AT: Readonly<Record<string, string>> = {
  'position[0]': 'x',
  'position[1]': 'y',
  velocity: 'vx and vy',
  'velocity[0]': 'vx',
  'velocity[1]': 'vy',
  'points[0][0]': 'x1',
  'points[0][1]': 'y1',
  'points[1][0]': 'x2',
  'points[1][1]': 'y2',
};

function cellPlace(row: Row, { index, field }: Column): string {
  return `row ${row.number}, column ${index + 1} (${field})`;
}

function cellAt(row: Row, column: Column): string {
  return row.cells[column.index]?.trim() ?? '';
}

/** Follows the headers down a sheet, which may hold balls and walls one below the other. */
class Sheet {
  private readonly text: string;
  private readonly delimiter: string;
  private readonly firstRow: number;
  readonly notices = new Set<string>();

  constructor(text: string) {
    const header = findHeader(text);
    if (!header) {
      throw new SceneError(
        'no header row; name the columns x, y, vx, vy, radius, mass for balls or x1, y1, x2, y2 for walls',
      );
    }
    this.text = text.replace(/\r\n?/g, '\n');
    this.delimiter = header.delimiter;
    this.firstRow = header.row;
  }

  forEachDataRow(visit: (row: Row, table: Table) => void): void {
    let table: Table | undefined;
    // A lone cell of text is a title if a header comes next, and otherwise a faulty row.
    let title: Row | undefined;
    const visitTitle = (): void => {
      if (title && table) visit(title, table);
      title = undefined;
    };
    forEachRow(this.text, this.delimiter, this.firstRow, (row) => {
      const isData = table?.columns.some((column) => /^[^a-z]?\d/i.test(cellAt(row, column)));
      const kind = isData ? undefined : tableKind(row.cells);
      if (kind) {
        table = this.open(row, kind);
        title = undefined;
      } else if (!table || row.cells[0].startsWith('# ')) return;
      else if (!isData && this.isUnitsRow(row, table)) table = this.withUnits(row, table);
      else if (!isData && row.cells.filter((cell) => /\S/.test(cell)).length === 1) title ??= row;
      else {
        visitTitle();
        visit(row, table);
      }
    });
    visitTitle();
  }

  /** Counts the rows against the limits, and finds the mark that settles cells such as 1,250. */
  survey(): DecimalMark | undefined {
    const marks = new Set<DecimalMark | undefined>();
    const counts = { balls: 0, walls: 0 };
    this.forEachDataRow((row, table) => {
      counts[table.kind]++;
      checkBallCount(counts.balls);
      checkSegmentCount(counts.walls);
      for (const column of table.columns) marks.add(evidentMark(cellAt(row, column)));
    });
    if (counts.balls + counts.walls === 0) throw new SceneError('no rows below the header');
    if (marks.has(',')) return marks.has('.') ? undefined : ',';
    // Spreadsheets part cells with semicolons just where the comma is the decimal mark.
    return marks.has('.') || this.delimiter !== ';' ? '.' : ',';
  }

  private open(row: Row, kind: Table['kind']): Table {
    const table = readHeader(row.cells, kind, `row ${row.number}`);
    const known = ['vx', 'vy', 'mass', 'spin', 'thickness', 'restitution', 'friction', 'color'];
    table.headings.forEach((heading, index) => {
      if (table.columns.some((column) => column.index === index) || heading === '') return;
      const hint = known.includes(heading.toLowerCase()) ? '' : didYouMean(heading, known);
      this.notices.add(
        `Skipped the column ${quote(heading)}, which ${kind} do not have${hint || '.'}`,
      );
    });
    return table;
  }

  private isUnitsRow(row: Row, { columns }: Table): boolean {
    const unnamed = columns.filter((column) => !unitSize(cellAt(row, column), column.units));
    const isBlank = (column: Column): boolean => /^-?$/.test(cellAt(row, column));
    return unnamed.length < columns.length && unnamed.every(isBlank);
  }

  private withUnits(row: Row, table: Table): Table {
    const columns = table.columns.map((column) => ({
      ...column,
      factor: unitSize(cellAt(row, column), column.units) ?? column.factor,
    }));
    return { ...table, columns };
  }
}

function inSiUnits(value: number, factor: number): number {
  // Without the rounding, 35 cm would be 0.35000000000000003 m.
  return factor === 1 ? value : Number((value * factor).toPrecision(15));
}

function readValues(row: Row, table: Table, mark: DecimalMark | undefined): Values {
  const extra = row.cells.findIndex((cell, at) => at >= table.headings.length && /\S/.test(cell));
  if (extra >= 0) {
    throw new SceneError(
      'more cells than the header has; between commas, a decimal comma needs quotes',
      `row ${row.number}, column ${extra + 1}`,
    );
  }
  const values: Values = {};
  for (const column of table.columns) {
    const cell = cellAt(row, column);
    try {
      if (cell === '' && table.needs.includes(column.field)) throw new SceneError('is empty');
      if (cell === '') continue;
      values[column.field] =
        column.field === 'color' ? cell : inSiUnits(readNumber(cell, mark), column.factor);
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      throw new SceneError(error.problem, cellPlace(row, column));
    }
  }
  return values;
}

function toBall({ x, y, vx = 0, vy = 0, ...rest }: Values): Ball {
  return checkBall({ position: [x, y], velocity: [vx, vy], ...rest });
}

function toWall({ x1, y1, x2, y2, ...rest }: Values): Wall {
  const start = [x1, y1];
  const end = [x2, y2];
  return checkWall({ points: [start, end], ...rest });
}

export function readCsv(text: string): Imported {
  const sheet = new Sheet(text);
  const mark = sheet.survey();
  const balls: Ball[] = [];
  const walls: Wall[] = [];
  sheet.forEachDataRow((row, table) => {
    const values = readValues(row, table, mark);
    try {
      if (table.kind === 'balls') balls.push(toBall(values));
      else walls.push(toWall(values));
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      const field = FIELD_AT[error.place] ?? error.place;
      const column = table.columns.find((candidate) => candidate.field === field);
      const place = column ? cellPlace(row, column) : `row ${row.number}, columns ${field}`;
      throw new SceneError(error.problem, place);
    }
  });
  return { scene: checkScene({ walls, balls }), notices: [...sheet.notices] };
}
