/* What each plot shows, as a table that its chart and its CSV file share. */

import type { ThemeColor } from '../../../geometry/shapes.ts';
import { withoutDust } from '../../../measure/dust.ts';
import { balanceOf, countedFrom, type Datum, type Energy } from '../../../measure/energy.ts';
import type { Course } from '../../../measure/motion.ts';
import { COMPONENTS, type Component, type Plot } from '../../../scene/lesson.ts';
import type { Quantity } from '../../../worker/gauges.ts';
import { SAMPLE_SECONDS } from '../../../worker/sampling.ts';
import type { Series, Track } from '../../../worker/series.ts';
import type { Subject } from './subjects.ts';

/** Impulses come one by one, so a rate is read over this many seconds. */
export const MEAN_SECONDS = 2;

/** The plots that are curves. */
export type Graph = Exclude<Plot, 'bars' | 'table'>;

export interface Line {
  readonly label: string;
  readonly color: ThemeColor | `#${string}`;
  readonly dashed?: boolean;
  /** Its column in the series, where that is just what it shows. */
  readonly quantity?: Quantity;
}

interface PlotKind {
  readonly title: string;
  readonly unit: string;
  /** Where they are always the same. */
  readonly lines?: readonly Line[];
  /** What it shows of each followed ball: one size, or the components along x and y. */
  readonly tracked?: readonly (keyof Track)[];
  /** Whether it is drawn as the mean of the last `MEAN_SECONDS`. */
  readonly isRate?: boolean;
  /** Whether its axis may leave out zero. Rounding in a conserved sum must not look like change. */
  readonly floats?: boolean;
}

function single(title: string, unit: string, quantity: Quantity, color: ThemeColor): PlotKind {
  return { title, unit, lines: [{ label: title, color, quantity }] };
}

export const PLOT_KINDS: Readonly<Record<Graph, PlotKind>> = {
  energy: { title: 'Energy', unit: 'J' },
  momentum: {
    title: 'Momentum',
    unit: 'kg m/s',
    lines: [
      { label: 'x', color: 'blue', quantity: 'momentumX' },
      { label: 'y', color: 'orange', quantity: 'momentumY' },
    ],
  },
  position: { title: 'Ball position', unit: 'm', floats: true, tracked: ['x', 'y'] },
  velocity: { title: 'Ball velocity', unit: 'm/s', tracked: ['vx', 'vy'] },
  speed: { title: 'Ball speed', unit: 'm/s', tracked: ['speed'] },
  acceleration: { title: 'Ball acceleration', unit: 'm/s²', tracked: ['ax', 'ay'] },
  histogram: {
    title: 'Histogram',
    unit: 'balls',
    lines: [
      { label: 'Counted', color: 'blue' },
      { label: 'Maxwell', color: 'orange' },
    ],
  },
  pressure: { ...single('Pressure', 'N/m', 'pressure', 'accent'), isRate: true },
  temperature: single('Temperature', 'J', 'temperature', 'orange'),
  collisionRate: { ...single('Collision rate', '1/s', 'collisionRate', 'pink'), isRate: true },
  freePath: single('Mean free path', 'm', 'freePath', 'green'),
  count: single('Counting region', 'balls', 'inRegion', 'green'),
  counters: { title: 'Counters', unit: 'points' },
};

const COUNTER_COLORS: readonly ThemeColor[] = [
  'blue',
  'orange',
  'green',
  'pink',
  'sky',
  'yellow',
  'accent',
  'muted',
];

/** The lines of counters are the scene's. One that is named after a colour is drawn in it. */
function counterTable({ columns, counters }: Series): Table {
  const names = [...counters.keys()];
  const own = names.map((name) => COUNTER_COLORS.find((color) => color === name.toLowerCase()));
  const free = COUNTER_COLORS.filter((color) => !own.includes(color));
  let used = 0;
  const legend = names.map((label, at) => ({
    label,
    color: own[at] ?? free[used++ % free.length] ?? 'ink',
  }));
  return { x: [...columns.time], legend, lines: [...counters.values()].map((line) => [...line]) };
}

export const ENERGY_COLORS = {
  kinetic: 'orange',
  spin: 'pink',
  potential: 'blue',
  spring: 'green',
  heat: 'danger',
} as const;

