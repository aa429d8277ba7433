import type { ComponentChildren, JSX } from 'preact';

/** A value that changes too often to be announced, and is read by its name. */
export function Reading(props: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <output aria-label={props.label} aria-live="off">
      {props.children}
    </output>
  );
}
