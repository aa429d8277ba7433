import type { JSX } from 'preact';
import { type Loader, useLazy } from '../use-lazy.ts';
import { lab, useLab } from './lab.ts';

const loadPanel: Loader = async () => (await import('./Panel.tsx')).Panel;

/** Fetches the panel and its drawings when they are first wanted. */
export function LazyPanel(): JSX.Element | null {
  const isWanted = useLab(
    ({ tab, overlays }) => tab !== null || overlays.some((name) => name !== 'trails'),
  );
  const Body = useLazy(isWanted ? loadPanel : null, () =>
    lab.setState({ tab: null, overlays: [] }),
  );
  return Body && <Body />;
}
