import { ChevronDown, ChevronUp, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { withSelectionChanged } from '../../editor/actions.ts';
import { withOptional } from '../../editor/objects.ts';
import { WALL_CHOICES } from '../../editor/rule-choices.ts';
import { commonRules, previewRules } from '../../editor/rules.ts';
import type { DocWall } from '../../scene/doc.ts';
import { editor } from '../app.ts';
import { Button } from '../controls/Button.tsx';
import { useSelected } from './Fields.tsx';
import { NamedPicker } from './NamedPicker.tsx';
import { Picker } from './Picker.tsx';
import { type AnyRule, RuleHeadline, RuleOptions, type RuleProps } from './RuleFields.tsx';
import './Rules.css';

interface ListProps<R extends AnyRule> {
  readonly rules: readonly R[];
  readonly choices: Readonly<Record<string, R>>;
  readonly addLabel: string;
  readonly isOfPairs?: boolean;
  readonly preview: (change: (rules: readonly R[]) => readonly R[]) => boolean;
}

type ItemProps = RuleProps & { number: number; isOfPairs?: boolean; onDelete: () => void };

/** A rule that does more than its first line says starts unfolded. */
function Item({ number, isOfPairs, onDelete, ...props }: ItemProps): JSX.Element {
  const [isOpen, setOpen] = useState(
    ['only', 'other', 'every', 'by', 'limit', 'position'].some((key) => key in props.rule),
  );
  return (
    <>
      <div class="rule">
        <RuleHeadline {...props} />
        <Button
          label={`Options of rule ${number}`}
          icon={isOpen ? ChevronUp : ChevronDown}
          expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        />
        <Button label={`Delete rule ${number}`} icon={X} onClick={onDelete} />
      </div>
      {isOpen && (
        <fieldset class="rule-options" aria-label={`Rule ${number}`}>
          <RuleOptions {...props} isOfPairs={isOfPairs} />
        </fieldset>
      )}
    </>
  );
}

/** Rules in the order in which they act. */
export function RuleList<R extends AnyRule>(props: ListProps<R>): JSX.Element {
  const { rules, choices, addLabel, isOfPairs, preview } = props;
  const commit = (change: (all: readonly R[]) => readonly R[]): void => {
    preview(change);
    editor.commit();
  };
  return (
    <>
      {rules.map((rule, index) => (
        <Item
          key={`${index} ${rule.action}`}
          rule={rule}
          number={index + 1}
          isOfPairs={isOfPairs}
          preview={(changed) => preview((all) => all.with(index, changed as R))}
          onDelete={() => commit((all) => all.toSpliced(index, 1))}
        />
      ))}
      <div class="row">
        <Picker
          label={addLabel}
          options={Object.keys(choices)}
          onChange={(name) => commit((all) => [...all, choices[name]])}
        />
      </div>
    </>
  );
}

const PASSAGES = ['none (solid)', 'all (a sensor)', 'its own colour'] as const;
type Passage = (typeof PASSAGES)[number];

function passageOf({ sensor, passOwnColor }: DocWall): Passage {
  return PASSAGES[sensor ? 1 : passOwnColor ? 2 : 0];
}

function setPassage(passage: Passage): void {
  const flag = (at: number): true | undefined => passage === PASSAGES[at] || undefined;
  const wall = (old: DocWall): DocWall =>
    withOptional(withOptional(old, 'sensor', flag(1)), 'passOwnColor', flag(2));
  editor.commit(withSelectionChanged(editor, { wall }));
}

function deleteRules(): void {
  previewRules(editor, () => []);
  editor.commit();
}

export function WallRules(): JSX.Element {
  const { walls } = useSelected();
  const rules = commonRules(walls);
  const passages = [...new Set(walls.map(passageOf))];
  return (
    <>
      <NamedPicker
        label="Lets through"
        names={PASSAGES}
        value={passages.length === 1 ? passages[0] : undefined}
        onChange={setPassage}
      />
      {!rules && (
        <div class="rule">
          <div class="row muted">These walls have different rules</div>
          <Button label="Delete their rules" icon={X} onClick={deleteRules} />
        </div>
      )}
      <RuleList
        rules={rules ?? []}
        choices={WALL_CHOICES}
        addLabel="Add a rule"
        preview={(change) => previewRules(editor, change)}
      />
    </>
  );
}
