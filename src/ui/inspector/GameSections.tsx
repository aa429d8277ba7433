/* The rules of a whole scene: of its balls, its counters and its end. */

import type { JSX } from 'preact';
import { controlOf, within } from '../../editor/controls.ts';
import { withOptional } from '../../editor/objects.ts';
import { BALL_CHOICES } from '../../editor/rule-choices.ts';
import { countersOf } from '../../scene/counters.ts';
import type { Fields } from '../../scene/description/fields.ts';
import type { Doc } from '../../scene/doc.ts';
import {
  BALL_RULE_FIELDS,
  COUNTER_FIELDS,
  ENDING_FIELDS,
  type PairRule,
} from '../../scene/rules.ts';
import { editor, useApp } from '../app.ts';
import { NumberField } from '../controls/NumberField.tsx';
import { Row } from '../controls/Row.tsx';
import { Toggle } from '../controls/Toggle.tsx';
import { NamedPicker } from './NamedPicker.tsx';
import { RuleList } from './Rules.tsx';

const RECORDS: Record<'ballRules' | 'ending', Fields> = {
  ballRules: BALL_RULE_FIELDS,
  ending: ENDING_FIELDS,
};
const MOST_LISTED = 40;

type Holder = keyof typeof RECORDS;

function withValue(holder: Holder, key: string, value: unknown): Doc {
  return within<Doc, unknown>(holder, controlOf(RECORDS[holder], key)).set(editor.committed, value);
}

function SceneNumber({
  holder,
  name,
  label,
}: {
  holder: Holder;
  name: string;
  label: string;
}): JSX.Element {
  const { field, get } = within<Doc, number>(holder, controlOf(RECORDS[holder], name));
  return (
    <Row label={label}>
      <NumberField
        label={label}
        unit={field.unit}
        limits={field.limits}
        value={get(useApp(({ doc }) => doc))}
        onChange={(value) => editor.commit(withValue(holder, name, value))}
      />
    </Row>
  );
}

function BallRules({
  name,
  addLabel,
}: {
  name: 'onHit' | 'onTimer';
  addLabel: string;
}): JSX.Element {
  return (
    <RuleList<PairRule>
      rules={useApp(({ doc }) => doc.ballRules)?.[name] ?? []}
      choices={BALL_CHOICES}
      addLabel={addLabel}
      isOfPairs={name === 'onHit'}
      preview={(change) => {
        const rules = change(editor.committed.ballRules?.[name] ?? []);
        return editor.preview(withValue('ballRules', name, rules.length > 0 ? rules : undefined));
      }}
    />
  );
}

export function PairRules(): JSX.Element {
  return <BallRules name="onHit" addLabel="Add a rule for both" />;
}

export function TimerRules(): JSX.Element {
  const hasRules = useApp(({ doc }) => Boolean(doc.ballRules?.onTimer));
  return (
    <>
      {hasRules && <SceneNumber holder="ballRules" name="timer" label="Its time" />}
      <BallRules name="onTimer" addLabel="Add a timed rule" />
    </>
  );
}

function setStart(name: string, start: number): void {
  const { committed } = editor;
  const others = (committed.counters ?? []).filter((counter) => counter.name !== name);
  const counters = start === 0 ? others : [...others, { name, start }];
  editor.commit(withOptional(committed, 'counters', counters.length > 0 ? counters : undefined));
}

export function CounterStarts(): JSX.Element {
  const doc = useApp((state) => state.doc);
  const starts = [...countersOf(doc, doc.walls)].sort(([a], [b]) => a.localeCompare(b));
  if (starts.length === 0) return <p class="muted">The rule “Add to a counter” makes one.</p>;
  return (
    <>
      {starts.slice(0, MOST_LISTED).map(([name, start]) => (
        <Row key={name} label={name}>
          <NumberField
            label={`Start of ${name}`}
            prefix="from"
            digits={10}
            value={start}
            limits={COUNTER_FIELDS.start.limits}
            onChange={(value) => setStart(name, value)}
          />
        </Row>
      ))}
    </>
  );
}

const LAST_LEFT = {
  'plays on': undefined,
  'the last ball wins': 'ball',
  'the last colour wins': 'color',
};
const LAST_LEFT_NAMES = Object.keys(LAST_LEFT) as (keyof typeof LAST_LEFT)[];
const LIMITS = [
  { name: 'score', toggle: 'When a counter reaches a score', label: 'Score', first: 10 },
  { name: 'seconds', toggle: 'When the time is up', label: 'Time limit', first: 30 },
] as const;

export function EndingSettings(): JSX.Element {
  const ending = useApp(({ doc }) => doc.ending);
  return (
    <>
      <NamedPicker
        label="One left"
        names={LAST_LEFT_NAMES}
        value={LAST_LEFT_NAMES.find((name) => LAST_LEFT[name] === ending?.lastLeft)}
        onChange={(name) => editor.commit(withValue('ending', 'lastLeft', LAST_LEFT[name]))}
      />
      {LIMITS.map(({ name, toggle, label, first }) => (
        <div key={name}>
          <Toggle
            label={toggle}
            on={ending?.[name] !== undefined}
            onChange={(on) => editor.commit(withValue('ending', name, on ? first : undefined))}
          />
          {ending?.[name] !== undefined && (
            <SceneNumber holder="ending" name={name} label={label} />
          )}
        </div>
      ))}
    </>
  );
}
