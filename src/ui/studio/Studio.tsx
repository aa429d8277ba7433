import { createPortal, type JSX } from 'preact';
import type { State } from '../../store/state.ts';
import { store, useApp } from '../app.ts';
import { type Loader, useLazy } from '../use-lazy.ts';

const MODES: Readonly<Record<NonNullable<State['studio']>, Loader>> = {
  filming: async () => (await import('./video/VideoPanel.tsx')).VideoPanel,
  presenting: async () => (await import('./Presenter.tsx')).Presenter,
};

/** The mode that has taken over the canvas, if one has. */
export function Studio(): JSX.Element | null {
  const mode = useApp((state) => state.studio);
  const Body = useLazy(mode && MODES[mode], () => store.setState({ studio: null }));
  return Body && createPortal(<Body />, document.body);
}
