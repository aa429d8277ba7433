import type { JSX } from 'preact';
import './Figure.css';

export function Figure({ label, value }: { label: string; value: string }): JSX.Element {
  return (
    <div class="figure">
      <span aria-hidden="true">{label}</span>
      <output aria-label={label} aria-live="off">
        {value}
      </output>
    </div>
  );
}
