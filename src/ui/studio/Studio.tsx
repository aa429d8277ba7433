import { createPortal, type JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { State } from '../../store/state.ts';
import { store, useApp } from '../app.ts';
import { attempt } from '../attempt.ts';
import { type Loader, useLazy } from '../use-lazy.ts';
import { Verdict } from './Verdict.tsx';
import { sweepSpool } from './video/spool.ts';

const MODES: Readonly<Record<NonNullable<State['studio']>, Loader>> = {
  filming: async () => (await import('./video/VideoPanel.tsx')).VideoPanel,
  presenting: async () => (await import('./Presenter.tsx')).Presenter,
};

/** The mode that has taken over the canvas, if one has. */
export function Studio(): JSX.Element {
  const mode = useApp((state) => state.studio);
  const follows = useApp(({ doc }) => doc.follow !== undefined);
  useEffect(() => void sweepSpool(), []);
  useEffect(() => void (follows && attempt(() => import('./follow.ts'))), [follows]);
  const Body = useLazy(mode && MODES[mode], () => store.setState({ studio: null }));
  return (
    <>
      <Verdict />
      {Body && createPortal(<Body />, document.body)}
    </>
  );
}
