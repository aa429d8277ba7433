import { Download } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatCsv } from '../../../formats/csv-write.ts';
import type { Vec2 } from '../../../geometry/vec.ts';
import type { Series } from '../../../worker/series.ts';
import { sim } from '../../app.ts';
import { attempt } from '../../attempt.ts';
import { download } from '../../files/download.ts';
import { figure } from '../figures.ts';
import { Reading } from '../Reading.tsx';
import { Tint, useTheme } from '../Tint.tsx';
import type { Chart } from './chart.ts';
import { type Graph, PLOT_KINDS, sheetOf, type Table, tableOf, type Viewpoint } from './plots.ts';
import './PlotCard.css';

/** The time axis is at least this long, or less in slow motion, and reaches no further than this past the last sample. */
const SECONDS = { least: 2, ahead: 60 };

async function exportCsv(plot: Graph, view: Viewpoint): Promise<void> {
  const series = await sim.series();
  if (!series) return;
  const { header, rows } = sheetOf(plot, series, view);
  const name = PLOT_KINDS[plot].title.toLowerCase().replaceAll(' ', '-');
  download(new Blob([formatCsv(header, rows)], { type: 'text/csv' }), `${name}.csv`);
}

/** After a rewind the axis stays, so that scrubbing draws the curve in and out. */
function spanOf(plot: Graph, { x }: Table): Vec2 {
  const [first, last] = [x[0] ?? 0, x.at(-1) ?? 1];
  if (plot === 'histogram') return [0, first + last];
  const end = Math.min(sim.frame?.timeline.end ?? last, last + SECONDS.ahead);
  return [first, Math.max(end, first + SECONDS.least * Math.min(1, 4 * sim.rate))];
}

interface LegendProps {
  readonly plot: Graph;
  readonly table: Table;
  /** Under the pointer. */
  readonly row: number | null;
}

function Legend({ plot, table, row }: LegendProps): JSX.Element {
  const { title } = PLOT_KINDS[plot];
  const { legend } = table;
  const isHistogram = plot === 'histogram';
  const values = table.lines.map((line) => line.at(row ?? -1) ?? Number.NaN);
  return (
    <p class="plot-legend">
      {legend.map(({ label, color, dashed }, i) => (
        <span key={label} class={dashed ? 'plot-dashed' : undefined}>
          {label !== title && <Tint of={color}>{label} </Tint>}
          {(row !== null || !isHistogram) && (
            <Reading label={label === title ? title : `${title}, ${label}`}>
              {figure(values[i])}
            </Reading>
          )}
        </span>
      ))}
      {row !== null && (
        <span class="muted">
          at {figure(table.x[row], 4)} {isHistogram ? 'm/s' : 's'}
        </span>
      )}
    </p>
  );
}

interface Props {
  readonly plot: Graph;
  readonly series: Series;
  readonly view: Viewpoint;
  /** What it is of. */
  readonly note?: string;
  /** A way to change that. */
  readonly children?: ComponentChildren;
}

export function PlotCard({ plot, series, view, note, children }: Props): JSX.Element {
  const { title, unit } = PLOT_KINDS[plot];
  const theme = useTheme();
  const element = useRef<HTMLDivElement>(null);
  const [chart, setChart] = useState<{ made: Chart; look: string } | null>(null);
  const [row, setRow] = useState<number | null>(null);
  const table = useMemo(() => tableOf(plot, series, view), [plot, series, view]);
  const { legend } = table;
  const isCrowded = legend.length > 2 || (legend.length > 1 && view.subjects.length > 1);
  const look = JSON.stringify(legend);

  useEffect(() => {
    let made: Chart | undefined;
    let isWanted = true;
    attempt(async () => {
      const { createChart } = await import('./chart.ts');
      if (!isWanted || !element.current) return;
      made = createChart(element.current, plot, legend, theme, setRow);
      setChart({ made, look });
    });
    return () => {
      isWanted = false;
      made?.destroy();
      setChart(null);
    };
  }, [plot, theme, look]);
  useLayoutEffect(() => {
    if (chart?.look === look) chart.made.show(table, spanOf(plot, table));
  }, [chart, table]);

  return (
    <section
      class={`plot${legend.length > 1 ? ' plot-of-several' : ''}${isCrowded ? ' plot-crowded' : ''}`}
      data-plot={plot}
    >
      <h2>
        {title} <span class="muted">({unit})</span>
      </h2>
      <Legend plot={plot} table={table} row={row} />
      <button
        type="button"
        class="button plot-export"
        aria-label={`${title} as CSV`}
        onClick={() => attempt(() => exportCsv(plot, view))}
      >
        <Download size={14} aria-hidden="true" />
        CSV
      </button>
      <div
        class="plot-chart"
        ref={element}
        role="img"
        aria-label={`Plot of ${title.toLowerCase()}`}
      />
      {note && (
        <div class="lab-line">
          <p class="aside">{note}</p>
          {children}
        </div>
      )}
    </section>
  );
}
