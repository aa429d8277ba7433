import { Copy, Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { counted } from '../../../editor/numbers.ts';
import { formatCsv, formatForPasting } from '../../../formats/csv-write.ts';
import type { Column } from '../../../scene/lesson.ts';
import { switched } from '../../../store/lab.ts';
import { editor, sim } from '../../app.ts';
import { download } from '../../files/download.ts';
import { Chips } from '../Chips.tsx';
import { figure } from '../figures.ts';
import { Interval } from '../Interval.tsx';
import { lab, useLab } from '../lab.ts';
import { COLUMNS, dataSheet } from './data-table.ts';
import type { Sheet, Viewpoint } from './plots.ts';
import { useAnswer } from './use-answer.ts';
import './DataTable.css';

/** In pixels. Only the rows that can be seen are laid out, with a few to spare. */
const ROW_HEIGHT = 22;
const ROWS_LAID_OUT = 16;

const CAPTIONS = Object.fromEntries(
  Object.entries(COLUMNS).map(([column, [name]]) => [column, name]),
) as Record<Column, string>;

async function copy({ header, rows }: Sheet): Promise<void> {
  const mark = (0.5).toLocaleString(navigator.language).includes(',') ? ',' : '.';
  try {
    await navigator.clipboard.writeText(formatForPasting([header, ...rows], mark));
    editor.say(`Copied ${counted(rows.length, 'row')}, to paste into a spreadsheet.`);
  } catch {
    editor.say('The browser kept the clipboard shut. CSV downloads the same table.');
  }
}

function save({ header, rows }: Sheet): void {
  download(new Blob([formatCsv(header, rows)], { type: 'text/csv' }), 'table.csv');
}

/** It keeps its newest row in view, until it is scrolled away from that. */
function Rows({ header, rows }: Sheet): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const [scrolledTo, setScrolledTo] = useState<number | null>(null);
  const first = Math.max(0, Math.min(scrolledTo ?? Infinity, rows.length - ROWS_LAID_OUT));
  const shown = rows.slice(first, first + ROWS_LAID_OUT);
  useLayoutEffect(() => {
    if (box.current && scrolledTo === null) box.current.scrollTop = box.current.scrollHeight;
  });
  const spacer = (count: number): JSX.Element | false =>
    count > 0 && <tbody style={{ display: 'block', height: count * ROW_HEIGHT }} />;
  return (
    <section
      class="data-rows"
      aria-label="Rows"
      ref={box}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      style={{ '--row-height': `${ROW_HEIGHT}px` }}
      onScroll={({ currentTarget: { scrollTop, scrollHeight, clientHeight } }) => {
        const isAtEnd = scrollHeight - scrollTop - clientHeight < ROW_HEIGHT / 2;
        setScrolledTo(isAtEnd ? null : Math.floor(scrollTop / ROW_HEIGHT) - 2);
      }}
    >
      <table aria-label="Data table" aria-rowcount={rows.length + 1}>
        <thead>
          <tr>
            {header.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {spacer(first)}
        <tbody>
          {shown.map((cells, i) => (
            <tr key={cells[0]} aria-rowindex={first + i + 2}>
              {cells.map((cell, n) => (
                <td key={header[n]}>{figure(cell ?? Number.NaN, n === 0 ? 9 : 4)}</td>
              ))}
            </tr>
          ))}
        </tbody>
        {spacer(rows.length - first - shown.length)}
      </table>
    </section>
  );
}

export function DataTable({ view }: { view: Viewpoint }): JSX.Element {
  const columns = useLab((state) => state.columns);
  const rows = useAnswer(() => sim.table());
  const sheet = useMemo(() => dataSheet(rows ?? [], columns, view), [rows, columns, view]);
  return (
    <section class="data">
      <div class="lab-line">
        <h2>Data table</h2>
        <button
          type="button"
          class="button plot-export"
          aria-label="Copy the table"
          onClick={() => copy(sheet)}
        >
          <Copy size={14} aria-hidden="true" />
          Copy
        </button>
        <button
          type="button"
          class="button plot-export"
          aria-label="Data table as CSV"
          onClick={() => save(sheet)}
        >
          <Download size={14} aria-hidden="true" />
          CSV
        </button>
      </div>
      <Rows {...sheet} />
      <Interval label="A row every" />
      <details>
        <summary>Columns</summary>
        <Chips
          label="Columns"
          options={CAPTIONS}
          on={columns}
          onSwitch={(column, on) => lab.setState({ columns: switched(columns, column, on) })}
        />
        <p class="aside">Energies and momenta are of all the balls together.</p>
      </details>
    </section>
  );
}
