import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { store, useApp } from '../app.ts';
import { attempt } from '../attempt.ts';

/** Each is fetched when it is first asked for. */
const DIALOGS = {
  share: async () => (await import('./ShareDialog.tsx')).ShareDialog,
  recent: async () => (await import('./RecentDialog.tsx')).RecentDialog,
  examples: async () => (await import('./ExamplesDialog.tsx')).ExamplesDialog,
  keys: async () => (await import('./KeysDialog.tsx')).KeysDialog,
} satisfies Record<string, () => Promise<FunctionComponent>>;

export function Dialogs(): JSX.Element | null {
  const name = useApp((state) => state.dialog);
  const [loaded, setLoaded] = useState<{ name: string; Body: FunctionComponent } | null>(null);
  useEffect(() => {
    if (!name) return;
    attempt(async () => setLoaded({ name, Body: await DIALOGS[name]() })).then((arrived) => {
      if (!arrived) store.setState({ dialog: null });
    });
  }, [name]);
  return loaded && loaded.name === name ? <loaded.Body /> : null;
}
