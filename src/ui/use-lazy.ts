import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { attempt } from './attempt.ts';

export type Loader = () => Promise<FunctionComponent>;

/** A component that is fetched when first wanted. Null until it has arrived. */
export function useLazy(load: Loader | null, onFailure: () => void): FunctionComponent | null {
  const [loaded, setLoaded] = useState<ReadonlyMap<Loader, FunctionComponent>>(new Map());
  useLayoutEffect(() => {
    if (!load || loaded.has(load)) return;
    attempt(async () => {
      const Body = await load();
      setLoaded((before) => new Map(before).set(load, Body));
    }).then((hasArrived) => hasArrived || onFailure());
  }, [load]);
  return (load && loaded.get(load)) ?? null;
}
