import type { JSX } from 'preact';
import './Chips.css';

interface Props<Name extends string> {
  readonly label: string;
  /** Each switch's caption. */
  readonly options: Readonly<Record<Name, string>>;
  readonly on: readonly Name[];
  readonly onSwitch: (name: Name, on: boolean) => void;
}

/** Switches that take little room. */
export function Chips<Name extends string>(props: Props<Name>): JSX.Element {
  const { label, options, on, onSwitch } = props;
  return (
    <fieldset class="chips" aria-label={label}>
      {(Object.keys(options) as Name[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={on.includes(name)}
          onClick={() => onSwitch(name, !on.includes(name))}
        >
          {options[name]}
        </button>
      ))}
    </fieldset>
  );
}
