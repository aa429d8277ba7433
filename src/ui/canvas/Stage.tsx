import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { attempt } from '../attempt.ts';
import { startDrawing } from './drawing.ts';
import { listenToPointer } from './pointer-events.ts';
import './Stage.css';

export function Stage(): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current as HTMLCanvasElement;
    listenToPointer(element);
    attempt(() => startDrawing(element));
  }, []);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: screen readers must pass the keys on
    <canvas
      ref={canvas}
      class="stage"
      tabIndex={0}
      role="application"
      aria-label="Scene"
      aria-description="Enter adds an object with the chosen tool. N selects the next object, and the arrow keys move it. Question mark lists all keys."
    />
  );
}