/** The choices by which the same series reads differently. */
export interface Viewpoint extends Datum {
  readonly components: readonly Component[];
  /** One for each of the series' tracks. */
  readonly subjects: readonly Subject[];
}

const PLAIN: Viewpoint = { zeroHeight: 0, startWeight: 0, components: COMPONENTS, subjects: [] };

/** NaN stands for a value that is not known. */
export interface Table {
  readonly x: readonly number[];
  readonly legend: readonly Line[];
  readonly lines: readonly (readonly number[])[];
}

/** In seconds. Times are sums of steps, and may be this far off. */
const ROUNDING = 1e-9;

/**
 * Each value is a mean since the row before, so weighing by those intervals gives exactly the
 * impulse, or the count, over the time. A mean is not known unless all of its seconds are, except
 * at the start of a run, where it is over as many as there have been.
 */
export function trailingMeans(
  times: readonly number[],
  values: readonly number[],
  seconds: number,
): number[] {
  const totals = [0];
  let first = 0;
  return values.map((value, i) => {
    const isAfterGap = i === 0 || times[i] - times[i - 1] > SAMPLE_SECONDS + ROUNDING;
    if (isAfterGap || Number.isNaN(value)) {
      [first, totals[i]] = [i, 0];
      return Number.NaN;
    }
    totals[i] = totals[i - 1] + value * (times[i] - times[i - 1]);
    const from = Math.max(0, times[i] - seconds);
    if (times[first] > from + ROUNDING) return Number.NaN;
    while (first < i - 1 && times[first + 1] <= from + ROUNDING) first++;
    const early = from - times[first] > ROUNDING ? values[first + 1] * (from - times[first]) : 0;
    return withoutDust(totals[i] - totals[first] - early, totals[i] / 1e3) / (times[i] - from);
  });
}

/** Springs, heat and work have a line once there has been any. */
function energyTable({ columns }: Series, datum: Datum): Table {
  const x = [...columns.time];
  const rows = x.map((_, row) =>
    countedFrom(datum, {
      kinetic: columns.kinetic[row],
      spin: columns.spin[row],
      potential: columns.potential[row],
      spring: columns.spring[row],
      total: columns.total[row],
      heat: columns.heat[row],
      wallWork: columns.wallWork[row],
      editWork: columns.editWork[row],
      weight: columns.weight[row],
    }),
  );
  const has = (name: keyof Energy): boolean => rows.some((row) => Math.abs(row[name]) > 0);
  const part = (name: keyof typeof ENERGY_COLORS, label: string): [Line, number[]] => [
    { label, color: ENERGY_COLORS[name] },
    rows.map((row) => row[name]),
  ];
  const rest = `${has('heat') ? ' + heat' : ''}${has('wallWork') || has('editWork') ? ' − work' : ''}`;
  const balance: Line = { label: `Total${rest}`, color: 'muted', dashed: true };
  const shown: [Line, number[]][] = [
    [{ label: 'Total', color: 'ink' }, rows.map(({ total }) => total)],
    part('kinetic', 'Kinetic'),
    part('spin', 'Spin'),
    part('potential', 'Potential'),
  ];
  if (has('spring')) shown.push(part('spring', 'Spring'));
  if (has('heat')) shown.push(part('heat', 'Heat'));
  if (rest) shown.push([balance, rows.map(balanceOf)]);
  return { x, legend: shown.map(([line]) => line), lines: shown.map(([, values]) => values) };
}

/** One ball's lines are told apart by component, and those of several by ball. */
function ballLine(title: string, component: Component | null, subject?: Subject): Line {
  if (!subject) {
    return { label: component ?? title, color: component ? COMPONENT_COLORS[component] : 'green' };
  }
  return { label: `${subject.name} ${component ?? ''}`.trim(), color: subject.color };
}

const COMPONENT_COLORS = { x: 'blue', y: 'orange' } as const;

