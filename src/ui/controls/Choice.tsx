import type { JSX } from 'preact';
import { Row } from './Row.tsx';
import './Choice.css';

interface Props<Value extends string> {
  readonly label: string;
  /** Each value's caption. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value | undefined;
  readonly onChange: (value: Value) => void;
}

/** One of a few, all in view. */
export function Choice<Value extends string>(props: Props<Value>): JSX.Element {
  const { label, options, value, onChange } = props;
  return (
    <Row label={label}>
      <fieldset class="choice" aria-label={label}>
        {(Object.keys(options) as Value[]).map((option) => (
          <button
            key={option}
            type="button"
            aria-pressed={option === value}
            onClick={() => option !== value && onChange(option)}
          >
            {options[option]}
          </button>
        ))}
      </fieldset>
    </Row>
  );
}
