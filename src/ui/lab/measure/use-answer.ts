import { useEffect, useState } from 'preact/hooks';
import { sim } from '../../app.ts';

/** In play, an answer is asked for this often. */
const REDRAW_MS = 150;

/** Asks the run again after each frame, but never while an answer is on its way. */
export function useAnswer<T>(question: () => Promise<T | null>): T | null {
  const [latest, setLatest] = useState<T | null>(null);
  useEffect(() => {
    let [isAsking, isStale, isWanted] = [false, false, true];
    async function ask(): Promise<void> {
      isStale = true;
      if (isAsking) return;
      isAsking = true;
      while (isStale && isWanted) {
        isStale = false;
        const answer = await question();
        if (answer) setLatest(answer);
        if (sim.playing) await new Promise((wake) => setTimeout(wake, REDRAW_MS));
      }
      isAsking = false;
    }
    ask();
    const stop = sim.onFrame(ask);
    return () => {
      isWanted = false;
      stop();
    };
  }, []);
  return latest;
}
