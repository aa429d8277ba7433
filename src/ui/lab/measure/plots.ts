/* What each plot shows, as a table that its chart and its CSV file share. */

import type { ThemeColor } from '../../../geometry/shapes.ts';
import type { Plot } from '../../../scene/lesson.ts';
import type { Quantity } from '../../../worker/gauges.ts';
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
};

/** NaN stands for a value that is not known. */
export interface Table {
  readonly x: readonly number[];
  readonly lines: readonly (readonly number[])[];
}

/**
 * Each value is a mean since the sample before, so weighing by those intervals gives exactly the
 * impulse, or the count, over the time. The mean starts anew after a value that is not known.
 */
export function trailingMeans(
  times: readonly number[],
  values: readonly number[],
  seconds: number,
): number[] {
  const totals = [0];
  let first = 0;
  return values.map((value, i) => {
    if (i === 0 || Number.isNaN(value)) {
      [first, totals[i]] = [i, 0];
      return value;
    }
    totals[i] = totals[i - 1] + value * (times[i] - times[i - 1]);
    while (first < i - 1 && times[i] - times[first] > seconds + 1e-9) first++;
    return (totals[i] - totals[first]) / (times[i] - times[first]);
  });
}

export function tableOf(plot: Plot, { columns, histogram }: Series): Table {
  if (plot === 'histogram') {
    const { binWidth = 0, counts = [], maxwell = [] } = histogram ?? {};
    return { x: counts.map((_, bin) => (bin + 0.5) * binWidth), lines: [counts, maxwell] };
  }
  const { lines, isRate } = PLOT_KINDS[plot];
  const x = [...columns.time];
  const samples = lines.map(({ quantity }) => (quantity ? [...columns[quantity]] : []));
  return { x, lines: isRate ? samples.map((raw) => trailingMeans(x, raw, MEAN_SECONDS)) : samples };
}

/** Each line's value at the shown instant, which may lie past the last sample. */
export function presentValues(plot: Plot, table: Table, { now }: Series): number[] {
  return PLOT_KINDS[plot].lines.map(({ quantity }, i) => {
    const value = quantity ? now[quantity] : Number.NaN;
    return Number.isNaN(value) ? (table.lines[i].at(-1) ?? value) : value;
  });
}

export interface Sheet {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (number | null)[])[];
}

/** All that the plot shows, unrounded, with a rate's own samples beside their mean. */
export function sheetOf(plot: Plot, series: Series): Sheet {
  const { title, unit, lines, isRate } = PLOT_KINDS[plot];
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
    const name = (label.length === 1 ? `${title} ${label}` : label).toLowerCase();
    if (isRate && quantity) columns.set(`${name} (${unit})`, series.columns[quantity]);
    columns.set(`${name}${isRate ? ` over ${MEAN_SECONDS} s` : ''} (${unit})`, table.lines[i]);
  });
  const rows = table.x.map((_, row) =>
    [...columns.values()].map((column) => (Number.isNaN(column[row]) ? null : column[row])),
  );
  return { header: [...columns.keys()], rows };
}
