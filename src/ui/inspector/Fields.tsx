import type { JSX } from 'preact';
import { selected } from '../../editor/actions.ts';
import { type Control, controlsOf } from '../../editor/controls.ts';
import { withLengthsFollowing } from '../../editor/linkage.ts';
import { type DocObject, listIn, type Objects, pick, putObjects } from '../../editor/objects.ts';
import { commonValue, type QuantityRow, rowOf } from '../../editor/quantities.ts';
import type { Field } from '../../scene/description/fields.ts';
import type { Doc } from '../../scene/doc.ts';
import { KINDS, type KindName } from '../../scene/kinds/index.ts';
import { editor, useApp } from '../app.ts';
import { Choice } from '../controls/Choice.tsx';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Slider, type SliderShape } from '../controls/Slider.tsx';
import { TextBox } from '../controls/TextBox.tsx';
import { Toggle } from '../controls/Toggle.tsx';

export function useSelected(): Objects {
  return useApp(selected);
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function sliderOf({ label = '', unit, limits, slider }: Field): SliderShape {
  return { label, unit, limits, range: [0, 1], ...slider };
}

/** What controls show, and act on all at once. */
interface Target<T> {
  readonly holders: readonly T[];
  /** A value that is entered passes over these. */
  readonly isLocked: (holder: T) => boolean;
  /** The committed document with the holders changed. */
  readonly changed: (change: (holder: T) => T) => Doc;
}

function commit<T>({ changed, isLocked }: Target<T>, change: (holder: T) => T): boolean {
  const doc = changed((holder) => (isLocked(holder) ? holder : change(holder)));
  return editor.commit(doc, { exactVelocities: true });
}

function NumberRow<T>({ row, target }: { row: QuantityRow<T>; target: Target<T> }): JSX.Element {
  return (
    <Row label={row.label}>
      {row.quantities.map(({ get, set, ...field }) => (
        <NumberField
          key={field.label}
          {...field}
          value={commonValue(target.holders, get)}
          digits={4}
          disabled={target.holders.every(target.isLocked)}
          onChange={(value) => commit(target, (holder) => set(holder, value))}
        />
      ))}
    </Row>
  );
}

function PlainField<T>({
  control,
  target,
}: {
  control: Control<T>;
  target: Target<T>;
}): JSX.Element {
  const { field, get, set } = control;
  const { label = '', choices = [] } = field;
  const { holders } = target;
  const disabled = holders.every(target.isLocked);
  const value = commonValue(holders, get);
  const enter = (entered: unknown): boolean => commit(target, (holder) => set(holder, entered));
  if (field.slider) {
    const mean = holders.reduce((sum, holder) => sum + Number(get(holder)), 0) / holders.length;
    return (
      <Slider
        {...sliderOf(field)}
        value={Number(value ?? mean)}
        onPreview={(wanted) => editor.preview(target.changed((holder) => set(holder, wanted)))}
      />
    );
  }
  switch (field.form) {
    case 'flag':
      return <Toggle label={label} on={value === true} disabled={disabled} onChange={enter} />;
    case 'choice':
      return (
        <Choice
          label={label}
          options={Object.fromEntries(choices.map((one) => [one, capitalised(String(one))]))}
          value={String(value)}
          onChange={(chosen) => enter(choices.find((one) => String(one) === chosen))}
        />
      );
    case 'text':
      return (
        <Row label={label}>
          <div class="number-field notes-field">
            <TextBox
              label={label}
              text={String(value ?? '')}
              placeholder={value === null ? 'Mixed' : ''}
              disabled={disabled}
              onEnter={(text) => enter(text || (field.presence === 'optional' ? undefined : ''))}
            />
          </div>
        </Row>
      );
    default:
      return <NumberRow row={rowOf(control)} target={target} />;
  }
}

function PlainFields<T>(props: {
  controls: readonly Control<T>[];
  target: Target<T>;
}): JSX.Element {
  return (
    <>
      {props.controls.map((control) => (
        <PlainField key={control.field.label} control={control} target={props.target} />
      ))}
    </>
  );
}

/** The selected objects of one kind. */
function useSelectedOf<T extends DocObject>(kind: KindName): Target<T> {
  const holders = listIn(useSelected(), kind) as readonly T[];
  return {
    holders,
    isLocked: ({ locked }) => locked === true,
    changed(change): Doc {
      const { committed, selection } = editor;
      const objects = listIn(pick(committed, selection), kind) as readonly T[];
      return withLengthsFollowing(
        committed,
        putObjects(committed, { [kind]: objects.map(change) }),
      );
    },
  };
}

/** Rows of exact values for the selected objects of one kind. */
export function Quantities<T extends DocObject>(props: {
  kind: KindName;
  rows: readonly QuantityRow<T>[];
}): JSX.Element | null {
  const target = useSelectedOf<T>(props.kind);
  if (target.holders.length === 0) return null;
  return (
    <>
      {props.rows.map((row) => (
        <NumberRow key={row.label} row={row} target={target} />
      ))}
    </>
  );
}

/** The kinds whose sliders act on all balls when none is selected, and so stand apart. */
const WITH_BALL_SLIDERS: readonly KindName[] = ['balls', 'emitters'];

/** Each field of a kind that has a label. */
export function KindFields({ kind }: { kind: KindName }): JSX.Element | null {
  const target = useSelectedOf<DocObject>(kind);
  if (target.holders.length === 0) return null;
  const controls = controlsOf<DocObject>(KINDS[kind].fields).filter(
    ({ field }) => !(field.slider && WITH_BALL_SLIDERS.includes(kind)),
  );
  return <PlainFields controls={controls} target={target} />;
}

export function SceneFields({ controls }: { controls: readonly Control<Doc>[] }): JSX.Element {
  const holders = [useApp(({ doc }) => doc)];
  return (
    <PlainFields
      controls={controls}
      target={{ holders, isLocked: () => false, changed: (change) => change(editor.committed) }}
    />
  );
}
