import type { JSX } from 'preact';
import { formatNumber, readingsOf } from '../../editor/numbers.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { editor } from '../app.ts';
import { TextBox } from './TextBox.tsx';
import './NumberField.css';

export interface NumberFieldProps {
  readonly label: string;
  /** A letter or two shown inside the box, such as x. */
  readonly prefix?: string;
  readonly unit?: string;
  /** Null where the objects that it stands for differ. */
  readonly value: number | null;
  readonly limits?: Vec2;
  readonly whole?: boolean;
  readonly digits?: number;
  readonly disabled?: boolean;
  readonly onChange: (value: number) => void;
}

function problemWith(readings: number[], { limits, whole, unit }: NumberFieldProps): string | null {
  if (readings.length === 0) return 'needs a number, such as 1.5';
  if (readings.length > 1) return `is ambiguous with that comma: type ${readings.join(' or ')}`;
  const [value] = readings;
  if (whole && !Number.isInteger(value)) return 'must be a whole number';
  if (!limits || (value >= limits[0] && value <= limits[1])) return null;
  return `must be from ${formatNumber(limits[0])} to ${formatNumber(limits[1])} ${unit ?? ''}`.trim();
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, prefix, unit, value, limits, digits = 5 } = props;
  const shown = value === null ? '' : formatNumber(value, digits);

  function onEnter(text: string): boolean {
    const readings = readingsOf(text, unit, props.whole);
    const problem = problemWith(readings, props);
    if (problem) editor.say(`${label} ${problem}.`);
    else props.onChange(readings[0]);
    return !problem;
  }

  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: TextBox is the input
    <label class="number-field">
      {prefix && <span aria-hidden="true">{prefix}</span>}
      <div data-figure={shown || 'Mixed'}>
        <TextBox
          label={unit ? `${label} (${unit})` : label}
          text={shown}
          placeholder="Mixed"
          // A phone's number pad has no minus sign.
          inputMode={limits && limits[0] >= 0 ? 'decimal' : 'text'}
          disabled={props.disabled}
          onEnter={onEnter}
        />
      </div>
      {unit && <span aria-hidden="true">{unit}</span>}
    </label>
  );
}
