import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import type { Vec2 } from '../../../geometry/vec.ts';
import { mixColors, resolveColor, THEMES, type ThemeName } from '../../../render/theme.ts';
import { cssColor } from '../../../scene/color.ts';
import { figure } from '../figures.ts';
import { type Graph, type Line, PLOT_KINDS, type Table } from './plots.ts';

const FONT = '11px Inter, system-ui, sans-serif';
const DASH = [5, 4].map((pixels) => pixels * devicePixelRatio);
const LETTER_WIDTH = 6.6;
/** Values that span less than this share of their size are drawn flat. */
const LEAST_SPAN = 1e-3;

const WHOLE_STEPS = [1, 10, 100, 1e3, 1e4, 1e5].flatMap((power) => [power, 2 * power, 5 * power]);

export interface Chart {
  show(table: Table, across: Vec2): void;
  destroy(): void;
}

function rangeOf(least: number | null, most: number | null, floats = false): uPlot.Range.MinMax {
  if (least === null || most === null) return [0, 1];
  const [low, high] = floats ? [least, most] : [Math.min(least, 0), Math.max(most, 0)];
  const size = Math.max(Math.abs(low), Math.abs(high));
  if (size === 0) return [0, 1];
  const margin = 0.1 * Math.max(high - low, LEAST_SPAN * size);
  return [low === 0 ? 0 : low - margin, high + margin];
}

function axesOf(theme: ThemeName, unit: string, isCount: boolean): uPlot.Axis[] {
  const { muted, paper, ink } = THEMES[theme];
  const axis: uPlot.Axis = {
    font: FONT,
    stroke: cssColor(mixColors(muted, ink, 0.2)),
    grid: { stroke: cssColor(mixColors(paper, muted, theme === 'dark' ? 0.25 : 0.13)), width: 1 },
    ticks: { show: false },
    gap: 4,
  };
  const texts = (ticks: number[]): string[] => ticks.map((tick) => figure(tick, 6));
  const widest = (labels: string[] | null): number =>
    Math.max(4, ...(labels ?? []).map(({ length }) => length));
  return [
    {
      ...axis,
      size: 18,
      space: 56,
      values: (_, ticks) => texts(ticks).map((text) => `${text} ${unit}`),
    },
    {
      ...axis,
      space: 22,
      ...(isCount && { incrs: WHOLE_STEPS }),
      values: (_, ticks) => texts(ticks),
      size: (_, labels) => 8 + LETTER_WIDTH * widest(labels),
    },
  ];
}

/** `onHover` hears which row the pointer is over. */
export function createChart(
  element: HTMLElement,
  plot: Graph,
  lines: readonly Line[],
  theme: ThemeName,
  onHover: (row: number | null) => void,
): Chart {
  const { floats, unit, tracked } = PLOT_KINDS[plot];
  const isHistogram = plot === 'histogram';
  const series = lines.map(({ color, dashed }, index): uPlot.Series => {
    const stroke = cssColor(resolveColor(THEMES[theme], color));
    // One ball's bounce makes a row in which the others are not known.
    const spanGaps = tracked !== undefined;
    const line = {
      stroke,
      spanGaps,
      dash: dashed ? DASH : [],
      pxAlign: false,
      points: { show: false },
    };
    if (isHistogram && index === 0) {
      return { ...line, width: 0, fill: `${stroke}99`, paths: uPlot.paths.bars?.({ size: [0.9] }) };
    }
    if (plot === 'counters')
      return { ...line, width: 1.75, paths: uPlot.paths.stepped?.({ align: 1 }) };
    // The total is wider, so that it still shows under a part that equals it.
    return { ...line, width: color === 'ink' ? 3.5 : 1.75 };
  });
  let span: Vec2 = [0, 1];
  const chart = new uPlot(
    {
      width: element.clientWidth,
      height: element.clientHeight,
      pxAlign: false,
      padding: [6, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      scales: {
        x: { time: false, range: () => [span[0], span[1]] },
        y: { range: (_, least, most) => rangeOf(least, most, floats) },
      },
      axes: axesOf(theme, isHistogram ? 'm/s' : 's', unit === 'balls'),
      series: [{}, ...series],
      hooks: { setCursor: [({ cursor }): void => onHover(cursor.idx ?? null)] },
    },
    [[], ...lines.map(() => [])],
    element,
  );
  const observer = new ResizeObserver(() =>
    chart.setSize({ width: element.clientWidth, height: element.clientHeight }),
  );
  observer.observe(element);
  return {
    show({ x, lines: values }, across): void {
      span = across;
      // For a moment after the counters have changed, the table is for the next chart.
      if (values.length !== lines.length) return;
      const known = values.map((line) => line.map((value) => (Number.isNaN(value) ? null : value)));
      chart.setData([[...x], ...known]);
    },
    destroy(): void {
      observer.disconnect();
      chart.destroy();
    },
  };
}
