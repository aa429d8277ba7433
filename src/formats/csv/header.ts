/* What each cell of a table's header means. */

import { quote, SceneError } from '../../scene/error.ts';
import { LENGTH, MASS, RATIO, SPEED, SPIN, TIME, type Units, unitSize } from './units.ts';

const SHARED = {
  ...{ thickness: LENGTH, bulge: RATIO, restitution: RATIO, friction: RATIO },
  ...{ color: RATIO, red: RATIO, green: RATIO, blue: RATIO, frame: TIME, time: TIME },
};

const TABLES = {
  segments: { x0: LENGTH, y0: LENGTH, x1: LENGTH, y1: LENGTH, x2: LENGTH, y2: LENGTH, ...SHARED },
  points: {
    ...{ x: LENGTH, y: LENGTH, z: LENGTH, vx: SPEED, vy: SPEED, vz: SPEED },
    ...{ radius: LENGTH, diameter: LENGTH, mass: MASS, spin: SPIN, ...SHARED },
  },
} as const;

/** A row is a wall from one place to another, or one place. */
export type TableKind = keyof typeof TABLES;

export const PLACES: Readonly<Record<TableKind, readonly string[]>> = {
  segments: ['x1', 'y1', 'x2', 'y2'],
  points: ['x', 'y', 'z'],
};

/** `?` stands for x, y or z, and `@` for 0, 1 or 2. */
const OTHER_NAMES = {
  '?': 'pos? ?pos position? ?position ?coord ?coordinate coord? center? centre? ?center ?centre centroid? location? c? ?c ?u p? r? ?0 pos@ position@ points@',
  'v?': 'vel? ?vel velocity? ?velocity speed? ?speed v?0 v0? vel@ velocity@',
  '?1': 'start? ?start from?',
  '?2': 'end? ?end to?',
  radius: 'r radii',
  diameter: 'dia diam ø ⌀',
  mass: 'm',
  color: 'colour',
  restitution: 'coefficientofrestitution restitutioncoefficient cor bounce bounciness elasticity',
  friction: 'coefficientoffriction frictioncoefficient',
  red: 'colorr colourr',
  green: 'g colorg colourg',
  blue: 'b colorb colourb',
  frame: 'frames step timestep slice iteration iter tick snapshot',
  time: 't timestamp positiont simtime simulationtime elapsed elapsedtime seconds',
};

const ALIASES = new Map(
  Object.entries(OTHER_NAMES).flatMap(([field, names]) =>
    names
      .split(' ')
      .flatMap((name) =>
        [...'xyz'].map(
          (axis, n) =>
            [name.replace('?', axis).replace('@', `${n}`), field.replace('?', axis)] as const,
        ),
      ),
  ),
);

