import { BoxSelect } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { selected } from '../../editor/actions.ts';
import { withTheirLinks } from '../../editor/holding.ts';
import type { Objects } from '../../editor/objects.ts';
import { findObject, removeObjects, type Selection } from '../../editor/objects.ts';
import {
  firstPattern,
  MOST_REPEATS,
  type Pattern,
  type PatternName,
  repeat,
} from '../../editor/repeat.ts';
import { DEGREE } from '../../editor/vectors.ts';
import type { Vec2 } from '../../geometry/vec.ts';
import type { Id } from '../../scene/doc.ts';
import { LIMITS } from '../../scene/limits.ts';
import { editor, useApp } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { Choice } from '../controls/Choice.tsx';
import { NumberField, type NumberFieldProps } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Toggle } from '../controls/Toggle.tsx';

const NAMES = { none: 'No', row: 'Row', grid: 'Grid', ring: 'Ring', nest: 'Nest' };
const METRES = { unit: 'm', digits: 4, limits: [-LIMITS.coordinate, LIMITS.coordinate] } as const;
const COUNT = { whole: true, limits: [1, MOST_REPEATS] } as const;

const motif = (): Objects => withTheirLinks(editor.doc, selected(editor));

/** The last pattern made, which can be adjusted for as long as its originals stay selected. */
interface Made {
  readonly selection: Selection;
  readonly pattern: Pattern;
  readonly copies: readonly Id[];
  readonly mergeKey: string;
}

let patternsMade = 0;

function One(props: NumberFieldProps): JSX.Element {
  return (
    <Row label={props.label}>
      <NumberField {...props} />
    </Row>
  );
}

function Pair(props: { label: string; value: Vec2; onChange: (value: Vec2) => void }): JSX.Element {
  const { label, value, onChange } = props;
  return (
    <Row label={label}>
      {['x', 'y'].map((name, axis) => (
        <NumberField
          key={name}
          {...METRES}
          label={`${label} ${name}`}
          prefix={name}
          value={value[axis]}
          onChange={(typed) => onChange(axis ? [value[0], typed] : [typed, value[1]])}
        />
      ))}
    </Row>
  );
}

function Fields({ pattern, set }: { pattern: Pattern; set: (to: Pattern) => void }): JSX.Element {
  if (pattern.name === 'grid') {
    const { columns, rows, step, staggered } = pattern;
    return (
      <>
        <One
          {...COUNT}
          label="Columns"
          value={columns}
          onChange={(to) => set({ ...pattern, columns: to })}
        />
        <One
          {...COUNT}
          label="Rows"
          value={rows}
          onChange={(to) => set({ ...pattern, rows: to })}
        />
        <Pair label="Spacing" value={step} onChange={(to) => set({ ...pattern, step: to })} />
        <Toggle
          label="Stagger the rows"
          on={staggered}
          onChange={(on) => set({ ...pattern, staggered: on })}
        />
      </>
    );
  }
  return (
    <>
      <One
        {...COUNT}
        label="Count"
        value={pattern.count}
        onChange={(count) => set({ ...pattern, count })}
      />
      {pattern.name === 'row' && (
        <Pair label="Spacing" value={pattern.step} onChange={(step) => set({ ...pattern, step })} />
      )}
      {pattern.name === 'ring' && (
        <>
          <Pair
            label="Around"
            value={pattern.center}
            onChange={(center) => set({ ...pattern, center })}
          />
          <Toggle
            label="Turn the copies"
            on={pattern.turned}
            onChange={(turned) => set({ ...pattern, turned })}
          />
        </>
      )}
      {pattern.name === 'nest' && (
        <>
          <One
            {...METRES}
            label="Spacing"
            value={pattern.gap}
            onChange={(gap) => set({ ...pattern, gap })}
          />
          <One
            label="Twist"
            unit="°"
            limits={[-360, 360]}
            value={pattern.twist / DEGREE}
            onChange={(twist) => set({ ...pattern, twist: twist * DEGREE })}
          />
        </>
      )}
    </>
  );
}

/** It outlives the section, which a phone closes in order to show the result. */
let lastMade: Made | null = null;

export function RepeatSection(): JSX.Element {
  const selection = useApp((state) => state.selection);
  const doc = useApp((state) => state.doc);
  const [latest, setLatest] = useState(lastMade);
  const isStanding = latest?.copies.slice(0, 1).every((id) => findObject(doc, id));
  const made = latest?.selection === selection && isStanding ? latest : null;

  const section = useRef<HTMLDivElement>(null);
  const isAsked = useRef(false);
  // The fields appear at the foot of a list that scrolls.
  useLayoutEffect(() => {
    if (isAsked.current) section.current?.scrollIntoView({ block: 'nearest' });
    isAsked.current = false;
  }, [latest]);

  function remember(next: Made | null): void {
    lastMade = next;
    setLatest(next);
  }

  function set(pattern: Pattern): void {
    const mergeKey = made?.mergeKey ?? `repeat ${++patternsMade}`;
    const copies = repeat(editor, motif(), pattern, made?.copies, mergeKey);
    if (copies) remember({ selection, pattern, copies, mergeKey });
  }

  function choose(name: PatternName | 'none'): void {
    isAsked.current = true;
    if (name !== 'none') set(firstPattern(editor, motif(), name));
    else if (made) {
      editor.commit(removeObjects(editor.doc, new Set(made.copies)));
      remember(null);
    }
  }

  return (
    <div ref={section}>
      <Choice
        label="Pattern"
        options={NAMES}
        value={made?.pattern.name ?? 'none'}
        onChange={choose}
      />
      {made && <Fields pattern={made.pattern} set={set} />}
      {made && (
        <Button
          label="Select the whole pattern"
          icon={BoxSelect}
          look="row"
          onClick={() => editor.select([...selection, ...made.copies])}
        />
      )}
    </div>
  );
}
