import type { JSX } from 'preact';
import type { DialogName } from '../../store/state.ts';
import { store, useApp } from '../app.ts';
import { type Loader, useLazy } from '../use-lazy.ts';

const DIALOGS: Readonly<Record<DialogName, Loader>> = {
  share: async () => (await import('./ShareDialog.tsx')).ShareDialog,
  recent: async () => (await import('./RecentDialog.tsx')).RecentDialog,
  examples: async () => (await import('./ExamplesDialog.tsx')).ExamplesDialog,
  points: async () => (await import('./PointsDialog.tsx')).PointsDialog,
  tracks: async () => (await import('../studio/sound/TracksDialog.tsx')).TracksDialog,
  keys: async () => (await import('./KeysDialog.tsx')).KeysDialog,
};

export function Dialogs(): JSX.Element | null {
  const name = useApp((state) => state.dialog);
  const Body = useLazy(name && DIALOGS[name], () => store.setState({ dialog: null }));
  return Body && <Body />;
}
