import { ChevronsUpDown, SlidersHorizontal, X } from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Tab } from '../../scene/lesson.ts';
import { sim, useApp } from '../app.ts';
import { drawExplanations, requestDraw } from '../canvas/drawing.ts';
import { Button } from '../controls/Button.tsx';
import { Tabs } from '../controls/Tabs.tsx';
import { showTab } from './commands.ts';
import { ExplainTab } from './explain/ExplainTab.tsx';
import { LessonCard } from './LessonCard.tsx';
import { lab, showsLens, useLab } from './lab.ts';
import { Handles } from './measure/Handles.tsx';
import { MeasureTab } from './measure/MeasureTab.tsx';
import { Predictions } from './Predictions.tsx';
import { RaceTab } from './race/RaceTab.tsx';
import { RaceTrack } from './race/RaceTrack.tsx';
import { labShapes } from './shapes.ts';

import './Panel.css';

const CAPTIONS: Readonly<Record<Tab, string>> = {
  explain: 'Explain',
  measure: 'Measure',
  race: 'Race',
};
const BODIES: Readonly<Record<Tab, FunctionComponent>> = {
  explain: ExplainTab,
  measure: MeasureTab,
  race: RaceTab,
};

/** On a phone the panel lies over the sliders. It can be folded to show them, or cover the scene too. */
type Size = 'folded' | 'usual' | 'tall';

function close(): void {
  sim.cancelSearch();
  lab.setState({ tab: null, stop: null });
}

/** The panel beside the scene. Its overlays stay on the canvas when it is closed. */
export function Panel(): JSX.Element | null {
  const tab = useLab((state) => state.tab);
  const opened = useApp((state) => state.opened);
  const stop = useLab((state) => state.stop);
  const hasLens = useLab(showsLens);
  const [size, setSize] = useState<Size>('usual');
  const toggle = (wanted: Size): void => setSize(size === wanted ? 'usual' : wanted);
  const unfold = (): void => setSize((now) => (now === 'folded' ? 'usual' : now));
  useLayoutEffect(unfold, [tab, opened]);
  useLayoutEffect(() => {
    if (stop) unfold();
  }, [stop]);
  useLayoutEffect(() => {
    drawExplanations(labShapes);
    const unsubscribe = lab.subscribe(requestDraw);
    return () => {
      unsubscribe();
      drawExplanations(null);
    };
  }, []);
  if (tab === null) return null;
  const Body = BODIES[tab];
  return (
    <>
      <section
        class={`lab shell-sheet island lab-${size}${hasLens ? ' lab-with-lens' : ''}`}
        aria-label="Explain and measure"
      >
        <div class="lab-heading">
          <Tabs
            label="Ways to look"
            options={CAPTIONS}
            value={tab}
            onChange={(name) => {
              showTab(name);
              unfold();
            }}
          />
          <span class="lab-sizes">
            <Button
              label="Show the sliders"
              icon={SlidersHorizontal}
              pressed={size === 'folded'}
              onClick={() => toggle('folded')}
            />
            <Button
              label="Enlarge the panel"
              icon={ChevronsUpDown}
              pressed={size === 'tall'}
              onClick={() => toggle('tall')}
            />
          </span>
          <Button label="Close the panel" icon={X} onClick={close} />
        </div>
        <div class="lab-scroll" key={opened} role="tabpanel" aria-label={CAPTIONS[tab]}>
          <LessonCard />
          <Predictions />
          <Body />
        </div>
      </section>
      {tab === 'race' ? <RaceTrack key={opened} /> : <Handles />}
    </>
  );
}
