import type { JSX } from 'preact';
import './Row.css';
import './Toggle.css';

interface Props {
  readonly label: string;
  readonly on: boolean;
  readonly disabled?: boolean;
  readonly onChange: (on: boolean) => void;
}

export function Toggle({ label, on, disabled, onChange }: Props): JSX.Element {
  return (
    <label class="row toggle">
      {label}
      <input
        type="checkbox"
        checked={on}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
