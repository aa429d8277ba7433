/* The quantities and colours in a table's cells. */

import { quote, SceneError } from '../../scene/error.ts';
import { hexColor } from '../color.ts';
import { type DecimalMark, readNumber } from '../numbers.ts';
import type { Column, Table } from './header.ts';
import type { Row } from './layout.ts';
import { unitSize } from './units.ts';

const CHANNELS = ['red', 'green', 'blue'];

export function cellPlace(row: Row, { index, field }: Column): string {
  return `row ${row.number}, column ${index + 1} (${field})`;
}

export function cellAt(row: Row, column: Column): string {
  return row.cells[column.index]?.trim() ?? '';
}

/** Takes "5 cm" and "80%" apart. The unit is '' if the cell has none. */
export function splitQuantity(row: Row, column: Column): [number: string, unit: string] {
  const cell = cellAt(row, column);
  if (!/[^\d.,+-]/.test(cell)) return [cell, ''];
  const at = cell.search(/(?<=[\d.])\s{0,3}(?![eE][+−-]?\d|\uFFFD\d)[\p{L}%°"\uFFFD]/u);
  return at < 0
    ? [cell, '']
    : [
        cell.slice(0, at),
        cell
          .slice(at)
          .replace(/^\uFFFD(?=..|%)/, '')
          .trim(),
      ];
}

/** Takes "Dark Red", "FF8800", "0xff8800" and "(255, 136, 0)" to what CSS calls them. */
function asCss(color: string): string {
  const bytes = /^[([]?(\d{1,3}(?:, ?\d{1,3}){2})[)\]]?$/.exec(color)?.[1];
  // (1, 0, 0) is bright red to some programs, and all but black to others.
  if (bytes && /\d\d|[2-9]|^[^1]*$/.test(bytes)) return `rgb(${bytes})`;
  return color.replace(/^(?:0x)?(?=[\da-f]{6}$)/i, '#').replace(/(?<=\p{L}) /gu, '');
}

function inSiUnits(value: number, factor: number): number {
  // Without the rounding, 35 cm would be 0.35000000000000003 m.
  return factor === 1 ? value : Number((value * factor).toPrecision(15));
}

/** Reads the cells of one table, and remembers which of its columns were asked for. */
export class Cells {
  readonly used = new Set<Column>();
  private readonly table: Table;
  private readonly rows: readonly Row[];
  private readonly mark: DecimalMark | undefined;
  private readonly notices: Set<string>;
  /** Whether a column's first number had a unit of its own. */
  private readonly hadUnit = new Map<Column, boolean>();
  private brightest: number | undefined;

  constructor(
    table: Table,
    rows: readonly Row[],
    mark: DecimalMark | undefined,
    notices: Set<string>,
  ) {
    this.table = table;
    this.rows = rows;
    this.mark = mark;
    this.notices = notices;
  }

  /** In SI units. Undefined if the cell is empty, or the table has no such column. */
  optional(row: Row, field: string): number | undefined {
    return this.read(row, field, (column) => this.quantity(row, column));
  }

  required(row: Row, field: string): number {
    const value = this.optional(row, field);
    if (value === undefined) throw new SceneError('is empty', this.place(row, field));
    return value;
  }

  color(row: Row): string | undefined {
    const named = this.read(row, 'color', (_, cell) => {
      const color = hexColor(asCss(cell))?.slice(0, 7);
      if (color) return color;
      throw new SceneError(`${quote(cell)} is not a colour, such as red or #ff0000`);
    });
    if (named || CHANNELS.every((field) => this.optional(row, field) === undefined)) return named;
    this.brightest ??= this.fullChannel();
    const { brightest } = this;
    const bytes = CHANNELS.map((field) => {
      const value = this.required(row, field);
      if (value >= 0 && value <= brightest) return Math.round((255 * value) / brightest);
      throw new SceneError(`must be from 0 to 255, not ${value}`, this.place(row, field));
    });
    return hexColor(`rgb(${bytes})`);
  }

  place(row: Row, field: string): string {
    const column = this.table.columns.get(field);
    return column ? cellPlace(row, column) : `row ${row.number} (${field})`;
  }

  private fullChannel(): number {
    const isShare = (row: Row): boolean =>
      CHANNELS.every((field) => (this.optional(row, field) ?? 0) <= 1);
    if (!this.rows.every(isShare)) return 255;
    this.notices.add('No red, green or blue is above 1, so 1 was read as the brightest.');
    return 1;
  }

  private read<T>(
    row: Row,
    field: string,
    parse: (column: Column, cell: string) => T,
  ): T | undefined {
    const column = this.table.columns.get(field);
    if (!column) return undefined;
    this.used.add(column);
    const cell = cellAt(row, column);
    try {
      return cell === '' ? undefined : parse(column, cell);
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      throw new SceneError(error.problem, cellPlace(row, column));
    }
  }

  private quantity(row: Row, column: Column): number {
    const [number, own] = splitQuantity(row, column);
    const unit = own || column.unit;
    const factor = unit === '' ? 1 : unitSize(unit, column.units);
    if (!factor) {
      throw new SceneError(
        `${quote(cellAt(row, column))} is not a number with a unit for ${column.field}`,
      );
    }
    const value = readNumber(number, this.mark);
    if (unit && /p(x|ixel)/i.test(unit))
      this.notices.add('A pixel has no size, and was read as a metre.');
    if (column.unit === '' && value !== 0) {
      if (this.hadUnit.get(column) === !own) {
        const heading = quote(this.table.headings[column.index]);
        this.notices.add(
          `Only some cells of ${heading} have a unit; the others were read in SI units.`,
        );
      }
      this.hadUnit.set(column, own !== '');
    }
    return inSiUnits(value, factor);
  }
}
