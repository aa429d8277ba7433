import { useLayoutEffect, useState } from 'preact/hooks';
import type { Frame } from '../worker/frame.ts';
import { sim } from './app.ts';

/** Figures that change faster than this cannot be read. */
const READING_MS = 100;

/**
 * Something read from the latest frame: a few times a second in play, and at once when paused.
 * `read` must copy what it wants, as frames are recycled, and must not change between renders.
 */
export function useFrame<T>(read: (frame: Frame | null) => T): T {
  const [value, setValue] = useState(() => read(sim.frame));
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = (): void => {
      clearTimeout(timer);
      timer = undefined;
      setValue(read(sim.frame));
    };
    const stop = sim.onFrame(() => {
      if (sim.playing) timer ??= setTimeout(update, READING_MS);
      else update();
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [read]);
  return value;
}
