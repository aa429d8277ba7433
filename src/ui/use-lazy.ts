import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from './attempt.ts';

export type Loader<Props = object> = () => Promise<FunctionComponent<Props>>;

/** A component that is fetched when first wanted. Null until it has arrived. */
export function useLazy<Props = object>(
  load: Loader<Props> | null,
  onFailure: () => void,
): FunctionComponent<Props> | null {
  const [loaded, setLoaded] = useState<ReadonlyMap<Loader<Props>, FunctionComponent<Props>>>(
    new Map(),
  );
  useLayoutEffect(() => {
    if (!load || loaded.has(load)) return;
    attempt(async () => {
      const Body = await load();
      setLoaded((before) => new Map(before).set(load, Body));
    }).then((hasArrived) => hasArrived || onFailure());
  }, [load]);
  return (load && loaded.get(load)) ?? null;
}
