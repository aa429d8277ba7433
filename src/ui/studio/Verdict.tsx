import type { JSX } from 'preact';
import { verdictOf } from '../../render/live-text.ts';
import type { Frame } from '../../worker/frame.ts';
import { editor } from '../app.ts';
import { useFrame } from '../use-frame.ts';
import './Verdict.css';

const verdictIn = (frame: Frame | null): string | null => verdictOf(editor.doc, frame?.game);

/** Tells a screen reader what the banner on the canvas says. */
export function Verdict(): JSX.Element {
  return (
    <span class="verdict-spoken" aria-live="polite">
      {useFrame(verdictIn)}
    </span>
  );
}
