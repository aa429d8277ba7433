import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { selected } from '../../../editor/actions.ts';
import { centerOf, sizeOf } from '../../../editor/box.ts';
import { counted } from '../../../editor/numbers.ts';
import { add, scale, subtract } from '../../../editor/vectors.ts';
import type { Vec2 } from '../../../geometry/vec.ts';
import type { Doc } from '../../../scene/doc.ts';
import { PLOTS, type Plot } from '../../../scene/lesson.ts';
import { type Lab, switched } from '../../../store/lab.ts';
import type { Series } from '../../../worker/series.ts';
import { editor, sim, useApp } from '../../app.ts';
import { Button } from '../../controls/Button.tsx';
import { Chips } from '../Chips.tsx';
import { figure } from '../figures.ts';
import { followedBalls, gaugedWalls, isGas, lab, plotsBalls, useLab } from '../lab.ts';
import { OverlayChips, OverlayReadings } from '../Overlays.tsx';
import { Reading } from '../Reading.tsx';
import { useTheme } from '../Tint.tsx';
import { DataTable } from './DataTable.tsx';
import { EnergyBars, ZeroOfHeight } from './EnergyBars.tsx';
import { Following } from './Following.tsx';
import { rulerCaption } from './measure-shapes.ts';
import { PlotCard } from './PlotCard.tsx';
import { MEAN_SECONDS, PLOT_KINDS, type Viewpoint } from './plots.ts';
import { subjectsOf } from './subjects.ts';
import { useAnswer } from './use-answer.ts';
import './MeasureTab.css';

const TITLES: Readonly<Record<Plot, { readonly title: string }>> = {
  ...PLOT_KINDS,
  bars: { title: 'Energy bars' },
  table: { title: 'Data table' },
};

const CAPTIONS = {
  ...(Object.fromEntries(PLOTS.map((plot) => [plot, TITLES[plot].title])) as Record<Plot, string>),
  ruler: 'Ruler',
};

/** Two points about the middle of the view, this share of its size apart. */
function inView(across: number, up: number): readonly [Vec2, Vec2] {
  const [width, height] = sizeOf(editor.visible);
  const [middle, half] = [centerOf(editor.visible), scale([across * width, up * height], 0.5)];
  return [subtract(middle, half), add(middle, half)];
}

function switchGauge(name: Plot | 'ruler', on: boolean): void {
  const { plots, region } = lab.getState();
  if (name === 'ruler') {
    lab.setState({ ruler: on ? inView(0.5, 0) : null });
    return;
  }
  const [min, max] = inView(0.35, 0.35);
  lab.setState({
    plots: switched(plots, name, on),
    ...(name === 'count' && { region: on ? (region ?? { min, max }) : null }),
  });
}

function noteOn(plot: Plot, doc: Doc, state: Lab, series: Series): string | undefined {
  const { histogram, columns } = series;
  const [now = 0, since = Number.NaN] = [columns.time.at(-1), columns.pathsSince.at(-1)];
  const beyond = histogram?.beyond ? ` Off the scale: ${counted(histogram.beyond, 'ball')}.` : '';
  const walls = gaugedWalls(doc, state.walls).length;
  const where = walls > 0 ? `the marked wall${walls > 1 ? 's' : ''}` : 'all walls';
  const span = now < MEAN_SECONDS ? `first ${figure(now, 2)}` : `last ${figure(MEAN_SECONDS)}`;
  const path = isGas(doc) ? 'ball to ball' : 'one impact to the next';
  const notes: Partial<Record<Plot, string>> = {
    acceleration:
      'The sum of the forces over the mass. An impact takes no time, and does not show.',
    histogram: `Speeds now, against Maxwell’s law in a plane.${beyond}`,
    pressure: `On ${where}, over the ${span} s.${walls > 0 ? '' : ' Select a wall to read it.'}`,
    temperature: 'As kT: the mean kinetic energy of a ball.',
    collisionRate: `Over the ${span} s.`,
    freePath: `From ${path}${since >= 0 ? `, the mean since ${figure(since, 3)} s` : ''}.`,
    ...(series.counters.size === 0 && { counters: 'The rule “Add to a counter” makes one.' }),
    count: 'Drag the region by its corners or its middle.',
  };
  return notes[plot];
}

function gaugeAllWalls(): void {
  if (selected(editor).walls.length > 0) editor.select([]);
  lab.setState({ walls: [] });
}

export function MeasureTab(): JSX.Element {
  const setUp = useLab((state) => state);
  const { plots, ruler, walls } = setUp;
  const doc = useApp((state) => state.doc);
  const selection = useApp((state) => state.selection);
  const series = useAnswer(() => sim.series());
  const theme = useTheme();
  const startWeight = sim.frame?.startWeight ?? 0;
  const view = useMemo((): Viewpoint => {
    const { zeroHeight, components } = setUp;
    const subjects = subjectsOf(doc, followedBalls(doc, setUp), theme);
    return { zeroHeight, startWeight, components, subjects };
  }, [doc, setUp, theme, startWeight]);
  const [isChoosing, setChoosing] = useState(!doc.lesson?.plots);
  useEffect(() => {
    const picked = selected(editor).walls.map(({ id }) => id);
    if (picked.length > 0 && plots.includes('pressure')) lab.setState({ walls: picked });
  }, [selection, plots]);

  function cardOf(plot: Plot): JSX.Element | null {
    if (plot === 'bars') return <EnergyBars key={plot} />;
    if (plot === 'table') return <DataTable key={plot} view={view} />;
    return (
      series && (
        <PlotCard
          key={plot}
          plot={plot}
          series={series}
          view={view}
          note={noteOn(plot, doc, setUp, series)}
        >
          {plot === 'pressure' && gaugedWalls(doc, walls).length > 0 && (
            <Button label="All walls" look="text" onClick={gaugeAllWalls} />
          )}
        </PlotCard>
      )
    );
  }

  const hasHeights = plots.includes('energy') || plots.includes('table');
  return (
    <>
      {plots.map(cardOf)}
      {(plots.some(plotsBalls) || plots.includes('table')) && <Following />}
      {hasHeights && !plots.includes('bars') && <ZeroOfHeight />}
      <OverlayReadings />
      {ruler && (
        <p class="lab-line">
          <strong>Ruler</strong>
          <Reading label="Ruler length">{rulerCaption(ruler)}</Reading>
        </p>
      )}
      <details
        class="gauges"
        open={isChoosing}
        onToggle={({ currentTarget }) => setChoosing(currentTarget.open)}
      >
        <summary>Choose what to measure</summary>
        <Chips
          label="What to measure"
          options={CAPTIONS}
          on={ruler ? [...plots, 'ruler'] : plots}
          onSwitch={switchGauge}
        />
        <OverlayChips names={['forces', 'velocities', 'strobe']} />
      </details>
    </>
  );
}
