import type { JSX } from 'preact';
import './Picker.css';

interface Props<Value extends string> {
  readonly label: string;
  readonly options: readonly Value[];
  /** Without one it is a menu of things to do, and shows its label. */
  readonly value?: Value;
  readonly onChange: (value: Value) => void;
}

/** One of more than fit side by side, in the system's own list. */
export function Picker<Value extends string>(props: Props<Value>): JSX.Element {
  const { label, options, value, onChange } = props;
  return (
    <select
      class="picker"
      aria-label={label}
      value={value ?? ''}
      onChange={({ currentTarget }) => {
        onChange(currentTarget.value as Value);
        if (value === undefined) currentTarget.value = '';
      }}
    >
      {value === undefined && (
        <option value="" disabled>
          {label}
        </option>
      )}
      {options.map((option) => (
        <option key={option} value={option}>
          {option[0].toUpperCase() + option.slice(1)}
        </option>
      ))}
    </select>
  );
}
