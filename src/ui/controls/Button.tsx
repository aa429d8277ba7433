import type { LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import { chordLabel } from '../chords.ts';
import './Button.css';

export interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly chord?: string;
  /** An `icon` shows its label and key in a tooltip, and a `row` beside it. */
  readonly look?: 'icon' | 'text' | 'row';
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly expanded?: boolean;
  readonly disabled?: boolean;
  /** The id of the popover that it opens. */
  readonly popup?: string;
  readonly onClick?: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const { label, icon: Icon, chord, look = 'icon' } = props;
  const keys = chord && chordLabel(chord);
  return (
    <button
      type="button"
      class={`button button-${look}${props.primary ? ' primary' : ''}`}
      aria-label={label}
      aria-pressed={props.pressed}
      aria-expanded={props.expanded}
      disabled={props.disabled}
      data-tip={look === 'icon' ? [label, keys].filter(Boolean).join('  ·  ') : undefined}
      popovertarget={props.popup}
      onClick={props.onClick}
    >
      {Icon && <Icon size={18} strokeWidth={1.8} aria-hidden="true" />}
      {look !== 'icon' && <span>{label}</span>}
      {look === 'row' && keys && <kbd>{keys}</kbd>}
    </button>
  );
}
