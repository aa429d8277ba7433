/* Finds a table's header among title rows, and what each of its cells means. */

import Papa from 'papaparse';
import { quote, SceneError } from '../../scene/error.ts';
import { LENGTH, MASS, RATIO, SPEED, SPIN, type Units, unitSize } from './units.ts';

const SURFACE = { restitution: RATIO, friction: RATIO, color: RATIO };

const TABLES = {
  walls: {
    needs: ['x1', 'y1', 'x2', 'y2'],
    units: { x1: LENGTH, y1: LENGTH, x2: LENGTH, y2: LENGTH, thickness: LENGTH, ...SURFACE },
  },
  balls: {
    needs: ['x', 'y', 'radius'],
    units: {
      x: LENGTH,
      y: LENGTH,
      vx: SPEED,
      vy: SPEED,
      radius: LENGTH,
      mass: MASS,
      spin: SPIN,
      ...SURFACE,
    },
  },
} as const;

export type TableKind = keyof typeof TABLES;

const ALIASES = new Map(
  Object.entries({
    x: 'posx xpos positionx xposition',
    y: 'posy ypos positiony yposition',
    vx: 'velx xvel velocityx xvelocity',
    vy: 'vely yvel velocityy yvelocity',
    radius: 'r',
    mass: 'm',
    color: 'colour',
  }).flatMap(([field, names]) => names.split(' ').map((name) => [name, field] as const)),
);

const DELIMITERS = [',', ';', '\t', '|'];
const MOST_TITLE_ROWS = 100;
const LONGEST_HEADING = 80;

export interface Column {
  readonly index: number;
  readonly field: string;
  readonly units: Units;
  /** The size of the column's unit in SI units. */
  readonly factor: number;
}

export interface Table {
  readonly kind: TableKind;
  readonly needs: readonly string[];
  readonly columns: readonly Column[];
  readonly headings: readonly string[];
}

interface Heading {
  readonly field: string;
  readonly unit: string;
}

/** Takes "Radius (mm)", "v_x [m/s]", "x / cm", "mass in g" and "radius_m" apart. */
function readHeading(cell: string, kind: TableKind): Heading | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const known: Readonly<Record<string, Units>> = TABLES[kind].units;
  const text = cell.normalize('NFKC').toLowerCase().replace(/^\s*#/, '').trim();
  for (let end = text.length; end > 0; end--) {
    const name = text.slice(0, end).replace(/[\s_.-]/g, '');
    const field = ALIASES.get(name) ?? name;
    if (!Object.hasOwn(known, field)) continue;
    const rest = text.slice(end).trim();
    if (rest === '') return { field, unit: '' };
    const unit = rest.replace(/^([/,]|in\s)\s*/, '');
    // Without a bracket, only a known unit tells "x cm" from another column such as "x error".
    const isApart = /[\s_]/.test(text[end - 1]);
    if (/^[([/]/.test(rest) || ((isApart || unit !== rest) && unitSize(unit, known[field]))) {
      return { field, unit };
    }
  }
  return undefined;
}

/** Two of the needed columns make a header; a missing third is then worth naming. */
export function tableKind(cells: readonly string[]): TableKind | undefined {
  return (['walls', 'balls'] as const).find((kind) => {
    const fields = cells.map((cell) => readHeading(cell, kind)?.field);
    return TABLES[kind].needs.filter((field) => fields.includes(field)).length >= 2;
  });
}

/** The header's row, counted from 0, and the delimiter under which it is one. */
export function findHeader(text: string): { row: number; delimiter: string } | undefined {
  const head = text.slice(0, 65_536).replace(/\r\n?/g, '\n');
  return DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(head, { delimiter, preview: MOST_TITLE_ROWS });
    const row = data.findIndex((cells) => tableKind(cells) !== undefined);
    return { row, delimiter, width: data[row]?.length ?? 0 };
  })
    .filter(({ row }) => row >= 0)
    .sort((a, b) => b.width - a.width)[0];
}

export function readHeader(cells: readonly string[], kind: TableKind, place: string): Table {
  const known: Readonly<Record<string, Units>> = TABLES[kind].units;
  const columns: Column[] = [];
  cells.forEach((cell, index) => {
    const heading = readHeading(cell, kind);
    if (!heading) return;
    const { field, unit } = heading;
    const here = `${place}, column ${index + 1}`;
    const twin = columns.find((column) => column.field === field);
    if (twin) throw new SceneError(`column ${twin.index + 1} is already ${field}`, here);
    const factor = unit === '' || field === 'color' ? 1 : unitSize(unit, known[field]);
    if (!factor) throw new SceneError(`the unit in ${quote(cell)} is not one for ${field}`, here);
    columns.push({ index, field, units: known[field], factor });
  });
  const { needs } = TABLES[kind];
  const missing = needs.find((field) => !columns.some((column) => column.field === field));
  if (missing) {
    throw new SceneError(`no "${missing}" column; ${kind} need ${needs.join(', ')}`, place);
  }
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  return { kind, needs, columns, headings: cells.slice(0, width).map((cell) => cell.trim()) };
}
