import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../../editor/numbers.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import { editor } from '../app.ts';
import { NumberField } from './NumberField.tsx';
import { Range } from './Range.tsx';
import { Row } from './Row.tsx';
import { linearScale, logScale, widened } from './scales.ts';

export interface SliderShape {
  readonly label: string;
  readonly unit?: string;
  /** What the thumb covers. */
  readonly range: Vec2;
  /** Without it the slider is logarithmic. */
  readonly step?: number;
  /** What may be typed. Defaults to the range. */
  readonly limits?: Vec2;
  readonly whole?: boolean;
}

interface Props extends SliderShape {
  readonly value: number;
  /** Whatever this previews is committed when the drag, the key press or the typing ends. */
  readonly onPreview: (value: number) => void;
}

export function Slider(props: Props): JSX.Element {
  const { label, unit, step, value, onPreview } = props;
  // A range only ever widens, or the track would shift under the thumb.
  const range = useRef(props.range);
  if (!step) range.current = widened(range.current, value);
  const scale = step ? linearScale(props.range, step) : logScale(range.current);
  const [low, high] = scale.notches;
  const before = useRef(value);

  return (
    <Row label={label}>
      <Range
        label={label}
        valueText={`${formatNumber(value)} ${unit ?? ''}`.trim()}
        min={low}
        max={high}
        value={scale.notchOf(value)}
        onStart={() => {
          before.current = value;
        }}
        onInput={(notch) => onPreview(scale.valueAt(notch))}
        onEnd={() => editor.commit()}
        onCancel={() => {
          // A tool's defaults are no part of the document, so they must be set back.
          onPreview(before.current);
          editor.rollback();
        }}
      />
      <NumberField
        label={label}
        unit={unit}
        value={value}
        digits={3}
        whole={props.whole}
        limits={props.limits ?? props.range}
        onChange={(typed) => {
          onPreview(typed);
          editor.commit();
        }}
      />
    </Row>
  );
}