/** With a row at each bounce, and two where a value jumps. Such a row knows only its own ball. */
function ballTable(plot: Graph, { columns, tracks, bounces }: Series, view: Viewpoint): Table {
  const { title, tracked = [] } = PLOT_KINDS[plot];
  const parts = tracked
    .map((name, axis) => ({ name, component: tracked.length > 1 ? COMPONENTS[axis] : null }))
    .filter(({ component }) => !component || view.components.includes(component));
  const shown = tracks.flatMap((_, place) => parts.map((part) => ({ ...part, place })));
  const jumps = bounces
    .filter((bounce) => tracked[0] in bounce)
    .map((bounce) => [
      bounce.time,
      ...shown.map(({ name, place }) =>
        place === bounce.place ? bounce[name as keyof Course] : Number.NaN,
      ),
    ]);
  const isSame = (value: number, before?: number): boolean =>
    Object.is(value, before) || withoutDust(value - (before as number), value) === 0;
  const rows = [
    ...jumps.filter((row, i) => !row.every((value, n) => isSame(value, jumps[i - 1]?.[n]))),
    ...Array.from(columns.time, (time, row) => [
      time,
      ...shown.map(({ name, place }) => tracks[place][name][row]),
    ]),
  ].sort((a, b) => a[0] - b[0]);
  const isOfSeveral = tracks.length > 1;
  return {
    x: rows.map(([time]) => time),
    legend: shown.map(({ component, place }) => ({
      ...ballLine(title, component, isOfSeveral ? view.subjects[place] : undefined),
      dashed: isOfSeveral && parts.length > 1 && component === 'y',
    })),
    lines: shown.map((_, n) => rows.map((row) => row[n + 1])),
  };
}

/** Its last row is of the shown instant. */
export function tableOf(plot: Graph, series: Series, view: Viewpoint = PLAIN): Table {
  const { lines: legend = [], tracked, isRate } = PLOT_KINDS[plot];
  if (plot === 'energy') return energyTable(series, view);
  if (tracked) return ballTable(plot, series, view);
  if (plot === 'counters') return counterTable(series);
  if (plot === 'histogram') {
    const { binWidth = 0, counts = [], maxwell = [] } = series.histogram ?? {};
    return { x: counts.map((_, bin) => (bin + 0.5) * binWidth), legend, lines: [counts, maxwell] };
  }
  const x = [...series.columns.time];
  const samples = legend.map(({ quantity }) => [...series.columns[quantity as Quantity]]);
  if (!isRate) return { x, legend, lines: samples };
  // Gauges that were set up between two samples know a rate only from the next one on.
  const rows = x.length > 1 && Number.isNaN(samples[0][x.length - 1]) ? -1 : undefined;
  const means = samples.map((raw) => trailingMeans(x, raw, MEAN_SECONDS).slice(0, rows));
  return { x: x.slice(0, rows), legend, lines: means };
}

export interface Sheet {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (number | null)[])[];
}

/** All that the plot shows, unrounded, with a rate's own samples beside their mean. */
export function sheetOf(plot: Graph, series: Series, view?: Viewpoint): Sheet {
  const { title, unit, isRate } = PLOT_KINDS[plot];
  const table = tableOf(plot, series, view);
  const columns = new Map<string, ArrayLike<number>>();
  if (plot === 'histogram') {
    const width = series.histogram?.binWidth ?? 0;
    columns.set(
      'speed from (m/s)',
      table.x.map((_, bin) => bin * width),
    );
    columns.set(
      'speed to (m/s)',
      table.x.map((_, bin) => (bin + 1) * width),
    );
  } else columns.set('time (s)', table.x);
  table.legend.forEach(({ label, quantity }, i) => {
    const caption = label.length === 1 ? `${title} ${label}` : label;
    const name = plot === 'counters' ? label : caption.toLowerCase();
    if (isRate && quantity) columns.set(`${name} (${unit})`, series.columns[quantity]);
    const isTooEarly = (row: number): boolean =>
      Boolean(isRate) && table.x[row] < MEAN_SECONDS - ROUNDING;
    columns.set(
      `${name}${isRate ? ` over ${MEAN_SECONDS} s` : ''} (${unit})`,
      table.lines[i].map((value, row) => (isTooEarly(row) ? Number.NaN : value)),
    );
  });
  const rows = table.x.map((_, row) =>
    [...columns.values()].map((column) => (Number.isNaN(column[row]) ? null : column[row])),
  );
  return { header: [...columns.keys()], rows };
}
