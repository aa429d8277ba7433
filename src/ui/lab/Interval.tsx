import type { JSX } from 'preact';
import { INTERVAL } from '../../scene/lesson.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { lab, useLab } from './lab.ts';

/** The table and the strobe share it, so that each image has its row. */
export function Interval({ label }: { label: string }): JSX.Element {
  return (
    <Row label={label}>
      <NumberField
        label={label}
        unit="s"
        value={useLab(({ interval }) => interval)}
        limits={INTERVAL.limits}
        onChange={(interval) => lab.setState({ interval })}
      />
    </Row>
  );
}
