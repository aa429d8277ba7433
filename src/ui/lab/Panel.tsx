import { ChevronsDownUp, ChevronsUpDown, X } from 'lucide-preact';
import type { FunctionComponent, JSX, TargetedKeyboardEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Tab } from '../../store/lab.ts';
import { sim, useApp } from '../app.ts';
import { drawExplanations, requestDraw } from '../canvas/drawing.ts';
import { Button } from '../controls/Button.tsx';
import { showTab } from './commands.ts';
import { ExplainTab } from './explain/ExplainTab.tsx';
import { LessonCard } from './LessonCard.tsx';
import { lab, useLab } from './lab.ts';
import { Handles } from './measure/Handles.tsx';
import { MeasureTab } from './measure/MeasureTab.tsx';
import { RaceTab } from './race/RaceTab.tsx';
import { RaceTrack } from './race/RaceTrack.tsx';
import { labShapes } from './shapes.ts';
import '../controls/Choice.css';
import './Panel.css';

const TABS: Readonly<Record<Tab, { caption: string; Body: FunctionComponent }>> = {
  explain: { caption: 'Explain', Body: ExplainTab },
  measure: { caption: 'Measure', Body: MeasureTab },
  race: { caption: 'Race', Body: RaceTab },
};

function close(): void {
  sim.cancelSearch();
  lab.setState({ tab: null, stop: null });
}

function Tabs({ tab }: { tab: Tab }): JSX.Element {
  const names = Object.keys(TABS) as Tab[];
  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const next = (names.indexOf(tab) + way + names.length) % names.length;
    showTab(names[next]);
    event.currentTarget.querySelectorAll('button')[next].focus();
  }
  return (
    <div class="choice" role="tablist" aria-label="Ways to look" onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === tab}
          tabIndex={name === tab ? 0 : -1}
          onClick={() => showTab(name)}
        >
          {TABS[name].caption}
        </button>
      ))}
    </div>
  );
}

/** The panel beside the scene. Its overlays stay on the canvas when it is closed. */
export function Panel(): JSX.Element | null {
  const tab = useLab((state) => state.tab);
  const opened = useApp((state) => state.opened);
  const [isTall, setTall] = useState(false);
  useLayoutEffect(() => {
    drawExplanations(labShapes);
    const stop = lab.subscribe(requestDraw);
    return () => {
      stop();
      drawExplanations(null);
    };
  }, []);
  if (tab === null) return null;
  const { caption, Body } = TABS[tab];
  return (
    <>
      <section class={`lab island${isTall ? ' lab-tall' : ''}`} aria-label="Explain and measure">
        <div class="lab-heading">
          <Tabs tab={tab} />
          <span class="lab-stretch">
            <Button
              label={isTall ? 'Shrink the panel' : 'Enlarge the panel'}
              icon={isTall ? ChevronsDownUp : ChevronsUpDown}
              onClick={() => setTall(!isTall)}
            />
          </span>
          <Button label="Close the panel" icon={X} onClick={close} />
        </div>
        <div class="lab-scroll" key={opened} role="tabpanel" aria-label={caption}>
          <LessonCard />
          <Body />
        </div>
      </section>
      {tab === 'race' ? <RaceTrack key={opened} /> : <Handles />}
    </>
  );
}
