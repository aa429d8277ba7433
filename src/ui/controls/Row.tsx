import type { ComponentChildren, JSX } from 'preact';
import './Row.css';

/** A caption beside controls that carry their own accessible names. */
export function Row(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class="row">
      <span class="row-label" aria-hidden="true">
        {props.label}
      </span>
      <div class="row-controls">{props.children}</div>
    </div>
  );
}
