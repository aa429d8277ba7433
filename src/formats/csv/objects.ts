/* The balls and walls that a table's rows stand for. */

import type { Vec2 } from '../../geometry/vec.ts';
import { checkBall, checkWall } from '../../scene/check.ts';
import { quote, SceneError } from '../../scene/error.ts';
import { checkBallCount, checkSegmentCount } from '../../scene/limits.ts';
import { didYouMean } from '../../scene/suggest.ts';
import type { Ball, Wall } from '../../scene/types.ts';
import type { DecimalMark } from '../numbers.ts';
import { Cells } from './cells.ts';
import { PLACES, type Table } from './header.ts';
import type { Row } from './layout.ts';

const OPTIONAL = ['vx', 'vy', 'mass', 'spin', 'thickness', 'restitution', 'friction', 'color'];
const MOST_NAMED = 12;
/** A radius and a diameter, each rounded, may differ by this share. */
const ROUNDED_APART = 0.01;

export class TableReader {
  private readonly table: Table;
  private readonly rows: readonly Row[];
  private readonly cells: Cells;
  private readonly notices: Set<string>;
  /** The fields that run to the right and upwards. */
  private readonly axes: readonly string[];

  constructor(
    table: Table,
    rows: readonly Row[],
    mark: DecimalMark | undefined,
    notices: Set<string>,
  ) {
    this.table = table;
    this.rows = rows;
    this.notices = notices;
    this.cells = new Cells(table, rows, mark, notices);
    this.axes = table.kind === 'points' ? this.plane(new Cells(table, rows, mark, new Set())) : [];
  }

  points(): Vec2[] {
    return this.rows.map((row) => this.pointOf(row));
  }

  /** `radius` replaces the table's own. */
  balls(radius: number | undefined): Ball[] {
    const { cells, axes, rows } = this;
    checkBallCount(rows.length);
    const speeds = axes.map((axis) => `v${axis}`);
    const size = this.table.columns.has('radius') ? 'radius' : 'diameter';
    const fields = {
      ...{ 'position[0]': axes[0], 'position[1]': axes[1], radius: size },
      ...{ 'velocity[0]': speeds[0], 'velocity[1]': speeds[1], velocity: speeds.join(' and ') },
    };
    const balls = rows.map((row) =>
      this.checked(row, fields, checkBall, {
        position: this.pointOf(row),
        velocity: speeds.map((field) => cells.optional(row, field) ?? 0),
        radius: radius ?? this.radiusOf(row, size),
        ...this.given(row, ['mass', 'spin']),
      }),
    );
    const stated = speeds.filter((field) => this.table.columns.has(field));
    if (stated.length === 1)
      this.notices.add(`There is only ${stated}, so all balls move along that axis.`);
    this.noteSkipped('balls');
    return balls;
  }

  segments(): Wall[] {
    const [x1, y1, x2, y2] = PLACES.segments;
    const fields = {
      ...{ 'points[0][0]': x1, 'points[0][1]': y1, 'points[1][0]': x2, 'points[1][1]': y2 },
      'bulges[0]': 'bulge',
    };
    const walls = this.rows.map((row) => {
      const at = (...names: string[]): number[] =>
        names.map((name) => this.cells.required(row, name));
      const bulge = this.cells.optional(row, 'bulge');
      return this.checked(row, fields, checkWall, {
        points: [at(x1, y1), at(x2, y2)],
        ...(bulge && { bulges: [bulge] }),
        ...this.given(row, ['thickness']),
      });
    });
    this.noteSkipped('walls');
    return walls;
  }

