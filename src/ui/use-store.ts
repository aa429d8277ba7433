import { useLayoutEffect, useReducer, useRef } from 'preact/hooks';
import type { StoreApi } from 'zustand/vanilla';

/** The selector must give the same value for the same state, so it may not build objects. */
export function useStore<State, T>(store: StoreApi<State>, select: (state: State) => T): T {
  // Not useSyncExternalStore: preact/compat would turn every slider's change event into input.
  const [, rerender] = useReducer<number, void>((count) => count + 1, 0);
  const value = select(store.getState());
  const shown = useRef({ select, value });
  shown.current = { select, value };
  useLayoutEffect(() => {
    const check = (): void => {
      if (!Object.is(shown.current.select(store.getState()), shown.current.value)) rerender();
    };
    check();
    return store.subscribe(check);
  }, []);
  return value;
}