/** These are as often a momentum, the radii of an ellipse or an earlier state. */
const LAST_RESORT = /^([pr][xyz]|[xyz]u|v?[xyz]0|v0[xyz])$/;
/** Words that add nothing, as in "Ball diameter" and "frame number". */
const OWNER = /^(ball|particle|circle|dis[ck]|sphere|marble|initial)/;
const COUNTER = /(?<=^frame|step)(#|id|idx|index|no|nr|num|number)$/;
/** A column's number, or the data set that a classroom logger names before each heading. */
const SOURCE = /^\s*(\d+|latest|(run|data set|video ?analysis) ?\d*):/;
/** A row with such a cell is a sentence about columns, and not their header. */
const PROSE = /^(and|are|is|of|the)$/;

const LONGEST_HEADING = 80;

export interface Column {
  readonly index: number;
  readonly field: string;
  readonly units: Units;
  /** As written, or '' for SI units. */
  readonly unit: string;
}

export interface Table {
  readonly kind: TableKind;
  /** By their fields. */
  readonly columns: ReadonlyMap<string, Column>;
  readonly headings: readonly string[];
}

interface Heading {
  readonly field: string;
  readonly unit: string;
  /** As it is written, such as `r` for the radius. */
  readonly name: string;
}

/** Takes "Radius (mm)", "v_x [m/s]", "x / cm", "mass in g" and "radius_m" apart. */
function readHeading(cell: string, kind: TableKind): Heading | undefined {
  if (cell.length > LONGEST_HEADING) return undefined;
  const known: Readonly<Record<string, Units>> = TABLES[kind];
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(SOURCE, '')
    .replace(/\[([012])\]/, '$1')
    .replace(/^\s*(["'])(.*)\1\s*$/, '$2')
    .trim();
  for (let end = text.length; end > 0; end--) {
    const name = text.slice(0, end).replace(/[\s_.:{}-]/g, '');
    const bare = name.replace(OWNER, '').replace(COUNTER, '');
    const field = Object.hasOwn(known, bare) ? bare : (ALIASES.get(bare) ?? bare);
    if (!Object.hasOwn(known, field)) continue;
    const rest = text.slice(end).trim();
    if (rest === '') return { field, name, unit: '' };
    const unit = rest.replace(/^([/,]|in\s)\s*/, '');
    // Without a bracket, only a known unit tells "x cm" from another column such as "x error".
    const isApart = /[\s_.]/.test(text[end - 1]);
    if (/^[([/]/.test(rest) || ((isApart || unit !== rest) && unitSize(unit, known[field]))) {
      return { field, name, unit };
    }
  }
  return undefined;
}

/** Two of the columns that say where make a header; a missing third is then worth naming. */
export function tableKind(cells: readonly string[]): TableKind | undefined {
  if (cells.some((cell) => PROSE.test(cell))) return undefined;
  const kinds = (['segments', 'points'] as const).map((kind) => {
    const fields = cells.map((cell) => readHeading(cell, kind)?.field);
    const telling = [...PLACES[kind], 'radius', 'diameter'];
    return { kind, count: telling.filter((field) => fields.includes(field)).length };
  });
  return kinds.find(({ count }) => count >= 2)?.kind;
}

function isMakeshift(name: string): boolean {
  return LAST_RESORT.test(name) || OWNER.test(name);
}

/** Some names have their meaning only from the company that they keep. */
function inContext(
  headings: (Heading | undefined)[],
  cells: readonly string[],
): (Heading | undefined)[] {
  const has = (field: string): boolean => headings.some((heading) => heading?.field === field);
  const beforeGreen = headings[headings.findIndex((heading) => heading?.field === 'green') - 1];
  const r = [beforeGreen, ...headings].find((heading) => heading?.name === 'r');
  const isColored = has('green') && has('blue') && (has('red') || r !== undefined);
  const isPolar = cells.some((cell) => /^\s*(theta|θ)/i.test(cell));
  const countsFromZero = has('x0') && !has('x2');
  return headings.map((heading) => {
    if (!heading) return undefined;
    const { field, name } = heading;
    if (heading === r && isColored && !has('red')) return { ...heading, field: 'red' };
    if (name === 'r' && isPolar) return undefined;
    const twins = headings.flatMap((other) => (other?.field === field ? other.name : []));
    // Beside "x" itself, a column such as "center x" is of something else.
    if (name !== field && /^v?[xyz]$/.test(field) && twins.includes(field)) return undefined;
    if (isMakeshift(name) && !twins.every(isMakeshift)) return undefined;
    if (/^(red|green|blue)$/.test(field) && !isColored) return undefined;
    if (!/^[xy]\d$/.test(field)) return heading;
    if (countsFromZero) return { ...heading, field: field[0] + (Number(field[1]) + 1) };
    return field[1] === '0' ? undefined : heading;
  });
}

/** These have no unit that matters. */
export function isUnitless(field: string): boolean {
  return /^(color|red|green|blue|frame|time)$/.test(field);
}

export function readHeader(cells: readonly string[], kind: TableKind, place: string): Table {
  const known: Readonly<Record<string, Units>> = TABLES[kind];
  const columns = new Map<string, Column>();
  const headings = cells.map((cell) => readHeading(cell, kind));
  inContext(headings, cells).forEach((heading, index) => {
    if (!heading) return;
    const { field } = heading;
    const unit = isUnitless(field) ? '' : heading.unit;
    const here = `${place}, column ${index + 1}`;
    const twin = columns.get(field);
    if (twin && known[field] === TIME) return;
    const isKnown = unit === '' || unitSize(unit, known[field]) !== undefined;
    // A ball can do without these, whatever they measure.
    if (!isKnown && kind === 'points' && /^(z|vz|thickness)$/.test(field)) return;
    if (twin) throw new SceneError(`column ${twin.index + 1} is already ${field}`, here);
    if (!isKnown) {
      throw new SceneError(`the unit in ${quote(cells[index])} is not one for ${field}`, here);
    }
    columns.set(field, { index, field, units: known[field], unit });
  });
  const missing = PLACES[kind].filter((field) => !columns.has(field));
  if (missing.length > (kind === 'points' ? 1 : 0)) {
    const needs = kind === 'points' ? 'balls need x, y, radius' : 'walls need x1, y1, x2, y2';
    throw new SceneError(`no "${missing[0]}" column; ${needs}`, place);
  }
  const width = cells.findLastIndex((cell) => cell.trim() !== '') + 1;
  return { kind, columns, headings: cells.slice(0, width).map((cell) => cell.trim()) };
}
