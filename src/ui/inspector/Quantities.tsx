import type { JSX } from 'preact';
import { selected } from '../../editor/actions.ts';
import { type DocObject, type Objects, putObjects } from '../../editor/objects.ts';
import { commonValue, type QuantityRow } from '../../editor/quantities.ts';
import { editor, useApp } from '../app.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';

export function useSelected(): Objects {
  return useApp(selected);
}

interface Props<T> {
  readonly kind: keyof Objects;
  readonly objects: readonly T[];
  readonly rows: readonly QuantityRow<T>[];
}

/** Fields for exact values. A typed value goes to every one of the objects that is not locked. */
export function Quantities<T extends DocObject>({
  kind,
  objects,
  rows,
}: Props<T>): JSX.Element | null {
  if (objects.length === 0) return null;
  const free = objects.filter(({ locked }) => !locked);
  return (
    <>
      {rows.map(({ label, quantities }) => (
        <Row key={label} label={label}>
          {quantities.map(({ get, set, ...field }) => (
            <NumberField
              key={field.label}
              {...field}
              value={commonValue(objects, get)}
              digits={4}
              disabled={free.length === 0}
              onChange={(value) => {
                const changed = { [kind]: free.map((object) => set(object, value)) };
                editor.commit(putObjects(editor.doc, changed), { exactVelocities: true });
              }}
            />
          ))}
        </Row>
      ))}
    </>
  );
}
