import type { JSX } from 'preact';
import { Row } from '../controls/Row.tsx';
import { Picker } from './Picker.tsx';

const OTHER = 'other';

interface Props<Name extends string> {
  readonly label: string;
  readonly names: readonly Name[];
  /** Undefined where the numbers are those of no name. */
  readonly value: Name | undefined;
  readonly onChange: (name: Name) => void;
}

/** Sets several numbers at once by a name, and says which name they have. */
export function NamedPicker<Name extends string>(props: Props<Name>): JSX.Element {
  const { label, names, value, onChange } = props;
  return (
    <Row label={label}>
      <Picker<Name | typeof OTHER>
        label={label}
        options={value ? names : [OTHER, ...names]}
        value={value ?? OTHER}
        onChange={(name) => name !== OTHER && onChange(name as Name)}
      />
    </Row>
  );
}
