import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { State } from '../../store/state.ts';
import { store, useApp } from '../app.ts';
import { Tabs } from '../controls/Tabs.tsx';
import { viewKeeper } from '../shell/layout.ts';
import { SelectionBar } from './SelectionBar.tsx';
import { PAGES, type Page, sectionsOn } from './sections.ts';

/** Whatever applies just now to the selection or the tool, and the settings. */
export function Details({ isCompact }: { isCompact: boolean }): JSX.Element | null {
  const open = useApp((state) => state.settingsOpen);
  const selection = useApp((state) => state.selection);
  const tool = useApp((state) => state.tool);
  const [page, setPage] = useState<Page>('physics');
  // Whoever picks an object or a tool wants to see its details.
  useLayoutEffect(() => setPage('physics'), [selection, tool]);
  const shownIn = (state: State): ReturnType<typeof sectionsOn> =>
    sectionsOn(open ? page : null, state);
  useApp((state) =>
    shownIn(state)
      .map(({ title }) => title)
      .join(),
  );
  const shown = shownIn(store.getState());
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    list.current?.scrollTo(0, 0);
  }, [page, tool, selection.size === 0]);
  // Where the selection's sections already filled the panel, the settings open out of sight.
  useLayoutEffect(() => {
    if (!open || isCompact) return;
    list.current?.querySelector('.asked')?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  if (shown.length === 0) return null;
  return (
    <div class="inspector-details island">
      {selection.size > 0 && !isCompact && <SelectionBar />}
      <div class="inspector-sections" ref={list} onFocusIn={() => viewKeeper.uncoverSelection()}>
        {shown.map(({ title, page: asked, Body }) => (
          <fieldset key={title} aria-label={title} class={asked && 'asked'}>
            <h2>{title}</h2>
            <Body />
          </fieldset>
        ))}
      </div>
      {open && (
        <div class="inspector-tabs">
          <Tabs label="Kinds of setting" options={PAGES} value={page} onChange={setPage} />
        </div>
      )}
    </div>
  );
}
