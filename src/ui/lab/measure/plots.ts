/* What each plot shows, as a table that its chart and its CSV file share. */

import type { ThemeColor } from '../../../geometry/shapes.ts';
import { withoutDust } from '../../../measure/dust.ts';
import type { Plot } from '../../../scene/lesson.ts';
import type { Bounce, Quantity } from '../../../worker/gauges.ts';
import { SAMPLE_SECONDS } from '../../../worker/sampling.ts';
import type { Series } from '../../../worker/series.ts';

/** Impulses come one by one, so a rate is read over this many seconds. */
export const MEAN_SECONDS = 2;

export interface Line {
  readonly label: string;
  readonly color: ThemeColor;
  /** Its column in the series. The histogram's lines have none. */
  readonly quantity?: Quantity;
}

export interface PlotKind {
  readonly title: string;
  readonly unit: string;
  readonly lines: readonly Line[];
  /** Whether it is drawn as the mean of the last `MEAN_SECONDS`. */
  readonly isRate?: boolean;
  /** Whether its axis may leave out zero. Rounding in a conserved sum must not look like change. */
  readonly floats?: boolean;
}

function single(title: string, unit: string, quantity: Quantity, color: ThemeColor): PlotKind {
  return { title, unit, lines: [{ label: title, color, quantity }] };
}

export const PLOT_KINDS: Readonly<Record<Plot, PlotKind>> = {
  energy: {
    title: 'Energy',
    unit: 'J',
    lines: [
      { label: 'Total', color: 'ink', quantity: 'total' },
      { label: 'Kinetic', color: 'orange', quantity: 'kinetic' },
      { label: 'Spin', color: 'pink', quantity: 'spin' },
      { label: 'Potential', color: 'blue', quantity: 'potential' },
    ],
  },
  momentum: {
    title: 'Momentum',
    unit: 'kg m/s',
    lines: [
      { label: 'x', color: 'blue', quantity: 'momentumX' },
      { label: 'y', color: 'orange', quantity: 'momentumY' },
    ],
  },
  position: {
    title: 'Ball position',
    unit: 'm',
    floats: true,
    lines: [
      { label: 'x', color: 'blue', quantity: 'ballX' },
      { label: 'y', color: 'orange', quantity: 'ballY' },
    ],
  },
  speed: single('Ball speed', 'm/s', 'ballSpeed', 'green'),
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
  counters: { title: 'Counters', unit: 'points', lines: [] },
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
export function kindOf(plot: Plot, { counters }: Series): PlotKind {
  if (plot !== 'counters') return PLOT_KINDS[plot];
  const names = [...counters.keys()];
  const own = names.map((name) => COUNTER_COLORS.find((color) => color === name.toLowerCase()));
  const free = COUNTER_COLORS.filter((color) => !own.includes(color));
  let used = 0;
  const lines = names.map((label, at) => ({
    label,
    color: own[at] ?? free[used++ % free.length] ?? 'ink',
  }));
  return { ...PLOT_KINDS.counters, lines };
}

/** NaN stands for a value that is not known. */
export interface Table {
  readonly x: readonly number[];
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

/** The followed ball's columns, with a row at each of its bounces, and two where a value jumps. */
function withBounces({ x, lines }: Table, bounces: readonly (readonly number[])[]): Table {
  const distinct = bounces.filter(
    (row, i) => !row.every((value, n) => withoutDust(value - bounces[i - 1]?.[n], value) === 0),
  );
  const rows = [...distinct, ...x.map((time, i) => [time, ...lines.map((line) => line[i])])];
  rows.sort((a, b) => a[0] - b[0]);
  return {
    x: rows.map(([time]) => time),
    lines: lines.map((_, n) => rows.map((row) => row[n + 1])),
  };
}

/** Its last row is of the shown instant. */
export function tableOf(plot: Plot, { columns, counters, bounces, histogram }: Series): Table {
  if (plot === 'counters')
    return { x: [...columns.time], lines: [...counters.values()].map((line) => [...line]) };
  if (plot === 'histogram') {
    const { binWidth = 0, counts = [], maxwell = [] } = histogram ?? {};
    return { x: counts.map((_, bin) => (bin + 0.5) * binWidth), lines: [counts, maxwell] };
  }
  const { lines, isRate } = PLOT_KINDS[plot];
  const quantities = lines.map(({ quantity }) => quantity as Quantity);
  const x = [...columns.time];
  const samples = quantities.map((quantity) => [...columns[quantity]]);
  if (isRate) {
    // Gauges that were set up between two samples know a rate only from the next one on.
    const rows = x.length > 1 && Number.isNaN(samples[0][x.length - 1]) ? -1 : undefined;
    const means = samples.map((raw) => trailingMeans(x, raw, MEAN_SECONDS).slice(0, rows));
    return { x: x.slice(0, rows), lines: means };
  }
  const own = bounces.filter((bounce) => quantities[0] in bounce);
  const rows = own.map((bounce) => [
    bounce.time,
    ...quantities.map((name) => bounce[name as keyof Bounce]),
  ]);
  return rows.length > 0 ? withBounces({ x, lines: samples }, rows) : { x, lines: samples };
}

export interface Sheet {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (number | null)[])[];
}

/** All that the plot shows, unrounded, with a rate's own samples beside their mean. */
export function sheetOf(plot: Plot, series: Series): Sheet {
  const { title, unit, lines, isRate } = kindOf(plot, series);
  const table = tableOf(plot, series);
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
  lines.forEach(({ label, quantity }, i) => {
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
