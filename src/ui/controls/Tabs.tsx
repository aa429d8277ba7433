import type { JSX, TargetedKeyboardEvent } from 'preact';
import './Choice.css';

interface Props<Name extends string> {
  readonly label: string;
  /** Each tab's caption. */
  readonly options: Readonly<Record<Name, string>>;
  readonly value: Name;
  readonly onChange: (name: Name) => void;
}

export function Tabs<Name extends string>(props: Props<Name>): JSX.Element {
  const { label, options, value, onChange } = props;
  const names = Object.keys(options) as Name[];
  function onKeyDown(event: TargetedKeyboardEvent<HTMLElement>): void {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const next = (names.indexOf(value) + way + names.length) % names.length;
    onChange(names[next]);
    event.currentTarget.querySelectorAll('button')[next].focus();
  }
  return (
    <div class="choice" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === value}
          tabIndex={name === value ? 0 : -1}
          onClick={() => onChange(name)}
        >
          {options[name]}
        </button>
      ))}
    </div>
  );
}
