import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { verdictOf } from '../../render/live-text.ts';
import type { Frame } from '../../worker/frame.ts';
import { editor, refresh, sim, store } from '../app.ts';
import { useFrame } from '../use-frame.ts';
import './Verdict.css';

const verdictIn = (frame: Frame | null): string | null => verdictOf(editor.doc, frame?.game);

function awaitsPrediction(frame: Frame | null): boolean {
  const time = frame?.game?.result?.time ?? Infinity;
  return editor.doc.lesson?.predictions?.some(({ after }) => after > time) ?? false;
}

/** Pauses a run that has just been decided, and tells a screen reader what the banner says. */
export function Verdict(): JSX.Element {
  const verdict = useFrame(verdictIn);
  useLayoutEffect(() => {
    // A presentation and a video's preview play on, as the video does. So does a lesson, to its tick.
    if (verdict === null || awaitsPrediction(sim.frame) || store.getState().studio) return;
    sim.pause();
    refresh();
  }, [verdict !== null]);
  return (
    <span class="verdict-spoken" aria-live="polite">
      {verdict}
    </span>
  );
}
