import { type FunctionComponent, h } from 'preact';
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

/** Stands for a component that is fetched when first shown, and is there at once from then on. */
export function lazily(load: Loader): FunctionComponent {
  let Known: FunctionComponent | undefined;
  const remember: Loader = async () => {
    Known = await load();
    return Known;
  };
  return () => {
    useLazy(Known ? null : remember, () => {});
    return Known ? h(Known, null) : null;
  };
}