  /** One wall through all the points, which is closed if it ends where it began. */
  wall(): Wall {
    const { rows, axes } = this;
    checkSegmentCount(rows.length - 1);
    const all = this.points();
    const closed = all.length > 3 && all[0].join() === all[all.length - 1].join();
    const bulges = rows.slice(0, -1).map((row) => this.cells.optional(row, 'bulge') ?? 0);
    const points = closed ? all.slice(0, -1) : all;
    const body = this.given(rows[0], ['thickness']);
    try {
      const wall = checkWall({ points, closed, ...(bulges.some(Boolean) && { bulges }), ...body });
      this.noteSkipped('walls');
      return wall;
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      const [field, index = 0, axis = 0] = error.place.match(/\w+/g) ?? [];
      const name = { points: axes[Number(axis)], bulges: 'bulge' }[`${field}`] ?? error.place;
      throw new SceneError(error.problem, this.cells.place(rows[Number(index)], name));
    }
  }

  /** Of three coordinates, x and y, unless the points stand upright in a plane with z. */
  private plane(probe: Cells): string[] {
    const { rows, table } = this;
    const present = PLACES.points.filter((field) => table.columns.has(field));
    const varies = (field: string): boolean =>
      rows.some((row) => probe.optional(row, field) !== probe.optional(rows[0], field));
    const isLevel = present.length === 3 && varies('x') && varies('y');
    const flat =
      present.length === 3 && !isLevel && varies('z') && ['y', 'x'].find((a) => !varies(a));
    const axes = present.filter((field) => field !== flat).slice(0, 2);
    if (axes[1] === 'z') {
      const why = flat ? `All rows have the same ${flat}, so` : 'There are two coordinates:';
      this.notices.add(`${why} ${axes[0]} runs to the right and z upwards.`);
    }
    return axes;
  }

  private pointOf(row: Row): Vec2 {
    return [this.cells.required(row, this.axes[0]), this.cells.required(row, this.axes[1])];
  }

  private radiusOf(row: Row, size: string): number {
    const { cells } = this;
    const half = (cells.optional(row, 'diameter') ?? Number.NaN) / 2;
    const radius =
      cells.optional(row, 'radius') ?? (Number.isNaN(half) ? cells.required(row, size) : half);
    if (Math.abs(radius - half) > ROUNDED_APART * Math.abs(radius)) {
      throw new SceneError('is not twice the radius', cells.place(row, 'diameter'));
    }
    return radius;
  }

  /** The row's values of these fields, and of those that balls and walls share. */
  private given(row: Row, own: readonly string[]): Record<string, number | string> {
    const values: Record<string, number | string> = {};
    for (const field of [...own, 'restitution', 'friction', 'color']) {
      const value = field === 'color' ? this.cells.color(row) : this.cells.optional(row, field);
      if (value !== undefined) values[field] = value;
    }
    return values;
  }

  /** `fields` has the column behind each place that the check may name. */
  private checked<T>(
    row: Row,
    fields: Readonly<Record<string, string>>,
    check: (value: unknown) => T,
    value: object,
  ): T {
    try {
      return check(value);
    } catch (error) {
      if (!(error instanceof SceneError)) throw error;
      const field = fields[error.place] ?? error.place;
      const problem = field === 'diameter' ? `half of it ${error.problem}` : error.problem;
      throw new SceneError(problem, this.cells.place(row, field));
    }
  }

  private noteSkipped(things: string): void {
    const { headings, columns } = this.table;
    const clock = columns.get('frame') ?? columns.get('time');
    const used = new Set([...this.cells.used, clock].map((column) => column?.index));
    const skipped = headings.filter((heading, index) => heading !== '' && !used.has(index));
    const plain = skipped.filter((heading) => {
      const isKnown = [...columns.values()].some(({ index }) => headings[index] === heading);
      const hint =
        isKnown || heading.length < 3 || OPTIONAL.includes(heading.toLowerCase())
          ? ''
          : didYouMean(heading, OPTIONAL);
      if (hint)
        this.notices.add(
          `Skipped the column ${quote(heading)}, which ${things} do not have${hint}`,
        );
      return !hint;
    });
    if (plain.length === 0) return;
    const names = plain.slice(0, MOST_NAMED).map(quote).join(', ');
    const more = plain.length > MOST_NAMED ? ` and ${plain.length - MOST_NAMED} more` : '';
    this.notices.add(`Skipped the column${plain.length > 1 ? 's' : ''} ${names}${more}.`);
  }
}
