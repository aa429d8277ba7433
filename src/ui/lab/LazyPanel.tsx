import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attempt } from '../attempt.ts';
import { lab, useLab } from './lab.ts';

/** Fetches the panel and its drawings when they are first wanted. */
export function LazyPanel(): JSX.Element | null {
  const isWanted = useLab(
    ({ tab, overlays }) => tab !== null || overlays.some((name) => name !== 'trails'),
  );
  const [loaded, setLoaded] = useState<{ Body: FunctionComponent } | null>(null);
  useEffect(() => {
    if (!isWanted || loaded) return;
    attempt(async () => setLoaded({ Body: (await import('./Panel.tsx')).Panel })).then(
      (arrived) => arrived || lab.setState({ tab: null, overlays: [] }),
    );
  }, [isWanted]);
  return loaded && isWanted ? <loaded.Body /> : null;
}
